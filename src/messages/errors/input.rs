//! What is wrong with typed text and with files, in words.

use crate::error::{DiceError, NameError, NumberError, ScoresheetError, TextError, UnknownChoice};
use crate::formats::{ScoresheetNote, Unused};
use crate::messages::Text;
use crate::text;

/// A note names this many rows or cells, and counts the rest.
const MAX_NAMED: usize = 20;

impl From<&NumberError> for Text {
    fn from(error: &NumberError) -> Self {
        match error {
            NumberError::NotWhole { typed } => text!("input-not-a-number", typed = Self::excerpt(typed)),
            NumberError::TooLarge { typed } => text!("input-number-too-large", typed = Self::excerpt(typed)),
        }
    }
}

impl From<&UnknownChoice> for Text {
    fn from(error: &UnknownChoice) -> Self {
        text!("input-unknown-choice", typed = Self::excerpt(&error.typed), choices = Self::list(&error.choices))
    }
}

impl From<&DiceError> for Text {
    fn from(error: &DiceError) -> Self {
        match error {
            DiceError::Face { typed } => text!("input-not-a-face", typed = Self::excerpt(typed)),
            DiceError::TooMany { count } => text!("input-too-many-dice", count),
            DiceError::Unreadable { typed } => text!("input-not-dice", typed = Self::excerpt(typed)),
        }
    }
}

impl From<&NameError> for Text {
    fn from(error: &NameError) -> Self {
        match error {
            NameError::Misspelt { typed, suggestion } => {
                text!("input-misspelt-box", typed = Self::excerpt(typed), suggestion)
            }
            NameError::Sum { typed } => text!("input-sum-is-no-box", typed = Self::excerpt(typed)),
            NameError::SavedRolls { typed } => text!("input-saved-is-no-box", typed = Self::excerpt(typed)),
            NameError::Unknown { typed, boxes } => {
                text!("input-unknown-box", typed = Self::excerpt(typed), boxes = Self::list(boxes))
            }
            NameError::Ambiguous { typed, sheet } => {
                text!("input-ambiguous-house", typed = Self::excerpt(typed), sheet = Self::sheet_title(sheet))
            }
        }
    }
}

impl From<&TextError> for Text {
    fn from(error: &TextError) -> Self {
        match error {
            TextError::Unreadable { source } => text!("input-unreadable", cause = source.to_string()),
            TextError::TooLarge { most } => text!("input-file-too-large", megabytes = most / 1_000_000),
            TextError::Workbook => text!("input-workbook"),
            TextError::Binary => text!("input-binary"),
        }
    }
}

impl From<&ScoresheetError> for Text {
    fn from(error: &ScoresheetError) -> Self {
        use ScoresheetError::*;
        let excerpt = Self::excerpt;
        match error {
            NoBoxes => text!("input-sheet-no-boxes"),
            OpenQuote => text!("input-sheet-open-quote"),
            Wide { most } => text!("input-sheet-wide", most),
            NoHeader => text!("input-sheet-no-header"),
            Unnamed { column, typed } => text!("input-sheet-unnamed", column, typed = excerpt(typed)),
            Unlabelled => text!("input-sheet-unlabelled"),
            SumOrBox { typed, label } => text!("input-sheet-sum-or-box", typed = excerpt(typed), box = label),
            Repeated { label } => text!("input-sheet-repeated", box = label),
            SavedTwice => text!("input-sheet-saved-twice"),
            OtherGame { game } => {
                text!("input-sheet-other-game", title = Self::sheet_title(game.title()), game = game.to_string())
            }
            Ticks { typed, each: 0 } => text!("input-sheet-ticks-without-bonus", typed = excerpt(typed)),
            Ticks { typed, each } => text!("input-sheet-ticks", typed = excerpt(typed), each),
            Disagrees { row, stated, actual } => text!("input-sheet-disagrees", row = excerpt(row), stated, actual),
            TwoLayouts { names, points } => {
                text!("input-sheet-two-layouts", names = excerpt(names), points = excerpt(points))
            }
            SeveralGames { count } => text!("input-sheet-several-games", count),
            TwoSpellings { name, other } => text!("input-sheet-two-spellings", name, other),
            NotAGame { typed } => text!("league-not-a-game", typed = excerpt(typed)),
            NoResults => text!("league-no-results"),
            NotADate { typed } => text!("league-not-a-date", typed = excerpt(typed)),
            DateOrder { typed } => text!("league-date-order", typed = excerpt(typed)),
            Nameless => text!("input-sheet-nameless"),
            Offset { typed, dice, par } => text!("input-sheet-offset", typed = excerpt(typed), dice, points = par),
        }
    }
}

fn listed(all: &[Unused]) -> Text {
    let mut parts = Vec::new();
    for cell in all.iter().take(MAX_NAMED) {
        parts.push(text!("input-note-cell", typed = Text::excerpt(&cell.text), line = cell.line));
    }
    if let Some(next) = all.get(MAX_NAMED) {
        parts.push(text!("input-note-more", count = all.len() - MAX_NAMED, line = next.line));
    }
    Text::list(parts)
}

impl From<&ScoresheetNote> for Text {
    fn from(note: &ScoresheetNote) -> Self {
        match note {
            ScoresheetNote::Unlisted { boxes } => text!("input-note-unlisted", boxes = Self::list(boxes)),
            ScoresheetNote::Columns { headings } => {
                text!("input-note-columns", headings = Self::list(headings.iter().map(|it| Self::excerpt(it))))
            }
            ScoresheetNote::Rows { rows } => text!("input-note-rows", rows = listed(rows)),
            ScoresheetNote::Cells { cells } => text!("input-note-cells", cells = listed(cells)),
            ScoresheetNote::DateAbove { rows } => text!("league-note-date-above", rows = listed(rows)),
            ScoresheetNote::Unfinished { rows } => text!("league-note-unfinished", rows = listed(rows)),
            ScoresheetNote::Idle { name } => text!("input-note-idle", name),
            ScoresheetNote::Offsets { dice } => text!("input-note-offsets", dice),
            ScoresheetNote::Maxima { name } => text!("input-note-maxima", name),
        }
    }
}
