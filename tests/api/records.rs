//! The stored records of formats 2 and 3. Every later release must open them as they are, so they are never
//! regenerated.

use yatzy_advisor::companion::Companion;
use yatzy_advisor::formats::{Date, Lang, Record};
use yatzy_advisor::game::{Entry, Guidance, Name, Strategy};
use yatzy_advisor::{Advisor, Config, Rules};

use crate::table::{Table, record};

const STORED: &str = include_str!("../data/format-2/record.txt");

#[test]
fn a_stored_record_of_format_2_opens_whole() {
    let mut read = record(STORED);
    let (game, preferences) = (read.game(), read.preferences());
    assert_eq!((game.rules().title(), game.rules().rolls()), ("Amma's #1 block", 2));
    assert_eq!(
        (read.lang(), preferences.goal, preferences.guidance),
        (Some(Lang::Is), Strategy::Target(150), Guidance::Coach)
    );
    let columns: Vec<_> = game.cards().iter().map(|card| (card.total(), card.saved_rolls())).collect();
    assert_eq!(columns, [(24, 0), (25, 1), (12, 0), (9, 1)]);
    assert_eq!(game.seats().collect::<Vec<_>>(), [0, 1, 3]);
    assert_eq!(read.text(), STORED);
    assert_eq!(record(&Record::new(game.clone()).text()).game(), game);
    while read.game_mut().redo().is_some() {}
    assert_eq!((read.game().cards()[3].total(), read.game().players().len()), (13, 5));
}

#[test]
fn a_stored_record_of_format_3_opens_whole() {
    let stored = include_str!("../data/format-3/record.txt");
    let mut read = record(stored);
    let game = read.game();
    assert_eq!((read.date(), read.results()), (Date::new(2026, 12, 24).ok(), None));
    assert_eq!((game.cards().iter().map(|card| card.total()).collect(), game.seat()), (vec![15, 155, 25], 1));
    assert_eq!(game.history().iter().filter(|entry| matches!(entry, Entry::Played { advised: true, .. })).count(), 3);
    assert_eq!(read.text(), stored);
    assert_eq!(record(&Record::new(game.clone()).text()).game(), game);
    read.game_mut().redo();
    assert_eq!(read.game().cards()[0].total(), 0);
}

#[test]
fn a_game_known_by_its_totals_is_stored_and_cannot_be_played_on() {
    let stored = include_str!("../data/format-3/totals.txt");
    let totals: Vec<(Name, u32)> = vec![("Amma".parse().unwrap(), 231), ("Jo, Jr".parse().unwrap(), 198)];
    let mut made = Record::of_totals(&Rules::default(), &totals).unwrap();
    made.set_date("1998-07-04".parse().unwrap());
    assert_eq!(
        (made.text(), record(stored).text(), record(stored).results()),
        (stored.into(), stored.into(), Some(totals))
    );
    assert!(Companion::new(made, Advisor::new(&Rules::default(), &Config::default().in_memory())).is_err());

    let mut typed = record("Anna: total=374\nAnne: total = 0  # asleep\n");
    typed.set_date("2001-2-3".parse().unwrap());
    assert!(typed.is_totals_only() && typed.doubt().is_none());
    assert_eq!(typed.text(), "date: 2001-02-03\nAnna: total=374\nAnne: total = 0  # asleep\n");
    for (text, cause) in [
        ("A: total=200\nB: total=375", "line 2: B: no game by these rules ends with a total of 375"),
        ("A: total=200\nB: chance=9", "line 2: a game known by its totals"),
        ("A: total=200\nA: total=201", "line 2: a game known by its totals"),
        ("players: A, B\nA: total=200", "a game known by its totals"),
    ] {
        let error = Record::parse(text, &Rules::builder()).unwrap_err().to_string();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn in_an_older_record_the_new_words_are_names_and_stay_so() {
    let mut table = Table::new("Date: chance=22\nclear Bo: chance=20\nturn Bo: chance=5\n");
    table.type_in("66451;");
    assert_eq!(table.totals(), [22, 20, 5]);
    assert_eq!(record("format: 2\nplayers: Date\nDate: chance=22\nfix Date: chance=9").game().cards()[0].total(), 9);
    assert_eq!(record("date: 2020-01-02\nDice: chance=22\nDate: ones=1").date(), Date::new(2020, 1, 2).ok());
    assert_eq!(record("Turn 1 Ann: chance=22\nTurn 2 Ann: ones=1").game().cards()[0].total(), 23);
}

#[test]
fn a_record_is_of_format_3_only_with_something_new_in_it() {
    for (lines, format) in [("chance=22", 1), ("join Cy", 2), ("turn Bo", 3), ("turn Bo; undo", 3), ("66451;", 3)] {
        let mut table = Table::new("format: 1\nplayers: Ann, Bo");
        table.type_in(lines);
        assert!(table.text().starts_with(&format!("format: {format}\n")), "{lines}");
    }
}
