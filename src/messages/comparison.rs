//! The fill modes side by side, in words and as a chart.

use super::stats::{StatsColumn, summary};
use super::{Chart, Listing, Paragraph, Series, Text};
use crate::analysis::{Comparison, Outlook};
use crate::rules::{Category, Mode, Rules};
use crate::text;

/// What sets the other rules' columns apart.
const MARK: &str = "*";

impl Comparison {
    /// A column for each mode, and what the freedom to choose is worth.
    pub fn paragraphs(&self) -> Vec<Paragraph> {
        let mut paragraphs = vec![Paragraph::Headline(title(self.own()))];
        paragraphs.extend(self.vs().map(|vs| Paragraph::Headline(Text::joined([MARK.into(), title(vs)], " "))));
        paragraphs.extend([Paragraph::Gap, Paragraph::Listing(self.listing()), Paragraph::Gap]);
        if self.outlooks().any(|outlook| outlook.stats.is_none()) {
            paragraphs.push(Paragraph::Sentence(text!("analysis-too-large")));
        }
        let [free, upper_first] = [0, 1].map(|mode| self.own()[mode].gain_over_forced);
        let (forced, upper) = (Text::decimal(free, 2), Text::decimal(free - upper_first, 2));
        paragraphs.push(Paragraph::Sentence(text!("analysis-freedom", forced, upper)));
        if self.has_two_players() {
            paragraphs.push(Paragraph::Sentence(text!("analysis-two-players")));
        }
        paragraphs
    }

    /// The distributions of the final score, of those modes that have one.
    pub fn chart(&self) -> Chart {
        let all = || self.outlooks().filter_map(|outlook| outlook.stats.as_ref());
        let low = all().map(|stats| stats.percentile(0.02)).min().unwrap_or(0);
        let high = all().map(|stats| stats.percentile(99.8)).max().unwrap_or(0);
        let (modes, mut series) = (self.own().len(), Vec::new());
        for (column, outlook) in self.outlooks().enumerate() {
            let Some(stats) = &outlook.stats else { continue };
            let (mode, mean, dashed) = (outlook.rules.mode(), Text::decimal(outlook.expected, 1), column >= modes);
            let label = if dashed {
                text!("analysis-chart-vs-line", mode, mean)
            } else {
                text!("analysis-chart-line", mode, mean)
            };
            let points = (low..=high).map(|score| (score.into(), 100.0 * stats.exactly(score))).collect();
            series.push(Series { dashed, filled: self.vs().is_none(), ..Series::new(label, points, column % modes) });
        }
        let rules = match self.vs() {
            Some(vs) => text!("analysis-vs", own = title(self.own()), other = title(vs)),
            None => title(self.own()),
        };
        Chart::of_final_scores(rules, series)
    }

    fn heads(&self) -> Vec<Text> {
        // Six columns fit 80 only with short names.
        let name = |outlook: &Outlook| match outlook.rules.mode() {
            Mode::UpperFirst if self.vs().is_some() => text!("analysis-head-upper-first"),
            mode => mode.into(),
        };
        let marked = self.vs().into_iter().flatten().map(|outlook| Text::joined([name(outlook), MARK.into()], ""));
        self.own().iter().map(name).chain(marked).collect()
    }

    fn listing(&self) -> Listing {
        let mut listing = Listing::headed("", self.heads());
        listing.row(text!("analysis-expected"), self.outlooks().map(|outlook| Text::decimal(outlook.expected, 4)));
        if let Some(vs) = self.vs() {
            let changes = self.own().iter().zip(vs).map(|(own, vs)| Text::signed(vs.expected - own.expected, 2));
            listing.row(text!("analysis-change"), self.own().iter().map(|_| Text::default()).chain(changes));
        }
        listing.row(text!("analysis-gain"), self.outlooks().map(|outlook| Text::signed(outlook.gain_over_forced, 2)));
        if self.has_two_players() {
            let percent = |share: f64| text!("analysis-first-seat-share", percent = Text::decimal(100.0 * share, 3));
            let shares = self.outlooks().map(|outlook| outlook.first_seat.map_or_else(|| "-".into(), percent));
            listing.row(text!("analysis-first-seat"), shares);
        }
        if self.outlooks().all(|outlook| outlook.stats.is_none()) {
            return listing;
        }
        let columns: Vec<StatsColumn<'_>> = self
            .outlooks()
            .map(|outlook| StatsColumn { rules: &outlook.rules, stats: outlook.stats.as_ref() })
            .collect();
        summary(&mut listing, &columns);
        self.add_boxes(&mut listing, text!("analysis-head-points"), &columns, StatsColumn::box_mean);
        self.add_boxes(&mut listing, text!("analysis-head-zero"), &columns, StatsColumn::box_zero);
        listing
    }

    /// Two sheets' own boxes are the same only if their ids are.
    fn add_boxes<'a>(&self, listing: &mut Listing, head: Text, columns: &[StatsColumn<'a>], cell: BoxCell<'a>) {
        listing.row("", [""]);
        listing.row(head, self.heads());
        listing.rule();
        let mut listed = Vec::new();
        for rules in columns.iter().map(|column| column.rules) {
            for label in rules.labels() {
                if listed.contains(&label.id()) {
                    continue;
                }
                listed.push(label.id());
                let cells = columns.iter().map(|&column| match with_id(column.rules, label.id()) {
                    Some(category) => cell(column, category),
                    None => "-".into(),
                });
                listing.row(Text::box_name(rules, label.category()), cells);
            }
        }
    }
}

type BoxCell<'a> = fn(StatsColumn<'a>, Category) -> Text;

fn with_id(rules: &Rules, id: &str) -> Option<Category> {
    rules.labels().iter().find(|label| label.id() == id).map(|label| label.category())
}

fn title(modes: &[Outlook]) -> Text {
    let (rules, house) = (&modes[0].rules, modes[0].rules.house_phrases());
    let house = if house.is_empty() {
        text!("analysis-standard-rules")
    } else {
        Text::list(house.iter().map(|phrase| Text::house_rule(phrase)))
    };
    Text::list([Text::sheet_title(rules.title()), house])
}
