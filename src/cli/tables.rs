//! `yatzy tables`: list, verify or remove the stored tables.

use std::path::PathBuf;

use serde_json::json;

use super::args::Shared;
use super::columns::table;
use super::figures::rules_json;
use super::io;
use super::words::counted;
use crate::error::{Result, error_kind};
use crate::files::{draft_target, remove_leftovers};
use crate::rules::{Game, Mode, Named, RulesBuilder, Settings};
use crate::runtime::size_text;
use crate::table::{Entry, Kind, Store, TableId};

pub const EXAMPLES: &str = "\
Examples:
  yatzy tables
  yatzy tables verify
  yatzy tables clean --game maxi
  yatzy tables clean --tables solver-tables";

#[derive(Debug, thiserror::Error)]
enum TablesError {
    #[error("cannot list {}: {}", .0.display(), .1)]
    List(PathBuf, std::io::Error),
    #[error("cannot remove {}: {}", .0.display(), .1)]
    Remove(PathBuf, std::io::Error),
    #[error("{} cannot be used; each is rebuilt when next needed", counted(*.0, "table"))]
    Faulty(u64),
}
error_kind!(TablesError => Storage);

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Task {
    /// Show each table, checking its header and length
    List,
    /// Check every byte; exit status 1 if a table is faulty
    Verify,
    /// Remove the tables and the leftovers of killed runs, and no other file
    Clean,
}

#[derive(clap::Args)]
pub struct Args {
    /// What to do; --game, --mode and house rules choose the tables to do it to
    #[arg(value_enum, default_value_t = Task::List)]
    task: Task,
}

/// Whether the settings have every value that the filter gives.
fn fits(filter: &RulesBuilder, settings: &Settings) -> bool {
    let own = RulesBuilder {
        game: Some(settings.game),
        mode: Some(settings.mode),
        bonus_threshold: Some(settings.bonus_threshold.into()),
        bonus_points: Some(settings.bonus_points.into()),
        yatzy_points: Some(settings.yatzy_points.into()),
        yatzy_adds_pips: Some(settings.yatzy_adds_pips),
        four_as_two_pairs: Some(settings.four_as_two_pairs),
        five_as_full_house: Some(settings.five_as_full_house),
        joker: settings.joker,
        ..RulesBuilder::default()
    };
    filter.or(&own) == own
}

/// The filter's rules in each game and mode that it allows.
fn candidates(filter: &RulesBuilder) -> Vec<Settings> {
    let mut found = Vec::new();
    for &game in Game::ALL {
        for &mode in Mode::ALL {
            found.extend(filter.or(&RulesBuilder::default().game(game).mode(mode)).settings());
        }
    }
    found
}

fn is_chosen(entry: &Entry, filter: &RulesBuilder, store: &Store) -> bool {
    if let Some(Ok(id)) = &entry.contents {
        return fits(filter, &id.settings);
    }
    let name = entry.path.file_name().unwrap_or_default().to_string_lossy();
    name_fits(draft_target(&name).unwrap_or(&name), filter, store)
}

/// A faulty or unfinished file has only its name to go by. That gives its game and mode, but only a hash of its
/// house rules, so a filter with house rules takes it only if those are all that it has.
fn name_fits(name: &str, filter: &RulesBuilder, store: &Store) -> bool {
    let any_house_rules = RulesBuilder { game: None, mode: None, ..filter.clone() } == RulesBuilder::default();
    candidates(filter).into_iter().any(|settings| {
        if any_house_rules {
            name.starts_with(&format!("{}-{}", settings.game, settings.mode))
        } else {
            Kind::ALL.iter().any(|&kind| store.path(&TableId { settings, kind }).ends_with(name))
        }
    })
}

fn status(entry: &Entry, task: Task) -> String {
    match (&entry.contents, task) {
        (_, Task::Clean) => "removed".into(),
        (None, _) => "unfinished".into(),
        (Some(Err(fault)), _) => fault.to_string(),
        (Some(Ok(_)), _) => "ok".into(),
    }
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let filter = shared.rules()?;
    if candidates(&filter).is_empty() {
        // No game has such rules, and this says why.
        filter.build()?;
    }
    let config = shared.config();
    let store = config.store()?;
    let entries =
        store.entries(args.task == Task::Verify).map_err(|cause| TablesError::List(store.folder().into(), cause))?;
    let (entries, others): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| is_chosen(entry, &filter, store));
    for entry in entries.iter().filter(|_| args.task == Task::Clean) {
        std::fs::remove_file(&entry.path).map_err(|cause| TablesError::Remove(entry.path.clone(), cause))?;
    }
    if args.task == Task::Clean {
        // A killed run leaves its lock file too.
        remove_leftovers(store.folder(), |name| name.ends_with(".yzt") && name_fits(name, &filter, store));
    }
    let id = |entry: &Entry| entry.contents.as_ref().and_then(|contents| contents.as_ref().ok().copied());
    if shared.json {
        let tables = entries.iter().map(|entry| {
            json!({
                "file": entry.path.to_string_lossy(),
                "bytes": entry.bytes,
                "status": status(entry, args.task),
                "kind": id(entry).map(|id| id.kind.id()),
                "rules": id(entry).map(|id| rules_json(&id.settings)),
            })
        });
        io::print_json(&json!({"folder": store.folder().to_string_lossy(), "tables": tables.collect::<Vec<_>>()}))?;
    } else {
        let line = |entry: &Entry| {
            let name = entry.path.file_name().unwrap_or_default().display().to_string();
            let house = id(entry).map(|id| id.settings.house_phrases().join(", "));
            vec![name, size_text(entry.bytes), status(entry, args.task), house.unwrap_or_default()]
        };
        let (count, size) =
            (counted(entries.len() as u64, "file"), size_text(entries.iter().map(|entry| entry.bytes).sum()));
        let place = if args.task == Task::Clean { "removed from" } else { "in" };
        let listing = table("lrl", &entries.iter().map(line).collect::<Vec<_>>());
        io::say(format!("{listing}{count} ({size}) {place} {}", io::visible(store.folder().display())))?;
        if !others.is_empty() {
            io::say(format!("Left out: {} for other rules", counted(others.len() as u64, "file")))?;
        }
    }
    match entries.iter().filter(|entry| matches!(entry.contents, Some(Err(_)))).count() {
        faulty @ 1.. if args.task == Task::Verify => Err(TablesError::Faulty(faulty as u64).into()),
        _ => Ok(()),
    }
}
