//! Everything that has been entered in a game, in order, and stepping back through it.

use super::{Match, Step};
use crate::error::Result;
use crate::rules::{Action, Dice, Rules};

/// One thing that was entered.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Entry {
    /// A roll.
    #[non_exhaustive]
    Rolled {
        /// Whose.
        seat: usize,
        /// All the dice showing after it.
        dice: Dice,
    },
    /// One or more rolls that were not noted.
    #[non_exhaustive]
    Skipped {
        /// Whose.
        seat: usize,
    },
    /// A hold or a box.
    #[non_exhaustive]
    Played {
        /// Whose.
        seat: usize,
        /// The move.
        action: Action,
    },
    /// A count of saved rolls, after a turn whose rolls were not all noted.
    #[non_exhaustive]
    Saved {
        /// Whose.
        seat: usize,
        /// How many are left.
        rolls: u32,
    },
}

impl Entry {
    pub(super) fn of(rules: &Rules, seat: usize, step: Step) -> Self {
        match step {
            Step::Roll(dice) => Self::Rolled { seat, dice },
            Step::Gap => Self::Skipped { seat },
            Step::Keep(held) => Self::Played { seat, action: Action::Keep(held) },
            Step::Write(ending) => Self::Played { seat, action: Action::written(rules, &ending) },
        }
    }

    /// The seat of the player whom it is about.
    pub fn seat(&self) -> usize {
        match *self {
            Self::Rolled { seat, .. }
            | Self::Skipped { seat }
            | Self::Played { seat, .. }
            | Self::Saved { seat, .. } => seat,
        }
    }

    /// Whether it writes a box.
    pub fn ends_turn(&self) -> bool {
        matches!(self, Self::Played { action: Action::Score { .. }, .. })
    }
}

impl Match {
    /// Everything that has been entered, oldest first.
    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    /// Goes back to before the last thing that a person entered, and returns that. Thrown dice and the turns of
    /// computer players since then are taken back with it. `None` if no person has entered anything.
    pub fn undo(&mut self) -> Option<Entry> {
        let start = (0..self.history.len()).rfind(|&at| self.begins_typing(&self.history[..at], &self.history[at]))?;
        let undone = self.typed_at(&self.history[start..]);
        self.rewind(start);
        Some(undone)
    }

    pub(super) fn note(&mut self, entry: Entry) {
        self.history.push(entry);
    }

    /// Whether a person made this entry, and not in one breath with those `before` it: unnoted rolls are entered
    /// together with the dice and the box that follow them.
    fn begins_typing(&self, before: &[Entry], entry: &Entry) -> bool {
        match (before, entry) {
            ([.., Entry::Skipped { .. }], Entry::Rolled { .. } | Entry::Played { .. }) => false,
            ([.., Entry::Skipped { .. }, Entry::Rolled { .. }], _) if entry.ends_turn() => false,
            ([.., last], Entry::Saved { seat, .. }) => !(last.ends_turn() && last.seat() == *seat),
            (_, Entry::Rolled { .. }) if self.dealing.for_all => false,
            _ => self.players[entry.seat()].computer().is_none(),
        }
    }

    /// The entry that best names what a person typed at the start of `entries`: after unnoted rolls, the box.
    fn typed_at(&self, entries: &[Entry]) -> Entry {
        let after_gap = matches!(entries[0], Entry::Skipped { .. });
        entries.iter().take(3).find(|entry| after_gap && entry.ends_turn()).unwrap_or(&entries[0]).clone()
    }

    /// Plays the game again up to so many entries.
    fn rewind(&mut self, kept: usize) {
        let mut game = Self::seated(&self.rules, self.founders.clone(), self.dealing);
        for entry in &self.history[..kept] {
            game.enter(entry).expect("what was legal once is legal again");
        }
        *self = game;
    }

    fn enter(&mut self, entry: &Entry) -> Result<()> {
        match *entry {
            Entry::Rolled { dice, .. } => self.roll(dice),
            Entry::Skipped { .. } => self.skip(),
            Entry::Played { action, .. } => self.play(action),
            Entry::Saved { seat, rolls } => self.state_saved(seat, rolls),
        }
    }
}
