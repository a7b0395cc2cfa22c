//! Players' progress in words, and as a chart.

use super::review::{decision_cells, decision_heads};
use super::{Chart, Listing, Paragraph, Series, Side, Text};
use crate::analysis::{Career, Level, MistakeKind, Progress, Slip, Trend};
use crate::text;

/// How many kinds of mistake are listed for a player who has no habit yet.
const KINDS: usize = 4;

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
        let margin = Self::decimal(trend.margin, 1);
        let verdict = match trend.later - trend.earlier {
            change if change.abs() <= trend.margin => text!("review-trend-unsure", margin),
            ..0.0 => text!("review-trend-better", margin),
            _ => text!("review-trend-worse", margin),
        };
        Self::joined([text!("review-trend", earlier, later), verdict], " ")
    }
}

impl Career {
    /// The level, unless the margin takes in so many levels that to name one would mislead.
    fn telling_level(&self) -> Option<Level> {
        const MOST_STEPS: usize = 2;
        let [worst, best] = self.level_range()?;
        self.level().filter(|_| worst as usize - best as usize <= MOST_STEPS)
    }

    /// How sure the level is, the trend, and how many moves were left out: a sentence each, where there is one.
    pub fn remarks(&self) -> Vec<Text> {
        let range = self.level_range().filter(|[worst, best]| worst != best);
        let range = range.map(|[worst, best]| text!("review-level-range", worst, best));
        let advised = (self.advised() > 0).then(|| text!("review-advised-left-out", advised = self.advised()));
        [range, self.trend().map(Text::from), advised].into_iter().flatten().collect()
    }

    fn paragraphs(&self) -> Vec<Paragraph> {
        let mut paragraphs: Vec<_> = self.remarks().into_iter().map(Paragraph::Sentence).collect();
        let tendencies = self.named_tendencies();
        if tendencies.is_empty() && !self.habits().is_empty() {
            paragraphs.push(Paragraph::Listing(kinds(self)));
        }
        for tendency in tendencies {
            let drill = text!("habit-command", habit = tendency.swap.id());
            paragraphs.extend([Paragraph::Gap, Paragraph::Headline(tendency.title())]);
            paragraphs.extend([tendency.swap.remedy(), tendency.example.as_example(), drill].map(Paragraph::Sentence));
        }
        paragraphs
    }
}

impl Progress {
    /// For each set of rules: everyone's figures, each person's trend and habits, and the worst decisions.
    pub fn paragraphs(&self) -> Vec<Paragraph> {
        let mut paragraphs = vec![Paragraph::Headline(text!("review-progress", games = self.games()))];
        for part in self.by_rules() {
            paragraphs.push(Paragraph::Gap);
            paragraphs.extend(
                part.rules()
                    .map(|rules| Paragraph::Headline(text!("review-progress-rules", rules, games = part.games()))),
            );
            paragraphs.extend(part.figures());
            for career in part.people() {
                let own = career.paragraphs();
                if !own.is_empty() {
                    paragraphs.extend([Paragraph::Gap, Paragraph::Headline(career.name().into())]);
                    paragraphs.extend(own);
                }
            }
            if !part.worst().is_empty() {
                let title = Paragraph::Headline(text!("review-worst"));
                paragraphs.extend([Paragraph::Gap, title, Paragraph::Listing(part.worst_listing())]);
            }
        }
        paragraphs
    }

    /// Everyone's figures, and what they mean.
    pub fn figures(&self) -> Vec<Paragraph> {
        let any_level = |is_known: bool| self.players().iter().any(|career| career.level().is_some() == is_known);
        let keys = [
            Some(text!("review-progress-key")),
            any_level(true).then(|| text!("review-margin-key")),
            any_level(false).then(|| text!("review-no-level", decisions = Career::DECISIONS_FOR_LEVEL)),
        ];
        let keys = keys.into_iter().flatten().map(Paragraph::Sentence);
        [Paragraph::Listing(self.summary()), Paragraph::Gap].into_iter().chain(keys).collect()
    }

    /// The loss per game of the eight people with the most games, under each set of rules apart. Over many games it
    /// is a running mean. Abandoned games are left out.
    pub fn chart(&self) -> Chart {
        const LINES: usize = 8;
        let parts = self.by_rules();
        let people = parts.iter().flat_map(|part| part.people().map(move |career| (part, career)));
        let mut people: Vec<_> = people.filter(|(_, career)| !career.curve(1).is_empty()).collect();
        people.sort_by_key(|(_, career)| std::cmp::Reverse(career.games()));
        let window = people.first().map_or(1, |(_, career)| career.games().div_ceil(10));
        let series = people.iter().take(LINES).enumerate().map(|(colour, (part, career))| {
            let points = career.curve(window).into_iter().map(|(game, loss)| (game as f64, loss));
            let rules = part.rules().filter(|_| parts.len() > 1).map(Text::from);
            let label = [Text::shortened(career.name().as_str(), 20)].into_iter().chain(rules);
            Series::new(Text::joined(label, ": "), points.collect(), colour)
        });
        Chart {
            title: text!("review-progress-chart-title", games = window),
            x_label: text!("review-progress-chart-across"),
            y_label: text!("review-progress-chart-up"),
            from_zero: true,
            series: series.collect(),
        }
    }

    fn worst_listing(&self) -> Listing {
        let mut listing = Listing::new(&[Side::Right, Side::Left, Side::Right, Side::Right, Side::Left]);
        let heads = [text!("review-head-player"), text!("review-progress-chart-across")];
        listing.row(text!("review-head-loss"), heads.into_iter().chain(decision_heads()));
        for Slip { game, name, card, decision, .. } in self.worst() {
            let cells = [Text::shortened(name.as_str(), 8), game.into()].into_iter();
            listing.row(Text::points_lost(decision.wasted()), cells.chain(decision_cells(card.rules(), decision)));
        }
        listing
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
            let margin = career.margin().map(|margin| Text::decimal(margin, 1));
            let cells = [
                career.games().into(),
                Text::joined([figure(career.loss_per_game(), 2)].into_iter().chain(margin), "\u{a0}±"),
                figure(career.loss_per_decision(), 3),
                figure(career.adjusted_score(), 1),
                career.telling_level().map_or_else(|| "-".into(), Text::from),
            ];
            listing.row(Text::shortened(career.name().as_str(), 20), cells);
        }
        listing
    }
}

fn kinds(career: &Career) -> Listing {
    let mut listing = Listing::of_figures();
    listing.row(text!("review-head-kind"), [text!("review-head-times"), text!("review-head-loss")]);
    for habit in career.habits().into_iter().take(KINDS) {
        listing.row(habit.kind, [habit.count.into(), Text::points_lost(habit.loss)]);
    }
    listing
}
