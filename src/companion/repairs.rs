//! The commands that mend a game, or step through its history.

use super::{CommandRefusal, Companion, GameEvent};
use crate::error::Result;
use crate::game::{Entry, Fix, Match, Name, PlayError, Points};

/// What an entry was, and whose.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Named {
    /// The player whom it is about.
    pub name: Name,
    /// The entry.
    pub entry: Entry,
}

impl Named {
    fn of(game: &Match, entry: Entry) -> Self {
        Self { name: game.players()[entry.seat()].name().clone(), entry }
    }
}

/// Corrects a box, and keeps its turn's extra bonus if the new points can have earned one. To correct a box to the
/// points that it holds is to take the bonus away.
pub(super) fn fix_keeping_extra(game: &mut Match, fix: Fix) -> Result<()> {
    let (Some(old @ Points { extra: 1.., .. }), Some(Points { in_box: in_box @ 1.., extra: 0 })) =
        (game.written(fix.seat, fix.wrong), fix.points)
    else {
        return game.fix(fix);
    };
    if (fix.right, in_box) != (fix.wrong, old.in_box) {
        return game.fix(Fix { points: Some(Points { in_box, ..old }), ..fix }).or_else(|_| game.fix(fix));
    }
    let mut fixed = game.clone();
    fixed.fix(fix)?;
    if fixed.written(fix.seat, fix.right) == Some(old) {
        return Err(CommandRefusal::ExtraIsCertain { points: in_box }.into());
    }
    *game = fixed;
    Ok(())
}

impl Companion {
    /// Dice that a person has entered are never dropped.
    pub(super) fn give_turn(&mut self, seat: usize) -> Result<Vec<GameEvent>> {
        let game = self.game();
        if game.is_in_turn() && !game.dealing().for_all && game.players()[game.seat()].computer().is_none() {
            return Err(PlayError::InTurn { name: self.name(game.seat()) }.into());
        }
        self.repair(|game| game.give_turn(seat))
    }

    /// Makes a repair, and tells of it.
    pub(super) fn repair(&mut self, repair: impl FnOnce(&mut Match) -> Result<()>) -> Result<Vec<GameEvent>> {
        let game = self.record.game_mut();
        repair(game)?;
        let told = |entry: &Entry| {
            let total = game.cards()[entry.seat()].total();
            GameEvent::Repaired { repair: Named::of(game, entry.clone()), total }
        };
        Ok(game.history().last().map(told).into_iter().collect())
    }

    /// Takes all the steps, or none if there are not so many.
    pub(super) fn undo(&mut self, steps: usize) -> Result<Vec<GameEvent>> {
        let before = self.game().clone();
        let undone = self.record.game_mut().undo_steps(steps).map_err(|possible| CommandRefusal::Undo { possible })?;
        Ok(undone.into_iter().map(|entry| GameEvent::Undone(Named::of(&before, entry))).collect())
    }

    /// As [`Self::undo`], forwards.
    pub(super) fn redo(&mut self, steps: usize) -> Result<Vec<GameEvent>> {
        let (mut game, mut events) = (self.game().clone(), Vec::new());
        while events.len() < steps {
            let entry = game.redo().ok_or(CommandRefusal::Redo { possible: events.len() })?;
            events.push(GameEvent::Redone(Named::of(&game, entry)));
        }
        *self.record.game_mut() = game;
        Ok(events)
    }

    pub(super) fn history(&self) -> GameEvent {
        GameEvent::History(self.game().history().iter().map(|entry| Named::of(self.game(), entry.clone())).collect())
    }
}
