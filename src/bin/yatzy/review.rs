//! `yatzy review`: grade a recorded game, or follow the players' progress over several.

use std::path::{Path, PathBuf};

use yatzy_advisor::analysis::{Progress, Review};
use yatzy_advisor::error::Place;
use yatzy_advisor::formats::reports::{ProgressReport, ReviewReport};
use yatzy_advisor::game::Strategy;
use yatzy_advisor::messages::{Chart, Listed, Text};
use yatzy_advisor::{Advisor, RulesBuilder, text};

use crate::chart;
use crate::games::{self, Advisors};
use crate::goal;
use crate::outputs::{FilesInUse, write_report};
use crate::shared::args::Shared;
use crate::shared::failure::{Failure, Result};
use crate::shared::io;

pub const EXAMPLES: &str = "\
Examples:
  yatzy review friday.txt
  yatzy review friday.txt --all --svg friday.svg
  yatzy review friday.txt --win
  yatzy review games --svg progress.svg
  yatzy review";

#[derive(clap::Args)]
pub struct Args {
    /// One game record (at most 1 MB; - is stdin) to grade, or several files and folders, oldest first, for the
    /// players' progress [default: the saved games]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Grade by the chance of winning [default: the goal that the game was played for]
    #[arg(long, group = "goal")]
    win: bool,
    /// Grade by the chance of a final total of N or more
    #[arg(long, group = "goal", value_name = "N", allow_negative_numbers = true)]
    target: Option<u32>,
    /// Grade by expected score
    #[arg(long, group = "goal")]
    expected: bool,
    /// List only the N worst mistakes
    #[arg(long, value_name = "N", conflicts_with = "all")]
    top: Option<usize>,
    /// List the correct decisions too
    #[arg(long)]
    all: bool,
    /// Draw the expected scores, mistakes and winning chances through the game, or the trend over several
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl Args {
    fn goal(&self) -> Option<Strategy> {
        goal::from_flags(self.win, self.target, self.expected)
    }
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    shared.choose_language(None);
    let (flags, paths) = (shared.rules()?, games::find(&args.files)?);
    let mut files = FilesInUse::new(shared);
    for path in &paths {
        files = files.reading(text!("program-role-game"), Some(path));
    }
    files.writing("--svg", args.svg.as_deref())?;
    match args.files.as_slice() {
        [path] if !path.is_dir() => one_game(args, shared, &flags, path),
        _ => several_games(args, shared, &flags, &paths),
    }
}

fn one_game(args: &Args, shared: &Shared, flags: &RulesBuilder, path: &Path) -> Result<()> {
    let record = games::read(path, flags)?;
    shared.choose_language(record.lang());
    record.doubt().iter().for_each(io::note);
    if args.win && record.game().players().len() == 1 {
        io::note(text!("program-one-player", flag = "--win"));
    }
    let mut advisors = Advisors::new(shared.config());
    let review = advisors.review(&record, args.goal())?;
    if let Some(path) = &args.svg {
        let odds = odds_chart(&review, advisors.of(record.game().rules()));
        write_report(path, &chart::stacked(&[review.chart()].into_iter().chain(odds).collect::<Vec<_>>())?, flags)?;
    }
    if shared.json {
        return io::print_json(&ReviewReport::new(&review));
    }
    io::show(&review.paragraphs(if args.all { Listed::All } else { Listed::Mistakes(args.top.unwrap_or(usize::MAX)) }))
}

/// The chances may take a large table. Without it, the scores are still worth drawing.
fn odds_chart(review: &Review, advisor: &mut Advisor) -> Option<Chart> {
    let odds = review.odds(advisor).inspect_err(|cause| io::note(text!("review-no-odds", cause)));
    review.odds_chart(&odds.ok()?)
}

fn several_games(args: &Args, shared: &Shared, flags: &RulesBuilder, paths: &[PathBuf]) -> Result<()> {
    let (mut advisors, mut progress) = (Advisors::new(shared.config()), Progress::default());
    let (mut reported, mut notes, mut lang) = (Vec::new(), Vec::new(), None);
    for path in paths {
        let in_file = |error: yatzy_advisor::Error| error.at(Place::File(path.clone()));
        let graded = games::read(path, flags).and_then(|record| {
            notes.extend(record.doubt().map(|doubt| Text::from(&in_file(doubt))));
            lang = record.lang();
            advisors.review(&record, args.goal()).map_err(in_file)
        });
        match graded {
            Ok(review) => {
                progress.add(&review);
                reported.extend(shared.json.then(|| (path.display().to_string(), review)));
            }
            Err(cause) => notes.push(text!("review-skipped", cause = &cause)),
        }
    }
    shared.choose_language(lang);
    let idle = [("--all", args.all), ("--top", args.top.is_some() && !shared.json)];
    notes.extend(idle.into_iter().filter(|&(_, given)| given).map(|(flag, _)| text!("review-flag-for-one", flag)));
    notes.into_iter().for_each(io::note);
    if progress.games() == 0 {
        return Err(Failure::input(if args.files.is_empty() && paths.is_empty() {
            text!("review-no-saved-games")
        } else {
            let places = if args.files.is_empty() { &[games::data_folder()?][..] } else { &args.files };
            text!("review-no-games", places = Text::one_of(places.iter().map(PathBuf::as_path)))
        }));
    }
    if let Some(path) = &args.svg {
        write_report(path, &chart::svg(&progress.chart())?, flags)?;
    }
    if shared.json {
        let games = reported.iter().map(|(file, review)| (file.as_str(), review));
        return io::print_json(&ProgressReport::new(&progress, games));
    }
    io::show(&progress.paragraphs())
}
