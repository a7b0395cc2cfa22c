//! Mistakes, gathered by what they have in common.

use crate::analysis::{Decision, MistakeKind, Review, Swap};
use crate::game::{Name, Scorecard};

/// All of a player's mistakes of one kind.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Habit {
    /// What they were.
    pub kind: MistakeKind,
    /// How many.
    pub count: usize,
    /// The expected points that they gave up.
    pub loss: f64,
}

/// All the mistakes in which a player made one shape of move where another was best. The manual calls it a habit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tendency<'a> {
    /// The two shapes.
    pub swap: Swap,
    /// How many times.
    pub count: usize,
    /// The expected points that it gives up in a whole game.
    pub loss_per_game: f64,
    /// The costliest time.
    pub example: &'a Slip,
}

/// A mistake that wasted points and was made without advice, with where it was made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Slip {
    /// The game's number among all that were added, from 1.
    pub game: usize,
    /// The player's seat in it.
    pub seat: usize,
    /// The player.
    pub name: Name,
    /// The player's column before it.
    pub card: Scorecard,
    /// The decision.
    pub decision: Decision,
}

impl Slip {
    pub(super) fn all_in(game: usize, review: &Review, seat: usize) -> Vec<Self> {
        let (grade, name) = (&review.grades()[seat], review.game().players()[seat].name());
        let is_slip = |decision: &Decision| !decision.is_advised && decision.wasted() > 0.0;
        let slips = grade.decisions.iter().zip(&grade.cards).filter(|(decision, _)| is_slip(decision));
        slips.map(|(&decision, card)| Self { game, seat, name: name.clone(), card: card.clone(), decision }).collect()
    }

    /// The shapes of the move and of the best one.
    pub fn swap(&self) -> Swap {
        Swap::of(&self.card, self.decision.dice, self.decision.played, self.decision.best)
    }
}

/// The sums behind a [`Tendency`].
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SwapTally {
    swap: Swap,
    count: usize,
    loss: f64,
    costliest: Box<Slip>,
}

impl SwapTally {
    pub fn note(tallies: &mut Vec<Self>, slip: &Slip) {
        let (swap, loss) = (slip.swap(), slip.decision.wasted());
        let Some(tally) = tallies.iter_mut().find(|tally| tally.swap == swap) else {
            return tallies.push(Self { swap, count: 1, loss, costliest: slip.clone().into() });
        };
        tally.count += 1;
        tally.loss += loss;
        if loss > tally.costliest.decision.wasted() {
            tally.costliest = slip.clone().into();
        }
    }

    /// As a tendency over so many whole games' worth of decisions.
    pub fn over(&self, games: f64) -> Tendency<'_> {
        Tendency { swap: self.swap, count: self.count, loss_per_game: self.loss / games, example: &self.costliest }
    }
}
