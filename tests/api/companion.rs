//! The dialogue of a game, by its commands and events.

use yatzy_advisor::advice::Loss;
use yatzy_advisor::companion::{GameEvent, Named, Occasion, Prompt};
use yatzy_advisor::error::{Cause, CommandRefusal, PlayError};
use yatzy_advisor::game::{Entry, Guidance, Phase, Preferences};
use yatzy_advisor::{Action, Category};

use crate::table::{Table, record};

fn keep(dice: &str) -> Action {
    Action::Keep(dice.parse().unwrap())
}

#[test]
fn dice_bring_advice_and_an_empty_line_takes_it() {
    let mut table = Table::new("players: Ann, Bo");
    assert!(matches!(&table.opening[..], [GameEvent::Turn { round: 1, total: 0, .. }]));
    let events = table.type_in("66451");
    let [GameEvent::Rolled { rolls_left: 2, .. }, GameEvent::Advised(counsel)] = &events[..] else {
        panic!("{events:?}")
    };
    assert_eq!(counsel.advice.best().action, keep("66"));
    assert_eq!(table.type_in(""), []);
    assert!(matches!(table.companion.prompt(), Prompt::Dice { new: 3, .. }));
    let events = table.type_in("631;;22;");
    let [GameEvent::Wrote { action, total: 22, .. }, GameEvent::Turn { name, .. }] = &events[..] else {
        panic!("{events:?}")
    };
    assert!(matches!(action, Action::Score { category: Category::FullHouse, .. }) && name.as_str() == "Bo");
    let events = table.type_in("chance=20");
    assert!(matches!(&events[1], GameEvent::Board(board) if board.occasion == Occasion::Round));
}

#[test]
fn a_move_is_made_before_anything_is_worked_out_for_the_next() {
    let mut table = Table::new("players: Ann");
    let dice = yatzy_advisor::formats::Command::Dice("66451".parse().unwrap());
    assert_eq!(table.companion.obey(dice).unwrap(), []);
    assert!(table.text().ends_with("Ann: 14566\n"));
    assert_eq!(table.companion.play_on().unwrap().len(), 2);
    assert_eq!(table.companion.play_on().unwrap(), []);
}

#[test]
fn another_move_is_judged_and_the_coach_speaks_only_of_real_mistakes() {
    let judged = |guidance, lines: &str| {
        let (mut record, mut preferences) = (record("players: Ann"), Preferences::default());
        preferences.guidance = guidance;
        record.set_preferences(preferences);
        let verdicts = Table::of(record).type_in(lines).into_iter().filter_map(|event| match event {
            GameEvent::Judged(verdict) => Some((verdict.best, verdict.loss)),
            _ => None,
        });
        verdicts.collect::<Vec<_>>()
    };
    for guidance in [Guidance::Advise, Guidance::Coach] {
        let [(best, Loss::Points(points))] = judged(guidance, "66451;566")[..] else { panic!() };
        assert!(best == keep("66") && (points - 0.71).abs() < 0.005);
        assert_eq!(judged(guidance, "66451;66"), []);
    }
    assert!(matches!(judged(Guidance::Advise, "11223;-")[..], [(_, Loss::Points(..0.5))]));
    assert_eq!(judged(Guidance::Coach, "11223;-"), []);
}

#[test]
fn a_command_out_of_place_is_refused_as_data() {
    let mut table = Table::new("players: Ann");
    let mut refusal = |setup: &str, line: &str| {
        setup.split_terminator(';').for_each(|line| drop(table.type_in(line)));
        let error = table.refuses(line);
        let Cause::Refusal(refusal) = error.cause() else { panic!("{error}") };
        refusal.clone()
    };
    assert_eq!(refusal("", "undo"), CommandRefusal::Undo { possible: 0 });
    assert_eq!(refusal("", "hint"), CommandRefusal::NoDice);
    assert_eq!(refusal("", "chances"), CommandRefusal::Alone);
    assert!(matches!(refusal("66451", "33"), CommandRefusal::NotAHold { .. }));
    assert!(matches!(refusal("66", "12"), CommandRefusal::DiceCount { new: 3, all: 5, .. }));
    assert_eq!(refusal("123;66;123", "keep 66"), CommandRefusal::NoRolls);
    assert!(matches!(table.refuses("sixes=18").cause(), Cause::Play(PlayError::WrongPoints { .. })));
}

#[test]
fn undo_goes_back_past_the_computer_to_what_a_person_typed() {
    let mut table = Table::new("seed: 3\ncomputer: Bot = expected\nplayers: Ann, Bot");
    let events = table.type_in("chance=22");
    assert!(events.iter().any(|event| matches!(event, GameEvent::Wrote { thrown: Some(_), .. })));
    let played = table.totals();
    let events = table.type_in("undo");
    assert!(matches!(&events[0], GameEvent::Undone(Named { entry: Entry::Played { seat: 0, .. }, .. })));
    assert_eq!(table.totals(), [0, 0]);
    table.type_in("chance=22");
    assert_eq!(table.totals(), played);
}

#[test]
fn a_whole_game_ends_with_its_sheet_and_its_winners() {
    let mut table = Table::new("roll: true\nseed: 1\nmode: forced\nplayers: Ann, Bo");
    let mut events = Vec::new();
    while table.companion.game().phase() != Phase::Over {
        events = table.type_in("");
    }
    let [.., GameEvent::Board(board), GameEvent::Finished { winners, total, .. }] = &events[..] else {
        panic!("{events:?}")
    };
    let best = board.columns.iter().max_by_key(|column| column.card.total()).unwrap();
    assert_eq!((&winners[..], *total), (&[best.name.clone()][..], best.card.total()));
    assert_eq!(table.type_in(""), [GameEvent::Quit]);
}

#[test]
fn with_the_advice_off_a_turns_only_roll_can_be_noted_as_its_last() {
    let noted = |settings: &str, lines: &str| {
        let mut table = Table::new(&format!("{settings}\nplayers: Ann"));
        table.companion.note_lone_rolls_as_last();
        table.type_in(lines);
        table.text()
    };
    let is_last = |settings| noted(settings, "66451;chance") == noted(settings, "66451 chance");
    assert!(is_last("advice: off"));
    assert!(!is_last("advice: coach"));

    let mut table = Table::new("advice: off\nplayers: Ann");
    table.companion.note_lone_rolls_as_last();
    table.type_in("chance=20;66451");
    let box_taken = yatzy_advisor::formats::BoxEntry::new(Category::Chance, None);
    let before = table.text();
    assert!(table.companion.obey(yatzy_advisor::formats::Command::Write(box_taken)).is_err());
    assert_eq!(table.text(), before);
}

#[test]
fn withheld_advice_is_not_given_and_changes_nothing_in_the_record() {
    let (mut advised, mut withheld) = (Table::new("players: Ann"), Table::new("players: Ann"));
    withheld.companion.withhold_advice();
    assert!(matches!(withheld.type_in("66451")[..], [GameEvent::Rolled { .. }]));
    withheld.type_in("chance");
    advised.type_in("66451;chance");
    assert_eq!(withheld.text(), advised.text());
}

#[test]
fn a_move_is_advised_once_its_best_has_been_told() {
    let last_line = |advice: &str, sittings: &[&str]| {
        let mut text = format!("advice: {advice}\nplayers: Ann");
        for lines in sittings {
            let mut table = Table::new(&text);
            table.type_in(lines);
            text = table.text();
        }
        text.lines().last().unwrap().to_string()
    };
    assert_eq!(last_line("on", &["66451; 566; 12; chance"]), "Ann: 14566 keep 566* 12566 chance*");
    assert_eq!(last_line("on", &["44413 chance"]), "Ann: ... 13444 chance");
    for (sittings, noted) in [
        (&["66451; 66"][..], "keep 66"),
        (&["66451; hint; 66; 123; 66"], "keep 66* 12366 keep 66"),
        (&["66451; why; 66"], "keep 66*"),
        (&["66451; hint; undo; 66451; 66"], "keep 66*"),
        (&["66451; 1; undo; 66"], "keep 66*"),
        (&["66451; 1; undo; join Bo; undo; 66"], "keep 66*"),
        (&["66451; 1", "undo", "66"], "keep 66*"),
        (&["66451; 66; undo; 566"], "keep 566"),
        (&["66451; 1; undo; redo"], "keep 1"),
        (&["66451; hint; 66; undo", "redo"], "keep 66*"),
    ] {
        assert_eq!(last_line("coach", sittings), format!("Ann: 14566 {noted}"), "{sittings:?}");
    }
}
