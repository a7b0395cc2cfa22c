//! Several graded games, and their players' progress.

use serde::Serialize;

use super::review::DecisionReport;
use super::{ReviewReport, RulesReport};
use crate::analysis::{Career, Level, Progress, Review, Slip, Tendency, Trend};
use crate::rules::ById;

/// Each game's review, and each player's figures over them all.
#[derive(Clone, Debug, Serialize)]
pub struct ProgressReport<'a> {
    games: Vec<GameReport<'a>>,
    #[serde(flatten)]
    careers: CareersReport<'a>,
}

/// One of the `games` of a [`ProgressReport`], for a caller that writes them one at a time.
#[derive(Clone, Debug, Serialize)]
pub struct GameReport<'a> {
    file: &'a str,
    #[serde(flatten)]
    review: ReviewReport<'a>,
}

/// All of a [`ProgressReport`] but its `games`.
#[derive(Clone, Debug, Serialize)]
pub struct CareersReport<'a> {
    players: Vec<CareerReport<'a>>,
    by_rules: Vec<PartReport<'a>>,
    worst: Vec<SlipReport<'a>>,
}

#[derive(Clone, Debug, Serialize)]
struct PartReport<'a> {
    game: &'static str,
    mode: &'static str,
    rules: RulesReport<'a>,
    games: usize,
    players: Vec<CareerReport<'a>>,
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
    advised: usize,
    margin: Option<f64>,
    level_range: Option<[&'static str; 2]>,
    habits: Vec<HabitReport<'a>>,
}

#[derive(Clone, Debug, Serialize)]
struct TrendReport {
    earlier: f64,
    later: f64,
    margin: f64,
}

#[derive(Clone, Debug, Serialize)]
struct KindReport {
    kind: &'static str,
    count: usize,
    loss: f64,
}

#[derive(Clone, Debug, Serialize)]
struct HabitReport<'a> {
    played: &'static str,
    best: &'static str,
    count: usize,
    loss_per_game: f64,
    example: SlipReport<'a>,
}

#[derive(Clone, Debug, Serialize)]
struct SlipReport<'a> {
    file: Option<&'a str>,
    name: &'a str,
    filled: String,
    #[serde(flatten)]
    decision: DecisionReport<'a>,
}

impl<'a> ProgressReport<'a> {
    /// The progress with the games that it is of, each after the name of its file.
    pub fn new(progress: &'a Progress, games: impl IntoIterator<Item = (&'a str, &'a Review)>) -> Self {
        let games: Vec<_> = games.into_iter().map(|(file, review)| GameReport::new(file, review)).collect();
        let files: Vec<&str> = games.iter().map(|game| game.file).collect();
        Self { games, careers: CareersReport::new(progress, &files) }
    }
}

impl<'a> GameReport<'a> {
    /// A review after the name of its file.
    pub fn new(file: &'a str, review: &'a Review) -> Self {
        Self { file, review: ReviewReport::new(review) }
    }
}

impl<'a> CareersReport<'a> {
    /// The progress, with the names of its games' files in the order that they were added.
    pub fn new(progress: &'a Progress, files: &[&'a str]) -> Self {
        let players = |of: &'a Progress| of.players().iter().map(|career| CareerReport::new(career, files)).collect();
        let part = |part: &'a Progress| {
            let rules = part.rules()?;
            let (game, mode) = (rules.game().id(), rules.mode().id());
            Some(PartReport { game, mode, rules: RulesReport::new(rules), games: part.games(), players: players(part) })
        };
        Self {
            players: players(progress),
            by_rules: progress.by_rules().iter().filter_map(part).collect(),
            worst: progress.worst().iter().map(|slip| SlipReport::new(slip, files)).collect(),
        }
    }
}

impl<'a> SlipReport<'a> {
    fn new(slip: &'a Slip, files: &[&'a str]) -> Self {
        Self {
            file: files.get(slip.game - 1).copied(),
            name: slip.name.as_str(),
            filled: slip.card.to_string(),
            decision: DecisionReport::new(slip.card.rules(), &slip.decision),
        }
    }
}

impl<'a> CareerReport<'a> {
    fn new(career: &'a Career, files: &[&'a str]) -> Self {
        let habit = |Tendency { swap, count, loss_per_game, example }: Tendency<'a>| HabitReport {
            played: swap.played.id(),
            best: swap.best.id(),
            count,
            loss_per_game,
            example: SlipReport::new(example, files),
        };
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
            trend: career.trend().map(|Trend { earlier, later, margin }| TrendReport { earlier, later, margin }),
            kinds: habits.map(|each| KindReport { kind: each.kind.id(), count: each.count, loss: each.loss }).collect(),
            computer: career.is_computer(),
            advised: career.advised(),
            margin: career.margin(),
            level_range: career.level_range().map(|range| range.map(Level::id)),
            habits: career.tendencies().into_iter().map(habit).collect(),
        }
    }
}
