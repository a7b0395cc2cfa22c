//! A position and a goal, as given by flags or by a line of JSON.

use serde::Deserialize;
use serde_json::Value;

use crate::error::{Place, Result};
use crate::typed::number;
use crate::{Dice, Goal, Opponent, Rules, Sheet};

/// Why a line of JSON is no question.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum BatchError {
    /// It has more than `most` bytes.
    TooLong { most: usize },
    /// It is no JSON object.
    NotAnObject,
    /// It is malformed, or has an unknown key.
    Json { source: Box<dyn std::error::Error + Send + Sync> },
    /// A value is neither a string nor a number.
    NotText { found: String },
    /// A value is neither true nor false.
    NotASwitch { found: String },
    /// It gives no dice.
    NoDice,
    /// It has both a target and opponents.
    TwoGoals,
}

/// A roll to advise on. [`Question::ask`] gives its [`Answer`](super::Answer).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Question {
    /// The player's own column.
    pub sheet: Sheet,
    /// The dice showing.
    pub dice: Dice,
    /// The rolls left this turn, besides any saved ones.
    pub rolls_left: u8,
    /// What to play for.
    pub goal: Goal,
    /// Whether to tell where the best options lead.
    pub explain: bool,
}

impl Opponent {
    /// Reads a list of filled boxes, or a bare final score.
    ///
    /// # Errors
    /// As for [`Sheet::parse`], and if the score is no whole number.
    pub fn parse(rules: &Rules, typed: &str) -> Result<Self> {
        match typed.trim().parse::<f64>() {
            Ok(_) => Ok(Self::Finished(number(typed)?)),
            Err(_) => Sheet::parse(rules, typed).map(Self::Sheet),
        }
    }
}

fn goal(rules: &Rules, target: Option<u32>, opponents: &[String]) -> Result<Goal> {
    let placed = |(typed, place): (&String, usize)| {
        Opponent::parse(rules, typed).map_err(|error| error.at(Place::Opponent(place)))
    };
    match (target, opponents) {
        (None, []) => Ok(Goal::Expected),
        (Some(target), []) => Ok(Goal::Target(target)),
        (None, _) => opponents.iter().zip(1..).map(placed).collect::<Result<_>>().map(Goal::Win),
        (Some(_), _) => Err(BatchError::TwoGoals.into()),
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
    saved: Option<Value>,
}

fn field<T>(key: &str, value: Option<Value>, read: impl FnOnce(Value) -> Result<T>) -> Result<Option<T>> {
    value.map(read).transpose().map_err(|error| error.at(Place::Key(key.into())))
}

fn text(value: Value) -> Result<String> {
    match value {
        Value::String(text) => Ok(text),
        Value::Number(number) => Ok(number.to_string()),
        other => Err(BatchError::NotText { found: other.to_string() }.into()),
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

fn switch(value: Value) -> Result<bool> {
    Ok(value.as_bool().ok_or_else(|| BatchError::NotASwitch { found: value.to_string() })?)
}

impl Question {
    /// The longest line of JSON. A question with seven opponents takes under 3 kB.
    pub const MAX_LINE_BYTES: usize = 65_536;

    /// Asks for the best expected score after a turn's first roll.
    pub fn new(sheet: Sheet, dice: Dice) -> Self {
        Self { rolls_left: sheet.rules().rolls() - 1, sheet, dice, goal: Goal::Expected, explain: false }
    }

    /// Reads a line of a batch, such as `{"dice": "66451", "filled": "ones=3"}`.
    ///
    /// # Errors
    /// If it is too long or malformed, or a value makes no sense; the error's place is then its key.
    pub fn from_json(rules: &Rules, line: &[u8]) -> Result<Self> {
        if line.len() > Self::MAX_LINE_BYTES {
            return Err(BatchError::TooLong { most: Self::MAX_LINE_BYTES }.into());
        }
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
        if !line.starts_with(b"{") {
            return Err(BatchError::NotAnObject.into());
        }
        let line: Line = serde_json::from_slice(line).map_err(|error| BatchError::Json { source: error.into() })?;
        let dice = field("dice", line.dice, |dice| {
            if dice.is_array() { Dice::new(&list(dice, whole)?) } else { text(dice)?.parse() }
        })?;
        let filled = field("filled", line.filled, |filled| Sheet::parse(rules, &list(filled, text)?.join(",")))?;
        let (upper, total) = (field("upper", line.upper, whole)?, field("total", line.total, whole)?);
        let (round, saved) = (field("round", line.round, whole)?, field("saved", line.saved, whole)?);
        let opponents = field("opponents", line.opponents, |opponents| list(opponents, text))?;
        let explain = field("explain", line.explain, switch)?;

        let mut question = Self::new(filled.unwrap_or_else(|| Sheet::new(rules)), dice.ok_or(BatchError::NoDice)?);
        question.rolls_left = field("rolls_left", line.rolls_left, whole)?.unwrap_or(question.rolls_left);
        round.map(|round| question.sheet.start_round(round)).transpose()?;
        saved.map(|rolls| question.sheet.set_saved_rolls(rolls)).transpose()?;
        upper.inspect(|&sum| question.sheet.set_upper_sum(sum));
        total.inspect(|&total| question.sheet.set_total(total));
        question.goal = goal(rules, field("target", line.target, whole)?, &opponents.unwrap_or_default())?;
        question.explain = explain.unwrap_or_default();
        Ok(question)
    }
}
