//! Advice.

use serde::Serialize;

use super::Faces;
use crate::advice::{Choice, Explanation, Goal};
use crate::formats::Answer;
use crate::messages::Voice;
use crate::rules::{Action, ById, Rules};

/// The answer to one question.
#[derive(Clone, Debug, Serialize)]
pub struct AdviceReport<'a> {
    game: &'static str,
    mode: &'static str,
    objective: &'static str,
    dice: Faces,
    rolls_left: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    saved: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    opponents: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chances_from_round: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    own_move: Option<OptionReport<'a>>,
    options: Vec<OptionReport<'a>>,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct OptionReport<'a> {
    #[serde(flatten)]
    action: ActionReport<'a>,
    remaining: f64,
    expected: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    probability: Option<f64>,
    loss: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    explain: Option<ExplanationReport<'a>>,
}

/// A move.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct ActionReport<'a>(MoveShape<'a>);

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "action", rename_all = "lowercase")]
enum MoveShape<'a> {
    Keep {
        keep: Faces,
    },
    Score {
        r#box: &'a str,
        points: u32,
        #[serde(skip_serializing_if = "is_zero")]
        bonus: u32,
        #[serde(skip_serializing_if = "is_zero")]
        extra_bonus: u32,
    },
}

fn is_zero(points: &u32) -> bool {
    *points == 0
}

#[derive(Clone, Debug, Serialize)]
struct ExplanationReport<'a> {
    boxes: Vec<EndingReport<'a>>,
    bonus_probability: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    later_cost: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
struct EndingReport<'a> {
    r#box: &'a str,
    probability: f64,
    mean_points: f64,
    zero_probability: f64,
}

impl<'a> AdviceReport<'a> {
    /// Every option of the answer.
    pub fn new(answer: &'a Answer) -> Self {
        Self::top(answer, usize::MAX)
    }

    /// Only the best `count` options.
    pub fn top(answer: &'a Answer, count: usize) -> Self {
        let (question, advice) = (answer.question(), answer.advice());
        let (rules, english) = (question.sheet.rules(), Voice::default());
        let has_chances = advice.best().probability.is_some();
        let explanation = |action| answer.explanations().iter().find(|(choice, _)| choice.action == action);
        let option = |choice: &Choice| OptionReport {
            explain: explanation(choice.action).map(|(_, explanation)| ExplanationReport::new(rules, explanation)),
            ..OptionReport::new(rules, choice)
        };
        Self {
            game: rules.game().id(),
            mode: rules.mode().id(),
            objective: match question.goal {
                Goal::Target(_) if has_chances => "target",
                Goal::Win(_) if has_chances => "win",
                _ => "expected",
            },
            dice: Faces(question.dice),
            rolls_left: question.rolls_left,
            saved: rules.saves_rolls().then(|| question.sheet.saved_rolls()),
            target: if let Goal::Target(target) = question.goal { Some(target) } else { None },
            opponents: answer.opponents().into_iter().map(|name| english.say(name)).collect(),
            exact: has_chances.then_some(advice.is_exact()),
            chances_from_round: advice.chances_from_round(),
            note: answer.note().map(|note| english.say(note)),
            own_move: answer.own_choice().map(option),
            options: advice.choices().iter().take(count).map(option).collect(),
        }
    }
}

impl<'a> OptionReport<'a> {
    /// With no explanation.
    pub(super) fn new(rules: &'a Rules, choice: &Choice) -> Self {
        let &Choice { action, remaining, expected, probability, loss, .. } = choice;
        Self { action: ActionReport::new(rules, action), remaining, expected, probability, loss, explain: None }
    }
}

impl<'a> ActionReport<'a> {
    /// A move under these rules.
    pub fn new(rules: &'a Rules, action: Action) -> Self {
        Self(match action {
            Action::Keep(held) => MoveShape::Keep { keep: Faces(held) },
            Action::Score { category, points, bonus, extra_bonus } => {
                MoveShape::Score { r#box: rules.box_id(category), points, bonus, extra_bonus }
            }
        })
    }
}

impl<'a> ExplanationReport<'a> {
    fn new(rules: &'a Rules, explanation: &Explanation) -> Self {
        let boxes = explanation.endings.iter().map(|ending| EndingReport {
            r#box: rules.box_id(ending.category),
            probability: ending.chance,
            mean_points: ending.points,
            zero_probability: ending.zero_chance,
        });
        Self { boxes: boxes.collect(), bonus_probability: explanation.bonus_chance, later_cost: explanation.later_cost }
    }
}
