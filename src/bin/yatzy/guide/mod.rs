//! `yatzy guide`: one list that gives the best move for every roll.

mod page;

use std::path::PathBuf;

use yatzy_advisor::analysis::Guide;
use yatzy_advisor::formats::reports::GuideReport;
use yatzy_advisor::{Advisor, text};

use crate::outputs::{FilesInUse, write_report};
use crate::shared::args::Shared;
use crate::shared::failure::{Failure, Result};
use crate::shared::language::voice;
use crate::shared::{io, position};

pub const EXAMPLES: &str = "\
Examples:
  yatzy guide
  yatzy guide --rolls-left 1 --lang is --html opening.html
  yatzy guide --game yahtzee --filled sixes=24,chance=22 --json";

#[derive(clap::Args)]
#[command(mut_arg("dice", |dice| dice.hide(true)), mut_arg("bare_dice", |dice| dice.hide(true)))]
pub struct Args {
    /// Also write the guide as a page to print on one A4 sheet
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    position: position::Args,
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    shared.choose_language(None);
    let flags = shared.rules()?;
    let rules = flags.build()?;
    if args.position.roll(&rules)?.is_some() {
        return Err(Failure::input(text!("upkeep-guide-takes-no-dice")));
    }
    FilesInUse::new(shared)
        .reading("--sheet", args.position.sheet.as_deref())
        .writing("--html", args.html.as_deref())?;
    let (sheet, _) = args.position.sheets(&rules)?;
    let guide = Guide::new(&mut Advisor::new(&rules, &shared.config()), &sheet, args.position.rolls_left(&rules))?;
    if let Some(path) = &args.html {
        write_report(path, &page::html(&guide, voice()), &flags)?;
    }
    if shared.json { io::print_json(&GuideReport::new(&guide)) } else { io::show(&guide.paragraphs()) }
}
