//! A final score's distribution in words, and as a chart.

use super::{Chart, Listing, Paragraph, Room, Series, Side, Text};
use crate::analysis::PERCENTILES;
use crate::analysis::stats::Stats;
use crate::rules::{Category, Rules};
use crate::text;

/// A column of [`summary`]. It has no `stats` where the distribution is too large.
#[derive(Clone, Copy)]
pub(super) struct StatsColumn<'a> {
    pub rules: &'a Rules,
    pub stats: Option<&'a Stats>,
}

impl StatsColumn<'_> {
    /// A figure that may be unknown.
    pub fn cell(self, figure: impl Fn(&Stats) -> Option<Text>) -> Text {
        self.stats.and_then(figure).unwrap_or_else(|| "?".into())
    }

    /// A figure of a box that the sheet may lack.
    pub fn box_cell(self, category: Category, figure: impl Fn(&Stats) -> Option<Text>) -> Text {
        if self.has(category) { self.cell(figure) } else { "-".into() }
    }

    pub fn box_mean(self, category: Category) -> Text {
        self.box_cell(category, |stats| stats.box_mean(category).map(|mean| Text::decimal(mean, 2)))
    }

    pub fn box_zero(self, category: Category) -> Text {
        self.box_cell(category, |stats| stats.zero_probability(category).map(Text::percent))
    }

    fn has(self, category: Category) -> bool {
        self.rules.categories().contains(&category)
    }

    fn bonus(self) -> Text {
        match self.rules.bonus_points() {
            0 => "-".into(),
            _ => self.cell(|stats| stats.bonus_probability().map(Text::percent)),
        }
    }
}

/// Adds the rows on the spread of the final score.
pub(super) fn summary(listing: &mut Listing, columns: &[StatsColumn<'_>]) {
    let cells = |figure: &dyn Fn(&Stats) -> Text| -> Vec<Text> {
        columns.iter().map(|column| column.cell(|stats| Some(figure(stats)))).collect()
    };
    listing.row(text!("analysis-std-dev"), cells(&|stats| Text::decimal(stats.std_dev(), 2)));
    if columns.iter().any(|column| column.rules.bonus_points() > 0) {
        listing.row(text!("analysis-bonus"), columns.iter().map(|column| column.bonus()));
    }
    if let Some(first) = columns.iter().find(|column| column.has(Category::Yatzy)) {
        let chance = |stats: &Stats| stats.yatzy_probability().map(Text::percent);
        listing.row(
            text!("analysis-yatzy", box = Text::box_name(first.rules, Category::Yatzy)),
            columns.iter().map(|column| column.box_cell(Category::Yatzy, chance)),
        );
    }
    if columns.iter().filter_map(|column| column.stats).any(|stats| stats.extra_mean() > 0.0) {
        listing.row(text!("analysis-extra"), cells(&|stats| Text::decimal(stats.extra_mean(), 2)));
    }
    for at in PERCENTILES {
        let label = if at == 50 { text!("analysis-median") } else { text!("analysis-percentile", at) };
        listing.row(label, cells(&|stats| stats.percentile(at.into()).into()));
    }
}

impl Stats {
    /// The figures, those of each box and a histogram, and how good a final `score` is.
    pub fn paragraphs(&self, rules: &Rules, score: Option<u32>, room: Room) -> Vec<Paragraph> {
        let column = StatsColumn { rules, stats: Some(self) };
        let mut figures = Listing::of_figures();
        figures.row(text!("analysis-expected"), [Text::decimal(self.mean(), 4)]);
        summary(&mut figures, &[column]);
        let mut boxes = Listing::of_figures();
        boxes.row(text!("analysis-head-box"), [text!("analysis-head-mean"), text!("analysis-head-zero")]);
        for &category in rules.categories() {
            boxes.row(Text::box_name(rules, category), [column.box_mean(category), column.box_zero(category)]);
        }
        let mut paragraphs = vec![Paragraph::Headline(text!("analysis-stats-title", rules))];
        for listing in [figures, boxes, histogram(self, room)] {
            paragraphs.extend([Paragraph::Gap, Paragraph::Listing(listing)]);
        }
        if let Some(score) = score {
            // A sum that rounds to 1 must not claim every game while some end as high.
            let most = if self.at_least(score) > 0.0 { 0.9999 } else { 1.0 };
            let (share, chance) = (Text::percent(self.below(score).min(most)), Text::chance(self.at_least(score)));
            paragraphs.extend([Paragraph::Gap, Paragraph::Headline(text!("analysis-score", score, share, chance))]);
        }
        paragraphs
    }

    /// The chance of each final score, with an upright line at `score`.
    pub fn chart(&self, rules: &Rules, score: Option<u32>) -> Chart {
        // A point of room on each side gives a certain score a shape.
        let (low, high) = (self.percentile(0.02).saturating_sub(1), self.percentile(99.8) + 1);
        let points: Vec<(f64, f64)> = (low..=high).map(|total| (total.into(), 100.0 * self.exactly(total))).collect();
        let tallest = points.iter().map(|point| point.1).fold(0.0, f64::max);
        let label = text!("analysis-chart-line", mode = rules.mode(), mean = Text::decimal(self.mean(), 1));
        let mut series = vec![Series { filled: true, ..Series::new(label, points, 0) }];
        if let Some(score) = score {
            let label = text!("analysis-chart-score", score, chance = Text::percent(self.at_least(score)));
            let upright = vec![(score.into(), 0.0), (score.into(), tallest)];
            series.push(Series { dashed: true, ..Series::new(label, upright, 1) });
        }
        Chart::of_final_scores(rules.into(), series)
    }
}

impl Chart {
    pub(super) fn of_final_scores(rules: Text, series: Vec<Series>) -> Self {
        Self {
            title: text!("analysis-chart-title", rules),
            x_label: text!("analysis-chart-across"),
            y_label: text!("analysis-chart-up"),
            from_zero: true,
            series,
        }
    }
}

fn histogram(stats: &Stats, room: Room) -> Listing {
    const MOST_BARS: u32 = 26;
    const LONGEST_BAR: usize = 50;
    const LABELS: usize = 22;
    let (low, high) = (stats.percentile(0.1), stats.percentile(99.9));
    let step = [1, 2, 5, 10, 20, 25, 50, 100].into_iter().find(|step| (high - low) / step < MOST_BARS).unwrap_or(200);
    let (first, last) = (low / step, high / step);
    let mut bars = Vec::new();
    for bin in first..=last {
        let (from, to) = (bin * step, bin * step + step - 1);
        // The end bars take in the tails.
        let before = if bin == first { stats.below(from) } else { 0.0 };
        let after = if bin == last { stats.at_least(to + 1) } else { 0.0 };
        let label = match step {
            _ if before > 0.0 && after > 0.0 => text!("analysis-bar-about", from),
            _ if before > 0.0 => text!("analysis-bar-first", to),
            _ if after > 0.0 => text!("analysis-bar-last", from),
            1 => from.into(),
            _ => format!("{from}-{to}").into(),
        };
        bars.push((label, before + after + (from..=to).map(|total| stats.exactly(total)).sum::<f64>()));
    }
    let tallest = bars.iter().map(|(_, share)| *share).fold(0.0, f64::max);
    let longest = room.columns.saturating_sub(LABELS).clamp(1, LONGEST_BAR) as f64;
    let mut listing = Listing::new(&[Side::Right, Side::Right, Side::Left]);
    for (label, share) in bars {
        listing.row(label, [Text::percent(share), "█".repeat((share / tallest * longest).round() as usize).into()]);
    }
    listing
}
