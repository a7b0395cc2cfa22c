//! A graded game.

use serde::Serialize;

use super::{ActionReport, Faces};
use crate::advice::Reason;
use crate::analysis::{Decision, MistakeKind, Review};
use crate::game::Phase;
use crate::messages::Voice;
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
pub(super) struct DecisionReport<'a> {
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
    advised: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<Vec<String>>,
}

impl<'a> ReviewReport<'a> {
    /// The whole review.
    pub fn new(review: &'a Review) -> Self {
        Self::explained(review, &[])
    }

    /// The same with the reasons for some decisions, each after its seat.
    pub fn explained(review: &'a Review, reasons: &[(usize, Decision, Reason)]) -> Self {
        let (game, rules) = (review.game(), review.game().rules());
        let report = |seat: usize, decision: &Decision| {
            let found = reasons.iter().find(|(of, explained, _)| *of == seat && explained == decision);
            let say = |reason: &Reason| reason.sentences().into_iter().map(|text| Voice::default().say(text)).collect();
            DecisionReport { reason: found.map(|(_, _, reason)| say(reason)), ..DecisionReport::new(rules, decision) }
        };
        let players = review.told().map(|(seat, grade)| PlayerReport {
            name: game.players()[seat].name().as_str(),
            total: game.cards()[seat].total(),
            expected: grade.expected,
            par: grade.par,
            luck: grade.luck,
            mistakes: grade.mistakes,
            unrecorded: grade.unrecorded,
            decisions: grade.decisions.iter().map(|decision| report(seat, decision)).collect(),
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
    pub(super) fn new(rules: &'a Rules, decision: &Decision) -> Self {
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
            advised: decision.is_advised,
            reason: None,
        }
    }
}
