//! The guide against the advice, on every roll.

use yatzy_advisor::analysis::Guide;
use yatzy_advisor::{Advisor, Config, Dice, Goal, RulesBuilder, Sheet};

fn every_roll(dice: usize) -> Vec<Dice> {
    let mut rolls: Vec<Vec<u8>> = vec![Vec::new()];
    for _ in 0..dice {
        let longer = |roll: &Vec<u8>| {
            (*roll.last().unwrap_or(&1)..=6).map(|face| [&roll[..], &[face]].concat()).collect::<Vec<_>>()
        };
        rolls = rolls.iter().flat_map(longer).collect();
    }
    rolls.iter().map(|roll| Dice::new(roll).unwrap()).collect()
}

fn check(rules: &str, filled: &str) {
    let rules = RulesBuilder::from_toml(rules).unwrap().build().unwrap();
    let (mut advisor, sheet) =
        (Advisor::new(&rules, &Config::default().in_memory()), Sheet::parse(&rules, filled).unwrap());
    for rolls_left in 0..rules.rolls() {
        let guide = Guide::new(&mut advisor, &sheet, rolls_left).unwrap();
        let mut is_first = vec![false; guide.entries().len()];
        for dice in every_roll(rules.dice()) {
            let advice = advisor.advise(&sheet, dice, rolls_left, &Goal::Expected).unwrap();
            let is_legal = |action| advice.choices().iter().any(|choice| choice.action == action);
            let first = guide.entries().iter().position(|entry| is_legal(entry.choice.action)).unwrap();
            let entry = &guide.entries()[first];
            assert_eq!(entry.choice.action, advice.best().action, "{rules}: {filled}: {dice}, {rolls_left} left");
            assert!((entry.choice.remaining - advice.best().remaining).abs() < 1e-5 && entry.rolls.contains(&dice));
            is_first[first] = true;
        }
        assert!(!is_first.contains(&false), "{rules}: {filled}: an entry is never first");
    }
}

#[test]
fn the_first_entry_that_a_roll_allows_is_its_best_move() {
    check("", "");
    check("mode = 'forced'", "ones=3, twos=6");
    check("game = 'maxi'\nmode = 'forced'", "");
    check("rolls = 5\nlower = ['x']\nbox.x = { needs = 'run 3', points = 10 }", "sixes=24");
}

#[test]
fn jokers_bonuses_and_saved_rolls_keep_the_order() {
    check("game = 'yahtzee'", "ones=3, twos=8, threes=9, fours=16, fives=15, yatzy=50, chance=20");
    check("save-rolls = true\nlower = ['chance', 'yatzy']", "ones=3, twos=6, saved=3");
}

#[test]
fn ties_are_broken_as_the_advice_breaks_them() {
    let upper = "ones=0, twos=0, threes=0, fours=0, fives=0, sixes=0";
    for lower in ["['yatzy']", "['small-straight', 'large-straight']", "['full-house', 'yatzy']"] {
        check(&format!("game = 'kniffel'\nlower = {lower}"), upper);
    }
}
