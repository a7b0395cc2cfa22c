//! Rules as keys and values: in a TOML file, or at the top of a game record.

use super::text::{excerpt, fold, nearest, number};
use crate::error::{Error, Result, error_kind};
use crate::rules::{Named, RulesBuilder, key};

#[derive(Debug, thiserror::Error)]
pub enum SettingError {
    #[error("unknown key '{}'; {}", excerpt(.0), key_help(.0))]
    Key(String),
    #[error("it is set twice")]
    Twice,
    #[error("'{}' is neither true nor false", excerpt(.0))]
    Switch(String),
    #[error("the value cannot be {0}")]
    Type(&'static str),
    #[error("line {line}: the key '{}' is set twice", excerpt(.key))]
    Duplicate { line: usize, key: String },
    #[error("line {line}: not valid TOML: a word goes in quotes, as in mode = \"forced\", except for true and false")]
    Unquoted { line: usize },
    #[error("line {line}: not valid TOML: {cause}")]
    Toml { line: usize, cause: String },
}
error_kind!(SettingError => Input);

fn key_help(typed: &str) -> String {
    nearest(typed, key::ALL)
        .map_or_else(|| format!("the keys are {}", key::ALL.join(", ")), |key| format!("did you mean '{key}'?"))
}

/// The one of `keys` that was typed, in any case and with any separators.
pub fn find_key(typed: &str, keys: &[&'static str]) -> Option<&'static str> {
    let typed = fold(typed);
    keys.iter().copied().find(|key| key.chars().filter(|&letter| letter != '-').eq(typed.chars()))
}

pub fn switch(typed: &str) -> Result<bool, SettingError> {
    match typed.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(SettingError::Switch(typed.into())),
    }
}

/// Gives a setting its value, unless it has one.
pub fn set_once<T, E: Into<Error>>(setting: &mut Option<T>, value: Result<T, E>) -> Result<()> {
    match setting.replace(value.map_err(Into::into)?) {
        Some(_) => Err(SettingError::Twice.into()),
        None => Ok(()),
    }
}

/// Sets the rule with one of [`key::ALL`].
pub fn set(builder: &mut RulesBuilder, key: &str, value: &str) -> Result<()> {
    match key {
        key::GAME => set_once(&mut builder.game, Named::named(value)),
        key::MODE => set_once(&mut builder.mode, Named::named(value)),
        key::BONUS_THRESHOLD => set_once(&mut builder.bonus_threshold, number(value)),
        key::BONUS_POINTS => set_once(&mut builder.bonus_points, number(value)),
        key::YATZY_POINTS => set_once(&mut builder.yatzy_points, number(value)),
        key::YATZY_ADDS_PIPS => set_once(&mut builder.yatzy_adds_pips, switch(value)),
        key::FOUR_AS_TWO_PAIRS => set_once(&mut builder.four_as_two_pairs, switch(value)),
        key::FIVE_AS_FULL_HOUSE => set_once(&mut builder.five_as_full_house, switch(value)),
        key::JOKER => set_once(&mut builder.joker, Named::named(value)),
        _ => Err(SettingError::Key(key.into()).into()),
    }
}

fn toml_error(text: &str, error: &toml::de::Error) -> SettingError {
    let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start).min(text.len())];
    let line = before.split(|&byte| byte == b'\n').count();
    let written = text.lines().nth(line - 1).unwrap_or_default();
    let (key, value) = written.split_once('=').map_or((written, ""), |(key, value)| (key.trim(), value.trim()));
    let word = value.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default();
    if error.message().contains("duplicate key") {
        SettingError::Duplicate { line, key: key.into() }
    } else if word.starts_with(char::is_alphabetic) && !matches!(word, "true" | "false") {
        SettingError::Unquoted { line }
    } else {
        SettingError::Toml { line, cause: error.message().into() }
    }
}

/// Reads a rules file.
pub fn parse_rules(text: &str) -> Result<RulesBuilder> {
    // Text pasted from a web page or a chat has these for spaces and quotation marks.
    let text = text.replace('\u{a0}', " ").replace(['“', '”'], "\"");
    let table: toml::Table = text.parse().map_err(|error| toml_error(&text, &error))?;
    let mut builder = RulesBuilder::default();
    for (typed, value) in table {
        let key = find_key(&typed, &key::ALL).ok_or(SettingError::Key(typed))?;
        let value = match value {
            toml::Value::String(text) => Ok(text),
            toml::Value::Integer(number) => Ok(number.to_string()),
            toml::Value::Float(number) => Ok(number.to_string()),
            toml::Value::Boolean(on) => Ok(on.to_string()),
            toml::Value::Datetime(_) => Err(SettingError::Type("a date")),
            toml::Value::Array(_) | toml::Value::Table(_) => Err(SettingError::Type("a list or a table")),
        };
        value.map_err(Error::from).and_then(|value| set(&mut builder, key, &value)).map_err(|error| error.at(key))?;
    }
    Ok(builder)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mode, Rules};

    #[test]
    fn a_rules_file_sets_what_it_names() {
        let builder =
            parse_rules("# ours\nmode = 'upper-first'\nbonus_threshold = 42\nyatzy-adds-pips = true\n").unwrap();
        assert_eq!(builder, Rules::builder().mode(Mode::UpperFirst).bonus_threshold(42).yatzy_adds_pips(true));
    }

    #[test]
    fn a_bad_rules_file_is_refused_with_its_cause() {
        for (text, cause) in [
            ("bonus-treshold = 42", "unknown key 'bonus-treshold'; did you mean 'bonus-threshold'?"),
            ("[rules]\nmode = 'free'", "unknown key 'rules'; the keys are game, mode"),
            ("bonus-points = 35.5", "bonus-points: '35.5' is not a whole number"),
            ("bonus-points = -1", "bonus-points: '-1' is not a whole number"),
            ("bonus-points = 1\nbonus_points = 2", "bonus-points: it is set twice"),
            ("yatzy-adds-pips = true\nyatzy-adds-pips = false", "line 2: the key 'yatzy-adds-pips' is set twice"),
            ("mode = 'strict'", "mode: 'strict' is not one of free, upper-first, forced"),
            ("\n\nmode = forced", "line 3: not valid TOML: a word goes in quotes"),
        ] {
            let error = parse_rules(text).unwrap_err().to_string();
            assert!(error.starts_with(cause), "{error}");
        }
    }
}
