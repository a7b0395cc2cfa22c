//! The shape of a record's line: `head: body  # comment`, where a name in double quotes may hold any character.

use super::header::setting_key;
use crate::error::{Result, error_kind};
use crate::formats::text::{excerpt, fold};
use crate::game::{MAX_PLAYERS, Name, PlayerError};

#[derive(Debug, thiserror::Error)]
enum LineError {
    #[error("expected 'setting: value' or 'player: turn', not '{}'", excerpt(.0))]
    NoColon(String),
    #[error("this looks like a CSV scoresheet and not a game record; 'yatzy play --sheet FILE' starts from one")]
    Spreadsheet,
    #[error("the quotation marks in {} do not enclose one name", excerpt(.0))]
    Quotes(String),
}
error_kind!(LineError => Input);

pub struct Line<'a> {
    pub head: &'a str,
    pub body: &'a str,
}

impl<'a> Line<'a> {
    /// `None` for a line with nothing but a comment.
    pub fn split(text: &'a str) -> Result<Option<Self>> {
        let text = split_once(text, '#').map_or(text, |(before, _)| before).trim();
        if text.is_empty() {
            return Ok(None);
        }
        let setting = || split_once(text, '=').or(Some((text, "true"))).filter(|(key, _)| setting_key(key).is_some());
        match split_once(text, ':').or_else(setting) {
            Some((head, body)) => Ok(Some(Self { head: head.trim(), body: body.trim() })),
            None if text.contains([',', ';']) && !text.contains(", ") => Err(LineError::Spreadsheet.into()),
            None => Err(LineError::NoColon(text.into()).into()),
        }
    }
}

/// Splits at the first `mark` that is not inside quotes.
pub fn split_once(text: &str, mark: char) -> Option<(&str, &str)> {
    let mut inside = false;
    let at = text.find(|letter| {
        inside ^= letter == '"';
        letter == mark && !inside
    })?;
    Some((&text[..at], &text[at + 1..]))
}

pub fn comment(text: &str) -> Option<&str> {
    split_once(text, '#').map(|(before, _)| &text[before.len()..])
}

/// A name, bare or in quotes. Inside quotes, a quotation mark is doubled.
pub fn name(text: &str) -> Result<Name> {
    let text = text.trim();
    let inside = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match inside {
        Some(inside) if !inside.replace("\"\"", "").contains('"') => Ok(Name::new(&inside.replace("\"\"", "\""))?),
        _ if text.starts_with('"') => Err(LineError::Quotes(text.into()).into()),
        _ => Ok(Name::new(text)?),
    }
}

/// The number before a turn's name, and the rest: `2. Ann`, `2) Ann`, `Round 2 Ann` or `2 Ann`.
pub struct Numbered<'a> {
    pub number: u32,
    pub rest: &'a str,
    /// With just a space after it, the number may be part of the name.
    pub is_bare: bool,
}

pub fn numbered(head: &str) -> Option<Numbered<'_>> {
    const ROUND: [&str; 6] = ["round", "turn", "umferd", "runda", "runde", "kierros"];
    let worded = head.split_once(' ').filter(|(word, _)| ROUND.contains(&fold(word).as_str())).map(|(_, rest)| rest);
    let text = worded.unwrap_or(head).trim_start();
    let (digits, after) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit())?);
    let rest = after.trim_start_matches(['.', ')', ',', '-', ' ', '\t']);
    let is_bare = worded.is_none() && !after.starts_with(['.', ')']);
    let is_apart = rest.len() < after.len() && !rest.is_empty();
    is_apart.then_some(Numbered { number: digits.parse().ok()?, rest, is_bare })
}

/// Names with commas between them.
pub fn names(mut text: &str) -> Result<Vec<Name>> {
    let mut names = Vec::new();
    while let Some((first, rest)) = split_once(text, ',') {
        names.push(name(first)?);
        text = rest;
    }
    if names.is_empty() || !text.trim().is_empty() {
        names.push(name(text)?);
    }
    if names.len() > MAX_PLAYERS { Err(PlayerError::count(names.len()).into()) } else { Ok(names) }
}

/// A name as [`name`] reads it back, and never as a setting, a round or a comment.
pub fn quoted(name: &Name) -> String {
    let name = name.as_str();
    let plain = !name.contains(['"', '#', ':', ',', '=']) && setting_key(name).is_none() && numbered(name).is_none();
    if plain { name.into() } else { format!("\"{}\"", name.replace('"', "\"\"")) }
}
