//! What a box needs and what it pays, and how a rules file spells those.

use std::fmt;
use std::str::FromStr;

use super::RulesError;
use crate::error::{Error, Result};
use crate::typed::is_dash;

/// What the dice must show for a box to pay. It parses from `any`, `3+2`, `run 4` or `run 2-6`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Needs {
    /// Any number of this face. Only the upper boxes need this.
    Face(u8),
    /// Nothing.
    Any,
    /// Groups of these sizes, each of its own face.
    Groups(Vec<u8>),
    /// Any this many faces in a row.
    Run(u8),
    /// Every face from one to another.
    Straight {
        /// The lowest face.
        from: u8,
        /// The highest face.
        to: u8,
    },
}

/// What a box pays when its need is met. It parses from a number, `matched`, `all` or `all+50`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pays {
    /// This many points: 1 to 1000.
    Fixed(u32),
    /// The dice that meet the need.
    Matched,
    /// All the dice.
    All,
    /// All the dice and this many points: 1 to 1000.
    AllPlus(u32),
}

impl Needs {
    /// The one spelling of this need, or `None` if no lower box can have it.
    pub(super) fn canonical(&self) -> Option<Self> {
        match *self {
            Self::Any => Some(Self::Any),
            Self::Groups(ref sizes) if !sizes.is_empty() && !sizes.contains(&0) => {
                let mut sizes = sizes.clone();
                sizes.sort_by(|a, b| b.cmp(a));
                Some(Self::Groups(sizes))
            }
            Self::Run(6) => Some(Self::Straight { from: 1, to: 6 }),
            Self::Run(length) if length >= 2 => Some(Self::Run(length)),
            Self::Straight { from, to } if 1 <= from && from < to && to <= 6 => Some(Self::Straight { from, to }),
            _ => None,
        }
    }

    /// The fewest dice that can meet a canonical need.
    pub(super) fn dice(&self) -> usize {
        match *self {
            Self::Face(_) | Self::Any => 0,
            Self::Groups(ref sizes) => sizes.iter().map(|&size| usize::from(size)).sum(),
            Self::Run(length) => length.into(),
            Self::Straight { from, to } => usize::from(to - from) + 1,
        }
    }

    pub(super) fn has_several_groups(&self) -> bool {
        matches!(self, Self::Groups(sizes) if sizes.len() > 1)
    }
}

impl Pays {
    /// The points that do not depend on the dice.
    pub(super) fn prize(self) -> Option<u32> {
        match self {
            Self::Fixed(points) | Self::AllPlus(points) => Some(points),
            Self::Matched | Self::All => None,
        }
    }
}

/// In lower case, with plain dashes.
fn tidy(typed: &str) -> String {
    typed.trim().to_lowercase().replace(is_dash, "-")
}

fn digits<T: FromStr>(text: &str) -> Option<T> {
    let text = text.trim();
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

impl FromStr for Needs {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let text = tidy(typed);
        let needs = match text.strip_prefix("run") {
            Some(run) => match run.split_once('-') {
                Some((from, to)) => digits(from).zip(digits(to)).map(|(from, to)| Self::Straight { from, to }),
                None => digits(run).map(Self::Run),
            },
            None if text == "any" => Some(Self::Any),
            None => text.split('+').map(digits).collect::<Option<_>>().map(Self::Groups),
        };
        needs.and_then(|needs| needs.canonical()).ok_or_else(|| RulesError::NotANeed { typed: typed.into() }.into())
    }
}

impl FromStr for Pays {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let text = tidy(typed);
        let pays = match text.split_once('+') {
            Some((all, points)) if all.trim() == "all" => digits(points).map(Self::AllPlus),
            Some((points, all)) if all.trim() == "all" => digits(points).map(Self::AllPlus),
            _ if text == "all" => Some(Self::All),
            _ if text == "matched" => Some(Self::Matched),
            _ => digits(&text).map(Self::Fixed),
        };
        pays.ok_or_else(|| RulesError::NotPoints { typed: typed.into() }.into())
    }
}

impl fmt::Display for Needs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Face(pips) => format!("face {pips}"),
            Self::Any => "any".into(),
            Self::Groups(sizes) => sizes.iter().map(u8::to_string).collect::<Vec<_>>().join("+"),
            Self::Run(length) => format!("run {length}"),
            Self::Straight { from, to } => format!("run {from}-{to}"),
        })
    }
}

impl fmt::Display for Pays {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Fixed(points) => points.to_string(),
            Self::Matched => "matched".into(),
            Self::All => "all".into(),
            Self::AllPlus(points) => format!("all+{points}"),
        })
    }
}
