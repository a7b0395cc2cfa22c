//! `yatzy review`: grade a recorded game.

use std::path::PathBuf;

use yatzy_advisor::analysis::Review;
use yatzy_advisor::formats::Record;
use yatzy_advisor::formats::reports::ReviewReport;
use yatzy_advisor::messages::Listed;
use yatzy_advisor::{Advisor, text};

use crate::chart;
use crate::outputs::{FilesInUse, write_report};
use crate::shared::args::Shared;
use crate::shared::failure::Result;
use crate::shared::input::parse_file;
use crate::shared::io;

pub const EXAMPLES: &str = "\
Examples:
  yatzy review friday.txt
  yatzy review friday.txt --all --svg friday.svg";

#[derive(clap::Args)]
pub struct Args {
    /// The game record (at most 1 MB), finished or not
    file: PathBuf,
    /// List only the N worst mistakes
    #[arg(long, value_name = "N", conflicts_with = "all")]
    top: Option<usize>,
    /// List the correct decisions too
    #[arg(long)]
    all: bool,
    /// Draw each player's expected final score through the game
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    shared.choose_language(None);
    let flags = shared.rules()?;
    let files = FilesInUse::new(shared).reading(text!("program-role-game"), Some(&args.file));
    files.writing("--svg", args.svg.as_deref())?;
    let record = parse_file(&args.file, |text| Record::parse(text, &flags))?;
    shared.choose_language(record.lang());
    record.doubt().iter().for_each(io::note);
    let game = record.game();
    let review = Review::new(&mut Advisor::new(game.rules(), &shared.config()), game)?;
    if let Some(path) = &args.svg {
        write_report(path, &chart::svg(&review.chart())?, &flags)?;
    }
    if shared.json {
        return io::print_json(&ReviewReport::new(&review));
    }
    io::show(&review.paragraphs(if args.all { Listed::All } else { Listed::Mistakes(args.top.unwrap_or(usize::MAX)) }))
}
