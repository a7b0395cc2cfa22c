//! Who plays: names, and the strategies of computer players.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::Sheet;
use crate::error::{Error, Place, Result, error_kind};
use crate::rules::Rules;

pub(crate) const MAX_PLAYERS: usize = 8;
const MAX_NAME_CHARS: usize = 80;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PlayerError {
    #[error("a player's name is empty")]
    Empty,
    #[error("a player's name may have at most {MAX_NAME_CHARS} characters")]
    Long,
    #[error("the name {0:?} has a control character in it")]
    Control(String),
    #[error("a game has 1 to {MAX_PLAYERS} players, not {0}")]
    Count(usize),
    #[error("two players are called {0}")]
    SameName(Name),
    #[error("a starting sheet needs the points of every filled box")]
    StartUnknown,
    #[error("unknown strategy {0:?}; the strategies are expected, win, target=N and greedy")]
    Strategy(String),
}
error_kind!(PlayerError => Input);

/// A player's name: one line of visible text, which is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// The byte-order mark and the zero-width space, which come along with pasted text. Reading a file drops them, so no
/// name may depend on them.
pub(crate) const INVISIBLE: [char; 2] = ['\u{feff}', '\u{200b}'];

/// Whether a character is to be spelt out when a user's text is echoed. A name may have the marks of direction,
/// which right-to-left scripts need.
pub(crate) fn is_control(letter: char) -> bool {
    steers(letter) || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}' | '\u{2029}')
}

/// Whether a character would steer a terminal or reorder the text round it, or is not allowed in XML.
fn steers(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

impl Name {
    pub(crate) fn new(text: &str) -> Result<Self, PlayerError> {
        let name: String = text.replace(INVISIBLE, "").split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        match name.chars().count() {
            0 => Err(PlayerError::Empty),
            length if length > MAX_NAME_CHARS => Err(PlayerError::Long),
            _ if name.chars().any(steers) => Err(PlayerError::Control(name)),
            _ => Ok(Self(name)),
        }
    }

    /// The name.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it is the same name, in any case.
    pub fn matches(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// What a program plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// The highest expected final score.
    Expected,
    /// The best chance of beating the other players.
    Win,
    /// The best chance of at least this final total.
    Target(u32),
    /// The most points this turn.
    Greedy,
}

impl Strategy {
    /// Whether it plays for a chance, and so needs the target table.
    pub fn needs_chances(self) -> bool {
        matches!(self, Self::Win | Self::Target(_))
    }
}

impl FromStr for Strategy {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self, crate::Error> {
        match text.replace(char::is_whitespace, "").to_lowercase().as_str() {
            "expected" => Ok(Self::Expected),
            "win" => Ok(Self::Win),
            "greedy" => Ok(Self::Greedy),
            other => {
                let target = other.strip_prefix("target=").and_then(|total| total.parse().ok());
                target.map(Self::Target).ok_or_else(|| PlayerError::Strategy(text.into()).into())
            }
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Expected => f.pad("expected"),
            Self::Win => f.pad("win"),
            Self::Greedy => f.pad("greedy"),
            Self::Target(total) => f.pad(&format!("target={total}")),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub name: Name,
    pub computer: Option<Strategy>,
    /// The sheet before the first recorded turn. Every filled box has its points.
    pub start: Sheet,
}

impl Player {
    pub fn person(name: Name, rules: &Rules) -> Self {
        Self { name, computer: None, start: Sheet::new(rules) }
    }

    /// Checks that a game can go on from the starting sheet.
    pub fn check(&self) -> Result<()> {
        let known = self.start.unknown().is_empty();
        let checked =
            if known { self.start.position().map_err(Error::from) } else { Err(PlayerError::StartUnknown.into()) };
        checked.map(drop).map_err(|error| error.at(Place::Player(self.name.clone())))
    }
}

/// Checks that these players can sit at one table.
pub(crate) fn check_players(players: &[Player]) -> Result<()> {
    if !(1..=MAX_PLAYERS).contains(&players.len()) {
        return Err(PlayerError::Count(players.len()).into());
    }
    for (seat, player) in players.iter().enumerate() {
        if players[..seat].iter().any(|earlier| earlier.name.matches(&player.name)) {
            return Err(PlayerError::SameName(player.name.clone()).into());
        }
        player.check()?;
    }
    Ok(())
}
