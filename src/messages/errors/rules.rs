//! Rules, and the mistakes in them, in words.

use crate::error::{RulesError, ScoreError};
use crate::messages::Text;
use crate::rules::{BoxLabel, OWN_BOXES, Rules, key};
use crate::text;

impl From<&Rules> for Text {
    fn from(rules: &Rules) -> Self {
        let mut parts = vec![text!("rules-title-and-mode", title = rules.title(), mode = rules.mode())];
        for phrase in rules.house_phrases() {
            parts.push(if phrase == OWN_BOXES { text!("rules-own-boxes") } else { phrase.into() });
        }
        Self::list(parts)
    }
}

impl From<&ScoreError> for Text {
    fn from(error: &ScoreError) -> Self {
        match error {
            ScoreError::DiceCount { sheet, dice, got, other: None } => text!("rules-dice-count", sheet, dice, got),
            ScoreError::DiceCount { sheet, dice, got, other: Some(game) } => {
                text!("rules-dice-of-other-game", sheet, dice, got, other = game.title(), game = game.to_string())
            }
            ScoreError::NoSuchBox { sheet, category } => {
                text!("error-box-not-on-sheet", title = sheet, box = Self::typed(&BoxLabel::from(*category)))
            }
        }
    }
}

impl From<&RulesError> for Text {
    fn from(error: &RulesError) -> Self {
        use RulesError::*;
        let excerpt = Self::excerpt;
        match error {
            Toml { message, .. } => text!("rules-not-toml", cause = message),
            Unquoted => text!("rules-unquoted"),
            UnknownKey { typed, suggestion: Some(suggestion) }
            | UnknownBoxKey { typed, suggestion: Some(suggestion) } => {
                text!("rules-misspelt-key", typed = excerpt(typed), suggestion)
            }
            UnknownKey { typed, .. } => text!("rules-unknown-key", typed = excerpt(typed), keys = Self::list(key::ALL)),
            UnknownBoxKey { typed, .. } => {
                text!("rules-unknown-box-key", typed = excerpt(typed), keys = Self::list(key::OF_A_BOX))
            }
            DuplicateKey { typed } => text!("rules-duplicate-key", typed = excerpt(typed)),
            Twice => text!("rules-set-twice"),
            SetByBoth { other } => text!("rules-set-by-both", other),
            Date => text!("rules-date"),
            NotOneValue => text!("rules-not-one-value"),
            NotAList => text!("rules-not-a-list"),
            NotATable => text!("rules-not-a-table"),
            NotASwitch { typed } => text!("rules-not-a-switch", typed = excerpt(typed)),
            NotANeed { typed } => text!("rules-not-a-need", typed = excerpt(typed)),
            NotPoints { typed } => text!("rules-not-points", typed = excerpt(typed)),
            NotAnId { typed, most } => text!("rules-not-an-id", typed = excerpt(typed), most),
            Reserved { word } => text!("rules-reserved", word),
            ControlCharacter => text!("rules-control-character"),
            TextLength { length, most } => text!("rules-text-length", length, most),
            Range { key, value, least, most, sheet: None } => text!("rules-range", key, value, least, most),
            Range { key, value, least, most, sheet: Some(sheet) } => {
                text!("rules-range-on-sheet", key, value, least, most, sheet)
            }
            NoJokers { key, game } => text!("rules-no-jokers", key, sheet = game.title()),
            NeedsBox { key, sheet, category } => text!("rules-needs-box", key, sheet, id = category.id()),
            BoxCount { count, most } => text!("rules-box-count", count, most),
            RepeatedBox { id } => text!("rules-repeated-box", id = excerpt(id)),
            UnknownBox { id, suggestion: None } => text!("rules-unknown-box", id = excerpt(id)),
            UnknownBox { id, suggestion: Some(suggestion) } => {
                text!("rules-misspelt-box", id = excerpt(id), suggestion)
            }
            NotOnSheet { id, suggestion: None } => text!("rules-unlisted-box", id = excerpt(id)),
            NotOnSheet { id, suggestion: Some(suggestion) } => {
                text!("rules-misspelt-unlisted-box", id = excerpt(id), suggestion)
            }
            Incomplete { missing } => text!("rules-incomplete-box", missing),
            UpperBox { category } => text!("rules-upper-box", id = category.id()),
            TooFewDice { id, needs, takes, dice } => {
                text!("rules-too-few-dice", id, needs = needs.to_string(), takes, dice)
            }
            NoGroups { needs } => text!("rules-no-groups", needs = needs.to_string()),
            NameTaken { name, other } => text!("rules-name-taken", name, other),
        }
    }
}
