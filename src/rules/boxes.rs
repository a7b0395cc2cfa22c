//! What a box needs and what it pays, and how a rules file spells those.

use std::fmt;
use std::str::FromStr;

use super::{Dice, RulesError};
use crate::error::{Error, Result};
use crate::typed::is_dash;

/// The most alternatives that a need may have.
const MOST_ALTERNATIVES: usize = 6;

/// What the dice must show for a box to pay. It parses from `any`, `3+2`, `run 4`, `run 2-6` or `faces 135`, or from
/// several of those with `or` between.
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
    /// At least these dice.
    Faces(Dice),
    /// Any one of up to six needs. Where several are met, the box pays for the best.
    AnyOf(Vec<Needs>),
}

/// What a box pays when its need is met. It parses from a number, `matched`, `all`, `all+50` or `matched+10`.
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
    /// The dice that meet the need, and this many points: 1 to 1000.
    MatchedPlus(u32),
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
            Self::Faces(dice) if !dice.is_empty() => Some(Self::Faces(dice)),
            Self::AnyOf(ref listed) if listed.len() <= MOST_ALTERNATIVES => {
                let mut distinct = Vec::new();
                for needs in listed {
                    let needs = needs.canonical().filter(|needs| !matches!(needs, Self::AnyOf(_)))?;
                    distinct.extend((!distinct.contains(&needs)).then_some(needs));
                }
                if distinct.len() > 1 { Some(Self::AnyOf(distinct)) } else { distinct.pop() }
            }
            _ => None,
        }
    }

    /// Each need that will do: just this one, unless it is [`Self::AnyOf`].
    pub fn alternatives(&self) -> &[Self] {
        if let Self::AnyOf(listed) = self { listed } else { std::slice::from_ref(self) }
    }

    /// The fewest dice that can meet every alternative of a canonical need.
    pub(super) fn dice(&self) -> usize {
        match *self {
            Self::Face(_) | Self::Any => 0,
            Self::Groups(ref sizes) => sizes.iter().map(|&size| usize::from(size)).sum(),
            Self::Run(length) => length.into(),
            Self::Straight { from, to } => usize::from(to - from) + 1,
            Self::Faces(dice) => dice.len(),
            Self::AnyOf(ref listed) => listed.iter().map(Self::dice).max().unwrap_or(0),
        }
    }

    pub(super) fn has_several_groups(&self) -> bool {
        self.alternatives().iter().any(|needs| matches!(needs, Self::Groups(sizes) if sizes.len() > 1))
    }
}

impl Pays {
    /// The points that do not depend on the dice.
    pub(super) fn prize(self) -> Option<u32> {
        match self {
            Self::Fixed(points) | Self::AllPlus(points) | Self::MatchedPlus(points) => Some(points),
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

fn one_need(text: &str) -> Option<Needs> {
    if let Some(faces) = text.strip_prefix("faces") {
        let faces = faces.chars().filter(|letter| !matches!(letter, ' ' | '-'));
        let faces: Option<Vec<u8>> = faces.map(|face| Some(face.to_digit(10)? as u8)).collect();
        return Dice::new(&faces?).ok().map(Needs::Faces);
    }
    match text.strip_prefix("run").map(|run| (run, run.split_once('-'))) {
        Some((_, Some((from, to)))) => Some(Needs::Straight { from: digits(from)?, to: digits(to)? }),
        Some((length, None)) => digits(length).map(Needs::Run),
        None if text == "any" => Some(Needs::Any),
        None => text.split('+').map(digits).collect::<Option<_>>().map(Needs::Groups),
    }
}

impl FromStr for Needs {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let listed: Option<Vec<Self>> = tidy(typed).split(" or ").map(|each| one_need(each.trim())).collect();
        let needs = listed.and_then(|listed| Self::AnyOf(listed).canonical());
        needs.ok_or_else(|| RulesError::NotANeed { typed: typed.into() }.into())
    }
}

impl FromStr for Pays {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let text = tidy(typed);
        let pays = match text.split_once('+') {
            Some((all, points)) if all.trim() == "all" => digits(points).map(Self::AllPlus),
            Some((points, all)) if all.trim() == "all" => digits(points).map(Self::AllPlus),
            Some((matched, points)) if matched.trim() == "matched" => digits(points).map(Self::MatchedPlus),
            Some((points, matched)) if matched.trim() == "matched" => digits(points).map(Self::MatchedPlus),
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
            Self::Faces(dice) => format!("faces {}", dice.digits()),
            Self::AnyOf(listed) => listed.iter().map(Self::to_string).collect::<Vec<_>>().join(" or "),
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
            Self::MatchedPlus(points) => format!("matched+{points}"),
        })
    }
}
