//! Mending a game after the fact: a wrong box, and players who come or go.

use super::{Entry, Match};
use crate::error::Result;
use crate::game::{Name, PlayError, Player, Points, Scorecard, Sheet, check_players};
use crate::rules::{Category, Slot};

/// A correction of a filled box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// Whose column.
    pub seat: usize,
    /// The box that is wrong.
    pub wrong: Category,
    /// The box that should have been written: the same one, unless that was the mistake.
    pub right: Category,
    /// What it should hold. They can be left out for another box, if the turn's last dice were noted.
    pub points: Option<Points>,
}

impl Fix {
    /// The turn that filled `wrong` should have put these points in `right`.
    pub fn new(seat: usize, wrong: Category, right: Category, points: Option<Points>) -> Self {
        Self { seat, wrong, right, points }
    }
}

impl Match {
    /// Corrects a filled box, however long ago it was written. Its turn keeps its dice if they make the right
    /// points, and else counts as not noted. Every other turn stays, with the bonuses worked out anew.
    ///
    /// # Errors
    /// If the box is open, the points are impossible, or the change would make a later turn illegal.
    pub fn fix(&mut self, fix: Fix) -> Result<()> {
        let wrong = self.filled_slot(fix.seat, fix.wrong)?;
        let card = &self.cards[fix.seat];
        if fix.right == fix.wrong && fix.points.is_none() {
            return Err(PlayError::PointsMissing { label: card.label(wrong) }.into());
        } else if fix.right != fix.wrong && card.points(fix.right).is_some() {
            return Err(PlayError::Filled { label: self.rules.label(fix.right) }.into());
        }
        let mut draft = self.draft();
        draft.starts[fix.seat] = fixed_start(&draft.starts[fix.seat], fix)?;
        draft.rework(fix.seat, Some(fix))?;
        self.adopt(draft);
        self.note(Entry::Fixed(fix));
        Ok(())
    }

    /// What a filled box holds, with any extra bonus that its turn earned. The extra bonuses of a starting column
    /// belong to no box.
    pub fn written(&self, seat: usize, category: Category) -> Option<Points> {
        let in_box = self.cards.get(seat)?.points(category)?;
        let ending = self.turn_of(seat, category).and_then(|at| self.turns[at].ending());
        Some(ending.map_or(Points::new(in_box, 0), Points::of))
    }

    /// The place among the turns of the one that filled a box.
    pub(super) fn turn_of(&self, seat: usize, category: Category) -> Option<usize> {
        let slot = self.rules.slot(category)?;
        self.turns.iter().position(|turn| turn.seat == seat && turn.ending().is_some_and(|ending| ending.slot == slot))
    }

    pub(super) fn filled_slot(&self, seat: usize, category: Category) -> Result<Slot> {
        let (name, card) = (self.name_at(seat)?, &self.cards[seat]);
        let slot = card.slot(category)?;
        if card.filled().has(slot) {
            Ok(slot)
        } else {
            Err(PlayError::NotFilled { name, label: card.label(slot) }.into())
        }
    }

    /// Seats another player, who then takes turns until level with the rest. One who has left comes back to the
    /// same column. Returns the seat.
    ///
    /// # Errors
    /// If the name is taken, or the sheet has eight columns.
    pub fn join(&mut self, name: Name) -> Result<usize> {
        let seat = match self.seat_of(&name).ok().filter(|seat| self.absent.contains(seat)) {
            Some(seat) => seat,
            None => {
                let players = [self.players.clone(), vec![Player::new(name.clone(), &self.rules)]].concat();
                check_players(&self.rules, &players)?;
                self.players = players;
                self.cards.push(Scorecard::new(&self.rules));
                self.players.len() - 1
            }
        };
        self.absent.retain(|&absent| absent != seat);
        self.note(Entry::Joined { seat, name });
        Ok(seat)
    }

    /// Takes a player out of the turns and the result. The column stays, without any turn that was under way.
    ///
    /// # Errors
    /// If the player has left already, or is the only one.
    pub fn leave(&mut self, seat: usize) -> Result<()> {
        let name = self.name_at(seat)?;
        if self.has_left(seat) {
            return Err(PlayError::HasLeft { name }.into());
        } else if self.seats().count() == 1 {
            return Err(PlayError::LastPlayer { name }.into());
        }
        self.turns.pop_if(|turn| turn.seat == seat && turn.ending().is_none());
        self.absent.push(seat);
        self.note(Entry::Left { seat });
        Ok(())
    }

    /// Whether the player in this seat has left the game.
    pub fn has_left(&self, seat: usize) -> bool {
        self.absent.contains(&seat)
    }
}

/// The column that a player sat down with, corrected if the wrong box is among those.
fn fixed_start(start: &Scorecard, fix: Fix) -> Result<Scorecard> {
    if start.points(fix.wrong).is_none() {
        return Ok(start.clone());
    }
    let points = fix.points.ok_or_else(|| PlayError::PointsMissing { label: start.rules().label(fix.right) })?;
    let mut fixed = start.without(start.slot(fix.wrong)?);
    fixed.write(fix.right, points.in_box)?;
    if points.extra > 0 {
        fixed.set_extra_bonus(start.extra_bonus().saturating_add(points.extra))?;
    }
    Scorecard::try_from(&Sheet::from(fixed))
}
