//! Simulated games.

use serde::Serialize;

use crate::analysis::{Results, Simulation};
use crate::game::Strategy;
use crate::rules::{ById, Rules};

/// What seeded games came to, beside the exact mean.
#[derive(Clone, Debug, Serialize)]
pub struct SimulationReport {
    game: &'static str,
    mode: &'static str,
    games: u64,
    seed: u64,
    mean: f64,
    std_dev: f64,
    std_error: f64,
    expected: f64,
    #[serde(flatten)]
    seating: Seating,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Seating {
    Alone { strategy: String, target_reached: Option<u64> },
    Matches { players: Vec<StrategyReport>, calibration: Vec<BandReport> },
}

#[derive(Clone, Debug, Serialize)]
struct StrategyReport {
    strategy: String,
    wins: u64,
    draws: u64,
    losses: u64,
    mean: f64,
    std_error: f64,
    target_reached: Option<u64>,
}

#[derive(Clone, Debug, Serialize)]
struct BandReport {
    round: usize,
    positions: u64,
    estimated: f64,
    won: f64,
}

impl SimulationReport {
    /// Of matches between `strategies`, played with `seed`. `expected` is the exact mean of best play.
    pub fn new(rules: &Rules, strategies: &[Strategy], seed: u64, simulation: &Simulation, expected: f64) -> Self {
        let players = strategies.iter().zip(&simulation.players);
        let players = players.map(|(&strategy, results)| StrategyReport::new(strategy, results)).collect();
        let mut calibration = Vec::new();
        for (bands, round) in simulation.calibration.iter().zip(1..) {
            for band in bands.iter().filter(|band| band.positions > 0) {
                let (positions, estimated, won) = (band.positions, band.estimated(), band.won());
                calibration.push(BandReport { round, positions, estimated, won });
            }
        }
        let totals = simulation.totals();
        Self {
            game: rules.game().id(),
            mode: rules.mode().id(),
            games: simulation.players.first().map_or(0, |results| results.totals.games),
            seed,
            mean: totals.mean(),
            std_dev: totals.std_dev(),
            std_error: totals.std_error(),
            expected,
            seating: Seating::Matches { players, calibration },
        }
    }

    /// The shorter form for a lone player, who has no wins or losses. A report of several players stays as it is.
    #[must_use]
    pub fn alone(mut self) -> Self {
        if let Seating::Matches { players, .. } = &self.seating
            && let [player] = &players[..]
        {
            self.seating = Seating::Alone { strategy: player.strategy.clone(), target_reached: player.target_reached };
        }
        self
    }
}

impl StrategyReport {
    fn new(strategy: Strategy, results: &Results) -> Self {
        Self {
            strategy: strategy.to_string(),
            wins: results.wins,
            draws: results.draws,
            losses: results.losses,
            mean: results.totals.mean(),
            std_error: results.totals.std_error(),
            target_reached: matches!(strategy, Strategy::Target(_)).then_some(results.totals.reached),
        }
    }
}
