//! Games for one player, whose moves are columns.

use super::values::{at, mark_legal};
use super::{ArrayError, ArrayRow, columns};
use crate::engine::arrays::{Showing, hold_columns};
use crate::game::Cup;
use crate::rules::lattice::Node;
use crate::rules::{Face, MAX_DICE, Move, Rules};

/// One game. Its dice follow from the seed, its number, the round and the rolls in hand, and are listed lowest first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Solitaire {
    seed: u64,
    pub number: u64,
    pub showing: Showing,
    upper: u16,
    yatzy_held: bool,
    /// The turn's own. They are used before any saved ones.
    rolls_left: u8,
}

impl Solitaire {
    pub fn new(rules: &Rules, seed: u64, number: u64) -> Self {
        let showing = Showing { state: rules.start(), faces: Face::ALL, in_hand: 0 };
        let mut game = Self { seed, number, showing, upper: 0, yatzy_held: false, rolls_left: 0 };
        game.begin_turn(rules);
        game
    }

    pub fn is_over(&self, rules: &Rules) -> bool {
        rules.open(self.showing.state).is_empty()
    }

    pub fn row(&self, rules: &Rules) -> ArrayRow {
        let mut dice = [0; MAX_DICE];
        dice.iter_mut().zip(&self.showing.faces[..rules.dice()]).for_each(|(die, face)| *die = face.pips().into());
        ArrayRow {
            filled: self.showing.state.filled.bits().into(),
            upper: self.upper.into(),
            yatzy_held: Some(self.yatzy_held.into()),
            saved: (self.showing.in_hand - self.rolls_left).into(),
            dice,
            rolls_left: self.rolls_left.into(),
        }
    }

    /// Makes a move in a game that is not over, and returns its gain. An illegal one changes nothing.
    pub fn play(&mut self, rules: &Rules, column: usize) -> Option<u16> {
        if let Some(slot) = column.checked_sub(hold_columns(rules)) {
            let written = self.showing.moves(rules).find(|written| written.slot.index() == slot)?;
            self.write(rules, &written);
            return Some(written.gain);
        }
        self.showing.in_hand = self.showing.in_hand.checked_sub(1).filter(|_| column < hold_columns(rules) - 1)?;
        self.rolls_left = self.rolls_left.saturating_sub(1);
        self.throw(rules, self.showing.held(column));
        Some(0)
    }

    fn write(&mut self, rules: &Rules, written: &Move) {
        self.upper += if written.slot.is_upper() { written.points } else { 0 };
        self.yatzy_held |= Some(written.slot) == rules.yatzy_slot() && written.points > 0;
        self.showing = Showing { state: written.next, in_hand: rules.kept(self.showing.in_hand), ..self.showing };
        self.rolls_left = 0;
        if !self.is_over(rules) {
            self.begin_turn(rules);
        }
    }

    fn begin_turn(&mut self, rules: &Rules) {
        self.rolls_left = rules.rolls() - 1;
        self.showing.in_hand += self.rolls_left;
        self.throw(rules, Node::EMPTY);
    }

    /// Each throw has a stream of its own, so a game is all in its position, and policies meet the same dice.
    fn throw(&mut self, rules: &Rules, held: Node) {
        let (round, in_hand) = (self.showing.state.filled.len() as u64, u64::from(self.showing.in_hand));
        let roll = Cup::new(self.seed, self.number << 16 | round << 8 | in_hand).throw(held, rules.dice()).dice();
        let mut die = 0;
        for face in Face::ALL {
            let count = usize::from(roll.count(face));
            self.showing.faces[die..die + count].fill(face);
            die += count;
        }
    }
}

/// A caller's move for each of so many rows.
pub(super) fn checked_columns(rules: &Rules, moves: &[i64], rows: usize) -> Result<Vec<usize>, ArrayError> {
    if moves.len() != rows {
        return Err(ArrayError::Length { got: moves.len(), wanted: rows });
    }
    let columns = columns(rules);
    let checked = |(row, &column): (usize, &i64)| match usize::try_from(column) {
        Ok(known) if known < columns => Ok(known),
        _ => Err(ArrayError::NoSuchColumn { row, column, columns }),
    };
    moves.iter().enumerate().map(checked).collect()
}

/// What one of the [`Solitaires`] made of its move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepResult {
    /// What the total grew by, with any bonus.
    pub gain: u32,
    /// Whether the move ended the game.
    pub is_over: bool,
    /// Whether the move was illegal, and so changed nothing.
    pub is_illegal: bool,
}

/// Games that are played side by side with seeded dice, each followed by a new one. They need no table.
#[derive(Clone, Debug)]
pub struct Solitaires {
    rules: Rules,
    games: Vec<Solitaire>,
}

impl Solitaires {
    /// So many games, each after its first roll.
    pub fn new(rules: &Rules, count: usize, seed: u64) -> Self {
        Self { rules: rules.clone(), games: (0..count as u64).map(|game| Solitaire::new(rules, seed, game)).collect() }
    }

    /// Goes on with games of this seed, from their [numbers](Self::numbers) and [rows](Self::rows).
    ///
    /// # Errors
    /// If a row is impossible.
    pub fn resume(rules: &Rules, seed: u64, games: &[(u64, ArrayRow)]) -> Result<Self, ArrayError> {
        let resume = |(place, &(number, row)): (usize, &(u64, ArrayRow))| {
            let (showing, yatzy_held) = (row.showing(rules).map_err(at(place))?, row.yatzy_held == Some(1));
            Ok(Solitaire {
                seed,
                number,
                showing,
                upper: row.upper as u16,
                yatzy_held,
                rolls_left: row.rolls_left as u8,
            })
        };
        Ok(Self {
            rules: rules.clone(),
            games: games.iter().enumerate().map(resume).collect::<Result<_, ArrayError>>()?,
        })
    }

    /// Which of the seed's games each is, from 0.
    pub fn numbers(&self) -> Vec<u64> {
        self.games.iter().map(|game| game.number).collect()
    }

    /// Their positions. A finished game keeps its last dice.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = ArrayRow> {
        self.games.iter().map(|game| game.row(&self.rules))
    }

    /// Which of the [`columns`] [`Self::step`] accepts, game after game. For a finished game that is all of them.
    pub fn legal_moves(&self) -> Vec<bool> {
        let mut legal = vec![true; self.games.len() * columns(&self.rules)];
        for (game, legal) in self.games.iter().zip(legal.chunks_mut(columns(&self.rules))) {
            if !game.is_over(&self.rules) {
                mark_legal(&self.rules, &game.showing, legal);
            }
        }
        legal
    }

    /// Makes a move in each game. A finished game ignores its move, and gives way to a new one.
    ///
    /// # Errors
    /// If there is not one column for each game. Nothing then changes.
    pub fn step(&mut self, moves: &[i64]) -> Result<Vec<StepResult>, ArrayError> {
        let (rules, count) = (&self.rules, self.games.len());
        let step = |(game, column): (&mut Solitaire, usize)| {
            if game.is_over(rules) {
                *game = Solitaire::new(rules, game.seed, game.number.wrapping_add(count as u64));
                return StepResult::default();
            }
            let gain = game.play(rules, column);
            StepResult { gain: gain.unwrap_or(0).into(), is_over: game.is_over(rules), is_illegal: gain.is_none() }
        };
        Ok(self.games.iter_mut().zip(checked_columns(rules, moves, count)?).map(step).collect())
    }
}
