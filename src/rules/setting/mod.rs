//! What a row of the table of settings says, and how a row is found by its key.

#[rustfmt::skip]
mod table;
mod value;

use std::ops::RangeInclusive;

pub use table::*;
pub(crate) use value::Stated;
pub use value::{SettingKind, SettingValue, switch};

use super::definition::Definition;
use super::{BoxLabel, BoxRule, ById, Category, Rules, UnknownChoice};

/// The key under which each box has its own, as in `box.chance.points`.
pub const BOX: &str = "box";

/// One key of a rules file. A form can list these, and hand what is typed to [`set`](super::RulesBuilder::set).
///
/// ```
/// use yatzy_advisor::{Game, Rules, Setting, SettingValue};
///
/// let (maxi, threshold) = (Rules::preset(Game::Maxi), Setting::of_key("bonus-threshold").unwrap());
/// assert_eq!(threshold.value(&maxi), Some(SettingValue::Number(84)));
/// assert_eq!(threshold.limits(maxi.dice()), Some(1..=126));
/// ```
#[derive(Debug)]
pub struct Setting {
    pub(crate) key: &'static str,
    kind: SettingKind,
    limits: Limits,
    /// The first format of game records that has the key. In an older record, the word may be a player's name.
    pub(crate) record_format: u32,
    flag: Option<(&'static str, &'static str)>,
    pub(super) scope: Scope,
}

#[derive(Debug)]
enum Limits {
    None,
    Between(u32, u32),
    /// From 1 to this many for each die.
    UpToPerDie(u32),
    OneOf {
        ids: fn() -> Vec<&'static str>,
        find: fn(&str) -> Result<&'static str, UnknownChoice>,
    },
}

impl Limits {
    const fn one_of<T: ById>() -> Self {
        Self::OneOf { ids: || T::ALL.iter().map(|each| each.id()).collect(), find: |typed| T::named(typed).map(T::id) }
    }
}

/// What a setting is about, with the function that reads its value there. That gives `None` if it does not apply.
#[derive(Debug)]
pub(super) enum Scope {
    Sheet(Section, fn(&Definition) -> Option<SettingValue>),
    /// A key of the sheet that is short for a change to one key of one box.
    ShortFor(Category, &'static Setting, fn(&BoxRule) -> Option<SettingValue>),
    AnyBox(fn(&BoxLabel) -> Option<SettingValue>),
    LowerBox(fn(&BoxRule) -> Option<SettingValue>),
}

/// In the order in which people are told of the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Section {
    Heading,
    Scoring,
    Turn,
    Boxes,
}

impl Setting {
    /// The settings of a whole sheet, in the order of a rules file.
    pub fn of_the_sheet() -> &'static [&'static Self] {
        OF_THE_SHEET
    }

    /// The settings that each box has. Only the name of an upper box can change.
    pub fn of_a_box() -> &'static [&'static Self] {
        OF_A_BOX
    }

    /// The setting of a key such as `rolls` or `box.chance.points`, in any case and with any separators.
    pub fn of_key(key: &str) -> Option<&'static Self> {
        split_box_key(key).map_or_else(|| find(key, OF_THE_SHEET), |(_, key)| find(key, OF_A_BOX))
    }

    /// Its name in rules files, records and flags. For a box's setting, this follows `box.ID.`.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The whole key of a box's setting, for the box with this id.
    pub fn key_in_box(&self, id: &str) -> String {
        format!("{BOX}.{id}.{}", self.key)
    }

    /// What its values are.
    pub fn kind(&self) -> SettingKind {
        self.kind
    }

    /// With so many dice, the limits of a number, of a pay's points, or of the length of a text or a list.
    pub fn limits(&self, dice: usize) -> Option<RangeInclusive<u32>> {
        match self.limits {
            Limits::Between(least, most) => Some(least..=most),
            Limits::UpToPerDie(most) => Some(1..=most.saturating_mul(dice as u32)),
            Limits::None | Limits::OneOf { .. } => None,
        }
    }

    /// The ids that a choice can have. Other kinds have none.
    pub fn choices(&self) -> Vec<&'static str> {
        if let Limits::OneOf { ids, .. } = self.limits { ids() } else { Vec::new() }
    }

    /// If the programs have it as a flag: what their help calls its value, and its line there, in English.
    pub fn flag(&self) -> Option<(&'static str, &'static str)> {
        self.flag
    }

    /// The key of a box that it is short for. One file cannot have both.
    pub fn short_for(&self) -> Option<String> {
        if let Scope::ShortFor(category, long, _) = self.scope { Some(long.key_in_box(category.id())) } else { None }
    }

    /// The value of a sheet's setting, or `None` if it does not apply to these rules.
    pub fn value(&self, rules: &Rules) -> Option<SettingValue> {
        self.value_on(&rules.0.sheet)
    }

    /// The value of a box's setting, or `None` if it does not apply to this box, or is a name that was not given.
    pub fn value_in_box(&self, rules: &Rules, category: Category) -> Option<SettingValue> {
        match self.scope {
            Scope::AnyBox(read) => read(&rules.label(category)),
            _ => self.value_in_rule(rules.box_rule(category).filter(|_| !category.is_upper())?),
        }
    }

    pub(super) fn value_on(&self, sheet: &Definition) -> Option<SettingValue> {
        match self.scope {
            Scope::Sheet(_, read) => read(sheet),
            Scope::ShortFor(category, _, read) => read(&sheet.boxes[sheet.position(category)?]),
            Scope::AnyBox(_) | Scope::LowerBox(_) => None,
        }
    }

    pub(crate) fn value_in_rule(&self, rule: &BoxRule) -> Option<SettingValue> {
        if let Scope::LowerBox(read) = self.scope { read(rule) } else { None }
    }

    fn section(&self) -> Section {
        if let Scope::Sheet(section, _) = self.scope { section } else { Section::Scoring }
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// The settings of a sheet that are house rules: how it scores, and then how a turn goes.
pub fn house_rules() -> Vec<&'static Setting> {
    let of = |section| OF_THE_SHEET.iter().copied().filter(move |setting| setting.section() == section);
    of(Section::Scoring).chain(of(Section::Turn)).collect()
}

/// The keys of a sheet, for a message: first those that are also flags.
pub fn sheet_keys() -> Vec<&'static str> {
    let mut settings = OF_THE_SHEET.to_vec();
    settings.sort_by_key(|setting| (setting.flag.is_none(), setting.section()));
    settings.iter().map(|setting| setting.key).chain([BOX]).collect()
}

pub fn box_keys() -> Vec<&'static str> {
    OF_A_BOX.iter().map(|setting| setting.key).collect()
}

/// Whether `key` was typed, in any case and with any separators.
pub fn is_spelling_of(key: &str, typed: &str) -> bool {
    key == typed || key.replace('-', "") == crate::typed::fold(typed)
}

pub(super) fn find(typed: &str, among: &[&'static Setting]) -> Option<&'static Setting> {
    among.iter().copied().find(|setting| setting.key == typed).or_else(|| {
        let typed = crate::typed::fold(typed);
        among.iter().copied().find(|setting| setting.key.chars().filter(|&letter| letter != '-').eq(typed.chars()))
    })
}

/// The `ID` and `KEY` of `box.ID.KEY`.
pub(super) fn split_box_key(typed: &str) -> Option<(&str, &str)> {
    let [first, id, key] = typed.split('.').collect::<Vec<_>>()[..] else { return None };
    is_spelling_of(BOX, first).then_some((id, key))
}
