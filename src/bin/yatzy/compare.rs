//! `yatzy compare`: the three fill modes side by side, under one or two sets of house rules.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::args::Shared;
use super::chart::{Chart, Series};
use super::columns::{row, table, wrap};
use super::figures::{self, or_unknown};
use super::io;
use super::words::{Wording, percent};
use crate::advice::{Advisor, Config};
use crate::analysis::Stats;
use crate::error::Result;
use crate::formats::names::Lang;
use crate::formats::spreadsheet::csv_text;
use crate::formats::text::parse_file;
use crate::game::Sheet;
use crate::rules::{Category, Mode, Named, Rules, RulesBuilder};

pub const EXAMPLES: &str = "\
Examples:
  yatzy compare
  yatzy compare --vs grandma.toml
  yatzy compare --svg modes.svg --csv > modes.csv";

#[derive(clap::Args)]
pub struct Args {
    /// Set other house rules beside these; the file is read as --rules reads it, for the same game by default
    #[arg(long, value_name = "RULES.toml")]
    vs: Option<PathBuf>,
    /// Draw the distributions
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Give the probability of every final score as CSV, on stdout or in FILE
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    csv: Option<Option<PathBuf>>,
}

/// One set of house rules, in each of [`Mode::ALL`].
struct Side {
    /// What sets its columns apart from the other side's.
    suffix: &'static str,
    modes: Vec<(Rules, Stats)>,
}

impl Side {
    fn new(rules: &Rules, suffix: &'static str, config: &Config) -> Result<Self> {
        let solve = |rules: Rules| Advisor::new(&rules, config).stats(&Sheet::new(&rules)).map(|stats| (rules, stats));
        Ok(Self { suffix, modes: Mode::ALL.iter().map(|&mode| solve(rules.with_mode(mode))).collect::<Result<_>>()? })
    }

    fn title(&self) -> String {
        let settings = self.modes[0].0.settings();
        let house = Some(settings.house_phrases().join(", ")).filter(|house| !house.is_empty());
        format!("{}, {}", settings.game.title(), house.unwrap_or_else(|| "standard rules".into()))
    }

    /// What each mode's freedom to choose adds to forced order.
    fn freedom(&self) -> impl Iterator<Item = f64> {
        let forced =
            self.modes.iter().find(|(rules, _)| rules.mode() == Mode::Forced).map_or(0.0, |(_, stats)| stats.mean());
        self.modes.iter().map(move |(_, stats)| stats.mean() - forced)
    }

    fn json(&self) -> Value {
        let mode = |((rules, stats), freedom): (&(Rules, Stats), f64)| {
            let mut report = figures::json(rules, stats);
            report["gain_over_forced"] = freedom.into();
            report
        };
        json!({"game": self.modes[0].0.game().id(), "modes": self.modes.iter().zip(self.freedom()).map(mode).collect::<Vec<_>>()})
    }
}

/// Every column, with its name.
fn columns(sides: &[Side]) -> impl Iterator<Item = (String, &Stats)> {
    sides
        .iter()
        .flat_map(|side| side.modes.iter().map(|(rules, stats)| (format!("{}{}", rules.mode(), side.suffix), stats)))
}

fn text(sides: &[Side], lang: Lang) -> String {
    let all: Vec<&Stats> = columns(sides).map(|(_, stats)| stats).collect();
    let wording = Wording { rules: &sides[0].modes[0].0, lang };
    // Six columns fit 80 only with short names.
    let names = || {
        columns(sides).map(|(name, _)| {
            if sides.len() > 1 { name.replace("upper-first", "upper").replace(" vs", "*") } else { name }
        })
    };
    let mut rows = vec![row("", names()), Vec::new()];
    rows.extend(figures::summary(&all, wording));
    rows.insert(3, row("Gain over forced", sides.iter().flat_map(Side::freedom).map(|gain| format!("{gain:+.2}"))));
    if let [first, second] = sides {
        let changes =
            first.modes.iter().zip(&second.modes).map(|(old, new)| format!("{:+.2}", new.1.mean() - old.1.mean()));
        rows.insert(3, row("Change with *", first.modes.iter().map(|_| String::new()).chain(changes)));
    }
    let mut boxes: Vec<Category> = Vec::new();
    for category in sides.iter().flat_map(|side| side.modes[0].0.categories()) {
        boxes.extend(Some(category).filter(|category| !boxes.contains(category)));
    }
    let mut section = |title: &str, cell: &dyn Fn(&Stats, Category) -> String| {
        rows.extend([row("", [""]), row(title, names()), Vec::new()]);
        rows.extend(
            boxes.iter().map(|&category| row(wording.name(category), all.iter().map(|stats| cell(stats, category)))),
        );
    };
    section("Mean points", &|stats, category| or_unknown(stats.box_mean(category), |mean| format!("{mean:.2}")));
    section("Ends as 0", &|stats, category| or_unknown(stats.zero_probability(category), percent));
    let titles =
        sides.iter().zip(["", "* "]).map(|(side, mark)| io::bold(wrap(&format!("{mark}{}", side.title()))) + "\n");
    let gains: Vec<f64> = sides[0].freedom().collect();
    let verdict = format!(
        "The freedom to choose any box is worth {:.2} points a game over forced order, and {:.2} over upper-first.",
        gains[0],
        gains[0] - gains[1],
    );
    format!("{}\n{}\n{}", titles.collect::<String>(), table("lr", &rows), wrap(&verdict))
}

fn csv(sides: &[Side]) -> String {
    let longest = columns(sides).map(|(_, stats)| stats.distribution().len()).max().unwrap_or(0);
    let line = |score: usize| row(score, columns(sides).map(|(_, stats)| Value::from(stats.exactly(score as u32))));
    csv_text([row("score", columns(sides).map(|(name, _)| name))].into_iter().chain((0..longest).map(line)))
}

fn chart(sides: &[Side]) -> Chart {
    let low = columns(sides).map(|(_, stats)| stats.percentile(0.02)).min().unwrap_or(0);
    let high = columns(sides).map(|(_, stats)| stats.percentile(99.8)).max().unwrap_or(0);
    let series = columns(sides).enumerate().map(|(column, (name, stats))| Series {
        label: format!("{name}: mean {:.1}", stats.mean()),
        points: (low..=high).map(|score| (score.into(), 100.0 * stats.exactly(score))).collect(),
        colour: column % Mode::ALL.len(),
        dashed: column >= Mode::ALL.len(),
        filled: sides.len() == 1,
    });
    Chart {
        title: format!(
            "Final score under best play: {}",
            sides.iter().map(Side::title).collect::<Vec<_>>().join(" vs ")
        ),
        x_label: "Final score",
        y_label: "Chance of exactly this score (%)",
        from_zero: true,
        series: series.collect(),
    }
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let (rules, config) = (shared.rules()?.build()?, shared.config());
    let csv_file = args.csv.as_ref().and_then(Option::as_deref);
    let files = shared.files().reading("--vs", args.vs.as_deref()).writing("--svg", args.svg.as_deref())?;
    csv_file.iter().try_for_each(|path| files.check("--csv", path))?;
    if args.csv == Some(None) && shared.lang != Lang::default() {
        io::note("--lang has no effect with --csv, which names no boxes");
    }
    let same_game = RulesBuilder::default().game(rules.game());
    let other = args
        .vs
        .as_deref()
        .map(|path| parse_file(path, |text| RulesBuilder::from_toml(text)?.or(&same_game).build()))
        .transpose()?;
    let chosen = [Some((rules, "")), other.map(|rules| (rules, " vs"))];
    let sides = chosen
        .into_iter()
        .flatten()
        .map(|(rules, suffix)| Side::new(&rules, suffix, &config))
        .collect::<Result<Vec<_>>>()?;
    if let Some(path) = &args.svg {
        io::write_report(path, &chart(&sides).svg()?, &same_game)?;
    }
    match &args.csv {
        Some(None) => return io::print_bytes(csv(&sides).as_bytes()),
        Some(Some(path)) => {
            // Where case does not matter in names, a clash shows only once the chart exists.
            files.check("--csv", path)?;
            io::write_report(path, &csv(&sides), &same_game)?;
        }
        None => {}
    }
    if !shared.json {
        return io::say(text(&sides, shared.lang));
    }
    let mut report = sides[0].json();
    if let Some(other) = sides.get(1) {
        report["vs"] = other.json();
    }
    io::print_json(&report)
}
