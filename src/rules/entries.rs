//! Rules as flat keys and values, such as `box.yatzy.points` and `all+50`: the form under both files and records.

use std::fmt;

use super::error::KeyOrigin;
use super::label::canonical_id;
use super::{Named, Pays, RulesBuilder, RulesError, key};
use crate::error::Result;
use crate::typed::{nearest, number};

pub(super) struct Entry {
    pub key: String,
    pub value: Value,
}

pub(super) enum Value {
    Text(String),
    /// A number or a switch.
    Bare(String),
    List(Vec<String>),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) | Self::Bare(text) => f.write_str(text),
            Self::List(ids) => f.write_str(&ids.join(", ")),
        }
    }
}

/// A key in its one spelling.
pub(super) enum Key {
    Sheet(&'static str),
    OfBox { id: String, field: &'static str },
}

impl Key {
    pub fn of_sheet(typed: &str) -> Result<&'static str, RulesError> {
        key::find(typed, &key::ALL)
            .ok_or_else(|| RulesError::UnknownKey { typed: typed.into(), suggestion: nearest(typed, key::ALL) })
    }

    pub fn of_box(id: &str, typed: &str) -> Result<Self, RulesError> {
        let unknown = || RulesError::UnknownBoxKey { typed: typed.into(), suggestion: nearest(typed, key::OF_A_BOX) };
        Ok(Self::OfBox { id: canonical_id(id), field: key::find(typed, &key::OF_A_BOX).ok_or_else(unknown)? })
    }

    fn parse(typed: &str) -> Result<Self, RulesError> {
        match typed.split('.').collect::<Vec<_>>()[..] {
            [first, id, field] if key::find(first, &[key::BOX]).is_some() => Self::of_box(id, field),
            _ => Self::of_sheet(typed).map(Self::Sheet),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sheet(key) => f.write_str(key),
            Self::OfBox { id, field } => f.write_str(&key::of_box(id, field)),
        }
    }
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

/// Gives a setting its value, unless it has one.
pub(super) fn once<T>(setting: &mut Option<T>, value: T) -> Result<()> {
    if setting.is_some() {
        return Err(RulesError::Twice.into());
    }
    *setting = Some(value);
    Ok(())
}

impl RulesBuilder {
    /// Sets one key of a rules file from its value as text, such as `rolls` to `2`, `lower` to `chance, yatzy`, or
    /// `box.yatzy.points` to `all+50`. Any error about that key, now or from [`Self::build`], will name `line`.
    ///
    /// # Errors
    /// If the key is unknown or already set, or the value is not of its kind.
    pub fn set(&mut self, key: &str, value: &str, line: Option<usize>) -> Result<()> {
        let key = Key::parse(key).map_err(|fault| KeyOrigin { file: None, line }.blame(None, fault))?;
        self.set_key(&key, value, line)
    }

    /// Whether [`Self::set`] knows this key.
    pub fn is_key(key: &str) -> bool {
        Key::parse(key).is_ok_and(|key| !matches!(key, Key::Sheet(key::BOX)))
    }

    /// Each key that has been set, with its value, as [`Self::set`] takes them.
    pub fn key_values(&self) -> Vec<(String, String)> {
        self.entries().into_iter().map(|entry| (entry.key, entry.value.to_string())).collect()
    }

    pub(super) fn set_key(&mut self, key: &Key, value: &str, line: Option<usize>) -> Result<()> {
        let (name, place) = (key.to_string(), KeyOrigin { file: None, line });
        let result = self.check_no_overlap(&name).and_then(|()| match key {
            Key::Sheet(key) => self.set_of_sheet(key, value),
            Key::OfBox { id, field } => self.set_of_box(id, field, value),
        });
        result.map_err(|fault| place.blame(Some(&name), fault))?;
        if let Key::OfBox { id, .. } = key {
            self.origins.0.entry(format!("{}.{id}", key::BOX)).or_insert_with(|| place.clone());
        }
        self.origins.0.insert(name, place);
        Ok(())
    }

    /// One source may not give both a house rule and the box's key that it is short for.
    fn check_no_overlap(&self, key: &str) -> Result<()> {
        for (short, long) in key::SHORTHANDS {
            let other = if key == short { long } else { short };
            if [short, long].contains(&key) && self.origins.0.contains_key(other) {
                return Err(RulesError::SetByBoth { other: other.into() }.into());
            }
        }
        Ok(())
    }

    fn set_of_sheet(&mut self, key: &str, value: &str) -> Result<()> {
        match key {
            key::TITLE => once(&mut self.title, value.into()),
            key::GAME => once(&mut self.game, Named::named(value)?),
            key::MODE => once(&mut self.mode, Named::named(value)?),
            key::DICE => once(&mut self.dice, number(value)?),
            key::ROLLS => once(&mut self.rolls, number(value)?),
            key::SAVE_ROLLS => once(&mut self.save_rolls, switch(value)?),
            key::BONUS_THRESHOLD => once(&mut self.bonus_threshold, number(value)?),
            key::BONUS_POINTS => once(&mut self.bonus_points, number(value)?),
            key::YATZY_POINTS => once(&mut self.yatzy_points, number(value)?),
            key::YATZY_ADDS_PIPS => once(&mut self.yatzy_adds_pips, switch(value)?),
            key::FOUR_AS_TWO_PAIRS => once(&mut self.four_as_two_pairs, switch(value)?),
            key::FIVE_AS_FULL_HOUSE => once(&mut self.five_as_full_house, switch(value)?),
            key::JOKER => once(&mut self.joker, Named::named(value)?),
            key::EXTRA_BONUS => once(&mut self.extra_bonus, number(value)?),
            key::LOWER => {
                let ids = value.split(',').filter(|id| !id.trim().is_empty());
                once(&mut self.lower, ids.map(canonical_id).collect())
            }
            _ => Err(RulesError::NotATable.into()),
        }
    }

    fn set_of_box(&mut self, id: &str, field: &str, value: &str) -> Result<()> {
        match field {
            key::NAME => once(&mut self.stated_box(id).name, value.into()),
            key::NEEDS => once(&mut self.stated_box(id).needs, value.parse()?),
            key::ONE_FACE => once(&mut self.stated_box(id).one_face, switch(value)?),
            _ => once(&mut self.stated_box(id).points, value.parse()?),
        }
    }

    /// What is set: the sheet's keys, and then each box's, in sheet order.
    pub(super) fn entries(&self) -> Vec<Entry> {
        fn text(value: Option<impl ToString>) -> Option<Value> {
            value.map(|value| Value::Text(value.to_string()))
        }
        fn bare(value: Option<impl ToString>) -> Option<Value> {
            value.map(|value| Value::Bare(value.to_string()))
        }
        let mut entries = Vec::new();
        let mut add =
            |key: &str, value: Option<Value>| entries.extend(value.map(|value| Entry { key: key.into(), value }));
        add(key::TITLE, text(self.title.as_ref()));
        add(key::GAME, text(self.game));
        add(key::MODE, text(self.mode));
        add(key::DICE, bare(self.dice));
        add(key::ROLLS, bare(self.rolls));
        add(key::SAVE_ROLLS, bare(self.save_rolls));
        add(key::BONUS_THRESHOLD, bare(self.bonus_threshold));
        add(key::BONUS_POINTS, bare(self.bonus_points));
        add(key::YATZY_POINTS, bare(self.yatzy_points));
        add(key::YATZY_ADDS_PIPS, bare(self.yatzy_adds_pips));
        add(key::FOUR_AS_TWO_PAIRS, bare(self.four_as_two_pairs));
        add(key::FIVE_AS_FULL_HOUSE, bare(self.five_as_full_house));
        add(key::JOKER, text(self.joker));
        add(key::EXTRA_BONUS, bare(self.extra_bonus));
        add(key::LOWER, self.lower.clone().map(Value::List));

        let mut boxes: Vec<_> = self.boxes.iter().collect();
        boxes.sort_by_key(|&(id, _)| self.lower.iter().flatten().position(|listed| listed == id));
        for (id, stated) in boxes {
            let is_number = matches!(stated.points, Some(Pays::Fixed(_)));
            add(&key::of_box(id, key::NAME), text(stated.name.as_ref()));
            add(&key::of_box(id, key::NEEDS), text(stated.needs.as_ref()));
            add(&key::of_box(id, key::ONE_FACE), bare(stated.one_face));
            add(&key::of_box(id, key::POINTS), if is_number { bare(stated.points) } else { text(stated.points) });
        }
        entries
    }
}
