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
    /// One who joined has no seat once that is undone, but the entry has the name.
    fn of(game: &Match, entry: Entry) -> Self {
        match &entry {
            Entry::Joined { name, .. } => Self { name: name.clone(), entry },
            _ => Self { name: game.players()[entry.seat()].name().clone(), entry },
        }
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
        let undone = self.step_through(steps, Match::undo).map_err(|possible| CommandRefusal::Undo { possible })?;
        Ok(undone.into_iter().map(GameEvent::Undone).collect())
    }

    pub(super) fn redo(&mut self, steps: usize) -> Result<Vec<GameEvent>> {
        let redone = self.step_through(steps, Match::redo).map_err(|possible| CommandRefusal::Redo { possible })?;
        Ok(redone.into_iter().map(GameEvent::Redone).collect())
    }

    /// The error is how many steps there are.
    fn step_through(&mut self, steps: usize, step: fn(&mut Match) -> Option<Entry>) -> Result<Vec<Named>, usize> {
        let (mut game, mut taken) = (self.game().clone(), Vec::new());
        while taken.len() < steps {
            let entry = step(&mut game).ok_or(taken.len())?;
            taken.push(Named::of(&game, entry));
        }
        *self.record.game_mut() = game;
        Ok(taken)
    }

    pub(super) fn history(&self) -> GameEvent {
        GameEvent::History(self.game().history().iter().map(|entry| Named::of(self.game(), entry.clone())).collect())
    }
}
