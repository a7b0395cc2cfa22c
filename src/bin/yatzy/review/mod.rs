//! `yatzy review`: grade a recorded game, or follow the players' progress over several.

mod several;
mod step;

use std::path::PathBuf;

use yatzy_advisor::advice::Reason;
use yatzy_advisor::analysis::{Decision, Review};
use yatzy_advisor::formats::Record;
use yatzy_advisor::formats::reports::ReviewReport;
use yatzy_advisor::game::Name;
use yatzy_advisor::messages::{Chart, Listed};
use yatzy_advisor::{Advisor, Error, RulesBuilder, text};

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
  yatzy review friday.txt --step
  yatzy review --player Ann --last 10
  yatzy review friday.txt --all --svg friday.svg
  yatzy review friday.txt --win
  yatzy review games --svg progress.svg
  yatzy review";

#[derive(clap::Args)]
pub struct Args {
    /// One game record (at most 1 MB; - is stdin) to grade, or several files and folders for the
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
    /// Tell only of this player
    #[arg(long, value_name = "NAME")]
    player: Option<Name>,
    /// Take only the latest N games
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    last: Option<u32>,
    /// Give the reason for each mistake that is listed
    #[arg(long)]
    explain: bool,
    /// Go through the game, or the latest of several, a decision at a time
    #[arg(long, conflicts_with_all = ["top", "all"])]
    step: bool,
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
    fn grade(&self, advisors: &mut Advisors, record: &Record) -> Result<Review, Error> {
        let seat = self.player.as_ref().map(|name| record.game().seat_of(name)).transpose()?;
        let goal = goal::from_flags(self.win, self.target, self.expected).unwrap_or(record.preferences().goal);
        let review = Review::by_goal(advisors.of(record.game().rules()), record.game(), goal)?;
        Ok(seat.into_iter().fold(review, Review::of_seat))
    }
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    shared.choose_language(None);
    if args.step && shared.json {
        return Err(Failure::input(text!("review-step-no-json")));
    }
    let (flags, paths) = (shared.rules()?, games::find(&args.files)?);
    FilesInUse::new(shared).reading(text!("program-role-game"), &paths).writing("--svg", args.svg.as_deref())?;
    match args.files.as_slice() {
        [path] if !path.is_dir() => one_game(args, shared, &flags, &games::read(path, &flags)?),
        _ => several::run(args, shared, &flags, &paths),
    }
}

fn one_game(args: &Args, shared: &Shared, flags: &RulesBuilder, record: &Record) -> Result<()> {
    shared.choose_language(record.lang());
    if record.is_totals_only() {
        return Err(Failure::input(text!("review-totals-only")));
    }
    record.doubt().iter().for_each(io::note);
    if args.win && record.game().players().len() == 1 {
        io::note(text!("program-one-player", flag = "--win"));
    }
    let mut advisors = Advisors::new(shared.config());
    let review = args.grade(&mut advisors, record)?;
    let advisor = advisors.of(record.game().rules());
    if let Some(path) = &args.svg {
        let odds = odds_chart(&review, advisor);
        write_report(path, &chart::svg(&[review.chart()].into_iter().chain(odds).collect::<Vec<_>>())?, flags)?;
    }
    if args.step {
        return step::run(&review, advisor);
    }
    let most = args.top.filter(|_| !shared.json).unwrap_or(usize::MAX);
    let reasons = if args.explain { reasons(&review, advisor, most)? } else { Vec::new() };
    if shared.json {
        return io::print_json(&ReviewReport::explained(&review, &reasons));
    }
    io::show(&review.paragraphs(if args.all { Listed::All } else { Listed::Mistakes(most) }))?;
    reasons.iter().try_for_each(|(seat, decision, reason)| io::show(&review.retell(*seat, decision, Some(reason))))
}

/// The reasons for so many of the worst mistakes.
fn reasons(review: &Review, advisor: &mut Advisor, most: usize) -> Result<Vec<(usize, Decision, Reason)>> {
    let mut reasons = Vec::new();
    for (seat, decision) in review.mistakes().into_iter().take(most) {
        reasons.extend(review.reason(advisor, seat, decision)?.map(|reason| (seat, *decision, reason)));
    }
    Ok(reasons)
}

/// The chances may take a large table. Without it, the scores are still worth drawing.
fn odds_chart(review: &Review, advisor: &mut Advisor) -> Option<Chart> {
    let odds = review.odds(advisor).inspect_err(|cause| io::note(text!("review-no-odds", cause)));
    review.odds_chart(&odds.ok()?)
}
