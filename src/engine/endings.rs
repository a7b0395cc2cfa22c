//! The first written of a turn: each whole roll is worth its best box.

use crate::engine::turn::{self, Choose, Values};
use crate::rules::lattice::{FEATURES, Node};
use crate::rules::{Move, Outcome, Rules, Slot, Slots, State};

/// The worth of a box that a lane may not write. It stays finite under the kernel's sums.
pub(super) const BARRED: f32 = -1e9;

/// Gives every roll `floor`, the worth of the best zero, and then lets each outcome of `slots` raise only the
/// rolls that earn it: through their features where the box allows, and else one by one.
///
/// This can offer a roll fewer points in a box than it earns there. That is harmless: more points are never worse.
#[inline(always)]
pub(super) fn score_rolls<V: Choose>(
    rules: &Rules,
    slots: Slots,
    floor: V,
    values: &mut Values<V>,
    mut worth: impl FnMut(&Outcome) -> V,
) {
    values[FEATURES].fill(floor);
    for slot in (slots & rules.scored_by_features()).iter() {
        for outcome in &rules.outcomes(slot)[1..] {
            let worth = worth(outcome);
            for feature in &outcome.features {
                values[feature.index()] = values[feature.index()].better(worth);
            }
        }
    }
    turn::gather(values, rules.dice());
    for slot in (slots - rules.scored_by_features()).iter() {
        for outcome in &rules.outcomes(slot)[1..] {
            let worth = worth(outcome);
            for roll in &outcome.rolls {
                values[roll.index()] = values[roll.index()].better(worth);
            }
        }
    }
}

/// Something for each distinct way that one state's turn can end.
pub(super) struct Endings<T> {
    allowed: Slots,
    /// By [`Outcome::id`].
    plain: Vec<T>,
    /// The moves of the rolls that have rules of their own, roll by roll.
    special: Vec<Special<T>>,
}

struct Special<T> {
    roll: Node,
    slot: Slot,
    ending: T,
}

impl<T: Copy + Default> Endings<T> {
    pub fn new<E>(rules: &Rules, state: State, mut of: impl FnMut(&Move) -> Result<T, E>) -> Result<Self, E> {
        let allowed = rules.allowed(state.filled);
        let mut plain = vec![T::default(); rules.all_outcomes().len()];
        for slot in (allowed & Slots::UPPER).iter() {
            for outcome in rules.outcomes(slot) {
                plain[outcome.id] = of(&rules.write(state, slot, outcome.points))?;
            }
        }
        for slot in (allowed - Slots::UPPER).iter() {
            let outcomes = rules.outcomes(slot);
            plain[outcomes[0].id] = of(&rules.write(state, slot, 0))?;
            // In a lower box, any points lead to the same state, and gain just themselves.
            let scored = rules.write(state, slot, 1);
            for &Outcome { id, points, .. } in &outcomes[1..] {
                plain[id] = of(&Move { points, gain: points, ..scored })?;
            }
        }
        let mut special = Vec::new();
        for &roll in rules.special_rolls(state.filled) {
            for written in rules.moves(state, roll) {
                special.push(Special { roll, slot: written.slot, ending: of(&written)? });
            }
        }
        Ok(Self { allowed, plain, special })
    }

    /// What belongs to one of the moves of `roll`.
    #[inline]
    pub fn get(&self, rules: &Rules, roll: Node, written: &Move) -> T {
        match self.special.iter().find(|special| special.roll == roll && special.slot == written.slot) {
            Some(special) => special.ending,
            None => self.plain[rules.outcome(roll, written.slot).id],
        }
    }

    /// Everything that [`Self::score`] looks at.
    pub fn iter(&self, rules: &Rules) -> impl Iterator<Item = T> {
        let plain = self.allowed.iter().flat_map(|slot| rules.outcomes(slot)).map(|outcome| self.plain[outcome.id]);
        plain.chain(self.special.iter().map(|special| special.ending))
    }

    /// Values the whole rolls.
    #[inline(always)]
    pub fn score<V: Choose>(&self, rules: &Rules, values: &mut Values<V>, worth: impl Fn(T) -> V) {
        let mut zeros = self.allowed.iter().map(|slot| self.plain[rules.outcomes(slot)[0].id]);
        let mut floor = worth(zeros.next().unwrap_or_default());
        for zero in zeros {
            floor = floor.better(worth(zero));
        }
        score_rolls(
            rules,
            self.allowed,
            floor,
            values,
            #[inline(always)]
            |outcome| worth(self.plain[outcome.id]),
        );
        let mut previous = None;
        for &Special { roll, ending, .. } in &self.special {
            let (best, worth) = (&mut values[roll.index()], worth(ending));
            *best = if previous.replace(roll) == Some(roll) { best.better(worth) } else { worth };
        }
    }
}
