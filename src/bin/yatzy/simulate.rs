//! `yatzy simulate`: seeded games, alone or as matches.

use serde_json::{Value, json};

use super::args::Shared;
use super::columns::{row, table, wrap};
use super::io;
use super::words::{counted, grouped, percent};
use crate::advice::Advisor;
use crate::analysis::{Calibration, Cost, Simulation, Totals};
use crate::error::Result;
use crate::game::{Sheet, Strategy};
use crate::rules::Named;

pub const EXAMPLES: &str = "\
Examples:
  yatzy simulate --games 1000000 --seed 7
  yatzy simulate --strategy greedy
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
    /// How a lone player plays: expected, target=N, or greedy (the most points this turn)
    #[arg(long, default_value = "expected", conflicts_with = "players")]
    strategy: Strategy,
    /// Play matches between up to 8 strategies (expected, win, target=N, greedy), rotating the seats
    #[arg(long, value_name = "STRATEGIES", value_delimiter = ',')]
    players: Vec<Strategy>,
}

struct Report<'a> {
    args: &'a Args,
    strategies: &'a [Strategy],
    simulation: Simulation,
    /// Of all the players together.
    totals: Totals,
    expected: f64,
}

impl Report<'_> {
    fn json(&self, advisor: &Advisor) -> Value {
        let mut report = json!({
            "game": advisor.rules().game().id(),
            "mode": advisor.rules().mode().id(),
            "games": self.args.games,
            "seed": self.args.seed,
            "mean": self.totals.mean(),
            "std_dev": self.totals.std_dev(),
            "std_error": self.totals.std_error(),
            "expected": self.expected,
        });
        let players = self.strategies.iter().zip(&self.simulation.players).map(|(strategy, results)| {
            json!({
                "strategy": strategy.to_string(),
                "wins": results.wins,
                "draws": results.draws,
                "losses": results.losses,
                "mean": results.totals.mean(),
                "std_error": results.totals.std_error(),
                "target_reached": matches!(strategy, Strategy::Target(_)).then_some(results.totals.reached),
            })
        });
        let mut players: Vec<Value> = players.collect();
        if self.args.players.is_empty() {
            for key in ["strategy", "target_reached"] {
                report[key] = players[0][key].take();
            }
            return report;
        }
        let band = |(round, band): (u32, &Calibration)| json!({"round": round, "positions": band.positions, "estimated": band.estimated(), "won": band.won()});
        let bands = (1..)
            .zip(&self.simulation.calibration)
            .flat_map(|(round, bands)| bands.iter().map(move |band| (round, band)));
        report["players"] = players.into();
        report["calibration"] = bands.filter(|(_, band)| band.positions > 0).map(band).collect();
        report
    }

    fn alone(&self) -> String {
        let (totals, difference) = (&self.totals, self.totals.mean() - self.expected);
        let mut rows = vec![
            row("Mean", [format!("{:.4}", totals.mean())]),
            row("Standard error", [format!("{:.4}", totals.std_error())]),
            row("Exact mean of best play", [format!("{:.4}", self.expected)]),
            row("Difference", [format!("{difference:+.4}")]),
            row("Standard deviation", [format!("{:.2}", totals.std_dev())]),
        ];
        if let Strategy::Target(target) = self.strategies[0] {
            rows.push(row(format!("Reached {target}"), [percent(totals.reached as f64 / totals.games as f64)]));
        }
        table("lr", &rows)
    }

    fn matches(&self) -> String {
        let decided: u64 = self.simulation.players.iter().map(|results| results.wins).sum();
        let mut rows = vec![row("Strategy", ["Wins", "Draws", "Losses", "Of decided games", "Mean"])];
        for (strategy, results) in self.strategies.iter().zip(&self.simulation.players) {
            let share = results.wins as f64 / decided.max(1) as f64;
            let error = (share * (1.0 - share) / decided.max(1) as f64).sqrt();
            let figures =
                [format!("{:.2}% ± {:.2}", 100.0 * share, 100.0 * error), format!("{:.2}", results.totals.mean())];
            rows.push(row(
                strategy,
                [results.wins, results.draws, results.losses].map(grouped).into_iter().chain(figures),
            ));
        }
        let mut text = table("lr", &rows)
            + &format!("± is one standard error. The exact mean of best play is {:.2}.\n", self.expected);
        let bands = self.simulation.bands();
        if !bands.is_empty() {
            let line =
                |band: &Calibration| row(percent(band.estimated()), [percent(band.won()), grouped(band.positions)]);
            let rows: Vec<_> = [row("Estimated chance", ["Really won", "Positions"])]
                .into_iter()
                .chain(bands.iter().map(line))
                .collect();
            text += &format!("\n{}", table("r", &rows));
        }
        text
    }
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let rules = shared.rules()?.build()?;
    let strategies = if args.players.is_empty() { std::slice::from_ref(&args.strategy) } else { &args.players };
    let mut advisor = Advisor::new(&rules, &shared.config());
    if Cost::of_simulation(&mut advisor, strategies, args.games)?.too_early.is_some() {
        let boxes = Simulation::LATE_BOXES;
        io::note(format!("with no whole target table, win and target=N play for points until {boxes} boxes are open"));
    }
    let simulation = Simulation::run(&mut advisor, strategies, args.games, args.seed)?;
    let totals = simulation.totals();
    let report =
        Report { args, strategies, simulation, totals, expected: advisor.expected_remaining(&Sheet::new(&rules))? };
    if shared.json {
        return io::print_json(&report.json(&advisor));
    }
    let (how, body) = match strategies {
        [alone] => (format!("strategy {alone}"), report.alone()),
        _ => ("seats rotated".into(), report.matches()),
    };
    let title = format!("{rules}: {}, {how}, seed {}", counted(args.games, "game"), args.seed);
    io::say(format!("{}\n\n{body}", io::bold(wrap(&title))))
}
