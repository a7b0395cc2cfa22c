//! The ladders of up to eight states of one round. A vector's lanes are those states.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::climb::WithBonus;
use crate::engine::endings::BARRED;
use crate::engine::space::UPPER_OUTCOMES;
use crate::engine::turn::{self, Lanes, Unit, Values, WIDTH, with_simd};
use crate::rules::lattice::{CAPACITY, Node};
use crate::rules::{Face, MAX_BOXES, Move, Outcome, Rules, Slots, State};

// A *column* is one way to end the turn. The upper boxes' outcomes come first, by their ids. Then comes one column for
// each lower box, since its points only add to where it leads; then the Yatzy box with points in it, which may lead
// elsewhere; and last the best move of each roll with all dice alike.
const LOWER: usize = UPPER_OUTCOMES;
const YATZY_WITH_POINTS: usize = LOWER + MAX_BOXES;
const ALIKE: usize = YATZY_WITH_POINTS + 1;
const COLUMNS: usize = ALIKE + 6;

/// The solved ladders of a state that a move leads to.
#[derive(Clone, Copy)]
pub(super) struct Ahead<'a> {
    pub points: &'a [f32],
    /// Empty unless the chance of the bonus is being solved.
    pub bonus: &'a [f32],
}

/// A solved rung, in each lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Rung {
    pub points: [f32; WIDTH],
    pub bonus: [f32; WIDTH],
}

pub(super) struct Group<'a> {
    rules: &'a Rules,
    /// The boxes that any lane may write.
    slots: Slots,
    /// The rolls that have rules of their own in any lane.
    special: &'a [Node],
    /// The length of a column: one for each number of rolls that the turn can keep.
    height: usize,
    /// Each lane's best zero. Working relative to it keeps the numbers small, and so the rounding error.
    baseline: [f32; WIDTH],
    /// Column by column, what ending the turn is worth above the baseline, and the chance of the bonus then.
    points: Vec<[f32; WIDTH]>,
    bonus: Vec<[f32; WIDTH]>,
    /// The result, by saved rolls.
    pub rungs: Vec<Rung>,
}

impl<'a> Group<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let (points, bonus, rungs) = Default::default();
        Self { rules, slots: Slots::NONE, special: &[], height: 0, baseline: [0.0; WIDTH], points, bonus, rungs }
    }

    /// Takes up `states`, which have an open box, to solve their lowest `rungs`. Other lanes hold harmless numbers.
    pub fn load<'t>(&mut self, states: &[State], rungs: usize, ahead: impl Fn(State) -> Ahead<'t>) {
        let rules = self.rules;
        self.height = rungs + rules.spare_rolls();
        self.rungs.resize(rungs, Rung::default());
        self.points.resize(COLUMNS * self.height, [0.0; WIDTH]);
        self.bonus.resize(COLUMNS * self.height, [0.0; WIDTH]);
        (self.slots, self.special) = (Slots::NONE, &[]);
        for state in states {
            self.slots = self.slots | rules.allowed(state.filled);
            self.special = std::cmp::max_by_key(self.special, rules.special_rolls(state.filled), |rolls| rolls.len());
        }
        for (lane, &state) in states.iter().enumerate() {
            let allowed = rules.allowed(state.filled);
            let zeros = allowed.iter().map(|slot| ahead(rules.write(state, slot, 0).next).points[0]);
            self.baseline[lane] = zeros.fold(0.0, f32::max);
            for slot in self.slots.iter() {
                let outcomes = rules.outcomes(slot);
                let distinct =
                    if slot.is_upper() { outcomes.len() } else { 1 + usize::from(self.is_yatzy(&outcomes[0])) };
                for outcome in &outcomes[..distinct] {
                    if allowed.has(slot) {
                        let written = rules.write(state, slot, outcome.points);
                        let gain = if slot.is_upper() { written.gain } else { 0 };
                        self.copy(self.column(outcome), lane, &Move { gain, ..written }, ahead(written.next));
                    } else {
                        self.bar(self.column(outcome), lane);
                    }
                }
            }
            for (face, &roll) in self.special.iter().enumerate() {
                self.bar(ALIKE + face, lane);
                for written in rules.moves(state, roll) {
                    self.raise(ALIKE + face, lane, &written, ahead(written.next));
                }
            }
        }
    }

    #[inline(always)]
    fn is_yatzy(&self, outcome: &Outcome) -> bool {
        Some(outcome.slot) == self.rules.yatzy_slot()
    }

    #[inline(always)]
    fn column(&self, outcome: &Outcome) -> usize {
        if outcome.slot.is_upper() {
            outcome.id
        } else if outcome.points > 0 && self.is_yatzy(outcome) {
            YATZY_WITH_POINTS
        } else {
            LOWER + outcome.slot.index()
        }
    }

    fn bar(&mut self, column: usize, lane: usize) {
        self.points[column * self.height..][..self.height].iter_mut().for_each(|cell| cell[lane % WIDTH] = BARRED);
    }

    #[inline(always)]
    fn copy(&mut self, column: usize, lane: usize, written: &Move, ahead: Ahead<'_>) {
        let (cells, lane) = (column * self.height..(column + 1) * self.height, lane % WIDTH);
        let (baseline, gain) = (self.baseline[lane], f32::from(written.gain));
        for (cell, future) in self.points[cells.clone()].iter_mut().zip(ahead.points) {
            cell[lane] = future - baseline + gain;
        }
        for (cell, &later) in self.bonus[cells].iter_mut().zip(ahead.bonus) {
            cell[lane] = if written.wins_bonus { 1.0 } else { later };
        }
    }

    /// As [`Self::copy`], for just the rungs on which this move is the best so far.
    fn raise(&mut self, column: usize, lane: usize, written: &Move, ahead: Ahead<'_>) {
        for kept in 0..self.height {
            let cell = column * self.height + kept;
            let worth = ahead.points[kept] - self.baseline[lane] + f32::from(written.gain);
            if worth > self.points[cell][lane] {
                self.points[cell][lane] = worth;
                self.bonus[cell][lane] = if written.wins_bonus { 1.0 } else { *ahead.bonus.get(kept).unwrap_or(&0.0) };
            }
        }
    }

    /// Solves the loaded states' expected points.
    pub fn solve(&mut self) {
        with_simd!(simd => self.solve_as::<_, f32x8<_>>(simd));
    }

    /// Solves their chances of the bonus too.
    pub fn solve_with_bonus(&mut self) {
        with_simd!(simd => self.solve_as::<_, WithBonus<_>>(simd));
    }

    #[inline(always)]
    fn solve_as<S: Unit, V: Objective<S>>(&mut self, simd: S) {
        let (dice, spare) = (self.rules.dice(), self.rules.spare_rolls());
        let values = &mut [V::new(f32x8::splat(simd, BARRED), &[0.0; WIDTH]); CAPACITY];
        for in_hand in 0..self.height {
            self.decide(simd, values, in_hand);
            turn::average(values, dice);
            if let Some(saved) = in_hand.checked_sub(spare) {
                self.rungs[saved] = values[Node::EMPTY.index()].rung();
            }
        }
        // Rounding must not make a further roll seem to cost points, or it would pay to waste one.
        let mut below = [0.0; WIDTH];
        for rung in &mut self.rungs {
            below = std::array::from_fn(|lane| (rung.points[lane] + self.baseline[lane]).max(below[lane]));
            rung.points = below;
        }
    }

    /// Makes each whole roll the best of its boxes and its holds, given the rung below in `values`.
    ///
    /// A box is offered to just its [cores](Rules::cores), and choosing passes it on to every roll that has one, at
    /// no cost. The rolls keep their values from the rung below, since a further roll in hand never does harm.
    #[inline(always)]
    fn decide<S: Unit, V: Objective<S>>(&self, simd: S, values: &mut Values<V>, in_hand: usize) {
        let (rules, cores) = (self.rules, self.rules.cores());
        // These rolls may not write every box, so they must choose before any is offered.
        let mut special = [values[0]; 6];
        for (face, best) in Face::ALL.into_iter().zip(&mut special).take(self.special.len()) {
            *best = self.worth(simd, ALIKE + face.index(), in_hand, 0);
            for count in 0..rules.dice() {
                *best = best.better(values[Node::alike(face, count).index()]);
            }
        }
        for slot in self.slots.iter() {
            for outcome in rules.outcomes(slot) {
                let points = if slot.is_upper() { 0 } else { outcome.points };
                let worth: V = self.worth(simd, self.column(outcome), in_hand, points);
                let handfuls = if outcome.points == 0 { &[Node::EMPTY] } else { &cores[outcome.id][..] };
                for handful in handfuls {
                    values[handful.index()] = worth.better(values[handful.index()]);
                }
            }
        }
        turn::choose(values, rules.dice());
        for (roll, best) in self.special.iter().zip(special) {
            values[roll.index()] = best;
        }
    }

    #[inline(always)]
    fn worth<S: Unit, V: Objective<S>>(&self, simd: S, column: usize, kept: usize, points: u16) -> V {
        let cell = column * self.height + kept;
        V::new(f32x8::load_array(simd, self.points[cell]) + f32::from(points), &self.bonus[cell])
    }
}

/// Expected points, alone or with the chance of the bonus.
trait Objective<S: Unit>: Lanes {
    fn new(points: f32x8<S>, bonus: &[f32; WIDTH]) -> Self;
    fn rung(self) -> Rung;
}

impl<S: Unit> Objective<S> for f32x8<S> {
    #[inline(always)]
    fn new(points: f32x8<S>, _: &[f32; WIDTH]) -> Self {
        points
    }

    #[inline(always)]
    fn rung(self) -> Rung {
        Rung { points: self.to_array(), bonus: [0.0; WIDTH] }
    }
}

impl<S: Unit> Objective<S> for WithBonus<S> {
    #[inline(always)]
    fn new(points: f32x8<S>, bonus: &[f32; WIDTH]) -> Self {
        Self { points, bonus: f32x8::load_array(points.simd, *bonus) }
    }

    #[inline(always)]
    fn rung(self) -> Rung {
        Rung { points: self.points.to_array(), bonus: self.bonus.to_array() }
    }
}
