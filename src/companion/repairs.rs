//! The commands that mend a game, or step through its history.

use super::{CommandRefusal, Companion, GameEvent};
use crate::error::Result;
use crate::game::{Entry, Match, Name};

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

impl Companion {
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
