//! What a caller asks of one session.

use std::str::FromStr;

use strum::VariantArray;

use super::{Drill, TrainingError};
use crate::advice::Loss;
use crate::analysis::{Review, Shape, Swap};
use crate::error::{Error, Result};
use crate::game::Name;

/// How many positions a session asks, whom, and which mistakes it knows of.
#[derive(Clone, Debug)]
#[must_use]
pub struct Lesson {
    pub(super) count: usize,
    pub(super) seed: u64,
    pub(super) player: Option<Name>,
    pub(super) habit: Option<Swap>,
    pub(super) mistakes: Vec<PastMistake>,
}

#[derive(Clone, Debug)]
pub(super) struct PastMistake {
    pub player: Name,
    pub drill: Drill,
    pub swap: Swap,
    pub loss: f64,
}

impl PastMistake {
    /// The people's mistakes in a game that wasted half a point or more.
    pub fn all_in(review: &Review) -> Vec<Self> {
        let mut mistakes = Vec::new();
        for (player, grade) in review.game().players().iter().zip(review.grades()) {
            for (decision, card) in grade.decisions.iter().zip(&grade.cards) {
                if player.computer().is_none() && Loss::Points(decision.wasted()).is_real_mistake() {
                    let drill = Drill { card: card.clone(), dice: decision.dice, rolls_left: decision.rolls_left };
                    let swap = Swap::of(card, decision.dice, decision.played, decision.best);
                    mistakes.push(Self { player: player.name().clone(), drill, swap, loss: decision.loss });
                }
            }
        }
        mistakes
    }
}

impl Lesson {
    /// So many positions, for whoever is at the table. The same seed gives the same new positions.
    pub fn new(count: usize, seed: u64) -> Self {
        Self { count, seed, player: None, habit: None, mistakes: Vec::new() }
    }

    /// Asks only this player's mistakes, and keeps this player's progress apart.
    pub fn for_player(self, player: Name) -> Self {
        Self { player: Some(player), ..self }
    }

    /// Asks only positions in which the one shape of move is a mistake and the other is best.
    pub fn on_habit(self, habit: Swap) -> Self {
        Self { habit: Some(habit), ..self }
    }

    /// Adds the people's mistakes in a game that wasted half a point or more. A trainer leaves out those under other
    /// rules than its own. A lesson keeps them all, so for many games use
    /// [`Trainer::add_mistakes`](super::Trainer::add_mistakes).
    pub fn with_mistakes(mut self, review: &Review) -> Self {
        self.mistakes.extend(PastMistake::all_in(review));
        self
    }
}

impl FromStr for Swap {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let shape = |id: &str| Shape::VARIANTS.iter().copied().find(|shape| shape.id().eq_ignore_ascii_case(id.trim()));
        let shapes = typed.split_once(':').and_then(|(played, best)| shape(played).zip(shape(best)));
        let (played, best) = shapes.ok_or_else(|| TrainingError::NoSuchHabit { typed: typed.into() })?;
        Ok(Self { played, best })
    }
}
