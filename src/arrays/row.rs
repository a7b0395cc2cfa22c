//! A position as plain numbers, and the check that a game can have led to it.

use super::RowFault;
use crate::engine::arrays::Showing;
use crate::rules::{Face, MAX_DICE, Rules, Slot, Slots, State};

/// One position, as a caller's arrays have it. The default is an empty sheet, before any dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ArrayRow {
    /// Bit `b` is set if box `b`, in sheet order, is filled.
    pub filled: i64,
    /// The upper sum so far.
    pub upper: i64,
    /// 1 if the Yatzy box holds points, and else 0. It may be left out while that box is open, and unless the sheet
    /// [needs](needs_yatzy_held) it.
    pub yatzy_held: Option<i64>,
    /// The rolls kept from earlier turns, and not yet used.
    pub saved: i64,
    /// The faces, in any order. Those beyond the sheet's dice are not read.
    pub dice: [i64; MAX_DICE],
    /// The turn's own rolls that are left.
    pub rolls_left: i64,
}

/// Whether the rest of a game can depend on what the Yatzy box holds.
pub fn needs_yatzy_held(rules: &Rules) -> bool {
    rules.yatzy_matters(Slots::NONE)
}

#[inline]
fn up_to(field: &'static str, value: i64, most: i64) -> Result<i64, RowFault> {
    if (0..=most).contains(&value) { Ok(value) } else { Err(RowFault::Range { field, value, most }) }
}

impl ArrayRow {
    /// The state of its sheet, and the saved rolls.
    #[inline]
    pub(super) fn sheet(&self, rules: &Rules) -> Result<(State, u8), RowFault> {
        let filled = self.filled_slots(rules)?;
        if !(0..u128::BITS.into()).contains(&self.upper) || rules.upper_sums(filled) >> self.upper & 1 == 0 {
            return Err(RowFault::Upper { sum: self.upper });
        }
        let state = rules.state(filled, self.upper as u16, self.has_yatzy(rules, filled)?);
        let most = rules.rungs(state) - 1;
        if !(0..=most as i64).contains(&self.saved) {
            return Err(RowFault::Saved { rolls: self.saved, most });
        }
        Ok((state, self.saved as u8))
    }

    /// The same with its dice. The game may be over.
    #[inline]
    pub(super) fn showing(&self, rules: &Rules) -> Result<Showing, RowFault> {
        let ((state, saved), mut faces) = (self.sheet(rules)?, Face::ALL);
        for (face, &value) in faces.iter_mut().zip(&self.dice[..rules.dice()]) {
            let Some(shown) = u8::try_from(value).ok().and_then(Face::new) else {
                return Err(RowFault::Face { value });
            };
            *face = shown;
        }
        let rolls_left = up_to("rolls_left", self.rolls_left, i64::from(rules.rolls()) - 1)?;
        Ok(Showing { state, faces, in_hand: saved + rolls_left as u8 })
    }

    /// As [`Self::showing`], where there must be a move to make.
    #[inline]
    pub(super) fn to_move(self, rules: &Rules) -> Result<Showing, RowFault> {
        let showing = self.showing(rules)?;
        if rules.open(showing.state).is_empty() { Err(RowFault::Full) } else { Ok(showing) }
    }

    #[inline]
    fn filled_slots(&self, rules: &Rules) -> Result<Slots, RowFault> {
        let filled = Slots::of_bits(up_to("filled", self.filled, rules.slots().bits().into())? as u32);
        let id = |slot: Slot| rules.labels()[slot.index()].id().into();
        match rules.filled_too_soon(filled).iter().zip(rules.allowed(filled).iter()).next() {
            Some((too_soon, skipped)) => Err(RowFault::Order { filled: id(too_soon), skipped: id(skipped) }),
            None => Ok(filled),
        }
    }

    #[inline]
    fn has_yatzy(&self, rules: &Rules, filled: Slots) -> Result<bool, RowFault> {
        let is_filled = rules.yatzy_slot().is_some_and(|yatzy| filled.has(yatzy));
        match self.yatzy_held.map(|held| up_to("yatzy_held", held, 1)).transpose()? {
            None if is_filled && filled != rules.slots() && rules.yatzy_matters(filled) => Err(RowFault::YatzyUnknown),
            Some(1) if !is_filled => Err(RowFault::YatzyOpen),
            held => Ok(held == Some(1)),
        }
    }
}
