//! `yatzy compare`: the three fill modes side by side, under one or two sets of house rules.

use std::path::PathBuf;

use yatzy_advisor::analysis::{Comparison, Cost};
use yatzy_advisor::formats::reports::ComparisonReport;
use yatzy_advisor::{Advisor, Config, Mode, Rules, RulesBuilder, Sheet, text};

use crate::chart;
use crate::outputs::{FilesInUse, write_report};
use crate::shared::args::{Shared, rules_file};
use crate::shared::failure::{Failure, Result};
use crate::shared::input::parse_file;
use crate::shared::io;

pub const EXAMPLES: &str = "\
Examples:
  yatzy compare
  yatzy compare --two-players
  yatzy compare --vs grandma.toml
  yatzy compare --svg modes.svg --csv > modes.csv";

#[derive(clap::Args)]
pub struct Args {
    /// Set other house rules beside these; the file is read as --rules reads it, for the same game by default
    #[arg(long, value_name = "RULES.toml")]
    vs: Option<PathBuf>,
    /// Add the first player's share of the wins when two play to win, where that can be solved
    #[arg(long)]
    two_players: bool,
    /// Draw the distributions
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Give the probability of every final score as CSV, on stdout or in FILE
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    csv: Option<Option<PathBuf>>,
}

/// The probability of every final score, a column a mode. No cell needs quotes.
fn csv(comparison: &Comparison) -> String {
    let (mut text, mut columns) = ("score".to_string(), Vec::new());
    for (column, outlook) in comparison.outlooks().enumerate() {
        if let Some(stats) = &outlook.stats {
            text += &format!(",{}{}", outlook.rules.mode(), if column < comparison.own().len() { "" } else { " vs" });
            columns.push(stats);
        }
    }
    let longest = columns.iter().map(|stats| stats.distribution().len()).max().unwrap_or(0);
    for score in 0..longest as u32 {
        text += &format!("\n{score}");
        text.extend(columns.iter().map(|stats| format!(",{}", serde_json::Value::from(stats.exactly(score)))));
    }
    text + "\n"
}

/// Says before anything is solved which distributions a chart or a CSV file will lack, and refuses one with none.
fn check_distributions(sides: &[&Rules], config: &Config) -> Result<()> {
    let mut lacking = Vec::new();
    for rules in sides.iter().flat_map(|rules| Mode::all().iter().map(|&mode| rules.with_mode(mode))) {
        if Cost::of_stats(&mut Advisor::new(&rules, config), &Sheet::new(&rules))?.too_early.is_some() {
            lacking.push(rules);
        }
    }
    if lacking.len() == sides.len() * Mode::all().len() {
        return Err(Failure::input(text!("upkeep-no-distributions")));
    }
    lacking.iter().for_each(|rules| io::note(text!("upkeep-distribution-left-out", rules)));
    Ok(())
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    shared.choose_language(None);
    let (rules, config) = (shared.rules()?.build()?, shared.config());
    let csv_file = args.csv.as_ref().and_then(Option::as_deref);
    let files = FilesInUse::new(shared).reading("--vs", args.vs.as_deref()).writing("--svg", args.svg.as_deref())?;
    csv_file.iter().try_for_each(|path| files.check("--csv", path))?;
    if args.csv == Some(None) && args.svg.is_none() && shared.lang.is_some() {
        io::note(text!("upkeep-flag-overruled", flag = "lang", by = "csv", why = text!("upkeep-names-no-boxes")));
    }
    if args.csv == Some(None) && args.two_players {
        io::note(text!("upkeep-flag-overruled", flag = "two-players", by = "csv", why = text!("upkeep-only-scores")));
    }
    let same_game = Rules::builder().game(rules.game());
    let read_vs = |path| parse_file(path, |text| RulesBuilder::from_toml(text)?.or(&same_game).build());
    let vs = args.vs.as_deref().map(read_vs).transpose()?;
    // A pipe can be read only once.
    for path in shared.rules.iter().chain(&args.vs).filter(|path| path.is_file()) {
        if rules_file(path)?.stated_mode().is_some() {
            io::note(text!("upkeep-mode-ignored", path = path.as_path()));
        }
    }
    if args.svg.is_some() || args.csv.is_some() {
        check_distributions(&[&rules].into_iter().chain(&vs).collect::<Vec<_>>(), &config)?;
    }
    let mut comparison = Comparison::new(&rules, vs.as_ref(), &config)?;
    if args.two_players && args.csv != Some(None) {
        comparison = comparison.with_two_players(&config)?;
    }
    if let Some(path) = &args.svg {
        write_report(path, &chart::svg(&comparison.chart())?, &same_game)?;
    }
    if let Some(path) = csv_file {
        // Where case does not matter in names, a clash shows only once the chart exists.
        files.check("--csv", path)?;
        write_report(path, &csv(&comparison), &same_game)?;
    }
    match args.csv {
        Some(None) => io::print_bytes(csv(&comparison).as_bytes()),
        _ if shared.json => io::print_json(&ComparisonReport::new(&comparison)),
        _ => io::show(&comparison.paragraphs()),
    }
}
