//! The settings that a record can have.

use crate::rules::setting;
use crate::typed::{fold, nearest};

/// The newest format. A record is written in format 1 for as long as it needs nothing newer.
pub const FORMAT: u32 = 3;

/// In the order in which they are written. The players come last, so that no setting can be taken for one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Format,
    Date,
    /// Any key of a rules file.
    Rule,
    Roll,
    Seed,
    Lang,
    Goal,
    Advice,
    Chances,
    Redo,
    Computer,
    Start,
    Players,
}

/// Each word, with its key and the format that it came with.
const WORDS: [(&str, Key, u32); 13] = [
    ("format", Key::Format, 1),
    ("version", Key::Format, 1),
    ("date", Key::Date, 3),
    ("roll", Key::Roll, 1),
    ("seed", Key::Seed, 1),
    ("lang", Key::Lang, 2),
    ("goal", Key::Goal, 2),
    ("advice", Key::Advice, 2),
    ("chances", Key::Chances, 2),
    ("redo", Key::Redo, 2),
    ("computer", Key::Computer, 1),
    ("start", Key::Start, 1),
    ("players", Key::Players, 1),
];

impl Key {
    /// The setting of this format that an unquoted word names.
    pub fn named(word: &str, format: u32) -> Option<Self> {
        let is_plain = |letter: char| letter.is_ascii_alphabetic() || matches!(letter, '-' | '_' | ' ');
        let is_rule = || setting::Setting::of_key(word).is_some_and(|rule| rule.record_format <= format);
        if !word.chars().all(is_plain) {
            return (word.contains('.') && !word.starts_with('"') && is_rule()).then_some(Self::Rule);
        }
        let folded = fold(word);
        let own = WORDS.iter().find(|&&(known, _, since)| since <= format && known == folded);
        own.map(|&(_, key, _)| key).or_else(|| is_rule().then_some(Self::Rule))
    }

    /// The word that it is written with. A rule has its own.
    pub fn word(self) -> &'static str {
        WORDS.iter().find(|&&(_, key, _)| key == self).map_or("", |&(word, ..)| word)
    }

    /// The key that a word is most likely a slip for.
    pub fn suggestion(typed: &str) -> Option<&'static str> {
        nearest(typed, setting::sheet_keys().into_iter().chain(WORDS.map(|(word, ..)| word)))
    }
}
