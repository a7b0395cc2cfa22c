//! The moves that the prompt of a game shares with its record.

use super::command::CommandError;
use super::filled::{box_points, split_entry};
use super::names::parse_box;
use super::text::{is_dash, number};
use crate::error::Result;
use crate::game::Points;
use crate::rules::{Category, Dice, Rules};

/// A box to write, as it is typed: `chance`, `chance=22` or `fours=20+100`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoxEntry {
    /// The box.
    pub category: Category,
    /// Its points, if they are stated.
    pub stated: Option<Points>,
}

impl BoxEntry {
    /// A box, with or without its points.
    pub fn new(category: Category, stated: Option<Points>) -> Self {
        Self { category, stated }
    }
}

/// The dice after `keep`.
pub(super) fn parse_hold(text: &str) -> Result<Dice> {
    match text.trim().to_lowercase().as_str() {
        "" => Err(CommandError::NoHold.into()),
        "none" | "nothing" => Ok(Dice::default()),
        dash if dash.chars().all(is_dash) => Ok(Dice::default()),
        dice => dice.parse(),
    }
}

pub(super) fn parse_entry(rules: &Rules, text: &str) -> Result<BoxEntry> {
    let (name, points) = split_entry(text);
    Ok(BoxEntry::new(parse_box(rules, name)?, points.map(parse_points).transpose()?))
}

fn parse_points(text: &str) -> Result<Points> {
    match text.split_once('+') {
        Some((in_box, extra)) => Ok(Points::new(box_points(in_box)?, number(extra)?)),
        None => Ok(Points::new(box_points(text)?, 0)),
    }
}
