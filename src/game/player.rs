//! Who plays: names, and the strategies of computer players.

use std::fmt;
use std::str::FromStr;

use super::{PlayerError, Scorecard};
use crate::error::{Error, Place, Result};
use crate::rules::Rules;
use crate::typed::{INVISIBLE, single_spaced, steers};

/// The most players in a game.
pub const MAX_PLAYERS: usize = 8;
const MAX_NAME_CHARS: usize = 80;

/// A player's name: one line of visible text, which is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    pub(crate) fn new(text: &str) -> Result<Self, PlayerError> {
        let name = single_spaced(&text.replace(INVISIBLE, ""));
        match name.chars().count() {
            0 => Err(PlayerError::Empty),
            length if length > MAX_NAME_CHARS => Err(PlayerError::Long { most: MAX_NAME_CHARS }),
            _ if name.chars().any(steers) => Err(PlayerError::Control { name }),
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

/// Up to 80 characters, none of which would steer a terminal. Runs of spaces become one.
impl FromStr for Name {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self::new(text)?)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// What a program plays for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// The highest expected final score.
    #[default]
    Expected,
    /// The best chance of beating the other players.
    Win,
    /// The best chance of at least this final total.
    Target(u32),
    /// The most points this turn.
    Greedy,
    /// This turn's points, with a little thought for later turns.
    Easy,
    /// This turn's points, with some thought for later turns.
    Medium,
    /// This turn's points, with much thought for later turns.
    Hard,
}

impl Strategy {
    /// Whether it plays for a chance, and so needs the target table.
    pub fn needs_chances(self) -> bool {
        matches!(self, Self::Win | Self::Target(_))
    }

    /// What its moves are graded by. Those that play below their best on purpose are after points.
    pub fn goal(self) -> Self {
        if self.needs_chances() { self } else { Self::Expected }
    }

    /// How much the expected points of later turns count beside those of this one.
    pub(crate) fn foresight(self) -> f64 {
        match self {
            Self::Greedy => 0.0,
            Self::Easy => 0.15,
            Self::Medium => 0.35,
            Self::Hard => 0.6,
            Self::Expected | Self::Win | Self::Target(_) => 1.0,
        }
    }
}

impl FromStr for Strategy {
    type Err = crate::error::Error;

    fn from_str(text: &str) -> Result<Self, crate::error::Error> {
        match text.replace(char::is_whitespace, "").to_lowercase().as_str() {
            "expected" => Ok(Self::Expected),
            "win" => Ok(Self::Win),
            "greedy" => Ok(Self::Greedy),
            "easy" => Ok(Self::Easy),
            "medium" => Ok(Self::Medium),
            "hard" => Ok(Self::Hard),
            other => {
                let target = other.strip_prefix("target=").and_then(|total| total.parse().ok());
                target.map(Self::Target).ok_or_else(|| PlayerError::Strategy { typed: text.into() }.into())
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
            Self::Easy => f.pad("easy"),
            Self::Medium => f.pad("medium"),
            Self::Hard => f.pad("hard"),
            Self::Target(total) => f.pad(&format!("target={total}")),
        }
    }
}

/// Someone at the table: a person, or the program playing by a strategy.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub(crate) name: Name,
    pub(crate) computer: Option<Strategy>,
    pub(crate) start: Scorecard,
}

impl Player {
    /// A person with an empty column.
    pub fn new(name: Name, rules: &Rules) -> Self {
        Self { name, computer: None, start: Scorecard::new(rules) }
    }

    /// Lets the program throw and play for this player.
    #[must_use]
    pub fn played_by(self, strategy: Strategy) -> Self {
        Self { computer: Some(strategy), ..self }
    }

    /// Sits down with boxes already filled.
    #[must_use]
    pub fn starting_from(self, start: Scorecard) -> Self {
        Self { start, ..self }
    }

    /// The name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The strategy of a computer player; `None` for a person.
    pub fn computer(&self) -> Option<Strategy> {
        self.computer
    }

    /// The column before the first recorded turn.
    pub fn start(&self) -> &Scorecard {
        &self.start
    }

    /// Checks that a game can go on from the starting column.
    pub(crate) fn check(&self) -> Result<()> {
        self.start.position().map(drop).map_err(|error| error.at(Place::Player(self.name.clone())))
    }
}

impl PlayerError {
    pub(crate) fn count(count: usize) -> Self {
        Self::Count { count, most: MAX_PLAYERS }
    }
}

/// Checks that these players can sit at one table.
pub(crate) fn check_players(rules: &Rules, players: &[Player]) -> Result<()> {
    if !(1..=MAX_PLAYERS).contains(&players.len()) {
        return Err(PlayerError::count(players.len()).into());
    }
    for (seat, player) in players.iter().enumerate() {
        if players[..seat].iter().any(|earlier| earlier.name.matches(&player.name)) {
            return Err(PlayerError::SameName { name: player.name.clone() }.into());
        } else if player.start.rules() != rules {
            return Err(Error::from(PlayerError::OtherRules).at(Place::Player(player.name.clone())));
        }
        player.check()?;
    }
    Ok(())
}
