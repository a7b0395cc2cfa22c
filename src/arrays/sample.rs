//! Positions from played games.

use std::ops::Range;

use rand::seq::IteratorRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use super::solitaire::Solitaire;
use super::values::Teacher;
use super::{ArrayError, ArrayRow, best_column, columns};
use crate::advice::Advisor;

/// The games that one thread plays side by side, so that their positions fill the kernel's lanes.
const GAMES_A_TASK: usize = 128;
/// The most games whose positions are kept at once.
const GAMES_A_WAVE: usize = 64 * GAMES_A_TASK;

impl Advisor {
    /// Gives `take` so many positions, in the order in which they arise in one game after another. Each move is the
    /// best, or with the chance `explore` any legal column. They follow from the seed, on any number of threads.
    ///
    /// # Errors
    /// If `explore` is no chance, or the whole table cannot be had.
    pub fn sample(
        &mut self,
        count: usize,
        seed: u64,
        explore: f64,
        take: &mut dyn FnMut(ArrayRow),
    ) -> Result<(), ArrayError> {
        if !(0.0..=1.0).contains(&explore) {
            return Err(ArrayError::Explore { chance: explore });
        }
        let teacher = Teacher::of(self)?;
        let (rules, runtime) = (teacher.rules(), &teacher.runtime);
        let longest_game = rules.slots().len() * usize::from(rules.rolls());
        let (mut wanted, mut first) = (count, 0);
        while wanted > 0 {
            let end = first + wanted.div_ceil(longest_game).min(GAMES_A_WAVE) as u64;
            let tasks = (first..end).step_by(GAMES_A_TASK).map(|game| game..end.min(game + GAMES_A_TASK as u64));
            let played = runtime.run(|| runtime.map(tasks, |games| play(&teacher, seed, explore, games)))?;
            for position in played.iter().flatten().flatten().take(wanted) {
                take(position.row(rules));
                wanted -= 1;
            }
            first = end;
        }
        Ok(())
    }
}

/// The positions of each of the games with these numbers.
fn play(teacher: &Teacher, seed: u64, explore: f64, numbers: Range<u64>) -> Vec<Vec<Solitaire>> {
    let (rules, width) = (teacher.rules(), columns(teacher.rules()));
    let begin = |number| (Solitaire::new(rules, seed, number), whims(seed, number));
    let mut playing: Vec<_> = numbers.clone().map(begin).collect();
    let (mut seen, mut values) = (vec![Vec::new(); playing.len()], vec![0.0; playing.len() * width]);
    while !playing.is_empty() {
        let positions: Vec<_> = playing.iter().map(|(game, _)| game.showing).collect();
        teacher.option_values(&positions, &mut values[..positions.len() * width]);
        for ((game, whims), values) in playing.iter_mut().zip(values.chunks(width)) {
            seen[(game.number - numbers.start) as usize].push(*game);
            let column = match whims.random_bool(explore) {
                true => (0..width).filter(|&column| !values[column].is_nan()).choose(whims),
                false => best_column(values),
            };
            column.and_then(|column| game.play(rules, column)).expect("a move that has a value is legal");
        }
        playing.retain(|(game, _)| !game.is_over(rules));
    }
    seen
}

/// What decides when and how one game explores, apart from its dice.
fn whims(seed: u64, game: u64) -> SplitMix64 {
    let scramble = |number| SplitMix64::seed_from_u64(number).next_u64();
    SplitMix64::seed_from_u64(scramble(scramble(!seed) ^ game))
}
