//! How turns end under best-expected-score play: the chance of each move, for eight states at a time.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f64x8, u32x8};

use super::columns::{Later, WorthColumns};
use super::exits::Exits;
use super::space::Space;
use crate::engine::turn::{self, Tagged, Unit, Values, WIDTH, with_simd};
use crate::rules::lattice::{self, CAPACITY, Node};
use crate::rules::{Move, Rules, State, bits};

/// The best play that a solved table implies.
#[derive(Clone, Copy)]
pub(crate) struct Policy<'a> {
    pub space: &'a Space,
    pub expected: &'a [f32],
}

/// Is given a state, and each move that can end its turn with that move's probability.
type Visitor<'a> = dyn FnMut(State, &[(Move, f64)]) + 'a;

impl<'a> Policy<'a> {
    /// Visits each state in turn.
    pub fn endings(&self, states: &[State], visit: &mut Visitor<'_>) {
        if states.is_empty() {
            return;
        }
        let (mut columns, mut endings) = (WorthColumns::default(), Vec::new());
        with_simd!(simd => {
            let mut follower = Follower::new(simd, self.space.rules());
            for states in states.chunks(WIDTH) {
                let exits = self.load(&mut columns, states);
                follower.choose(&exits, &columns);
                follower.follow();
                for (lane, &state) in states.iter().enumerate() {
                    endings.clear();
                    follower.list(&exits, (lane, state), &mut endings);
                    visit(state, &endings);
                }
            }
        });
    }

    /// Worths are counted from each state's own value.
    #[inline(never)]
    fn load(&self, columns: &mut WorthColumns, states: &[State]) -> Exits<'a> {
        let baselines = std::array::from_fn(|lane| states.get(lane).map_or(0.0, |&state| self.later(state).points[0]));
        columns.load(self.space.rules(), (states, &baselines), 1, |next| self.later(next))
    }

    #[inline(always)]
    pub(super) fn later(&self, state: State) -> Later<'a> {
        Later { points: std::slice::from_ref(&self.expected[self.space.index(state)]), bonus: &[] }
    }
}

struct Follower<'a, S: Unit> {
    simd: S,
    rules: &'a Rules,
    worths: Vec<Tagged<S>>,
    /// Each whole roll's best exit; and then that of a first roll, if it can earn more.
    scored: Vec<Box<Values<Tagged<S>>>>,
    values: Box<Values<f32x8<S>>>,
    /// The hold that each roll picks, which may be the roll itself: with one roll left, with two, and so on.
    picks: Vec<Box<Values<u32x8<S>>>>,
    first_roll: Vec<f64>,
    /// The probability of each handful, and of each exit.
    mass: Box<Values<f64x8<S>>>,
    chances: Vec<f64x8<S>>,
}

#[inline(always)]
fn filled_with<V: Copy>(value: V) -> Box<Values<V>> {
    vec![value; CAPACITY].try_into().ok().expect("it has that length")
}

impl<'a, S: Unit> Follower<'a, S> {
    #[inline(always)]
    fn new(simd: S, rules: &'a Rules) -> Self {
        let (zero, no_mass) = (Tagged::new(f32x8::splat(simd, 0.0), 0), f64x8::splat(simd, 0.0));
        Self {
            simd,
            rules,
            worths: vec![zero; Exits::count(rules)],
            scored: (0..=usize::from(rules.has_first_roll_points())).map(|_| filled_with(zero)).collect(),
            values: filled_with(zero.value),
            picks: (1..rules.rolls()).map(|_| filled_with(zero.tag)).collect(),
            first_roll: lattice::rolls(rules.dice()).map(Node::chance).collect(),
            mass: filled_with(no_mass),
            chances: vec![no_mass; Exits::count(rules)],
        }
    }

    /// Runs the kernel, noting its choices.
    #[inline(always)]
    fn choose(&mut self, exits: &Exits<'_>, columns: &WorthColumns) {
        let (simd, rules) = (self.simd, self.rules);
        for slot in exits.allowed().iter() {
            for outcome in rules.outcomes(slot) {
                self.worths[outcome.id] = Tagged::new(columns.outcome(simd, outcome, 0), outcome.id);
            }
        }
        for exit in exits.all_special() {
            self.worths[exit] = Tagged::new(columns.special(simd, exit, 0), exit);
        }
        turn::climb(
            rules,
            rules.rolls() - 1,
            &mut self.values,
            #[inline(always)]
            |values, roll| {
                if roll.is_scored {
                    let scored = &mut self.scored[usize::from(roll.is_first)];
                    exits.score(&self.worths, roll.is_first, scored);
                    for roll in lattice::level(rules.dice()) {
                        values[roll] = scored[roll].value;
                    }
                }
                if let Some(below) = roll.in_hand.checked_sub(1) {
                    turn::choose_and_note(values, &mut self.picks[usize::from(below)], rules.dice());
                }
            },
        );
    }

    /// Sends the first roll's probability along the choices, to the exits.
    #[inline(always)]
    fn follow(&mut self) {
        let (simd, dice, mass) = (self.simd, self.rules.dice(), &mut *self.mass);
        let (rolls, none) = (lattice::level(dice), f64x8::splat(simd, 0.0));
        for (mass, &chance) in mass[rolls.clone()].iter_mut().zip(&self.first_roll) {
            *mass = f64x8::splat(simd, chance);
        }
        self.chances.fill(none);
        for in_hand in (0..self.rules.rolls()).rev() {
            if let Some(below) = in_hand.checked_sub(1) {
                mass[..rolls.start].fill(none);
                for roll in rolls.clone() {
                    send(std::mem::replace(&mut mass[roll], none), &self.picks[usize::from(below)][roll], mass);
                }
            }
            // A roll that stops is carried along as a hold of all the dice, unless it would then earn less.
            let is_first = self.rules.is_first_roll(in_hand);
            for roll in rolls.clone().filter(|_| is_first || in_hand == 0) {
                let exit = &self.scored[usize::from(is_first)][roll].tag;
                send(std::mem::replace(&mut mass[roll], none), exit, &mut self.chances);
            }
            if in_hand > 0 {
                turn::spread(mass, dice);
            }
        }
    }

    /// Adds to `endings` the moves that one lane's state ever makes.
    #[inline(always)]
    fn list(&self, exits: &Exits<'_>, (lane, state): (usize, State), endings: &mut Vec<(Move, f64)>) {
        let (rules, chance) = (self.rules, |exit: usize| self.chances[exit][lane]);
        for slot in rules.allowed(state.filled).iter() {
            let outcomes = rules.outcomes(slot);
            // Collecting them as bits spares a branch that no CPU could predict. A box has at most 64 outcomes.
            let mut used = 0u64;
            for (place, chance) in self.chances[outcomes[0].id..][..outcomes.len()].iter().enumerate() {
                used |= u64::from(chance[lane] > 0.0) << place;
            }
            for outcome in bits(used.into()).map(|place| &outcomes[usize::from(place)]) {
                endings.push((rules.write(state, slot, outcome.points), chance(outcome.id)));
            }
        }
        exits.special_moves(state, |exit, written| {
            endings.extend((chance(exit) > 0.0).then(|| (written, chance(exit))))
        });
    }
}

/// Adds each lane of `chance` to the same lane of the sum that its tag names.
#[inline(always)]
fn send<S: Unit>(chance: f64x8<S>, tags: &u32x8<S>, sums: &mut [f64x8<S>]) {
    for lane in 0..WIDTH {
        sums[tags[lane] as usize][lane] += chance[lane];
    }
}
