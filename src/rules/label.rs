//! What a sheet calls its boxes, and the limits on such text.

use std::fmt;
use std::sync::Arc;

use super::{Category, RulesError};
use crate::typed::{INVISIBLE, fold, single_spaced, steers};

/// The most characters in a box's id.
const MAX_ID: usize = 30;

/// Words that mean something else where a box may be typed: at the table, in a list of boxes or in a CSV sheet.
#[rustfmt::skip]
const RESERVED: [&str; 28] = [
    "bonus", "extra", "saved", "sum", "total", "upper", "round", "extrabonus", "box", "none",
    "keep", "hold", "roll", "score", "undo", "redo", "history", "fix", "to", "join", "leave", "why",
    "help", "quit", "sheet", "chances", "export", "save",
];

/// A box as one sheet names it. Cloning is cheap, and it displays as its id.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BoxLabel {
    category: Category,
    words: Option<Arc<Words>>,
}

#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Words {
    pub own_id: Option<String>,
    pub own_name: Option<String>,
    pub preset_name: Option<String>,
}

impl BoxLabel {
    pub(super) fn new(category: Category, words: Words) -> Self {
        Self { category, words: (words != Words::default()).then(|| Arc::new(words)) }
    }

    /// Which box it is.
    pub fn category(&self) -> Category {
        self.category
    }

    /// Its name in JSON and game records, such as `full-house`.
    pub fn id(&self) -> &str {
        self.words.as_ref().and_then(|words| words.own_id.as_deref()).unwrap_or(self.category.id())
    }

    /// The name that the user gave it. This is the user's text, to be escaped wherever it is written.
    pub fn own_name(&self) -> Option<&str> {
        self.words.as_ref()?.own_name.as_deref()
    }

    /// What the preset calls it in place of its usual name: `Choice`, `Kniffel` or `Escalera`, say.
    pub fn preset_name(&self) -> Option<&str> {
        self.words.as_ref()?.preset_name.as_deref()
    }

    /// The name to show in every language, or `None` for a box that goes by its usual name in each.
    pub fn fixed_name(&self) -> Option<&str> {
        self.own_name().or(self.preset_name()).or(self.category.is_own().then(|| self.id()))
    }

    /// Whether this is its id or one of the sheet's names for it, in any case and with any separators.
    pub fn answers_to(&self, typed: &str) -> bool {
        let folded = fold(typed);
        let mut names = [Some(self.id()), self.own_name(), self.preset_name()].into_iter().flatten();
        names.any(|name| name == typed || (!folded.is_empty() && fold(name) == folded))
    }
}

impl From<Category> for BoxLabel {
    fn from(category: Category) -> Self {
        Self { category, words: None }
    }
}

impl fmt::Display for BoxLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// The one spelling of a box's id: `Two_Pairs` is `two-pairs`.
pub(super) fn canonical_id(typed: &str) -> String {
    if Category::with_id(typed).is_some() {
        return typed.into();
    }
    let id = typed.trim().to_lowercase().replace(['_', ' '], "-");
    let bare = |id: &str| id.replace('-', "");
    Category::ALL.iter().find(|known| bare(known.id()) == bare(&id)).map_or(id, |known| known.id().into())
}

/// Checks the id of a box that no preset has.
pub(super) fn check_own_id(id: &str) -> Result<(), RulesError> {
    let plain = id.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-');
    if !plain || id.len() > MAX_ID || !id.starts_with(char::is_alphabetic) {
        return Err(RulesError::NotAnId { typed: id.into(), most: MAX_ID });
    }
    check_not_reserved(id)
}

pub(super) fn check_not_reserved(word: &str) -> Result<(), RulesError> {
    if RESERVED.contains(&fold(word).as_str()) { Err(RulesError::Reserved { word: word.into() }) } else { Ok(()) }
}

/// A name or a title, with single spaces, if it is fit to show.
pub(super) fn checked_text(typed: &str, most: usize) -> Result<String, RulesError> {
    if typed.chars().any(|letter| steers(letter) || INVISIBLE.contains(&letter)) {
        return Err(RulesError::ControlCharacter);
    }
    let text = single_spaced(typed);
    let length = text.chars().count();
    if (1..=most).contains(&length) { Ok(text) } else { Err(RulesError::TextLength { length, most }) }
}
