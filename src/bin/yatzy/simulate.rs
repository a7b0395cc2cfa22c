//! `yatzy simulate`: seeded games, alone or as matches.

use std::io::Write;
use std::path::{Path, PathBuf};

use yatzy_advisor::analysis::{Cost, Simulation};
use yatzy_advisor::formats::reports::{MoveReport, SimulationReport};
use yatzy_advisor::game::Strategy;
use yatzy_advisor::messages::{Listing, Paragraph, Side, Text};
use yatzy_advisor::{Advisor, Sheet, text};

use crate::outputs::{FilesInUse, spare_record, stream_file};
use crate::shared::args::Shared;
use crate::shared::failure::Result;
use crate::shared::io;

pub const EXAMPLES: &str = "\
Examples:
  yatzy simulate --games 1000000 --seed 7
  yatzy simulate --strategy greedy --games 100 --log greedy.jsonl
  yatzy simulate --players win,expected --games 10000";

#[derive(clap::Args)]
pub struct Args {
    /// How many games: 1 to 1,000,000,000
    #[arg(long, value_name = "N", default_value_t = 100_000, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    games: u64,
    /// The same seed gives the same games, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: u64,
    /// How a lone player plays: expected, target=N, or less well: hard, medium, easy or greedy
    #[arg(long, default_value = "expected", conflicts_with = "players")]
    strategy: Strategy,
    /// Play matches between up to 8 strategies (expected, win, target=N, hard and so on), rotating the seats
    #[arg(long, value_name = "STRATEGIES", value_delimiter = ',')]
    players: Vec<Strategy>,
    /// Write each decision as a line for --batch, with its game's number and the move played (about 10 kB a game)
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

fn write_log(path: &Path, advisor: &mut Advisor, strategies: &[Strategy], args: &Args) -> Result<()> {
    stream_file(path, |out| {
        Simulation::replay(advisor, strategies, args.games, args.seed, |made| {
            serde_json::to_writer(&mut *out, &MoveReport::new(made))?;
            out.write_all(b"\n")
        })
    })
}

fn alone(strategy: Strategy, simulation: &Simulation, expected: f64) -> Vec<Paragraph> {
    let (totals, mut listing) = (simulation.totals(), Listing::of_figures());
    listing.row(text!("upkeep-games-mean"), [Text::decimal(totals.mean(), 4)]);
    listing.row(text!("upkeep-games-std-error"), [Text::decimal(totals.std_error(), 4)]);
    listing.row(text!("upkeep-games-exact"), [Text::decimal(expected, 4)]);
    listing.row(text!("upkeep-games-difference"), [Text::signed(totals.mean() - expected, 4)]);
    listing.row(text!("analysis-std-dev"), [Text::decimal(totals.std_dev(), 2)]);
    if let Strategy::Target(target) = strategy {
        let reached = Text::percent(totals.reached as f64 / totals.games as f64);
        listing.row(text!("upkeep-games-reached", target), [reached]);
    }
    vec![Paragraph::Listing(listing)]
}

fn matches(strategies: &[Strategy], simulation: &Simulation, expected: f64) -> Vec<Paragraph> {
    let decided = simulation.players.iter().map(|results| results.wins).sum::<u64>().max(1) as f64;
    let mut listing = Listing::of_figures();
    let heads = [
        text!("upkeep-games-wins"),
        text!("upkeep-games-draws"),
        text!("upkeep-games-losses"),
        text!("upkeep-games-decided"),
        text!("upkeep-games-mean"),
    ];
    listing.row(text!("upkeep-games-strategy"), heads);
    for (strategy, results) in strategies.iter().zip(&simulation.players) {
        let share = results.wins as f64 / decided;
        let error = (share * (1.0 - share) / decided).sqrt();
        let share = Text::joined([Text::share(share, 2), Text::decimal(100.0 * error, 2)], " ± ");
        let counts = [results.wins, results.draws, results.losses].map(Text::grouped);
        listing.row(strategy.to_string(), counts.into_iter().chain([share, Text::decimal(results.totals.mean(), 2)]));
    }
    let key = text!("upkeep-games-key", mean = Text::decimal(expected, 2));
    let mut paragraphs = vec![Paragraph::Listing(listing), Paragraph::Sentence(key)];
    let bands = simulation.bands();
    if !bands.is_empty() {
        let mut listing = Listing::new(&[Side::Right]);
        listing.row(text!("upkeep-games-estimated"), [text!("upkeep-games-won"), text!("upkeep-games-positions")]);
        for band in bands {
            listing.row(Text::percent(band.estimated()), [Text::percent(band.won()), Text::grouped(band.positions)]);
        }
        paragraphs.extend([Paragraph::Gap, Paragraph::Listing(listing)]);
    }
    paragraphs
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let stated = shared.rules()?;
    let rules = stated.build()?;
    let strategies = if args.players.is_empty() { std::slice::from_ref(&args.strategy) } else { &args.players };
    if let Some(path) = &args.log {
        FilesInUse::new(shared).check("--log", path)?;
        spare_record(path, &stated)?;
    }
    let mut advisor = Advisor::new(&rules, &shared.config());
    if Cost::of_simulation(&mut advisor, strategies, args.games)?.too_early.is_some() {
        io::note(text!("upkeep-games-late-chances", boxes = Simulation::LATE_BOXES));
    }
    let simulation = Simulation::run(&mut advisor, strategies, args.games, args.seed)?;
    args.log.iter().try_for_each(|path| write_log(path, &mut advisor, strategies, args))?;
    let expected = advisor.expected_remaining(&Sheet::new(&rules))?;
    if shared.json {
        let report = SimulationReport::new(&rules, strategies, args.seed, &simulation, expected);
        return io::print_json(&if args.players.is_empty() { report.alone() } else { report });
    }
    let (how, body) = match *strategies {
        [only] => (text!("upkeep-games-alone", strategy = only.to_string()), alone(only, &simulation, expected)),
        _ => (text!("upkeep-games-rotated"), matches(strategies, &simulation, expected)),
    };
    let (count, games) = (args.games, Text::grouped(args.games));
    let title = text!("upkeep-games-title", rules = &rules, games, count, how, seed = args.seed);
    io::show(&[vec![Paragraph::Headline(title), Paragraph::Gap], body].concat())
}
