//! The lines of a batch and of a simulation's log, beside advice.

use serde::Serialize;

use super::{ActionReport, Faces};
use crate::analysis::SimulatedMove;
use crate::error::Error;
use crate::formats::LineId;
use crate::game::{Sheet, Strategy};
use crate::messages::{Voice, visible};
use crate::rules::ById;

/// Any report, after the id of the line that it answers.
#[derive(Clone, Debug, Serialize)]
pub struct LineReport<'a, R> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a LineId>,
    #[serde(flatten)]
    report: R,
}

/// What a sheet is worth before its next turn.
#[derive(Clone, Debug, Serialize)]
pub struct WorthReport {
    game: &'static str,
    mode: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    saved: Option<u32>,
    remaining: f64,
    expected: Option<f64>,
}

/// What a batch prints for a line that it cannot answer.
#[derive(Clone, Debug, Serialize)]
pub struct RefusalReport {
    error: String,
    line: u64,
}

/// A simulated decision, as a question that a batch takes.
#[derive(Clone, Debug, Serialize)]
pub struct MoveReport<'a> {
    game: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<usize>,
    dice: Faces,
    rolls_left: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    saved: Option<u8>,
    filled: String,
    total: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    opponents: Vec<String>,
    played: ActionReport<'a>,
}

impl<'a, R> LineReport<'a, R> {
    /// Without an id, it is just the report.
    pub fn new(id: Option<&'a LineId>, report: R) -> Self {
        Self { id, report }
    }
}

impl WorthReport {
    /// `remaining` is what [`Advisor::expected_remaining`](crate::Advisor::expected_remaining) gives for the sheet.
    pub fn new(sheet: &Sheet, remaining: f64) -> Self {
        let rules = sheet.rules();
        Self {
            game: rules.game().id(),
            mode: rules.mode().id(),
            saved: rules.saves_rolls().then(|| sheet.saved_rolls()),
            remaining,
            expected: sheet.total().ok().flatten().map(|total| f64::from(total) + remaining),
        }
    }
}

impl RefusalReport {
    /// The error of the line with this number, from 1.
    pub fn new(error: &Error, line: u64) -> Self {
        Self { error: visible(Voice::default().for_command_line().say(error)), line }
    }
}

impl<'a> MoveReport<'a> {
    /// With the target or the opponents that the player was playing for.
    pub fn new(made: &SimulatedMove<'a>) -> Self {
        let (card, players) = (&made.cards[made.player], made.cards.len());
        let rivals = (1..players).map(|ahead| &made.cards[(made.player + ahead) % players]);
        Self {
            game: made.game + 1,
            player: (players > 1).then_some(made.player + 1),
            dice: Faces(made.dice),
            rolls_left: made.rolls_left,
            saved: card.rules().saves_rolls().then_some(made.saved),
            filled: card.to_string(),
            total: card.total(),
            target: if let Strategy::Target(target) = made.strategy { Some(target) } else { None },
            opponents: rivals.filter(|_| made.strategy == Strategy::Win).map(ToString::to_string).collect(),
            played: ActionReport::new(card.rules(), made.played),
        }
    }
}
