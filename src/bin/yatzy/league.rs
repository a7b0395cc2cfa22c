//! `yatzy league`: who leads, from records, finished sheets and lists of results.

use std::collections::HashSet;
use std::io::IsTerminal;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use yatzy_advisor::analysis::{Cost, Review};
use yatzy_advisor::files::resolve;
use yatzy_advisor::formats::Date;
use yatzy_advisor::league::{DateOrder, Fortune, League, Leagues, Merge, Played, Reading, Selection};
use yatzy_advisor::messages::{Paragraph, Text};
use yatzy_advisor::reports::{LeagueReport, LeaguesReport};
use yatzy_advisor::{Advisor, RulesBuilder, Sheet, Stats, text};

use crate::games::Advisors;
use crate::outputs::{FilesInUse, write_report};
use crate::shared::args::Shared;
use crate::shared::failure::{Failure, Result};
use crate::shared::io;
use crate::shared::language::voice;
use crate::{chart, games, shell};

pub const EXAMPLES: &str = "\
Examples:
  yatzy league
  yatzy league results.csv games --since 2026-01-01
  yatzy league results.csv --merge Thora=Þóra --svg league.svg
  yatzy league results.csv --game yahtzee --date-order mdy --csv all.csv";

/// A distribution of no more [`Cost::work`] than this is worked out unasked: a tenth of a second.
const QUICK: u64 = 300_000;
/// The same in a terminal, where the standings are already there to read: a few seconds.
const QUICK_BELOW_THE_STANDINGS: u64 = 20_000_000;
/// The most offers to merge that are made at a time.
const OFFERS: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// Records, finished sheets and lists of results as CSV, or folders of them; each at most 1 MB, and - is stdin
    /// [default: the saved games]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Count the games from this day on; as in 2026-01-01
    #[arg(long, value_name = "DATE")]
    since: Option<Date>,
    /// Count the games up to and including this day
    #[arg(long, value_name = "DATE")]
    until: Option<Date>,
    /// Count one spelling of a name as another; may be repeated
    #[arg(long, value_name = "FROM=TO", value_parser = merge)]
    merge: Vec<Merge>,
    /// Whether the day or the month comes first in 03/01/2025 [default: as the file's other dates show]
    #[arg(long, value_name = "ORDER", value_parser = date_orders())]
    date_order: Option<DateOrder>,
    /// Say how rare the best scores are, even if the distribution takes long to work out
    #[arg(long)]
    rarity: bool,
    /// Draw the scores over time
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Give every score as a list that can be read back, on stdout or in FILE
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    csv: Option<Option<PathBuf>>,
}

fn merge(typed: &str) -> Result<Merge, Box<dyn std::error::Error + Send + Sync>> {
    let (from, to) = typed.split_once('=').ok_or("give two names, as in Thora=Þóra")?;
    Ok(Merge::new(from.parse()?, to.parse()?))
}

fn date_orders() -> impl TypedValueParser<Value = DateOrder> {
    PossibleValuesParser::new(["dmy", "mdy"])
        .map(|order| if order == "dmy" { DateOrder::DayFirst } else { DateOrder::MonthFirst })
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    shared.choose_language(None);
    let (flags, records) = (shared.rules()?, games::find(&args.files)?);
    let lists = lists_in_folders(&args.files);
    let files = FilesInUse::new(shared).reading(text!("program-role-game"), records.iter().chain(&lists));
    let csv_file = args.csv.as_ref().and_then(Option::as_deref);
    let files = files.writing("--svg", args.svg.as_deref())?;
    csv_file.iter().try_for_each(|path| files.check("--csv", path))?;

    let leagues = leagues(args, read_all(args, &flags, &records, &lists)?)?;
    if let Some(path) = &args.svg {
        write_report(path, &chart::svg(&leagues.all.iter().map(League::chart).collect::<Vec<_>>())?, &flags)?;
    }
    if let Some(path) = csv_file {
        // Where case does not matter in names, a clash shows only once the chart exists.
        files.check("--csv", path)?;
        write_report(path, &leagues.csv(voice().lang()), &flags)?;
    }
    if args.csv == Some(None) {
        io::print_bytes(leagues.csv(voice().lang()).as_bytes())
    } else if shared.json {
        let report = |league| {
            let mut advisors = Advisors::new(shared.config());
            let fortunes = fortunes(league, &mut advisors);
            LeagueReport::new(league, &fortunes, stats(args, advisors.of(league.rules()), QUICK).as_ref())
        };
        io::print_json(&LeaguesReport::new(&leagues, leagues.all.iter().map(report).collect()))
    } else {
        leagues.all.iter().enumerate().try_for_each(|(place, league)| show(args, shared, league, place == 0))
    }
}

/// The CSV files in the named folders, which [`games::find`] passes over.
fn lists_in_folders(named: &[PathBuf]) -> Vec<PathBuf> {
    let entries = named.iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    let is_list = |path: &PathBuf| path.is_file() && path.extension().is_some_and(|end| end == "csv");
    let mut seen: HashSet<PathBuf> = named.iter().map(|path| resolve(path)).collect();
    let mut lists: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_list).collect();
    lists.retain(|path| seen.insert(resolve(path)));
    lists.sort();
    lists
}

/// A named file must be sound. A folder may hold other things, and copies: a record's exported sheet, or this league.
fn read_all(args: &Args, flags: &RulesBuilder, records: &[PathBuf], lists: &[PathBuf]) -> Result<Vec<Played>> {
    let (mut all, mut unfinished) = (Vec::new(), 0);
    let named: HashSet<&PathBuf> = args.files.iter().collect();
    for (place, path) in records.iter().chain(lists).enumerate() {
        let mut reading = match games::parse(path, |text| Reading::new(text, flags, args.date_order)) {
            Ok(reading) => reading,
            Err(cause) if named.contains(path) => return Err(cause.into()),
            Err(cause) => {
                io::note(text!("review-skipped", cause = &cause));
                continue;
            }
        };
        unfinished += usize::from(reading.games.is_empty() && reading.notes.is_empty());
        let mut notes: Vec<Text> =
            reading.notes.iter().map(Text::from).chain(reading.doubt.iter().map(Text::from)).collect();
        if place >= records.len() {
            let games = reading.drop_copies_of(&all);
            notes.extend((games > 0).then(|| text!("league-copies", games)));
        }
        notes.into_iter().for_each(|note| io::note(Text::joined([path.as_path().into(), note], ": ")));
        all.append(&mut reading.games);
    }
    if unfinished > 0 {
        io::note(text!("league-unfinished", games = unfinished));
    }
    Ok(all)
}

fn leagues(args: &Args, games: Vec<Played>) -> Result<Leagues> {
    if games.is_empty() {
        return Err(Failure::input(text!("league-empty")));
    }
    let mut selection = Selection::default();
    (selection.since, selection.until, selection.merges) = (args.since, args.until, args.merge.clone());
    let leagues = Leagues::new(games, &selection)?;
    leagues.notes().into_iter().for_each(io::note);
    for Merge { from, .. } in &args.merge {
        if !leagues.merged.iter().any(|merge| merge.from.matches(from) || merge.to.matches(from)) {
            io::note(text!("league-merge-idle", name = from));
        }
    }
    for offer in leagues.offers.iter().take(OFFERS) {
        let flag = shell::word(format!("{}={}", offer.from, offer.to).as_ref());
        io::note(text!("league-offer-flag", offer = offer.offer(), flag));
    }
    if leagues.all.is_empty() { Err(Failure::input(text!("league-empty-period"))) } else { Ok(leagues) }
}

/// What needs solving comes last, so that the standings need not wait for it.
fn show(args: &Args, shared: &Shared, league: &League, is_first: bool) -> Result<()> {
    let mut paragraphs = Vec::from_iter((!is_first).then_some(Paragraph::Gap));
    paragraphs.extend([
        Paragraph::Headline(league.rules().into()),
        Paragraph::Sentence(league.extent()),
        Paragraph::Gap,
    ]);
    paragraphs.push(Paragraph::Listing(league.table()));
    paragraphs.extend(league.verdicts().into_iter().flat_map(|it| [Paragraph::Gap, Paragraph::Sentence(it)]));
    io::show(&[paragraphs, league.details()].concat())?;
    let mut advisors = Advisors::new(shared.config());
    io::show(&league.luck(&fortunes(league, &mut advisors)))?;
    let most_work = if std::io::stdout().is_terminal() { QUICK_BELOW_THE_STANDINGS } else { QUICK };
    stats(args, advisors.of(league.rules()), most_work).map_or(Ok(()), |stats| io::show(&league.rarity(&stats)))
}

/// The standings are worth having without them.
fn fortunes(league: &League, advisors: &mut Advisors) -> Vec<Fortune> {
    let fortunes = league.fortunes(|game| Review::new(advisors.of(game.rules()), game));
    fortunes.inspect_err(|cause| io::note(text!("league-no-luck", cause))).unwrap_or_default()
}

/// The distribution of a whole game, if it is stored, quick or asked for.
fn stats(args: &Args, advisor: &mut Advisor, most_work: u64) -> Option<Stats> {
    let sheet = Sheet::new(advisor.rules());
    let cost = Cost::of_stats(advisor, &sheet).ok()?;
    if !args.rarity && (cost.too_early.is_some() || cost.work > most_work) {
        if cost.too_early.is_none() {
            io::note(text!("league-rarity-flag"));
        }
        return None;
    }
    advisor.stats(&sheet).inspect_err(|cause| io::note(text!("league-no-rarity", cause))).ok()
}
