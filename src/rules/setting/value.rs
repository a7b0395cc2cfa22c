//! The values of settings: how each kind is read, checked and written.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Serialize, Serializer};

use super::{DICE, Limits, Setting, TITLE};
use crate::error::Result;
use crate::rules::label::{canonical_id, checked_text};
use crate::rules::{ById, Needs, Pays, RulesError};
use crate::typed::number;

/// Which [`SettingValue`] a setting takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is described as a value")]
pub enum SettingKind {
    Number,
    Switch,
    Choice,
    Text,
    List,
    Need,
    Pay,
}

/// A setting's value. It displays as [`Setting::parse`] reads it, and serializes as a rules file has it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SettingValue {
    /// A whole number.
    Number(u32),
    /// On or off.
    Switch(bool),
    /// One of the setting's [choices](Setting::choices).
    Choice(&'static str),
    /// The user's text, to be escaped wherever it is written.
    Text(String),
    /// The ids of boxes.
    List(Vec<String>),
    /// What a box needs.
    Need(Needs),
    /// What a box pays.
    Pay(Pays),
}

/// A switch as a rules file or a flag gives it: `true`, `yes`, `on` or `1`, or their opposites.
///
/// # Errors
/// If it is any other word.
pub fn switch(typed: &str) -> Result<bool> {
    match typed.trim().to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(RulesError::NotASwitch { typed: typed.into() }.into()),
    }
}

impl Setting {
    /// Reads a value. Its limits are checked when the rules are built.
    ///
    /// # Errors
    /// If the text is not of the setting's kind.
    pub fn parse(&self, typed: &str) -> Result<SettingValue> {
        Ok(match (self.kind, &self.limits) {
            (_, Limits::OneOf { find, .. }) => SettingValue::Choice(find(typed)?),
            (SettingKind::Number, _) => SettingValue::Number(number(typed)?),
            (SettingKind::Switch, _) => SettingValue::Switch(switch(typed)?),
            (SettingKind::Text | SettingKind::Choice, _) => SettingValue::Text(typed.into()),
            (SettingKind::List, _) => {
                SettingValue::List(typed.split(',').filter(|id| !id.trim().is_empty()).map(canonical_id).collect())
            }
            (SettingKind::Need, _) => SettingValue::Need(typed.parse()?),
            (SettingKind::Pay, _) => SettingValue::Pay(typed.parse()?),
        })
    }
}

impl fmt::Display for SettingValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Switch(on) => on.fmt(f),
            Self::Choice(id) => id.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(ids) => ids.join(", ").fmt(f),
            Self::Need(needs) => needs.fmt(f),
            Self::Pay(pays) => pays.fmt(f),
        }
    }
}

impl Serialize for SettingValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) | Self::Pay(Pays::Fixed(number)) => number.serialize(serializer),
            Self::Switch(on) => on.serialize(serializer),
            Self::List(ids) => ids.serialize(serializer),
            Self::Need(Needs::AnyOf(listed)) => serializer.collect_seq(listed.iter().map(Needs::to_string)),
            text => serializer.collect_str(text),
        }
    }
}

/// The values that have been given to the settings of a sheet, or to those of one box.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stated(BTreeMap<&'static str, SettingValue>);

impl Stated {
    pub fn get(&self, setting: &Setting) -> Option<&SettingValue> {
        self.0.get(setting.key)
    }

    /// `None` leaves the setting open.
    pub fn put(&mut self, setting: &Setting, value: Option<SettingValue>) {
        match value {
            Some(value) => self.0.insert(setting.key, value),
            None => self.0.remove(setting.key),
        };
    }

    /// These values, with `fallback`'s for whatever they leave open.
    pub fn or(&self, fallback: &Self) -> Self {
        let mut both = fallback.clone();
        both.0.extend(self.0.clone());
        both
    }

    /// 0 if it is open.
    pub fn number(&self, setting: &Setting) -> u32 {
        if let Some(&SettingValue::Number(number)) = self.get(setting) { number } else { 0 }
    }

    pub fn is_on(&self, setting: &Setting) -> bool {
        self.get(setting) == Some(&SettingValue::Switch(true))
    }

    pub fn choice<T: ById>(&self, setting: &Setting) -> Option<T> {
        T::ALL.iter().copied().find(|each| self.get(setting) == Some(&SettingValue::Choice(each.id())))
    }

    pub fn text(&self, setting: &Setting) -> Option<String> {
        self.get(setting).map(SettingValue::to_string)
    }

    pub fn list(&self, setting: &Setting) -> &[String] {
        if let Some(SettingValue::List(ids)) = self.get(setting) { ids } else { &[] }
    }

    /// Checks a setting's value against its limits, and gives it its one spelling. An error calls it `key`.
    pub fn check(&mut self, setting: &Setting, key: &str) -> Result<(), RulesError> {
        let (least, most) = setting.limits(self.number(DICE) as usize).map_or((0, 0), |limits| limits.into_inner());
        let sheet = self.text(TITLE).filter(|_| matches!(setting.limits, Limits::UpToPerDie(_)));
        let within = |value| match (least..=most).contains(&value) {
            true => Ok(()),
            false => Err(RulesError::Range { key: key.into(), value, least, most, sheet }),
        };
        match self.0.get_mut(setting.key) {
            Some(SettingValue::Number(number)) => within(*number)?,
            Some(SettingValue::Text(text)) => *text = checked_text(text, most as usize)?,
            Some(SettingValue::List(ids)) if !(least as usize..=most as usize).contains(&ids.len()) => {
                return Err(RulesError::BoxCount { count: ids.len(), most: most as usize });
            }
            Some(SettingValue::Need(needs)) => {
                *needs = needs.canonical().ok_or_else(|| RulesError::NotANeed { typed: needs.to_string() })?;
            }
            Some(SettingValue::Pay(pays @ Pays::AllPlus(0))) => *pays = Pays::All,
            Some(SettingValue::Pay(pays @ Pays::MatchedPlus(0))) => *pays = Pays::Matched,
            Some(SettingValue::Pay(pays)) => pays.prize().map_or(Ok(()), within)?,
            _ => {}
        }
        Ok(())
    }
}
