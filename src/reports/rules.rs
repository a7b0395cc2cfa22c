//! A sheet's rules.

use serde::{Serialize, Serializer};

use crate::formats::Lang;
use crate::messages::{Text, Voice};
use crate::rules::{Category, Rules, Setting, SettingKind, SettingValue, setting};

/// Every setting of a sheet, and its boxes.
#[derive(Clone, Debug, Serialize)]
pub struct RulesReport<'a> {
    #[serde(flatten)]
    settings: SettingsReport,
    title: &'a str,
    boxes: Vec<BoxReport<'a>>,
}

#[derive(Clone, Debug, Serialize)]
struct BoxReport<'a> {
    r#box: &'a str,
    name: String,
    #[serde(flatten)]
    settings: SettingsReport,
}

/// Each setting under its key, with `_` for `-`. One that does not apply is 0, false or null.
#[derive(Clone, Debug)]
struct SettingsReport(Vec<(&'static Setting, Option<SettingValue>)>);

impl Serialize for SettingsReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(setting, value)| {
            let blank = match setting.kind() {
                SettingKind::Number => Some(SettingValue::Number(0)),
                SettingKind::Switch => Some(SettingValue::Switch(false)),
                _ => None,
            };
            (setting.key().replace('-', "_"), value.clone().or(blank))
        }))
    }
}

impl<'a> RulesReport<'a> {
    /// The whole sheet.
    pub fn new(rules: &'a Rules) -> Self {
        let settings = [setting::GAME, setting::MODE].into_iter().chain(setting::house_rules());
        Self {
            settings: SettingsReport(settings.map(|setting| (setting, setting.value(rules))).collect()),
            title: rules.title(),
            boxes: rules.categories().iter().filter_map(|&category| BoxReport::new(rules, category)).collect(),
        }
    }
}

impl<'a> BoxReport<'a> {
    fn new(rules: &'a Rules, category: Category) -> Option<Self> {
        let rule = rules.box_rule(category)?;
        let settings = Setting::of_a_box().iter().filter(|&&each| each != setting::NAME);
        Some(Self {
            r#box: rules.box_id(category),
            name: Voice::new(Lang::En).say(Text::box_name(rules, category)),
            settings: SettingsReport(settings.map(|&setting| (setting, setting.value_in_rule(rule))).collect()),
        })
    }
}
