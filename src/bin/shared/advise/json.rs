//! Advice as JSON. Scripts depend on these names.

use serde::{Serialize, Serializer};

use super::answer::Answer;
use super::text::{too_early, verdict};
use crate::advice::{Action, Explanation, Goal};
use crate::rules::{Dice, Named};

fn faces<S: Serializer>(dice: &Dice, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(dice.faces())
}

fn is_zero(points: &u32) -> bool {
    *points == 0
}

#[derive(Serialize)]
#[serde(tag = "action", rename_all = "lowercase")]
pub enum ActionJson {
    Keep {
        #[serde(serialize_with = "faces")]
        keep: Dice,
    },
    Score {
        r#box: &'static str,
        points: u32,
        #[serde(skip_serializing_if = "is_zero")]
        bonus: u32,
        #[serde(skip_serializing_if = "is_zero")]
        extra_bonus: u32,
    },
}

impl From<Action> for ActionJson {
    fn from(action: Action) -> Self {
        match action {
            Action::Keep(keep) => Self::Keep { keep },
            Action::Score { category, points, bonus, extra_bonus } => {
                Self::Score { r#box: category.id(), points, bonus, extra_bonus }
            }
        }
    }
}

#[derive(Serialize)]
struct OptionJson {
    #[serde(flatten)]
    action: ActionJson,
    remaining: f64,
    expected: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    probability: Option<f64>,
    loss: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    explain: Option<ExplanationJson>,
}

#[derive(Serialize)]
struct ExplanationJson {
    boxes: Vec<EndingJson>,
    bonus_probability: Option<f64>,
}

#[derive(Serialize)]
struct EndingJson {
    r#box: &'static str,
    probability: f64,
    mean_points: f64,
}

impl From<&Explanation> for ExplanationJson {
    fn from(explanation: &Explanation) -> Self {
        let endings = explanation.endings.iter();
        let boxes = endings.map(|each| EndingJson {
            r#box: each.category.id(),
            probability: each.chance,
            mean_points: each.points,
        });
        Self { boxes: boxes.collect(), bonus_probability: explanation.bonus_chance }
    }
}

#[derive(Serialize)]
pub struct AnswerJson {
    game: &'static str,
    mode: &'static str,
    objective: &'static str,
    #[serde(serialize_with = "faces")]
    dice: Dice,
    rolls_left: u8,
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
    options: Vec<OptionJson>,
}

impl AnswerJson {
    pub fn new(answer: &Answer) -> Self {
        let (question, advice) = (&answer.question, &answer.advice);
        let has_chances = advice.best().probability.is_some();
        let options = advice.choices().iter().enumerate().map(|(rank, choice)| OptionJson {
            action: choice.action.into(),
            remaining: choice.remaining,
            expected: choice.expected,
            probability: choice.probability,
            loss: choice.loss,
            explain: answer.explanations.iter().find(|(explained, _)| *explained == rank).map(|(_, each)| each.into()),
        });
        Self {
            game: question.sheet.rules().game().id(),
            mode: question.sheet.rules().mode().id(),
            objective: match question.goal {
                Goal::Target(_) if has_chances => "target",
                Goal::Win(_) if has_chances => "win",
                _ => "expected",
            },
            dice: question.dice,
            rolls_left: question.rolls_left,
            target: if let Goal::Target(target) = question.goal { Some(target) } else { None },
            opponents: answer.opponents.iter().map(ToString::to_string).collect(),
            exact: has_chances.then_some(advice.is_exact()),
            chances_from_round: advice.chances_from_round(),
            note: advice.chances_from_round().map(too_early).or_else(|| verdict(advice, &question.goal, answer.total)),
            options: options.collect(),
        }
    }
}
