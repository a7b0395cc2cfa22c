//! Mishaps at the table, and quick scorekeeping. The table reads its record back after every line.

use std::sync::{Arc, Mutex};

use yatzy_advisor::companion::{Companion, GameEvent};
use yatzy_advisor::error::{Cause, CommandRefusal, PlayError};
use yatzy_advisor::formats::Command;
use yatzy_advisor::{Advisor, Category, Config};

use crate::table::{Table, record};

fn keeping_score(settings: &str) -> Table {
    Table::new(&format!("advice: off\n{settings}"))
}

fn turns(table: &Table) -> Vec<String> {
    table.text().lines().skip_while(|line| !line.starts_with("players")).skip(1).map(String::from).collect()
}

#[test]
fn one_line_notes_a_turn_by_its_last_dice() {
    let mut table = keeping_score("players: Ann, Bo");
    table.type_in("44413 chance; 66451; 66; 66622 hús; 12345; 1234; 12346; 12345 small straight");
    let noted = [
        "Ann: ... 13444 chance",
        "Bo: 14566 keep 66 ... 22666 full-house",
        "Ann: 12345 keep 1234 12346 ... small-straight=15",
    ];
    assert_eq!(turns(&table), noted);
    table.type_in("undo 4; undo 3; undo");
    assert_eq!(table.totals(), [0, 0]);
    table.refuses("44413 chance=17");
}

#[test]
fn a_box_written_at_great_cost_on_a_first_roll_brings_up_the_one_line_form() {
    let tips = |lines| {
        let events = Table::new("players: Ann").type_in(lines);
        events.iter().filter(|event| matches!(event, GameEvent::OneLineTip { .. })).count()
    };
    assert_eq!(
        ["44413; chance", "23456; large straight", "44413; 444; 13; chance", "44413 chance"].map(tips),
        [1, 0, 0, 0]
    );
}

#[test]
fn a_line_for_another_player_never_lands_in_this_ones_column() {
    let mut table = keeping_score("players: Ann, Amma");
    let error = table.refuses("Amma: chance=25");
    assert!(matches!(error.cause(), Cause::Refusal(CommandRefusal::OutOfTurn { .. })));
    table.type_in("Ann: chance=20; Amma: chance=25");
    assert_eq!(table.totals(), [20, 25]);
}

#[test]
fn a_fix_changes_one_box_and_its_bonus_and_keeps_the_other_turns() {
    let mut table = keeping_score("players: Ann");
    table.type_in("44413 chance; fives=25; 66661 sixes; 33312 threes; 12346; keep 1234; fix Ann chance to fours");
    assert_eq!(table.totals(), [12 + 25 + 24 + 9 + 50]);
    table.type_in("fix fives=10; 5; small straight");
    assert_eq!(table.totals(), [12 + 10 + 24 + 9 + 15]);
    assert_eq!(
        turns(&table)[4..],
        ["Ann: 12346 keep 1234", "fix Ann: chance to fours", "fix Ann: fives=10", "Ann: 12345 small-straight"]
    );
    assert!(matches!(table.refuses("fix Ann chance=20").cause(), Cause::Play(PlayError::NotFilled { .. })));
    assert!(matches!(table.refuses("fix Ann fours to sixes=6").cause(), Cause::Play(PlayError::Filled { .. })));
    table.refuses("fix Ann fours=13");
    table.type_in("undo 4");
    assert_eq!(table.companion.game().cards()[0].points(Category::Chance), Some(16));
}

#[test]
fn an_inferred_extra_bonus_is_worked_out_anew_and_a_stated_one_is_never_lost() {
    let mut table = keeping_score("game: yahtzee\njoker: free\nplayers: A");
    table.type_in("yahtzee=50; fives=25");
    for (line, total) in [("fix A yahtzee=0", 25), ("fix A yahtzee=50", 175), ("fix A yahtzee to chance=30", 55)] {
        table = Table::new(&table.text());
        table.type_in(line);
        assert_eq!(table.totals(), [total], "{line}");
    }
    table.type_in("undo; chance=20+100");
    assert!(matches!(table.refuses("fix A yahtzee=0").cause(), Cause::Play(PlayError::Unearnable { .. })));
}

#[test]
fn undo_takes_back_a_whole_line_and_no_more() {
    for (settings, before, line) in [
        ("rolls: 1", "ones=1", "44413 chance"),
        ("rolls: 2", "44412; 444", "44413 chance"),
        ("rolls: 3", "44412; 444; 12; 444", "44413 chance"),
        ("rolls: 3", "44412; 444; 12", "44413 chance"),
        ("rolls: 1\nsave-rolls: true", "ones=1", "44413 chance saved=0"),
        ("rolls: 1", "44413", "chance"),
        ("rolls: 1", "44413 chance; undo; 44413", "chance"),
    ] {
        let mut table = keeping_score(&format!("{settings}\nplayers: Ann"));
        let mut history_after = |lines| {
            table.type_in(lines);
            table.companion.game().history().to_vec()
        };
        let (start, end) = (history_after(before), history_after(line));
        for _ in 0..2 {
            assert_eq!([history_after("undo"), history_after("redo")], [start.clone(), end.clone()], "{before}");
        }
    }
}

#[test]
fn a_newcomer_catches_up_and_one_who_leaves_keeps_the_column_but_cannot_win() {
    let mut table = keeping_score("lower: chance\nmode: forced\nplayers: Ann, Bo");
    table.type_in(
        "ones=1; ones=5; twos=2; twos=10; 33312; join Cy; threes; Cy: ones=1; Cy: twos=2; Bo: 33333; leave Bo",
    );
    table.type_in("threes=3; fours=4; fours=4; fives=0; fives=0; sixes=0; sixes=0; chance=5");
    let events = table.type_in("chance=5");
    assert_eq!(table.totals(), [21, 15, 15]);
    assert!(matches!(events.last(), Some(GameEvent::Finished { winners, total: 21, .. }) if winners.len() == 1));
    table.type_in("leave Ann");
    assert_eq!(table.companion.game().leaders(), [2]);
    table.refuses("leave Cy");
}

#[test]
fn redo_survives_a_resume_until_something_else_is_entered() {
    let mut table = keeping_score("players: Ann, Bo");
    table.type_in("chance=22; 44413 fours; join Cy; fix Ann chance=25; undo 3");
    assert!(matches!(table.refuses("undo 2").cause(), Cause::Refusal(CommandRefusal::Undo { possible: 1, .. })));
    let mut resumed = Table::new(&table.text());
    resumed.type_in("redo 2; redo");
    assert_eq!(resumed.totals(), [25, 12, 0]);
    table.type_in("ones=1");
    assert!(matches!(table.refuses("redo").cause(), Cause::Refusal(CommandRefusal::Redo { possible: 0, .. })));
    assert!(matches!(&table.type_in("history")[..], [GameEvent::History(entries)] if entries.len() == 2));
}

#[test]
fn saved_rolls_are_counted_spent_and_stated() {
    let mut table = keeping_score("save-rolls: true\nplayers: Ann");
    let mut saved_after = |lines| {
        table.type_in(lines);
        table.companion.game().cards()[0].saved_rolls()
    };
    assert_eq!(saved_after("23456; large straight"), 2);
    assert_eq!(saved_after("11234; 11; 234; 11; 234; 11; 134; ones"), 1);
    assert_eq!(saved_after("44413 fours"), 1);
    assert_eq!(saved_after("chance=22 saved=3"), 3);
    assert_eq!(saved_after("fix Ann saved=0"), 0);
    assert_eq!(saved_after("66661 sixes saved=2"), 2);
    table.refuses("twos=2 saved=5");
    table.type_in("12346;-;12346;-;12346;-;12346;-;12346");
    table.refuses("keep -");
}

#[test]
fn with_no_advice_nothing_is_solved() {
    let (record, jobs) = (record("advice: off\ngame: maxi\ngoal: win\nplayers: Ann, Bo"), Arc::new(Mutex::new(0)));
    let counter = jobs.clone();
    let config = Config::default().in_memory().on_event(move |_| *counter.lock().unwrap() += 1);
    let advisor = Advisor::new(record.game().rules(), &config);
    let mut companion = Companion::new(record, advisor).unwrap();
    for (line, is_obeyed) in
        [("664511", true), ("hint", false), ("chances", false), ("chance", true), ("ones=1", true), ("sheet", true)]
    {
        let command = Command::parse(companion.game(), line).unwrap();
        assert_eq!(companion.obey(command).is_ok(), is_obeyed, "{line}");
        companion.play_on().unwrap();
    }
    assert_eq!(*jobs.lock().unwrap(), 0);
}

#[test]
fn the_ordered_modes_name_the_box_being_played() {
    let due = |settings| match keeping_score(settings).type_in("ones=3").pop() {
        Some(GameEvent::Turn { due, .. }) => due,
        other => panic!("{other:?}"),
    };
    assert_eq!(["mode: upper-first\nplayers: A", "players: A"].map(due), [Some(Category::Twos), None]);
}
