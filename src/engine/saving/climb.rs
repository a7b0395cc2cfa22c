//! The climb up a ladder, for any objective.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use crate::engine::turn::{self, Choose, Lanes, Unit, Values};
use crate::rules::Rules;
use crate::rules::lattice::Node;

/// Values a turn that starts with fewer than `rungs` saved rolls.
///
/// `score` values the whole rolls by their best boxes, given the rolls that stopping keeps. `found` is told each
/// number of saved rolls, and the turn's value with that many.
#[inline(always)]
pub(super) fn climb<V: Lanes>(
    rules: &Rules,
    rungs: usize,
    values: &mut Values<V>,
    mut score: impl FnMut(&mut Values<V>, usize),
    mut found: impl FnMut(usize, V),
) {
    for in_hand in 0..rungs + rules.spare_rolls() {
        // Scoring leaves the holds as the rung below averaged them.
        score(values, in_hand);
        if in_hand > 0 {
            turn::choose(values, rules.dice());
        }
        turn::average(values, rules.dice());
        if let Some(saved) = in_hand.checked_sub(rules.spare_rolls()) {
            found(saved, values[Node::EMPTY.index()]);
        }
    }
}

/// Expected points, with the chance of the bonus when play is for those points.
#[derive(Clone, Copy)]
pub(super) struct WithBonus<S: Unit> {
    pub points: f32x8<S>,
    pub bonus: f32x8<S>,
}

impl<S: Unit> Choose for WithBonus<S> {
    const UNROLLED: bool = false;

    #[inline(always)]
    fn better(self, other: Self) -> Self {
        let bonus = other.points.simd_gt(self.points).select(other.bonus, self.bonus);
        Self { points: self.points.better(other.points), bonus }
    }

    #[inline(always)]
    fn compiled<R>(self, work: impl FnOnce() -> R) -> R {
        self.points.compiled(work)
    }
}

impl<S: Unit> Lanes for WithBonus<S> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self { points: self.points.plus(other.points), bonus: self.bonus.plus(other.bonus) }
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        Self { points: self.points.times(factor), bonus: self.bonus.times(factor) }
    }

    #[inline(always)]
    fn over(self, divisor: f64) -> Self {
        Self { points: self.points.over(divisor), bonus: self.bonus.over(divisor) }
    }
}
