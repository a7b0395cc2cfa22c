//! A position and a goal, as given by flags or by a line of a batch.

use super::{BoxEntry, Command};
use crate::advice::{Advice, Choice, Goal, Opponent, QuestionError};
use crate::error::{CommandRefusal, Error, Place, Result};
use crate::game::{Match, PlayError, Points, Scorecard, Sheet};
use crate::rules::{Action, Dice, Rules};
use crate::typed::number;

/// A roll to advise on. [`Question::ask`] gives its [`Answer`](super::Answer).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Question {
    /// The player's own column.
    pub sheet: Sheet,
    /// The dice showing.
    pub dice: Dice,
    /// The rolls left this turn, besides any saved ones.
    pub rolls_left: u8,
    /// What to play for.
    pub goal: Goal,
    /// Whether to tell where the best options lead.
    pub explain: bool,
    /// A move to show beside the best; see [`Self::set_move`].
    pub own_move: Option<Command>,
}

fn at_move(error: Error) -> Error {
    error.at(Place::Key("move".into()))
}

impl Opponent {
    /// Reads a list of filled boxes, or a bare final score.
    ///
    /// # Errors
    /// As for [`Sheet::parse`], and if the score is no whole number.
    pub fn parse(rules: &Rules, typed: &str) -> Result<Self> {
        match typed.trim().parse::<f64>() {
            Ok(_) => Ok(Self::Finished(number(typed)?)),
            Err(_) => Sheet::parse(rules, typed).map(Self::Sheet),
        }
    }
}

impl Question {
    /// Asks for the best expected score after a turn's first roll.
    pub fn new(sheet: Sheet, dice: Dice) -> Self {
        Self {
            rolls_left: sheet.rules().rolls() - 1,
            sheet,
            dice,
            goal: Goal::Expected,
            explain: false,
            own_move: None,
        }
    }

    /// Asks also about this move, which is typed as in a game: `keep 566`, `roll 14` or `chance`, in any language.
    ///
    /// # Errors
    /// If it is no hold and no box. Whether it is legal is for [`Self::ask`] to say.
    pub fn set_move(&mut self, typed: &str) -> Result<()> {
        let mut game = Match::solitaire(Scorecard::new(self.sheet.rules()))?;
        game.roll(self.dice)?;
        let command = Command::parse(&game, typed).and_then(|command| match command {
            Command::Dice(_) | Command::Keep(_) | Command::Reroll(_) | Command::Write(_) => Ok(command),
            Command::Turn(dice, entry) if dice == self.dice => Ok(Command::Write(entry)),
            _ => Err(QuestionError::NotAMove.into()),
        });
        self.own_move = Some(command.map_err(at_move)?);
        Ok(())
    }

    /// The choice that [`Self::own_move`] stands for, or why it is illegal.
    pub(super) fn own_choice(&self, advice: &Advice) -> Result<Option<Choice>> {
        let choice = self.own_move.as_ref().map(|command| match *command {
            Command::Write(entry) => self.written(advice, entry),
            Command::Dice(held) | Command::Keep(held) => self.held(advice, held),
            Command::Reroll(rolled) => match self.dice.without(rolled) {
                Some(held) => self.held(advice, held),
                None => Err(CommandRefusal::NotShowing { dice: rolled }.into()),
            },
            _ => Err(QuestionError::NotAMove.into()),
        });
        choice.transpose().map_err(at_move)
    }

    fn held(&self, advice: &Advice, held: Dice) -> Result<Choice> {
        let refusal = match self.dice.without(held) {
            _ if advice.rolls_in_hand() == 0 => PlayError::NoRollsLeft { rolls: self.sheet.rules().rolls() },
            None => PlayError::NotRolled { held, dice: self.dice },
            Some(_) => PlayError::HoldsAll,
        };
        Ok(*advice.choice(Action::Keep(held)).ok_or(refusal)?)
    }

    fn written(&self, advice: &Advice, entry: BoxEntry) -> Result<Choice> {
        let (rules, category) = (self.sheet.rules(), entry.category);
        let mut writable = Vec::new();
        for choice in advice.choices() {
            let Action::Score { category: each, points, extra_bonus, .. } = choice.action else { continue };
            let actual = Points::new(points, extra_bonus);
            match entry.stated {
                _ if each != category => writable.push(rules.label(each)),
                Some(stated) if stated != actual && stated != Points::new(points, 0) => {
                    let (dice, label) = (self.dice, rules.label(category));
                    return Err(PlayError::WrongPoints { dice, label, actual, stated }.into());
                }
                _ => return Ok(*choice),
            }
        }
        self.sheet.known().allowed_slot(self.sheet.filled(), category)?;
        Err(PlayError::Joker { allowed: writable }.into())
    }
}
