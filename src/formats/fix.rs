//! A correction as it is typed and recorded: `chance=25`, `chance to fours=12`, `chance to Cy` or `saved=3`.

use super::command::CommandError;
use super::entry::{parse_entry, saved_rolls};
use super::filled::{split_entry, with_ids};
use super::names::parse_box;
use super::record::parse_name;
use crate::error::Result;
use crate::game::{Fix, Match};
use crate::rules::{Category, Rules};

/// What stands between the wrong box and the right box or player, in each language.
const TO: [&str; 12] = ["to", "í", "till", "til", "kohtaan", "pelaajalle", "zu", "nach", "in", "->", "→", ">"];
/// More words than two boxes have.
const MOST_WORDS: usize = 40;

pub(super) enum Correction {
    Box(Fix),
    Column { seat: usize, category: Category, to: usize },
    Saved { seat: usize, rolls: u32 },
}

/// The box that is to be cleared or replaced. Any points after it are only what it holds.
pub(super) fn parse_cleared(rules: &Rules, text: &str) -> Result<Category> {
    if text.is_empty() {
        return Err(CommandError::ClearIncomplete.into());
    }
    Ok(parse_box(rules, split_entry(&with_ids(rules, text)).0)?)
}

/// The seat that a turn is moved to. A name that is also a box's is the player's only in quotes.
fn column(game: &Match, text: &str) -> Option<usize> {
    let seat = game.seat_of(&parse_name(text).ok()?).ok()?;
    (text.starts_with('"') || parse_entry(game.rules(), text).is_err()).then_some(seat)
}

pub(super) fn parse_correction(game: &Match, seat: usize, text: &str) -> Result<Correction> {
    let rules = game.rules();
    if let Some(rolls) = saved_rolls(rules, text) {
        return Ok(Correction::Saved { seat, rolls: rolls? });
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    // "To par" is a Danish box, so only a word with a box before it can be the one that parts the two.
    let mut partings = (1..words.len().min(MOST_WORDS)).filter(|&at| TO.contains(&words[at].to_lowercase().as_str()));
    let moved = partings.find_map(|at| Some((parse_cleared(rules, &words[..at].join(" ")).ok()?, at)));
    if let Some((category, at)) = moved
        && let Some(to) = column(game, &words[at + 1..].join(" "))
    {
        return Ok(Correction::Column { seat, category, to });
    }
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
