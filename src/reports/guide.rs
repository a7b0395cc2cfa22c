//! The guide to one position.

use serde::Serialize;

use super::advice::OptionReport;
use crate::analysis::{Alone, Guide, WholeGuide};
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
    #[serde(flatten)]
    whole: Option<WholeReport<'a>>,
}

#[derive(Clone, Debug, Serialize)]
struct WholeReport<'a> {
    lists: Vec<ListReport<'a>>,
    prices: Vec<PriceReport<'a>>,
    zero_order: Vec<&'a str>,
    alone: AloneReport,
}

#[derive(Clone, Debug, Serialize)]
struct ListReport<'a> {
    rolls_left: u8,
    options: Vec<OptionReport<'a>>,
}

#[derive(Clone, Debug, Serialize)]
struct PriceReport<'a> {
    r#box: &'a str,
    from_points: u32,
    price: f64,
}

#[derive(Clone, Debug, Serialize)]
struct AloneReport {
    games: u64,
    remaining: f64,
    loss: f64,
    std_error: f64,
}

fn options(guide: &Guide) -> Vec<OptionReport<'_>> {
    guide.entries().iter().map(|entry| OptionReport::new(guide.sheet().rules(), &entry.choice)).collect()
}

impl<'a> GuideReport<'a> {
    /// Every entry of the guide.
    pub fn new(guide: &'a Guide) -> Self {
        let rules = guide.sheet().rules();
        Self {
            game: rules.game().id(),
            mode: rules.mode().id(),
            rolls_left: guide.rolls_left(),
            saved: rules.saves_rolls().then(|| guide.sheet().saved_rolls()),
            options: options(guide),
            whole: None,
        }
    }

    /// Adds the guide to the whole turn.
    #[must_use]
    pub fn with_whole(self, whole: &'a WholeGuide) -> Self {
        let (rules, Alone { games, remaining, loss, std_error }) = (whole.sheet.rules(), whole.alone);
        let list = |list: &'a Guide| ListReport { rolls_left: list.rolls_left(), options: options(list) };
        let mut prices = Vec::new();
        for each in &whole.prices {
            let r#box = rules.box_id(each.category);
            prices.extend(each.steps.iter().map(|&(from_points, price)| PriceReport { r#box, from_points, price }));
        }
        let whole = WholeReport {
            lists: whole.lists.iter().map(list).collect(),
            prices,
            zero_order: whole.zero_order.iter().map(|&category| rules.box_id(category)).collect(),
            alone: AloneReport { games, remaining, loss, std_error },
        };
        Self { whole: Some(whole), ..self }
    }
}
