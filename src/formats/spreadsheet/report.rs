//! What reading a sheet has to say. Every cell that holds something is used, or named in a note, or is an error.
#![allow(missing_docs, reason = "the fields are named for what they hold")]

use super::grid::Cell;
use crate::game::Name;
use crate::rules::{BoxLabel, Game};

/// Room for eight players with remarks beside each.
pub const MAX_COLUMNS: usize = 32;

/// Why a CSV file cannot be taken for a scoresheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScoresheetError {
    /// No column names boxes.
    NoBoxes,
    /// A quotation mark takes in later rows.
    OpenQuote,
    /// The header has too many columns.
    Wide { most: usize },
    /// No row names the players.
    NoHeader,
    /// A column, counted from 1, has points but no heading.
    Unnamed { column: usize, typed: String },
    /// A row has points but no label.
    Unlabelled,
    /// A label reads as a sum, and also as a box that has no other row.
    SumOrBox { typed: String, label: BoxLabel },
    /// A box has two rows.
    Repeated { label: BoxLabel },
    /// The saved rolls have two rows.
    SavedTwice,
    /// The rows are just the boxes of another game.
    OtherGame { game: Game },
    /// The extra bonuses, of `each` points, are ticked off and not added up.
    Ticks { typed: String, each: u32 },
    /// The sum in the row with this label is not that of the boxes.
    Disagrees { row: String, stated: u32, actual: u32 },
}

/// A cell that was not used, or the first cell of such a row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unused {
    /// Counted from 1.
    pub line: usize,
    pub text: String,
}

impl From<&Cell> for Unused {
    fn from(cell: &Cell) -> Self {
        Self { line: cell.line, text: cell.text.clone() }
    }
}

/// What was skipped or assumed in reading a scoresheet.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScoresheetNote {
    /// These boxes have no row, and so count as open.
    Unlisted { boxes: Vec<BoxLabel> },
    /// These columns were not taken for players.
    Columns { headings: Vec<String> },
    /// These rows were skipped.
    Rows { rows: Vec<Unused> },
    /// These cells were skipped.
    Cells { cells: Vec<Unused> },
    /// A column is empty, well into the game.
    Idle { name: Name },
}
