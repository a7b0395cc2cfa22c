//! `yatzy tables`: list, verify or remove the stored tables.

use std::path::PathBuf;

use serde_json::json;

use super::args::Shared;
use super::columns::table;
use super::figures::rules_json;
use super::io;
use super::words::counted;
use crate::error::{Result, error_kind};
use crate::rules::Named;
use crate::runtime::size_text;
use crate::table::Entry;

pub const EXAMPLES: &str = "\
Examples:
  yatzy tables
  yatzy tables verify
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
    /// What to do
    #[arg(value_enum, default_value_t = Task::List)]
    task: Task,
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
    shared.rules()?.build()?;
    let config = shared.config();
    let store = config.store()?;
    let entries =
        store.entries(args.task == Task::Verify).map_err(|cause| TablesError::List(store.folder().into(), cause))?;
    for entry in entries.iter().filter(|_| args.task == Task::Clean) {
        std::fs::remove_file(&entry.path).map_err(|cause| TablesError::Remove(entry.path.clone(), cause))?;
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
    }
    match entries.iter().filter(|entry| matches!(entry.contents, Some(Err(_)))).count() {
        faulty @ 1.. if args.task == Task::Verify => Err(TablesError::Faulty(faulty as u64).into()),
        _ => Ok(()),
    }
}
