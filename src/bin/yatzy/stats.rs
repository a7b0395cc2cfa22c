//! `yatzy stats`: the exact distribution of the final score.

use yatzy_advisor::formats::reports::StatsReport;
use yatzy_advisor::{Advisor, Sheet, Stats, text};

use crate::exports::{self, Curve};
use crate::outputs::FilesInUse;
use crate::shared::args::Shared;
use crate::shared::failure::{Failure, Result};
use crate::shared::{io, layout, position};

pub const EXAMPLES: &str = "\
Examples:
  yatzy stats
  yatzy stats --mode forced --score 180 --svg forced.svg
  yatzy stats --filled ones=3,sixes=24,chance=22 --json";

#[derive(clap::Args)]
pub struct Args {
    /// Say how good a final score of N is [default: the total of a finished sheet]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    score: Option<u32>,
    #[command(flatten)]
    exports: exports::Args,
    #[command(flatten)]
    position: position::Args,
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    shared.choose_language(None);
    let rules = shared.rules()?.build()?;
    let files = args.exports.check(FilesInUse::new(shared).reading("--sheet", &args.position.sheet), shared)?;
    let (roll, (sheet, _)) = (args.position.roll(&rules)?, args.position.sheets(&rules)?);
    if roll.is_none() && args.position.rolls_left.is_some() {
        return Err(Failure::input(text!("upkeep-rolls-left-needs-dice")));
    }
    // A finished game has no future to show, so it is set against all games.
    let finished = if sheet.is_full() && roll.is_none() { Some(sheet.required_total()?) } else { None };
    let sheet = if finished.is_some() { Sheet::new(&rules) } else { sheet };
    let rated = args.score.or(finished);
    if let Some(total) = finished.filter(|_| rated != finished) {
        io::note(text!("upkeep-sheet-finished", total));
    }
    let mut advisor = Advisor::new(&rules, &shared.config());
    let stats = match roll {
        Some((dice, rolls_left)) => Stats::after_roll(&mut advisor, &sheet, dice, rolls_left)?,
        None => advisor.stats(&sheet)?,
    };
    let column = Curve { head: rules.mode().to_string(), stats: &stats };
    args.exports.write(stats.chart(&rules, rated), &[column], &rules, &files)?;
    if args.exports.take_stdout() {
        Ok(())
    } else if shared.json {
        io::print_json(&StatsReport::new(&rules, &stats, rated))
    } else {
        io::show(&stats.paragraphs(&rules, rated, layout::room()))
    }
}
