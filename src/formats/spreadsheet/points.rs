//! What the number in a box's cell stands for.

use super::grid::Cell;
use super::report::{ScoresheetError, ScoresheetNote};
use crate::error::Result;
use crate::formats::filled::box_points;
use crate::formats::text::points;
use crate::game::Scorecard;
use crate::rules::{Rules, Slot};
use crate::typed::is_dash;

/// The upper sum with one die of each face.
const ONE_OF_EACH: u32 = 21;

/// How many dice of each face just earn the bonus; three where no number does.
pub fn par_dice(rules: &Rules) -> u32 {
    let threshold = rules.bonus_threshold();
    if threshold > 0 && threshold.is_multiple_of(ONE_OF_EACH) { threshold / ONE_OF_EACH } else { 3 }
}

/// The points for this many dice in an upper box.
pub fn par(slot: Slot, dice: u32) -> u32 {
    dice * (slot.index() as u32 + 1)
}

fn is_sign(letter: char) -> bool {
    matches!(letter, '+' | '±') || is_dash(letter)
}

/// A number with or without its sign.
fn offset(text: &str) -> Option<i64> {
    let size = i64::from(points(text.strip_prefix(is_sign).unwrap_or(text)).ok()?);
    Some(if text.starts_with(is_dash) { -size } else { size })
}

/// How a sheet writes its upper boxes.
#[derive(Clone, Copy)]
pub enum Counting {
    Points,
    /// As the points above or below this many dice of the face.
    Offsets {
        dice: u32,
    },
}

impl Counting {
    /// One sign decides for all the cells, since a spreadsheet drops a plus, and 0 has none.
    pub fn of<'a>(rules: &Rules, mut upper_cells: impl Iterator<Item = &'a Cell>) -> Self {
        let has_sign = upper_cells.any(|cell| cell.value().starts_with(is_sign) && offset(cell.value()).is_some());
        if has_sign { Self::Offsets { dice: par_dice(rules) } } else { Self::Points }
    }

    pub fn note(self) -> Option<ScoresheetNote> {
        let Self::Offsets { dice } = self else { return None };
        Some(ScoresheetNote::Offsets { dice })
    }

    pub fn write(self, card: &mut Scorecard, slot: Slot, cell: &str) -> Result<()> {
        let category = card.rules().category(slot);
        match self {
            // A dash or a cross is refused, since it may mean no points as well as no offset.
            Self::Offsets { dice } if slot.is_upper() => {
                let par = par(slot, dice);
                let points = offset(cell).and_then(|offset| u32::try_from(i64::from(par) + offset).ok());
                let written = points.and_then(|points| card.write(category, points).ok());
                written.ok_or_else(|| ScoresheetError::Offset { typed: cell.into(), dice, par }.into())
            }
            _ => {
                let points = box_points(cell)?;
                let Some(extra) = extra_within(card.rules(), slot, points) else { return card.write(category, points) };
                card.write(category, points - extra)?;
                card.set_extra_bonus(extra)
            }
        }
    }

    /// Whether a cell gives this sum with the upper boxes' offsets in place of their points.
    pub fn is_offset_sum(self, card: &Scorecard, cell: &str, sum: u32) -> bool {
        let Self::Offsets { dice } = self else { return false };
        let pars: u32 = card.filled().iter().filter(|slot| slot.is_upper()).map(|slot| par(slot, dice)).sum();
        offset(cell) == Some(i64::from(sum) - i64::from(pars))
    }
}

/// The extra bonuses that have been added into the Yahtzee box: 150 there is 50 and one of 100.
fn extra_within(rules: &Rules, slot: Slot, points: u32) -> Option<u32> {
    let each = rules.extra_bonus();
    let own = || rules.outcomes(slot).iter().map(|outcome| u32::from(outcome.points));
    if each == 0 || rules.yatzy_slot() != Some(slot) || own().any(|own| own == points) {
        return None;
    }
    own().filter(|&own| own > 0).filter_map(|own| points.checked_sub(own)).find(|extra| extra.is_multiple_of(each))
}
