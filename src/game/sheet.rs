//! What a player tells of a column: the filled boxes, some of their points, and perhaps its sums.

use super::{PositionError, Scorecard, SheetError};
use crate::error::{Error, Result};
use crate::rules::{Category, Rules, Slot, Slots};

/// One player's column as far as it is known: the filled boxes, with their points where given.
/// [`Scorecard`] is for one whose points are all known.
///
/// ```
/// use yatzy_advisor::{Category, Rules, Sheet};
///
/// let rules = Rules::default();
/// let mut sheet = Sheet::new(&rules);
/// sheet.write(Category::Sixes, 24)?;
/// sheet.mark_filled(Category::Chance)?;
/// assert_eq!(sheet, Sheet::parse(&rules, "sixes=24, chance")?);
/// assert!(sheet.write(Category::Fives, 12).is_err());
///
/// sheet.set_total(46);
/// sheet.write(Category::OnePair, 12)?;
/// assert_eq!(sheet.total()?, Some(58));
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The boxes whose points are given.
    pub(super) known: Scorecard,
    /// The filled boxes whose points are not.
    pub(super) unknown: Slots,
    pub(super) extra_is_stated: bool,
    pub(super) upper: Option<StatedSum>,
    pub(super) total: Option<StatedSum>,
}

/// A sum that the player has given.
#[derive(Clone, Copy, Debug, Eq)]
pub(super) struct StatedSum {
    pub sum: u32,
    /// Whether the boxes could make it when it was given. If not, it is the sum of boxes still to be listed.
    so_far: bool,
}

impl PartialEq for StatedSum {
    fn eq(&self, other: &Self) -> bool {
        self.sum == other.sum
    }
}

impl StatedSum {
    /// A sum that has not been held against the boxes.
    pub fn given(sum: u32) -> Self {
        Self { sum, so_far: false }
    }

    /// The sum once a box has added `gain` to it, which is `None` if unknown. `made` tells whether the boxes before
    /// that one could make the sum. A sum that may have gone stale is forgotten.
    fn after(self, gain: Option<u32>, made: bool) -> Option<Self> {
        match (self.so_far, gain) {
            (true, gain) => gain.map(|gain| Self { sum: self.sum.saturating_add(gain), ..self }),
            (false, Some(1..)) if made => None,
            (false, _) => Some(self),
        }
    }
}

impl Sheet {
    /// An empty sheet.
    pub fn new(rules: &Rules) -> Self {
        Scorecard::new(rules).into()
    }

    /// The rules of its game.
    pub fn rules(&self) -> &Rules {
        self.known.rules()
    }

    /// Fills a box with points. Any box may hold 0. A stated total or upper sum grows by what the box earns.
    ///
    /// # Errors
    /// If the game has no such box, it is already filled, or no roll earns these points there.
    pub fn write(&mut self, category: Category, points: u32) -> Result<()> {
        let slot = self.open_slot(category)?;
        let points = self.known.checked_points(slot, points)?;
        self.move_sums_on(slot, Some(points));
        self.known.fill(slot, points);
        Ok(())
    }

    /// Fills a box whose points are not known. A stated sum that the box adds to is then no longer known either.
    ///
    /// # Errors
    /// If the game has no such box, or it is already filled.
    pub fn mark_filled(&mut self, category: Category) -> Result<()> {
        let slot = self.open_slot(category)?;
        self.move_sums_on(slot, None);
        self.unknown = self.unknown.with(slot);
        Ok(())
    }

    /// States the upper sum, for a sheet whose upper boxes lack their points. It is checked when the sheet is used.
    pub fn set_upper_sum(&mut self, sum: u32) {
        self.upper = Some(StatedSum { sum, so_far: self.can_make_upper(sum) });
    }

    /// States the score so far, with every bonus won. It is checked when the sheet is used, and keeps up with the
    /// boxes that are written later. A total that the boxes cannot make yet is taken to include those still to be
    /// listed.
    pub fn set_total(&mut self, total: u32) {
        self.total = Some(StatedSum::given(total));
        self.total = Some(StatedSum { sum: total, so_far: self.makes_its_total() });
    }

    /// States the points that further Yahtzees have earned.
    ///
    /// # Errors
    /// If the rules have no extra bonus.
    pub fn set_extra_bonus(&mut self, points: u32) -> Result<()> {
        self.known.set_extra_bonus(points)?;
        self.extra_is_stated = true;
        Ok(())
    }

    /// States the rolls kept from earlier turns. It is checked when the sheet is used.
    ///
    /// # Errors
    /// If there are any, and the rules do not save rolls.
    pub fn set_saved_rolls(&mut self, rolls: u32) -> Result<()> {
        self.known.set_saved_rolls(rolls)
    }

    /// The rolls kept from earlier turns.
    pub fn saved_rolls(&self) -> u32 {
        self.known.saved_rolls()
    }

    /// Fills the boxes that the mode puts before this round, and checks that no others are.
    ///
    /// # Errors
    /// If there is no such round, or the filled boxes do not come to one fewer than it.
    pub fn start_round(&mut self, round: u32) -> Result<()> {
        let rules = self.rules().clone();
        let rounds = rules.slots().len();
        if !(1..=rounds as u32).contains(&round) {
            return Err(SheetError::NoSuchRound { round, rounds }.into());
        }
        let (before, listed) = (round as usize - 1, self.filled().len());
        let implied = rules.filled_after(before) - self.filled();
        match listed + implied.len() {
            filled if filled < before => Err(SheetError::RoundIsOpen { round, mode: rules.mode() }.into()),
            filled if filled > before => {
                Err(SheetError::RoundDisagrees { round, listed: if listed > before { listed } else { filled } }.into())
            }
            _ => implied.iter().try_for_each(|slot| self.mark_filled(rules.category(slot))),
        }
    }

    /// Whether a box is filled.
    pub fn is_filled(&self, category: Category) -> bool {
        self.rules().slot(category).is_some_and(|slot| self.filled().has(slot))
    }

    /// Whether every box is filled.
    pub fn is_full(&self) -> bool {
        self.filled() == self.rules().slots()
    }

    /// What a box holds; `None` if it is open, or its points were not given.
    pub fn points(&self, category: Category) -> Option<u32> {
        self.known.points(category)
    }

    /// The score so far, if what is known tells it.
    ///
    /// # Errors
    /// If no game can have led to the sheet.
    pub fn total(&self) -> Result<Option<u32>> {
        match self.reading() {
            Ok(reading) => Ok(reading.position.total),
            Err(PositionError::UpperUnknown { .. }) => Ok(self.total.map(|stated| stated.sum)),
            Err(error) => Err(error.into()),
        }
    }

    pub(crate) fn filled(&self) -> Slots {
        self.known.filled() | self.unknown
    }

    pub(crate) fn known(&self) -> &Scorecard {
        &self.known
    }

    fn open_slot(&self, category: Category) -> Result<Slot, SheetError> {
        let slot = self.known.open_slot(category)?;
        if self.unknown.has(slot) { Err(SheetError::Twice { label: self.known.label(slot) }) } else { Ok(slot) }
    }

    fn makes_its_total(&self) -> bool {
        matches!(self.reading(), Ok(_) | Err(PositionError::UpperUnknown { .. }))
    }

    /// Brings the stated sums up to date, just before `points` go in a box.
    fn move_sums_on(&mut self, slot: Slot, points: Option<u16>) {
        if let Some(total) = self.total {
            let gain = match self.reading() {
                Ok(reading) => points.map(|points| self.rules().write(reading.position.state, slot, points).gain),
                Err(_) => points.filter(|&points| points == 0 || !slot.is_upper()),
            };
            self.total = total.after(gain.map(u32::from), self.makes_its_total());
        }
        if let Some(upper) = self.upper.filter(|_| slot.is_upper()) {
            self.upper = upper.after(points.map(u32::from), self.can_make_upper(upper.sum));
        }
    }
}

impl From<Scorecard> for Sheet {
    fn from(known: Scorecard) -> Self {
        Self { extra_is_stated: known.extra_bonus() > 0, known, unknown: Slots::NONE, upper: None, total: None }
    }
}

/// Fails unless every filled box has its points, and a game can have led to them.
impl TryFrom<&Sheet> for Scorecard {
    type Error = Error;

    fn try_from(sheet: &Sheet) -> Result<Self> {
        if let Some(slot) = sheet.unknown.iter().next() {
            return Err(PositionError::PointsUnknown { label: sheet.known.label(slot) }.into());
        }
        let mut card = sheet.known.clone();
        // A stated total tells the extra bonuses.
        let unlisted = sheet.position()?.total.map_or(0, |total| total - card.total());
        if unlisted > 0 {
            card.set_extra_bonus(unlisted)?;
        }
        Ok(card)
    }
}
