//! The expected points of every option of many unrelated positions, a position a lane.
//!
//! A box is worth its gain and the state that it leads to, so a position with no roll in hand needs no kernel. The
//! others are grouped by their rolls in hand, and a group climbs only as far as the holds that it asks about.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use rustc_hash::FxHashMap;

use super::columns::{Later, WorthColumns};
use super::exits::Exits;
use super::turn::{self, Unit, Values, WIDTH, with_simd};
use super::{Policy, Recalled};
use crate::rules::lattice::{CAPACITY, Node};
use crate::rules::{Face, MAX_BOXES, MAX_DICE, Move, Rules, State};

/// A state with dice showing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Showing {
    pub state: State,
    /// In the caller's order. Those beyond the sheet's dice mean nothing.
    pub faces: [Face; MAX_DICE],
    pub in_hand: u8,
}

impl Showing {
    /// The dice whose bits are set in `hold`.
    #[inline]
    pub fn held(&self, hold: usize) -> Node {
        let held = self.faces.iter().enumerate().filter(|(die, _)| hold >> die & 1 == 1);
        held.fold(Node::EMPTY, |node, (_, &face)| node.with(face))
    }

    /// Every box that may be written.
    #[inline(always)]
    pub fn moves(&self, rules: &Rules) -> impl Iterator<Item = Move> {
        rules.moves_on(self.state, self.held(hold_columns(rules) - 1), rules.is_first_roll(self.in_hand))
    }
}

/// The columns before the boxes': one for each set of dice. The last of them holds all, which is no move.
#[inline]
pub(crate) fn hold_columns(rules: &Rules) -> usize {
    1 << rules.dice()
}

/// The length of a position's row of options.
#[inline]
pub(crate) fn row_len(rules: &Rules) -> usize {
    hold_columns(rules) + rules.slots().len()
}

/// The expected points of the states that moves lead to.
#[derive(Clone, Copy)]
pub(crate) enum StoredPoints<'t> {
    /// Where no rolls are saved.
    Single(Policy<'t>),
    /// Gives a state's points by the rolls that are saved; or none, if the table leaves its round out.
    Ladders(&'t dyn Fn(State) -> &'t [f32]),
}

/// Fills in a row of `out` for each position, all of which have an open box. What is no legal move is NaN.
pub(crate) fn option_values(rules: &Rules, stored: StoredPoints<'_>, positions: &[Showing], out: &mut [f32]) {
    // Neighbours with the same upper boxes open take the same branches, and leave the same boxes unscored.
    let mut order: Vec<usize> = (0..positions.len()).collect();
    order.sort_unstable_by_key(|&row| {
        usize::from(positions[row].in_hand) << 6 | positions[row].state.filled.upper_bits()
    });
    out.fill(f32::NAN);
    let ladders = LaddersAhead { stored, recalled: FxHashMap::default() };
    let mut rows = OptionRows { rules, positions, out, ladders, baselines: [0.0; WIDTH] };
    let mut columns = WorthColumns::default();
    with_simd!(simd => {
        let zero = f32x8::splat(simd, 0.0);
        let (mut worths, mut values) = (vec![zero; Exits::count(rules)], [zero; CAPACITY]);
        for alike in order.chunk_by(|&one, &other| positions[one].in_hand == positions[other].in_hand) {
            let in_hand = positions[alike[0]].in_hand;
            for group in alike.chunks(WIDTH) {
                rows.write_boxes(group);
                if in_hand > 0 {
                    let exits = rows.load(group, in_hand, &mut columns);
                    climb_to_holds(rules, (&exits, &columns), in_hand, &mut worths, &mut values);
                    rows.write_holds(group, &values);
                }
            }
        }
    });
}

/// Leaves in `values` the worth of every hold with so many rolls in hand.
#[inline(always)]
fn climb_to_holds<S: Unit>(
    rules: &Rules,
    (exits, columns): (&Exits<'_>, &WorthColumns),
    in_hand: u8,
    worths: &mut [f32x8<S>],
    values: &mut Values<f32x8<S>>,
) {
    let simd = values[0].simd;
    turn::climb(
        rules,
        in_hand,
        values,
        #[inline(always)]
        |values, roll| {
            // The roll that is showing needs only its holds.
            if roll.in_hand == in_hand {
                return;
            }
            turn::decide(
                rules,
                values,
                roll,
                #[inline(always)]
                |values, roll| {
                    let kept = rules.kept(roll.in_hand);
                    for slot in exits.allowed().iter() {
                        for outcome in rules.outcomes(slot) {
                            worths[outcome.id] = columns.outcome(simd, outcome, kept);
                        }
                    }
                    for exit in exits.special(roll.is_first).flat_map(|(_, exits)| exits) {
                        worths[exit] = columns.special(simd, exit, kept);
                    }
                    exits.score(worths, roll.is_first, values);
                },
            );
        },
    );
}

/// The expected points of the states that one group's moves lead to.
struct LaddersAhead<'t> {
    stored: StoredPoints<'t>,
    /// Those that the table leaves out. Only the very largest tables leave any out.
    recalled: FxHashMap<State, Vec<f32>>,
}

impl LaddersAhead<'_> {
    /// Solves again what the position leads to, if that is not stored.
    fn recall(&mut self, rules: &Rules, &Showing { state, in_hand, .. }: &Showing) {
        let StoredPoints::Ladders(stored) = self.stored else { return };
        let exits = Exits::of(rules, &[state]);
        if exits.allowed().iter().take(1).all(|slot| !stored(rules.write(state, slot, 0).next).is_empty()) {
            return;
        }
        let saved = in_hand.saturating_sub(rules.rolls() - 1);
        let after = Recalled::after(rules, &|state| Ok(stored(state)), state, saved);
        let after = after.expect("nothing stored is damaged");
        exits.leads(state, |_, Move { next, .. }| {
            self.recalled.insert(next, (0..=in_hand).map(|kept| after.value(next, kept) as f32).collect());
        });
    }

    #[inline(always)]
    fn of(&self, state: State) -> &[f32] {
        match self.stored {
            StoredPoints::Single(table) => table.later(state).points,
            StoredPoints::Ladders(stored) => match stored(state) {
                [] => &self.recalled[&state],
                ladder => ladder,
            },
        }
    }
}

/// The rows being written. A group is up to [`WIDTH`] of their numbers.
struct OptionRows<'a, 't> {
    rules: &'a Rules,
    positions: &'a [Showing],
    out: &'a mut [f32],
    ladders: LaddersAhead<'t>,
    /// The best box of each of the group's positions.
    baselines: [f32; WIDTH],
}

impl<'a> OptionRows<'a, '_> {
    /// The table is read only when all its places are known, so that the waits for memory overlap.
    #[inline(never)]
    fn write_boxes(&mut self, group: &[usize]) {
        let rules = self.rules;
        if rules.saves_rolls() {
            self.ladders.recalled.clear();
            group.iter().for_each(|&row| self.ladders.recall(rules, &self.positions[row]));
        }
        let mut boxes = Vec::with_capacity(WIDTH * MAX_BOXES);
        for (lane, &row) in group.iter().enumerate() {
            let (position, first) = (&self.positions[row], row * row_len(rules) + hold_columns(rules));
            let kept = usize::from(rules.kept(position.in_hand));
            position.moves(rules).for_each(
                #[inline(always)]
                |Move { slot, gain, next, .. }| {
                    boxes.push((lane, first + slot.index(), gain, &self.ladders.of(next)[kept]))
                },
            );
        }
        self.baselines = [0.0; WIDTH];
        for (lane, cell, gain, later) in boxes {
            let (value, best) = (later + f32::from(gain), &mut self.baselines[lane]);
            (self.out[cell], *best) = (value, value.max(*best));
        }
    }

    #[inline(never)]
    fn load(&self, group: &[usize], in_hand: u8, columns: &mut WorthColumns) -> Exits<'a> {
        let states: [State; WIDTH] = std::array::from_fn(|lane| self.positions[group[lane.min(group.len() - 1)]].state);
        let lanes = (&states[..group.len()], &self.baselines);
        match self.ladders.stored {
            StoredPoints::Single(table) => columns.load(self.rules, lanes, 1, |next| table.later(next)),
            StoredPoints::Ladders(_) => {
                let later = |next| Later { points: self.ladders.of(next), bonus: &[] };
                columns.load(self.rules, lanes, usize::from(in_hand), later)
            }
        }
    }

    #[inline(always)]
    fn write_holds<S: Unit>(&mut self, group: &[usize], values: &Values<f32x8<S>>) {
        let (rules, mut holds) = (self.rules, [Node::EMPTY; 1 << MAX_DICE]);
        for (lane, (&row, baseline)) in group.iter().zip(self.baselines).enumerate() {
            // Each die doubles the list: the holds so far, and then each of them with that die.
            for (die, &face) in self.positions[row].faces[..rules.dice()].iter().enumerate() {
                let (without, with) = holds.split_at_mut(1 << die);
                for (hold, smaller) in with.iter_mut().zip(without) {
                    *hold = smaller.with(face);
                }
            }
            for (cell, hold) in self.out[row * row_len(rules)..][..hold_columns(rules) - 1].iter_mut().zip(&holds) {
                *cell = values[hold.index()][lane] + baseline;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Space, TableLayout};
    use crate::runtime::{Meter, Runtime};
    use crate::stored::TableKind;

    #[test]
    fn a_table_that_leaves_out_rounds_gives_the_same_values() {
        let rules = Rules::builder().bonus_threshold(4).save_rolls(true).lower(["chance", "full-house", "yatzy"]);
        let rules = rules.build().unwrap();
        let layout = TableLayout::new(TableKind::Expected, Space::new(&rules, rules.start()).into());
        let table = layout.solve(None, &|_| None, &Runtime::serial(), &Meter::silent());
        let open = layout.space.states().filter(|&state| !rules.open(state).is_empty());
        let showing = |(number, state)| Showing {
            state,
            faces: Face::ALL,
            in_hand: (number % (rules.rungs(state) + rules.spare_rolls())) as u8,
        };
        let positions: Vec<Showing> = open.enumerate().map(showing).collect();
        let values_with_every = |spacing: usize| {
            let stored = |state: State| match state.filled.len() % spacing {
                0 => &table[layout.range(state)],
                _ => &[],
            };
            let mut out = vec![0.0; positions.len() * row_len(&rules)];
            option_values(&rules, StoredPoints::Ladders(&stored), &positions, &mut out);
            out.into_iter().map(f32::to_bits).collect::<Vec<_>>()
        };
        assert!(positions.len() > 100);
        assert!(values_with_every(2) == values_with_every(1) && values_with_every(3) == values_with_every(1));
    }
}
