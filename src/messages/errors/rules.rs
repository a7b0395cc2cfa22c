//! Rules, and the mistakes in them, in words.

use crate::error::{RulesError, ScoreError};
use crate::messages::Text;
use crate::rules::{BoxLabel, Game, Rules, setting};
use crate::text;
use crate::typed::fold;

impl Text {
    /// A sheet's title. That of the Danish block is a description, and so is translated.
    pub(crate) fn sheet_title(title: &str) -> Self {
        if title == Game::Danish.title() { text!("rules-title-danish") } else { title.into() }
    }
}

impl From<&Rules> for Text {
    fn from(rules: &Rules) -> Self {
        let head = text!("rules-title-and-mode", title = Self::sheet_title(rules.title()), mode = rules.mode());
        Self::list([head].into_iter().chain(rules.house_phrases().iter().map(|phrase| Self::house_rule(phrase))))
    }
}

impl From<&ScoreError> for Text {
    fn from(error: &ScoreError) -> Self {
        match error {
            ScoreError::DiceCount { sheet, dice, got, other: None } => {
                text!("rules-dice-count", sheet = Self::sheet_title(sheet), dice, got)
            }
            ScoreError::DiceCount { sheet, dice, got, other: Some(game) } => {
                let (sheet, other) = (Self::sheet_title(sheet), Self::sheet_title(game.title()));
                text!("rules-dice-of-other-game", sheet, dice, got, other, game = game.to_string())
            }
            ScoreError::NoSuchBox { sheet, category } => {
                let title = Self::sheet_title(sheet);
                text!("error-box-not-on-sheet", title, box = Self::typed(&BoxLabel::from(*category)))
            }
        }
    }
}

impl From<&RulesError> for Text {
    fn from(error: &RulesError) -> Self {
        use RulesError::*;
        let (excerpt, title) = (Self::excerpt, Self::sheet_title);
        let beyond_limits = |cause: Self| text!("rules-beyond-limits", cause);
        match error {
            Toml { message, .. } => text!("rules-not-toml", cause = message),
            Unquoted => text!("rules-unquoted"),
            UnknownKey { typed, suggestion: Some(suggestion) }
            | UnknownBoxKey { typed, suggestion: Some(suggestion) } => {
                let cause = text!("rules-misspelt-key", typed = excerpt(typed), suggestion);
                // `bonus-steps` is like a key, but is no slip of the finger.
                if strsim::osa_distance(&fold(typed), &fold(suggestion)) <= 2 { cause } else { beyond_limits(cause) }
            }
            UnknownKey { typed, .. } => beyond_limits(text!(
                "rules-unknown-key",
                typed = excerpt(typed),
                keys = Self::list(setting::sheet_keys())
            )),
            UnknownBoxKey { typed, .. } => beyond_limits(text!(
                "rules-unknown-box-key",
                typed = excerpt(typed),
                keys = Self::list(setting::box_keys())
            )),
            DuplicateKey { typed } => text!("rules-duplicate-key", typed = excerpt(typed)),
            Twice => text!("rules-set-twice"),
            SetByBoth { other } => text!("rules-set-by-both", other),
            Date => text!("rules-date"),
            NotOneValue => beyond_limits(text!("rules-not-one-value")),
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
                text!("rules-range-on-sheet", key, value, least, most, sheet = title(sheet))
            }
            NoJokers { key, game } => text!("rules-no-jokers", key, sheet = title(game.title())),
            NeedsBox { key, sheet, category } => {
                text!("rules-needs-box", key, sheet = title(sheet), id = category.id())
            }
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
            FirstRollSaved { id } => text!("rules-first-roll-saved", id),
            NoYatzyBefore => text!("rules-no-yatzy-before"),
            NameTaken { name, other } => text!("rules-name-taken", name, other),
        }
    }
}
