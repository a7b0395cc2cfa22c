//! Ending a turn in a box: which move that is, from the dice or from the points alone.

use super::{PlayError, PositionError, Scorecard};
use crate::error::Result;
use crate::rules::lattice;
use crate::rules::{Category, Dice, Move, Slot, Slots};

/// Points as a player states them for one box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Points {
    /// What goes in the box.
    pub in_box: u32,
    /// The extra bonus for a further Yahtzee. With 0, it is worked out where the dice or the points tell it.
    pub extra: u32,
}

impl Points {
    /// These points, and this extra bonus.
    pub fn new(in_box: u32, extra: u32) -> Self {
        Self { in_box, extra }
    }

    pub(crate) fn of(ending: &Move) -> Self {
        Self::new(ending.points.into(), ending.extra.into())
    }

    pub(super) fn fit(self, ending: &Move) -> bool {
        self.in_box == u32::from(ending.points) && (self.extra == 0 || self.extra == u32::from(ending.extra))
    }
}

/// As typed: `20`, or `20+100` with an extra bonus.
impl std::fmt::Display for Points {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.extra {
            0 => write!(f, "{}", self.in_box),
            extra => write!(f, "{}+{extra}", self.in_box),
        }
    }
}

impl Scorecard {
    /// The place of a box that may be written next, once these are `filled`.
    pub(crate) fn allowed_slot(&self, filled: Slots, category: Category) -> Result<Slot> {
        let (slot, allowed) = (self.slot(category)?, self.rules().allowed(filled));
        let label = || self.label(slot);
        match allowed.iter().next() {
            _ if filled.has(slot) => Err(PlayError::Filled { label: label() }.into()),
            Some(due) if !allowed.has(slot) => {
                Err(PlayError::OutOfOrder { mode: self.rules().mode(), due: self.label(due), label: label() }.into())
            }
            _ => Ok(slot),
        }
    }

    /// Refuses points in a box that scores only after a Yatzy, while there is none.
    pub(super) fn check_unlocked(&self, slot: Slot, points: u16) -> Result<()> {
        let is_possible = points == 0 || self.rules().may_score(self.state(), slot);
        if is_possible { Ok(()) } else { Err(PositionError::after_yatzy(self.rules(), slot).into()) }
    }

    /// The move of a turn that ends with these dice, which may be its first roll.
    pub(super) fn move_with(&self, category: Category, dice: Dice, is_first: bool) -> Result<Move> {
        let (roll, slot) = (self.rules().roll(dice)?, self.allowed_slot(self.filled(), category)?);
        let moves = || self.rules().moves_on(self.state(), roll, is_first);
        let barred = || PlayError::Joker { allowed: moves().map(|ending| self.label(ending.slot)).collect() };
        Ok(moves().find(|ending| ending.slot == slot).ok_or_else(barred)?)
    }

    /// As [`Self::move_with`], checking any stated points against the dice.
    pub(super) fn move_stated(
        &self,
        category: Category,
        stated: Option<Points>,
        dice: Dice,
        is_first: bool,
    ) -> Result<Move> {
        let ending = self.move_with(category, dice, is_first)?;
        match stated.filter(|stated| !stated.fit(&ending)) {
            Some(stated) => {
                let (label, actual) = (self.label(ending.slot), Points::of(&ending));
                Err(PlayError::WrongPoints { dice, label, actual, stated }.into())
            }
            None => Ok(ending),
        }
    }

    /// The move of a turn whose final dice were not noted, but are known to include `held`. If it
    /// `may_be_first`, the points may be those of a first roll.
    pub(super) fn move_for(
        &self,
        category: Category,
        stated: Option<Points>,
        held: Dice,
        may_be_first: bool,
    ) -> Result<Move> {
        let (rules, slot) = (self.rules(), self.allowed_slot(self.filled(), category)?);
        let stated = stated.ok_or_else(|| PlayError::PointsMissing { label: self.label(slot) })?;
        let points = self.checked_points(slot, stated.in_box)?;
        self.check_unlocked(slot, points)?;
        // Where nothing narrows the rolls, some roll earns any points that the box can hold.
        let any_roll =
            held.is_empty() && rules.special_rolls(self.filled()).is_empty() && !rules.has_first_roll_points();
        if stated.extra == 0 && (points == 0 || any_roll) {
            return Ok(rules.write(self.state(), slot, points));
        }
        let rolls = lattice::rolls(rules.dice()).filter(|roll| roll.dice().without(held).is_some());
        let firsts: &[bool] = match rules.rolls() {
            _ if !may_be_first || !rules.has_first_roll_points() => &[false],
            1 => &[true],
            _ => &[false, true],
        };
        let moves = rolls
            .flat_map(|roll| firsts.iter().flat_map(move |&is_first| rules.moves_on(self.state(), roll, is_first)));
        let fitting: Vec<Move> = moves.filter(|ending| ending.slot == slot && ending.points == points).collect();
        // Some points, such as 30 in Sixes, come only with five alike, and so imply the extra bonus.
        let exact = fitting.iter().find(|ending| Points::of(ending) == stated);
        let found = exact.or(fitting.iter().find(|ending| stated.fit(ending)));
        Ok(*found.ok_or_else(|| PlayError::Unearnable { label: self.label(slot), stated })?)
    }
}
