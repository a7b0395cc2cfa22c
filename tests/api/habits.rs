//! Habits, and how honest a rating is, with bots whose faults are known.

use yatzy_advisor::analysis::{Level, Progress, Review, Shape, Swap};
use yatzy_advisor::formats::Command;
use yatzy_advisor::game::{Dealing, Match, Phase, Player, Scorecard, Strategy};
use yatzy_advisor::messages::Voice;
use yatzy_advisor::training::{Deck, Lesson, Origin, Trainer, TrainingEvent};
use yatzy_advisor::{Action, Advisor, Category, Dice, Mode, Rules};

use crate::review::{advisor, review};

/// Whether a bot takes a move whenever it can, said without the library's shapes.
type Urge = fn(&Scorecard, u8, Action) -> bool;

fn held(action: Action) -> Vec<u8> {
    if let Action::Keep(held) = action { held.faces().collect() } else { Vec::new() }
}

const PERFECT: Urge = |_, _, _| false;
const CHASES_STRAIGHTS: Urge = |card, _, action| {
    let (faces, is_open) = (held(action), |category| card.points(category).is_none());
    let fits = (is_open(Category::SmallStraight) && !faces.contains(&6))
        || (is_open(Category::LargeStraight) && !faces.contains(&1));
    faces.len() >= 3 && faces.is_sorted_by(|a, b| a < b) && fits
};
const SPENDS_CHANCE: Urge =
    |_, rolls_left, action| rolls_left == 0 && matches!(action, Action::Score { category: Category::Chance, .. });
const HOLDS_TWO_PAIRS: Urge = |_, _, action| matches!(held(action)[..], [a, b, c, d] if a == b && b != c && c == d);
const HOLDS_A_SIX_TOO: Urge = |_, _, action| matches!(held(action)[..], [a, b, 6] if a == b && b != 6);
const STRIKES_YATZY: Urge = |_, rolls_left, action| {
    rolls_left == 0 && matches!(action, Action::Score { category: Category::Yatzy, points: 0, .. })
};

/// A bot's game. It follows its urge, and else plays the best move, or with `is_sloppy` at times a near second.
fn played(advisor: &mut Advisor, seed: u64, urge: Urge, is_sloppy: bool) -> Review {
    let rules = advisor.rules().clone();
    let mut game = Match::new(&rules, vec![Player::new("A".parse().unwrap(), &rules)]).unwrap();
    game.set_dealing(Dealing::new(true, Some(seed)));
    while game.phase() != Phase::Over {
        game.throw().unwrap();
        let Phase::Decide { rolls_left, .. } = game.phase() else { continue };
        let advice = advisor.advise_match(&game, Strategy::Expected).unwrap();
        let urged = advice.choices().iter().find(|choice| urge(&game.cards()[0], rolls_left, choice.action));
        let slips = is_sloppy && game.history().len().is_multiple_of(3);
        let near = advice.choices().get(1).filter(|second| slips && second.loss < 1.0);
        game.play(urged.or(near).unwrap_or(advice.best()).action).unwrap();
    }
    Review::new(advisor, &game).unwrap()
}

fn progress(seeds: std::ops::Range<u64>, urge: Urge, is_sloppy: bool) -> Progress {
    let (mut advisor, mut progress) = (advisor(&Rules::default()), Progress::default());
    seeds.for_each(|seed| progress.add(&played(&mut advisor, seed, urge, is_sloppy)));
    progress
}

#[test]
fn a_planted_habit_comes_first_among_other_slips() {
    for (urge, shape, name) in [
        (CHASES_STRAIGHTS, Shape::StraightDraw, "Chasing straights"),
        (SPENDS_CHANCE, Shape::Chance, "Using Chance too early"),
        (HOLDS_TWO_PAIRS, Shape::TwoPairs, "Hoping for a full house"),
        (HOLDS_A_SIX_TOO, Shape::ExtraDie, "Holding too many dice"),
        (STRIKES_YATZY, Shape::Zero, "Striking a box too soon"),
    ] {
        let progress = progress(0..20, urge, true);
        let (career, tendencies) = (&progress.players()[0], progress.players()[0].tendencies());
        let first = tendencies[0];
        assert_eq!((first.swap.played, Voice::default().say(first.swap).as_str()), (shape, name));
        assert!(urge(&first.example.card, first.example.decision.rolls_left, first.example.decision.played));
        let sum: f64 = tendencies.iter().map(|tendency| tendency.loss_per_game).sum();
        assert!((sum - career.loss_per_game().unwrap()).abs() < 1e-9);
        assert!(progress.worst().is_sorted_by(|a, b| a.decision.loss >= b.decision.loss));
        assert!(progress.worst()[0].decision.loss >= first.example.decision.loss);
    }
}

#[test]
fn a_perfect_player_has_no_habit_and_is_a_sure_master_only_in_time() {
    let [one, ten] = [1, 10].map(|games| progress(0..games, PERFECT, false));
    assert!(ten.players()[0].tendencies().is_empty() && ten.worst().is_empty());
    assert_eq!(one.players()[0].level_range(), Some([Level::Expert, Level::Master]));
    assert_eq!(ten.players()[0].level_range(), Some([Level::Master; 2]));
}

#[test]
fn the_margin_holds_the_true_loss_and_tells_a_real_trend_from_chance() {
    let samples: Vec<_> = (0..40).map(|sample| progress(5 * sample..5 * sample + 5, CHASES_STRAIGHTS, true)).collect();
    let careers = || samples.iter().map(|sample| &sample.players()[0]);
    let truth = careers().map(|career| career.loss_per_game().unwrap()).sum::<f64>() / 40.0;
    let within = |share: f64| {
        careers().filter(|each| (each.loss_per_game().unwrap() - truth).abs() <= share * each.margin().unwrap()).count()
    };
    assert!(within(1.0) >= 35 && within(0.25) <= 24, "{} and {}", within(1.0), within(0.25));
    let trends = careers().map(|career| career.trend().unwrap());
    let false_alarms = trends.filter(|trend| (trend.later - trend.earlier).abs() > trend.margin).count();
    assert!(false_alarms <= 5, "{false_alarms}");

    let mut mended = progress(0..4, CHASES_STRAIGHTS, true);
    (4..8).for_each(|seed| mended.add(&played(&mut advisor(&Rules::default()), seed, PERFECT, false)));
    assert!(Voice::default().say(mended.players()[0].trend().unwrap()).contains("a real gain"));
}

#[test]
fn abandoned_games_move_neither_the_trend_nor_the_chart() {
    let whole = progress(0..4, SPENDS_CHANCE, false);
    let mut padded = whole.clone();
    (0..3).for_each(|_| padded.add(&review("A: 66666 ones")));
    assert!(whole.players()[0].trend().is_some());
    assert_eq!((padded.players()[0].trend(), padded.chart()), (whole.players()[0].trend(), whole.chart()));
}

#[test]
fn games_under_different_rules_are_rated_apart() {
    let free = progress(0..2, SPENDS_CHANCE, false);
    let (mut mixed, mut forced) = (free.clone(), advisor(&Rules::default().with_mode(Mode::Forced)));
    (0..2).for_each(|seed| mixed.add(&played(&mut forced, seed, PERFECT, false)));
    let [first, second] = mixed.by_rules() else { panic!("two sets of rules") };
    assert_eq!((first, second.games(), second.players()[0].loss_per_game()), (&free, 2, Some(0.0)));
    assert_eq!((mixed.players()[0].games(), mixed.players()[0].level(), mixed.players()[0].trend()), (4, None, None));
}

#[test]
fn a_straight_is_known_on_any_sheet() {
    for (sheet, hold, shape) in [
        ("game = 'yatzy'", "234", Shape::StraightDraw),
        ("game = 'yatzy'", "126", Shape::Loose),
        ("game = 'yahtzee'", "346", Shape::StraightDraw),
        ("game = 'maxi'", "126", Shape::StraightDraw),
        ("lower = ['chance']", "234", Shape::Loose),
        ("game = 'generala'", "136", Shape::StraightDraw),
        ("lower = ['odds']\nbox.odds = { needs = 'faces 135', points = 9 }", "15", Shape::StraightDraw),
        ("lower = ['either']\nbox.either = { needs = ['3', '2+2'], points = 9 }", "234", Shape::Loose),
    ] {
        let rules = yatzy_advisor::RulesBuilder::from_toml(sheet).unwrap().build().unwrap();
        let hold: Dice = hold.parse().unwrap();
        assert_eq!(Shape::of(&Scorecard::new(&rules), hold, Action::Keep(hold)), shape, "{sheet}: {hold}");
    }
}

#[test]
fn a_habits_drills_are_the_players_own_and_then_fresh_ones_of_that_kind() {
    let habit: Swap = "straight-draw:pair".parse().unwrap();
    let game = review("A: 66451 keep 456 45613 keep 3456 34566 chance");
    let lesson = Lesson::new(6, 1).on_habit(habit).with_mistakes(&game);
    let (mut trainer, mut origins) = (Trainer::new(advisor(&Rules::default()), &Deck::default(), lesson), Vec::new());
    while let TrainingEvent::Asked(asked) = trainer.ask().unwrap() {
        let (card, dice) = (&asked.drill.card, asked.drill.dice);
        let game = trainer.game().clone();
        let advice = trainer.advisor().advise_match(&game, Strategy::Expected).unwrap();
        let tempting = advice.choices().iter().find(|each| Shape::of(card, dice, each.action) == habit.played);
        assert!(tempting.unwrap().loss >= 0.5 && Shape::of(card, dice, advice.best().action) == habit.best);
        origins.push(asked.origin);
        trainer.obey(Command::Hint).unwrap();
    }
    assert_eq!(origins, [[Origin::Mistake].as_slice(), &[Origin::New; 5]].concat());
    assert!("straight-draw".parse::<Swap>().unwrap_err().to_string().contains("straight-draw:pair"));
}
