//! What a move gives up against the best.

use super::{Advice, Choice};
use crate::rules::Action;

/// What a move gives up against the best: chance if it has less of that, and else points.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Loss {
    /// Nothing.
    Tie,
    /// Expected points.
    Points(f64),
    /// Chance of the goal.
    #[non_exhaustive]
    Chance {
        /// How much.
        lost: f64,
        /// The best move's chance.
        best: f64,
    },
}

impl Loss {
    /// Whether it is half a point or more, or half a percentage point of chance.
    pub fn is_real_mistake(self) -> bool {
        match self {
            Self::Tie => false,
            Self::Points(points) => points >= 0.5,
            Self::Chance { lost, .. } => lost >= 0.005,
        }
    }
}

impl Advice {
    /// What one of the choices gives up.
    pub fn loss(&self, choice: &Choice) -> Loss {
        let best = self.best();
        match (best.probability, best.remaining - choice.remaining) {
            (Some(best), _) if choice.loss > 0.0 => Loss::Chance { lost: choice.loss, best },
            (_, 0.0) => Loss::Tie,
            (_, points) => Loss::Points(points),
        }
    }

    /// The choice that makes this move; `None` if it is not legal.
    pub fn choice(&self, action: Action) -> Option<&Choice> {
        self.choices().iter().find(|choice| choice.action == action)
    }

    /// What a move gives up; `None` if it is not legal.
    pub fn loss_of(&self, action: Action) -> Option<Loss> {
        self.choice(action).map(|choice| self.loss(choice))
    }
}
