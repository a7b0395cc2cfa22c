//! A game in progress: whose turn it is, what has happened, and what may happen next.

mod eraser;
mod history;
mod moves;
mod repairs;
mod replay;
mod rework;
mod turn;

pub use history::Entry;
use history::Sequels;
pub use repairs::Fix;
pub(crate) use replay::View;
pub(crate) use turn::{Step, TurnLog};

use super::{Name, PlayError, Player, Scorecard, check_players};
use crate::error::Result;
use crate::rules::{Dice, Rules};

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

    /// A game for one, who starts from this column.
    pub(crate) fn solitaire(card: Scorecard) -> Result<Self> {
        let rules = card.rules().clone();
        Self::new(&rules, vec![Player::new("Player".parse()?, &rules).starting_from(card)])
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
}
