//! What paper allows besides a correction: playing out of order, rubbing out a box, and moving it to another column.

use super::rework::Redraft;
use super::{Entry, Match, Step};
use crate::error::{Error, Place, Result};
use crate::game::PlayError;
use crate::rules::Category;

impl Match {
    /// Lets a player take the next turn, after which the usual order goes on. A turn that has had just its first roll
    /// is dropped: if the program threw those dice, it throws the same when that player is due again.
    ///
    /// # Errors
    /// If the player has left or has no open box, or a turn has got further than that.
    pub fn give_turn(&mut self, seat: usize) -> Result<()> {
        let name = self.name_at(seat)?;
        if self.has_left(seat) {
            return Err(PlayError::HasLeft { name }.into());
        } else if self.cards[seat].is_full() {
            return Err(PlayError::ColumnFull { name }.into());
        } else if self.open_turn().is_some_and(|turn| !matches!(turn.steps[..], [Step::Roll(_)])) {
            return Err(PlayError::InTurn { name: self.name_at(self.seat())? }.into());
        }
        self.turns.pop_if(|turn| turn.ending().is_none());
        self.given = Some(seat);
        self.note(Entry::GivenTurn { seat });
        Ok(())
    }

    /// The next player round the table who is not due: counting from the latest to play, or else from the one who is
    /// due if that one is next anyway. It is the one who is due if nobody else has a turn left.
    pub fn next_round_the_table(&self) -> usize {
        let (due, count) = (self.seat(), self.players.len());
        let after = |seat: usize| (1..=count).map(|step| (seat + step) % count).find(|&next| self.plays_on(next));
        let latest = self.turns.iter().rfind(|turn| turn.ending().is_some()).filter(|_| self.given.is_none());
        latest.and_then(|turn| after(turn.seat)).filter(|&next| next != due).or(after(due)).unwrap_or(due)
    }

    /// Opens a filled box again, and forgets the turn that filled it. Every other turn stays, with the bonuses and
    /// saved rolls worked out anew.
    ///
    /// # Errors
    /// If the box is open, or a later turn could not have been played without it.
    pub fn clear(&mut self, seat: usize, category: Category) -> Result<()> {
        let mut draft = self.draft_without(seat, category)?;
        if let Some(at) = self.turn_of(seat, category) {
            draft.turns.remove(at);
        }
        draft.rework(seat, None)?;
        self.adopt(draft);
        self.note(Entry::Cleared { seat, category });
        Ok(())
    }

    /// Moves a turn that was written in the wrong column to the same box in the column `to`, with its dice. It keeps
    /// its place in time, and both columns are worked out anew.
    ///
    /// # Errors
    /// As for [`Self::clear`], or if the other player cannot have played that turn.
    pub fn move_turn(&mut self, seat: usize, category: Category, to: usize) -> Result<()> {
        let (mut draft, name) = (self.draft_without(seat, category)?, self.name_at(to)?);
        let in_column = |error: Error| error.at(Place::Player(name.clone()));
        let card = &self.cards[to];
        if card.points(category).is_some() {
            return Err(in_column(PlayError::Filled { label: self.rules.label(category) }.into()));
        } else if self.is_in_turn() && self.seat() == to && card.rounds_played() + 1 == self.rules.slots().len() {
            return Err(PlayError::InTurn { name }.into());
        }
        match self.turn_of(seat, category) {
            Some(at) => draft.turns[at].log.seat = to,
            None => {
                draft.starts[to].write(category, self.cards[seat].points(category).unwrap_or(0))?;
                draft.starts[to].position().map_err(in_column)?;
            }
        }
        draft.rework(seat, None)?;
        draft.rework(to, None).map_err(in_column)?;
        self.adopt(draft);
        self.note(Entry::Moved { seat, category, to, name });
        Ok(())
    }

    /// A draft in which a player sat down without this box, if the fill mode lets it be open.
    fn draft_without(&self, seat: usize, category: Category) -> Result<Redraft> {
        let (slot, card) = (self.filled_slot(seat, category)?, &self.cards[seat]);
        if let Some(later) = self.rules.filled_too_soon(card.without(slot).filled()).iter().last() {
            return Err(PlayError::LaterFilled { label: card.label(slot), later: card.label(later) }.into());
        }
        let mut draft = self.draft();
        draft.starts[seat] = draft.starts[seat].without(slot);
        draft.starts[seat].position().map(|_| draft)
    }
}
