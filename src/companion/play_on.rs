//! What happens between a person's commands: thrown dice, computer players' turns, and advice.

use std::mem::take;

use super::{CommandRefusal, Companion, Counsel, Detail, GameEvent};
use crate::error::Result;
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
        while self.pending.position {
            if let Some(occasion) = self.pending.board {
                events.push(GameEvent::Board(self.board(occasion)?));
                self.pending.board = None;
            }
            self.pending.position = self.step(&mut events)?;
        }
        Ok(events)
    }

    /// Returns whether the game has moved on.
    fn step(&mut self, events: &mut Vec<GameEvent>) -> Result<bool> {
        let announce = take(&mut self.pending.turn);
        let (game, seat) = (self.game(), self.game().seat());
        let (card, computer) = (&game.cards()[seat], game.players()[seat].computer());
        if game.phase() != Phase::Over && (announce || !game.is_in_turn()) {
            events.push(GameEvent::Turn {
                name: self.name(seat),
                round: card.rounds_played() + 1,
                total: card.total(),
            });
        }
        match (game.phase(), computer) {
            (Phase::Over, _) => events.push(self.result()),
            (Phase::Throw { .. }, None) if !game.dealing().for_all => {}
            (Phase::Throw { .. }, _) => return self.record.game_mut().throw().map(|_| true),
            (Phase::Decide { .. }, Some(strategy)) => return self.play_for_computer(strategy, events).map(|()| true),
            (Phase::Decide { dice, rolls_left }, None) => {
                events.push(GameEvent::Rolled { dice, rolls_left });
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
            Action::Score { category, .. } => events.extend(self.write(category, None, Some(dice))?),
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
