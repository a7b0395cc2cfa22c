//! Why rules cannot be read or played, and where the mistake is.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Category, Game, Needs};
use crate::error::{Cause, Error, Place};

/// Where a setting was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct KeyOrigin {
    pub file: Option<PathBuf>,
    pub line: Option<usize>,
}

impl KeyOrigin {
    /// The error, at this file and line and at `key`.
    pub fn blame(&self, key: Option<&str>, error: impl Into<Error>) -> Error {
        let error: Error = error.into();
        let key = key.filter(|_| error.key_in_cause().is_none()).map(|key| Place::Key(key.into()));
        let places = [key, self.line.map(Place::Line), self.file.clone().map(Place::File)];
        places.into_iter().flatten().fold(error, Error::at)
    }
}

impl Error {
    /// The key at fault, such as `rolls` or `box.chance.needs`, so that a form can show the error beside its field.
    /// For a fault of a whole box it is `box.ID`.
    pub fn key(&self) -> Option<&str> {
        let placed = self.places().iter().find_map(|place| if let Place::Key(key) = place { Some(key) } else { None });
        self.key_in_cause().or(placed.map(|key| &**key))
    }

    fn key_in_cause(&self) -> Option<&str> {
        match self.cause() {
            Cause::Rules(RulesError::Range { key, .. }) => Some(key),
            Cause::Rules(RulesError::NoJokers { key, .. } | RulesError::NeedsBox { key, .. }) => Some(key),
            _ => None,
        }
    }
}

/// What is wrong with the rules. The key at fault is a [`Place`] of the error, unless it is a field here. A field
/// called `typed` or `id` is the user's text, and `sheet` is the sheet's title.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum RulesError {
    /// The file is not TOML. `message` is in the parser's own words.
    Toml { message: String, source: Arc<dyn std::error::Error + Send + Sync> },
    /// A word lacks its quotation marks.
    Unquoted,
    /// A sheet has no such key.
    UnknownKey { typed: String, suggestion: Option<&'static str> },
    /// A box has no such key.
    UnknownBoxKey { typed: String, suggestion: Option<&'static str> },
    /// A key is repeated letter for letter.
    DuplicateKey { typed: String },
    /// A key already has a value.
    Twice,
    /// Another key sets the same thing.
    SetByBoth { other: String },
    /// The value is a date.
    Date,
    /// The value is a list or a table.
    NotOneValue,
    /// `lower` is not a list of ids.
    NotAList,
    /// `box` does not hold a table for each box.
    NotATable,
    /// The value is neither true nor false.
    NotASwitch { typed: String },
    /// The value is not what a box can need.
    NotANeed { typed: String },
    /// The value is not what a box can pay.
    NotPoints { typed: String },
    /// A new box's id has other characters than it may, or more than `most`.
    NotAnId { typed: String, most: usize },
    /// An id or a name is a command, or names a sum.
    Reserved { word: String },
    /// A name or a title has a character that would steer a terminal.
    ControlCharacter,
    /// A name or a title is empty or too long.
    TextLength { length: usize, most: usize },
    /// A number is beyond its limits. There is a `sheet` where they depend on it.
    Range { key: String, value: u32, least: u32, most: u32, sheet: Option<String> },
    /// The game has neither jokers nor an extra bonus.
    NoJokers { key: &'static str, game: Game },
    /// A house rule is about a box that the sheet lacks.
    NeedsBox { key: &'static str, sheet: String, category: Category },
    /// There are no lower boxes, or too many.
    BoxCount { count: usize, most: usize },
    /// `lower` lists a box twice.
    RepeatedBox { id: String },
    /// `lower` lists a box that is described nowhere.
    UnknownBox { id: String, suggestion: Option<String> },
    /// A box is described but not listed.
    NotOnSheet { id: String, suggestion: Option<String> },
    /// A new box lacks the key `missing`.
    Incomplete { missing: &'static str },
    /// An upper box is listed in `lower`, or given another rule.
    UpperBox { category: Category },
    /// A box's need `takes` more dice than the sheet has.
    TooFewDice { id: String, needs: Needs, takes: usize, dice: usize },
    /// One face is to fill the groups of a box that has none.
    NoGroups { needs: Needs },
    /// A name already stands for the box with the id `other`.
    NameTaken { name: String, other: String },
    /// A box has first-roll points, on a sheet that saves rolls.
    FirstRollSaved { id: String },
    /// A box is to follow a Yatzy, but no other box is the Yatzy box.
    NoYatzyBefore,
}
