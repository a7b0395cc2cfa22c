//! The figures of the games that were played by one set of rules.

use std::collections::HashMap;

use super::Played;
use super::rivalry::{self, Rivalry};
use crate::formats::Date;
use crate::game::Name;
use crate::rules::Rules;

/// One player's games in a league.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Who.
    pub name: Name,
    /// A shared first place counts as its share, and a game played alone as nobody's win.
    pub wins: f64,
    /// The highest total.
    pub best: u32,
    /// The lowest total.
    pub worst: u32,
    /// The most first places in a row, shared ones included. A game played alone neither adds to a run nor ends it.
    pub longest_streak: usize,
    /// The same up to the player's latest game.
    pub streak: usize,
    /// Each game's number in the league, from 1, and the total.
    scores: Vec<(usize, u32)>,
}

impl Standing {
    fn new(name: &Name) -> Self {
        Self {
            name: name.clone(),
            wins: 0.0,
            best: 0,
            worst: u32::MAX,
            longest_streak: 0,
            streak: 0,
            scores: Vec::new(),
        }
    }

    /// `share` is the player's part of first place, unless the game was played alone.
    fn add(&mut self, number: usize, total: u32, share: Option<f64>) {
        self.scores.push((number, total));
        (self.best, self.worst) = (self.best.max(total), self.worst.min(total));
        if let Some(share) = share {
            self.wins += share;
            self.streak = if share > 0.0 { self.streak + 1 } else { 0 };
            self.longest_streak = self.longest_streak.max(self.streak);
        }
    }

    /// How many games the player finished.
    pub fn games(&self) -> usize {
        self.scores.len()
    }

    /// The mean total.
    pub fn mean(&self) -> f64 {
        mean(&self.scores)
    }

    /// At up to `points` of the player's games, the last among them: the game's number in the league, and the mean
    /// of the player's latest `window` totals until then.
    pub(crate) fn form(&self, window: usize, points: usize) -> Vec<(usize, f64)> {
        // A mean of fewer games would swing more than the rest of the line.
        let ends = window.min(self.games())..self.games() + 1;
        let step = ends.len().div_ceil(points);
        let at = |end: usize| (self.scores[end - 1].0, mean(&self.scores[end.saturating_sub(window)..end]));
        ends.rev().step_by(step).rev().map(at).collect()
    }
}

fn mean(scores: &[(usize, u32)]) -> f64 {
    scores.iter().map(|&(_, total)| f64::from(total)).sum::<f64>() / scores.len() as f64
}

/// A record, with the first who set it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Feat {
    /// Who.
    pub name: Name,
    /// A total, or a margin.
    pub points: u32,
    /// When, if that is known.
    pub date: Option<Date>,
}

/// The games of one set of rules, of which there is at least one.
#[derive(Clone, Debug)]
pub struct League {
    games: Vec<Played>,
    standings: Vec<Standing>,
    rivalries: Vec<Rivalry>,
}

impl League {
    pub(super) fn new(games: Vec<Played>) -> Self {
        let (mut standings, mut places) = (Vec::new(), HashMap::new());
        for (game, number) in games.iter().zip(1..) {
            let totals = || game.totals().iter().map(|&(_, total)| total);
            let top = totals().max();
            let sharing = totals().filter(|&total| Some(total) == top).count();
            for (name, total) in game.totals() {
                let place = *places.entry(name.as_str()).or_insert(standings.len());
                standings.resize_with(places.len(), || Standing::new(name));
                let share = f64::from(Some(*total) == top) / sharing as f64;
                standings[place].add(number, *total, (totals().len() > 1).then_some(share));
            }
        }
        // Thirds of a win do not add up exactly.
        let wins = |standing: &Standing| (standing.wins * 1e6).round();
        standings.sort_by(|a, b| wins(b).total_cmp(&wins(a)).then_with(|| b.mean().total_cmp(&a.mean())));
        Self { rivalries: rivalry::all(&games, &standings), games, standings }
    }

    /// The rules, in the wording of the latest game.
    pub fn rules(&self) -> &Rules {
        self.games[self.games.len() - 1].rules()
    }

    /// Oldest first.
    pub fn games(&self) -> &[Played] {
        &self.games
    }

    /// The first and the last day on which a game is known to have been played.
    pub fn period(&self) -> Option<(Date, Date)> {
        self.games.iter().find_map(Played::date).zip(self.games.last()?.date())
    }

    /// By wins, and then by mean.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Each pair who have played each other, in the order of the standings.
    pub fn rivalries(&self) -> &[Rivalry] {
        &self.rivalries
    }

    /// The highest total.
    pub fn highest(&self) -> Option<Feat> {
        self.scores().min_by_key(|&(_, _, total)| std::cmp::Reverse(total)).map(feat)
    }

    /// The lowest total.
    pub fn lowest(&self) -> Option<Feat> {
        self.scores().min_by_key(|&(_, _, total)| total).map(feat)
    }

    /// The winner's greatest lead over the runner-up; `None` if nobody has won outright.
    pub fn widest_win(&self) -> Option<Feat> {
        let margins = self.games.iter().filter_map(|game| {
            let (name, top) = game.totals().iter().max_by_key(|(_, total)| total)?;
            let next = game.totals().iter().filter(|(other, _)| other != name).map(|(_, total)| total).max()?;
            (top > next).then_some((game, name, top - next))
        });
        margins.min_by_key(|&(_, _, margin)| std::cmp::Reverse(margin)).map(feat)
    }

    fn scores(&self) -> impl Iterator<Item = (&Played, &Name, u32)> {
        self.games.iter().flat_map(|game| game.totals().iter().map(move |(name, total)| (game, name, *total)))
    }
}

fn feat((game, name, points): (&Played, &Name, u32)) -> Feat {
    Feat { name: name.clone(), points, date: game.date() }
}
