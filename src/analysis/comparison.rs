//! The fill modes side by side.

use super::Cost;
use crate::advice::{Advisor, Config};
use crate::analysis::stats::Stats;
use crate::error::Result;
use crate::game::Sheet;
use crate::rules::{Mode, Rules};

/// Best play in each fill mode, under one or two sets of rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    own: Vec<Outlook>,
    vs: Option<Vec<Outlook>>,
    two_players: bool,
}

/// What best play makes of an empty sheet in one mode.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outlook {
    /// The rules, with that mode.
    pub rules: Rules,
    /// The expected final score.
    pub expected: f64,
    /// What the mode's freedom to choose adds to forced order.
    pub gain_over_forced: f64,
    /// The distribution, unless it is too large to work out, or over [`Config::max_memory`].
    pub stats: Option<Stats>,
    /// The first of two players' share of the wins when both play to win, a draw counting half. Only
    /// [`Comparison::with_two_players`] works it out, and only where the game of two can be solved.
    pub first_seat: Option<f64>,
}

impl Comparison {
    /// Works out the [usual modes](Mode::all) of `rules` and of `vs`, whichever mode they have.
    ///
    /// # Errors
    /// If memory is short.
    pub fn new(rules: &Rules, vs: Option<&Rules>, config: &Config) -> Result<Self> {
        Self::of(Mode::all(), rules, vs, config)
    }

    /// The same for [every mode](Mode::every).
    ///
    /// # Errors
    /// If memory is short.
    pub fn of_every_mode(rules: &Rules, vs: Option<&Rules>, config: &Config) -> Result<Self> {
        Self::of(Mode::every(), rules, vs, config)
    }

    fn of(modes: &[Mode], rules: &Rules, vs: Option<&Rules>, config: &Config) -> Result<Self> {
        Ok(Self {
            own: outlooks(modes, rules, config)?,
            vs: vs.map(|rules| outlooks(modes, rules, config)).transpose()?,
            two_players: false,
        })
    }

    /// Adds what going last is worth between two players.
    ///
    /// # Errors
    /// If memory is short.
    pub fn with_two_players(mut self, config: &Config) -> Result<Self> {
        for outlook in self.own.iter_mut().chain(self.vs.iter_mut().flatten()) {
            outlook.first_seat = Advisor::new(&outlook.rules, config).first_seat()?;
        }
        Ok(Self { two_players: true, ..self })
    }

    /// Whether [`Self::with_two_players`] made it.
    pub fn has_two_players(&self) -> bool {
        self.two_players
    }

    /// The first rules, in the order of [`Mode::every`].
    pub fn own(&self) -> &[Outlook] {
        &self.own
    }

    /// The same for the other rules.
    pub fn vs(&self) -> Option<&[Outlook]> {
        self.vs.as_deref()
    }

    /// Those of [`Self::own`], and then those of [`Self::vs`].
    pub fn outlooks(&self) -> impl Iterator<Item = &Outlook> {
        self.own.iter().chain(self.vs.iter().flatten())
    }
}

fn outlooks(wanted: &[Mode], rules: &Rules, config: &Config) -> Result<Vec<Outlook>> {
    let mut modes = Vec::new();
    let mut forced = 0.0;
    for &mode in wanted {
        let rules = rules.with_mode(mode);
        let (mut advisor, sheet) = (Advisor::new(&rules, config), Sheet::new(&rules));
        let cost = Cost::of_stats(&mut advisor, &sheet)?;
        let fits = cost.too_early.is_none() && advisor.tables().runtime.allows_memory(cost.memory);
        let stats = fits.then(|| advisor.stats(&sheet)).transpose()?;
        let expected = match &stats {
            Some(stats) => stats.mean(),
            None => advisor.expected_remaining(&sheet)?,
        };
        if mode == Mode::Forced {
            forced = expected;
        }
        modes.push(Outlook { rules, expected, gain_over_forced: 0.0, stats, first_seat: None });
    }
    modes.iter_mut().for_each(|outlook| outlook.gain_over_forced = outlook.expected - forced);
    Ok(modes)
}
