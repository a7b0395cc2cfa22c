//! A line of a batch: a question as JSON.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::Question;
use crate::advice::{Goal, Opponent};
use crate::error::{Place, Result};
use crate::game::Sheet;
use crate::rules::{BoxLabel, Dice, Rules};
use crate::typed::number;

/// Why a line of JSON, or its list of open boxes, is no question.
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
    /// It gives no dice, but a `key` that needs them.
    NoDice { key: &'static str },
    /// It asks for no options at all.
    NoOptions,
    /// It has both a target and opponents.
    TwoGoals,
    /// A value that should name boxes is no string.
    NotBoxes { found: String },
    /// It lists both the open boxes and the filled ones.
    OpenAndFilled,
    /// It gives both the open boxes and the round.
    OpenAndRound,
    /// A box is listed as open, but has points or is filled.
    OpenWithPoints { label: BoxLabel },
    /// A box is listed as open twice.
    OpenTwice { label: BoxLabel },
}

/// What a line asks, and how it wants its answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BatchLine {
    /// What it asks.
    pub request: Request,
    /// For the answer to repeat.
    pub id: Option<LineId>,
    /// How many options to list.
    pub top: Option<usize>,
}

/// What a [`BatchLine`] asks.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// What to do with a roll.
    Advice(Question),
    /// What a sheet is worth before its next turn.
    Worth(Sheet),
}

/// The caller's own name for a line: a string or a number, kept just as it was written.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct LineId(Box<RawValue>);

impl LineId {
    /// The id of a line that may be wrong in other ways.
    pub fn of_line(line: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct WithId<'a> {
            #[serde(borrow)]
            id: &'a RawValue,
        }
        Self::new(serde_json::from_slice::<WithId<'_>>(object(line).ok()?).ok()?.id).ok()
    }

    fn new(id: &RawValue) -> Result<Self> {
        if id.get().starts_with(['[', '{', 't', 'f', 'n']) {
            return Err(BatchError::NotText { found: id.get().into() }.into());
        }
        Ok(Self(id.to_owned()))
    }
}

/// The values stay untyped, so that an error can name its key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields<'a> {
    dice: Option<Value>,
    #[serde(alias = "rolls-left")]
    rolls_left: Option<Value>,
    filled: Option<Value>,
    open: Option<Value>,
    upper: Option<Value>,
    total: Option<Value>,
    round: Option<Value>,
    target: Option<Value>,
    #[serde(alias = "opponent")]
    opponents: Option<Value>,
    explain: Option<Value>,
    #[serde(rename = "move")]
    own_move: Option<Value>,
    saved: Option<Value>,
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    top: Option<Value>,
    /// These three are in a simulation's log, and ask nothing.
    game: Option<Value>,
    player: Option<Value>,
    #[serde(rename = "played")]
    _played: Option<serde::de::IgnoredAny>,
}

fn field<V, T>(key: &str, value: Option<V>, read: impl FnOnce(V) -> Result<T>) -> Result<Option<T>> {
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

/// A list of boxes, from a string or an array of them. A number could be a count, a mask, an index or points.
fn boxes(value: Value) -> Result<String> {
    let names = list(value, |item| match item {
        Value::String(names) => Ok(names),
        other => Err(BatchError::NotBoxes { found: other.to_string() }.into()),
    });
    Ok(names?.join(","))
}

fn switch(value: Value) -> Result<bool> {
    Ok(value.as_bool().ok_or_else(|| BatchError::NotASwitch { found: value.to_string() })?)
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

fn option_count(value: Value) -> Result<usize> {
    match whole(value)? {
        0 => Err(BatchError::NoOptions.into()),
        count => Ok(count),
    }
}

fn object(line: &[u8]) -> Result<&[u8], BatchError> {
    if line.len() > BatchLine::MAX_BYTES {
        return Err(BatchError::TooLong { most: BatchLine::MAX_BYTES });
    }
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
    if line.starts_with(b"{") { Ok(line) } else { Err(BatchError::NotAnObject) }
}

impl BatchLine {
    /// The longest line. A question with seven opponents takes under 3 kB.
    pub const MAX_BYTES: usize = 65_536;

    /// Reads a line such as `{"dice": "66451", "filled": "ones=3"}`.
    ///
    /// # Errors
    /// If it is too long or malformed, or a value makes no sense; the error's place is then its key.
    pub fn parse(rules: &Rules, line: &[u8]) -> Result<Self> {
        let mut fields: Fields<'_> =
            serde_json::from_slice(object(line)?).map_err(|error| BatchError::Json { source: error.into() })?;
        field("game", fields.game.take(), whole::<u64>)?;
        field("player", fields.player.take(), whole::<u64>)?;
        let (id, top) = (field("id", fields.id, LineId::new)?, field("top", fields.top.take(), option_count)?);
        Ok(Self { request: fields.request(rules)?, id, top })
    }
}

impl Question {
    /// Reads a [`BatchLine`] that has dice.
    ///
    /// # Errors
    /// As for [`BatchLine::parse`], and if there are no dice.
    pub fn from_json(rules: &Rules, line: &[u8]) -> Result<Self> {
        match BatchLine::parse(rules, line)?.request {
            Request::Advice(question) => Ok(question),
            Request::Worth(_) => Err(BatchError::NoDice { key: "advice" }.into()),
        }
    }
}

impl Fields<'_> {
    fn request(self, rules: &Rules) -> Result<Request> {
        let dice = field("dice", self.dice, |dice| {
            if dice.is_array() { Dice::new(&list(dice, whole)?) } else { text(dice)?.parse() }
        })?;
        let filled = field("filled", self.filled, |filled| Sheet::parse(rules, &boxes(filled)?))?;
        let mut sheet = filled.unwrap_or_else(|| Sheet::new(rules));
        if self.open.is_some() && self.round.is_some() {
            return Err(BatchError::OpenAndRound.into());
        }
        field("open", self.open, |open| sheet.fill_all_but(&boxes(open)?))?;
        field("round", self.round, whole)?.map(|round| sheet.start_round(round)).transpose()?;
        field("saved", self.saved, whole)?.map(|rolls| sheet.set_saved_rolls(rolls)).transpose()?;
        field("upper", self.upper, whole)?.inspect(|&sum| sheet.set_upper_sum(sum));
        field("total", self.total, whole)?.inspect(|&total| sheet.set_total(total));

        let (rolls_left, target) = (field("rolls_left", self.rolls_left, whole)?, field("target", self.target, whole)?);
        let opponents = field("opponents", self.opponents, |opponents| list(opponents, text))?.unwrap_or_default();
        let explain = field("explain", self.explain, switch)?.unwrap_or_default();
        let own_move = field("move", self.own_move, text)?;
        let Some(dice) = dice else {
            let key = match (rolls_left, target) {
                (Some(_), _) => "rolls_left",
                (_, Some(_)) => "target",
                _ if !opponents.is_empty() => "opponents",
                _ if explain => "explain",
                _ if own_move.is_some() => "move",
                _ => return Ok(Request::Worth(sheet)),
            };
            return Err(BatchError::NoDice { key }.into());
        };
        let mut question = Question::new(sheet, dice);
        question.rolls_left = rolls_left.unwrap_or(question.rolls_left);
        question.goal = goal(rules, target, &opponents)?;
        question.explain = explain;
        own_move.map(|typed| question.set_move(&typed)).transpose()?;
        Ok(Request::Advice(question))
    }
}
