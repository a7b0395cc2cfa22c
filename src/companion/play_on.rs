//! What happens between a person's commands: thrown dice, computer players' turns, and advice.

use std::mem::take;

use super::{CommandRefusal, Companion, Counsel, Detail, GameEvent};
use crate::error::Result;
use crate::formats::BoxEntry;
use crate::game::{Guidance, Phase, Strategy};
use crate::rules::Action;

impl Companion {
    /// Throws dice and plays the computer's turns until a person is needed, and tells where that leaves the game.
    /// It tells nothing if the game has not changed since the last call.
    ///
    /// # Errors
    /// If a table cannot be had. What was played until then stays played, and a later call goes on from there.
    pub fn play_on(&mut self) -> Result<Vec<GameEvent>> {
        let mut events = Vec::new();
        while self.untold.position {
            if let Some(occasion) = self.untold.board {
                events.push(GameEvent::Board(self.board(occasion)?));
                self.untold.board = None;
            }
            self.untold.position = self.step(&mut events)?;
        }
        self.note_revealed(&events);
        Ok(events)
    }

    /// Gets the tables that the next decisions need, so that a long solve comes before the game and not in the middle
    /// of a turn. The game does not change.
    ///
    /// # Errors
    /// If a table cannot be had.
    pub fn prepare(&mut self) -> Result<()> {
        let mut trial = self.game().clone();
        if matches!(trial.phase(), Phase::Throw { .. }) && trial.throw().is_err() || trial.phase() == Phase::Over {
            return Ok(());
        }
        let advised = (!self.is_silent()).then(|| self.preferences().goal);
        for strategy in trial.seats().filter_map(|seat| trial.players()[seat].computer()).chain(advised) {
            self.advisor.advise_match(&trial, strategy)?;
        }
        if advised.is_some() && self.preferences().shows_chances() && trial.seats().count() > 1 {
            self.advisor.match_chances(&trial)?;
        }
        Ok(())
    }

    /// Returns whether the game has moved on.
    fn step(&mut self, events: &mut Vec<GameEvent>) -> Result<bool> {
        let announce = take(&mut self.untold.turn);
        let (game, seat) = (self.game(), self.game().seat());
        let (card, computer) = (&game.cards()[seat], game.players()[seat].computer());
        if game.phase() != Phase::Over && (announce || !game.is_in_turn()) {
            let (round, total) = (card.rounds_played() + 1, card.total());
            let saved = game.rules().saves_rolls().then(|| card.saved_rolls());
            events.push(GameEvent::Turn { name: self.name(seat), round, total, saved, due: card.due() });
        }
        match (game.phase(), computer) {
            (Phase::Over, _) => events.push(self.result()),
            (Phase::Throw { .. }, None) if !game.dealing().for_all => {}
            (Phase::Throw { .. }, _) => return self.record.game_mut().throw().map(|_| true),
            (Phase::Decide { .. }, Some(strategy)) => return self.play_for_computer(strategy, events).map(|()| true),
            (Phase::Decide { dice, rolls_left }, None) => {
                events.push(GameEvent::Rolled { dice, rolls_left, saved: rolls_left.min(card.saved_rolls() as u8) });
                match self.preferences().guidance {
                    Guidance::Advise => events.push(self.show_advice(Detail::Best)?),
                    Guidance::Coach => drop(self.counsel()?),
                    Guidance::Off => {}
                }
            }
        }
        Ok(false)
    }

    fn play_for_computer(&mut self, strategy: Strategy, events: &mut Vec<GameEvent>) -> Result<()> {
        let Counsel { advice, dice, .. } = self.consult(strategy)?;
        match advice.best().action {
            Action::Keep(held) => {
                self.record.game_mut().keep(held)?;
                events.push(GameEvent::ComputerHeld { dice, held });
            }
            Action::Score { category, .. } => events.extend(self.write(BoxEntry::new(category, None), None)?),
        }
        Ok(())
    }

    pub(super) fn consult(&mut self, goal: Strategy) -> Result<Counsel> {
        let game = self.record.game();
        let Phase::Decide { dice, rolls_left } = game.phase() else { return Err(CommandRefusal::NoDice.into()) };
        let (advice, total) = (self.advisor.advise_match(game, goal)?, game.cards()[game.seat()].total());
        Ok(Counsel { advice, dice, rolls_left, goal, total, detail: Detail::Best })
    }

    fn result(&self) -> GameEvent {
        let (game, leaders) = (self.game(), self.game().leaders());
        GameEvent::Finished {
            total: leaders.first().map_or(0, |&seat| game.cards()[seat].total()),
            winners: leaders.into_iter().map(|seat| self.name(seat)).collect(),
            alone: game.seats().count() == 1,
        }
    }
}
