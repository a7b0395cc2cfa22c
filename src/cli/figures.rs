//! A distribution's figures, as `stats` and `compare` both show them.

use serde_json::{Map, Value, json};

use super::columns::row;
use super::words::{Wording, percent};
use crate::analysis::Stats;
use crate::rules::{Category, Named, Rules, Settings};

const PERCENTILES: [u8; 7] = [1, 5, 25, 50, 75, 95, 99];

pub fn rules_json(settings: &Settings) -> Value {
    json!({
        "game": settings.game.id(),
        "mode": settings.mode.id(),
        "bonus_threshold": settings.bonus_threshold,
        "bonus_points": settings.bonus_points,
        "yatzy_points": settings.yatzy_points,
        "yatzy_adds_pips": settings.yatzy_adds_pips,
        "four_as_two_pairs": settings.four_as_two_pairs,
        "five_as_full_house": settings.five_as_full_house,
        "joker": settings.joker.map(Named::id),
    })
}

pub fn json(rules: &Rules, stats: &Stats) -> Value {
    let by_box = |figure: fn(&Stats, Category) -> Option<f64>| -> Map<String, Value> {
        rules.categories().iter().map(|&category| (category.to_string(), figure(stats, category).into())).collect()
    };
    let percentiles: Map<String, Value> =
        PERCENTILES.iter().map(|&at| (at.to_string(), stats.percentile(at.into()).into())).collect();
    json!({
        "game": rules.game().id(),
        "mode": rules.mode().id(),
        "rules": rules_json(rules.settings()),
        "expected": stats.mean(),
        "mean": stats.mean(),
        "std_dev": stats.std_dev(),
        "bonus_probability": stats.bonus_probability(),
        "yatzy_probability": stats.yatzy_probability(),
        "extra_bonus_mean": stats.extra_mean(),
        "percentiles": percentiles,
        "box_means": by_box(Stats::box_mean),
        "box_zero_probabilities": by_box(Stats::zero_probability),
    })
}

/// A figure that the sheet may leave unknown.
pub fn or_unknown(figure: Option<f64>, show: impl Fn(f64) -> String) -> String {
    figure.map_or_else(|| "?".into(), show)
}

/// The rows on the final score, with a column for each of `all`.
pub fn summary(all: &[&Stats], wording: Wording) -> Vec<Vec<String>> {
    let line = |label: &str, figure: &dyn Fn(&Stats) -> String| row(label, all.iter().map(|stats| figure(stats)));
    let mut rows = vec![
        line("Expected score", &|stats| format!("{:.4}", stats.mean())),
        line("Standard deviation", &|stats| format!("{:.2}", stats.std_dev())),
        line("Chance of the bonus", &|stats| or_unknown(stats.bonus_probability(), percent)),
        line(&format!("Chance of a {}", wording.name(Category::Yatzy)), &|stats| {
            or_unknown(stats.yatzy_probability(), percent)
        }),
    ];
    if all.iter().any(|stats| stats.extra_mean() > 0.0) {
        rows.push(line("Extra bonus to come", &|stats| format!("{:.2}", stats.extra_mean())));
    }
    for at in PERCENTILES {
        let label = match at {
            1 => "1st percentile".into(),
            50 => "Median".into(),
            _ => format!("{at}th percentile"),
        };
        rows.push(line(&label, &|stats| stats.percentile(at.into()).to_string()));
    }
    rows
}
