//! The game by plain recursion in `f64`, held against the solver on seeded random sheets.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;
use yatzy_advisor::{Advisor, Config, Dice, Goal, Opponent, Sheet};

use crate::block::{Block, Column, Entry, parts};
use crate::{label, read};

/// What is played for: points, or a chance that depends on the points still needed.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Aim {
    Points,
    /// Ending with just the points needed is worth `exactly`.
    Reach {
        exactly: f64,
    },
}

/// The open boxes, the upper sum, whether the last box has points, the points needed, and the rolls in hand.
type Key = (Vec<bool>, u32, bool, i64, usize);

struct BruteForce<'a> {
    block: &'a Block,
    aim: Aim,
    /// Every sorted roll.
    rolls: Vec<Roll>,
    holds: Vec<Vec<u32>>,
    /// For each hold, the rolls that it leads to and their chances.
    throws: Vec<Vec<(usize, f64)>>,
    solved: HashMap<Key, Rc<[f64]>>,
}

struct Roll {
    dice: Vec<u32>,
    scores: Vec<u32>,
    holds: Vec<usize>,
}

/// `held` with each sequence of faces for the other dice, sorted.
fn completions(held: &[u32], dice: usize) -> Vec<Vec<u32>> {
    let mut all = vec![held.to_vec()];
    for _ in held.len()..dice {
        all = all.iter().flat_map(|some| (1..=6).map(move |face| [some.as_slice(), &[face]].concat())).collect();
    }
    all.iter_mut().for_each(|roll| roll.sort());
    all
}

fn distinct(mut all: Vec<Vec<u32>>) -> Vec<Vec<u32>> {
    all.sort();
    all.dedup();
    all
}

impl<'a> BruteForce<'a> {
    fn new(block: &'a Block, aim: Aim) -> Self {
        let sorted = distinct(completions(&[], block.dice));
        let holds = distinct((0..block.dice).flat_map(|size| completions(&[], size)).collect());
        let mut throws = Vec::new();
        for hold in &holds {
            let (all, mut throw) = (completions(hold, block.dice), BTreeMap::new());
            for roll in &all {
                *throw.entry(sorted.binary_search(roll).unwrap()).or_default() += 1.0 / all.len() as f64;
            }
            throws.push(throw.into_iter().collect());
        }
        let roll = |dice: Vec<u32>| Roll {
            scores: block.scores(&dice),
            holds: parts(&dice).iter().filter_map(|part| holds.binary_search(part).ok()).collect(),
            dice,
        };
        Self { block, aim, rolls: sorted.into_iter().map(roll).collect(), holds, throws, solved: HashMap::new() }
    }

    /// What each hold is worth, when throwing leaves `in_hand` rolls. The first hold is the empty one.
    fn hold_values(&mut self, column: &Column, needed: i64, in_hand: usize) -> Rc<[f64]> {
        let open = column.iter().map(Option::is_none).collect();
        let upper = Block::upper_sum(column).min(self.block.threshold);
        let key = (open, upper, column[column.len() - 1] > Some(0), needed, in_hand);
        if let Some(known) = self.solved.get(&key) {
            return known.clone();
        }
        let later = in_hand.checked_sub(1).map(|fewer| self.hold_values(column, needed, fewer));
        let (mut best, mut written) = (vec![0.0f64; self.rolls.len()], BTreeMap::new());
        for (roll, best) in best.iter_mut().enumerate() {
            for entry in self.block.entries(
                column,
                &self.rolls[roll].dice,
                &self.rolls[roll].scores,
                in_hand + 1 == self.block.rolls,
            ) {
                let known = written.entry((entry.place, entry.points, entry.gain));
                *best = best.max(*known.or_insert_with(|| self.write(column, needed, in_hand, &entry)));
            }
            if let Some(later) = &later {
                *best = self.rolls[roll].holds.iter().fold(*best, |best, &hold| best.max(later[hold]));
            }
        }
        let mean = |throw: &Vec<(usize, f64)>| throw.iter().map(|&(roll, chance)| chance * best[roll]).sum();
        let values: Rc<[f64]> = self.throws.iter().map(mean).collect();
        self.solved.insert(key, values.clone());
        values
    }

    fn write(&mut self, column: &Column, needed: i64, in_hand: usize, entry: &Entry) -> f64 {
        let mut column = column.clone();
        column[entry.place] = Some(entry.points);
        let next_turn = self.block.rolls - 1 + if self.block.saves { in_hand } else { 0 };
        let (is_full, needed) = (!column.contains(&None), needed - i64::from(entry.gain));
        match self.aim {
            Aim::Points if is_full => entry.gain.into(),
            Aim::Points => f64::from(entry.gain) + self.hold_values(&column, 0, next_turn)[0],
            Aim::Reach { .. } if needed < 0 => 1.0,
            Aim::Reach { exactly } if is_full => exactly * f64::from(needed == 0),
            Aim::Reach { .. } => self.hold_values(&column, needed, next_turn)[0],
        }
    }

    /// Every option of a roll, labelled as in the reference files.
    fn options(&mut self, column: &Column, needed: i64, roll: usize, in_hand: usize) -> BTreeMap<String, f64> {
        let mut options = BTreeMap::new();
        for entry in self.block.entries(
            column,
            &self.rolls[roll].dice,
            &self.rolls[roll].scores,
            in_hand + 1 == self.block.rolls,
        ) {
            options.insert(
                format!("score {}", self.block.ids()[entry.place]),
                self.write(column, needed, in_hand, &entry),
            );
        }
        if in_hand > 0 {
            let values = self.hold_values(column, needed, in_hand - 1);
            for &hold in &self.rolls[roll].holds {
                let held = if hold == 0 { "-".into() } else { digits(&self.holds[hold]) };
                options.insert(format!("keep {held}"), values[hold]);
            }
        }
        options
    }
}

fn digits(dice: &[u32]) -> String {
    dice.iter().map(u32::to_string).collect()
}

/// A column with `open` boxes left, filled as the mode allows from rolls that are often all alike.
fn random_column(rng: &mut impl Rng, block: &Block, open: usize) -> Column {
    let mut column = vec![None; block.ids().len()];
    for _ in open..column.len() {
        let due = block.due(&column);
        let place = due[rng.random_range(0..due.len())];
        let (face, keenness) = (place.min(5) as u32 + 1, if place < 6 { 0.4 } else { 0.9 });
        let die = |_| if rng.random_bool(keenness) { face } else { rng.random_range(1..=6) };
        let mut dice: Vec<u32> = (0..block.dice).map(die).collect();
        dice.sort();
        let is_locked = place >= 6 && block.lower[place - 6].after_yatzy && column[column.len() - 1] <= Some(0);
        column[place] = Some(if is_locked { 0 } else { block.scores(&dice)[place] });
    }
    column
}

/// Checks every option of a few rolls, in one position of one sheet.
fn check(seed: u64, aim: Aim, open: impl Fn(&Block) -> usize) {
    let rng = &mut SplitMix64::seed_from_u64(seed);
    let block = Block::random(rng);
    // A table over the limit is solved only from the position on, which is quicker and as much worth checking.
    let config = Config::default().in_memory().max_table_bytes(3_000_000);
    let (rules, column) = (read(&block.to_toml()), random_column(rng, &block, open(&block)));
    let (mut advisor, mut brute_force, mut sheet) =
        (Advisor::new(&rules, &config), BruteForce::new(&block, aim), Sheet::new(&rules));
    for (&category, points) in rules.categories().iter().zip(&column) {
        points.iter().for_each(|&points| sheet.write(category, points).unwrap());
    }
    let bonus = if Block::upper_sum(&column) >= block.threshold { block.bonus } else { 0 };
    let (total, needed) = (bonus + column.iter().flatten().sum::<u32>(), rng.random_range(5..35));
    let (goal, needed) = match aim {
        Aim::Points => (Goal::Expected, 0),
        Aim::Reach { exactly: 1.0 } => (Goal::Target(total + needed), needed),
        Aim::Reach { .. } => (Goal::Win(vec![Opponent::Finished(total + needed)]), needed),
    };
    let most_saved = if block.saves { column.iter().flatten().count() * (block.rolls - 1) } else { 0 };
    // The last roll is all sixes, for the jokers.
    let rolls = brute_force.rolls.len();
    for (roll, saved) in [(rng.random_range(0..rolls), most_saved), (rolls - 1, most_saved / 3), (rolls / 2, 0)] {
        let (rolls_left, dice) = (rng.random_range(0..block.rolls), digits(&brute_force.rolls[roll].dice));
        sheet.set_saved_rolls(saved as u32).unwrap();
        let advice = advisor.advise(&sheet, dice.parse::<Dice>().unwrap(), rolls_left as u8, &goal).unwrap();
        let wanted = brute_force.options(&column, needed.into(), roll, rolls_left + saved);
        let case = format!("seed {seed}: {dice} with {rolls_left}+{saved} on {column:?}\n{}", block.to_toml());
        assert!(advice.is_exact() && advice.choices().len() == wanted.len(), "{case}");
        for choice in advice.choices() {
            let (name, found) = (label(&rules, choice.action), choice.probability.unwrap_or(choice.remaining));
            assert!(
                (found - wanted[&name]).abs() < 2e-6 * found.max(1.0) + 1e-5,
                "{name}: {found}, not {} in {case}",
                wanted[&name]
            );
        }
    }
}

#[test]
fn expected_points_agree_on_random_sheets() {
    (0..40)
        .for_each(|seed| check(seed, Aim::Points, |block| if matches!(block.mode, "free" | "halves") { 3 } else { 5 }));
}

#[test]
fn expected_points_agree_from_the_first_turn_when_the_last_box_comes_first() {
    let is_small = |block: &Block| block.mode == "upward" && !block.saves && block.dice == 5 && block.rolls <= 3;
    let seeds = (300..).filter(|&seed| is_small(&Block::random(&mut SplitMix64::seed_from_u64(seed))));
    seeds.take(3).for_each(|seed| check(seed, Aim::Points, |block| block.ids().len()));
}

#[test]
fn chances_of_a_target_agree_on_random_sheets() {
    (100..115).for_each(|seed| check(seed, Aim::Reach { exactly: 1.0 }, |_| 2));
}

#[test]
fn chances_against_a_finished_rival_agree_on_random_sheets() {
    (200..215).for_each(|seed| check(seed, Aim::Reach { exactly: 0.5 }, |_| 2));
}
