//! What a move cost beside the advice, and whether that is worth a word.

use crate::advice::{Advice, Loss};
use crate::game::Guidance;
use crate::rules::Action;

/// The coach keeps quiet about a loss of fewer points than this...
const REAL_MISTAKE_POINTS: f64 = 0.5;
/// ...or of less chance, when playing for one.
const REAL_MISTAKE_CHANCE: f64 = 0.005;

/// A move beside the best.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// The advice.
    pub best: Action,
    /// What the move gave up.
    pub loss: Loss,
}

impl Verdict {
    /// `None` for the advice itself, and for a move that the guidance keeps quiet about.
    pub(super) fn on(made: Action, advice: &Advice, guidance: Guidance) -> Option<Self> {
        let best = advice.best().action;
        let verdict = Self { best, loss: advice.loss_of(made).filter(|_| made != best)? };
        (verdict.is_real_mistake() || guidance != Guidance::Coach).then_some(verdict)
    }

    /// Whether the move cost half a point or more, or half a percentage point of chance.
    pub fn is_real_mistake(&self) -> bool {
        match self.loss {
            Loss::Tie => false,
            Loss::Points(points) => points >= REAL_MISTAKE_POINTS,
            Loss::Chance { lost, .. } => lost >= REAL_MISTAKE_CHANCE,
        }
    }
}
