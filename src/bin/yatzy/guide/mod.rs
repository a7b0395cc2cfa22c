//! `yatzy guide`: one list that gives the best move for every roll.

mod page;

use std::path::PathBuf;

use yatzy_advisor::analysis::{Guide, WholeGuide};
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
  yatzy guide --whole --html guide.html
  yatzy guide --rolls-left 1 --lang is --html opening.html
  yatzy guide --game yahtzee --filled sixes=24,chance=22 --json";

#[derive(clap::Args)]
#[command(mut_arg("dice", |dice| dice.hide(true)), mut_arg("bare_dice", |dice| dice.hide(true)))]
pub struct Args {
    /// Cover the whole turn: every hold, where to write and what to give up; and say what following it alone loses
    #[arg(long)]
    whole: bool,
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
    FilesInUse::new(shared).reading("--sheet", &args.position.sheet).writing("--html", args.html.as_deref())?;
    let (sheet, _) = args.position.sheets(&rules)?;
    let mut advisor = Advisor::new(&rules, &shared.config());
    let guide = Guide::new(&mut advisor, &sheet, args.position.rolls_left(&rules))?;
    let whole = args.whole.then(|| WholeGuide::new(&mut advisor, &sheet)).transpose()?;
    if let Some(path) = &args.html {
        let html = whole.as_ref().map_or_else(|| page::html(&guide, voice()), |whole| page::whole(whole, voice()));
        write_report(path, &html, &flags)?;
    }
    match (&whole, shared.json) {
        (Some(whole), true) => io::print_json(&GuideReport::new(&guide).with_whole(whole)),
        (Some(whole), false) => io::show(&whole.paragraphs()),
        (None, true) => io::print_json(&GuideReport::new(&guide)),
        (None, false) => io::show(&guide.paragraphs()),
    }
}
