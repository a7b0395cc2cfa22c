//! Scoresheets as CSV.
//!
//! `grid` finds the table in the text, and `layout` decides how it is laid out. Each layout has a reader, `columns`,
//! `entries` or `list`, which says whose points stand where. They all leave the boxes and sums to `rows`.
//! `results` reads lists of many games.

mod columns;
mod entries;
mod grid;
mod guard;
mod header;
mod label;
mod layout;
mod list;
mod points;
mod report;
pub(crate) mod results;
mod rows;
#[cfg(test)]
mod tests;
mod words;
mod write;

pub use guard::guard_cell;
pub use layout::read_scoresheet;
pub use report::{Scoresheet, ScoresheetError, ScoresheetNote, Unused};
pub use write::{csv_text, write_scoresheet};

use super::names::{Lang, SumRow, box_name, saved_rolls_name};
use crate::game::Scorecard;
use crate::rules::{Category, Rules, Slots};

/// A row of a paper scoresheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Row {
    /// A box.
    Box(Category),
    /// A row that is worked out from the boxes.
    Sum(SumRow),
    /// The rolls kept from earlier turns, which are no points.
    SavedRolls,
}

impl Row {
    /// From top to bottom.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let mut rows: Vec<Self> = rules.categories().iter().copied().map(Self::Box).collect();
        let bonus = (rules.bonus_points() > 0).then_some(SumRow::Bonus);
        rows.splice(Slots::UPPER.len()..Slots::UPPER.len(), [SumRow::Upper].into_iter().chain(bonus).map(Self::Sum));
        rows.extend((rules.extra_bonus() > 0).then_some(Self::Sum(SumRow::Extra)));
        rows.push(Self::Sum(SumRow::Total));
        rows.extend(rules.saves_rolls().then_some(Self::SavedRolls));
        rows
    }

    /// Its label in a language.
    pub fn name(self, rules: &Rules, lang: Lang) -> String {
        match self {
            Self::Box(category) => box_name(rules, category, lang).into(),
            Self::Sum(row) => row.name(rules, lang),
            Self::SavedRolls => saved_rolls_name(rules, lang).into(),
        }
    }

    /// `None` for an open box, and for a bonus that is still open.
    pub fn value(self, sheet: &Scorecard) -> Option<u32> {
        match self {
            Self::Box(category) => sheet.points(category),
            Self::Sum(SumRow::Upper) => Some(sheet.sum(Slots::UPPER)),
            Self::Sum(SumRow::Bonus) => (sheet.state().need == 0).then(|| sheet.bonus()),
            Self::Sum(SumRow::Extra) => Some(sheet.extra_bonus()),
            Self::Sum(SumRow::Total) => Some(sheet.total()),
            Self::SavedRolls => Some(sheet.saved_rolls()),
        }
    }
}
