//! What reading a sheet has to say. Every cell that holds something is used, or named in a note, or is an error.

use std::fmt;

use super::grid::Cell;
use crate::error::error_kind;
use crate::formats::names::ids;
use crate::formats::text::excerpt;
use crate::game::Name;
use crate::rules::{Category, Game};

/// Room for eight players with remarks beside each.
pub const MAX_COLUMNS: usize = 32;
/// A note names this many rows or cells, and counts the rest.
const MAX_NAMED: usize = 20;

#[derive(Debug, thiserror::Error)]
pub enum SheetFileError {
    #[error("no column has box names; a sheet has a row for each box and a column for each player")]
    NoBoxes,
    #[error("a quotation mark opens here and takes in the lines below; close it or remove it")]
    OpenQuote,
    #[error("the header has more than {MAX_COLUMNS} columns")]
    Wide,
    #[error("no row above the boxes names the players")]
    NoHeader,
    #[error("column {column} has '{}' in it but no player's name", excerpt(.text))]
    Unnamed { column: usize, text: String },
    #[error("the row has points but no box name")]
    Unlabelled,
    #[error("'{}' may be a sum or the box {category}; write just one of the two", excerpt(.label))]
    SumOrBox { label: String, category: Category },
    #[error("{0} has two rows; a file holds one game")]
    Repeated(Category),
    #[error("the rows are the boxes of {}; add --game {}", .0.title(), .0)]
    OtherGame(Game),
    #[error("write the extra bonuses as points, 100 for each, not as '{}'", excerpt(.0))]
    Ticks(String),
    #[error("{} is {stated}, but under these rules the boxes make it {actual}", excerpt(.label))]
    Disagrees { label: String, stated: u32, actual: u32 },
}
error_kind!(SheetFileError => Input);

/// A cell that was not used, or the first cell of such a row.
#[derive(Debug, PartialEq)]
pub struct Unused {
    pub line: usize,
    pub text: String,
}

impl From<&Cell> for Unused {
    fn from(cell: &Cell) -> Self {
        Self { line: cell.line, text: cell.text.clone() }
    }
}

#[derive(Debug, PartialEq)]
pub enum Note {
    /// The game's boxes that have no row, and so count as open.
    Unlisted(Vec<Category>),
    /// The headings of the columns that were not taken for players.
    Columns(Vec<String>),
    Rows(Vec<Unused>),
    Cells(Vec<Unused>),
    /// An empty column, well into the game.
    Idle(Name),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unlisted(boxes) => {
                write!(f, "the sheet has no row for {}; a box without a row counts as open", ids(boxes))
            }
            Self::Columns(headings) => {
                let headings: Vec<String> = headings.iter().map(|heading| excerpt(heading)).collect();
                write!(f, "these columns are not taken for players: {}", headings.join(", "))
            }
            Self::Rows(rows) => write!(f, "these rows are skipped: {}", listed(rows)),
            Self::Cells(cells) => write!(f, "these cells are skipped: {}", listed(cells)),
            Self::Idle(name) => write!(f, "the column {name} is empty, and is taken for a player who has not begun"),
        }
    }
}

fn listed(all: &[Unused]) -> String {
    let named = all.iter().take(MAX_NAMED).map(|each| format!("'{}' (line {})", excerpt(&each.text), each.line));
    let rest = all.get(MAX_NAMED).map(|next| format!("and {} more from line {}", all.len() - MAX_NAMED, next.line));
    named.chain(rest).collect::<Vec<_>>().join(", ")
}
