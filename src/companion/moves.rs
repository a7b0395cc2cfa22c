//! The commands that change the game.

use super::{CommandRefusal, Companion, GameEvent, Occasion, Verdict};
use crate::error::Result;
use crate::formats::Command;
use crate::game::{Phase, PlayError, Points};
use crate::rules::{Action, Category, Dice};

impl Companion {
    pub(super) fn change(&mut self, command: Command) -> Result<Vec<GameEvent>> {
        match (command, self.game().phase()) {
            (Command::Undo, _) => self.undo(),
            (_, Phase::Over) => Err(PlayError::Over.into()),
            (Command::Write(entry), _) => self.write(entry.category, entry.stated, None),
            (Command::Dice(dice), Phase::Throw { held, .. }) => self.roll(held, dice).map(|()| Vec::new()),
            (command, Phase::Decide { dice, rolls_left }) => self.decide(command, dice, rolls_left),
            _ => Err(CommandRefusal::NoDice.into()),
        }
    }

    /// After a hold, `typed` may be just the new dice.
    fn roll(&mut self, held: Dice, typed: Dice) -> Result<()> {
        let all = self.game().rules().dice();
        match held.with(typed).filter(|both| both.len() == all) {
            Some(both) => self.record.game_mut().roll(both),
            None if typed.len() == all || held.is_empty() => self.record.game_mut().roll(typed),
            None => Err(CommandRefusal::DiceCount { new: all - held.len(), all }.into()),
        }
    }

    fn decide(&mut self, command: Command, showing: Dice, rolls_left: u8) -> Result<Vec<GameEvent>> {
        let action = match command {
            Command::Accept if self.advice_shown => self.counsel()?.advice.best().action,
            Command::Accept => return Err(CommandRefusal::AdviceHidden.into()),
            _ if rolls_left == 0 => return Err(CommandRefusal::NoRolls.into()),
            Command::Dice(dice) if showing.without(dice).is_none() => {
                return Err(CommandRefusal::NotAHold { dice }.into());
            }
            Command::Dice(held) | Command::Keep(held) => Action::Keep(held),
            Command::Reroll(dice) => Action::Keep(showing.without(dice).ok_or(CommandRefusal::NotShowing { dice })?),
            _ => return Err(CommandRefusal::NoDice.into()),
        };
        match action {
            Action::Keep(held) => self.record.game_mut().keep(held).map(|()| self.judge(action).into_iter().collect()),
            Action::Score { category, .. } => self.write(category, None, None),
        }
    }

    /// `thrown` are the dice, if they have not been shown.
    pub(super) fn write(
        &mut self,
        category: Category,
        stated: Option<Points>,
        thrown: Option<Dice>,
    ) -> Result<Vec<GameEvent>> {
        let seat = self.game().seat();
        let action = self.record.game_mut().write(category, stated)?;
        let (game, name) = (self.game(), self.name(seat));
        let wrote = GameEvent::Wrote { name, thrown, action, total: game.cards()[seat].total() };
        if game.phase() == Phase::Over {
            self.pending.board = Some(Occasion::Asked);
        } else if game.cards()[game.seat()].rounds_played() >= game.cards()[seat].rounds_played() {
            self.pending.board = Some(Occasion::Round);
        }
        Ok([wrote].into_iter().chain(self.judge(action)).collect())
    }

    fn judge(&mut self, made: Action) -> Option<GameEvent> {
        let counsel = self.counsel.take()?;
        Verdict::on(made, &counsel.advice, self.preferences().guidance).map(GameEvent::Judged)
    }

    fn undo(&mut self) -> Result<Vec<GameEvent>> {
        let entry = self.record.game_mut().undo().ok_or(CommandRefusal::NothingToUndo)?;
        Ok(vec![GameEvent::Undone { name: self.name(entry.seat()), entry }])
    }
}
