//! Mending a game after the fact: a wrong box, and players who come or go.

use super::{Entry, Match, Step, TurnLog};
use crate::error::Result;
use crate::game::{Name, PlayError, Player, Points, Scorecard, Sheet, check_players};
use crate::rules::{Category, Dice, Move};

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
        let player = self.players.get(fix.seat).ok_or(PlayError::NoSuchSeat { seat: fix.seat })?;
        let card = &self.cards[fix.seat];
        let wrong = card.slot(fix.wrong)?;
        if !card.filled().has(wrong) {
            return Err(PlayError::NotFilled { name: player.name().clone(), label: card.label(wrong) }.into());
        } else if fix.right == fix.wrong && fix.points.is_none() {
            return Err(PlayError::PointsMissing { label: card.label(wrong) }.into());
        } else if fix.right != fix.wrong && card.points(fix.right).is_some() {
            return Err(PlayError::Filled { label: self.rules.label(fix.right) }.into());
        }
        let start = fixed_start(player.start(), fix)?;
        let (mut card, mut old_card, mut turns) = (start.clone(), player.start().clone(), self.turns.clone());
        for turn in turns.iter_mut().filter(|turn| turn.seat == fix.seat) {
            let Some(&old) = turn.ending() else { continue };
            let ending =
                if old.slot == wrong { mend(turn, &card, fix)? } else { replayed(turn, &card, &old, &old_card)? };
            turn.steps.pop();
            turn.steps.push(Step::Write(ending));
            card.apply(&ending);
            old_card.apply(&old);
        }
        card.set_saved_rolls(self.cards[fix.seat].saved_rolls())?;
        self.players[fix.seat] = player.clone().starting_from(start);
        (self.cards[fix.seat], self.turns) = (card, turns);
        self.note(Entry::Fixed(fix));
        Ok(())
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
        let name = self.players.get(seat).ok_or(PlayError::NoSuchSeat { seat })?.name().clone();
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

/// The right move of the turn that was wrong. Dice that do not make it were wrong too, and are struck from the turn.
fn mend(turn: &mut TurnLog, card: &Scorecard, fix: Fix) -> Result<Move> {
    match (turn.final_dice().map(|dice| card.move_with(fix.right, dice)), fix.points) {
        (Some(ending), None) => ending,
        (Some(Ok(ending)), Some(points)) if points.fit(&ending) => Ok(ending),
        (_, points) => {
            turn.strike_dice();
            card.move_for(fix.right, points, Dice::default())
        }
    }
}

/// A turn's move once an earlier box has changed. An extra bonus that the points alone told on `old_card` is worked
/// out anew; one that the player had to state stays stated.
fn replayed(turn: &TurnLog, card: &Scorecard, old: &Move, old_card: &Scorecard) -> Result<Move> {
    let category = card.rules().category(old.slot);
    if let Some(dice) = turn.final_dice() {
        return card.move_with(category, dice);
    }
    // Finding a roll for the points is slow, and which rolls fit depends on these two alone.
    if card.filled() == old_card.filled() && card.state().extras == old_card.state().extras {
        let plain = card.rules().write(card.state(), old.slot, old.points);
        return Ok(Move { extra: old.extra, gain: plain.gain + old.extra, ..plain });
    }
    let (bare, none) = (Points::new(old.points.into(), 0), Dice::default());
    let was_inferred = old.extra > 0 && old_card.move_for(category, Some(bare), none).is_ok_and(|bare| bare.extra > 0);
    card.move_for(category, Some(if was_inferred { bare } else { Points::of(old) }), none)
}
