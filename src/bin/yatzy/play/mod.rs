//! `yatzy play`: a companion for a whole game.

mod export;
mod save;
mod session;
mod setup;

use yatzy_advisor::companion::Companion;
use yatzy_advisor::formats::{Lang, Record};
use yatzy_advisor::game::{Guidance, Phase, Preferences};
use yatzy_advisor::tables::CancelToken;
use yatzy_advisor::{Advisor, text};

use crate::goal;
use crate::outputs::FilesInUse;
use crate::shared::args::Shared;
use crate::shared::failure::{Failure, Result};
use crate::shared::{io, language};
use session::Session;

pub const EXAMPLES: &str = "\
Examples:
  yatzy play --players Ann,Bo
  yatzy play friday.txt --players Ann,Bo,Cy --mode upper-first
  yatzy play --players Amma,Afi --lang is --no-advice
  yatzy play --roll --computer --coach
  yatzy play --sheet half-played.csv --win";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    setup: setup::Args,
    /// Hold the advice back until you have moved, and speak only of real mistakes
    #[arg(long, group = "guidance")]
    coach: bool,
    /// Only keep the score
    #[arg(long, group = "guidance", conflicts_with_all = ["win", "target", "chances"])]
    no_advice: bool,
    /// Advise after every roll, as a new game does; for resuming one that had --coach or --no-advice
    #[arg(long, group = "guidance")]
    advice: bool,
    /// Advise by the chance of winning, and show everyone's chances
    #[arg(long, group = "goal")]
    win: bool,
    /// Advise by the chance of a final total of N or more
    #[arg(long, group = "goal", value_name = "N", allow_negative_numbers = true)]
    target: Option<u32>,
    /// Advise by expected score, as a new game does; for resuming one that had --win or --target
    #[arg(long, group = "goal")]
    expected: bool,
    /// Show everyone's chance of winning on the sheet
    #[arg(long)]
    chances: bool,
    /// Write the sheet as CSV when the game ends or is left
    #[arg(long, value_name = "FILE")]
    export: Option<std::path::PathBuf>,
}

impl Args {
    /// What the record remembers, with what the flags change.
    fn preferences(&self, mut preferences: Preferences) -> Preferences {
        preferences.goal = goal::from_flags(self.win, self.target, self.expected).unwrap_or(preferences.goal);
        let guidances =
            [(self.coach, Guidance::Coach), (self.no_advice, Guidance::Off), (self.advice, Guidance::Advise)];
        preferences.guidance =
            guidances.iter().find(|(given, _)| *given).map_or(preferences.guidance, |&(_, guidance)| guidance);
        preferences.chances |= self.chances;
        preferences
    }

    /// Notes the flags that cannot do what they say in this game.
    fn note_idle_flags(&self, record: &Record) {
        let game = record.game();
        let goal = [("--win", self.win), ("--chances", self.chances), ("--target", self.target.is_some())];
        let Some(&(flag, _)) = goal.iter().find(|(_, given)| *given) else {
            if self.no_advice && game.players().iter().any(|player| player.computer().is_some()) {
                io::note(text!("program-computer-solves"));
            }
            return;
        };
        if record.preferences().guidance == Guidance::Off {
            io::note(text!("program-advice-off", flag));
        } else if game.seats().count() == 1 && flag != "--target" {
            io::note(text!("program-one-player", flag));
        }
    }
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    if shared.json {
        return Err(Failure::input(text!("upkeep-play-no-json")));
    }
    shared.choose_language(None);
    let files = args.setup.files(FilesInUse::new(shared))?;
    args.export.iter().try_for_each(|path| files.check("--export", &export::expand_home(path)))?;
    let (mut record, mut save, resumed) = args.setup.open(&shared.rules()?)?;
    let as_saved = save.text()?;
    shared.choose_language(record.lang());
    // A finished game keeps the goal and the language that it was played with.
    if record.game().phase() != Phase::Over {
        record.set_preferences(args.preferences(record.preferences()));
        let lang = language::voice().lang();
        if shared.lang.is_some() || lang != Lang::default() {
            record.set_lang(lang);
        }
        if record.text().trim_end() != as_saved.trim_end() {
            save.write(&record.text())?;
        }
    }
    args.note_idle_flags(&record);
    let (mut advisor, interrupted) = (Advisor::new(record.game().rules(), &shared.config()), CancelToken::new());
    advisor.cancel_on(&interrupted);
    let mut session = Session::new(Companion::new(record, advisor)?, save, files, interrupted);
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
