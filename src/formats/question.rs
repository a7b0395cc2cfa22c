//! A position and a goal, as given by flags or by a line of JSON.

use serde::Deserialize;
use serde_json::Value;

use super::text::{excerpt, number};
use crate::advice::{Goal, Opponent};
use crate::error::{Error, Place, Result, error_kind};
use crate::game::Sheet;
use crate::rules::{Dice, Rules};

/// The longest batch line. A question with seven opponents takes under 3 kB.
pub const MAX_LINE_BYTES: usize = 65_536;

#[derive(Debug, thiserror::Error)]
pub enum QuestionError {
    #[error("the line is longer than the limit of {MAX_LINE_BYTES} bytes")]
    TooLong,
    #[error("a question is a JSON object, such as {{\"dice\": \"66451\"}}")]
    NotAnObject,
    #[error("not a valid question: {0}")]
    Json(String),
    #[error("expected {expected}, not {}", excerpt(.found))]
    Type { expected: &'static str, found: String },
    #[error("the question has no dice")]
    NoDice,
    #[error("play either for a target or against opponents, not both")]
    TwoGoals,
}
error_kind!(QuestionError => Input);

/// What is said of one's own sheet besides its boxes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sums {
    pub upper: Option<u32>,
    pub total: Option<u32>,
    pub round: Option<u32>,
}

impl Sums {
    pub fn apply(self, mut sheet: Sheet) -> Result<Sheet> {
        self.round.map(|round| sheet.start_round(round)).transpose()?;
        self.upper.into_iter().for_each(|sum| sheet.set_upper_sum(sum));
        self.total.into_iter().for_each(|total| sheet.set_total(total));
        Ok(sheet)
    }
}

pub struct Question {
    pub sheet: Sheet,
    pub dice: Dice,
    pub rolls_left: u8,
    pub goal: Goal,
    pub explain: bool,
}

/// Each opponent is a list of filled boxes, or a bare final score.
pub fn goal(rules: &Rules, target: Option<u32>, opponents: &[String]) -> Result<Goal> {
    let opponent = |text: &str| match text.trim().parse::<f64>() {
        Ok(_) => Ok(Opponent::Finished(number(text)?)),
        Err(_) => Sheet::parse(rules, text).map(Opponent::Sheet),
    };
    let placed = |(text, place): (&String, usize)| opponent(text).map_err(|error| error.at(Place::Opponent(place)));
    match (target, opponents) {
        (None, []) => Ok(Goal::Expected),
        (Some(target), []) => Ok(Goal::Target(target)),
        (None, _) => opponents.iter().zip(1..).map(placed).collect::<Result<_>>().map(Goal::Win),
        (Some(_), _) => Err(QuestionError::TwoGoals.into()),
    }
}

/// The values stay untyped, so that an error can name its key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    dice: Option<Value>,
    #[serde(alias = "rolls-left")]
    rolls_left: Option<Value>,
    filled: Option<Value>,
    upper: Option<Value>,
    total: Option<Value>,
    round: Option<Value>,
    target: Option<Value>,
    #[serde(alias = "opponent")]
    opponents: Option<Value>,
    explain: Option<Value>,
}

fn field<T>(key: &str, value: Option<Value>, read: impl FnOnce(Value) -> Result<T>) -> Result<Option<T>> {
    value.map(read).transpose().map_err(|error| error.at(Place::Key(key.into())))
}

fn wrong_type(expected: &'static str, found: &Value) -> Error {
    QuestionError::Type { expected, found: found.to_string() }.into()
}

fn text(value: Value) -> Result<String> {
    match value {
        Value::String(text) => Ok(text),
        Value::Number(number) => Ok(number.to_string()),
        other => Err(wrong_type("a string or a number", &other)),
    }
}

fn whole<T: std::str::FromStr>(value: Value) -> Result<T> {
    Ok(number(&text(value)?)?)
}

fn list<T>(value: Value, read: impl Fn(Value) -> Result<T>) -> Result<Vec<T>> {
    match value {
        Value::Array(items) => items.into_iter().map(read).collect(),
        single => Ok(vec![read(single)?]),
    }
}

impl Question {
    pub fn from_json(rules: &Rules, line: &[u8]) -> Result<Self> {
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
        if !line.starts_with(b"{") {
            return Err(QuestionError::NotAnObject.into());
        }
        let json_error =
            |error: serde_json::Error| QuestionError::Json(error.to_string().replace(" line 1 column", " column"));
        let line: Line = serde_json::from_slice(line).map_err(json_error)?;
        let dice = field("dice", line.dice, |dice| {
            if dice.is_array() { Dice::new(&list(dice, whole)?) } else { text(dice)?.parse() }
        })?;
        let filled = field("filled", line.filled, |filled| Sheet::parse(rules, &list(filled, text)?.join(",")))?;
        let sums = Sums {
            upper: field("upper", line.upper, whole)?,
            total: field("total", line.total, whole)?,
            round: field("round", line.round, whole)?,
        };
        let opponents = field("opponents", line.opponents, |opponents| list(opponents, text))?;
        let explain =
            field("explain", line.explain, |on| on.as_bool().ok_or_else(|| wrong_type("true or false", &on)))?;
        Ok(Self {
            dice: dice.ok_or(QuestionError::NoDice)?,
            rolls_left: field("rolls_left", line.rolls_left, whole)?.unwrap_or(2),
            sheet: sums.apply(filled.unwrap_or_else(|| Sheet::new(rules)))?,
            goal: goal(rules, field("target", line.target, whole)?, &opponents.unwrap_or_default())?,
            explain: explain.unwrap_or_default(),
        })
    }
}
