//! The ladders of up to eight states of one round. A vector's lanes are those states.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::climb::climb_ladder;
use crate::engine::columns::{Later, WorthColumns};
use crate::engine::exits::{BARRED, Exits};
use crate::engine::turn::{self, ForPoints, Unit, Values, WIDTH, WithBonus, with_simd};
use crate::rules::lattice::{CAPACITY, Node};
use crate::rules::{Face, Rules, State};

/// A solved rung, in each lane.
#[derive(Clone, Copy, Default)]
pub(super) struct Rung {
    pub points: [f32; WIDTH],
    pub bonus: [f32; WIDTH],
}

pub(super) struct LadderGroup<'a> {
    rules: &'a Rules,
    exits: Exits<'a>,
    /// Each lane's best zero.
    baselines: [f32; WIDTH],
    columns: WorthColumns,
    /// The result, by saved rolls.
    pub rungs: Vec<Rung>,
}

impl<'a> LadderGroup<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        let (baselines, columns, rungs) = Default::default();
        Self { rules, exits: Exits::of(rules, &[]), baselines, columns, rungs }
    }

    /// Takes up `states`, which have an open box, to solve their lowest `rungs`. Other lanes hold harmless numbers.
    pub fn load<'t>(&mut self, states: &[State], rungs: usize, later: impl Fn(State) -> Later<'t>) {
        let rules = self.rules;
        for (baseline, &state) in self.baselines.iter_mut().zip(states) {
            let zeros =
                rules.allowed(state.filled).iter().map(|slot| later(rules.write(state, slot, 0).next).points[0]);
            *baseline = zeros.fold(0.0, f32::max);
        }
        self.exits = self.columns.load(rules, (states, &self.baselines), rungs + rules.spare_rolls(), later);
        self.rungs.resize(rungs, Rung::default());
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
    fn solve_as<S: Unit, V: ForPoints<S>>(&mut self, simd: S) {
        let mut rungs = std::mem::take(&mut self.rungs);
        climb_ladder(
            self.rules,
            rungs.len(),
            &mut [V::all(simd, BARRED); CAPACITY],
            #[inline(always)]
            |values, roll| self.decide(simd, values, roll.in_hand),
            #[inline(always)]
            |saved, turn| {
                rungs[saved] = Rung { points: turn.both().points.to_array(), bonus: turn.both().bonus.to_array() }
            },
        );
        // Rounding must not make a further roll seem to cost points, or it would pay to waste one.
        let mut below = [0.0; WIDTH];
        for rung in &mut rungs {
            below = std::array::from_fn(|lane| (rung.points[lane] + self.baselines[lane]).max(below[lane]));
            rung.points = below;
        }
        self.rungs = rungs;
    }

    /// Makes each whole roll the best of its exits and its holds, without scoring the rolls anew for every rung.
    ///
    /// An exit is offered to just its [cores](Rules::cores), and choosing passes it on to every roll that has one, at
    /// no cost. The rolls keep their values from the rung below, since a further roll in hand never does harm.
    #[inline(always)]
    fn decide<S: Unit, V: ForPoints<S>>(&self, simd: S, values: &mut Values<V>, in_hand: u8) {
        let (rules, cores) = (self.rules, self.rules.cores());
        // These rolls may not take every exit, so they must choose before any is offered.
        let mut special = [V::all(simd, BARRED); 6];
        for (((_, exits), face), best) in self.exits.special(false).zip(Face::ALL).zip(&mut special) {
            for exit in exits {
                *best = best.better(self.columns.special(simd, exit, in_hand));
            }
            for count in 0..rules.dice() {
                *best = best.better(values[Node::alike(face, count).index()]);
            }
        }
        for slot in self.exits.allowed().iter() {
            for outcome in rules.outcomes(slot) {
                let worth: V = self.columns.outcome(simd, outcome, in_hand);
                let handfuls = if outcome.points == 0 { &[Node::EMPTY] } else { &cores[outcome.id][..] };
                for handful in handfuls {
                    values[handful.index()] = worth.better(values[handful.index()]);
                }
            }
        }
        turn::choose(values, rules.dice());
        for ((roll, _), best) in self.exits.special(false).zip(special) {
            values[roll.index()] = best;
        }
    }
}
