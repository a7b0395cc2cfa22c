//! Advice as the page lays it over the dice and the sheet.

use serde::Serialize;
use tsify::Tsify;
use yatzy_advisor::advice::Loss;
use yatzy_advisor::messages::{Paragraph, Text, Voice};
use yatzy_advisor::{Action, Advice, Dice, Rules};

use crate::words;

/// A move, as the page sends it back in a command.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum MoveView {
    Keep { dice: Vec<u8> },
    Write { id: String, points: u32 },
}

impl MoveView {
    pub fn new(rules: &Rules, action: Action) -> Self {
        match action {
            Action::Score { category, points, .. } => Self::Write { id: rules.box_id(category).into(), points },
            Action::Keep(held) => Self::Keep { dice: held.faces().collect() },
            _ => Self::Keep { dice: Vec::new() },
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct CounselView {
    /// The best move as the thing to do, and then what it is worth.
    sentences: Vec<String>,
    /// Best first.
    options: Vec<OptionView>,
}

#[derive(Serialize, Tsify)]
struct OptionView {
    r#move: MoveView,
    label: String,
    /// `None` for the best move, and for those that tie with it.
    cost: Option<String>,
    /// The chance of the goal, or else the expected points still to come.
    value: f64,
}

impl CounselView {
    pub fn new(rules: &Rules, advice: &Advice, dice: Dice, summary: Vec<Paragraph>, voice: Voice) -> Self {
        let mut options = Vec::new();
        for choice in advice.choices() {
            let cost = Some(advice.loss(choice)).filter(|&loss| loss != Loss::Tie);
            options.push(OptionView {
                r#move: MoveView::new(rules, choice.action),
                label: voice.say(Text::option(rules, choice.action, dice)),
                cost: cost.map(|loss| voice.say(Text::loss(loss, false))),
                value: choice.probability.unwrap_or(choice.remaining),
            });
        }
        Self { sentences: words::sentences(summary, voice), options }
    }
}
