use super::guard::{guarded, unguarded};
use super::*;
use crate::error::Result;
use crate::formats::text::decode;
use crate::game::{Match, Name, Player};
use crate::rules::Game;

fn read(game: Game, text: &str) -> Result<Vec<String>> {
    let sheet = read_scoresheet(&Rules::builder().game(game).build().unwrap(), text)?;
    Ok(sheet.players.iter().map(|player| format!("{}: {}", player.name, player.start)).collect())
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
        ("Ann,Bo\n3,3\n6,6", "no column has box names"),
        ("Ones,3,2\nTwos,4,6", "line 1: no row above the boxes names the players"),
        ("Name,Ones,Twos\nAnn,1,2\nBo,1,3", "line 3: Bo: twos cannot hold 3"),
        ("Box,\"Ann\nOnes,\nTwos,", "line 1: a quotation mark"),
        ("Box,A,Notes\nOnes,3,\"a\nTwos,4,\"b\nChance,", "line 2: a quotation mark"),
        ("Box,Ann\nOnes,\nFour of a kind total,0", "line 3: 'Four of a kind total' may be a sum or the box"),
        ("Box,A,B\nOnes,3,3 ish\nTwos,4,4 ish", "line 2: B: '3 ish' is not a whole number"),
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
        ("Box,Ann\nOnes,3\nYahtzee bonus,X", "line 3: Ann: the row of extra bonuses has 'X' in it"),
        (
            "Box,A\n1s\n2s\n3s\n4s\n5s\n6s\n3 like\n4 like\nhus,25\nsm straight\nlg straight\nyahtzee\nchance",
            "the rows are the boxes of Yahtzee",
        ),
        ("Box,Ann\nOnes,3\nBonus,50", "line 3: Ann: Bonus is 50, but under these rules the boxes make it 0"),
        ("Box,Ann,ann\nOnes,3,3", "line 1: two players are called ann"),
        ("Box,Ann\nOnes,3\nTower,", "line 3: Yatzy has no tower box; it is a box of the game maxi"),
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
    let start = Scorecard::parse(&rules, "fours=20, yahtzee=50, yahtzee-bonus=100").unwrap();
    let names = ["=1+1", "'@home", "Ö, \"Jr\"; x", "Chance", "Total", "'9", "a;=1+1", "Max\u{200b}"];
    let players: Vec<_> =
        names.map(|name| Player { start: start.clone(), ..Player::new(Name::new(name).unwrap(), &rules) }).into();
    let game = Match::new(&rules, players.clone()).unwrap();
    for (lang, start) in [(Lang::En, "Box,'=1+1,''@home,"), (Lang::Is, "Reitur;'=1+1;''@home;"), (Lang::Fi, "Ruutu;'=")]
    {
        let text = write_scoresheet(&game, lang);
        assert!(text.starts_with(&format!("\u{feff}{start}")), "{text}");
        assert_eq!(read_scoresheet(&rules, &decode(text.as_bytes()).unwrap()).unwrap().players, players);
    }
}

fn input(name: &str) -> String {
    decode(&std::fs::read(format!("{}/tests/data/inputs/{name}.csv", env!("CARGO_MANIFEST_DIR"))).unwrap()).unwrap()
}

#[test]
fn the_sheets_that_people_save_are_read() {
    let (ann, bo) = ("Ann: ones=3, twos=6", "Bo: ones=2, twos=4");
    let far_ahead: Vec<String> =
        Rules::default().categories()[..13].iter().map(|it| format!("{}=0", it.id())).collect();
    let far_ahead = far_ahead.join(", ");
    let cases: [(&str, Game, &[&str]); 16] = [
        ("par-column", Game::Yatzy, &["Siv: ones=4, twos=4, threes=12", "Nils: ones=1, twos=8, threes=6"]),
        ("row-per-box-merged", Game::Yatzy, &["Sol: twos=6, chance=24", "Ola: fives=20, full-house=19"]),
        ("own-export", Game::Yatzy, &[&format!("Score: {far_ahead}, chance=22, yatzy=0"), "Bo: ones=3"]),
        ("note-with-total", Game::Yahtzee, &["Kim: four-of-a-kind=0"]),
        ("max-column", Game::Yatzy, &[ann, bo]),
        ("points-column", Game::Yatzy, &[ann, bo]),
        ("remark-column", Game::Yatzy, &[ann, bo]),
        ("units", Game::Yatzy, &[ann, bo, "Cy: ones=3, twos=6"]),
        ("three-straights", Game::Maxi, &["Kim: full-straight=0"]),
        ("square-brackets", Game::Yahtzee, &["Kim: ones=3, full-house=25"]),
        ("ruled-line", Game::Yatzy, &["Kim: ones=3, chance=20"]),
        ("rank-row", Game::Yatzy, &["Kim: ones=3", "Lo: ones=2"]),
        ("headings", Game::Yatzy, &["Ann: ones=3, twos=6, yatzy=50", bo]),
        ("bonus-row-with-sum", Game::Yatzy, &["Kim: ones=3, twos=6, threes=9, fours=12, fives=15, sixes=24"]),
        ("danish-six", Game::Maxi, &["Kim: ones=4, full-straight=21, full-house=19, villa=27"]),
        ("players-in-rows", Game::Yatzy, &["Kim: ones=3, twos=6"]),
    ];
    for (name, game, players) in cases {
        assert_eq!(read(game, &input(name)).unwrap(), players, "{name}");
    }
    let error = read(Game::Yatzy, &input("open-quote")).unwrap_err().to_string();
    assert!(error.starts_with("line 2: a quotation mark"), "{error}");
}

#[test]
fn a_player_is_not_taken_for_a_heading_or_a_box() {
    for (text, players) in [
        ("Box,Max,Bo\nOnes,5,2\nYatzy,50,0", ["Max: ones=5, yatzy=50", "Bo: ones=2, yatzy=0"]),
        ("Reitur,Einar,Chance\n1,3,2\n2,4,", ["Einar: ones=3, twos=4", "Chance: ones=2"]),
        ("Box,Einar,Chance\nOnes,3,2", ["Einar: ones=3", "Chance: ones=2"]),
        ("Name,Ones,Pair,Chance,Total\nEinar,3,,,3\nBo,,8,,8", ["Einar: ones=3", "Bo: one-pair=8"]),
        ("Box,A,B,Notes\n1. Ones: count them,3,2,\"so\nlucky\"", ["A: ones=3", "B: ones=2"]),
    ] {
        assert_eq!(read(Game::Yatzy, text).unwrap(), players, "{text}");
    }
    assert_eq!(read(Game::Yatzy, "Category,Max,Score\nOnes,5,3\nTwos,10,").unwrap(), ["Score: ones=3"]);
}

#[test]
fn every_cell_that_is_not_used_is_named_in_a_note() {
    let text = "Friday\nBox,Ann,Kuka,Notes\nOnes,3,,,wow\nTwos,4\nLower half,go\nRank,1,2";
    let notes: Vec<String> =
        read_scoresheet(&Rules::default(), text).unwrap().notes.iter().map(ToString::to_string).collect();
    assert_eq!(
        notes[1..],
        [
            "these columns are not taken for players: Notes",
            "these rows are skipped: 'Friday' (line 1), 'Lower half' (line 5), 'Rank' (line 6)",
            "these cells are skipped: 'wow' (line 3)",
            "the column Kuka is empty, and is taken for a player who has not begun",
        ]
    );
}

#[test]
fn a_very_wide_header_over_very_many_rows_is_read() {
    let text = format!("Box,Ann{}Notes\nOnes,3\n{}", ",".repeat(500_000), "a\n".repeat(100_000));
    assert_eq!(read(Game::Yatzy, &text).unwrap(), ["Ann: ones=3"]);
}

#[test]
fn no_part_of_a_name_is_a_formula_where_semicolons_split() {
    for (name, cell) in [("a;=1+1", "a;'=1+1"), ("a;\"@b; -c", "a;'\"@b;' -c"), ("a;'+1", "a;''+1"), ("a;b", "a;b")] {
        assert_eq!((guard_cell(name).as_str(), unguarded(cell, b',').as_str()), (cell, name));
    }
    assert_eq!([b',', b';'].map(|separator| guarded("a,=1", separator)), ["a,=1", "a,'=1"]);
    assert_eq!([b',', b';'].map(|separator| unguarded("a,'=1", separator)), ["a,'=1", "a,=1"]);
}

fn notes(game: Game, text: &str) -> Vec<String> {
    read_scoresheet(&Rules::preset(game), text).unwrap().notes.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_refused(game: Game, cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let error = read(game, text).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{text}: {error}");
    }
}

#[test]
fn a_row_for_each_player_and_box_is_read() {
    for text in [
        "Player,Box,Points\nEinar,Ones,3\nBo,Ones,2\nEinar,Yatzy,50",
        "Friday\n\nStig;Reitur;Nafn\n50;Yatzy;Einar\n3;Ásar;einar\n;Hús;Bo\n2;Ones;Bo\nGood game!",
        "Game,Who,Box,Score\n7,Einar,Ones,3\n,,Yatzy,50\n,,Total,53\n,Bo,Ones,2\nTotal,,,55",
        ",date,name,dice,category,points\n0,1.2.25,Einar,11123,ones,3\n1,1.2.25,Bo,11234,ones,2\n2,1.2.25,Einar,66666,yatzy,50",
        "Guest,Box,Points\nEinar,Ones,3\nBo,Ones,2\nEinar,Yatzy,50",
        "Player,Box,Got\nEinar,Ones,0\nBo,Ones,-1\nEinar,Yatzy,50",
    ] {
        assert_eq!(read(Game::Yatzy, text).unwrap(), ["Einar: ones=3, yatzy=50", "Bo: ones=2"], "{text}");
    }
    assert_eq!(read(Game::Yatzy, "Player,Box,Points\n1,Ones,3\n2,Twos,4").unwrap(), ["1: ones=3", "2: twos=4"]);
    assert_eq!(
        read(Game::Yatzy, "Nafn;Reitur;Stig\nEinar;Ásar;3\nEinar;Hús;22").unwrap(),
        ["Einar: ones=3, full-house=22"]
    );
    assert_refused(
        Game::Yatzy,
        &[
            ("Player,Box,Points\nAnn,Ones,3\nBo,Twos,3", "line 3: Bo: twos cannot hold 3"),
            ("Player,Box,Points\nAnn,Ones,3\nAnn,Ones,2", "line 3: ones has two rows"),
            ("Player,Box,Points\nAnn,Ones,3\nAnn.,Twos,2", "line 3: 'Ann.' and 'Ann' may be one player or two"),
            ("Player,Box,Points\nAnn,Ones,3\nAnn,Twos,2\n,Chance,9", "line 4: the row has no player's name"),
            ("Player,Box,Points\nAnn,Ones,3\nBo,Twoz,2", "line 3: 'Twoz' is not a box"),
            ("Player,Box,Points\nAnn,Ones,3\nAnn,Total,4", "line 3: Ann: Total is 4"),
        ],
    );
    assert_refused(Game::Yahtzee, &[(&input("many-games"), "line 28: another game starts here; the file has 2 games")]);
}

#[test]
fn words_beside_one_column_of_points_are_names_or_remarks_as_the_headings_say() {
    for (text, player) in [
        ("Box,Ann,Mood\nOnes,3,good\nTwos,4,bad", "Ann"),
        ("Box,Score,Notes\nOnes,3,good\nTwos,4,bad", "Score"),
        ("Section,Box,Score\nUpper,Ones,3\nUpper,Twos,4", "Score"),
        ("Box,Player\nOnes,3\nTwos,4", "Player"),
    ] {
        assert_eq!(read(Game::Yatzy, text).unwrap(), [format!("{player}: ones=3, twos=4")], "{text}");
    }
    let both = "line 1: either the column 'Guest' says whose each row is, or it holds remarks and 'Points' is the only";
    assert_refused(
        Game::Yatzy,
        &[
            ("Guest,Box,Points\nAnn,Ones,3\nBo,Twos,4", both),
            ("Name,Box,Got\nAnn,Ones,3", "line 1: either the column 'Name'"),
        ],
    );
}

#[test]
fn a_list_under_no_header_is_one_players() {
    for text in ["Ones,3\nTwos\nChance,21\nTotal,24", "Yatzy\nOnes\t\t3\nTwo pairs\nChance (any)\t21"] {
        assert_eq!(read(Game::Yatzy, text).unwrap(), ["Player: ones=3, chance=21"], "{text}");
    }
    let doubtful = ["Ones,3,\nTwos,,4", "Ones\t3\nTwos\t\t4", "Ann,Ones,3\nBo,Twos,4", "Ones,3\nChance 21"];
    assert_refused(Game::Yatzy, &doubtful.map(|text| (text, "line 1: no row above the boxes names the players")));
}

#[test]
fn a_column_of_what_the_bonus_needs_is_no_player() {
    assert_eq!(notes(Game::Yatzy, &input("par-column"))[1], "these columns are not taken for players: Par");
    for (game, text, count) in [
        (Game::Yatzy, "Box,Mål (63),Ann\nOnes,3,3\nTwos,6,\nSum,63,3", 1),
        (Game::Maxi, "Box,Par,Ann\nOnes,4,3\nTwos,8,", 1),
        (Game::Yatzy, "Box,Par,Ann\nOnes,3,3\nTwos,8,6", 2),
        (Game::Yatzy, "Box,Pär,Ann\nOnes,3,3\nTwos,6,6", 2),
    ] {
        assert_eq!(read(game, text).unwrap().len(), count, "{text}");
    }
}

#[test]
fn a_sign_makes_the_upper_boxes_count_from_what_the_bonus_needs() {
    let players = ["Siv: ones=2, twos=6, threes=12, full-house=23", "Nils: ones=4, twos=8, fours=8"];
    assert_eq!(read(Game::Yatzy, &input("plus-minus")).unwrap(), players);
    assert!(notes(Game::Yatzy, &input("plus-minus"))[1].ends_with("above or below 3 of a face"));
    assert_eq!(read(Game::Maxi, "Box,A\nOnes,−2\nTwos,2\nThrees,±0").unwrap(), ["A: ones=2, twos=10, threes=12"]);
    let summed = "Box,A\nOnes,-1\nSum,-1\nChance,20\nYatzy,-\nTotal,22";
    assert_eq!(read(Game::Yatzy, summed).unwrap(), ["A: ones=2, chance=20, yatzy=0"]);
    assert_refused(
        Game::Yatzy,
        &[
            ("Box,A\nOnes,-1\nTwos,+1", "line 3: A: '+1' does not fit this box"),
            ("Box,A\nOnes,-1\nTwos,-", "line 3: A: '-' does not fit this box"),
            ("Box,A\nOnes,-4", "line 2: A: '-4' does not fit this box"),
            ("Box,A\nOnes,-1\nSum,1", "line 3: A: Sum is 1"),
        ],
    );
}

#[test]
fn extra_bonuses_may_be_added_into_the_yahtzee_box() {
    let text = "Box,A\nOnes,5\nFours,20\nYahtzee,250\nYahtzee bonus,200\nTotal,275";
    assert_eq!(read(Game::Yahtzee, text).unwrap(), ["A: ones=5, fours=20, yatzy=50, yahtzee-bonus=200"]);
    assert_refused(
        Game::Yahtzee,
        &[
            ("Box,A\nFours,20\nYahtzee,100", "line 3: A: yatzy cannot hold 100"),
            ("Box,A\nFours,20\nYahtzee,150\nYahtzee bonus,200", "line 4: A: Yahtzee bonus is 200"),
        ],
    );
}

#[test]
fn a_column_of_maxima_in_an_export_is_a_player_only_with_its_sums() {
    let rules = Rules::default();
    let mut best = Scorecard::new(&rules);
    rules.slots().iter().for_each(|slot| best.write(rules.category(slot), rules.most_in(slot).into()).unwrap());
    let player = |name| Player::new(Name::new(name).unwrap(), &rules);
    let game = Match::new(&rules, vec![player("Max").starting_from(best), player("Bo")]).unwrap();
    let text = decode(write_scoresheet(&game, Lang::En).as_bytes()).unwrap();
    assert_eq!(read_scoresheet(&rules, &text).unwrap().players, game.players());
    assert!(notes(Game::Yatzy, &text)[0].starts_with("the column Max holds the boxes' highest scores"));
    assert_eq!(read(Game::Yatzy, &text.replace("Upper sum,105", "Upper sum,")).unwrap(), ["Bo: "]);
}
