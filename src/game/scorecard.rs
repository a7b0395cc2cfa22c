//! One player's column as it stands on paper: every filled box has its points.

use crate::error::Result;
use crate::rules::{Action, BoxLabel, Category, Dice, MAX_BOXES, Move, Rules, Slot, Slots, State};

use super::{Position, Sheet, SheetError};

/// A column of the scoresheet whose points are all known. [`Sheet`] is for one that is partly known.
///
/// ```
/// use yatzy_advisor::game::Scorecard;
/// use yatzy_advisor::{Category, Rules};
///
/// let mut card = Scorecard::new(&Rules::default());
/// card.score(Category::FullHouse, "66622".parse()?)?;
/// card.write(Category::Sixes, 24)?;
/// assert_eq!((card.points(Category::FullHouse), card.total()), (Some(22), 46));
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorecard {
    rules: Rules,
    filled: Slots,
    /// 0 in an open box.
    points: [u16; MAX_BOXES],
    extra: u32,
    saved: u32,
}

/// How a column stands with the upper bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BonusRace {
    /// It is won.
    Won,
    /// The open upper boxes cannot reach it.
    Lost,
    /// The upper sum is so many points short.
    Short(u32),
}

impl Scorecard {
    /// An empty column.
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), filled: Slots::NONE, points: [0; MAX_BOXES], extra: 0, saved: 0 }
    }

    /// The rules of its sheet.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Copies points into a box, in any order. Any box may hold 0.
    ///
    /// # Errors
    /// If the sheet has no such box, it is already filled, or no roll earns these points there.
    pub fn write(&mut self, category: Category, points: u32) -> Result<()> {
        let slot = self.open_slot(category)?;
        self.fill(slot, self.checked_points(slot, points)?);
        Ok(())
    }

    /// Ends a turn with these dice in a box, by the fill mode and any joker rule, and tells what that earned. They
    /// earn first-roll points only where a turn has no other roll.
    ///
    /// # Errors
    /// If the dice are not a whole roll, or the rules do not let them go in that box now.
    pub fn score(&mut self, category: Category, dice: Dice) -> Result<Action> {
        let ending = self.move_with(category, dice, self.rules.rolls() == 1)?;
        self.apply(&ending);
        Ok(Action::written(&self.rules, &ending))
    }

    /// States the points that further Yahtzees have earned.
    ///
    /// # Errors
    /// If the rules have no extra bonus.
    pub fn set_extra_bonus(&mut self, points: u32) -> Result<()> {
        if self.rules.extra_bonus() == 0 {
            return Err(SheetError::NoExtras { rules: self.rules.clone() }.into());
        }
        self.extra = points;
        Ok(())
    }

    /// States the rolls kept from earlier turns.
    ///
    /// # Errors
    /// If there are any, and the rules do not save rolls.
    pub fn set_saved_rolls(&mut self, rolls: u32) -> Result<()> {
        if rolls > 0 && !self.rules.saves_rolls() {
            return Err(SheetError::NoSavedRolls.into());
        }
        self.saved = rolls;
        Ok(())
    }

    /// The rolls kept from earlier turns.
    pub fn saved_rolls(&self) -> u32 {
        self.saved
    }

    /// What a box holds; `None` if it is open, or not on the sheet.
    pub fn points(&self, category: Category) -> Option<u32> {
        self.held_in(self.rules.slot(category)?).map(u32::from)
    }

    /// The boxes that the fill mode lets the player write next, in sheet order.
    pub fn allowed(&self) -> impl Iterator<Item = Category> + '_ {
        self.rules.allowed(self.filled).iter().map(|slot| self.rules.category(slot))
    }

    /// The box that the fill mode has next, while it takes them in order.
    pub fn due(&self) -> Option<Category> {
        self.rules.due(self.filled).map(|slot| self.rules.category(slot))
    }

    /// How many boxes are filled.
    pub fn rounds_played(&self) -> usize {
        self.filled.len()
    }

    /// Whether every box is filled.
    pub fn is_full(&self) -> bool {
        self.filled == self.rules.slots()
    }

    /// The sum of the upper six boxes.
    pub fn upper_sum(&self) -> u32 {
        self.sum(Slots::UPPER)
    }

    /// The points of the upper bonus once it is won, and else 0.
    pub fn bonus(&self) -> u32 {
        self.bonus_for(self.upper_sum())
    }

    /// How far the upper bonus is.
    pub fn bonus_race(&self) -> BonusRace {
        match self.rules.bonus_threshold().saturating_sub(self.upper_sum()) {
            0 => BonusRace::Won,
            _ if self.state().need == 0 => BonusRace::Lost,
            short => BonusRace::Short(short),
        }
    }

    /// The points that further Yahtzees have earned.
    pub fn extra_bonus(&self) -> u32 {
        self.extra
    }

    /// The score so far, with every bonus won.
    pub fn total(&self) -> u32 {
        (self.sum(self.filled) + self.bonus()).saturating_add(self.extra)
    }

    pub(crate) fn filled(&self) -> Slots {
        self.filled
    }

    pub(crate) fn held_in(&self, slot: Slot) -> Option<u16> {
        self.filled.has(slot).then(|| self.points[slot.index()])
    }

    pub(crate) fn sum(&self, slots: Slots) -> u32 {
        slots.iter().map(|slot| u32::from(self.points[slot.index()])).sum()
    }

    pub(crate) fn state(&self) -> State {
        let has_yatzy = self.rules.yatzy_slot().is_some_and(|slot| self.points[slot.index()] > 0);
        self.rules.state(self.filled, self.upper_sum() as u16, has_yatzy)
    }

    /// Fails if no game can have led to the column.
    pub(crate) fn position(&self) -> Result<Position> {
        Ok(Sheet::from(self.clone()).position()?)
    }

    pub(super) fn bonus_for(&self, upper_sum: u32) -> u32 {
        if upper_sum >= self.rules.bonus_threshold() { self.rules.bonus_points() } else { 0 }
    }

    pub(crate) fn label(&self, slot: Slot) -> BoxLabel {
        self.rules.label(self.rules.category(slot))
    }

    pub(crate) fn slot(&self, category: Category) -> Result<Slot, SheetError> {
        self.rules.slot(category).ok_or_else(|| SheetError::NotOnSheet { category, rules: self.rules.clone() })
    }

    pub(super) fn open_slot(&self, category: Category) -> Result<Slot, SheetError> {
        let slot = self.slot(category)?;
        if self.filled.has(slot) { Err(SheetError::Twice { label: self.label(slot) }) } else { Ok(slot) }
    }

    pub(super) fn checked_points(&self, slot: Slot, points: u32) -> Result<u16, SheetError> {
        let possible = || self.rules.outcomes(slot).iter().map(|outcome| outcome.points);
        possible().find(|&each| u32::from(each) == points).ok_or_else(|| SheetError::Points {
            label: self.label(slot),
            points,
            possible: possible().map(u32::from).collect(),
        })
    }

    pub(super) fn fill(&mut self, slot: Slot, points: u16) {
        self.filled = self.filled.with(slot);
        self.points[slot.index()] = points;
    }

    /// The column with this box open again.
    pub(super) fn without(&self, slot: Slot) -> Self {
        let mut card = Self { filled: self.filled - Slots::NONE.with(slot), ..self.clone() };
        card.points[slot.index()] = 0;
        card
    }

    pub(crate) fn end_turn(&mut self, ending: &Move, kept: u8) {
        self.apply(ending);
        self.saved = kept.into();
    }

    pub(super) fn apply(&mut self, ending: &Move) {
        self.fill(ending.slot, ending.points);
        self.extra += u32::from(ending.extra);
    }
}
