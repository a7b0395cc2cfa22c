//! A position to be asked.

use crate::advice::{Advisor, Consultation, Goal};
use crate::error::Result;
use crate::game::{Match, Phase, Scorecard};
use crate::rules::Dice;

/// A position to find the best move in, by expected score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drill {
    /// The player's column.
    pub card: Scorecard,
    /// The dice showing.
    pub dice: Dice,
    /// The rolls that may still be made, saved ones included.
    pub rolls_left: u8,
}

impl Drill {
    /// The saved rolls among those left.
    pub fn saved(&self) -> u8 {
        self.rolls_left.min(self.card.saved_rolls() as u8)
    }

    /// A game that is waiting for this decision.
    pub(super) fn game(&self) -> Result<Match> {
        let mut game = Match::solitaire(self.card.clone())?;
        game.roll(self.dice)?;
        while !matches!(game.phase(), Phase::Decide { rolls_left, .. } if rolls_left == self.rolls_left) {
            game.keep(Dice::default())?;
            game.roll(self.dice)?;
        }
        Ok(game)
    }

    pub(super) fn consult(&self, advisor: &mut Advisor) -> Result<Consultation> {
        let mut card = self.card.clone();
        card.set_saved_rolls(self.saved().into())?;
        advisor.consult(&card.into(), self.dice, self.rolls_left - self.saved(), &Goal::Expected)
    }
}
