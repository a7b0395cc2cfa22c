//! A graded game in words, and as a chart.

use super::{Chart, Listing, Paragraph, Series, Side, Text};
use crate::analysis::{Decision, Grade, Review};
use crate::game::Phase;
use crate::text;

/// Which decisions a review lists, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Listed {
    /// At most so many mistakes.
    Mistakes(usize),
    /// The correct decisions too.
    All,
}

impl Review {
    /// Each player's luck and mistakes, and then the decisions.
    pub fn paragraphs(&self, listed: Listed) -> Vec<Paragraph> {
        let rules = self.game().rules();
        let title =
            if self.is_finished() { text!("review-finished", rules) } else { text!("review-unfinished", rules) };
        let mut paragraphs =
            vec![Paragraph::Headline(title), Paragraph::Gap, Paragraph::Listing(self.summary()), Paragraph::Gap];

        let mut decisions: Vec<(usize, &Decision)> = Vec::new();
        for (seat, grade) in self.grades().iter().enumerate() {
            decisions.extend(grade.decisions.iter().map(|decision| (seat, decision)));
        }
        decisions.sort_by(|a, b| b.1.loss.total_cmp(&a.1.loss));
        let mistakes = decisions.iter().filter(|(_, decision)| decision.loss > 0.0).count();
        let count = text!("review-count", mistakes, decisions = decisions.len());
        if let Listed::Mistakes(most) = listed {
            decisions.truncate(most.min(mistakes));
        }
        if decisions.is_empty() {
            paragraphs.push(Paragraph::Sentence(text!("review-unlisted", count)));
        } else {
            paragraphs.extend([text!("review-listed", count), text!("review-roll-key")].map(Paragraph::Sentence));
            paragraphs.extend([Paragraph::Gap, Paragraph::Listing(self.listing(&decisions))]);
        }
        paragraphs
    }

    /// Each player's expected final score through the game.
    pub fn chart(&self) -> Chart {
        let series = self.grades().iter().enumerate().map(|(seat, grade)| {
            let last = Text::decimal(grade.history.last().map_or(0.0, |last| last.1), 0);
            let points = grade.history.iter().map(|&(boxes, expected)| (boxes as f64, expected));
            Series::new(Text::joined([self.name(seat, 20), last], ": "), points.collect(), seat)
        });
        Chart {
            title: text!("review-chart-title", rules = self.game().rules()),
            x_label: text!("review-chart-across"),
            y_label: text!("review-chart-up"),
            from_zero: false,
            series: series.collect(),
        }
    }

    fn is_finished(&self) -> bool {
        self.game().phase() == Phase::Over
    }

    fn name(&self, seat: usize, width: usize) -> Text {
        Text::shortened(self.game().players()[seat].name().as_str(), width)
    }

    fn summary(&self) -> Listing {
        let mut heads = vec![
            text!("review-head-par"),
            text!("review-head-luck"),
            text!("review-head-mistakes"),
            text!("review-head-unrecorded"),
        ];
        if self.is_finished() {
            heads.push(text!("review-head-total"));
        } else {
            heads.extend([text!("review-head-expected"), text!("review-head-so-far")]);
        }
        let mut listing = Listing::of_figures();
        listing.row(text!("review-head-player"), heads);
        for (seat, grade) in self.grades().iter().enumerate() {
            let so_far = (!self.is_finished()).then(|| self.game().cards()[seat].total().into());
            listing.row(self.name(seat, 20), parts(grade).into_iter().chain(so_far));
        }
        listing
    }

    fn listing(&self, decisions: &[(usize, &Decision)]) -> Listing {
        let rules = self.game().rules();
        let mut listing = Listing::new(&[Side::Right, Side::Left, Side::Right, Side::Left]);
        let heads = [
            text!("review-head-player"),
            text!("review-head-roll"),
            text!("review-head-dice"),
            text!("review-head-played"),
            text!("review-head-better"),
        ];
        listing.row(text!("review-head-loss"), heads);
        for &(seat, decision) in decisions {
            let cells = [
                self.name(seat, 8),
                format!("{}.{}", decision.round, decision.roll).into(),
                decision.dice.digits().into(),
                Text::brief(rules, decision.played),
                if decision.loss > 0.0 { Text::brief(rules, decision.best) } else { Text::default() },
            ];
            listing.row(Text::points_lost(decision.loss), cells);
        }
        listing
    }
}

/// Par, luck, mistakes, unrecorded and their sum, in hundredths. Luck takes up the rounding, so the line adds up.
fn parts(grade: &Grade) -> [Text; 5] {
    let [par, mistakes, unrecorded, sum] =
        [grade.par, -grade.mistakes, grade.unrecorded, grade.expected].map(|part| (100.0 * part).round() as i64);
    let rest = sum - par - mistakes;
    let (luck, unrecorded) = if grade.luck == 0.0 { (0, rest) } else { (rest - unrecorded, unrecorded) };
    let plain = |part: i64| Text::decimal(part as f64 / 100.0, 2);
    let change = |part: i64| if part == 0 { plain(part) } else { Text::signed(part as f64 / 100.0, 2) };
    [plain(par), change(luck), change(mistakes), change(unrecorded), plain(sum)]
}
