//! `yatzy stats`: the exact distribution of the final score.

use serde_json::json;

use super::args::Shared;
use super::columns::{row, table, wrap};
use super::figures::{self, or_unknown};
use super::words::{Wording, chance, percent};
use super::{io, position};
use crate::advice::Advisor;
use crate::analysis::Stats;
use crate::error::Result;
use crate::game::Sheet;

pub const EXAMPLES: &str = "\
Examples:
  yatzy stats
  yatzy stats --mode forced --score 180
  yatzy stats --filled ones=3,sixes=24,chance=22 --json";

#[derive(clap::Args)]
pub struct Args {
    /// Say how good a final score of N is [default: the total of a finished sheet]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    score: Option<u32>,
    #[command(flatten)]
    position: position::Args,
}

/// The chances of a final total below, at and above a score.
fn around(stats: &Stats, score: u32) -> [f64; 3] {
    let chances = stats.distribution();
    let below = chances.iter().take(score as usize).fold(0.0, |sum, chance| sum + chance);
    [below.min(1.0), stats.exactly(score), stats.at_least(score.saturating_add(1))]
}

fn histogram(stats: &Stats) -> String {
    const MOST_BARS: u32 = 26;
    const LONGEST: f64 = 50.0;
    let (low, high) = (stats.percentile(0.1), stats.percentile(99.9));
    let step = [1, 2, 5, 10, 20, 25, 50, 100].into_iter().find(|step| (high - low) / step < MOST_BARS).unwrap_or(200);
    let bins = low / step..=high / step;
    let bars = bins.clone().map(|bin| {
        // The end bars take in the tails.
        let (from, to) = (bin * step, bin * step + step - 1);
        let (first, last) = (bin == *bins.start(), bin == *bins.end());
        let [below, _, _] = around(stats, from);
        let (before, after) = (if first { below } else { 0.0 }, if last { stats.at_least(to + 1) } else { 0.0 });
        let label = match step {
            _ if before > 0.0 && after > 0.0 => format!("about {from}"),
            _ if before > 0.0 => format!("up to {to}"),
            _ if after > 0.0 => format!("{from} up"),
            1 => from.to_string(),
            _ => format!("{from}-{to}"),
        };
        (label, before + after + stats.distribution().iter().skip(from as usize).take(step as usize).sum::<f64>())
    });
    let bars: Vec<(String, f64)> = bars.collect();
    let tallest = bars.iter().map(|bar| bar.1).fold(0.0, f64::max);
    let line = |(label, share): &(String, f64)| {
        row(label, [percent(*share), "█".repeat((share / tallest * LONGEST).round() as usize)])
    };
    table("rrl", &bars.iter().map(line).collect::<Vec<_>>())
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let rules = shared.rules()?.build()?;
    let (roll, (sheet, _)) = (args.position.roll()?, args.position.sheets(&rules)?);
    // A finished game has no future to show, so it is set against all games.
    let finished = if sheet.is_full() && roll.is_none() { Some(sheet.known_total(&sheet.position()?)?) } else { None };
    let sheet = if finished.is_some() { Sheet::new(&rules) } else { sheet };
    let rated = args.score.or(finished);
    if let Some(total) = finished.filter(|_| rated != finished) {
        io::note(format!("the sheet is finished with {total} points; leave out --score to rate that"));
    }
    let mut advisor = Advisor::new(&rules, &shared.config());
    let stats = match roll {
        Some((dice, rolls_left)) => Stats::after_roll(&mut advisor, &sheet, dice, rolls_left)?,
        None => advisor.stats(&sheet)?,
    };
    if shared.json {
        let mut report = figures::json(&rules, &stats);
        report["distribution"] = stats.distribution().into();
        if let Some(score) = rated {
            let [below, equal, above] = around(&stats, score);
            report["score"] = json!({"total": score, "below": below, "equal": equal, "above": above, "at_least": stats.at_least(score)});
        }
        return io::print_json(&report);
    }
    let wording = Wording { rules: &rules, lang: shared.lang };
    let boxes = rules.categories().iter().map(|&category| {
        let mean = or_unknown(stats.box_mean(category), |mean| format!("{mean:.2}"));
        row(wording.name(category), [mean, or_unknown(stats.zero_probability(category), percent)])
    });
    let boxes: Vec<_> = [row("Box", ["Mean", "Ends as 0"])].into_iter().chain(boxes).collect();
    let mut parts = vec![
        io::bold(wrap(&format!("{rules}: the final score under best play"))) + "\n",
        table("lr", &figures::summary(&[&stats], wording)),
        table("lr", &boxes),
        histogram(&stats),
    ];
    if let Some(score) = rated {
        // A sum that rounds to 1 must not claim every game while some end as high.
        let most = if stats.at_least(score) > 0.0 { 0.9999 } else { 1.0 };
        let (below, reached) = (percent(around(&stats, score)[0].min(most)), chance(stats.at_least(score)));
        parts.push(io::bold(format!(
            "A score of {score} beats {below} of games. The chance of {score} or more is {reached}."
        )));
    }
    io::say(parts.join("\n"))
}
