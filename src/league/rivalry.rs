//! Head to head, and whether a lead is more than luck.

use std::collections::{BTreeMap, HashMap};
use std::f64::consts::FRAC_2_PI;

use super::{Played, Standing};
use crate::game::Name;

/// In at most this share of leagues of equal players should any pair be told apart.
const FALSE_ALARMS: f64 = 0.05;
/// Fewer games can all go one way by chance too often to say anything: five do so one time in sixteen.
const FEWEST_GAMES: usize = 6;

/// The games in which two players both played.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rivalry {
    /// The one who is higher in the standings comes first.
    pub names: [Name; 2],
    /// How many games.
    pub games: usize,
    /// In how many of them each scored more than the other.
    pub ahead: [usize; 2],
    /// The first's mean total in them, less the second's.
    pub lead: f64,
    /// Whether the lead is too large to put down to luck, allowing for how many pairs the league has.
    pub is_clear: bool,
}

pub(super) fn all(games: &[Played], standings: &[Standing]) -> Vec<Rivalry> {
    let ranks: HashMap<&str, usize> = standings.iter().map(|standing| standing.name.as_str()).zip(0..).collect();
    let mut leads = BTreeMap::<(usize, usize), Vec<f64>>::new();
    for game in games {
        let mut ranked: Vec<(usize, f64)> =
            game.totals().iter().map(|(name, total)| (ranks[name.as_str()], f64::from(*total))).collect();
        ranked.sort_by_key(|&(rank, _)| rank);
        for (place, &(second, its_total)) in ranked.iter().enumerate() {
            for &(first, total) in &ranked[..place] {
                leads.entry((first, second)).or_default().push(total - its_total);
            }
        }
    }
    // Each pair is one more chance of a fluke, so they share the allowance (Bonferroni's correction).
    let tested = leads.values().filter(|leads| leads.len() >= FEWEST_GAMES).count();
    let rivalry = |((first, second), leads): ((usize, usize), Vec<f64>)| Rivalry {
        names: [first, second].map(|rank| standings[rank].name.clone()),
        games: leads.len(),
        ahead: [1.0, -1.0].map(|side| leads.iter().filter(|&&lead| side * lead > 0.0).count()),
        lead: mean(&leads),
        is_clear: leads.len() >= FEWEST_GAMES && chance_by_luck(&leads) < FALSE_ALARMS / tested as f64,
    };
    leads.into_iter().map(rivalry).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// How often equal players would have a mean lead this far from 0, either way, by the paired t-test.
fn chance_by_luck(leads: &[f64]) -> f64 {
    let (mean, freedom) = (mean(leads), leads.len() - 1);
    let squares: f64 = leads.iter().map(|lead| (lead - mean).powi(2)).sum();
    // With whole degrees of freedom, Student's distribution is a finite series in the angle atan(t / sqrt(freedom)).
    let angle = (mean.abs() * (leads.len() as f64).sqrt()).atan2(squares.sqrt());
    let (sin, cos) = angle.sin_cos();
    let is_odd = freedom % 2 == 1;
    let (mut sum, mut term) = (0.0, if is_odd { cos } else { 1.0 });
    for power in (freedom % 2..freedom - 1).step_by(2) {
        sum += term;
        term *= cos * cos * (power + 1) as f64 / (power + 2) as f64;
    }
    1.0 - if is_odd { FRAC_2_PI * (angle + sin * sum) } else { sin * sum }
}
