//! The guide to one position.

use serde::Serialize;

use super::advice::OptionReport;
use crate::analysis::Guide;
use crate::rules::ById;

/// A [`Guide`], with its options as in advice.
#[derive(Clone, Debug, Serialize)]
pub struct GuideReport<'a> {
    game: &'static str,
    mode: &'static str,
    rolls_left: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    saved: Option<u32>,
    options: Vec<OptionReport<'a>>,
}

impl<'a> GuideReport<'a> {
    /// Every entry of the guide.
    pub fn new(guide: &'a Guide) -> Self {
        let rules = guide.sheet().rules();
        let options = guide.entries().iter().map(|entry| OptionReport::new(rules, &entry.choice));
        Self {
            game: rules.game().id(),
            mode: rules.mode().id(),
            rolls_left: guide.rolls_left(),
            saved: rules.saves_rolls().then(|| guide.sheet().saved_rolls()),
            options: options.collect(),
        }
    }
}
