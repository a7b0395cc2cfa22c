//! Progress over several games. There may be thousands, so each is read once to put it in order and again to grade it,
//! and none is kept.

use std::path::{Path, PathBuf};

use yatzy_advisor::analysis::Progress;
use yatzy_advisor::error::Place;
use yatzy_advisor::formats::reports::{CareersReport, GameReport};
use yatzy_advisor::formats::{Date, Lang, Record};
use yatzy_advisor::messages::{Paragraph, Text};
use yatzy_advisor::{Error, RulesBuilder, text};

use super::Args;
use crate::chart;
use crate::games::{self, Advisors};
use crate::outputs::write_report;
use crate::shared::args::Shared;
use crate::shared::failure::{Failure, Result};
use crate::shared::io;

/// A game that has been found sound.
struct Found<'a> {
    path: &'a Path,
    date: Option<Date>,
    lang: Option<Lang>,
    /// What came through a pipe, and so cannot be read again.
    piped: Option<Box<Record>>,
}

impl Found<'_> {
    fn record(&self, flags: &RulesBuilder) -> Result<Record, Error> {
        self.piped.as_deref().cloned().map_or_else(|| games::read(self.path, flags), Ok)
    }
}

/// The games to grade, oldest first, and what is to be said of the files. Those without a date come first, as given.
fn in_order<'a>(args: &Args, flags: &RulesBuilder, paths: &'a [PathBuf]) -> (Vec<Found<'a>>, Vec<Text>) {
    let (mut found, mut notes) = (Vec::new(), Vec::new());
    for path in paths {
        match games::read(path, flags) {
            Ok(record) if games::is_to_grade(&record, args.player.as_ref()) => {
                notes.extend(record.doubt().map(|doubt| Text::from(&doubt.at(Place::File(path.clone())))));
                let is_piped = games::is_stdin(path) || !path.is_file();
                found.push(Found {
                    path,
                    date: record.date(),
                    lang: record.lang(),
                    piped: is_piped.then(|| record.into()),
                });
            }
            Ok(_) => {}
            Err(cause) => notes.push(text!("review-skipped", cause = &cause)),
        }
    }
    found.sort_by_key(|game| game.date);
    found.drain(..args.last.map_or(0, |last| found.len().saturating_sub(last as usize)));
    (found, notes)
}

fn no_games(args: &Args, paths: &[PathBuf]) -> Result<()> {
    let places = if args.files.is_empty() { &[games::data_folder()?][..] } else { &args.files };
    let places = Text::one_of(places.iter().map(PathBuf::as_path));
    Err(Failure::input(match &args.player {
        _ if args.files.is_empty() && paths.is_empty() => text!("review-no-saved-games"),
        Some(name) => text!("review-no-games-of", name, places),
        None => text!("review-no-games", places),
    }))
}

pub fn run(args: &Args, shared: &Shared, flags: &RulesBuilder, paths: &[PathBuf]) -> Result<()> {
    let (found, mut notes) = in_order(args, flags, paths);
    shared.choose_language(found.last().and_then(|latest| latest.lang));
    let idle = [
        ("--all", args.all),
        ("--top", args.top.is_some() && !shared.json),
        ("--explain", args.explain && shared.json),
    ];
    notes.extend(idle.into_iter().filter(|&(_, given)| given).map(|(flag, _)| text!("review-flag-for-one", flag)));
    notes.into_iter().for_each(io::note);
    if let Some(latest) = found.last().filter(|_| args.step) {
        return super::one_game(args, shared, flags, &latest.record(flags)?);
    }

    let (mut advisors, mut progress, mut graded) = (Advisors::new(shared.config()), Progress::default(), Vec::new());
    for game in &found {
        let in_file = |error: Error| error.at(Place::File(game.path.into()));
        match game.record(flags).and_then(|record| args.grade(&mut advisors, &record).map_err(in_file)) {
            Ok(review) => {
                if shared.json {
                    let opening = if graded.is_empty() { r#"{"games":["# } else { "," };
                    let report = json(&GameReport::new(&game.path.to_string_lossy(), &review))?;
                    io::print_bytes(format!("{opening}{report}").as_bytes())?;
                }
                progress.add(&review);
                graded.push(game);
            }
            Err(cause) => io::note(text!("review-skipped", cause = &cause)),
        }
    }
    if graded.is_empty() {
        return no_games(args, paths);
    }
    if shared.json {
        let files: Vec<_> = graded.iter().map(|game| game.path.to_string_lossy()).collect();
        let careers = json(&CareersReport::new(&progress, &files.iter().map(|file| &**file).collect::<Vec<_>>()))?;
        // Its keys go on in the object that the games opened.
        io::print_bytes(format!("],{}\n", &careers[1..]).as_bytes())?;
    } else {
        io::show(&progress.paragraphs())?;
    }
    for slip in progress.worst().iter().filter(|_| args.explain && !shared.json) {
        let game = graded[slip.game - 1];
        let review = args.grade(&mut advisors, &game.record(flags)?)?;
        let reason = review.reason(advisors.of(review.game().rules()), slip.seat, &slip.decision)?;
        let mut retold = review.retell(slip.seat, &slip.decision, reason.as_ref());
        retold.insert(1, Paragraph::Sentence(game.path.into()));
        io::show(&retold)?;
    }
    args.svg.iter().try_for_each(|path| write_report(path, &chart::svg(&[progress.chart()])?, flags))
}

fn json(report: &impl serde::Serialize) -> Result<String> {
    serde_json::to_string(report).map_err(|error| Failure::of_stdout(error.into()))
}
