//! Scoresheets as CSV: a row a box, a column a player.

mod columns;
mod grid;
mod label;
mod read;
mod report;
#[cfg(test)]
mod tests;
mod words;

pub use read::{Scoresheet, read_scoresheet};
pub use report::{ScoresheetError, ScoresheetNote, Unused};

use super::names::{Lang, SumRow, box_name, saved_rolls_name};
use crate::game::{Match, Scorecard};
use crate::rules::{Category, Rules, Slots};

/// The first cell of an exported header.
const CORNER: &str = "Box";

/// A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe comes first.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(['\'', '"', ' ']).starts_with(FORMULA_STARTS)
}

/// A user's text as a cell that stays text. Where the decimal mark is a comma, spreadsheets start a new cell at each
/// semicolon, whatever the quotes round it.
pub fn guard_cell(text: &str) -> String {
    let guard = |part: &str| if needs_guard(part) { format!("'{part}") } else { part.into() };
    text.split(';').map(guard).collect::<Vec<_>>().join(";")
}

fn unguarded(cell: &str) -> String {
    let parts = cell.split(';').map(|part| part.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(part));
    parts.collect::<Vec<_>>().join(";")
}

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

/// Rows of cells as a CSV file. Users' text must first go through [`guard_cell`].
pub fn csv_text(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    rows.into_iter().for_each(|row| writer.write_record(row).expect("memory takes any row"));
    String::from_utf8_lossy(&writer.into_inner().expect("memory can be flushed")).into_owned()
}

/// The game's sheet as a CSV file. A byte-order mark makes Excel read it as UTF-8.
pub fn write_scoresheet(game: &Match, lang: Lang) -> String {
    let line = |label: &str, cells: Vec<String>| [vec![label.to_string()], cells].concat();
    let header = line(CORNER, game.players().iter().map(|player| guard_cell(player.name.as_str())).collect());
    let rows = Row::all(game.rules()).into_iter().map(|row| {
        let cells =
            game.cards().iter().map(|sheet| row.value(sheet).map_or_else(String::new, |points| points.to_string()));
        line(&guard_cell(&row.name(game.rules(), lang)), cells.collect())
    });
    format!("\u{feff}{}", csv_text([header].into_iter().chain(rows)))
}
