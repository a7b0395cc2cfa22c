//! Judging a policy by the points that its moves give away.
//!
//! Before and after a move, the total so far plus the expected points to come differ by the move's loss; a throw
//! changes that sum by nothing on average. So par less a game's losses has the same expectation as its total.

use super::solitaire::{Solitaire, checked_columns};
use super::{ArrayError, ArrayRow, columns};
use crate::advice::Advisor;
use crate::rules::Rules;

/// The most games that are played side by side.
const GAMES_AT_ONCE: usize = 16_384;

/// How well a policy played. An error is one standard error, and NaN after a single game.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// The games that were finished.
    pub games: u64,
    /// Their mean total.
    pub mean: f64,
    /// The error of that.
    pub std_error: f64,
    /// Par less the mean of a game's summed losses: the same expectation, with most of the luck taken out.
    pub adjusted: f64,
    /// The error of that.
    pub adjusted_error: f64,
}

/// Games in which a caller's policy makes the moves: give [`Self::play`] a column for each of the [`Self::rows`],
/// until there are none.
#[derive(Debug)]
pub struct Trial {
    rules: Rules,
    seed: u64,
    par: f64,
    /// The numbers of the games that have not begun.
    waiting: std::ops::Range<u64>,
    playing: Vec<JudgedGame>,
    totals: Spread,
    losses: Spread,
}

#[derive(Debug)]
struct JudgedGame {
    game: Solitaire,
    total: u32,
    loss: f64,
}

impl Trial {
    /// So many games under the advisor's rules. With one seed, all policies meet the same dice.
    ///
    /// # Errors
    /// If there are no games, or the whole table cannot be had.
    pub fn new(advisor: &mut Advisor, games: u64, seed: u64) -> Result<Self, ArrayError> {
        if games == 0 {
            return Err(ArrayError::NoGames);
        }
        let rules = advisor.rules().clone();
        let (par, (playing, totals, losses)) = (advisor.tables().expected(rules.start(), 0)?, Default::default());
        let mut trial = Self { rules, seed, par, waiting: 0..games, playing, totals, losses };
        trial.begin_games();
        Ok(trial)
    }

    /// The positions that wait for a move.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = ArrayRow> {
        self.playing.iter().map(|judged| judged.game.row(&self.rules))
    }

    /// Makes a move in each of them.
    ///
    /// # Errors
    /// If there is not one legal move for each, or the advisor has other rules or fails. Nothing then changes.
    pub fn play(&mut self, advisor: &mut Advisor, moves: &[i64]) -> Result<(), ArrayError> {
        let (rules, width) = (&self.rules, columns(&self.rules));
        advisor.check_rules(rules)?;
        let moves = checked_columns(rules, moves, self.playing.len())?;
        let (row_at, mut values) = (|row: usize| self.playing[row].game.row(rules), vec![0.0; moves.len() * width]);
        advisor.option_values(&row_at, &mut values)?;
        if let Some(row) = (0..moves.len()).find(|&row| values[row * width + moves[row]].is_nan()) {
            let position = Box::new(row_at(row));
            return Err(ArrayError::Illegal { row, column: moves[row], position, rules: rules.clone() });
        }
        for ((judged, values), column) in self.playing.iter_mut().zip(values.chunks(width)).zip(moves) {
            judged.loss += f64::from(values.iter().copied().fold(0.0, f32::max) - values[column]);
            judged.total += u32::from(judged.game.play(rules, column).expect("a move that has a value is legal"));
        }
        for finished in self.playing.extract_if(.., |judged| judged.game.is_over(rules)) {
            self.totals.add(finished.total.into());
            self.losses.add(finished.loss);
        }
        self.begin_games();
        Ok(())
    }

    /// The result, once every game is finished.
    pub fn evaluation(&self) -> Option<Evaluation> {
        self.playing.is_empty().then(|| Evaluation {
            games: self.totals.count,
            mean: self.totals.mean,
            std_error: self.totals.std_error(),
            adjusted: self.par - self.losses.mean,
            adjusted_error: self.losses.std_error(),
        })
    }

    fn begin_games(&mut self) {
        for number in self.waiting.by_ref().take(GAMES_AT_ONCE - self.playing.len()) {
            self.playing.push(JudgedGame { game: Solitaire::new(&self.rules, self.seed, number), total: 0, loss: 0.0 });
        }
    }
}

/// A running mean and variance, by Welford's method.
#[derive(Debug, Default)]
struct Spread {
    count: u64,
    mean: f64,
    squares: f64,
}

impl Spread {
    fn add(&mut self, value: f64) {
        let from_old_mean = value - self.mean;
        self.count += 1;
        self.mean += from_old_mean / self.count as f64;
        self.squares += from_old_mean * (value - self.mean);
    }

    fn std_error(&self) -> f64 {
        (self.squares / (self.count as f64 - 1.0) / self.count as f64).sqrt()
    }
}
