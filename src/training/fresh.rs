//! Finding positions that are worth asking, in games that the program plays.

use super::Drill;
use crate::advice::{Advice, Advisor, Loss};
use crate::analysis::{Shape, Swap};
use crate::error::Result;
use crate::game::{Dealing, Match, Phase, Scorecard, Strategy};
use crate::rules::{Action, Face};

/// The best move is this many points ahead of the wrong one, so that there is one right answer.
const CLEAR_LEAD: f64 = 0.5;
/// A move that only thinks of this turn is a trap if it loses this much.
const TRAP: f64 = 1.0;
/// A move that loses more than this tempts nobody for long.
const NEAR: f64 = 3.0;

impl Drill {
    /// The decisions worth asking in a well-played game with these dice. For a habit, that is the one where it tempts
    /// most fairly.
    pub(super) fn from_play(advisor: &mut Advisor, seed: u64, habit: Option<Swap>) -> Result<Vec<Self>> {
        let (mut game, mut drills) = (Match::solitaire(Scorecard::new(advisor.rules()))?, Vec::new());
        let mut fairest = f64::INFINITY;
        game.set_dealing(Dealing::new(true, Some(seed)));
        while game.phase() != Phase::Over {
            game.throw()?;
            let Phase::Decide { dice, rolls_left } = game.phase() else { continue };
            let drill = Self { card: game.cards()[0].clone(), dice, rolls_left };
            let advice = advisor.advise_match(&game, Strategy::Expected)?;
            if let Some(habit) = habit {
                // Neither a hair's breadth nor absurd.
                let unfairness =
                    drill.cost_of(habit, &advice).map_or(f64::INFINITY, |cost| (cost / NEAR).max(NEAR / cost));
                if unfairness < fairest {
                    (fairest, drills) = (unfairness, vec![drill]);
                }
            } else if !drill.is_trivial(&advice) && tempts(advisor, &game, &advice)? {
                drills.push(drill);
            }
            game.play(advice.best().action)?;
        }
        Ok(drills)
    }

    /// What the habit loses here at the least, if it is a clear mistake and its remedy is the best move.
    pub(super) fn cost_of(&self, habit: Swap, advice: &Advice) -> Option<f64> {
        let shape = |action| Shape::of(&self.card, self.dice, action);
        let (best, others) = advice.choices().split_first().filter(|(best, _)| shape(best.action) == habit.best)?;
        let tempting = others.iter().find(|choice| shape(choice.action) == habit.played)?;
        Some(best.remaining - tempting.remaining).filter(|&cost| cost >= CLEAR_LEAD)
    }

    /// Whether anyone would play the best move: the box with the most points, all the dice of the one face that there
    /// is most of, or those of the only box that may be written.
    fn is_trivial(&self, advice: &Advice) -> bool {
        let best = advice.best().action;
        let points = |action| if let Action::Score { points, .. } = action { points } else { 0 };
        let Action::Keep(held) = best else {
            let others = || advice.choices()[1..].iter().map(|choice| choice.action);
            let is_only_box = others().all(|other| matches!(other, Action::Keep(_)));
            return is_only_box || others().all(|other| points(other) < points(best));
        };
        let is_all_of =
            |face: Face| held.len() == usize::from(held.count(face)) && held.count(face) == self.dice.count(face);
        let is_commonest =
            |face: Face| Face::ALL.iter().all(|&other| other == face || self.dice.count(other) < self.dice.count(face));
        let is_due = |face: Face| self.card.allowed().eq([self.card.rules().categories()[face.index()]]);
        Face::ALL.into_iter().any(|face| is_all_of(face) && (is_commonest(face) || is_due(face)))
    }
}

/// Whether there is one right answer, and a wrong one that a player might well give.
fn tempts(advisor: &mut Advisor, game: &Match, advice: &Advice) -> Result<bool> {
    match advice.choices().get(1).map(|second| second.loss) {
        None | Some(..CLEAR_LEAD) => Ok(false),
        Some(..NEAR) => Ok(true),
        Some(_) => {
            let greedy = advisor.advise_match(game, Strategy::Greedy)?.best().action;
            Ok(matches!(advice.loss_of(greedy), Some(Loss::Points(TRAP..))))
        }
    }
}
