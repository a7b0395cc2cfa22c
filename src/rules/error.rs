//! Why rules cannot be read or played, and where the mistake is.

use std::fmt;

use super::{Category, Game, Needs, UnknownChoice, key};
use crate::error::error_kind;
use crate::typed::excerpt;

/// Where a setting was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub file: Option<String>,
    pub line: Option<usize>,
}

/// A mistake in the rules, with as much of its place as is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesError(Box<Placed>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Placed {
    place: Place,
    key: Option<String>,
    fault: RulesFault,
}

impl RulesError {
    pub(super) fn new(place: Place, key: Option<&str>, fault: RulesFault) -> Self {
        Self(Box::new(Placed { place, key: key.map(String::from), fault }))
    }

    /// The file that was named with [`RulesBuilder::in_file`](super::RulesBuilder::in_file).
    pub fn file(&self) -> Option<&str> {
        self.0.place.file.as_deref()
    }

    /// The line, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.place.line
    }

    /// The key at fault, such as `box.chance.points`.
    pub fn key(&self) -> Option<&str> {
        self.0.key.as_deref()
    }

    /// What is wrong.
    pub fn fault(&self) -> &RulesFault {
        &self.0.fault
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = self.file() {
            write!(f, "{file}: ")?;
        }
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        let continues_key = matches!(
            self.fault(),
            RulesFault::Range { .. } | RulesFault::NoJokers { .. } | RulesFault::NeedsBox { .. }
        );
        if let Some(key) = self.key() {
            write!(f, "{}{} ", excerpt(key), if continues_key { "" } else { ":" })?;
        }
        self.fault().fmt(f)
    }
}

impl std::error::Error for RulesError {}
error_kind!(RulesError => Input);

/// What is wrong with the rules. A field called `typed` or `id` is the user's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it and its fields mean")]
pub enum RulesFault {
    #[error("not valid TOML: {cause}")]
    Toml { cause: String },
    #[error("not valid TOML: a word goes in quotes, as in mode = \"forced\", except for true and false")]
    Unquoted,
    #[error("unknown key '{}'; {}", excerpt(.typed), help(*.suggestion, "the keys", &key::ALL))]
    UnknownKey { typed: String, suggestion: Option<&'static str> },
    #[error("unknown key '{}'; {}", excerpt(.typed), help(*.suggestion, "a box's keys", &key::OF_A_BOX))]
    UnknownBoxKey { typed: String, suggestion: Option<&'static str> },
    #[error("the key '{}' is set twice", excerpt(.typed))]
    DuplicateKey { typed: String },
    #[error("it is set twice")]
    Twice,
    #[error("{other} sets this too; keep one of them")]
    SetByBoth { other: String },
    #[error("the value cannot be a date")]
    Date,
    #[error("the value cannot be a list or a table")]
    NotOneValue,
    #[error("expected a list of ids, as in lower = [\"chance\", \"yatzy\"]")]
    NotAList,
    #[error("expected a table for each box, as in [box.chance]")]
    NotATable,
    #[error(transparent)]
    Choice(#[from] UnknownChoice),
    #[error("'{}' is neither true nor false", excerpt(.typed))]
    NotASwitch { typed: String },
    #[error("'{}' is not a whole number from 0 up", excerpt(.typed))]
    NotANumber { typed: String },
    #[error("{} is too large", excerpt(.typed))]
    TooLarge { typed: String },
    #[error("'{}' is not a need; write \"any\", groups such as \"3+2\", or a run such as \"run 4\" or \"run 2-6\"", excerpt(.typed))]
    NotANeed { typed: String },
    #[error("'{}' is not a number, \"matched\", \"all\" or a sum such as \"all+50\"", excerpt(.typed))]
    NotPoints { typed: String },
    #[error("'{}' cannot be an id, which is up to {most} of a-z, 0-9 and '-', starting with a letter", excerpt(.typed))]
    NotAnId { typed: String, most: usize },
    #[error("'{word}' already means something else where a box is typed")]
    Reserved { word: String },
    #[error("the text cannot hold control characters")]
    ControlCharacter,
    #[error("the text must be 1 to {most} characters long, not {length}")]
    TextLength { length: usize, most: usize },
    /// `sheet` is the title, where the limits depend on the sheet.
    #[error("must be from {least} to {most}{}, not {value}", .sheet.as_ref().map_or_else(String::new, |sheet| format!(" in {sheet}")))]
    Range { value: u32, least: u32, most: u32, sheet: Option<String> },
    #[error("does not apply to {}; it is a rule of --game yahtzee and --game kniffel", .game.title())]
    NoJokers { game: Game },
    #[error("does not apply to {sheet}, which has no {category} box")]
    NeedsBox { sheet: String, category: Category },
    #[error("a sheet has 1 to {most} lower boxes, not {count}")]
    BoxCount { count: usize, most: usize },
    #[error("'{}' is listed twice", excerpt(.id))]
    RepeatedBox { id: String },
    #[error("unknown box '{}'; {}a new box is described under [box.ID], with its needs and points", excerpt(.id), guess(.suggestion))]
    UnknownBox { id: String, suggestion: Option<String> },
    #[error("the sheet has no box '{}'; {}to add a box, list it in lower", excerpt(.id), guess(.suggestion))]
    NotOnSheet { id: String, suggestion: Option<String> },
    #[error("a new box must have both needs and points, and '{missing}' is missing")]
    Incomplete { missing: &'static str },
    #[error("{category} is an upper box: every sheet starts with those six, and only their names can change")]
    UpperBox { category: Category },
    #[error("{id} needs {needs}, which takes {takes} dice, and the sheet has {dice}")]
    TooFewDice { id: String, needs: Needs, takes: usize, dice: usize },
    #[error("it applies only to a box that needs groups, such as \"3+2\", and this one needs \"{needs}\"")]
    NoGroups { needs: Needs },
    #[error("'{name}' already stands for the box {other}")]
    NameTaken { name: String, other: String },
}
error_kind!(RulesFault => Input);

fn help(suggestion: Option<&str>, what: &str, keys: &[&str]) -> String {
    suggestion.map_or_else(|| format!("{what} are {}", keys.join(", ")), |key| format!("did you mean '{key}'?"))
}

fn guess(suggestion: &Option<String>) -> String {
    suggestion.as_ref().map_or_else(String::new, |id| format!("did you mean '{id}'? If not, "))
}
