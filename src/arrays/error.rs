//! Why arrays are refused. The words are for programmers, and so are in English only.

use std::fmt;

use super::ArrayRow;
use crate::error::Error;
use crate::rules::Rules;

/// Why a call on arrays failed.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum ArrayError {
    /// This row, from 0, is the first that no game can have led to.
    Row { row: usize, fault: RowFault },
    /// The move chosen for this row is not among the sheet's columns.
    NoSuchColumn { row: usize, column: i64, columns: usize },
    /// A policy chose a move that its position does not allow.
    Illegal { row: usize, column: usize, position: Box<ArrayRow>, rules: Rules },
    /// A list does not have one entry for each row.
    Length { got: usize, wanted: usize },
    /// The chance of exploring is not from 0 to 1.
    Explore { chance: f64 },
    /// A policy is to be judged by no games.
    NoGames,
    /// There is no table, or the job was stopped.
    Advisor(Error),
}

/// What is wrong with an [`ArrayRow`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum RowFault {
    /// A field is beyond what it can be on this sheet.
    Range { field: &'static str, value: i64, most: i64 },
    /// A die does not show 1 to 6.
    Face { value: i64 },
    /// The fill mode does not let the box with the id `filled` be written before `skipped`.
    Order { filled: String, skipped: String },
    /// The filled upper boxes cannot add up to this.
    Upper { sum: i64 },
    /// The Yatzy box is filled, and it matters whether it holds points.
    YatzyUnknown,
    /// The Yatzy box is said to hold points, but is not filled.
    YatzyOpen,
    /// More rolls are saved than the filled boxes can have left.
    Saved { rolls: i64, most: usize },
    /// The game is over.
    Full,
}

impl fmt::Display for RowFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Range { field, value, most } => write!(f, "{field} is {value}, but must be from 0 to {most}"),
            Self::Face { value } => write!(f, "dice has a {value}, but a die shows 1 to 6"),
            Self::Order { filled, skipped } => write!(f, "filled has {filled}, but this mode fills {skipped} first"),
            Self::Upper { sum } => write!(f, "upper is {sum}, which the filled upper boxes cannot add up to"),
            Self::YatzyUnknown => {
                f.write_str("the yatzy box is filled, so yatzy_held must say whether it holds points")
            }
            Self::YatzyOpen => f.write_str("yatzy_held is set, but the yatzy box is not filled"),
            Self::Saved { rolls, most: 0 } => write!(f, "saved is {rolls}, but no rolls can have been saved"),
            Self::Saved { rolls, most } => write!(f, "saved is {rolls}, but must be from 0 to {most} in this round"),
            Self::Full => f.write_str("every box is filled, so there is no move to make"),
        }
    }
}

impl fmt::Display for ArrayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row { row, fault } => write!(f, "row {row}: {fault}"),
            Self::NoSuchColumn { row, column, columns } => {
                write!(f, "row {row}: there is no column {column}; the moves are 0 to {}", columns - 1)
            }
            Self::Illegal { row, column, position, rules } => {
                let (what, position) = (describe_column(rules, *column), describe_row(rules, position));
                write!(f, "row {row}: column {column} ({what}) is an illegal move with {position}")
            }
            Self::Length { got, wanted } => write!(f, "expected {wanted} entries, but got {got}"),
            Self::Explore { chance } => write!(f, "explore is {chance}, but a chance must be from 0 to 1"),
            Self::NoGames => f.write_str("games must be at least 1"),
            Self::Advisor(error) => error.fmt(f),
        }
    }
}

fn describe_column(rules: &Rules, column: usize) -> String {
    let holds = 1 << rules.dice();
    match column.checked_sub(holds).and_then(|slot| rules.labels().get(slot)) {
        Some(label) => format!("write {}", label.id()),
        None if column == holds - 1 => "hold all the dice".into(),
        None => "roll again".into(),
    }
}

fn describe_row(rules: &Rules, row: &ArrayRow) -> String {
    let ArrayRow { filled, upper, rolls_left, saved, .. } = row;
    let dice = &row.dice[..rules.dice()];
    let mut text = format!("filled={filled:#b}, upper={upper}, dice={dice:?}, rolls_left={rolls_left}");
    text.extend(row.yatzy_held.filter(|_| super::needs_yatzy_held(rules)).map(|held| format!(", yatzy_held={held}")));
    text.extend(rules.saves_rolls().then(|| format!(", saved={saved}")));
    text
}

impl std::error::Error for ArrayError {}

impl From<Error> for ArrayError {
    fn from(error: Error) -> Self {
        Self::Advisor(error)
    }
}
