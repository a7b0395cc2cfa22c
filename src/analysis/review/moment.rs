//! A game's decisions in the order that they were made, each with the table as it was and its reason.

use super::grader::find;
use super::{Decision, Review};
use crate::advice::{Advisor, Reason};
use crate::error::Result;
use crate::game::{Phase, Scorecard};

/// A decision at the table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment {
    /// Who decided.
    pub seat: usize,
    /// The decision.
    pub decision: Decision,
    /// The seat and the column of everyone who was in the game, in seat order.
    pub columns: Vec<(usize, Scorecard)>,
}

impl Review {
    /// The decisions of all the players that it tells of, in playing order.
    pub fn moments(&self) -> Vec<Moment> {
        let mut graded: Vec<_> = self.grades.iter().map(|grade| grade.decisions.iter().zip(&grade.cards)).collect();
        let mut moments = Vec::new();
        for (turn, views) in self.game.turns().iter().zip(self.game.views()) {
            let (seat, struck) = (turn.seat, views.len() - turn.decisions());
            for (view, (&decision, card)) in views.into_iter().skip(struck).zip(&mut graded[seat]) {
                let mut columns = view.rivals;
                columns.retain(|&(other, _)| other != seat);
                columns.insert(columns.partition_point(|&(other, _)| other < seat), (seat, card.clone()));
                moments.push(Moment { seat, decision, columns });
            }
        }
        moments.retain(|moment| self.tells_of(moment.seat));
        moments
    }

    /// Why the best move beats one of a seat's decisions. `None` if that is no mistake, or if repairs have left no
    /// table at which it was made.
    ///
    /// # Errors
    /// If the advisor is for other rules, or memory is short.
    pub fn reason(&self, advisor: &mut Advisor, seat: usize, decision: &Decision) -> Result<Option<Reason>> {
        let Some(grade) = self.grades.get(seat).filter(|_| decision.mistake.is_some()) else { return Ok(None) };
        let card = grade.decisions.iter().position(|each| each == decision).map(|at| &grade.cards[at]);
        let mut replay = self.game.replay();
        while let Some((table, _)) = replay.advance() {
            let Phase::Decide { dice, rolls_left } = table.phase() else { continue };
            let is_same_roll = (table.seat(), dice, rolls_left) == (seat, decision.dice, decision.rolls_left);
            if is_same_roll && table.cards().get(seat) == card {
                let consultation = advisor.consult_match(table, grade.goal)?;
                let played = find(consultation.advice(), decision.played).map(|choice| choice.action);
                return played.map(|played| advisor.why(&consultation, Some(played))).transpose();
            }
        }
        Ok(None)
    }
}
