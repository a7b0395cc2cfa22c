//! A game in progress: whose turn it is, what has happened, and what may happen next.

mod eraser;
mod history;
mod repairs;
mod replay;
mod rework;
mod turn;

pub use history::Entry;
use history::Sequels;
pub use repairs::Fix;
pub(crate) use replay::View;
pub(crate) use turn::{Step, TurnLog};

use super::{Cup, Name, PlayError, Player, Points, Scorecard, Sheet, check_players};
use crate::error::Result;
use crate::rules::lattice::Node;
use crate::rules::{Action, Category, Dice, Rules};

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// A throw of the dice that are not held.
    #[non_exhaustive]
    Throw {
        /// The dice that stay on the table.
        held: Dice,
        /// The rolls made so far this turn.
        rolled: u8,
    },
    /// A hold or a box.
    #[non_exhaustive]
    Decide {
        /// The dice showing.
        dice: Dice,
        /// The rolls that the player may still make this turn, saved ones included.
        rolls_left: u8,
    },
    /// Nothing: every column is full.
    Over,
}

/// How dice are thrown when the program throws them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dealing {
    /// Whether it throws for people too, and not only for computer players.
    pub for_all: bool,
    /// The same seed throws the same dice.
    pub seed: Option<u64>,
}

impl Dealing {
    /// Dice thrown for computer players, and with `for_all` for people too.
    pub fn new(for_all: bool, seed: Option<u64>) -> Self {
        Self { for_all, seed }
    }
}

/// A game between one to eight players. It takes only legal moves, and remembers them all.
///
/// ```
/// use yatzy_advisor::game::{Match, Player};
/// use yatzy_advisor::{Category, Rules};
///
/// let rules = Rules::default();
/// let mut game = Match::new(&rules, vec![Player::new("Ann".parse()?, &rules), Player::new("Bo".parse()?, &rules)])?;
/// game.roll("66451".parse()?)?;
/// game.keep("66".parse()?)?;
/// game.roll("66622".parse()?)?;
/// game.write(Category::FullHouse, None)?;
/// assert_eq!((game.cards()[0].total(), game.seat()), (22, 1));
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    rules: Rules,
    dealing: Dealing,
    /// What has been taken back and can be entered again, in order.
    undone: Vec<Entry>,
    sequels: Sequels,
    /// The players as they sat down. With the history, they give all the fields after it.
    founders: Vec<Player>,
    history: Vec<Entry>,
    players: Vec<Player>,
    cards: Vec<Scorecard>,
    /// The seats of the players who have left.
    absent: Vec<usize>,
    /// The seat that has been given the next turn, until that turn begins.
    given: Option<usize>,
    /// Only the last can be unfinished, and none is empty.
    turns: Vec<TurnLog>,
}

impl Match {
    /// A game before its first turn, with the players in playing order.
    ///
    /// # Errors
    /// If there are not one to eight players, two share a name, or a starting column is impossible by these rules.
    pub fn new(rules: &Rules, players: Vec<Player>) -> Result<Self> {
        check_players(rules, &players)?;
        Ok(Self::seated(rules, players, Dealing::default()))
    }

    fn seated(rules: &Rules, players: Vec<Player>, dealing: Dealing) -> Self {
        Self {
            rules: rules.clone(),
            dealing,
            founders: players.clone(),
            history: Vec::new(),
            cards: players.iter().map(|player| player.start().clone()).collect(),
            players,
            undone: Vec::new(),
            sequels: Sequels::default(),
            absent: Vec::new(),
            given: None,
            turns: Vec::new(),
        }
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// How the program throws dice.
    pub fn dealing(&self) -> Dealing {
        self.dealing
    }

    /// Changes how the program throws dice from now on.
    pub fn set_dealing(&mut self, dealing: Dealing) {
        self.dealing = dealing;
    }

    /// The players, by seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The players as they sat down, before anything was played.
    pub fn founders(&self) -> &[Player] {
        &self.founders
    }

    /// Each player's column, by seat.
    pub fn cards(&self) -> &[Scorecard] {
        &self.cards
    }

    /// The seat of the player with this name, in any case.
    ///
    /// # Errors
    /// If nobody is called that.
    pub fn seat_of(&self, name: &Name) -> Result<usize> {
        let names = || self.players.iter().map(Player::name);
        let stranger = || PlayError::NoSuchPlayer { name: name.clone(), players: names().cloned().collect() };
        Ok(names().position(|each| each.matches(name)).ok_or_else(stranger)?)
    }

    /// The seats of the players who take turns: all who have not left.
    pub fn seats(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.players.len()).filter(|&seat| !self.has_left(seat))
    }

    /// The seat to play: the one in mid-turn, or else one that has been [given the turn](Self::give_turn), or else the
    /// first of those with the fewest boxes filled.
    pub fn seat(&self) -> usize {
        let next = || self.seats().min_by_key(|&seat| self.cards[seat].rounds_played());
        let given = self.given.filter(|&seat| self.plays_on(seat));
        self.open_turn().map(|turn| turn.seat).or(given).or_else(next).unwrap_or(0)
    }

    /// Whether a seat has turns left to play.
    fn plays_on(&self, seat: usize) -> bool {
        !self.has_left(seat) && !self.cards[seat].is_full()
    }

    fn name_at(&self, seat: usize) -> Result<Name, PlayError> {
        Ok(self.players.get(seat).ok_or(PlayError::NoSuchSeat { seat })?.name().clone())
    }

    /// The seats with the highest total so far, of those who have not left.
    pub fn leaders(&self) -> Vec<usize> {
        let best = self.seats().map(|seat| self.cards[seat].total()).max();
        self.seats().filter(|&seat| Some(self.cards[seat].total()) == best).collect()
    }

    /// What the game is waiting for.
    pub fn phase(&self) -> Phase {
        match self.open_turn() {
            Some(turn) => turn.phase(),
            None if self.cards[self.seat()].is_full() => Phase::Over,
            None => Phase::Throw { held: Dice::default(), rolled: 0 },
        }
    }

    /// Whether anything has happened in the turn that is due.
    pub fn is_in_turn(&self) -> bool {
        self.open_turn().is_some()
    }

    pub(crate) fn turns(&self) -> &[TurnLog] {
        &self.turns
    }

    fn open_turn(&self) -> Option<&TurnLog> {
        self.turns.last().filter(|turn| turn.ending().is_none())
    }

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
    /// and else are checked against them.
    ///
    /// # Errors
    /// If the box may not be written now, or the points are missing or wrong.
    pub fn write(&mut self, category: Category, stated: Option<Points>) -> Result<Action> {
        let card = &self.cards[self.seat()];
        let ending = match self.phase() {
            Phase::Over => return Err(PlayError::Over.into()),
            Phase::Throw { .. } => {
                card.move_for(category, stated, self.open_turn().map(TurnLog::finally_held).unwrap_or_default())?
            }
            Phase::Decide { dice, .. } => card.move_stated(category, stated, dice)?,
        };
        if matches!(self.last_step(), Some(Step::Keep(_))) {
            self.push(Step::Gap);
        }
        self.push(Step::Write(ending));
        Ok(Action::written(&self.rules, &ending))
    }

    /// Ends the turn by its last dice and its box, whatever came before them, and tells what that earned.
    ///
    /// # Errors
    /// As for [`Self::roll`] and [`Self::write`]. Nothing is then noted.
    pub fn finish(&mut self, dice: Dice, category: Category, stated: Option<Points>) -> Result<Action> {
        let mut game = self.clone();
        let ending = self.cards[self.seat()].move_stated(category, stated, dice)?;
        let turn = self.open_turn().cloned().unwrap_or_else(|| TurnLog::begin(self.seat(), &self.cards[self.seat()]));
        match self.phase() {
            Phase::Decide { dice: showing, .. } if showing == dice => {}
            _ if turn.allowance - turn.rolls() > 1 => game.skip().and_then(|()| game.roll(dice))?,
            // The last roll cannot be noted without the hold before it.
            Phase::Decide { .. } => game.skip()?,
            _ => game.roll(dice)?,
        }
        let action = game.write(category, Some(Points::of(&ending)))?;
        game.sequels.0.extend(self.history.len() + 1..game.history.len());
        *self = game;
        Ok(action)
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
