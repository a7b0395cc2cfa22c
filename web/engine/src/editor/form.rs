//! The library's table of settings as the fields of a form, each with its value and what is wrong with it.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;
use yatzy_advisor::error::{Cause, RulesError};
use yatzy_advisor::messages::Text;
use yatzy_advisor::{Category, Error, Rules, Setting, SettingKind, text};

use crate::Result;
use crate::reply::voice;
use crate::sheet::RulesChoice;

#[derive(Serialize, Tsify)]
pub struct Field {
    pub key: String,
    label: String,
    kind: FieldKind,
    /// What is in force, as text that can be sent back.
    value: String,
    /// The least and the most that a number may be.
    limits: Option<(u32, u32)>,
    pub choices: Vec<Phrase>,
    fault: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum FieldKind {
    Number,
    Switch,
    Choice,
    Text,
    Need,
    Pay,
}

/// One of a field's choices.
#[derive(Serialize, Tsify)]
pub struct Phrase {
    value: String,
    label: String,
    /// Whether digits must follow the value: the faces of a need, or the points of a pay.
    open: bool,
}

impl Phrase {
    pub fn new(value: impl ToString, label: Text) -> Self {
        Self { value: value.to_string(), label: voice().say(label), open: false }
    }

    pub fn open(start: &str, label: Text) -> Self {
        Self { open: true, ..Self::new(start, label) }
    }
}

/// Rules as far as they make sense, so that a form can show them and all their faults at once.
pub struct Form {
    pub rules: Rules,
    /// By key.
    pub faults: BTreeMap<String, Error>,
}

impl Form {
    /// Fails only for a fault that no single key is to blame for, such as one in the file.
    pub fn new(mut choice: RulesChoice) -> Result<Self> {
        let mut faults = BTreeMap::new();
        loop {
            let error = match choice.build() {
                Ok(rules) => return Ok(Self { rules, faults }),
                Err(error) => error,
            };
            // First-roll points that come from a file have no field, so the saved rolls take the blame.
            let saves = matches!(error.cause(), Cause::Rules(RulesError::FirstRollSaved { .. }));
            let mut suspects = error.key().into_iter().chain(saves.then_some("save-rolls"));
            let key = suspects.find(|&key| choice.keys.contains_key(key) && !faults.contains_key(key));
            let Some(key) = key.map(String::from) else { return Err(error) };
            let stand_in = match Setting::of_key(&key).map(Setting::kind) {
                Some(SettingKind::Need) => "any",
                Some(SettingKind::Pay) => "all",
                Some(SettingKind::Switch) => "false",
                _ => "",
            };
            choice.keys.insert(key.clone(), stand_in.into());
            faults.insert(key, error);
        }
    }

    /// The field of a setting of the sheet, or of one box, if it applies there.
    pub fn field(&self, setting: &Setting, category: Option<Category>) -> Option<Field> {
        let key = category.map_or(setting.key().into(), |category| setting.key_in_box(self.rules.box_id(category)));
        let kind = match setting.kind() {
            SettingKind::Number => FieldKind::Number,
            SettingKind::Switch => FieldKind::Switch,
            SettingKind::Text => FieldKind::Text,
            SettingKind::Choice => FieldKind::Choice,
            SettingKind::Need => FieldKind::Need,
            SettingKind::Pay => FieldKind::Pay,
            _ => return None,
        };
        let value = match category {
            Some(category) if setting.kind() == SettingKind::Text => {
                Some(voice().say(Text::box_name(&self.rules, category)))
            }
            Some(category) => setting.value_in_box(&self.rules, category).map(|value| value.to_string()),
            None => setting.value(&self.rules).map(|value| value.to_string()),
        };
        let fault = self.faults.get(&key);
        let value = value.or(fault.map(|_| String::new()))?;
        let limits = setting.limits(self.rules.dice()).map(|limits| limits.into_inner());
        Some(Field {
            label: voice().say(setting.label()),
            kind,
            value,
            limits,
            choices: setting.choices().iter().map(|id| Phrase::new(id, setting.choice_label(id))).collect(),
            fault: fault.map(|error| voice().say(beside_its_field(error, limits))),
            key,
        })
    }
}

/// A fault without the keys and ids of a rules file, which a player has never seen.
fn beside_its_field(error: &Error, limits: Option<(u32, u32)>) -> Text {
    match (error.cause(), limits) {
        (Cause::Number(_) | Cause::Rules(RulesError::Range { .. } | RulesError::NotPoints { .. }), Some(limits)) => {
            text!("editor-fault-range", least = limits.0, most = limits.1)
        }
        (Cause::Rules(fault), _) => match fault {
            RulesError::NotANeed { .. } => text!("editor-fault-no-faces"),
            RulesError::TooFewDice { takes, dice, .. } => text!("editor-fault-too-few-dice", takes, dice),
            RulesError::NameTaken { .. } | RulesError::Reserved { .. } => text!("editor-fault-name-taken"),
            RulesError::NeedsBox { category, .. } => {
                text!("editor-fault-needs-box", box = Text::box_name(&Rules::default(), *category))
            }
            RulesError::FirstRollSaved { .. } => text!("editor-fault-first-roll"),
            fault => fault.into(),
        },
        _ => error.into(),
    }
}
