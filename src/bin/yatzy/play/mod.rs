//! `yatzy play`: a companion for a whole game.

mod export;
mod plain;
mod prompt;
mod save;
mod session;
mod setup;

use yatzy_advisor::companion::Companion;
use yatzy_advisor::game::{Guidance, Strategy};
use yatzy_advisor::messages::Voice;
use yatzy_advisor::{Advisor, text};

use crate::outputs::FilesInUse;
use crate::shared::args::Shared;
use crate::shared::failure::{Failure, Result};
use crate::shared::{io, language};
use session::Session;

pub const EXAMPLES: &str = "\
Examples:
  yatzy play --players Ann,Bo
  yatzy play friday.txt --players Ann,Bo,Cy --mode upper-first
  yatzy play --roll --computer --coach
  yatzy play --sheet half-played.csv --win";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: setup::Args,
    /// Hold the advice back until you have moved, and speak only of real mistakes
    #[arg(long)]
    coach: bool,
    /// Advise by the chance of winning, and show everyone's chances
    #[arg(long, conflicts_with = "target")]
    win: bool,
    /// Advise by the chance of a final total of N or more
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    target: Option<u32>,
    /// Show everyone's chance of winning on the sheet
    #[arg(long)]
    chances: bool,
    /// Write the sheet as CSV when the game ends or is left
    #[arg(long, value_name = "FILE")]
    export: Option<std::path::PathBuf>,
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    if shared.json {
        return Err(Failure::input(text!("upkeep-play-no-json")));
    }
    shared.choose_language(None);
    let files = args.setup.files(FilesInUse::new(shared))?;
    args.export.iter().try_for_each(|path| files.check("--export", &export::expand_home(path)))?;
    let (mut record, save, resumed) = args.setup.open(&shared.rules()?)?;
    if record.game().players().len() == 1 && (args.win || args.chances) {
        io::note(text!("program-one-player", flag = if args.win { "--win" } else { "--chances" }));
    }
    let mut preferences = record.preferences();
    preferences.goal = if args.win { Strategy::Win } else { args.target.map_or(Strategy::Expected, Strategy::Target) };
    preferences.guidance = if args.coach { Guidance::Coach } else { Guidance::Advise };
    preferences.chances = args.chances;
    record.set_preferences(preferences);
    let advisor = Advisor::new(record.game().rules(), &shared.config());
    let mut session = Session::new(Companion::new(record, advisor)?, save, Voice::new(language::voice().lang()), files);
    // However the game ends, the sheet is written.
    let played = session.run(resumed);
    let exported = args.export.iter().try_for_each(|path| session.export(path));
    match (played, exported) {
        (Err(first), Err(second)) if !matches!(second, Failure::ClosedPipe) => {
            io::complain(&first);
            Err(second)
        }
        (played, exported) => played.and(exported),
    }
}
