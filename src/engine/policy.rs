//! How turns end under best-expected-score play: the chance of each move, for eight states at a time.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f64x8, u32x8};

use super::endings::{BARRED, score_rolls};
use super::space::{Space, UPPER_OUTCOMES, UpperStep};
use crate::engine::turn::{self, Choose, Tagged, Unit, Values, WIDTH, with_simd};
use crate::rules::lattice::{self, CAPACITY, Node};
use crate::rules::{MAX_BOXES, Move, Outcome, Rules, Slot, Slots, State};

/// The best play that a solved table implies.
#[derive(Clone, Copy)]
pub(crate) struct Policy<'a> {
    pub space: &'a Space,
    pub expected: &'a [f32],
}

/// Is given a state, and each move that can end its turn with that move's probability.
type Visitor<'a> = dyn FnMut(State, &[(Move, f64)]) + 'a;

impl Policy<'_> {
    /// Visits each state in turn.
    pub fn endings(&self, states: &[State], visit: &mut Visitor<'_>) {
        with_simd!(simd => {
            let mut scratch = Scratch::new(simd, self.space.rules());
            for states in states.chunks(WIDTH) {
                scratch.score(self, states);
                scratch.follow(self.space.rules().dice());
                scratch.report(self, states, visit);
            }
        });
    }

    #[inline(always)]
    fn value(&self, state: State) -> f32 {
        self.expected[self.space.index(state)]
    }

    /// What a move is worth beyond the state's own value: a small number, which rounds little.
    #[inline(always)]
    fn advantage(&self, own: f32, written: &Move) -> f32 {
        self.value(written.next) - own + f32::from(written.gain)
    }
}

struct Scratch<S: Unit> {
    simd: S,
    /// The worth of each outcome of the upper boxes.
    upper: [[f32; WIDTH]; UPPER_OUTCOMES],
    next_blocks: NextBlocks,
    /// The probability of each outcome.
    chances: Box<Values<f64x8<S>>>,
    scored: Box<Values<Tagged<S>>>,
    values: Box<Values<f32x8<S>>>,
    /// The hold that each roll picks, which may be the roll itself: with one roll left, with two, and so on.
    picks: Vec<Box<Values<u32x8<S>>>>,
    /// The probability of each handful.
    mass: Box<Values<f64x8<S>>>,
    first_roll: Vec<f64>,
    endings: Vec<(Move, f64)>,
}

#[inline(always)]
fn filled_with<V: Copy>(value: V) -> Box<Values<V>> {
    vec![value; CAPACITY].try_into().ok().expect("it has that length")
}

impl<S: Unit> Scratch<S> {
    #[inline(always)]
    fn new(simd: S, rules: &Rules) -> Self {
        let (zero, no_mass) = (Tagged::new(f32x8::splat(simd, 0.0), 0), f64x8::splat(simd, 0.0));
        Self {
            simd,
            upper: [[0.0; WIDTH]; _],
            next_blocks: NextBlocks::default(),
            chances: filled_with(no_mass),
            scored: filled_with(zero),
            values: filled_with(zero.value),
            picks: (1..rules.rolls()).map(|_| filled_with(zero.tag)).collect(),
            mass: filled_with(no_mass),
            first_roll: lattice::rolls(rules.dice()).map(Node::chance).collect(),
            endings: Vec::new(),
        }
    }

    /// Tags each whole roll with its best outcome.
    #[inline(always)]
    fn score(&mut self, policy: &Policy<'_>, states: &[State]) {
        let (simd, rules) = (self.simd, policy.space.rules());
        // What the state after each lower box is worth beyond this one: with 0 written, and with points.
        let mut lower = [[[BARRED; WIDTH]; 2]; MAX_BOXES];
        self.upper.fill([BARRED; WIDTH]);
        let mut slots = Slots::NONE;
        for (lane, &state) in states.iter().enumerate() {
            let (allowed, own, row) = (rules.allowed(state.filled), policy.value(state), policy.space.row(state));
            slots = slots | allowed;
            let (steps, block) =
                (&policy.space.upper_steps()[row], &policy.expected[policy.space.index(state) - row..]);
            for slot in (allowed & Slots::UPPER).iter() {
                for id in rules.outcomes(slot).iter().map(|outcome| outcome.id) {
                    self.upper[id][lane] = block[usize::from(steps[id].next_row)] - own + f32::from(steps[id].gain);
                }
            }
            for slot in (allowed - Slots::UPPER).iter() {
                for (after, start) in lower[slot.index()].iter_mut().zip(self.next_blocks.of(policy.space, state, slot))
                {
                    after[lane] = policy.expected[start + row] - own;
                }
            }
        }
        let worths = Worths { simd, upper: &self.upper, lower: &lower };
        let mut floor = Tagged::new(f32x8::splat(simd, BARRED), 0);
        for slot in slots.iter() {
            floor = floor.better(worths.of(&rules.outcomes(slot)[0]));
        }
        score_rolls(
            rules,
            slots,
            floor,
            &mut self.scored,
            #[inline(always)]
            |outcome| worths.of(outcome),
        );
        for roll in lattice::level(rules.dice()) {
            self.values[roll] = self.scored[roll].value;
        }
        for (lane, &state) in states.iter().enumerate() {
            for &roll in rules.special_rolls(state.filled) {
                self.values[roll.index()][lane] = best_special(policy, state, roll).map_or(BARRED, |best| best.1);
            }
        }
    }

    /// Runs the kernel, noting its choices, and then sends the first roll's probability along them.
    #[inline(always)]
    fn follow(&mut self, dice: usize) {
        let (simd, rolls, mass) = (self.simd, lattice::level(dice), &mut *self.mass);
        for picks in &mut self.picks {
            turn::average(&mut self.values, dice);
            turn::choose_and_note(&mut self.values, picks, dice);
        }
        for (mass, &chance) in mass[rolls.clone()].iter_mut().zip(&self.first_roll) {
            *mass = f64x8::splat(simd, chance);
        }
        let none = f64x8::splat(simd, 0.0);
        for picks in self.picks.iter().rev() {
            mass[..rolls.start].fill(none);
            for roll in rolls.clone() {
                let chance = std::mem::replace(&mut mass[roll], none);
                send(chance, &picks[roll], mass);
            }
            turn::spread(mass, dice);
        }
    }

    #[inline(always)]
    fn report(&mut self, policy: &Policy<'_>, states: &[State], visit: &mut Visitor<'_>) {
        let rules = policy.space.rules();
        let mut special = [[0.0; 6]; WIDTH];
        for (lane, state) in states.iter().enumerate() {
            for (roll, chance) in rules.special_rolls(state.filled).iter().zip(&mut special[lane]) {
                std::mem::swap(chance, &mut self.mass[roll.index()][lane]);
            }
        }
        self.chances[..rules.all_outcomes().len()].fill(f64x8::splat(self.simd, 0.0));
        for roll in lattice::level(rules.dice()) {
            send(self.mass[roll], &self.scored[roll].tag, &mut self.chances);
        }
        for (lane, &state) in states.iter().enumerate() {
            self.endings.clear();
            for slot in rules.allowed(state.filled).iter() {
                self.list_box(policy.space, state, lane, slot);
            }
            for (&roll, chance) in rules.special_rolls(state.filled).iter().zip(special[lane]) {
                if let Some((written, _)) = best_special(policy, state, roll).filter(|_| chance > 0.0) {
                    self.endings.push((written, chance));
                }
            }
            visit(state, &self.endings);
        }
    }

    /// Adds to `endings` what a lane's state ever writes in one box.
    #[inline(always)]
    fn list_box(&mut self, space: &Space, state: State, lane: usize, slot: Slot) {
        let (rules, outcomes) = (space.rules(), space.rules().outcomes(slot));
        // Collecting them as bits spares a branch that no CPU could predict. A box has at most 32 outcomes.
        let mut used = 0u64;
        for (place, chance) in self.chances[outcomes[0].id..][..outcomes.len()].iter().enumerate() {
            used |= u64::from(chance[lane] > 0.0) << place;
        }
        let (block, steps) = (&space.blocks()[space.block_number(state)], &space.upper_steps()[space.row(state)]);
        while used != 0 {
            let Outcome { id, points, .. } = outcomes[used.trailing_zeros() as usize];
            used &= used - 1;
            let written = if slot.is_upper() {
                let UpperStep { next_row, gain, wins_bonus } = steps[id];
                Move { slot, points, wins_bonus, extra: 0, gain, next: space.state(block, next_row.into()) }
            } else {
                rules.write(state, slot, points)
            };
            self.endings.push((written, self.chances[id][lane]));
        }
    }
}

/// Where the blocks start that each lower box leads to, remembered for as long as states come from one block.
#[derive(Default)]
struct NextBlocks {
    from: usize,
    known: Slots,
    starts: [[usize; 2]; MAX_BOXES],
}

impl NextBlocks {
    /// With 0 written, and with points.
    #[inline(always)]
    fn of(&mut self, space: &Space, state: State, slot: Slot) -> [usize; 2] {
        if self.from != space.block_number(state) {
            (self.from, self.known) = (space.block_number(state), Slots::NONE);
        }
        if !self.known.has(slot) {
            self.known = self.known.with(slot);
            let start = |points| space.index(space.rules().write(state, slot, points).next) - space.row(state);
            self.starts[slot.index()] = [start(0), start(1)];
        }
        self.starts[slot.index()]
    }
}

/// What the outcomes are worth to each lane's state.
struct Worths<'a, S: Unit> {
    simd: S,
    upper: &'a [[f32; WIDTH]],
    lower: &'a [[[f32; WIDTH]; 2]; MAX_BOXES],
}

impl<S: Unit> Worths<'_, S> {
    #[inline(always)]
    fn of(&self, outcome: &Outcome) -> Tagged<S> {
        let worth = if outcome.slot.is_upper() {
            f32x8::load_array(self.simd, self.upper[outcome.id])
        } else {
            let after = self.lower[outcome.slot.index()][usize::from(outcome.points > 0)];
            f32x8::load_array(self.simd, after) + f32::from(outcome.points)
        };
        Tagged::new(worth, outcome.id)
    }
}

/// Adds each lane of `chance` to the same lane of the sum that its tag names.
#[inline(always)]
fn send<S: Unit>(chance: f64x8<S>, tags: &u32x8<S>, sums: &mut Values<f64x8<S>>) {
    for lane in 0..WIDTH {
        sums[tags[lane] as usize / WIDTH % CAPACITY][lane] += chance[lane];
    }
}

fn best_special(policy: &Policy<'_>, state: State, roll: Node) -> Option<(Move, f32)> {
    let own = policy.value(state);
    let worths = policy.space.rules().moves(state, roll).map(|written| (written, policy.advantage(own, &written)));
    worths.reduce(|best, other| if other.1 > best.1 { other } else { best })
}
