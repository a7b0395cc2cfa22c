//! Everything that has been entered in a game, in order, and stepping back through it.

use super::{Fix, Match, Step};
use crate::error::Result;
use crate::game::Name;
use crate::rules::{Action, Category, Dice, Rules};

/// One thing that was entered, for the player in `seat`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Entry {
    /// A roll, with all the dice showing after it.
    #[non_exhaustive]
    Rolled { seat: usize, dice: Dice },
    /// One or more rolls that were not noted.
    #[non_exhaustive]
    Skipped { seat: usize },
    /// A hold or a box. It is `advised` if the player had seen the advice for it, or had taken back a move that the
    /// coach spoke of.
    #[non_exhaustive]
    Played { seat: usize, action: Action, advised: bool },
    /// A count of the saved rolls that are left, after a turn whose rolls were not all noted.
    #[non_exhaustive]
    Saved { seat: usize, rolls: u32 },
    /// A correction of a filled box.
    Fixed(Fix),
    /// A player sat down, or came back.
    #[non_exhaustive]
    Joined { seat: usize, name: Name },
    /// A player left.
    #[non_exhaustive]
    Left { seat: usize },
    /// A player was given the next turn.
    #[non_exhaustive]
    GivenTurn { seat: usize },
    /// A filled box was opened again.
    #[non_exhaustive]
    Cleared { seat: usize, category: Category },
    /// A turn was moved from the column that it was written in `to` the one that it belongs in, which is `name`'s.
    #[non_exhaustive]
    Moved { seat: usize, category: Category, to: usize, name: Name },
}

impl Entry {
    pub(super) fn of(rules: &Rules, seat: usize, step: Step) -> Self {
        match step {
            Step::Roll(dice) => Self::Rolled { seat, dice },
            Step::Gap => Self::Skipped { seat },
            Step::Keep(held) => Self::Played { seat, action: Action::Keep(held), advised: false },
            Step::Write(ending) => Self::Played { seat, action: Action::written(rules, &ending), advised: false },
        }
    }

    /// The seat of the player whom it is about.
    pub fn seat(&self) -> usize {
        match *self {
            Self::Rolled { seat, .. }
            | Self::Skipped { seat }
            | Self::Played { seat, .. }
            | Self::Saved { seat, .. }
            | Self::Fixed(Fix { seat, .. })
            | Self::Joined { seat, .. }
            | Self::Left { seat }
            | Self::GivenTurn { seat }
            | Self::Cleared { seat, .. }
            | Self::Moved { seat, .. } => seat,
        }
    }

    /// Whether it is the same entry, advised or not.
    fn repeats(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Played { seat, action, .. }, Self::Played { seat: other_seat, action: other_action, .. }) => {
                (seat, action) == (other_seat, other_action)
            }
            _ => self == other,
        }
    }

    /// Whether it is a roll, a hold or a box, and no repair.
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Rolled { .. } | Self::Skipped { .. } | Self::Played { .. })
    }

    /// Whether it writes a box.
    pub fn ends_turn(&self) -> bool {
        matches!(self, Self::Played { action: Action::Score { .. }, .. })
    }
}

/// The places, in the history and on through what is undone, of entries that came in one line with the one before.
#[derive(Clone, Debug, Default)]
pub(super) struct Sequels(pub Vec<usize>);

/// A game is the same however it was typed, and its record does not tell.
impl PartialEq for Sequels {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Match {
    /// Everything that has been entered, oldest first.
    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    /// What [`Self::undo`] has taken back and [`Self::redo`] can enter again, in order.
    pub fn undone(&self) -> &[Entry] {
        &self.undone
    }

    /// Whether a person has entered anything for [`Self::undo`] to take back.
    pub fn can_undo(&self) -> bool {
        self.typings().next().is_some()
    }

    /// Goes back to before the last thing that a person entered, and returns that. Thrown dice and the turns of
    /// computer players since then are taken back with it. `None` if no person has entered anything.
    pub fn undo(&mut self) -> Option<Entry> {
        self.undo_steps(1).ok()?.pop()
    }

    /// As so many calls of [`Self::undo`], but the game is played again only once. If there are fewer steps, none is
    /// taken, and the error is their number.
    pub(crate) fn undo_steps(&mut self, steps: usize) -> Result<Vec<Entry>, usize> {
        let starts: Vec<usize> = self.typings().take(steps).collect();
        if starts.len() < steps {
            return Err(starts.len());
        }
        let typed = starts.iter().map(|&at| self.typed_first(at, &self.history[at..])).collect();
        self.take_back_to(starts.last().copied().unwrap_or(self.history.len()));
        Ok(typed)
    }

    /// Where each thing that a person entered begins in the history, latest first.
    fn typings(&self) -> impl Iterator<Item = usize> {
        (0..self.history.len()).rev().filter(|&at| self.begins_typing(&self.history[..at], &self.history[at]))
    }

    /// Enters again what the latest [`Self::undo`] took back, and returns it. `None` if nothing has been taken back,
    /// or something else has been entered since.
    pub fn redo(&mut self) -> Option<Entry> {
        let typed = (!self.undone.is_empty()).then(|| self.typed_first(self.history.len(), &self.undone))?;
        let sequels = self.sequels.clone();
        while let Some(entry) = self.undone.first().cloned() {
            self.enter(&entry).expect("what was legal once is legal again");
            if self.undone.first().is_some_and(|next| self.begins_typing(&self.history, next)) {
                break;
            }
        }
        self.sequels = sequels;
        Some(typed)
    }

    /// Plays the game again up to so many entries, and keeps the rest as undone.
    pub(crate) fn take_back_to(&mut self, kept: usize) {
        let mut game = Self::seated(&self.rules, self.founders.clone(), self.dealing);
        for entry in &self.history[..kept] {
            game.enter(entry).expect("what was legal once is legal again");
        }
        game.undone = [&self.history[kept..], &self.undone].concat();
        game.sequels = self.sequels.clone();
        *self = game;
    }

    /// Anything but the entry that was taken back last leaves nothing to redo.
    pub(super) fn note(&mut self, entry: Entry) {
        let is_repeated = self.undone.first().is_some_and(|undone| undone.repeats(&entry));
        let place = self.history.len();
        self.undone.drain(..if is_repeated { 1 } else { self.undone.len() });
        self.sequels.0.retain(|&at| at < place || (is_repeated && at > place));
        self.history.push(entry);
    }

    /// Marks the latest move as advised, unless a roll or a repair has come since. Returns whether it did.
    pub(crate) fn mark_advised(&mut self) -> bool {
        let Some(Entry::Played { advised, .. }) = self.history.last_mut() else { return false };
        *advised = true;
        true
    }

    /// Whether a person made this entry, and not in one breath with those `before` it: unnoted rolls are entered
    /// together with the dice and the box that follow them, and a count of saved rolls with its box.
    fn begins_typing(&self, before: &[Entry], entry: &Entry) -> bool {
        match (before, entry) {
            _ if self.sequels.0.contains(&before.len()) => false,
            ([.., last], Entry::Saved { seat, .. }) => !(last.ends_turn() && last.seat() == *seat),
            _ if !entry.is_play() => true,
            ([.., Entry::Skipped { .. }], _) => false,
            ([.., Entry::Skipped { .. }, Entry::Rolled { .. }], _) if entry.ends_turn() => false,
            (_, Entry::Rolled { .. }) if self.dealing.for_all => false,
            _ => self.players[entry.seat()].computer().is_none(),
        }
    }

    /// The entry that best names what a person typed at the start of `entries`, which is at `place`: of a whole turn
    /// in one line, the box.
    fn typed_first(&self, place: usize, entries: &[Entry]) -> Entry {
        let is_turn = matches!(entries[0], Entry::Skipped { .. }) || self.sequels.0.contains(&(place + 1));
        entries.iter().take(3).find(|entry| is_turn && entry.ends_turn()).unwrap_or(&entries[0]).clone()
    }

    pub(super) fn enter(&mut self, entry: &Entry) -> Result<()> {
        match *entry {
            Entry::Rolled { dice, .. } => self.roll(dice),
            Entry::Skipped { .. } => self.skip(),
            Entry::Played { action, advised: false, .. } => self.play(action),
            Entry::Played { action, advised: true, .. } => self.play(action).map(|()| _ = self.mark_advised()),
            Entry::Saved { seat, rolls } => self.state_saved(seat, rolls),
            Entry::Fixed(fix) => self.fix(fix),
            Entry::Joined { ref name, .. } => self.join(name.clone()).map(drop),
            Entry::Left { seat } => self.leave(seat),
            Entry::GivenTurn { seat } => self.give_turn(seat),
            Entry::Cleared { seat, category } => self.clear(seat, category),
            Entry::Moved { seat, category, to, .. } => self.move_turn(seat, category, to),
        }
    }
}
