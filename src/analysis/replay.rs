//! A simulation's games again, one decision at a time.

use super::Simulation;
use super::simulate::{prepare, seat_to_move};
use super::throw::play_turn;
use crate::advice::{Advisor, Situation, Standing};
use crate::error::Error;
use crate::game::{Cup, Scorecard, Strategy};
use crate::rules::{Action, Dice};
use crate::runtime::Activity;

/// A decision in a simulated game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct SimulatedMove<'a> {
    /// Which game, from 0.
    pub game: u64,
    /// Whose move, by its place among the strategies.
    pub player: usize,
    /// What that player plays for.
    pub strategy: Strategy,
    /// Every player's column as the turn began. The mover's saved rolls are not on it, but in `saved`.
    pub cards: &'a [Scorecard],
    /// The dice showing.
    pub dice: Dice,
    /// What is left of the turn's own rolls.
    pub rolls_left: u8,
    /// What is left of those from earlier turns.
    pub saved: u8,
    /// The move.
    pub played: Action,
}

impl Simulation {
    /// Shows `visit` every decision of the games that [`Self::run`] plays, in order and on one thread.
    ///
    /// # Errors
    /// As for [`Self::run`], and the first error of `visit`.
    pub fn replay<E: From<Error>>(
        advisor: &mut Advisor,
        strategies: &[Strategy],
        games: u64,
        seed: u64,
        mut visit: impl FnMut(&SimulatedMove<'_>) -> Result<(), E>,
    ) -> Result<(), E> {
        let outfit = prepare(advisor, strategies, games)?;
        let (rules, runtime) = (advisor.rules().clone(), advisor.tables().runtime.clone());
        let (mut worker, players) = (advisor.worker(outfit.late_boxes), strategies.len());
        let progress = runtime.progress(Activity::Simulation, games);
        for game in 0..games {
            runtime.check_cancelled()?;
            let streams = game * players as u64..(game + 1) * players as u64;
            let mut cups: Vec<Cup> = streams.map(|stream| Cup::new(seed, stream)).collect();
            let mut cards = vec![Scorecard::new(&rules); players];
            for turn in 0..rules.slots().len() * players {
                let player = seat_to_move(game, turn, players);
                let (standing, strategy) = (Standing::of(&cards[player]), strategies[player]);
                let rivals: Vec<_> =
                    (1..players).map(|ahead| Standing::of(&cards[(player + ahead) % players])).collect();
                let plan = worker.plan(Situation { player: standing, strategy, rivals: &rivals })?;
                let mut decisions = Vec::new();
                let after = play_turn(&mut cups[player], &rules, standing, |roll, in_hand| {
                    let action = plan.best(roll, in_hand).action;
                    decisions.push((roll.dice(), in_hand, Action::of(&rules, action)));
                    action
                });

                set_saved(&mut cards[player], 0)?;
                for ((dice, in_hand, played), rolled) in decisions.into_iter().zip(1..) {
                    let rolls_left = rules.rolls().saturating_sub(rolled);
                    let saved = in_hand - rolls_left;
                    visit(&SimulatedMove { game, player, strategy, cards: &cards, dice, rolls_left, saved, played })?;
                    if let Action::Score { category, .. } = played {
                        cards[player].score(category, dice)?;
                    }
                }
                set_saved(&mut cards[player], after.saved)?;
            }
            progress.advance(1);
        }
        Ok(())
    }
}

fn set_saved(card: &mut Scorecard, rolls: u8) -> Result<(), Error> {
    if card.rules().saves_rolls() { card.set_saved_rolls(rolls.into()) } else { Ok(()) }
}
