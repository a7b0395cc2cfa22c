use super::*;
use crate::error::Result;
use crate::notation::text::decode;
use crate::rules::Game;
use crate::sheet::{Dealing, Name, Player};

fn read(game: Game, text: &str) -> Result<Vec<String>> {
    let sheet = parse(&Rules::builder().game(game).build().unwrap(), text)?;
    Ok(sheet.players.iter().map(|player| format!("{}: {}", player.name, player.start.notation())).collect())
}

#[test]
fn a_sheet_is_read_as_spreadsheets_save_it() {
    for text in [
        "Box,Ann,Bo\nOnes,3,\nFull house,0,22\nYatzy,,0\n",
        "Yatzy\n\nYatzy;Ann;Bo\nÖvre delen;;\nEttor;3,0;\nSumma;3;0\nBonus;-;\n;;\nKåk;–;22\nYatzy (50);;X\nSumma;3;22\n",
        "sep=\t\nFriday, week 3\n\t\tAnn\tBo\t\n\t Ásar \t\"3\"\t\t\n\tHús\tx\t22.00\n\tYatzy\t\t-\n\tSamtals\t3\t22\n",
        "Ann,Box,Bo\n,Yatzy,0\n0,Hus,22\nAnn,Box,Bo\n'3,1'ere\nGood game!\n",
        "Box,Ann,Bo,Notes,How\nOnes,3E+00,,,add the 1s\nHus,0,2.2E+01,,3 and 2\nYatzy,,0",
        "Box,Max,Ann,Bo,Total\nOnes,5,3,,3\nHus,28,0,22,22\nYatzy,50,,0,0",
        ",Box,Ann,Bo\n0,ones,3\n1,full-house,0,22\n2,yatzy,,0\n",
    ] {
        assert_eq!(
            read(Game::Yatzy, text).unwrap(),
            ["Ann: ones=3, full-house=0", "Bo: full-house=22, yatzy=0"],
            "{text}"
        );
    }
}

#[test]
fn a_doubtful_sheet_is_refused_with_its_cause() {
    for (text, cause) in [
        ("a,b\n1,2", "no column has box names"),
        ("Ones,3,2\nTwos,4,6", "no row above the boxes names the players"),
        ("Name,Ones,Twos\nAnn,1,2", "line 1: the boxes run across"),
        ("Box,Ann\nOnez,3\nTwos,4", "line 2: 'Onez' is not a box; did you mean 'ones'?"),
        ("Box,Ann\n\n\nOnes,7", "line 4: Ann: ones cannot hold 7"),
        ("Box,Ann\nOnes,2.5", "line 2: Ann: '2.5' is not a whole number"),
        ("Box,Ann\nOnes,3,2", "line 2: column 3 has '2' in it but no player's name"),
        ("Box,Ann\nOnes,3\n,4", "line 3: the row has points but no box name"),
        ("Box,Ann\nOnes,3\nEttor,", "line 3: ones has two rows"),
        ("Box,Ann\nOnes,3\nTotal,4", "line 3: Ann: Total is 4, but under these rules the boxes make it 3"),
        (
            "Box,Ann\nOnes,3\nChance,20\nTotal,21",
            "line 4: Ann: Total is 21, but under these rules the boxes make it 23",
        ),
        ("Box,Ann\nOnes,3\nUpper sum,23\nChance,20", "line 3: Ann: Upper sum is 23"),
        ("Box,Ann\nOnes,3\nYahtzee bonus,X", "line 3: Ann: write the extra bonuses as points"),
        (
            "Box,A\n1s\n2s\n3s\n4s\n5s\n6s\n3 like\n4 like\nhus,25\nsm straight\nlg straight\nyahtzee\nchance",
            "the rows are the boxes of Yahtzee; add --game yahtzee",
        ),
        ("Box,Ann\nOnes,3\nBonus,50", "line 3: Ann: Bonus is 50, but under these rules the boxes make it 0"),
        ("Box,Ann,ann\nOnes,3,3", "line 1: two players are called ann"),
        ("Box,Ann\nOnes,3\nTower,", "line 3: Yatzy has no tower box; it is a box of --game maxi"),
    ] {
        let error = read(Game::Yatzy, text).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{text}: {error}");
    }
}

#[test]
fn hus_on_a_maxi_sheet_is_the_villa_only_beside_a_full_house() {
    assert_eq!(read(Game::Maxi, "Box,A\nHus,33\nKåk,28").unwrap(), ["A: full-house=28, villa=33"]);
    assert!(read(Game::Maxi, "Box,A\nHus,24").unwrap_err().to_string().contains("ambiguous"));
}

#[test]
fn an_exported_sheet_keeps_names_as_text_and_reads_back() {
    let rules = Rules::builder().game(Game::Yahtzee).build().unwrap();
    let start = Sheet::parse(&rules, "fours=20, yahtzee=50, yahtzee-bonus=100").unwrap();
    let names = ["=1+1", "'@home", "Ö, \"Jr\"; x", "Chance"];
    let players: Vec<_> =
        names.map(|name| Player { start: start.clone(), ..Player::person(Name::new(name).unwrap(), &rules) }).into();
    let game = Match::new(&rules, players.clone(), Dealing::default()).unwrap();
    for lang in [Lang::En, Lang::Is, Lang::Fi] {
        let text = export(&game, lang);
        assert!(text.starts_with("\u{feff}Box,'=1+1,''@home,"), "{text}");
        assert_eq!(parse(&rules, &decode(text.as_bytes()).unwrap()).unwrap().players, players);
    }
}
