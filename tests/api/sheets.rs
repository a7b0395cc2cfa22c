//! Scorecards, and sheets that are only partly known.

use yatzy_advisor::game::BonusRace;
use yatzy_advisor::game::Scorecard;
use yatzy_advisor::{Action, Category, Game, Rules, Sheet};

fn sheet(filled: &str) -> Sheet {
    Sheet::parse(&Rules::default(), filled).unwrap()
}

#[test]
fn a_stated_total_keeps_up_with_the_boxes_that_are_written() {
    let mut late = sheet("fours=16, fives=20, sixes=24, chance, one-pair");
    late.set_total(90);
    late.write(Category::TwoPairs, 12).unwrap();
    assert_eq!(late.total().unwrap(), Some(102));
    late.write(Category::Threes, 9).unwrap();
    assert_eq!(late.total().unwrap(), Some(102 + 9 + 50));
    late.mark_filled(Category::FullHouse).unwrap();
    assert_eq!(late.total().unwrap(), None);
}

#[test]
fn a_stated_upper_sum_keeps_up_too() {
    let mut upper = sheet("fives, sixes");
    upper.set_upper_sum(33);
    upper.write(Category::Ones, 1).unwrap();
    assert_eq!(upper.total().unwrap(), Some(34));
}

#[test]
fn a_total_may_be_stated_before_the_boxes_that_make_it() {
    let mut early = sheet("");
    early.set_total(34);
    early.write(Category::OnePair, 12).unwrap();
    early.mark_filled(Category::Chance).unwrap();
    assert_eq!(early.total().unwrap(), Some(34));
    early.write(Category::Sixes, 12).unwrap();
    assert_eq!(early.total().unwrap(), None);
}

#[test]
fn a_scorecard_scores_dice_by_the_rules_and_can_be_copied() {
    let rules = Rules::builder().game(Game::Yahtzee).build().unwrap();
    let (mut card, fours) = (Scorecard::new(&rules), "44444".parse().unwrap());
    card.score(Category::Yatzy, fours).unwrap();
    let before = card.clone();
    assert!(card.score(Category::Chance, fours).is_err());
    assert!(matches!(card.score(Category::Fours, fours), Ok(Action::Score { points: 20, extra_bonus: 100, .. })));
    assert_eq!((before.total(), card.total(), card.bonus_race()), (50, 170, BonusRace::Short(43)));
    assert_eq!(Scorecard::parse(&rules, &card.to_string()).unwrap(), card);
    assert!(Scorecard::parse(&rules, "chance").is_err());
}
