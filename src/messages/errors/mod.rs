//! Errors in words: their places, and then their cause.

mod batch;
mod game;
mod input;
mod record;
mod rules;
mod tables;

use super::Text;
use crate::error::{Error, Place};
use crate::rules::BoxLabel;
use crate::text;

impl From<&Place> for Text {
    fn from(place: &Place) -> Self {
        match place {
            Place::File(path) => path.as_path().into(),
            Place::Line(number) => text!("error-line", number),
            Place::Key(key) => Self::excerpt(key),
            Place::Player(name) => name.into(),
            Place::Opponent(number) => text!("advice-opponent", number),
        }
    }
}

/// As a player would type it.
impl From<&BoxLabel> for Text {
    fn from(label: &BoxLabel) -> Self {
        Self::typed(label)
    }
}

impl From<&Error> for Text {
    fn from(error: &Error) -> Self {
        Self::joined(error.places().iter().map(Self::from).chain([error.cause().told()]), ": ")
    }
}

impl Text {
    /// The start of something that a user typed.
    pub fn excerpt(typed: &str) -> Self {
        match typed.char_indices().nth(40) {
            Some((end, _)) => format!("{}...", &typed[..end]).into(),
            None => typed.into(),
        }
    }
}
