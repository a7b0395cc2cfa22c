//! The standings of each set of rules.

use serde::Serialize;

use super::RulesReport;
use crate::analysis::stats::Stats;
use crate::league::{Feat, Fortune, League, Leagues, Merge, Rivalry, Standing};
use crate::rules::ById;

/// A league for each set of rules.
#[derive(Clone, Debug, Serialize)]
pub struct LeaguesReport<'a> {
    leagues: Vec<LeagueReport<'a>>,
    merged: Vec<MergeReport<'a>>,
    similar_names: Vec<MergeReport<'a>>,
}

/// One league of a [`LeaguesReport`].
#[derive(Clone, Debug, Serialize)]
pub struct LeagueReport<'a> {
    game: &'static str,
    mode: &'static str,
    rules: RulesReport<'a>,
    games: usize,
    players: Vec<StandingReport<'a>>,
    head_to_head: Vec<RivalryReport<'a>>,
    highest: Option<FeatReport>,
    lowest: Option<FeatReport>,
    widest_win: Option<FeatReport>,
}

#[derive(Clone, Debug, Serialize)]
struct StandingReport<'a> {
    name: &'a str,
    games: usize,
    wins: f64,
    mean: f64,
    best: u32,
    worst: u32,
    streak: usize,
    longest_streak: usize,
    best_probability: Option<f64>,
    luck_per_game: Option<f64>,
    loss_per_game: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
struct RivalryReport<'a> {
    players: [&'a str; 2],
    games: usize,
    ahead: [usize; 2],
    lead: f64,
    clear: bool,
}

#[derive(Clone, Debug, Serialize)]
struct FeatReport {
    name: String,
    points: u32,
    date: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
struct MergeReport<'a> {
    from: &'a str,
    to: &'a str,
}

impl<'a> LeaguesReport<'a> {
    /// The leagues' own reports, with what was done about the names in them.
    pub fn new(leagues: &'a Leagues, reports: Vec<LeagueReport<'a>>) -> Self {
        let report = |merge: &'a Merge| MergeReport { from: merge.from.as_str(), to: merge.to.as_str() };
        let [merged, similar_names] = [&leagues.merged, &leagues.offers].map(|all| all.iter().map(report).collect());
        Self { leagues: reports, merged, similar_names }
    }
}

impl<'a> LeagueReport<'a> {
    /// With the league's [`League::fortunes`] and its rules' distribution, as far as those are known.
    pub fn new(league: &'a League, fortunes: &[Fortune], stats: Option<&Stats>) -> Self {
        let mut fortunes = fortunes.iter().peekable();
        let player = |standing: &'a Standing| {
            let fortune = fortunes.next_if(|fortune| fortune.name == standing.name);
            StandingReport {
                name: standing.name.as_str(),
                games: standing.games(),
                wins: standing.wins,
                mean: standing.mean(),
                best: standing.best,
                worst: standing.worst,
                streak: standing.streak,
                longest_streak: standing.longest_streak,
                best_probability: stats.map(|stats| stats.at_least(standing.best)),
                luck_per_game: fortune.map(Fortune::luck),
                loss_per_game: fortune.and_then(Fortune::loss),
            }
        };
        let rivalry = |rivalry: &'a Rivalry| RivalryReport {
            players: rivalry.names.each_ref().map(|name| name.as_str()),
            games: rivalry.games,
            ahead: rivalry.ahead,
            lead: rivalry.lead,
            clear: rivalry.is_clear,
        };
        let feat = |Feat { name, points, date }| FeatReport {
            name: name.to_string(),
            points,
            date: date.map(|date| date.to_string()),
        };
        Self {
            game: league.rules().game().id(),
            mode: league.rules().mode().id(),
            rules: RulesReport::new(league.rules()),
            games: league.games().len(),
            players: league.standings().iter().map(player).collect(),
            head_to_head: league.rivalries().iter().map(rivalry).collect(),
            highest: league.highest().map(feat),
            lowest: league.lowest().map(feat),
            widest_win: league.widest_win().map(feat),
        }
    }
}
