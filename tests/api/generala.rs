//! First-roll points and a box after a Yatzy, at the table.

use yatzy_advisor::analysis::Review;
use yatzy_advisor::formats::Record;
use yatzy_advisor::game::{Match, Phase, Player};
use yatzy_advisor::{Rules, Sheet};

use crate::table::{Table, record};

const LOCKED: &str = "can hold points only once";

fn generala(settings: &str) -> Table {
    Table::new(&format!("advice: off\ngame: generala\n{settings}\nplayers: A"))
}

#[test]
fn first_roll_points_need_a_first_roll_or_to_be_stated() {
    for (settings, lines, total) in [
        ("", "33344; full house", 35),
        ("", "33345; 3334; 4; full house", 30),
        ("", "33344 full house", 30),
        ("", "33344 full-house=35", 35),
        ("", "33344 full-house=35; undo; redo", 35),
        ("", "full-house=35", 35),
        ("", "full-house=30", 30),
        ("", "44444; fours; fix fours to four of a kind", 45),
        ("", "44444 fours; fix fours to four of a kind", 40),
        ("", "33344 full house; fix full-house=35", 35),
        ("", "ones=1; 33344; full house; large-straight=25; clear ones", 60),
        ("rolls: 1", "33344 full house", 35),
    ] {
        let mut table = generala(settings);
        table.type_in(lines);
        assert_eq!(table.totals(), [total], "{lines}");
    }
    for (settings, before, line) in [
        ("", "33345; 3334", "full-house=35"),
        ("", "33345; 3334", "33344 full-house=35"),
        ("rolls: 1", "ones=1", "full-house=30"),
    ] {
        let mut table = generala(settings);
        table.type_in(before);
        table.refuses(line);
    }
    let turns = "A: ... 33344 full-house=35\nB: ... 33344 full-house\nC: 33344 full-house";
    let totals: Vec<u32> =
        record(&format!("game: generala\n{turns}")).game().cards().iter().map(|card| card.total()).collect();
    assert_eq!(totals, [35, 30, 35]);
}

#[test]
fn a_box_after_a_yatzy_holds_points_only_with_one() {
    let mut table = generala("");
    assert!(table.refuses("double-yatzy=100").to_string().contains(LOCKED));
    table.type_in("66666 double-yatzy");
    assert_eq!(table.totals(), [0]);
    table.type_in("undo; 55555 yatzy; 66666 double-yatzy");
    assert_eq!(table.totals(), [150]);
    for line in ["clear yatzy", "fix yatzy=0"] {
        assert!(table.refuses(line).to_string().contains(LOCKED), "{line}");
    }

    let rules = table.companion.game().rules();
    let total = |rules: &Rules, filled: &str| Sheet::parse(rules, filled).and_then(|sheet| sheet.total());
    assert_eq!(total(rules, "yatzy, double-yatzy=100").unwrap(), Some(150));
    let upward = generala("mode: upward").companion.game().rules().clone();
    for (rules, filled) in
        [(rules, "double-yatzy=100"), (rules, "yatzy=0, double-yatzy=100"), (&upward, "double-yatzy=100, yatzy=50")]
    {
        assert!(total(rules, filled).unwrap_err().to_string().contains(LOCKED), "{filled}");
    }
    let mut sheet = Sheet::parse(rules, "yatzy, double-yatzy").unwrap();
    sheet.set_total(100);
    assert!(sheet.total().is_err());
}

#[test]
fn a_game_of_generala_by_the_advice_has_no_mistakes() {
    let mut table = Table::new("game: generala\nroll: true\nseed: 2\nplayers: A, B, C, D");
    while table.companion.game().phase() != Phase::Over {
        table.type_in("");
    }
    let game = table.companion.game().clone();
    let is_served = |card: &yatzy_advisor::game::Scorecard| {
        game.rules().categories()[6..9]
            .iter()
            .any(|&category| card.points(category).is_some_and(|points| points % 10 == 5))
    };
    assert!(game.cards().iter().any(is_served));
    for (grade, card) in Review::new(table.companion.advisor(), &game).unwrap().grades().iter().zip(game.cards()) {
        assert!(grade.mistakes == 0.0 && (grade.par + grade.luck - f64::from(card.total())).abs() < 1e-3);
    }
}

#[test]
fn only_the_new_rules_need_format_3() {
    for (settings, format) in [
        ("game: generala", 3),
        ("mode: halves", 3),
        ("extra-bonus: 50", 3),
        ("box.chance.needs: faces 135", 3),
        ("box.one-pair.points: matched+10", 3),
        ("box.full-house.first-roll: 5", 3),
        ("box.chance.points: all+10", 2),
        ("game: yahtzee\nextra-bonus: 50", 2),
        ("game: yahtzee", 1),
    ] {
        let rules = record(&format!("{settings}\nplayers: A")).game().rules().clone();
        let text = Record::new(Match::new(&rules, vec![Player::new("A".parse().unwrap(), &rules)]).unwrap()).text();
        assert!(text.starts_with(&format!("format: {format}\n")), "{text}");
        assert_eq!(record(&text).game().rules(), &rules);
    }
}
