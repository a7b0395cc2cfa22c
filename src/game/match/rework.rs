//! Playing a column's turns again after a repair, so that its bonuses and saved rolls follow from what is left.

use super::{Fix, Match, Step, TurnLog};
use crate::error::Result;
use crate::game::{Points, Scorecard};
use crate::rules::{Dice, Move};

/// A turn, with the column that it was played on.
pub(super) struct PlayedTurn {
    pub log: TurnLog,
    pub card: Scorecard,
}

/// A game's columns while they are being repaired. The game itself changes only once all has gone well.
pub(super) struct Redraft {
    /// The columns that the players sat down with, by seat.
    pub starts: Vec<Scorecard>,
    pub turns: Vec<PlayedTurn>,
    cards: Vec<Scorecard>,
}

impl Match {
    pub(super) fn draft(&self) -> Redraft {
        let starts: Vec<Scorecard> = self.players.iter().map(|player| player.start().clone()).collect();
        let (mut cards, mut turns) = (starts.clone(), Vec::new());
        for log in &self.turns {
            turns.push(PlayedTurn { log: log.clone(), card: cards[log.seat].clone() });
            if let Some(ending) = log.ending() {
                cards[log.seat].end_turn(ending, log.kept());
            }
        }
        Redraft { starts, turns, cards }
    }

    pub(super) fn adopt(&mut self, draft: Redraft) {
        self.players.iter_mut().zip(draft.starts).for_each(|(player, start)| player.start = start);
        self.turns = draft.turns.into_iter().map(|turn| turn.log).collect();
        self.cards = draft.cards;
    }
}

impl Redraft {
    /// Works out one column anew from its start and its turns, correcting the box that `fix` names.
    pub fn rework(&mut self, seat: usize, fix: Option<Fix>) -> Result<()> {
        let mut card = self.starts[seat].clone();
        for PlayedTurn { log, card: old_card } in self.turns.iter_mut().filter(|turn| turn.log.seat == seat) {
            log.follow(&card)?;
            let Some(&old) = log.ending() else { continue };
            let ending = match fix.filter(|fix| fix.wrong == card.rules().category(old.slot)) {
                Some(fix) => mend(log, &card, fix)?,
                None => replayed(log, &card, &old, old_card)?,
            };
            log.steps.pop();
            log.steps.push(Step::Write(ending));
            card.end_turn(&ending, log.kept());
        }
        self.cards[seat] = card;
        Ok(())
    }
}

/// The right move of the turn that was wrong. Dice that do not make it were wrong too, and are struck from the turn.
fn mend(turn: &mut TurnLog, card: &Scorecard, fix: Fix) -> Result<Move> {
    match (turn.final_dice().map(|dice| card.move_with(fix.right, dice, turn.is_on_first_roll())), fix.points) {
        (Some(ending), None) => ending,
        (Some(Ok(ending)), Some(points)) if points.fit(&ending) => Ok(ending),
        (_, points) => {
            turn.strike_dice();
            card.move_for(fix.right, points, Dice::default(), true)
        }
    }
}

/// A turn's move once an earlier box has changed. An extra bonus that the points alone told on `old_card` is worked
/// out anew; one that the player had to state stays stated.
fn replayed(turn: &TurnLog, card: &Scorecard, old: &Move, old_card: &Scorecard) -> Result<Move> {
    let category = card.rules().category(old.slot);
    card.check_unlocked(old.slot, old.points)?;
    if let Some(dice) = turn.final_dice() {
        return card.move_with(category, dice, turn.is_on_first_roll());
    }
    // Finding a roll for the points is slow, and which rolls fit depends on these two alone.
    if card.filled() == old_card.filled() && card.state().extras == old_card.state().extras {
        let plain = card.rules().write(card.state(), old.slot, old.points);
        return Ok(Move { extra: old.extra, gain: plain.gain + old.extra, ..plain });
    }
    let (bare, none) = (Points::new(old.points.into(), 0), Dice::default());
    let was_inferred =
        old.extra > 0 && old_card.move_for(category, Some(bare), none, true).is_ok_and(|bare| bare.extra > 0);
    card.move_for(category, Some(if was_inferred { bare } else { Points::of(old) }), none, true)
}
