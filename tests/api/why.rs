//! Reasons, against the numbers that they are worked out from.

use yatzy_advisor::advice::{Loss, Reason, Shortfall};
use yatzy_advisor::companion::GameEvent;
use yatzy_advisor::messages::Voice;
use yatzy_advisor::{Action, Advisor, Category, Config, Goal, Mode, Rules, Sheet};

use crate::table::Table;

fn reason(table: &mut Table, lines: &str) -> Reason {
    match table.type_in(lines).pop() {
        Some(GameEvent::Why { reason, .. }) => reason,
        other => panic!("{other:?}"),
    }
}

fn said(reason: &Reason) -> Vec<String> {
    reason.sentences().iter().map(|sentence| Voice::default().say(sentence)).collect()
}

#[test]
fn a_hold_is_after_the_boxes_that_bring_it_most() {
    let why = reason(&mut Table::new("players: Ann"), "66451; why");
    assert_eq!(
        said(&why),
        [
            "The best move, hold 6 6, goes for Three of a kind (made 30% of the time) or Sixes (made 18% of the time).",
            "The alternative, hold 5 6 6, costs 0.71 points: it makes Sixes 11% of the time instead of 18%."
        ]
    );
    let rival = why.rival.unwrap();
    let (best, other) = (why.best, rival.prospect);
    assert!(
        matches!(rival.loss, Loss::Points(lost) if (best.now + best.later - other.now - other.later - lost).abs() < 1e-9)
    );
}

#[test]
fn why_takes_up_the_players_own_move_first_and_then_the_waiting_dice() {
    let mut table = Table::new("roll: true\nseed: 1\nplayers: Ann");
    let own = reason(&mut table, "yatzy; why").rival.unwrap();
    assert!(matches!(own.prospect.action, Action::Score { category: Category::Yatzy, points: 0, .. }));
    assert!(matches!(table.type_in("why")[..], [GameEvent::Why { earlier: None, .. }]));
    assert_eq!(reason(&mut table, "why keep -").rival.unwrap().prospect.action, Action::Keep(Default::default()));
    table.refuses("why yatzy");
}

#[test]
fn the_shortfall_is_where_most_of_the_loss_goes() {
    let shortfall = |record, lines| reason(&mut Table::new(record), lines).rival.unwrap().shortfall;
    assert_eq!(shortfall("Ann: ... 44413", "why chance"), Shortfall::Later);
    assert_eq!(shortfall("Ann: ... 66666", "why four of a kind"), Shortfall::Now);
    assert!(
        matches!(shortfall("Ann: ... 11256", "why sixes"), Shortfall::Bonus { chance, best, .. } if chance < best - 0.2)
    );
    assert_eq!(shortfall("mode: forced\nsave-rolls: true\nAnn: 11112", "why keep 1111"), Shortfall::Rolls);
}

#[test]
fn under_a_goal_it_says_what_score_is_needed() {
    let needed = |record| said(&reason(&mut Table::new(record), "why")).remove(0);
    assert_eq!(needed("mode: forced\ngoal: target=150\nAnn: ones=3\nAnn: 22451"), "The target of 150 takes 147 more.");
    let about = needed("mode: forced\ngoal: win\nplayers: Ann, Bo\nAnn: 11245");
    assert_eq!(about, "Winning is likely to take about 124, which is 124 more.");
}

#[test]
fn no_chance_in_an_explanation_is_above_one() {
    let rules = Rules::builder().mode(Mode::Forced).build().unwrap();
    let mut advisor = Advisor::new(&rules, &Config::default().in_memory());
    for dice in ["66451", "11234", "33333", "12356"] {
        let asked = advisor.consult(&Sheet::new(&rules), dice.parse().unwrap(), 2, &Goal::Expected).unwrap();
        for choice in asked.advice().choices() {
            let [only] = advisor.explain(&asked, choice.action).unwrap().endings[..] else { panic!("one box is due") };
            assert!((1.0 - 1e-12..=1.0).contains(&only.chance) && only.zero_chance <= only.chance, "{only:?}");
        }
    }
}
