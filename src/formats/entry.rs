//! The moves that the prompt of a game shares with its record.

use super::command::{CommandError, NOTHING};
use super::filled::{box_points, split_entry, with_ids};
use super::names::{is_saved_rolls, parse_box};
use crate::error::Result;
use crate::game::Points;
use crate::rules::{Category, Dice, Rules};
use crate::typed::{fold, is_dash, number};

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
    match text.trim() {
        "" => Err(CommandError::NoHold.into()),
        word if NOTHING.contains(&fold(word).as_str()) => Ok(Dice::default()),
        dash if dash.chars().all(is_dash) => Ok(Dice::default()),
        dice => dice.parse(),
    }
}

pub(super) fn parse_entry(rules: &Rules, text: &str) -> Result<BoxEntry> {
    let text = with_ids(rules, text.trim());
    let mut partings = text.match_indices(' ').map(|(at, _)| text.split_at(at));
    let (entry, saved) = match partings.find_map(|(entry, rest)| Some((entry, saved_rolls(rules, rest)?))) {
        Some((entry, rolls)) => (with_ids(rules, entry.trim_end_matches(',')), Some(rolls?)),
        None => (text.clone(), None),
    };
    let (name, points) = split_entry(&entry);
    Ok(BoxEntry { category: parse_box(rules, name)?, stated: points.map(parse_points).transpose()?, saved })
}

/// The number of `saved=3`, in any language; `None` for any other text.
pub(super) fn saved_rolls(rules: &Rules, text: &str) -> Option<Result<u32>> {
    let (name, rolls) = text.split_once('=')?;
    (is_saved_rolls(name) && rules.find_box(name).is_none()).then(|| Ok(number(rolls)?))
}

pub(super) fn parse_points(text: &str) -> Result<Points> {
    match text.split_once('+') {
        Some((in_box, extra)) => Ok(Points::new(box_points(in_box)?, number(extra)?)),
        None => Ok(Points::new(box_points(text)?, 0)),
    }
}
