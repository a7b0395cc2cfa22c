//! Seeded properties of the advice, over positions that random play reaches.

use std::sync::{LazyLock, Mutex};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use yatzy_advisor::{Action, Advice, Advisor, Dice, Game, Goal, Mode, Opponent, Rules, Sheet};

static ADVISORS: LazyLock<Vec<Mutex<Advisor>>> = LazyLock::new(|| {
    let house = Rules::builder().bonus_threshold(42).yatzy_adds_pips(true).four_as_two_pairs(true);
    let builders = [house, Rules::builder().game(Game::Yahtzee), Rules::builder().game(Game::Maxi).mode(Mode::Forced)];
    builders.iter().map(|builder| Mutex::new(crate::advisor(&builder.build().unwrap()))).collect()
});

fn dice(rules: &Rules, code: usize) -> Dice {
    let count = if rules.game() == Game::Maxi { 6 } else { 5 };
    Dice::new(&(0..count).map(|die| (code / 6usize.pow(die) % 6) as u8 + 1).collect::<Vec<_>>()).unwrap()
}

/// A sheet with `open` boxes left after random play, and its total.
fn played(advisor: &mut Advisor, open: usize, codes: &[usize]) -> (Sheet, u32) {
    let rules = advisor.rules().clone();
    let (mut sheet, mut total) = (Sheet::new(&rules), 0);
    for &code in &codes[..rules.categories().len() - open] {
        let advice = advisor.advise(&sheet, dice(&rules, code), 0, &Goal::Expected).unwrap();
        let choice = advice.choices()[code / 50_000 % advice.choices().len()];
        let Action::Score { category, points, bonus, extra_bonus, .. } = choice.action else {
            panic!("a hold with no rolls left")
        };
        total += points + bonus + extra_bonus;
        sheet.write(category, points).unwrap();
        sheet.set_total(total);
    }
    (sheet, total)
}

fn codes() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(0..10_000_000usize, 20)
}

fn chance(advice: &Advice) -> f64 {
    advice.best().probability.unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn options_come_best_first_and_another_roll_never_hurts(which in 0..3usize, open in 1..13usize, codes in codes()) {
        let advisor = &mut *ADVISORS[which].lock().unwrap();
        let ((sheet, total), roll) = (played(advisor, open, &codes), dice(advisor.rules(), codes[19]));
        let mut with_fewer_rolls = 0.0;
        for rolls_left in 0..3 {
            let advice = advisor.advise(&sheet, roll, rolls_left, &Goal::Expected).unwrap();
            prop_assert!(advice.choices().is_sorted_by(|a, b| a.remaining >= b.remaining));
            for choice in advice.choices() {
                prop_assert_eq!(choice.loss, advice.best().remaining - choice.remaining);
                prop_assert_eq!(choice.expected, Some(f64::from(total) + choice.remaining));
            }
            prop_assert!(advice.best().remaining >= with_fewer_rolls - 1e-6);
            with_fewer_rolls = advice.best().remaining;
        }
    }

    #[test]
    fn the_distribution_sums_to_one_and_has_the_tables_mean(which in 0..3usize, open in 1..8usize, codes in codes()) {
        let advisor = &mut *ADVISORS[which].lock().unwrap();
        let (sheet, total) = played(advisor, open, &codes);
        let stats = advisor.stats(&sheet).unwrap();
        prop_assert!((stats.distribution().iter().sum::<f64>() - 1.0).abs() < 1e-12);
        prop_assert!((stats.mean() - f64::from(total) - advisor.expected_remaining(&sheet).unwrap()).abs() < 5e-5);
    }

    #[test]
    fn winning_lies_between_reaching_and_passing_the_best_score(which in 0..3usize, open in 1..6usize, more in 1..90u32, codes in codes()) {
        let advisor = &mut *ADVISORS[which].lock().unwrap();
        let ((sheet, total), roll) = (played(advisor, open, &codes), dice(advisor.rules(), codes[19]));
        let mut ask = |goal: Goal| chance(&advisor.advise(&sheet, roll, 2, &goal).unwrap());
        let (reach, pass) = (ask(Goal::Target(total + more)), ask(Goal::Target(total + more + 1)));
        let win = ask(Goal::Win(vec![Opponent::Finished(total + more)]));
        prop_assert!(pass <= win + 2e-6 && win <= (reach + pass) / 2.0 + 2e-6 && reach <= 1.0, "{pass} {win} {reach}");
    }
}
