//! A final score's distribution, alone and in a comparison.

use serde::Serialize;

use super::{Keyed, RulesReport};
use crate::analysis::stats::Stats;
use crate::analysis::{Comparison, Outlook, PERCENTILES};
use crate::rules::{ById, Category, Rules};

/// The final score under best play.
#[derive(Clone, Debug, Serialize)]
pub struct StatsReport<'a> {
    #[serde(flatten)]
    figures: Figures<'a>,
    distribution: &'a [f64],
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<ScoreReport>,
}

/// All but the mean are `None` where the distribution is too large to work out.
#[derive(Clone, Debug, Serialize)]
struct Figures<'a> {
    game: &'static str,
    mode: &'static str,
    rules: RulesReport<'a>,
    expected: f64,
    mean: f64,
    std_dev: Option<f64>,
    bonus_probability: Option<f64>,
    yatzy_probability: Option<f64>,
    extra_bonus_mean: Option<f64>,
    percentiles: Option<Keyed<u32>>,
    box_means: Option<Keyed<Option<f64>>>,
    box_zero_probabilities: Option<Keyed<Option<f64>>>,
}

#[derive(Clone, Debug, Serialize)]
struct ScoreReport {
    total: u32,
    below: f64,
    equal: f64,
    above: f64,
    at_least: f64,
}

/// The fill modes side by side, under one or two sets of rules.
#[derive(Clone, Debug, Serialize)]
pub struct ComparisonReport<'a> {
    #[serde(flatten)]
    own: SideReport<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vs: Option<SideReport<'a>>,
}

#[derive(Clone, Debug, Serialize)]
struct SideReport<'a> {
    game: &'static str,
    modes: Vec<ModeReport<'a>>,
}

#[derive(Clone, Debug, Serialize)]
struct ModeReport<'a> {
    #[serde(flatten)]
    figures: Figures<'a>,
    gain_over_forced: f64,
    /// Absent unless it was asked for, and null where it cannot be solved.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_seat: Option<Option<f64>>,
}

impl<'a> StatsReport<'a> {
    /// The figures and the whole distribution, and how good a final `score` is.
    pub fn new(rules: &'a Rules, stats: &'a Stats, score: Option<u32>) -> Self {
        let score = score.map(|total| ScoreReport {
            total,
            below: stats.below(total),
            equal: stats.exactly(total),
            above: stats.at_least(total.saturating_add(1)),
            at_least: stats.at_least(total),
        });
        Self { figures: Figures::new(rules, stats.mean(), Some(stats)), distribution: stats.distribution(), score }
    }
}

impl<'a> Figures<'a> {
    fn new(rules: &'a Rules, mean: f64, stats: Option<&Stats>) -> Self {
        Self {
            game: rules.game().id(),
            mode: rules.mode().id(),
            rules: RulesReport::new(rules),
            expected: mean,
            mean,
            std_dev: stats.map(Stats::std_dev),
            bonus_probability: stats.and_then(Stats::bonus_probability),
            yatzy_probability: stats.and_then(Stats::yatzy_probability),
            extra_bonus_mean: stats.map(Stats::extra_mean),
            percentiles: stats.map(percentiles),
            box_means: stats.map(|stats| by_box(rules, |category| stats.box_mean(category))),
            box_zero_probabilities: stats.map(|stats| by_box(rules, |category| stats.zero_probability(category))),
        }
    }
}

fn percentiles(stats: &Stats) -> Keyed<u32> {
    Keyed(PERCENTILES.iter().map(|&at| (at.to_string(), stats.percentile(at.into()))).collect())
}

fn by_box(rules: &Rules, figure: impl Fn(Category) -> Option<f64>) -> Keyed<Option<f64>> {
    Keyed(rules.categories().iter().map(|&category| (rules.box_id(category).into(), figure(category))).collect())
}

impl<'a> ComparisonReport<'a> {
    /// The figures of each mode.
    pub fn new(comparison: &'a Comparison) -> Self {
        let side = |modes| SideReport::new(modes, comparison.has_two_players());
        Self { own: side(comparison.own()), vs: comparison.vs().map(side) }
    }
}

impl<'a> SideReport<'a> {
    fn new(modes: &'a [Outlook], two_players: bool) -> Self {
        let report = |outlook: &'a Outlook| ModeReport {
            figures: Figures::new(&outlook.rules, outlook.expected, outlook.stats.as_ref()),
            gain_over_forced: outlook.gain_over_forced,
            first_seat: two_players.then_some(outlook.first_seat),
        };
        Self { game: modes[0].rules.game().id(), modes: modes.iter().map(report).collect() }
    }
}
