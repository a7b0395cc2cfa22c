//! `yatzy solve`: recompute and rewrite the tables.

use std::time::Instant;

use serde_json::json;

use super::args::Shared;
use super::io;
use crate::advice::Advisor;
use crate::analysis::Cost;
use crate::error::{Error, Place, Result};
use crate::messages::{Text, Voice};
use crate::rules::{Mode, Named};
use crate::tables::TableKind;

pub const EXAMPLES: &str = "\
Examples:
  yatzy solve
  yatzy solve --game maxi --mode free
  yatzy solve --mode free --targets";

#[derive(clap::Args)]
pub struct Args {
    /// Build the target table too, for --target, --opponent and --win (about 700 MB in free mode)
    #[arg(long)]
    targets: bool,
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let (chosen, config) = (shared.rules()?, shared.config());
    let rules = chosen.build()?;
    let modes = Mode::ALL.iter().filter(|&&mode| chosen.mode.is_none_or(|chosen| chosen == mode));
    let mut advisors: Vec<Advisor> = modes.map(|&mode| Advisor::new(&rules.with_mode(mode), &config)).collect();
    for advisor in advisors.iter_mut().filter(|_| args.targets) {
        if let Some(too_large) = Cost::of_solve_targets(advisor).too_early {
            return Err(Error::from(too_large).at(Place::Key(advisor.rules().to_string())));
        }
    }
    let mut reports = Vec::new();
    for mut advisor in advisors {
        let rules = advisor.rules().clone();
        let report = |kind, lead: String, started: Instant| -> Result<_> {
            let (seconds, path) = (started.elapsed().as_secs_f64(), config.folder()?.table_path(&rules, kind));
            let bytes = path.metadata().map_or(0, |about| about.len());
            if !shared.json {
                let file = io::visible(path.display());
                io::say(format!(
                    "{:<11}  {lead:<17}  {seconds:5.2} s  {:>6}  {file}",
                    rules.mode(),
                    Voice::default().say(Text::size(bytes))
                ))?;
            }
            Ok(json!({"file": path.to_string_lossy(), "bytes": bytes, "seconds": seconds}))
        };
        let started = Instant::now();
        let expected = advisor.solve()?;
        let mut entry = report(TableKind::Expected, format!("expected {expected:8.4}"), started)?;
        (entry["mode"], entry["expected"]) = (rules.mode().id().into(), expected.into());
        if args.targets {
            let started = Instant::now();
            advisor.solve_targets()?;
            entry["targets"] = report(TableKind::Targets, "targets".into(), started)?;
        }
        reports.push(entry);
    }
    if shared.json {
        let (threads, vectors) = (config.threads_in_use(), config.vectors_in_use());
        io::print_json(&json!({"game": rules.game().id(), "threads": threads, "vectors": vectors, "modes": reports}))?;
    }
    Ok(())
}
