//! `yatzy advise`: the best move in one position, or in each of a batch.

mod answer;
mod batch;
mod json;
mod text;

pub use json::ActionJson;

use super::args::Shared;
use super::words::Wording;
use super::{io, position};
use crate::advice::{Advisor, Goal, Opponent};
use crate::error::{Result, error_kind};
use crate::formats::question::{self, Question};
use answer::Answer;

pub fn examples(program: &str) -> String {
    format!(
        "Examples:
  {program} --dice 6-6-4-5-1 --rolls-left 2
  {program} --dice 44413 --rolls-left 0 --filled fours=12,three-of-a-kind=15
  {program} --dice 66451 --mode forced --round 7 --upper 48 --explain
  {program} --dice 66451 --target 300
  {program} --dice 66451 --sheet game.csv --player Ann --win
  echo '{{\"dice\": \"66451\", \"filled\": \"ones=3\"}}' | {program} --batch"
    )
}

#[derive(Debug, thiserror::Error)]
enum AdviseError {
    #[error("give the dice, as in --dice 6-6-4-5-1; --help has more")]
    NoDice,
    #[error("--win needs opponents: a --sheet with other players' columns, or --opponent")]
    NoOpponents,
}
error_kind!(AdviseError => Input);

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: position::Args,
    /// Play for the best chance of a final total of N or more
    #[arg(long, help_heading = "Goal", value_name = "N", allow_negative_numbers = true, conflicts_with_all = ["opponent", "win"])]
    target: Option<u32>,
    /// Play to win; once for each of up to 7 opponents: their boxes with points, or a bare final score
    #[arg(long, help_heading = "Goal", value_name = "SHEET", allow_negative_numbers = true)]
    opponent: Vec<String>,
    /// Play to win against the other columns of --sheet
    #[arg(long, help_heading = "Goal")]
    win: bool,
    /// How many options the text lists, the best included
    #[arg(long, help_heading = "Answer", value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    top: u16,
    /// List every option
    #[arg(long, help_heading = "Answer")]
    all: bool,
    /// Show where the best holds lead: the likely boxes and the chance of the bonus
    #[arg(long, help_heading = "Answer")]
    explain: bool,
    /// Answer one JSON question a line (at most 65,536 bytes) from stdin
    #[arg(long, help_heading = "Answer", conflicts_with_all = ["position", "target", "opponent", "win"])]
    batch: bool,
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let rules = shared.rules()?.build()?;
    let mut advisor = Advisor::new(&rules, &shared.config());
    if args.batch {
        return batch::run(&mut advisor, args.explain);
    }
    let (dice, rolls_left) = args.position.roll()?.ok_or(AdviseError::NoDice)?;
    // Six dice say more about a wrong game than the boxes do.
    rules.roll(dice)?;
    let (sheet, others) = args.position.sheets(&rules)?;
    let names: Vec<_> = others.iter().filter(|_| args.win).map(|player| player.name.clone()).collect();
    let columns = others.into_iter().map(|player| Opponent::Sheet(player.start.into()));
    let goal = match question::goal(&rules, args.target, &args.opponent)? {
        Goal::Win(listed) if args.win => Goal::Win(listed.into_iter().chain(columns).collect()),
        _ if args.win && columns.len() == 0 => return Err(AdviseError::NoOpponents.into()),
        _ if args.win => Goal::Win(columns.collect()),
        goal => goal,
    };
    let answer =
        Answer::new(&mut advisor, Question { sheet, dice, rolls_left, goal, explain: args.explain })?.naming(names);
    if shared.json {
        return io::print_json(&json::AnswerJson::new(&answer));
    }
    let top = if args.all { usize::MAX } else { args.top.into() };
    io::say(text::render(&answer, Wording { rules: &rules, lang: shared.lang }, top))
}
