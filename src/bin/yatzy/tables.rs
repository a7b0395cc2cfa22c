//! `yatzy tables`: list, verify or remove the stored tables.

use yatzy_advisor::formats::reports::TablesReport;
use yatzy_advisor::messages::{Listing, Paragraph, Side, Text};
use yatzy_advisor::tables::{FileStatus, TableFile, TableFilter, TableFolder};
use yatzy_advisor::text;

use crate::shared::args::Shared;
use crate::shared::failure::{Failure, Result};
use crate::shared::language::voice;
use crate::shared::{io, layout};
use crate::shell;

pub const EXAMPLES: &str = "\
Examples:
  yatzy tables
  yatzy tables verify
  yatzy tables clean --game maxi
  yatzy tables clean --tables solver-tables";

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

fn show(folder: &TableFolder, files: &[TableFile], removed: bool) -> Result<()> {
    let mut listing = Listing::new(&[Side::Left, Side::Right, Side::Left]);
    for file in files {
        let status = if removed { text!("upkeep-tables-removed") } else { Text::from(&file.status) };
        let house = if let FileStatus::Sound(rules) = &file.status { rules.house_phrases() } else { Vec::new() };
        let name = file.path.file_name().unwrap_or_default().display().to_string();
        listing.row(name, [Text::size(file.bytes), status, Text::list(house)]);
    }
    // Each file keeps to one line, for scripts that search the listing.
    layout::lines(&[Paragraph::Listing(listing)], voice(), usize::MAX).into_iter().try_for_each(io::say)?;
    let (size, folder) = (Text::size(files.iter().map(|file| file.bytes).sum()), folder.path());
    let files = text!("upkeep-tables-files", count = files.len());
    shell::say(match removed {
        true => text!("upkeep-tables-cleaned", files, size, folder),
        false => text!("upkeep-tables-listed", files, size, folder),
    })
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let (filter, config) = (TableFilter::new(&shared.rules()?)?, shared.config());
    let (folder, removed) = (config.folder()?, args.task == Task::Clean);
    let all = if args.task == Task::Verify { folder.verify()? } else { folder.list()? };
    let (mut files, others): (Vec<_>, Vec<_>) = all.into_iter().partition(|file| filter.accepts(file));
    if removed {
        files = folder.clean(&filter)?;
    }
    if shared.json {
        let report = TablesReport::new(folder, &files);
        io::print_json(&if removed { report.removed() } else { report })?;
    } else {
        show(folder, &files, removed)?;
        if !others.is_empty() {
            shell::say(text!("upkeep-tables-left-out", files = text!("upkeep-tables-files", count = others.len())))?;
        }
    }
    match files.iter().filter(|file| matches!(file.status, FileStatus::Faulty(_))).count() {
        count @ 1.. if args.task == Task::Verify => Err(Failure::storage(text!("upkeep-tables-faulty", count))),
        _ => Ok(()),
    }
}
