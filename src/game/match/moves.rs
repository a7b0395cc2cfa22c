//! The moves of a turn: rolls, holds and its box.

use super::{Entry, Match, Phase, Step, TurnLog};
use crate::error::Result;
use crate::game::{Cup, PlayError, Points, Scorecard, Sheet};
use crate::rules::lattice::Node;
use crate::rules::{Action, Category, Dice};

impl Match {
    /// Notes all the dice showing after a roll.
    ///
    /// # Errors
    /// If they are not a whole roll with the held dice among them, or no roll is due.
    pub fn roll(&mut self, dice: Dice) -> Result<()> {
        self.rules.roll(dice)?;
        self.may_roll()?;
        match self.phase() {
            Phase::Decide { .. } => Err(PlayError::HoldMissing.into()),
            Phase::Throw { held, .. } if dice.without(held).is_none() => {
                Err(PlayError::HeldMissing { held, dice }.into())
            }
            _ => {
                self.push(Step::Roll(dice));
                Ok(())
            }
        }
    }

    /// Throws the dice that are due, and returns all those showing. They depend only on the seed, the seat, the
    /// round and the roll, so that leaving the game or undoing a move never changes them.
    ///
    /// # Errors
    /// If no roll is due.
    pub fn throw(&mut self) -> Result<Dice> {
        self.may_roll()?;
        let Phase::Throw { held, rolled } = self.phase() else { return Err(PlayError::HoldMissing.into()) };
        let (seat, round) = (self.seat(), self.cards[self.seat()].rounds_played() + 1);
        let stream = (seat << 16 | round << 8 | usize::from(rolled)) as u64;
        let dice = Cup::new(self.dealing.seed.unwrap_or(0), stream).throw(Node::of(held), self.rules.dice()).dice();
        self.roll(dice).map(|()| dice)
    }

    /// Notes that one or more rolls were made and not noted.
    ///
    /// # Errors
    /// If the turn has no roll left.
    pub fn skip(&mut self) -> Result<()> {
        if self.last_step() != Some(Step::Gap) {
            self.may_roll()?;
            self.push(Step::Gap);
        }
        Ok(())
    }

    /// Holds some of the dice showing.
    ///
    /// # Errors
    /// If they are not showing, are all the dice, or no roll is left.
    pub fn keep(&mut self, held: Dice) -> Result<()> {
        self.may_roll()?;
        let Phase::Decide { dice, .. } = self.phase() else { return Err(PlayError::NothingToHold.into()) };
        match dice.without(held) {
            None => Err(PlayError::NotRolled { held, dice }.into()),
            Some(rolled) if rolled.is_empty() => Err(PlayError::HoldsAll.into()),
            Some(_) => {
                self.push(Step::Keep(held));
                Ok(())
            }
        }
    }

    /// Ends the turn in a box, and tells what that earned. The points are needed if the final dice are not noted,
    /// and else are checked against them. Dice that are the turn's first noted roll earn any first-roll points.
    ///
    /// # Errors
    /// If the box may not be written now, or the points are missing or wrong.
    pub fn write(&mut self, category: Category, stated: Option<Points>) -> Result<Action> {
        let card = &self.cards[self.seat()];
        let ending = match self.phase() {
            Phase::Over => return Err(PlayError::Over.into()),
            Phase::Throw { .. } => {
                let held = self.open_turn().map(TurnLog::finally_held).unwrap_or_default();
                card.move_for(category, stated, held, self.open_turn().is_none_or(|turn| turn.steps == [Step::Gap]))?
            }
            Phase::Decide { dice, .. } => card.move_stated(category, stated, dice, self.is_on_first_roll())?,
        };
        if matches!(self.last_step(), Some(Step::Keep(_))) {
            self.push(Step::Gap);
        }
        self.push(Step::Write(ending));
        Ok(Action::written(&self.rules, &ending))
    }

    /// Ends the turn by its last dice and its box, whatever came before them, and tells what that earned. If the
    /// stated points are those of a first roll, the dice are noted as one.
    ///
    /// # Errors
    /// As for [`Self::roll`] and [`Self::write`]. Nothing is then noted.
    pub fn finish(&mut self, dice: Dice, category: Category, stated: Option<Points>) -> Result<Action> {
        let mut game = self.clone();
        let is_first = match self.phase() {
            Phase::Decide { dice: showing, .. } => showing == dice && self.is_on_first_roll(),
            _ => self.rules.rolls() == 1 || self.states_first_roll(dice, category, stated),
        };
        let ending = self.cards[self.seat()].move_stated(category, stated, dice, is_first)?;
        let turn = self.open_turn().cloned().unwrap_or_else(|| TurnLog::begin(self.seat(), &self.cards[self.seat()]));
        match self.phase() {
            Phase::Decide { dice: showing, .. } if showing == dice => {}
            _ if turn.allowance - turn.rolls() > 1 && !(is_first && self.rules.has_first_roll_points()) => {
                game.skip().and_then(|()| game.roll(dice))?
            }
            // The last roll cannot be noted without the hold before it.
            Phase::Decide { .. } => game.skip()?,
            _ => game.roll(dice)?,
        }
        let action = game.write(category, Some(Points::of(&ending)))?;
        game.sequels.0.extend(self.history.len() + 1..game.history.len());
        *self = game;
        Ok(action)
    }

    /// Whether a turn that has not begun can earn the stated points only with these dice as its first roll.
    pub(crate) fn states_first_roll(&self, dice: Dice, category: Category, stated: Option<Points>) -> bool {
        let fits = |is_first| self.cards[self.seat()].move_stated(category, stated, dice, is_first).is_ok();
        !self.is_in_turn() && fits(true) && !fits(false)
    }

    /// Whether the dice showing are the turn's first roll.
    fn is_on_first_roll(&self) -> bool {
        self.open_turn().is_some_and(TurnLog::is_on_first_roll)
    }

    /// States how many saved rolls a player had left after the latest turn. Where all of a turn's rolls are noted,
    /// they are counted; any other turn is taken to have used its own rolls and no saved ones.
    ///
    /// # Errors
    /// If the rules save no rolls, the player is in mid-turn, or cannot have so many.
    pub fn state_saved(&mut self, seat: usize, rolls: u32) -> Result<()> {
        let player = self.players.get_mut(seat).ok_or(PlayError::NoSuchSeat { seat })?;
        let mut card = self.cards[seat].clone();
        card.set_saved_rolls(rolls)?;
        match self.turns.iter_mut().rfind(|turn| turn.seat == seat) {
            Some(turn) if turn.ending().is_none() => return Err(PlayError::InTurn { name: player.name.clone() }.into()),
            Some(turn) => turn.state_left(rolls)?,
            None => player.start = Scorecard::try_from(&Sheet::from(card.clone()))?,
        }
        self.cards[seat] = card;
        self.note(Entry::Saved { seat, rolls });
        Ok(())
    }

    /// Makes a move, such as one that the advice gave.
    ///
    /// # Errors
    /// As for [`Self::keep`] and [`Self::write`].
    pub fn play(&mut self, action: Action) -> Result<()> {
        match action {
            Action::Keep(held) => self.keep(held),
            Action::Score { category, points, extra_bonus, .. } => {
                self.write(category, Some(Points::new(points, extra_bonus))).map(drop)
            }
        }
    }

    fn last_step(&self) -> Option<Step> {
        self.open_turn()?.steps.last().copied()
    }

    fn may_roll(&self) -> Result<(), PlayError> {
        match self.open_turn() {
            Some(turn) if turn.rolls() == turn.allowance => Err(PlayError::NoRollsLeft { rolls: turn.allowance }),
            None if self.phase() == Phase::Over => Err(PlayError::Over),
            _ => Ok(()),
        }
    }

    fn push(&mut self, step: Step) {
        let seat = self.seat();
        let mut turn = self
            .turns
            .pop_if(|turn| turn.ending().is_none())
            .unwrap_or_else(|| TurnLog::begin(seat, &self.cards[seat]));
        turn.steps.push(step);
        if let Step::Write(ending) = step {
            self.cards[seat].end_turn(&ending, turn.kept());
        }
        self.turns.push(turn);
        self.given = None;
        self.note(Entry::of(&self.rules, seat, step));
    }
}
