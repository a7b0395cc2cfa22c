//! How turns end under best-expected-score play: the chance of each move, for eight states at a time.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f64x8};

use super::endings::{BARRED, score_rolls};
use super::space::Space;
use crate::engine::turn::{self, Choose, Tagged, Unit, Values, WIDTH, with_simd};
use crate::rules::lattice::{self, CAPACITY, Node};
use crate::rules::{Move, Rules, Slots, State};

/// The best play that a solved table implies.
#[derive(Clone, Copy)]
pub(crate) struct Policy<'a> {
    pub space: &'a Space,
    pub expected: &'a [f32],
}

impl Policy<'_> {
    /// Calls `visit` with each state in turn, each move that can end its turn, and that move's probability.
    pub fn endings(&self, states: &[State], visit: &mut dyn FnMut(State, &Move, f64)) {
        with_simd!(simd => {
            let mut scratch = Scratch::new(simd, self.space.rules());
            for states in states.chunks(WIDTH) {
                scratch.score(self, states);
                scratch.follow(self.space.rules().dice());
                scratch.report(self, states, visit);
            }
        });
    }

    /// What a move is worth beyond the state's own value: a small number, which rounds little.
    #[inline(always)]
    fn advantage(&self, own: f32, written: &Move) -> f32 {
        self.expected[self.space.index(written.next)] - own + f32::from(written.gain)
    }
}

struct Scratch<S: Unit> {
    simd: S,
    /// Each outcome's worth and, later, its probability.
    worths: Vec<[f32; WIDTH]>,
    chances: Vec<[f64; WIDTH]>,
    plain: Values<f32x8<S>>,
    tagged: Values<Tagged<S>>,
    /// What each roll picks by the rolls left: with none an outcome, and else a hold, which may be the roll itself.
    picks: Vec<Vec<[f32; WIDTH]>>,
    /// The probability of each final roll.
    mass: Values<f64x8<S>>,
    held: Values<f64x8<S>>,
}

impl<S: Unit> Scratch<S> {
    #[inline(always)]
    fn new(simd: S, rules: &Rules) -> Self {
        let outcomes = rules.all_outcomes().len();
        let (zero, no_mass) = (f32x8::splat(simd, 0.0), [f64x8::splat(simd, 0.0); CAPACITY]);
        Self {
            simd,
            worths: vec![[0.0; WIDTH]; outcomes],
            chances: vec![[0.0; WIDTH]; outcomes],
            plain: [zero; CAPACITY],
            tagged: [Tagged { value: zero, tag: zero }; CAPACITY],
            picks: vec![Vec::new(); rules.rolls().into()],
            mass: no_mass,
            held: no_mass,
        }
    }

    /// Tags each whole roll with its best outcome.
    #[inline(always)]
    fn score(&mut self, policy: &Policy<'_>, states: &[State]) {
        let (simd, rules) = (self.simd, policy.space.rules());
        self.worths.fill([BARRED; WIDTH]);
        let mut slots = Slots::NONE;
        for (lane, &state) in states.iter().enumerate() {
            let (allowed, own) = (rules.allowed(state.filled), policy.expected[policy.space.index(state)]);
            slots = slots | allowed;
            for slot in allowed.iter() {
                for outcome in rules.outcomes(slot) {
                    self.worths[outcome.id][lane] = policy.advantage(own, &rules.write(state, slot, outcome.points));
                }
            }
        }
        let worths = &self.worths;
        let mut floor = Tagged::new(f32x8::splat(simd, BARRED), 0);
        for zero in slots.iter().map(|slot| rules.outcomes(slot)[0].id) {
            floor = floor.better(Tagged::new(f32x8::load_array(simd, worths[zero]), zero));
        }
        score_rolls(
            rules,
            slots,
            floor,
            &mut self.tagged,
            #[inline(always)]
            |outcome| Tagged::new(f32x8::load_array(simd, worths[outcome.id]), outcome.id),
        );
        for (lane, &state) in states.iter().enumerate() {
            for &roll in rules.special_rolls(state.filled) {
                self.tagged[roll.index()].value[lane] = best_special(policy, state, roll).map_or(BARRED, |best| best.1);
            }
        }
    }

    /// Runs the kernel, noting its choices, and then sends the first roll's probability along them.
    #[inline(always)]
    fn follow(&mut self, dice: usize) {
        let (simd, rolls) = (self.simd, lattice::level(dice));
        for rolls_left in 0..self.picks.len() {
            if rolls_left > 0 {
                turn::average(&mut self.plain, dice);
                for node in 0..rolls.end {
                    self.tagged[node] = Tagged::new(self.plain[node], node);
                }
                turn::choose(&mut self.tagged, dice);
            }
            self.picks[rolls_left].resize(rolls.len(), [0.0; WIDTH]);
            for (roll, pick) in rolls.clone().zip(&mut self.picks[rolls_left]) {
                (self.plain[roll], *pick) = (self.tagged[roll].value, self.tagged[roll].tag.to_array());
            }
        }
        // Each further roll swaps the two, and the final rolls must end up in `self.mass`.
        let (mut from, mut to) = (&mut self.mass, &mut self.held);
        if self.picks.len().is_multiple_of(2) {
            std::mem::swap(&mut from, &mut to);
        }
        for roll in lattice::rolls(dice) {
            from[roll.index()] = f64x8::splat(simd, roll.chance());
        }
        for picks in self.picks[1..].iter().rev() {
            to[..rolls.end].fill(f64x8::splat(simd, 0.0));
            for (mass, picks) in from[rolls.clone()].iter().zip(picks) {
                for lane in 0..WIDTH {
                    to[picks[lane] as usize % CAPACITY][lane] += mass[lane];
                }
            }
            turn::spread(to, dice);
            std::mem::swap(&mut from, &mut to);
        }
    }

    #[inline(always)]
    fn report(&mut self, policy: &Policy<'_>, states: &[State], visit: &mut dyn FnMut(State, &Move, f64)) {
        let rules = policy.space.rules();
        let mut special = [[0.0; 6]; WIDTH];
        for (lane, state) in states.iter().enumerate() {
            for (roll, chance) in rules.special_rolls(state.filled).iter().zip(&mut special[lane]) {
                std::mem::swap(chance, &mut self.mass[roll.index()][lane]);
            }
        }
        self.chances.fill([0.0; WIDTH]);
        for (mass, picks) in self.mass[lattice::level(rules.dice())].iter().zip(&self.picks[0]) {
            for lane in 0..WIDTH {
                self.chances[picks[lane] as usize][lane] += mass[lane];
            }
        }
        for (lane, &state) in states.iter().enumerate() {
            for slot in rules.allowed(state.filled).iter() {
                for outcome in rules.outcomes(slot).iter().filter(|outcome| self.chances[outcome.id][lane] > 0.0) {
                    visit(state, &rules.write(state, slot, outcome.points), self.chances[outcome.id][lane]);
                }
            }
            for (&roll, chance) in rules.special_rolls(state.filled).iter().zip(special[lane]) {
                if let Some((written, _)) = best_special(policy, state, roll).filter(|_| chance > 0.0) {
                    visit(state, &written, chance);
                }
            }
        }
    }
}

fn best_special(policy: &Policy<'_>, state: State, roll: Node) -> Option<(Move, f32)> {
    let own = policy.expected[policy.space.index(state)];
    let worths = policy.space.rules().moves(state, roll).map(|written| (written, policy.advantage(own, &written)));
    worths.reduce(|best, other| if other.1 > best.1 { other } else { best })
}
