//! `--svg` and `--csv`, for the commands that work out distributions.

use std::path::{Path, PathBuf};

use yatzy_advisor::messages::Chart;
use yatzy_advisor::{Rules, Stats, text};

use crate::chart;
use crate::outputs::{FilesInUse, write_report};
use crate::shared::args::Shared;
use crate::shared::failure::Result;
use crate::shared::io;

#[derive(clap::Args)]
#[group(id = "exports")]
pub struct Args {
    /// Draw the chance of each final score
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Give the probability of every final score as CSV, on stdout or in FILE
    #[arg(long, value_name = "FILE", conflicts_with = "json")]
    csv: Option<Option<PathBuf>>,
}

/// A column of the CSV. Its head needs no quotes.
pub struct Curve<'a> {
    pub head: String,
    pub stats: &'a Stats,
}

fn csv(columns: &[Curve<'_>]) -> String {
    let mut text = "score".to_string();
    text.extend(columns.iter().map(|column| format!(",{}", column.head)));
    let longest = columns.iter().map(|column| column.stats.distribution().len()).max().unwrap_or(0);
    for score in 0..longest as u32 {
        text += &format!("\n{score}");
        text.extend(columns.iter().map(|column| format!(",{}", serde_json::Value::from(column.stats.exactly(score)))));
    }
    text + "\n"
}

impl Args {
    pub fn are_wanted(&self) -> bool {
        self.svg.is_some() || self.csv.is_some()
    }

    /// Whether the CSV takes the place of the usual output.
    pub fn take_stdout(&self) -> bool {
        self.csv == Some(None)
    }

    fn csv_file(&self) -> Option<&Path> {
        self.csv.as_ref()?.as_deref()
    }

    /// Before any work: refuses files that would overwrite the `inputs` or each other.
    pub fn check(&self, inputs: FilesInUse, shared: &Shared) -> Result<FilesInUse> {
        let files = inputs.writing("--svg", self.svg.as_deref())?;
        self.csv_file().iter().try_for_each(|path| files.check("--csv", path))?;
        if self.take_stdout() && self.svg.is_none() && shared.lang.is_some() {
            io::note(text!("upkeep-flag-overruled", flag = "lang", by = "csv", why = text!("upkeep-names-no-boxes")));
        }
        Ok(files)
    }

    pub fn write(&self, chart: Chart, columns: &[Curve<'_>], rules: &Rules, files: &FilesInUse) -> Result<()> {
        let same_game = Rules::builder().game(rules.game());
        if let Some(path) = &self.svg {
            write_report(path, &chart::svg(&[chart])?, &same_game)?;
        }
        if let Some(path) = self.csv_file() {
            // Where case does not matter in names, a clash shows only once the chart exists.
            files.check("--csv", path)?;
            write_report(path, &csv(columns), &same_game)?;
        }
        if self.take_stdout() { io::print_bytes(csv(columns).as_bytes()) } else { Ok(()) }
    }
}
