//! Tables that were solved, listed or removed.

use std::path::Path;
use std::time::Duration;

use serde::Serialize;

use super::RulesReport;
use crate::advice::Config;
use crate::messages::Voice;
use crate::rules::{ById, Game, Mode};
use crate::tables::{FileStatus, TableFile, TableFolder};

/// The tables that were solved anew, and how long each took.
#[derive(Clone, Debug, Serialize)]
pub struct SolveReport {
    game: &'static str,
    threads: usize,
    vectors: &'static str,
    modes: Vec<SolvedModeReport>,
}

#[derive(Clone, Debug, Serialize)]
struct SolvedModeReport {
    #[serde(flatten)]
    table: SolvedFile,
    mode: &'static str,
    expected: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    targets: Option<SolvedFile>,
}

#[derive(Clone, Debug, Serialize)]
struct SolvedFile {
    file: String,
    bytes: u64,
    seconds: f64,
}

/// The files in a folder of tables.
#[derive(Clone, Debug, Serialize)]
pub struct TablesReport<'a> {
    folder: String,
    tables: Vec<FileReport<'a>>,
}

#[derive(Clone, Debug, Serialize)]
struct FileReport<'a> {
    file: String,
    bytes: u64,
    status: String,
    kind: Option<&'static str>,
    rules: Option<RulesReport<'a>>,
}

impl SolveReport {
    /// As yet with no tables.
    pub fn new(game: Game, config: &Config) -> Self {
        Self { game: game.id(), threads: config.threads_in_use(), vectors: config.vectors_in_use(), modes: Vec::new() }
    }

    /// Adds a mode's expected score, and the file of its table.
    pub fn add_mode(&mut self, mode: Mode, expected: f64, file: &Path, bytes: u64, took: Duration) {
        let table = SolvedFile::new(file, bytes, took);
        self.modes.push(SolvedModeReport { table, mode: mode.id(), expected, targets: None });
    }

    /// Adds the target table of the last mode.
    pub fn add_targets(&mut self, file: &Path, bytes: u64, took: Duration) {
        if let Some(mode) = self.modes.last_mut() {
            mode.targets = Some(SolvedFile::new(file, bytes, took));
        }
    }
}

impl SolvedFile {
    fn new(file: &Path, bytes: u64, took: Duration) -> Self {
        Self { file: file.to_string_lossy().into(), bytes, seconds: took.as_secs_f64() }
    }
}

impl<'a> TablesReport<'a> {
    /// Files that are in the folder.
    pub fn new(folder: &TableFolder, files: &'a [TableFile]) -> Self {
        Self { folder: folder.path().to_string_lossy().into(), tables: files.iter().map(FileReport::new).collect() }
    }

    /// Says of every file that it has been removed.
    #[must_use]
    pub fn removed(mut self) -> Self {
        self.tables.iter_mut().for_each(|table| table.status = "removed".into());
        self
    }
}

impl<'a> FileReport<'a> {
    fn new(file: &'a TableFile) -> Self {
        let rules = if let FileStatus::Sound(rules) = &file.status { Some(rules) } else { None };
        Self {
            file: file.path.to_string_lossy().into(),
            bytes: file.bytes,
            status: Voice::default().say(&file.status),
            kind: rules.map(|_| file.kind.id()),
            rules: rules.map(RulesReport::new),
        }
    }
}
