//! A graded game as charts.

use super::{Chart, Mark, Series, Text};
use crate::advice::Loss;
use crate::analysis::{Decision, Grade, Odds, Review};
use crate::text;

/// How many of a game's marks say what they cost. More would cover each other.
const LABELLED: usize = 4;

/// A chance outweighs any points, which under a goal only break its ties.
pub(super) fn worst_first(a: &Decision, b: &Decision) -> std::cmp::Ordering {
    b.chance_lost().total_cmp(&a.chance_lost()).then(b.wasted().total_cmp(&a.wasted()))
}

/// The worst mistake of each round that has a real one.
fn marked(grade: &Grade) -> impl Iterator<Item = &Decision> {
    let rounds = grade.decisions.chunk_by(|a, b| a.round == b.round);
    rounds.filter_map(|round| round.iter().filter(|each| each.cost.is_real_mistake()).min_by(|a, b| worst_first(a, b)))
}

impl Review {
    /// Each player's expected final score through the game, with a mark after each turn that had a real mistake.
    pub fn chart(&self) -> Chart {
        let mut worst: Vec<&Decision> = self.judged().flat_map(|(_, grade)| marked(grade)).collect();
        worst.sort_by(|a, b| worst_first(a, b));
        worst.truncate(LABELLED);
        let mut series = Vec::new();
        for (seat, grade) in self.told() {
            let mut points: Vec<_> = grade.history.iter().map(|&(boxes, expected)| (boxes as f64, expected)).collect();
            let mut marks = Vec::new();
            for decision in marked(grade).filter(|_| !self.errs_on_purpose(seat)) {
                let after_turn = points.iter().copied().find(|point| point.0 == decision.round as f64);
                // The line goes on into an unfinished turn only to have a place for its mark.
                let point = after_turn.unwrap_or((decision.round as f64 - 0.5, grade.expected));
                points.extend(after_turn.is_none().then_some(point));
                let is_worst = worst.iter().any(|&each| std::ptr::eq(each, decision));
                marks.push(Mark { point, label: is_worst.then(|| cost(decision)) });
            }
            let last = Text::decimal(points.last().map_or(0.0, |last| last.1), 0);
            series.push(Series { marks, ..Series::new(Text::joined([self.name(seat, 20), last], ": "), points, seat) });
        }
        Chart {
            title: text!("review-chart-title", rules = self.game().rules()),
            x_label: text!("review-chart-across"),
            y_label: text!("review-chart-up"),
            from_zero: false,
            series,
        }
    }

    /// Each player's chance of winning in percent, from [`Self::odds`]; `None` if those are empty.
    pub fn odds_chart(&self, odds: &[Odds]) -> Option<Chart> {
        let line = |seat: usize| {
            let points = odds.iter().filter_map(|each| Some((each.turns as f64, 100.0 * (*each.chances.get(seat)?)?)));
            Series::new(self.name(seat, 20), points.collect(), seat)
        };
        (!odds.is_empty()).then(|| Chart {
            title: text!("review-odds-title"),
            x_label: text!("review-odds-across"),
            y_label: text!("review-odds-up"),
            from_zero: true,
            series: (0..self.grades().len()).map(line).collect(),
        })
    }
}

fn cost(decision: &Decision) -> Text {
    match decision.cost {
        Loss::Chance { lost, .. } => Text::share(-lost, 1),
        _ => Text::decimal(-decision.wasted(), 1),
    }
}

impl Mark {
    /// What marks stand for, for a legend.
    pub fn key() -> Text {
        text!("review-chart-mistake")
    }
}
