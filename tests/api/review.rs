//! Reviews by goal, kinds of mistake, and progress.

use std::sync::LazyLock;

use yatzy_advisor::analysis::{Level, MistakeKind, Progress, Review};
use yatzy_advisor::companion::Companion;
use yatzy_advisor::formats::{Command, Record};
use yatzy_advisor::game::{Phase, Strategy};
use yatzy_advisor::messages::Voice;
use yatzy_advisor::{Advisor, Config, Rules};

/// Small enough for its target table to be solved at once.
const SMALL: &str = "lower: full-house, chance\n";

fn record(text: &str) -> Record {
    Record::parse(text, &Rules::builder()).unwrap()
}

/// The tests share the standard game's tables.
pub fn advisor(rules: &Rules) -> Advisor {
    static STANDARD: LazyLock<Advisor> =
        LazyLock::new(|| Advisor::new(&Rules::default(), &Config::default().in_memory()));
    if rules == STANDARD.rules() { STANDARD.clone() } else { Advisor::new(rules, &Config::default().in_memory()) }
}

pub fn review(text: &str) -> Review {
    let record = record(text);
    Review::of_record(&mut advisor(record.game().rules()), &record).unwrap()
}

/// Takes the advice to the game's end. Each interruption is typed after so many moves.
fn advised(header: &str, interruptions: &[(usize, &str)]) -> (Review, Advisor) {
    let start = record(&format!("{SMALL}roll: true\n{header}\n"));
    let mut advisor = advisor(start.game().rules());
    let mut companion = Companion::new(start, advisor.clone()).unwrap();
    for moves in 0.. {
        for (_, line) in interruptions.iter().filter(|(after, _)| *after == moves) {
            companion.play_on().unwrap();
            companion.obey(Command::parse(companion.game(), line).unwrap()).unwrap();
        }
        companion.play_on().unwrap();
        if companion.game().phase() == Phase::Over {
            break;
        }
        companion.obey(Command::Accept).unwrap();
    }
    (Review::of_record(&mut advisor, &record(&companion.record().text())).unwrap(), advisor)
}

fn mistakes(review: &Review) -> Vec<usize> {
    review.grades().iter().map(|grade| grade.decisions.iter().filter(|each| each.mistake.is_some()).count()).collect()
}

#[track_caller]
fn assert_adds_up(review: &Review) {
    for (seat, grade) in review.grades().iter().enumerate() {
        assert!((grade.par + grade.luck - grade.mistakes + grade.unrecorded - grade.expected).abs() < 1e-9);
        assert!((grade.wasted() + grade.for_goal() - grade.mistakes).abs() < 1e-9);
        let card = &review.game().cards()[seat];
        assert!(!card.is_full() || grade.expected == f64::from(card.total()));
    }
}

#[test]
fn the_advice_and_the_computers_make_no_mistakes_by_their_own_goals() {
    let seats = "players: A, B, C, D\ncomputer: B = expected\ncomputer: C = win\ncomputer: D = target=130";
    for goal in ["win", "target=140"] {
        let (review, mut advisor) = advised(&format!("seed: 3\ngoal: {goal}\n{seats}"), &[]);
        assert_adds_up(&review);
        assert_eq!(mistakes(&review), [0; 4]);
        assert!(review.grades().iter().all(|grade| grade.chance_lost() == 0.0 && grade.wasted() == 0.0));
        assert!(review.grades()[0].for_goal() > 0.0);
        let by_points = mistakes(&Review::new(&mut advisor, review.game()).unwrap());
        assert!(by_points[0] > 0 && by_points[1..] == [0; 3], "{by_points:?}");
    }
}

#[test]
fn a_move_for_points_can_be_a_mistake_for_a_goal() {
    let (for_points, mut advisor) = advised("seed: 3\nplayers: A", &[]);
    let review = Review::by_goal(&mut advisor, for_points.game(), Strategy::Target(140)).unwrap();
    assert!(mistakes(&review)[0] > 0 && review.grades()[0].chance_lost() > 0.0);
    assert_eq!(review.grades()[0].mistakes, 0.0);
}

#[test]
fn moves_are_judged_by_the_sheets_as_they_stood_before_a_repair() {
    let repairs = [(16, "fix A ones=5"), (17, "join C"), (25, "fix B twos=10"), (31, "leave B"), (36, "join B")];
    for (seed, rules) in (0..4).zip(["", "save-rolls: true\n"].into_iter().cycle()) {
        let (review, mut advisor) =
            advised(&format!("mode: upper-first\n{rules}seed: {seed}\ngoal: win\nplayers: A, B"), &repairs);
        assert_adds_up(&review);
        assert_eq!(mistakes(&review), [0; 3], "seed {seed}");
        assert!(review.grades()[0].recorded < 1.0 && review.grades()[0].unrecorded != 0.0);

        let odds = review.odds(&mut advisor).unwrap();
        assert_eq!((odds[0].chances[2], odds.last().unwrap().turns), (None, 24));
        assert!(odds.iter().all(|each| (each.chances.iter().flatten().sum::<f64>() - 1.0).abs() < 0.05));
    }
}

#[test]
fn a_turn_that_is_moved_to_another_box_is_graded_there() {
    let moved = review("A: ... 44413 chance\nA: ... 12346 fours\nfix A: fours to ones\nfix A: chance to fours");
    assert_adds_up(&moved);
    assert_eq!(moved.grades()[0].decisions[0].mistake, None);
    let twice = review("A: ... 12346 fours\nA: ... 44413 chance\nfix A: fours to ones\nfix A: chance to fours");
    assert_adds_up(&twice);
    assert_eq!(twice.grades()[0].decisions[1].mistake, None);
}

#[test]
fn clear_mistakes_get_their_kinds() {
    let late = "start: A = twos=6, threes=9, fours=12, fives=15, sixes=6, one-pair=12, two-pairs=22, chance=20\n";
    for (text, kind) in [
        ("A: 66451 keep 456", MistakeKind::BrokenPair),
        ("A: 66621 keep 66", MistakeKind::BrokenPair),
        ("A: 66451 keep 166", MistakeKind::HeldTooMany),
        ("A: ... 44413 chance", MistakeKind::EarlyChance),
        ("A: 66451 one-pair", MistakeKind::StoppedEarly),
        ("A: 23456 keep 2345", MistakeKind::RolledOn),
        (&format!("{late}A: ... 22346 full-house"), MistakeKind::WrongZero),
        ("A: ... 66661 one-pair", MistakeKind::NeglectedBonus),
        ("A: ... 66123 sixes", MistakeKind::NeglectedBonus),
        ("start: A = ones=3, twos=6, one-pair=12, two-pairs=22\nA: 22345 keep 22", MistakeKind::MissedStraight),
        ("A: ... 66554 one-pair", MistakeKind::WrongBox),
        ("A: 66113 keep 11", MistakeKind::WrongHold),
    ] {
        assert_eq!(review(text).grades()[0].decisions[0].mistake, Some(kind), "{text}");
    }
}

#[test]
fn the_chart_marks_the_turns_with_real_mistakes() {
    let chart = review("A: ... 44413 chance\nA: ... 66661 sixes\nA: 23456 keep 2").chart();
    let marks = &chart.series[0].marks;
    assert_eq!(marks.iter().map(|mark| mark.point.0).collect::<Vec<_>>(), [1.0, 2.5]);
    assert!(marks.iter().all(|mark| chart.series[0].points.contains(&mark.point)));
    assert!(Voice::default().say(marks[0].label.as_ref().unwrap()).starts_with('-'));
}

fn progress(games: &[&str]) -> Progress {
    let mut progress = Progress::default();
    games.iter().for_each(|text| progress.add(&review(text)));
    progress
}

#[test]
fn forced_moves_and_unrecorded_turns_are_no_skill() {
    let turn = "Ann: 66451 keep 566 66561 keep 666 66622 full-house";
    let alone = progress(&[turn]);
    let padded = progress(&[
        &format!("{turn}\nAnn: chance=22"),
        "ann: sixes=18\nBo: ones=3",
        "mode: forced\nAnn: ... 11166 ones",
    ]);
    let [alone, ann, bo] = [&alone.players()[0], &padded.players()[0], &padded.players()[1]];
    assert_eq!((ann.games(), ann.decisions(), ann.level()), (3, 3, None));
    assert_eq!((ann.loss_per_game(), ann.loss_per_decision()), (alone.loss_per_game(), alone.loss_per_decision()));
    assert!((ann.loss_per_decision().unwrap() - 0.71 / 3.0).abs() < 0.01);
    assert!((ann.adjusted_score().unwrap() - (248.44 - 15.0 * 0.71)).abs() < 0.1);
    assert_eq!((bo.loss_per_game(), bo.loss_per_decision(), bo.adjusted_score()), (None, None, None));
}

#[test]
fn the_kinds_of_mistake_follow_the_games() {
    let (bad, worse, good) = ("A: 66451 keep 166", "A: 66451 one-pair", "A: 66451 keep 66");
    let career = progress(&[bad, worse, good, good]).players()[0].clone();
    assert_eq!(career.trend(), None);
    let kinds: Vec<_> = career.habits().iter().map(|habit| (habit.kind, habit.count)).collect();
    assert_eq!(kinds, [(MistakeKind::StoppedEarly, 1), (MistakeKind::HeldTooMany, 1)]);
    assert_eq!(
        career.running_loss(2).iter().map(|&(_, loss)| loss > 0.0).collect::<Vec<_>>(),
        [true, true, true, false]
    );
}

#[test]
fn levels_have_their_bounds_and_following_the_advice_earns_none() {
    let levels = [Level::Master, Level::Expert, Level::Skilled, Level::Casual, Level::Beginner];
    assert_eq!([0.0099, 0.01, 0.03, 0.06, 0.12].map(Level::of), levels);
    let mut progress = Progress::default();
    for seed in 0..2 {
        progress.add(&advised(&format!("seed: {seed}\ngoal: target=150\nplayers: A"), &[]).0);
    }
    let career = &progress.players()[0];
    assert_eq!((career.decisions(), career.loss_per_game(), career.level()), (0, None, None));
    assert!(career.advised() >= 20);
}

#[test]
fn each_mistake_has_its_table_and_a_reason_with_the_same_cost() {
    let turns = "A: 66451 keep 456 12456 keep 2456 24566 chance\nB: 33352 keep 25 25666 ones\nA: ... 44413 ones";
    for header in ["", "goal: target=140\n", "goal: win\n"] {
        let review = review(&format!("{SMALL}{header}{turns}"));
        let (mut advisor, moments) = (advisor(review.game().rules()), review.moments());
        assert_eq!(moments.iter().map(|moment| moment.seat).collect::<Vec<_>>(), [0, 0, 0, 1, 1, 0]);
        assert_eq!(moments[3].columns.iter().map(|(_, card)| card.total()).collect::<Vec<_>>(), [23, 0]);
        for moment in &moments {
            let reason = review.reason(&mut advisor, moment.seat, &moment.decision).unwrap();
            let cost = reason.map(|reason| reason.rival.unwrap().loss);
            assert_eq!(cost, moment.decision.mistake.map(|_| moment.decision.cost), "{header}");
        }
        assert_eq!(review.of_seat(1).moments(), moments[3..5]);
    }
}
