//! A league in words, and as a chart.

use super::{Chart, Listing, Paragraph, Series, Side, Text};
use crate::analysis::stats::Stats;
use crate::error::MergeError;
use crate::formats::Date;
use crate::game::Name;
use crate::league::{Fortune, League, Leagues, Merge, Rivalry, Standing};
use crate::text;

/// The most pairs that are listed: all of five players'.
const PAIRS: usize = 10;
/// The most sentences on who is better.
const VERDICTS: usize = 3;
const LINES: usize = 8;
const POINTS_A_LINE: usize = 40;

fn short(name: &Name) -> Text {
    Text::shortened(name.as_str(), 20)
}

fn day(date: Date) -> Text {
    date.to_string().into()
}

/// With a decimal only for a part of a win.
fn wins(wins: f64) -> Text {
    Text::decimal(wins, usize::from((wins - wins.round()).abs() > 1e-6))
}

fn section(title: Text, listing: Listing, below: impl IntoIterator<Item = Text>) -> Vec<Paragraph> {
    let start = [Paragraph::Gap, Paragraph::Headline(title), Paragraph::Listing(listing)];
    start.into_iter().chain(below.into_iter().map(Paragraph::Sentence)).collect()
}

impl From<&MergeError> for Text {
    fn from(MergeError::Met { one, other }: &MergeError) -> Self {
        text!("league-merge-met", one, other)
    }
}

impl Merge {
    /// Says that the two names may be one player's.
    pub fn offer(&self) -> Text {
        text!("league-offer", from = &self.from, to = &self.to)
    }
}

/// Says that one is counted as the other.
impl From<&Merge> for Text {
    fn from(merge: &Merge) -> Self {
        text!("league-merged", from = &merge.from, to = &merge.to)
    }
}

/// Whether one of the two is really better.
impl From<&Rivalry> for Text {
    fn from(rivalry: &Rivalry) -> Self {
        let [first, second] = &rivalry.names;
        let (one, other) = if rivalry.lead < 0.0 { (second, first) } else { (first, second) };
        let lead = Self::decimal(rivalry.lead.abs(), 1);
        match rivalry.is_clear {
            true => text!("league-better", one, other, lead),
            false if rivalry.lead.abs() < 0.05 => text!("league-level", one, other),
            false => text!("league-maybe-luck", one, other, lead),
        }
    }
}

impl Leagues {
    /// What the reader should know of how games and names were counted.
    pub fn notes(&self) -> Vec<Text> {
        let undated = (self.undated > 0).then(|| text!("league-undated", games = self.undated));
        undated.into_iter().chain(self.merged.iter().map(Text::from)).collect()
    }
}

impl League {
    /// How many games it has, and from when.
    pub fn extent(&self) -> Text {
        let games = text!("league-games", games = self.games().len());
        Text::list([games].into_iter().chain(self.days()))
    }

    fn days(&self) -> Option<Text> {
        let (first, last) = self.period()?;
        Some(if first == last { day(first) } else { Text::joined([day(first), day(last)], " – ") })
    }

    /// Each player's games, wins, mean, best and worst.
    pub fn table(&self) -> Listing {
        let heads = [
            text!("review-head-games"),
            text!("league-head-wins"),
            text!("league-head-mean"),
            text!("league-head-best"),
            text!("league-head-worst"),
        ];
        let mut listing = Listing::headed(text!("review-head-player"), heads);
        for it in self.standings() {
            let cells =
                [it.games().into(), wins(it.wins), Text::decimal(it.mean(), 1), it.best.into(), it.worst.into()];
            listing.row(short(&it.name), cells);
        }
        listing
    }

    /// Whether the leader is really better than the next, and which other leads are more than luck.
    pub fn verdicts(&self) -> Vec<Text> {
        let Some((top, others)) = self.rivalries().split_first() else { return Vec::new() };
        [top].into_iter().chain(others.iter().filter(|it| it.is_clear)).take(VERDICTS).map(Text::from).collect()
    }

    /// Head to head, and then the records and streaks.
    pub fn details(&self) -> Vec<Paragraph> {
        let mut pairs: Vec<&Rivalry> = self.rivalries().iter().collect();
        pairs.sort_by_key(|rivalry| std::cmp::Reverse(rivalry.games));
        let heads = [text!("review-head-games"), text!("league-head-ahead"), text!("league-head-lead")];
        let mut listing = Listing::headed("", heads);
        for rivalry in pairs.iter().take(PAIRS) {
            let cells = [rivalry.games.into(), Text::joined(rivalry.ahead, "–"), Text::signed(rivalry.lead, 1)];
            listing.row(Text::joined(rivalry.names.iter().map(short), " – "), cells);
        }
        let head_to_head = (!pairs.is_empty()).then(|| section(text!("league-head-to-head"), listing, None));
        [head_to_head.unwrap_or_default(), section(text!("league-records"), self.records(), None)].concat()
    }

    fn records(&self) -> Listing {
        let mut listing = Listing::new(&[Side::Left, Side::Right, Side::Left, Side::Right]);
        let feats = [
            (text!("league-highest"), self.highest()),
            (text!("league-lowest"), self.lowest()),
            (text!("league-widest-win"), self.widest_win()),
        ];
        for (label, feat) in feats {
            let Some(feat) = feat else { continue };
            listing.row(label, [feat.points.into(), short(&feat.name), feat.date.map(day).unwrap_or_default()]);
        }
        let mut streak = |label: Text, length: fn(&Standing) -> usize| {
            let Some(most) = self.standings().iter().map(length).max().filter(|&most| most > 1) else { return };
            let holders = self.standings().iter().filter(|it| length(it) == most).take(LINES);
            listing.row(label, [most.into(), Text::list(holders.map(|it| short(&it.name))), Text::default()]);
        };
        streak(text!("league-longest-streak"), |standing| standing.longest_streak);
        streak(text!("league-streak"), |standing| standing.streak);
        listing
    }

    /// Luck and mistakes side by side, from [`Self::fortunes`]; nothing if there are none.
    pub fn luck(&self, fortunes: &[Fortune]) -> Vec<Paragraph> {
        if fortunes.is_empty() {
            return Vec::new();
        }
        let heads = [text!("review-head-games"), text!("review-head-luck"), text!("review-head-mistakes")];
        let mut listing = Listing::headed(text!("review-head-player"), heads);
        for fortune in fortunes {
            let loss = fortune.loss().map_or_else(|| "-".into(), |loss| Text::decimal(loss, 1));
            listing.row(short(&fortune.name), [fortune.games.into(), Text::signed(fortune.luck(), 1), loss]);
        }
        section(text!("league-luck"), listing, [text!("league-luck-key")])
    }

    /// How rare each player's best is, by the distribution of a whole game.
    pub fn rarity(&self, stats: &Stats) -> Vec<Paragraph> {
        let mut listing =
            Listing::headed(text!("review-head-player"), [text!("league-head-best"), text!("league-head-chance")]);
        for standing in self.standings() {
            listing.row(short(&standing.name), [standing.best.into(), Text::chance(stats.at_least(standing.best))]);
        }
        section(text!("league-rarity"), listing, [text!("league-rarity-key", par = Text::decimal(stats.mean(), 1))])
    }

    /// The totals of the eight players with the most games. Over many games it is a running mean.
    pub fn chart(&self) -> Chart {
        let mut players: Vec<&Standing> = self.standings().iter().collect();
        players.sort_by_key(|standing| std::cmp::Reverse(standing.games()));
        let window = players.first().map_or(1, |standing| standing.games().div_ceil(10));
        let series = players.iter().take(LINES).enumerate().map(|(colour, standing)| {
            let points = standing.form(window, POINTS_A_LINE).into_iter().map(|(game, mean)| (game as f64, mean));
            Series::new(short(&standing.name), points.collect(), colour)
        });
        Chart {
            title: self.rules().into(),
            x_label: Text::list([text!("league-chart-across")].into_iter().chain(self.days())),
            y_label: if window == 1 { text!("league-chart-score") } else { text!("league-chart-mean", games = window) },
            from_zero: false,
            series: series.collect(),
        }
    }
}
