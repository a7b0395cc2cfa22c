//! A position and a goal, as given by flags or by a line of a batch.

use crate::advice::{Goal, Opponent};
use crate::error::Result;
use crate::game::Sheet;
use crate::rules::{Dice, Rules};
use crate::typed::number;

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

impl Question {
    /// Asks for the best expected score after a turn's first roll.
    pub fn new(sheet: Sheet, dice: Dice) -> Self {
        Self { rolls_left: sheet.rules().rolls() - 1, sheet, dice, goal: Goal::Expected, explain: false }
    }
}
