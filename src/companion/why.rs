//! Answering `why`: for the decision that is due, or for the move just made.

use super::{CommandRefusal, Companion, GameEvent};
use crate::error::Result;
use crate::formats::Command;
use crate::game::{Match, Phase};
use crate::rules::Action;

/// A person's latest move, with the game as it was just before.
#[derive(Clone, Debug)]
pub(super) struct MadeMove {
    pub before: Match,
    pub made: Action,
    /// Whether its cost has been told, and not yet why.
    pub was_judged: bool,
}

impl Companion {
    /// A bare `why` is about a move that has just been judged, or else about the dice that are waiting, or else about
    /// the latest move.
    pub(super) fn why(&mut self, other: Option<&Command>) -> Result<GameEvent> {
        let is_waiting = matches!(self.game().phase(), Phase::Decide { .. });
        let earlier = self.decision.as_ref().filter(|decision| !is_waiting || (decision.was_judged && other.is_none()));
        let (game, made) =
            earlier.map_or((self.record.game(), None), |decision| (&decision.before, Some(decision.made)));
        let Phase::Decide { dice, .. } = game.phase() else { return Err(CommandRefusal::NoDice.into()) };
        let other = other.map(|command| action_of(game, command)).transpose()?.or(made);
        let consultation = self.advisor.consult_match(game, self.record.preferences().goal)?;
        let reason = self.advisor.why(&consultation, other)?;
        self.advice_shown |= made.is_none();
        if let Some(decision) = &mut self.decision {
            decision.was_judged = false;
        }
        Ok(GameEvent::Why { reason, earlier: made.map(|_| dice) })
    }
}

/// The move that a command would make with the dice that are waiting, or why it is illegal.
pub(crate) fn action_of(game: &Match, command: &Command) -> Result<Action> {
    let Phase::Decide { dice: showing, .. } = game.phase() else { return Err(CommandRefusal::NoDice.into()) };
    let held = match *command {
        Command::Write(entry) => return game.clone().write(entry.category, entry.stated),
        Command::Dice(held) | Command::Keep(held) => held,
        Command::Reroll(dice) => showing.without(dice).ok_or(CommandRefusal::NotShowing { dice })?,
        _ => return Err(crate::error::CommandError::NotAMove.into()),
    };
    game.clone().keep(held).map(|()| Action::Keep(held))
}
