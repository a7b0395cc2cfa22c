//! One player's figures over many games, and how sure they are.

use std::collections::BTreeMap;

use super::habits::SwapTally;
use super::{Habit, Level, Slip, Tendency};
use crate::analysis::{Decision, Grade, MistakeKind};
use crate::game::{Name, Scorecard};
use crate::rules::Rules;

/// So many standard errors hold the true figure 19 times in 20.
const SURE: f64 = 1.96;
/// A margin allows for one mistake of this share of par that has yet to show. Without it, a few good moves would
/// make a master beyond doubt.
const UNSEEN_MISTAKE: f64 = 0.01;

/// One player's games. Its losses are in expected points, without advised moves and those that a goal called for.
#[derive(Clone, Debug, PartialEq)]
pub struct Career {
    name: Name,
    is_computer: bool,
    /// `None` once its games have had different rules.
    rules: Option<Rules>,
    games: Vec<CareerGame>,
    advised: usize,
    habits: BTreeMap<MistakeKind, Habit>,
    swaps: Vec<SwapTally>,
}

/// A player's own part in one game.
#[derive(Clone, Copy, Debug, PartialEq)]
struct CareerGame {
    /// Among all the games, from 1.
    number: usize,
    par: f64,
    /// As [`Grade::recorded`], less the share that was advised.
    recorded: f64,
    /// Those that were not forced.
    decisions: u32,
    /// Those that had any of the decisions.
    turns: u16,
    loss: f64,
    /// The sum of each turn's loss squared.
    squares: f64,
    chance_lost: f64,
    /// Whether over half of the boxes were left open.
    is_abandoned: bool,
}

/// The loss per game over the earlier and the later half of a player's games.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trend {
    /// In the earlier half.
    pub earlier: f64,
    /// In the later half.
    pub later: f64,
    /// A smaller difference between the two may well be chance.
    pub margin: f64,
}

/// How many whole games' worth of decisions were noted.
fn recorded(games: &[CareerGame]) -> f64 {
    games.iter().map(|game| game.recorded).sum()
}

fn decisions(games: &[CareerGame]) -> usize {
    games.iter().map(|game| game.decisions as usize).sum()
}

/// A sum over some games, for each whole game's worth of noted decisions in them.
fn per_game(games: &[CareerGame], amount: fn(&CareerGame) -> f64) -> Option<f64> {
    let recorded = recorded(games);
    (recorded > 0.0).then(|| games.iter().map(amount).sum::<f64>() / recorded)
}

fn par(games: &[CareerGame]) -> Option<f64> {
    per_game(games, |game| game.par * game.recorded)
}

/// The margin of the loss per game; `None` if there are too few decisions. One mistake leads to another, in a turn
/// and through a game, so the samples are the turns or the games, whichever leave more doubt.
fn margin(games: &[CareerGame]) -> Option<f64> {
    if decisions(games) < Career::DECISIONS_FOR_LEVEL {
        return None;
    }
    let sum = |of: &dyn Fn(&CareerGame) -> f64| games.iter().map(of).sum::<f64>();
    let variance = |deviations: f64, samples: f64| deviations * samples / (samples - 1.0).max(1.0);
    let (turns, loss, recorded) = (sum(&|game| game.turns.into()), sum(&|game| game.loss), recorded(games));
    let by_turn = variance(sum(&|game| game.squares) - loss * loss / turns, turns);
    let by_game = variance(sum(&|game| (game.loss - loss * game.recorded / recorded).powi(2)), games.len() as f64);
    Some(SURE * (by_turn.max(by_game) + (UNSEEN_MISTAKE * par(games)?).powi(2)).sqrt() / recorded)
}

/// Each game's number, with the loss per game over the latest `window` games until then.
fn running(games: &[CareerGame], window: usize) -> Vec<(usize, f64)> {
    let at = |last: usize| {
        let recent = &games[last.saturating_sub(window.saturating_sub(1))..=last];
        Some((games[last].number, per_game(recent, |game| game.loss)?))
    };
    (0..games.len()).filter_map(at).collect()
}

impl Career {
    /// Fewer real decisions than this say too little for a level, or for a half of a trend.
    pub const DECISIONS_FOR_LEVEL: usize = 20;
    /// Fewer games than this say too little for a trend.
    pub const GAMES_FOR_TREND: usize = 4;

    pub(super) fn new(name: &Name, is_computer: bool, rules: &Rules) -> Self {
        let (name, rules, habits) = (name.clone(), Some(rules.clone()), BTreeMap::new());
        Self { name, is_computer, rules, games: Vec::new(), advised: 0, habits, swaps: Vec::new() }
    }

    /// Adds a game that ended with this column.
    pub(super) fn add(&mut self, number: usize, card: &Scorecard, grade: &Grade, slips: &[Slip]) {
        let real = grade.decisions.iter().filter(|decision| !decision.is_forced);
        let (advised, own): (Vec<&Decision>, Vec<_>) = real.partition(|decision| decision.is_advised);
        let sum = |of: fn(&Decision) -> f64| own.iter().fold(0.0, |sum, decision| sum + of(decision));
        let turns = || own.chunk_by(|a, b| a.round == b.round);
        self.games.push(CareerGame {
            number,
            par: grade.par,
            recorded: grade.recorded * (own.len() as f64 / (own.len() + advised.len()).max(1) as f64),
            decisions: own.len() as u32,
            turns: turns().count() as u16,
            loss: sum(Decision::wasted),
            squares: turns().map(|turn| turn.iter().map(|each| each.wasted()).sum::<f64>().powi(2)).sum(),
            chance_lost: sum(Decision::chance_lost),
            is_abandoned: 2 * card.rounds_played() < card.rules().categories().len(),
        });
        self.advised += advised.len();
        self.rules.take_if(|rules| rules.content() != card.rules().content());
        for decision in own {
            let Some(kind) = decision.mistake else { continue };
            let habit = self.habits.entry(kind).or_insert(Habit { kind, count: 0, loss: 0.0 });
            habit.count += 1;
            habit.loss += decision.wasted();
        }
        slips.iter().for_each(|slip| SwapTally::note(&mut self.swaps, slip));
    }

    /// The name, as it was first written.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Whether the program played.
    pub fn is_computer(&self) -> bool {
        self.is_computer
    }

    /// How many games the player sat in.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// How many noted decisions were neither forced nor advised.
    pub fn decisions(&self) -> usize {
        decisions(&self.games)
    }

    /// How many more were left out for being advised.
    pub fn advised(&self) -> usize {
        self.advised
    }

    /// The loss in a whole game, at the rate of the turns that were noted; `None` if there are none.
    pub fn loss_per_game(&self) -> Option<f64> {
        per_game(&self.games, |game| game.loss)
    }

    /// The mean loss of the decisions that were not forced; `None` if there are none.
    pub fn loss_per_decision(&self) -> Option<f64> {
        let (loss, decisions) = (self.games.iter().map(|game| game.loss).sum::<f64>(), self.decisions());
        (decisions > 0).then(|| loss / decisions as f64)
    }

    /// The chance that was given up in the games that were played for one, summed.
    pub fn chance_lost(&self) -> f64 {
        self.games.iter().map(|game| game.chance_lost).sum()
    }

    /// The mean score that such play gets with average luck: par less the loss per game.
    pub fn adjusted_score(&self) -> Option<f64> {
        Some(par(&self.games)? - self.loss_per_game()?)
    }

    /// How far the loss per game may be from the player's true one, 19 times in 20. `None` with under
    /// [`Self::DECISIONS_FOR_LEVEL`] decisions, and over games with different rules.
    pub fn margin(&self) -> Option<f64> {
        self.rules.as_ref().and(margin(&self.games))
    }

    /// `None` where [`Self::margin`] is.
    pub fn level(&self) -> Option<Level> {
        self.margin().and(self.level_at(0.0))
    }

    /// The worst and the best level within the margin.
    pub fn level_range(&self) -> Option<[Level; 2]> {
        let margin = self.margin()?;
        Some([self.level_at(margin)?, self.level_at(-margin)?])
    }

    fn level_at(&self, more_loss: f64) -> Option<Level> {
        Some(Level::of((self.loss_per_game()? + more_loss) / par(&self.games)?))
    }

    fn graded(&self) -> impl Iterator<Item = CareerGame> {
        self.games.iter().copied().filter(|game| game.recorded > 0.0)
    }

    /// A few turns of an abandoned game would stand for a whole one.
    fn played_out(&self) -> Vec<CareerGame> {
        self.graded().filter(|game| !game.is_abandoned).collect()
    }

    /// Over the games that have noted decisions and were played at least half way. `None` with under
    /// [`Self::GAMES_FOR_TREND`] of those, or where either half would have no [margin](Self::margin).
    pub fn trend(&self) -> Option<Trend> {
        let games =
            Some(self.played_out()).filter(|games| games.len() >= Self::GAMES_FOR_TREND && self.rules.is_some())?;
        let (earlier, later) = games.split_at(games.len() / 2);
        Some(Trend {
            earlier: per_game(earlier, |game| game.loss)?,
            later: per_game(later, |game| game.loss)?,
            margin: margin(earlier)?.hypot(margin(later)?),
        })
    }

    /// For each game with noted decisions: its number among all the games, from 1, and the loss per game over the
    /// player's latest `window` games until then.
    pub fn running_loss(&self, window: usize) -> Vec<(usize, f64)> {
        running(&self.graded().collect::<Vec<_>>(), window)
    }

    /// The same over the games of the trend.
    pub(crate) fn curve(&self, window: usize) -> Vec<(usize, f64)> {
        running(&self.played_out(), window)
    }

    /// The shapes of move that the player has taken for better ones, the costliest first.
    pub fn tendencies(&self) -> Vec<Tendency<'_>> {
        let games = recorded(&self.games);
        let mut tendencies: Vec<_> = self.swaps.iter().map(|tally| tally.over(games)).collect();
        tendencies.sort_by(|a, b| b.loss_per_game.total_cmp(&a.loss_per_game));
        tendencies
    }

    /// The kinds of mistake that the player has made, the costliest first.
    pub fn habits(&self) -> Vec<Habit> {
        let mut habits: Vec<Habit> = self.habits.values().copied().collect();
        habits.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        habits
    }
}
