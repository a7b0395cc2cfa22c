//! The shape of a record's line: `head: body  # comment`, where a name in double quotes may hold any character.

use super::RecordError;
use super::body::Repair;
use super::key::{FORMAT, Key};
use crate::error::Result;
use crate::game::{MAX_PLAYERS, Name, PlayerError};
use crate::typed::fold;

pub struct Line<'a> {
    pub head: &'a str,
    pub body: &'a str,
}

impl<'a> Line<'a> {
    /// `None` for a line with nothing but a comment.
    pub fn split(text: &'a str, format: u32) -> Result<Option<Self>> {
        let text = split_once(text, '#').map_or(text, |(before, _)| before).trim();
        if text.is_empty() {
            return Ok(None);
        }
        let setting = || {
            split_once(text, '=').or(Some((text, "true"))).filter(|(key, _)| Key::named(key.trim(), format).is_some())
        };
        let repair = || Repair::of(text, "", format).filter(|(repair, _)| !repair.has_body()).map(|_| (text, ""));
        match split_once(text, ':').or_else(setting).or_else(repair) {
            Some((head, body)) => Ok(Some(Self { head: head.trim(), body: body.trim() })),
            None if text.contains([',', ';']) && !text.contains(", ") => Err(RecordError::Spreadsheet.into()),
            None => Err(RecordError::NoColon { line: text.into() }.into()),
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

/// Text, bare or in quotes. Inside quotes, a quotation mark is doubled.
pub fn unquoted(text: &str) -> Result<String> {
    let text = text.trim();
    match text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) if !inside.replace("\"\"", "").contains('"') => Ok(inside.replace("\"\"", "\"")),
        _ if text.starts_with('"') => Err(RecordError::Quotes { text: text.into() }.into()),
        _ => Ok(text.into()),
    }
}

pub fn name(text: &str) -> Result<Name> {
    unquoted(text)?.parse()
}

/// The number before a turn's name, and the rest: `2. Ann`, `2) Ann`, `Round 2 Ann` or `2 Ann`.
pub struct Round<'a> {
    pub number: u32,
    pub rest: &'a str,
    /// With just a space after it, the number may be part of the name.
    pub is_bare: bool,
}

pub fn round_of(head: &str) -> Option<Round<'_>> {
    const ROUND: [&str; 6] = ["round", "turn", "umferd", "runda", "runde", "kierros"];
    let worded = head.split_once(' ').filter(|(word, _)| ROUND.contains(&fold(word).as_str())).map(|(_, rest)| rest);
    let text = worded.unwrap_or(head).trim_start();
    let (digits, after) = text.split_at(text.find(|letter: char| !letter.is_ascii_digit())?);
    let rest = after.trim_start_matches(['.', ')', ',', '-', ' ', '\t']);
    let is_bare = worded.is_none() && !after.starts_with(['.', ')']);
    let is_apart = rest.len() < after.len() && !rest.is_empty();
    is_apart.then_some(Round { number: digits.parse().ok()?, rest, is_bare })
}

/// Names with commas between them. One with a comma in it goes in double quotes.
///
/// # Errors
/// If a name is empty or unfit to show, or there are more than eight.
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

pub fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// A name as [`name`] reads it back, and never as a setting, a round or a comment.
pub fn quoted(name: &Name) -> String {
    let name = name.as_str();
    let plain =
        !name.contains(['"', '#', ':', ',', '=']) && Key::named(name, FORMAT).is_none() && round_of(name).is_none();
    if plain { name.into() } else { in_quotes(name) }
}

/// A setting's value as [`unquoted`] reads it back.
pub fn quoted_value(value: &str) -> String {
    if value.contains(['"', '#']) { in_quotes(value) } else { value.into() }
}
