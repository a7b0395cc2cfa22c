//! The moves that the prompt of a game shares with its record.

use super::command::{CommandError, NOTHING};
use super::filled::{box_points, split_entry};
use super::names::parse_box;
use crate::error::Result;
use crate::game::Points;
use crate::rules::{Category, Dice, Rules};
use crate::typed::{is_dash, number};

pub(super) const SAVED: &str = "saved";

/// A box to write, as it is typed: `chance`, `chance=22` or `fours=20+100`, and perhaps `saved=3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoxEntry {
    /// The box.
    pub category: Category,
    /// Its points, if they are stated.
    pub stated: Option<Points>,
    /// The saved rolls that the turn left, if they are stated.
    pub saved: Option<u32>,
}

impl BoxEntry {
    /// A box, with or without its points.
    pub fn new(category: Category, stated: Option<Points>) -> Self {
        Self { category, stated, saved: None }
    }
}

/// The dice after `keep`.
pub(super) fn parse_hold(text: &str) -> Result<Dice> {
    match text.trim().to_lowercase().as_str() {
        "" => Err(CommandError::NoHold.into()),
        word if NOTHING.contains(&word) => Ok(Dice::default()),
        dash if dash.chars().all(is_dash) => Ok(Dice::default()),
        dice => dice.parse(),
    }
}

pub(super) fn parse_entry(rules: &Rules, text: &str) -> Result<BoxEntry> {
    let last_word = text.trim().rsplit_once(' ').and_then(|(entry, last)| Some((entry, saved_rolls(last)?)));
    let (name, points) = split_entry(last_word.as_ref().map_or(text, |(entry, _)| entry.trim_end_matches(',')));
    let entry = BoxEntry::new(parse_box(rules, name)?, points.map(parse_points).transpose()?);
    Ok(BoxEntry { saved: last_word.map(|(_, rolls)| rolls).transpose()?, ..entry })
}

/// The number of `saved=3`; `None` for any other text.
pub(super) fn saved_rolls(text: &str) -> Option<Result<u32>> {
    let (word, rolls) = text.split_once('=')?;
    word.trim().eq_ignore_ascii_case(SAVED).then(|| Ok(number(rolls)?))
}

fn parse_points(text: &str) -> Result<Points> {
    match text.split_once('+') {
        Some((in_box, extra)) => Ok(Points::new(box_points(in_box)?, number(extra)?)),
        None => Ok(Points::new(box_points(text)?, 0)),
    }
}
