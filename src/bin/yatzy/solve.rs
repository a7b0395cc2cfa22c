//! `yatzy solve`: recompute and rewrite the tables.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use yatzy_advisor::analysis::Cost;
use yatzy_advisor::formats::reports::SolveReport;
use yatzy_advisor::messages::Text;
use yatzy_advisor::tables::TableKind;
use yatzy_advisor::{Advisor, Config, Error, Mode, Rules, text};

use crate::shared::args::Shared;
use crate::shared::failure::{Failure, Result};
use crate::shared::io;
use crate::shared::language::voice;
use crate::shell;

pub const EXAMPLES: &str = "\
Examples:
  yatzy solve
  yatzy solve --game maxi --mode free
  yatzy solve --mode free --targets";

#[derive(clap::Args)]
pub struct Args {
    /// Also work out the chances, for --target and --win; their table takes about 700 MB in free mode
    #[arg(long)]
    targets: bool,
}

/// A table that has just been written.
struct Written {
    mode: Mode,
    path: PathBuf,
    bytes: u64,
    took: Duration,
}

impl Written {
    fn new(rules: &Rules, kind: TableKind, config: &Config, started: Instant) -> Result<Self> {
        let (took, path) = (started.elapsed(), config.folder()?.table_path(rules, kind));
        Ok(Self { mode: rules.mode(), bytes: path.metadata().map_or(0, |about| about.len()), path, took })
    }

    /// Each line is printed as its table is done, so the columns have fixed widths.
    fn say(&self, what: Text) -> Result<()> {
        let (what, seconds, size) = (voice().say(what), self.took.as_secs_f64(), voice().say(Text::size(self.bytes)));
        shell::say(format!("{:<11}  {what:<17}  {seconds:5.2} s  {size:>6}  {}", self.mode, self.path.display()).into())
    }
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let (chosen, config) = (shared.rules()?, shared.config());
    let rules = chosen.build()?;
    let modes = chosen.stated_mode().map_or(Mode::all().to_vec(), |mode| vec![mode]);
    let mut advisors: Vec<Advisor> = modes.iter().map(|&mode| Advisor::new(&rules.with_mode(mode), &config)).collect();
    for advisor in advisors.iter_mut().filter(|_| args.targets) {
        if let Some(too_large) = Cost::of_solve_targets(advisor).too_early {
            let error = Error::from(too_large);
            return Err(Failure::Own(error.kind(), Text::joined([Text::from(advisor.rules()), (&error).into()], ": ")));
        }
    }
    let mut report = SolveReport::new(rules.game(), &config);
    for mut advisor in advisors {
        let started = Instant::now();
        let expected = advisor.solve()?;
        let table = Written::new(advisor.rules(), TableKind::Expected, &config, started)?;
        report.add_mode(table.mode, expected, &table.path, table.bytes, table.took);
        if !shared.json {
            table.say(text!("upkeep-solved-expected", points = format!("{expected:8.4}")))?;
        }
        if args.targets {
            let started = Instant::now();
            advisor.solve_targets()?;
            let table = Written::new(advisor.rules(), TableKind::Targets, &config, started)?;
            report.add_targets(&table.path, table.bytes, table.took);
            if !shared.json {
                table.say(text!("upkeep-solved-targets"))?;
            }
        }
    }
    if shared.json { io::print_json(&report) } else { Ok(()) }
}
