//! A graded game.

use serde::Serialize;

use super::{ActionReport, Faces};
use crate::analysis::{Decision, MistakeKind, Review};
use crate::game::Phase;
use crate::rules::{ById, Rules};

/// Each player's luck, mistakes and decisions.
#[derive(Clone, Debug, Serialize)]
pub struct ReviewReport<'a> {
    game: &'static str,
    mode: &'static str,
    finished: bool,
    players: Vec<PlayerReport<'a>>,
}

#[derive(Clone, Debug, Serialize)]
struct PlayerReport<'a> {
    name: &'a str,
    total: u32,
    expected: f64,
    par: f64,
    luck: f64,
    mistakes: f64,
    unrecorded: f64,
    decisions: Vec<DecisionReport<'a>>,
    goal: String,
    chance_lost: f64,
    for_goal: f64,
}

#[derive(Clone, Debug, Serialize)]
struct DecisionReport<'a> {
    round: usize,
    dice: Faces,
    rolls_left: u8,
    played: ActionReport<'a>,
    best: ActionReport<'a>,
    loss: f64,
    chance_lost: f64,
    for_goal: f64,
    mistake: Option<&'static str>,
    forced: bool,
}

impl<'a> ReviewReport<'a> {
    /// The whole review.
    pub fn new(review: &'a Review) -> Self {
        let (game, rules) = (review.game(), review.game().rules());
        let players = review.grades().iter().enumerate().map(|(seat, grade)| PlayerReport {
            name: game.players()[seat].name().as_str(),
            total: game.cards()[seat].total(),
            expected: grade.expected,
            par: grade.par,
            luck: grade.luck,
            mistakes: grade.mistakes,
            unrecorded: grade.unrecorded,
            decisions: grade.decisions.iter().map(|decision| DecisionReport::new(rules, decision)).collect(),
            goal: grade.goal.to_string(),
            chance_lost: grade.chance_lost(),
            for_goal: grade.for_goal(),
        });
        Self {
            game: rules.game().id(),
            mode: rules.mode().id(),
            finished: game.phase() == Phase::Over,
            players: players.collect(),
        }
    }
}

impl<'a> DecisionReport<'a> {
    fn new(rules: &'a Rules, decision: &Decision) -> Self {
        Self {
            round: decision.round,
            dice: Faces(decision.dice),
            rolls_left: decision.rolls_left,
            played: ActionReport::new(rules, decision.played),
            best: ActionReport::new(rules, decision.best),
            loss: decision.loss,
            chance_lost: decision.chance_lost(),
            for_goal: decision.for_goal,
            mistake: decision.mistake.map(MistakeKind::id),
            forced: decision.is_forced,
        }
    }
}
