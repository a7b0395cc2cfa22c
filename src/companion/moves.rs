//! The commands that change the game.

use super::repairs::fix_keeping_extra;
use super::{CommandRefusal, Companion, GameEvent, Occasion, Verdict};
use crate::error::Result;
use crate::formats::{BoxEntry, Command};
use crate::game::{Entry, Guidance, Phase, PlayError};
use crate::rules::{Action, Dice};

impl Companion {
    pub(super) fn change(&mut self, command: Command) -> Result<Vec<GameEvent>> {
        match (command, self.game().phase()) {
            (Command::Undo(steps), _) => self.undo(steps),
            (Command::Redo(steps), _) => self.redo(steps),
            (Command::Fix(fix), _) => self.repair(|game| fix_keeping_extra(game, fix)),
            (Command::GiveTurn(seat), _) => self.give_turn(seat),
            (Command::Clear(seat, category), _) => self.repair(|game| game.clear(seat, category)),
            (Command::MoveTo { seat, category, to }, _) => self.repair(|game| game.move_turn(seat, category, to)),
            (Command::Saved(seat, rolls), _) => self.repair(|game| game.state_saved(seat, rolls)),
            (Command::Join(name), _) => self.repair(|game| game.join(name).map(drop)),
            (Command::Leave(seat), _) => self.repair(|game| game.leave(seat)),
            (_, Phase::Over) => Err(PlayError::Over.into()),
            (Command::Write(entry), _) => self.write_showing(entry),
            (Command::Turn(dice, entry), Phase::Decide { dice: showing, .. }) if dice == showing => {
                self.write_showing(entry)
            }
            (Command::Turn(..), _) if self.game().dealing().for_all => Err(CommandRefusal::DiceAreThrown.into()),
            (Command::Turn(dice, entry), _) => self.write(entry, Some(dice)),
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
            Command::Accept if self.is_silent() => return Err(CommandRefusal::AdviceOff.into()),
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
            Action::Keep(held) => {
                let is_advised = self.is_advised();
                self.record.game_mut().keep(held)?;
                if is_advised {
                    self.record.game_mut().mark_advised();
                }
                Ok(self.judge(action).map(GameEvent::Judged).into_iter().collect())
            }
            Action::Score { category, .. } => self.write(BoxEntry::new(category, None), None),
        }
    }

    /// Ends the turn with the dice showing, if there are any.
    fn write_showing(&mut self, entry: BoxEntry) -> Result<Vec<GameEvent>> {
        let Some(dice) = self.lone_roll() else { return self.write(entry, None) };
        let before = self.game().clone();
        self.record.game_mut().undo();
        self.write(entry, Some(dice)).inspect_err(|_| *self.record.game_mut() = before)
    }

    /// The dice showing, if [`Self::note_lone_rolls_as_last`] applies to them. Saved rolls and first-roll points follow
    /// from the rolls noted, so under those rules a first roll stays one.
    fn lone_roll(&self) -> Option<Dice> {
        let (game, rules) = (self.game(), self.game().rules());
        let Phase::Decide { dice, rolls_left: rolls_left @ 1.. } = game.phase() else { return None };
        let is_first = rolls_left + 1 == rules.rolls() && matches!(game.history().last(), Some(Entry::Rolled { .. }));
        let is_typed = !game.dealing().for_all && game.players()[game.seat()].computer().is_none();
        let keeps_score = self.lone_rolls_are_last && self.record.preferences().guidance == Guidance::Off;
        (is_first && is_typed && keeps_score && !rules.saves_rolls() && !rules.has_first_roll_points()).then_some(dice)
    }

    /// Ends the turn. With `last_dice`, the rolls before those were not noted, and so nothing is judged.
    pub(super) fn write(&mut self, entry: BoxEntry, last_dice: Option<Dice>) -> Result<Vec<GameEvent>> {
        let (mut game, seat, phase) = (self.game().clone(), self.game().seat(), self.game().phase());
        let action = match last_dice {
            Some(dice) => game.finish(dice, entry.category, entry.stated)?,
            None => game.write(entry.category, entry.stated)?,
        };
        if last_dice.is_none() && self.is_advised() {
            game.mark_advised();
        }
        entry.saved.map(|rolls| game.state_saved(seat, rolls)).transpose()?;
        let card = &game.cards()[seat];
        let thrown = match phase {
            Phase::Decide { dice, .. } if game.players()[seat].computer().is_some() => Some(dice),
            _ => None,
        };
        let saved = game.rules().saves_rolls().then(|| card.saved_rolls());
        let mut events = vec![GameEvent::Wrote { name: self.name(seat), thrown, action, total: card.total(), saved }];
        if game.phase() == Phase::Over {
            self.untold.board = Some(Occasion::Asked);
        } else if game.cards()[game.seat()].rounds_played() >= card.rounds_played() {
            self.untold.board = Some(Occasion::Round);
        }
        if last_dice.is_none() && entry.saved.is_none() {
            let verdict = self.judge(action);
            let tip = verdict.and_then(|verdict| self.one_line_tip(&verdict, action));
            events.extend(verdict.map(GameEvent::Judged).into_iter().chain(tip));
        }
        *self.record.game_mut() = game;
        Ok(events)
    }

    fn judge(&mut self, made: Action) -> Option<Verdict> {
        let counsel = self.counsel.take()?;
        Verdict::on(made, &counsel.advice, self.preferences().guidance)
    }

    /// A player who loses much by writing straight after the first dice may have typed only the turn's last dice.
    fn one_line_tip(&self, verdict: &Verdict, written: Action) -> Option<GameEvent> {
        let (game, Action::Score { category, .. }) = (self.game(), written) else { return None };
        let (Phase::Decide { dice, .. }, Action::Keep(_)) = (game.phase(), verdict.best) else { return None };
        let mut this_turn = game.history().iter().rev().take_while(|entry| !entry.ends_turn());
        let has_held = this_turn.any(|entry| matches!(entry, Entry::Played { .. }));
        (verdict.is_real_mistake() && !has_held && !game.dealing().for_all)
            .then_some(GameEvent::OneLineTip { dice, category })
    }
}
