//! `yatzy tables`: list, verify or remove the stored tables.

use serde_json::json;

use super::args::Shared;
use super::columns::table;
use super::figures::rules_json;
use super::io;
use super::words::counted;
use crate::error::{Result, error_kind};
use crate::messages::{Text, Voice};
use crate::rules::{Named, Rules};
use crate::tables::{FileStatus, TableFile, TableFilter};

pub const EXAMPLES: &str = "\
Examples:
  yatzy tables
  yatzy tables verify
  yatzy tables clean --game maxi
  yatzy tables clean --tables solver-tables";

#[derive(Debug, thiserror::Error)]
enum TablesError {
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

fn status(file: &TableFile, task: Task) -> String {
    match (&file.status, task) {
        (_, Task::Clean) => "removed".into(),
        (FileStatus::Faulty(fault), _) => fault.to_string(),
        (FileStatus::Sound(_), _) => "ok".into(),
        _ => "unfinished".into(),
    }
}

fn rules_of(file: &TableFile) -> Option<&Rules> {
    if let FileStatus::Sound(rules) = &file.status { Some(rules) } else { None }
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let (filter, config) = (TableFilter::new(&shared.rules()?)?, shared.config());
    let folder = config.folder()?;
    let all = if args.task == Task::Verify { folder.verify()? } else { folder.list()? };
    let (mut files, others): (Vec<_>, Vec<_>) = all.into_iter().partition(|file| filter.accepts(file));
    if args.task == Task::Clean {
        files = folder.clean(&filter)?;
    }
    if shared.json {
        let tables = files.iter().map(|file| {
            json!({
                "file": file.path.to_string_lossy(),
                "bytes": file.bytes,
                "status": status(file, args.task),
                "kind": rules_of(file).map(|_| file.kind.id()),
                "rules": rules_of(file).map(|rules| rules_json(rules.settings())),
            })
        });
        io::print_json(&json!({"folder": folder.path().to_string_lossy(), "tables": tables.collect::<Vec<_>>()}))?;
    } else {
        let line = |file: &TableFile| {
            let name = file.path.file_name().unwrap_or_default().display().to_string();
            let house = rules_of(file).map(|rules| rules.settings().house_phrases().join(", "));
            vec![name, Voice::default().say(Text::size(file.bytes)), status(file, args.task), house.unwrap_or_default()]
        };
        let (count, size) = (
            counted(files.len() as u64, "file"),
            Voice::default().say(Text::size(files.iter().map(|file| file.bytes).sum())),
        );
        let place = if args.task == Task::Clean { "removed from" } else { "in" };
        let listing = table("lrl", &files.iter().map(line).collect::<Vec<_>>());
        io::say(format!("{listing}{count} ({size}) {place} {}", io::visible(folder.path().display())))?;
        if !others.is_empty() {
            io::say(format!("Left out: {} for other rules", counted(others.len() as u64, "file")))?;
        }
    }
    match files.iter().filter(|file| matches!(file.status, FileStatus::Faulty(_))).count() {
        faulty @ 1.. if args.task == Task::Verify => Err(TablesError::Faulty(faulty as u64).into()),
        _ => Ok(()),
    }
}
