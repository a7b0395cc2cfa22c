//! `yatzy advise`: the best move in one position, or in each of a batch.

mod batch;

use yatzy_advisor::error::Place;
use yatzy_advisor::formats::Question;
use yatzy_advisor::formats::reports::AdviceReport;
use yatzy_advisor::game::Player;
use yatzy_advisor::{Advisor, Category, Goal, Opponent, Rules, text};

use super::args::Shared;
use super::failure::{Failure, Result};
use super::{io, position};

/// Say which dice to hold and where to score
#[derive(clap::Parser)]
#[command(name = "yatzy-advise", version, max_term_width = 100, after_help = examples("yatzy-advise"))]
pub struct Program {
    #[command(flatten)]
    pub args: Args,
    #[command(flatten)]
    pub shared: Shared,
}

pub fn examples(program: &str) -> String {
    format!(
        "Examples:
  {program} 66451
  {program} 44413 --rolls-left 0 --filled fours=12,three-of-a-kind=15
  {program} 66451 --open sixes,chance,yatzy --upper 45 --total 170
  {program} 66451 --mode forced --round 7 --upper 48 --explain
  {program} 12344 --move \"keep 1234\" --explain
  {program} 66451 --target 300
  {program} 66451 --sheet game.csv --player Ann --win
  echo '{{\"dice\": \"66451\", \"filled\": \"ones=3\"}}' | {program} --batch"
    )
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: position::Args,
    /// Play for the best chance of a total of N or more
    #[arg(long, help_heading = "Goal", value_name = "N", allow_negative_numbers = true, conflicts_with_all = ["opponent", "win"])]
    target: Option<u32>,
    /// Play to win against this sheet; once for each of up to 7 opponents: their boxes with points, or a bare
    /// final score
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
    /// Give only the best option, in JSON and on every line of a batch too
    #[arg(long, help_heading = "Answer", conflicts_with = "all")]
    best: bool,
    /// Also show this move, as in "keep 566" or chance, with its rank and cost; --explain sets it against the best
    #[arg(long = "move", id = "move", help_heading = "Answer", value_name = "MOVE", allow_hyphen_values = true)]
    own_move: Option<String>,
    /// Show where the best holds lead; that is, the likely boxes and the chance of the bonus
    #[arg(long, help_heading = "Answer")]
    explain: bool,
    /// Answer one JSON question a line (at most 65,536 bytes) from stdin
    #[arg(long, help_heading = "Answer", conflicts_with_all = ["position", "target", "opponent", "win", "move"])]
    batch: bool,
}

impl Args {
    /// With `--win`, the `others` of the sheet come after the listed opponents.
    fn goal(&self, rules: &Rules, others: &[Player]) -> Result<Goal> {
        let mut opponents = Vec::new();
        for (typed, number) in self.opponent.iter().zip(1..) {
            opponents.push(Opponent::parse(rules, typed).map_err(|error| error.at(Place::Opponent(number)))?);
        }
        if self.win {
            opponents.extend(others.iter().map(|player| Opponent::Sheet(player.start().clone().into())));
        }
        match self.target {
            Some(target) => Ok(Goal::Target(target)),
            None if !opponents.is_empty() => Ok(Goal::Win(opponents)),
            None if self.win => Err(Failure::input(text!("program-no-opponents"))),
            None => Ok(Goal::Expected),
        }
    }
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    if !args.batch {
        shared.choose_language(None);
    }
    let rules = shared.rules()?.build()?;
    let mut advisor = Advisor::new(&rules, &shared.config());
    if args.batch {
        return batch::run(&mut advisor, args);
    }
    let (dice, rolls_left) = args.position.roll(&rules)?.ok_or_else(|| Failure::input(text!("program-no-dice")))?;
    // Six dice say more about a wrong game than the boxes do.
    rules.score(dice, Category::Ones)?;
    let (sheet, others) = args.position.sheets(&rules)?;
    let mut question = Question::new(sheet, dice);
    question.rolls_left = rolls_left;
    question.goal = args.goal(&rules, &others)?;
    question.explain = args.explain;
    args.own_move.as_deref().map(|typed| question.set_move(typed)).transpose()?;
    let names = others.iter().filter(|_| args.win).map(|player| player.name().clone());
    let answer = question.ask_why(&mut advisor)?.naming(names.collect());
    let top = match args {
        Args { best: true, .. } => 1,
        _ if args.all || shared.json => usize::MAX,
        _ => args.top.into(),
    };
    if shared.json { io::print_json(&AdviceReport::top(&answer, top)) } else { io::show(&answer.paragraphs(top)) }
}
