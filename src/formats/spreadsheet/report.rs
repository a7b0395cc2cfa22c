//! What reading a sheet has to say. Every cell that holds something is used, or named in a note, or is an error.
#![allow(missing_docs, reason = "the fields are named for what they hold")]

use super::grid::{Cell, GridRow};
use crate::game::{Name, Player};
use crate::rules::{BoxLabel, Game};

/// Room for eight players with remarks beside each.
pub const MAX_COLUMNS: usize = 32;

/// What was read from a CSV file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scoresheet {
    /// The players in the file's order, each starting from their points.
    pub players: Vec<Player>,
    /// What the user should be told of the reading.
    pub notes: Vec<ScoresheetNote>,
}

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
    /// The column headed `names` may say whose each row is, or the one headed `points` may be a player's.
    TwoLayouts { names: String, points: String },
    /// The rows belong to this many games.
    SeveralGames { count: usize },
    /// A cell in a column of games' numbers or dates is neither.
    NotAGame { typed: String },
    /// The table is neither a scoresheet nor a list of results.
    NoResults,
    /// A cell in the column of dates is no date.
    NotADate { typed: String },
    /// No date in the file tells whether the day or the month comes first.
    DateOrder { typed: String },
    /// A row has points but no player.
    Nameless,
    /// Two rows have names that may be one player's.
    TwoSpellings { name: Name, other: Name },
    /// The upper boxes count from `dice` of a face, which are `par` points in this one, and the cell does not fit that.
    Offset { typed: String, dice: u32, par: u32 },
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
    /// An upper box has a sign, so they all count from this many dice of a face.
    Offsets { dice: u32 },
    /// These games, each named by its first cell, have no date, and take the one above.
    DateAbove { rows: Vec<Unused> },
    /// These games, each named by its first cell, have open boxes, and do not count.
    Unfinished { rows: Vec<Unused> },
    /// An exported column holds the boxes' maxima, and is taken for a player all the same.
    Maxima { name: Name },
}

/// What a reader has passed over.
#[derive(Default)]
pub struct Skipped {
    pub headings: Vec<String>,
    pub rows: Vec<Unused>,
    pub cells: Vec<Unused>,
}

impl Skipped {
    pub fn skip_rows<'a>(&mut self, rows: impl IntoIterator<Item = &'a GridRow>) {
        self.rows.extend(rows.into_iter().map(|row| Unused::from(&row.cells[0])));
    }

    pub fn notes(self) -> impl Iterator<Item = ScoresheetNote> {
        let Self { headings, rows, cells } = self;
        let notes = [
            (!headings.is_empty()).then_some(ScoresheetNote::Columns { headings }),
            (!rows.is_empty()).then_some(ScoresheetNote::Rows { rows }),
            (!cells.is_empty()).then_some(ScoresheetNote::Cells { cells }),
        ];
        notes.into_iter().flatten()
    }
}
