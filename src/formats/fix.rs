//! A correction as it is typed and recorded: `chance=25`, `chance to fours=12` or `saved=3`.

use super::command::CommandError;
use super::entry::{parse_entry, saved_rolls};
use super::filled::{split_entry, with_ids};
use super::names::parse_box;
use crate::error::Result;
use crate::game::Fix;
use crate::rules::Rules;

/// What stands between the wrong box and the right one, in each language.
const TO: [&str; 11] = ["to", "í", "till", "til", "kohtaan", "zu", "nach", "in", "->", "→", ">"];
/// More words than two boxes have.
const MOST_WORDS: usize = 40;

pub(super) enum Correction {
    Box(Fix),
    Saved { seat: usize, rolls: u32 },
}

pub(super) fn parse_correction(rules: &Rules, seat: usize, text: &str) -> Result<Correction> {
    if let Some(rolls) = saved_rolls(rules, text) {
        return Ok(Correction::Saved { seat, rolls: rolls? });
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    // "To par" is a Danish box, so only a word with a box before it can be the one that parts the two.
    let mut partings = (1..words.len().min(MOST_WORDS)).filter(|&at| TO.contains(&words[at].to_lowercase().as_str()));
    let moved = partings
        .find_map(|at| Some((parse_box(rules, split_entry(&with_ids(rules, &words[..at].join(" "))).0).ok()?, at)));
    let right = match moved.map_or(&words[..], |(_, at)| &words[at + 1..]) {
        [] => return Err(CommandError::FixIncomplete.into()),
        right => parse_entry(rules, &right.join(" "))?,
    };
    let wrong = moved.map_or(right.category, |(wrong, _)| wrong);
    if right.saved.is_some() || (wrong == right.category && right.stated.is_none()) {
        return Err(CommandError::FixIncomplete.into());
    }
    Ok(Correction::Box(Fix::new(seat, wrong, right.category, right.stated)))
}
