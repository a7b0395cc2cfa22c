//! A game's dialogue, with no terminal, file or clock: a command in, typed events out.
//!
//! A front end calls [`Companion::obey`] with each command and then [`Companion::play_on`]. It saves
//! [`Companion::record`] after either, before it shows their events. Only `play_on` and the commands that show
//! figures can take time, so a move is safe before any table is solved for the next.
//!
//! ```
//! use yatzy_advisor::companion::{Companion, GameEvent};
//! use yatzy_advisor::formats::{Command, Lang, Record};
//! use yatzy_advisor::game::{Match, Player};
//! use yatzy_advisor::{Action, Advisor, Config, Rules};
//!
//! let rules = Rules::default();
//! let game = Match::new(&rules, vec![Player::new("Ann".parse()?, &rules)])?;
//! let mut companion = Companion::new(Record::new(game), Advisor::new(&rules, &Config::default().in_memory()))?;
//! companion.obey(Command::parse(companion.game(), "66451")?)?;
//!
//! let events = companion.play_on()?;
//! let Some(GameEvent::Advised(counsel)) = events.last() else { unreachable!() };
//! assert_eq!(counsel.advice.best().action, Action::Keep("66".parse()?));
//! # Ok::<(), yatzy_advisor::Error>(())
//! ```

mod advised;
mod board;
mod coach;
mod event;
mod moves;
mod play_on;
mod refusal;
mod repairs;
mod why;

pub use board::{Board, Column, Occasion};
pub use coach::Verdict;
pub use event::{Counsel, Detail, GameEvent, Prompt};
pub use refusal::CommandRefusal;
pub use repairs::Named;
pub(crate) use why::action_of;

use crate::advice::Advisor;
use crate::error::{RecordError, Result};
use crate::formats::{Command, Lang, Record};
use crate::game::{Entry, Guidance, Match, Name, Phase, PlayError, Preferences};

/// Keeps a game's sheet, throws dice and plays for computer players, and advises.
#[derive(Debug)]
pub struct Companion {
    record: Record,
    advisor: Advisor,
    /// For the decision that is due, once it has been worked out.
    counsel: Option<Counsel>,
    advice_shown: bool,
    /// The decisions whose best move has been told.
    revealed: Vec<advised::DecisionKey>,
    withholds_advice: bool,
    lone_rolls_are_last: bool,
    decision: Option<why::MadeMove>,
    /// What [`Self::play_on`] has yet to tell.
    untold: Untold,
}

#[derive(Clone, Copy, Debug, Default)]
struct Untold {
    /// The game has changed, or has just been opened.
    position: bool,
    /// Whose turn it is must be told even if the turn has begun, as on opening a game.
    turn: bool,
    board: Option<Occasion>,
}

impl Companion {
    /// Takes up a new or a saved game. [`Self::play_on`] then tells where it stands.
    ///
    /// # Errors
    /// If the advisor is for other rules, or the game is known only by its totals.
    pub fn new(record: Record, advisor: Advisor) -> Result<Self> {
        let game = record.game();
        advisor.check_rules(game.rules())?;
        if record.is_totals_only() {
            return Err(RecordError::TotalsOnly.into());
        }
        let begun = game.is_in_turn() || game.cards().iter().any(|card| card.rounds_played() > 0);
        let untold = Untold { position: true, turn: true, board: begun.then_some(Occasion::Asked) };
        Ok(Self {
            record,
            advisor,
            counsel: None,
            advice_shown: false,
            revealed: Vec::new(),
            withholds_advice: false,
            lone_rolls_are_last: false,
            decision: None,
            untold,
        })
    }

    /// The game with its settings, to be saved.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The game as it stands.
    pub fn game(&self) -> &Match {
        self.record.game()
    }

    /// What the companion is waiting for.
    pub fn prompt(&self) -> Prompt {
        let (game, name) = (self.game(), self.name(self.game().seat()));
        match game.phase() {
            Phase::Throw { rolled: 0, .. } if self.is_silent() => Prompt::Turn { name },
            Phase::Throw { held, .. } => Prompt::Dice { name, held, new: game.rules().dice() - held.len() },
            Phase::Decide { .. } => Prompt::Move { name, advised: self.advice_shown },
            Phase::Over => Prompt::Over,
        }
    }

    /// Carries out a command, and tells what came of it.
    ///
    /// # Errors
    /// If the command is illegal or makes no sense now, with [`ErrorKind::Input`](crate::ErrorKind::Input); or if a
    /// table cannot be had. The game is then as it was.
    pub fn obey(&mut self, command: Command) -> Result<Vec<GameEvent>> {
        self.carry_out(command).inspect(|events| self.note_revealed(events))
    }

    fn carry_out(&mut self, command: Command) -> Result<Vec<GameEvent>> {
        let event = match command {
            Command::Accept if self.game().phase() == Phase::Over => GameEvent::Quit,
            Command::Quit => GameEvent::Quit,
            Command::Help => GameEvent::Help,
            Command::Export(file) => GameEvent::Export(file),
            Command::History => self.history(),
            Command::For(seat, command) => return self.check_turn(seat).and_then(|()| self.carry_out(*command)),
            Command::Hint | Command::Options | Command::Chances | Command::Why(_) if self.is_silent() => {
                return Err(CommandRefusal::AdviceOff.into());
            }
            Command::Why(other) => self.why(other.as_deref())?,
            Command::Sheet => GameEvent::Board(self.board(Occasion::Asked)?),
            Command::Chances if self.game().seats().count() == 1 => return Err(CommandRefusal::Alone.into()),
            Command::Chances => GameEvent::Board(self.board(Occasion::Chances)?),
            Command::Hint => self.show_advice(Detail::Few)?,
            Command::Options => self.show_advice(Detail::All)?,
            change => {
                let before = self.game().clone();
                let events = self.change(change)?;
                let was_judged = events.iter().any(|event| matches!(event, GameEvent::Judged(_)));
                self.decision = match self.game().history().get(before.history().len()) {
                    Some(&Entry::Played { action, .. }) => Some(why::MadeMove { before, made: action, was_judged }),
                    _ => None,
                };
                self.forget_advice();
                return Ok(events);
            }
        };
        Ok(vec![event])
    }

    /// Changes how the table is advised. [`Self::play_on`] then tells where the game stands.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.record.set_preferences(preferences);
        self.forget_advice();
    }

    /// Gives no advice from here on, and leaves the record's preferences as they are. This is for a front end that
    /// keeps the score in one place and works out the advice in another.
    pub fn withhold_advice(&mut self) {
        self.withholds_advice = true;
        self.forget_advice();
    }

    /// From here on, with real dice and the advice off, a turn's only roll is noted as its last, so that a review does
    /// not grade it as the first. This is for a front end that takes the dice and the box apart, where a typed line
    /// would be [`Command::Turn`]. One undo takes back both.
    pub fn note_lone_rolls_as_last(&mut self) {
        self.lone_rolls_are_last = true;
    }

    /// Notes in the record which language the game is played in.
    pub fn set_lang(&mut self, lang: Lang) {
        self.record.set_lang(lang);
    }

    /// The advisor, to give it a table or ask what one would cost.
    pub fn advisor(&mut self) -> &mut Advisor {
        &mut self.advisor
    }

    fn forget_advice(&mut self) {
        (self.counsel, self.advice_shown, self.untold.position) = (None, false, true);
    }

    fn check_turn(&self, seat: usize) -> Result<()> {
        let (game, due) = (self.game(), self.game().seat());
        match game.players().get(seat) {
            None => Err(PlayError::NoSuchSeat { seat }.into()),
            Some(_) if seat == due || game.phase() == Phase::Over => Ok(()),
            Some(named) => Err(CommandRefusal::OutOfTurn { due: self.name(due), named: named.name().clone() }.into()),
        }
    }

    fn is_silent(&self) -> bool {
        self.preferences().guidance == Guidance::Off
    }

    /// The record's, but with the advice off while it is withheld.
    fn preferences(&self) -> Preferences {
        let mut preferences = self.record.preferences();
        if self.withholds_advice {
            preferences.guidance = Guidance::Off;
        }
        preferences
    }

    fn name(&self, seat: usize) -> Name {
        self.game().players()[seat].name().clone()
    }

    /// The advice for the decision that is due.
    fn counsel(&mut self) -> Result<&Counsel> {
        let counsel = match self.counsel.take() {
            Some(counsel) => counsel,
            None => self.consult(self.preferences().goal)?,
        };
        Ok(self.counsel.insert(counsel))
    }

    fn show_advice(&mut self, detail: Detail) -> Result<GameEvent> {
        let counsel = Counsel { detail, ..self.counsel()?.clone() };
        self.advice_shown = true;
        Ok(GameEvent::Advised(counsel))
    }
}
