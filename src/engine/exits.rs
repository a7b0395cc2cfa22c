//! The distinct ways to end a turn, and the one scorer of rolls.
//!
//! An *exit* is a box with the points written in it, and is numbered by its [`Outcome::id`]. Rolls with all dice alike
//! can have rules of their own, and then have exits of their own, numbered after those. An objective says what each
//! exit is worth, and [`Exits::score`] gives every roll its best one. No objective looks at dice or boxes itself.

use crate::engine::turn::{self, Choose, Lanes, Values};
use crate::rules::lattice::{FEATURES, Node};
use crate::rules::{MAX_BOXES, Move, Offer, Outcome, Rules, Slot, Slots, State};

/// The worth of an exit that a lane may not take. It stays finite under the kernel's sums.
pub(super) const BARRED: f32 = -1e9;

/// The exits of one state, or all those of some states that have a lane each.
#[derive(Clone, Copy)]
pub(super) struct Exits<'a> {
    rules: &'a Rules,
    allowed: Slots,
    /// Those of them that can take more than 0.
    scoring: Slots,
    /// The rolls that have rules of their own in any of the states, by face, and the boxes that each may write.
    special_rolls: &'a [Node],
    special_slots: [Slots; 6],
}

fn special_number(rules: &Rules, face: usize, slot: Slot, is_first: bool) -> usize {
    rules.all_outcomes().len() + (6 * usize::from(is_first) + face) * MAX_BOXES + slot.index()
}

/// Each value that [`Roll::is_first`](turn::Roll::is_first) can have.
fn kinds_of_roll(rules: &Rules) -> &'static [bool] {
    if rules.has_first_roll_points() { &[false, true] } else { &[false] }
}

impl<'a> Exits<'a> {
    /// The length of a list of worths.
    pub fn count(rules: &Rules) -> usize {
        rules.all_outcomes().len() + kinds_of_roll(rules).len() * rules.special_rolls(rules.slots()).len() * MAX_BOXES
    }

    /// The number of the exit by which `roll` leaves `state` through a box.
    #[inline]
    pub fn number(rules: &Rules, state: State, roll: Node, slot: Slot, is_first: bool) -> usize {
        match rules.special_face(state, roll) {
            Some(face) => special_number(rules, face, slot, is_first),
            None if rules.may_score(state, slot) => rules.outcome_on(roll, slot, is_first).id,
            None => rules.outcomes(slot)[0].id,
        }
    }

    #[inline]
    pub fn of(rules: &'a Rules, states: &[State]) -> Self {
        let [mut allowed, mut scoring, mut filled] = [Slots::NONE; 3];
        for &state in states {
            let own = rules.allowed(state.filled);
            (allowed, scoring, filled) = (allowed | own, scoring | (own - rules.locked(state)), filled | state.filled);
        }
        let (special_rolls, mut special_slots) = (rules.special_rolls(filled), [Slots::NONE; 6]);
        for (&roll, slots) in special_rolls.iter().zip(&mut special_slots) {
            *slots = states.iter().fold(Slots::NONE, |slots, &state| slots | rules.writable(state, roll));
        }
        Self { rules, allowed, scoring, special_rolls, special_slots }
    }

    /// The boxes that any of the states may write.
    #[inline(always)]
    pub fn allowed(&self) -> Slots {
        self.allowed
    }

    /// Every exit of the ordinary rolls.
    #[inline(always)]
    pub fn outcomes(&self) -> impl Iterator<Item = &'a Outcome> {
        self.allowed.iter().flat_map(|slot| self.rules.outcomes(slot))
    }

    /// Each special roll, with the numbers of its exits in sheet order.
    #[inline(always)]
    pub fn special(&self, is_first: bool) -> impl Iterator<Item = (Node, impl Iterator<Item = usize>)> {
        self.special_rolls.iter().enumerate().map(move |(face, &roll)| {
            (roll, self.special_slots[face].iter().map(move |slot| special_number(self.rules, face, slot, is_first)))
        })
    }

    /// The numbers of all the special rolls' exits.
    #[inline(always)]
    pub fn all_special(&self) -> impl Iterator<Item = usize> {
        kinds_of_roll(self.rules).iter().flat_map(|&is_first| self.special(is_first)).flat_map(|(_, exits)| exits)
    }

    /// Every exit of one of the states, by rising number, with its move.
    pub fn moves(&self, state: State) -> Vec<(usize, Move)> {
        let (rules, mut moves) = (self.rules, Vec::with_capacity(self.rules.all_outcomes().len()));
        for slot in rules.allowed(state.filled).iter() {
            moves.extend(
                rules.outcomes_in(state, slot).iter().map(|each| (each.id, rules.write(state, slot, each.points))),
            );
        }
        self.special_moves(state, |exit, written| moves.push((exit, written)));
        moves
    }

    /// As [`Self::moves`], for just the exits that are [leads](Outcome::lead), and less the points that those add.
    /// Expected points need no more, since points in a lower box only add to the worth of where they lead.
    #[inline(always)]
    pub fn leads(&self, state: State, mut visit: impl FnMut(usize, Move)) {
        for slot in self.rules.allowed(state.filled).iter() {
            let leads = self.rules.leads(slot);
            for lead in if self.rules.may_score(state, slot) { leads } else { &leads[..1] } {
                let written = self.rules.write(state, slot, lead.points);
                visit(lead.id, Move { gain: written.gain - lead.adds, ..written });
            }
        }
        self.special_moves(state, visit);
    }

    /// The special rolls' part of [`Self::moves`].
    #[inline(always)]
    pub fn special_moves(&self, state: State, mut visit: impl FnMut(usize, Move)) {
        for &is_first in kinds_of_roll(self.rules) {
            for (face, &roll) in self.special_rolls.iter().enumerate() {
                for written in self.rules.moves_on(state, roll, is_first) {
                    visit(special_number(self.rules, face, written.slot, is_first), written);
                }
            }
        }
    }

    /// Makes each whole roll the best of its exits, given their `worths` by number. The earliest wins a tie.
    ///
    /// Every roll starts from the best zero, and each box raises only the rolls that earn points in it. So a roll is
    /// also offered fewer points in a box than it earns there. That is harmless: more points are never worse.
    #[inline(never)]
    pub fn score<V: Choose>(&self, worths: &[V], is_first: bool, values: &mut Values<V>) {
        let (rules, by_features) = (self.rules, self.rules.scored_by_features(is_first));
        worths[0].compiled(
            #[inline(always)]
            || {
                values[FEATURES].fill(best(worths, self.allowed.iter().map(|slot| rules.outcomes(slot)[0].id)));
                self.offer(self.scoring & by_features, is_first, worths, values);
                turn::gather(values, rules.dice());
                self.offer(self.scoring - by_features, is_first, worths, values);
                for (roll, exits) in self.special(is_first) {
                    values[roll.index()] = best(worths, exits);
                }
            },
        );
    }

    #[inline(always)]
    fn offer<V: Choose>(&self, slots: Slots, is_first: bool, worths: &[V], values: &mut Values<V>) {
        let offers: &[Vec<Offer>] = self.rules.offers(is_first);
        assert!(worths.len() >= self.rules.all_outcomes().len());
        for slot in slots.iter() {
            for offer in &offers[slot.index()] {
                let best = offer.place.of(values);
                // SAFETY: an offer names one of the outcomes. Checking each costs the solve a twentieth of its speed.
                *best = best.better(*unsafe { offer.outcome.within(worths) });
            }
        }
    }

    /// The expected worth of a whole turn, where no rolls are saved. `values` is room to work in.
    #[inline(never)]
    pub fn play<V: Lanes>(&self, worths: &[V], values: &mut Values<V>) -> V {
        worths[0].compiled(
            #[inline(always)]
            || {
                turn::play(self.rules, self.rules.rolls(), values, |values, roll| {
                    self.score(worths, roll.is_first, values)
                })
            },
        )
    }
}

#[inline(always)]
fn best<V: Choose>(worths: &[V], mut exits: impl Iterator<Item = usize>) -> V {
    let mut best = worths[exits.next().expect("a turn has an exit")];
    for exit in exits {
        best = best.better(worths[exit]);
    }
    best
}
