//! A position to be asked, and finding one in which the choice matters.

use crate::advice::{Advice, Advisor, Consultation, Goal, Loss};
use crate::error::Result;
use crate::game::{Dealing, Match, Phase, Player, Scorecard, Strategy};
use crate::rules::{Dice, Rules};

/// A new position's best move is this many points ahead of the next, so that there is one right answer...
const CLEAR_LEAD: f64 = 0.5;
/// ...and this many ahead of the move that only thinks of this turn, so that it takes some thought.
const TEMPTATION: f64 = 1.0;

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

/// A game for one, who starts from this column.
pub(super) fn solitaire(card: &Scorecard) -> Result<Match> {
    Match::new(card.rules(), vec![Player::new("Player".parse()?, card.rules()).starting_from(card.clone())])
}

impl Drill {
    /// The saved rolls among those left.
    pub fn saved(&self) -> u8 {
        self.rolls_left.min(self.card.saved_rolls() as u8)
    }

    /// A game that is waiting for this decision.
    pub(super) fn game(&self) -> Result<Match> {
        let mut game = solitaire(&self.card)?;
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

    /// The decisions that matter in a well-played game with these dice. If none is tempting, it gives the clear ones.
    pub(super) fn from_play(advisor: &mut Advisor, seed: u64) -> Result<Vec<Self>> {
        let rules: Rules = advisor.rules().clone();
        let (mut game, mut clear, mut tempting) = (solitaire(&Scorecard::new(&rules))?, Vec::new(), Vec::new());
        game.set_dealing(Dealing::new(true, Some(seed)));
        while game.phase() != Phase::Over {
            game.throw()?;
            let Phase::Decide { dice, rolls_left } = game.phase() else { continue };
            let advice = advisor.advise_match(&game, Strategy::Expected)?;
            if advice.choices().get(1).is_some_and(|second| second.loss >= CLEAR_LEAD) {
                let greedy = advisor.advise_match(&game, Strategy::Greedy)?;
                let drills = if tempts(&advice, &greedy) { &mut tempting } else { &mut clear };
                drills.push(Self { card: game.cards()[0].clone(), dice, rolls_left });
            }
            game.play(advice.best().action)?;
        }
        Ok(if tempting.is_empty() { clear } else { tempting })
    }
}

fn tempts(advice: &Advice, greedy: &Advice) -> bool {
    matches!(advice.loss_of(greedy.best().action), Some(Loss::Points(points)) if points >= TEMPTATION)
}
