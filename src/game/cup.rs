//! Seeded dice.

use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::SplitMix64;

use crate::rules::Face;
use crate::rules::lattice::Node;

/// A stream of dice that depends only on a seed and the stream's number.
pub(crate) struct Cup(SplitMix64);

impl Cup {
    pub fn new(seed: u64, stream: u64) -> Self {
        let scramble = |number| SplitMix64::seed_from_u64(number).next_u64();
        Self(SplitMix64::seed_from_u64(scramble(scramble(seed) ^ stream)))
    }

    /// Rolls the dice that `held` lacks of `dice`, and returns them all.
    #[inline]
    pub fn throw(&mut self, held: Node, dice: usize) -> Node {
        // One draw in base six gives every die.
        let mut digits = self.0.random_range(0..6u64.pow(6)) as usize;
        (held.dice().len()..dice).fold(held, |roll, _| {
            let face = Face::ALL[digits % 6];
            digits /= 6;
            roll.with(face)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::lattice::{self, CAPACITY};

    #[test]
    fn throws_fit_fair_dice() {
        const THROWS: u64 = 500_000;
        let mut counts = [0.0; CAPACITY];
        (0..THROWS).for_each(|stream| counts[Cup::new(1, stream).throw(Node::EMPTY, 5).index()] += 1.0);
        let misfit = |roll: Node| (counts[roll.index()] / THROWS as f64 - roll.chance()).powi(2) / roll.chance();
        // Chi-square with 251 degrees of freedom: mean 251, standard deviation 22.4.
        let chi_square = THROWS as f64 * lattice::rolls(5).map(misfit).sum::<f64>();
        assert!((170.0..340.0).contains(&chi_square), "{chi_square}");
    }
}
