//! What a move cost beside the advice, and whether that is worth a word.

use crate::advice::{Advice, Loss};
use crate::game::Guidance;
use crate::rules::Action;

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
        self.loss.is_real_mistake()
    }
}
