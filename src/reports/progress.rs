//! Several graded games, and their players' progress.

use serde::Serialize;

use super::ReviewReport;
use crate::analysis::{Career, Level, Progress, Review};

/// Each game's review, and each player's figures over them all.
#[derive(Clone, Debug, Serialize)]
pub struct ProgressReport<'a> {
    games: Vec<GameReport<'a>>,
    players: Vec<CareerReport<'a>>,
}

#[derive(Clone, Debug, Serialize)]
struct GameReport<'a> {
    file: &'a str,
    #[serde(flatten)]
    review: ReviewReport<'a>,
}

#[derive(Clone, Debug, Serialize)]
struct CareerReport<'a> {
    name: &'a str,
    games: usize,
    loss_per_game: Option<f64>,
    loss_per_decision: Option<f64>,
    decisions: usize,
    chance_lost: f64,
    adjusted_score: Option<f64>,
    level: Option<&'static str>,
    trend: Option<TrendReport>,
    kinds: Vec<KindReport>,
    computer: bool,
}

#[derive(Clone, Debug, Serialize)]
struct TrendReport {
    earlier: f64,
    later: f64,
}

#[derive(Clone, Debug, Serialize)]
struct KindReport {
    kind: &'static str,
    count: usize,
    loss: f64,
}

impl<'a> ProgressReport<'a> {
    /// The progress with the games that it is of, each after the name of its file.
    pub fn new(progress: &'a Progress, games: impl IntoIterator<Item = (&'a str, &'a Review)>) -> Self {
        let games = games.into_iter().map(|(file, review)| GameReport { file, review: ReviewReport::new(review) });
        Self { games: games.collect(), players: progress.players().iter().map(CareerReport::new).collect() }
    }
}

impl<'a> CareerReport<'a> {
    fn new(career: &'a Career) -> Self {
        let habits = career.habits().into_iter();
        Self {
            name: career.name().as_str(),
            games: career.games(),
            loss_per_game: career.loss_per_game(),
            loss_per_decision: career.loss_per_decision(),
            decisions: career.decisions(),
            chance_lost: career.chance_lost(),
            adjusted_score: career.adjusted_score(),
            level: career.level().map(Level::id),
            trend: career.trend().map(|trend| TrendReport { earlier: trend.earlier, later: trend.later }),
            kinds: habits.map(|each| KindReport { kind: each.kind.id(), count: each.count, loss: each.loss }).collect(),
            computer: career.is_computer(),
        }
    }
}
