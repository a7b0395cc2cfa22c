//! Players' progress in words, and as a chart.

use super::{Chart, Listing, Paragraph, Series, Text};
use crate::analysis::{Career, Level, MistakeKind, Progress, Trend};
use crate::text;

/// How many kinds of mistake are listed for a player.
const HABITS: usize = 4;

impl From<Level> for Text {
    fn from(level: Level) -> Self {
        match level {
            Level::Master => text!("review-level-master"),
            Level::Expert => text!("review-level-expert"),
            Level::Skilled => text!("review-level-skilled"),
            Level::Casual => text!("review-level-casual"),
            Level::Beginner => text!("review-level-beginner"),
        }
    }
}

impl From<MistakeKind> for Text {
    fn from(kind: MistakeKind) -> Self {
        match kind {
            MistakeKind::EarlyChance => text!("review-kind-early-chance"),
            MistakeKind::StoppedEarly => text!("review-kind-stopped-early"),
            MistakeKind::RolledOn => text!("review-kind-rolled-on"),
            MistakeKind::WrongZero => text!("review-kind-wrong-zero"),
            MistakeKind::NeglectedBonus => text!("review-kind-neglected-bonus"),
            MistakeKind::BrokenPair => text!("review-kind-broken-pair"),
            MistakeKind::MissedStraight => text!("review-kind-missed-straight"),
            MistakeKind::HeldTooMany => text!("review-kind-held-too-many"),
            MistakeKind::WrongBox => text!("review-kind-wrong-box"),
            MistakeKind::WrongHold => text!("review-kind-wrong-hold"),
        }
    }
}

impl From<Trend> for Text {
    fn from(trend: Trend) -> Self {
        let [earlier, later] = [trend.earlier, trend.later].map(|loss| Self::decimal(loss, 1));
        text!("review-trend", earlier, later)
    }
}

impl Progress {
    /// Everyone's figures, and then each person's trend and costliest kinds of mistake.
    pub fn paragraphs(&self) -> Vec<Paragraph> {
        let mut paragraphs = vec![
            Paragraph::Headline(text!("review-progress", games = self.games())),
            Paragraph::Gap,
            Paragraph::Listing(self.summary()),
            Paragraph::Gap,
            Paragraph::Sentence(text!("review-progress-key")),
        ];
        if self.players().iter().any(|career| career.level().is_none()) {
            paragraphs.push(Paragraph::Sentence(text!("review-no-level", decisions = Career::DECISIONS_FOR_LEVEL)));
        }
        for career in self.people().filter(|career| !career.habits().is_empty()) {
            paragraphs.extend([Paragraph::Gap, Paragraph::Headline(career.name().into())]);
            paragraphs.extend(career.trend().map(|trend| Paragraph::Sentence(trend.into())));
            paragraphs.push(Paragraph::Listing(habits(career)));
        }
        paragraphs
    }

    /// The loss per game of the eight people with the most games. Over many games it is a running mean.
    pub fn chart(&self) -> Chart {
        const LINES: usize = 8;
        let mut people: Vec<&Career> = self.people().filter(|career| career.decisions() > 0).collect();
        people.sort_by_key(|career| std::cmp::Reverse(career.games()));
        let window = people.first().map_or(1, |career| career.games().div_ceil(10));
        let series = people.iter().take(LINES).enumerate().map(|(colour, career)| {
            let points = career.running_loss(window).into_iter().map(|(game, loss)| (game as f64, loss));
            Series::new(Text::shortened(career.name().as_str(), 20), points.collect(), colour)
        });
        Chart {
            title: text!("review-progress-chart-title", games = window),
            x_label: text!("review-progress-chart-across"),
            y_label: text!("review-progress-chart-up"),
            from_zero: true,
            series: series.collect(),
        }
    }

    fn people(&self) -> impl Iterator<Item = &Career> {
        self.players().iter().filter(|career| !career.is_computer())
    }

    fn summary(&self) -> Listing {
        let mut listing = Listing::of_figures();
        let heads = [
            text!("review-head-games"),
            text!("review-head-per-game"),
            text!("review-head-per-decision"),
            text!("review-head-adjusted"),
            text!("review-head-level"),
        ];
        listing.row(text!("review-head-player"), heads);
        let figure =
            |value: Option<f64>, digits| value.map_or_else(|| "-".into(), |value| Text::decimal(value, digits));
        for career in self.players() {
            let cells = [
                career.games().into(),
                figure(career.loss_per_game(), 2),
                figure(career.loss_per_decision(), 3),
                figure(career.adjusted_score(), 1),
                career.level().map_or_else(|| "-".into(), Text::from),
            ];
            listing.row(Text::shortened(career.name().as_str(), 20), cells);
        }
        listing
    }
}

fn habits(career: &Career) -> Listing {
    let mut listing = Listing::of_figures();
    listing.row(text!("review-head-kind"), [text!("review-head-times"), text!("review-head-loss")]);
    for habit in career.habits().into_iter().take(HABITS) {
        listing.row(habit.kind, [habit.count.into(), Text::points_lost(habit.loss)]);
    }
    listing
}
