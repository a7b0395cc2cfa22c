//! A game's rules in one cell: a game's name, or a rules file's keys as in `game=yatzy title="Our sheet"`.

use super::super::report::ScoresheetError;
use crate::error::Result;
use crate::rules::{Game, Rules, RulesBuilder};

pub const HEADING: &str = "rules";

/// Only what differs from the game's own rules, where that says it all.
pub fn write(rules: &Rules) -> String {
    let (all, usual) = (rules.to_builder().key_values(), Rules::preset(rules.game()).to_builder().key_values());
    let short = joined(all.iter().filter(|pair| pair.0 == "game" || !usual.contains(pair)));
    if stated(&short).is_ok_and(|built| built == *rules) { short } else { joined(all.iter()) }
}

fn joined<'a>(pairs: impl Iterator<Item = &'a (String, String)>) -> String {
    let pair = |(key, value): &(String, String)| match value.is_empty() || value.contains([' ', '"']) {
        true => format!("{key}={}", serde_json::Value::from(value.as_str())),
        false => format!("{key}={value}"),
    };
    pairs.map(pair).collect::<Vec<_>>().join(" ")
}

/// A bare name means the `usual` rules, if it is their game's.
pub fn read(cell: &str, usual: &Rules) -> Result<Rules> {
    if cell.contains('=') {
        return stated(cell);
    }
    let game: Game = cell.parse()?;
    Ok(if game == usual.game() { usual.clone() } else { Rules::preset(game) })
}

fn stated(mut rest: &str) -> Result<Rules> {
    let mut builder = RulesBuilder::default();
    while !rest.is_empty() {
        let (key, after) = rest.split_once('=').unwrap_or((rest, ""));
        let (value, length) = if after.starts_with('"') {
            let mut quoted = serde_json::Deserializer::from_str(after).into_iter::<String>();
            (quoted.next().and_then(Result::ok).ok_or(ScoresheetError::OpenQuote)?, quoted.byte_offset())
        } else {
            let word = after.split(' ').next().unwrap_or_default();
            (word.into(), word.len())
        };
        builder.set(key, &value, None)?;
        rest = after[length..].trim_start();
    }
    builder.build()
}
