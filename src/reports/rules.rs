//! A sheet's rules.

use serde::Serialize;

use super::Keyed;
use crate::formats::Lang;
use crate::messages::{Text, Voice};
use crate::rules::{Category, Rules, Setting, SettingKind, SettingValue, setting};

/// Every setting of a sheet, and its boxes.
#[derive(Clone, Debug, Serialize)]
pub struct RulesReport<'a> {
    #[serde(flatten)]
    settings: Keyed<Option<SettingValue>>,
    title: &'a str,
    boxes: Vec<BoxReport<'a>>,
}

#[derive(Clone, Debug, Serialize)]
struct BoxReport<'a> {
    r#box: &'a str,
    name: String,
    #[serde(flatten)]
    settings: Keyed<Option<SettingValue>>,
}

/// A setting under its key, with `_` for `-`. One that does not apply is 0, false or null.
fn keyed(setting: &Setting, value: Option<SettingValue>) -> (String, Option<SettingValue>) {
    let blank = match setting.kind() {
        SettingKind::Number => Some(SettingValue::Number(0)),
        SettingKind::Switch => Some(SettingValue::Switch(false)),
        _ => None,
    };
    (setting.key().replace('-', "_"), value.or(blank))
}

impl<'a> RulesReport<'a> {
    /// The whole sheet.
    pub fn new(rules: &'a Rules) -> Self {
        let settings = [setting::GAME, setting::MODE].into_iter().chain(setting::house_rules());
        Self {
            settings: Keyed(settings.map(|setting| keyed(setting, setting.value(rules))).collect()),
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
            settings: Keyed(settings.map(|&setting| keyed(setting, setting.value_in_rule(rule))).collect()),
        })
    }
}
