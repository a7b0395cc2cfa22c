//! `yatzy compare`: the fill modes side by side, under one or two sets of house rules.

use std::path::PathBuf;

use yatzy_advisor::analysis::{Comparison, Cost};
use yatzy_advisor::formats::reports::ComparisonReport;
use yatzy_advisor::{Advisor, Config, Mode, Rules, RulesBuilder, Sheet, text};

use crate::exports::{self, Curve};
use crate::outputs::FilesInUse;
use crate::shared::args::{Shared, rules_file};
use crate::shared::failure::{Failure, Result};
use crate::shared::input::parse_file;
use crate::shared::io;

pub const EXAMPLES: &str = "\
Examples:
  yatzy compare
  yatzy compare --all-modes --two-players
  yatzy compare --vs grandma.toml
  yatzy compare --svg modes.svg --csv > modes.csv";

#[derive(clap::Args)]
pub struct Args {
    /// Set other house rules beside these; the file is read as --rules reads it, for the same game by default
    #[arg(long, value_name = "RULES.toml")]
    vs: Option<PathBuf>,
    /// Show all five fill modes: halves and upward too
    #[arg(long)]
    all_modes: bool,
    /// Add the first player's share of the wins when two play to win, where that can be worked out
    #[arg(long)]
    two_players: bool,
    #[command(flatten)]
    exports: exports::Args,
}

fn columns(comparison: &Comparison) -> Vec<Curve<'_>> {
    let mut columns = Vec::new();
    for (place, outlook) in comparison.outlooks().enumerate() {
        let head = format!("{}{}", outlook.rules.mode(), if place < comparison.own().len() { "" } else { " vs" });
        columns.extend(outlook.stats.as_ref().map(|stats| Curve { head, stats }));
    }
    columns
}

/// Says before anything is solved which distributions a chart or a CSV file will lack, and refuses one with none.
fn check_distributions(sides: &[&Rules], modes: &[Mode], config: &Config) -> Result<()> {
    let mut lacking = Vec::new();
    for rules in sides.iter().flat_map(|rules| modes.iter().map(|&mode| rules.with_mode(mode))) {
        if Cost::of_stats(&mut Advisor::new(&rules, config), &Sheet::new(&rules))?.too_early.is_some() {
            lacking.push(rules);
        }
    }
    if lacking.len() == sides.len() * modes.len() {
        return Err(Failure::input(text!("upkeep-no-distributions")));
    }
    lacking.iter().for_each(|rules| io::note(text!("upkeep-distribution-left-out", rules)));
    Ok(())
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    shared.choose_language(None);
    let (rules, config) = (shared.rules()?.build()?, shared.config());
    let files = args.exports.check(FilesInUse::new(shared).reading("--vs", args.vs.as_deref()), shared)?;
    if args.exports.take_stdout() && args.two_players {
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
    if args.exports.are_wanted() {
        let modes = if args.all_modes { Mode::every() } else { Mode::all() };
        check_distributions(&[&rules].into_iter().chain(&vs).collect::<Vec<_>>(), modes, &config)?;
    }
    let compare = if args.all_modes { Comparison::of_every_mode } else { Comparison::new };
    let mut comparison = compare(&rules, vs.as_ref(), &config)?;
    if args.two_players && !args.exports.take_stdout() {
        comparison = comparison.with_two_players(&config)?;
    }
    args.exports.write(comparison.chart(), &columns(&comparison), &rules, &files)?;
    if args.exports.take_stdout() {
        Ok(())
    } else if shared.json {
        io::print_json(&ComparisonReport::new(&comparison))
    } else {
        io::show(&comparison.paragraphs())
    }
}
