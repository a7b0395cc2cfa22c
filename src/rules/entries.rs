//! Rules as flat keys and values, such as `box.yatzy.points` and `all+50`: the form under both files and records.

use super::error::KeyOrigin;
use super::label::canonical_id;
use super::setting::{self, BOX, LOWER, OF_A_BOX, OF_THE_SHEET, Scope};
use super::{RulesBuilder, RulesError, Setting, SettingValue};
use crate::error::Result;
use crate::typed::nearest;

/// A setting of the sheet, or of the box with this id.
pub(super) struct KeyPath {
    pub id: Option<String>,
    pub setting: &'static Setting,
}

impl KeyPath {
    pub fn of_sheet(typed: &str) -> Result<Self, RulesError> {
        let unknown =
            || RulesError::UnknownKey { typed: typed.into(), suggestion: nearest(typed, setting::sheet_keys()) };
        Ok(Self { id: None, setting: setting::find(typed, OF_THE_SHEET).ok_or_else(unknown)? })
    }

    pub fn of_box(id: &str, typed: &str) -> Result<Self, RulesError> {
        let unknown =
            || RulesError::UnknownBoxKey { typed: typed.into(), suggestion: nearest(typed, setting::box_keys()) };
        Ok(Self { id: Some(canonical_id(id)), setting: setting::find(typed, OF_A_BOX).ok_or_else(unknown)? })
    }

    fn is_long_for(&self, short: &Setting) -> bool {
        let Scope::ShortFor(category, long, _) = short.scope else { return false };
        long == self.setting && self.id.as_deref() == Some(category.id())
    }

    /// The whole key, in its one spelling.
    pub fn key(&self) -> String {
        self.id.as_ref().map_or(self.setting.key.into(), |id| self.setting.key_in_box(id))
    }
}

impl RulesBuilder {
    /// Sets one key of a rules file from its value as text, such as `rolls` to `2`, `lower` to `chance, yatzy`, or
    /// `box.yatzy.points` to `all+50`. Any error about that key, now or from [`Self::build`], will name `line`.
    ///
    /// # Errors
    /// If the key is unknown or already set, or the value is not of its kind.
    pub fn set(&mut self, key: &str, value: &str, line: Option<usize>) -> Result<()> {
        let origin = KeyOrigin { file: None, line };
        let path = match setting::split_box_key(key) {
            Some((id, key)) => KeyPath::of_box(id, key),
            None if setting::is_spelling_of(BOX, key) => return Err(origin.blame(Some(BOX), RulesError::NotATable)),
            None => KeyPath::of_sheet(key),
        };
        let path = path.map_err(|fault| origin.blame(None, fault))?;
        let value = path.setting.parse(value).map_err(|fault| origin.blame(Some(&path.key()), fault))?;
        self.set_once(&path, value, origin)
    }

    /// Whether [`Self::set`] knows this key.
    pub fn is_key(key: &str) -> bool {
        Setting::of_key(key).is_some()
    }

    /// Each key that has been set, with its value, as [`Self::set`] takes them.
    pub fn key_values(&self) -> Vec<(String, String)> {
        self.entries().into_iter().map(|(key, value)| (key, value.to_string())).collect()
    }

    /// One source gives a key once, and never beside the key that it is short for.
    pub(super) fn set_once(&mut self, path: &KeyPath, value: SettingValue, origin: KeyOrigin) -> Result<()> {
        let key = path.key();
        let shorthands = OF_THE_SHEET.iter().filter(|short| path.is_long_for(short));
        let mut overlapping = shorthands.map(|short| short.key.into()).chain(path.setting.short_for());
        if let Some(other) = overlapping.find(|other| self.origins.0.contains_key(other)) {
            return Err(origin.blame(Some(&key), RulesError::SetByBoth { other }));
        }
        let stated = if let Some(id) = &path.id { self.stated_box(id) } else { &mut self.sheet };
        if stated.get(path.setting).is_some() {
            return Err(origin.blame(Some(&key), RulesError::Twice));
        }
        stated.put(path.setting, Some(value));
        if let Some(id) = &path.id {
            self.origins.0.entry(format!("{BOX}.{id}")).or_insert_with(|| origin.clone());
        }
        self.origins.0.insert(key, origin);
        Ok(())
    }

    /// What is set: the sheet's keys, and then each box's, in sheet order.
    pub(super) fn entries(&self) -> Vec<(String, &SettingValue)> {
        let mut entries = Vec::new();
        for setting in OF_THE_SHEET {
            entries.extend(self.sheet.get(setting).map(|value| (setting.key.into(), value)));
        }
        let mut boxes: Vec<_> = self.boxes.iter().collect();
        boxes.sort_by_key(|&(id, _)| self.sheet.list(LOWER).iter().position(|listed| listed == id));
        for (id, stated) in boxes {
            for setting in OF_A_BOX {
                entries.extend(stated.get(setting).map(|value| (setting.key_in_box(id), value)));
            }
        }
        entries
    }
}
