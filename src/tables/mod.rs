//! Solved values: their format, their folder, and which table to open, build or do without; and how a caller
//! hears of a long job, and stops it.

mod cache;
mod chances;
#[cfg(not(target_family = "wasm"))]
mod filter;
#[cfg(not(target_family = "wasm"))]
mod folder;
pub(crate) mod format;
mod identity;
#[cfg(not(target_family = "wasm"))]
mod mapped;
#[cfg(not(target_family = "wasm"))]
mod name;
pub(crate) mod route;
#[cfg(not(target_family = "wasm"))]
mod seal;
#[cfg_attr(target_family = "wasm", path = "no_storage.rs")]
mod storage;
mod supply;
pub(crate) mod transfer;
mod values;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

#[cfg(not(target_family = "wasm"))]
pub use filter::TableFilter;
#[cfg(not(target_family = "wasm"))]
pub use folder::{FileStatus, TableFile, TableFolder};
pub(crate) use route::{Chances, TooEarly};
pub(crate) use route::{Route, memory_to_solve};
pub(crate) use storage::Storage;
use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};
pub(crate) use supply::{ReadError, Supply};
pub(crate) use values::{Damage, Table};

pub use crate::rules::Content;
use crate::rules::Rules;
pub use crate::runtime::{Activity, CancelToken, Notice};

/// What a table's values mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum TableKind {
    /// The expected points still to come from each state.
    #[default]
    Expected,
    /// The best chance of each number of further points from each state.
    Targets,
    /// The chance of the bonus from each state, under best-expected-score play.
    Bonus,
    /// The distribution of a whole game's score.
    Stats,
    /// As [`Self::Targets`], for the states with nine or more boxes open.
    EarlyTargets,
    /// The chance of winning from each position between two players, who both play to win.
    Duel,
}

/// Which table. Only the [content](Rules::content) of its rules reaches its name and header.
#[derive(Clone, Debug)]
pub(crate) struct TableId {
    pub rules: Rules,
    pub kind: TableKind,
}

impl TableId {
    pub fn new(rules: &Rules, kind: TableKind) -> Self {
        Self { rules: rules.clone(), kind }
    }
}

/// The number of values in a stats table, as `solver-tables/README.md` lists them.
pub(crate) fn stats_len(rules: &Rules) -> usize {
    2 + 2 * rules.slots().len() + rules.most_remaining(rules.start()) as usize + 1
}

/// A whole table that is to be solved.
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "nothing is saved or announced"))]
struct Order {
    rules: Rules,
    kind: TableKind,
    value_bytes: u64,
    /// What solving it takes.
    memory: u64,
    /// What was wrong with the old file. Without a fault the caller asked for the file, and failing to save it is
    /// an error.
    fault: Option<Fault>,
}

/// Why a table's file or bytes cannot be used.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Fault {
    /// There is no such file.
    Missing,
    /// It has no bytes.
    Empty,
    /// Its end is missing.
    Truncated,
    /// A checksum fails.
    Damaged,
    /// It is something else.
    NotATable,
    /// A later release wrote it, in this version of the format.
    Newer(u32),
    /// It is a table, but not the one that is wanted.
    OtherRules,
    /// The system would not open or map it.
    Unreadable(Arc<io::Error>),
}

impl Fault {
    /// Whether the file may well be sound, but the process has no room to map it.
    fn is_lack_of_memory(&self) -> bool {
        matches!(self, Self::Unreadable(error) if error.kind() == io::ErrorKind::OutOfMemory)
    }
}

/// A table's file that exists but cannot be used.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FaultyFile {
    /// Where it is.
    pub path: PathBuf,
    /// What is wrong with it.
    pub fault: Fault,
}

/// Why the folder of tables cannot be used.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum StorageError {
    /// The user has no home, or the tables are kept in memory.
    NoFolder,
    /// The disk has no room for a table.
    #[non_exhaustive]
    DiskFull {
        /// Which table.
        table: TableKind,
        /// The folder.
        folder: PathBuf,
        /// The size of its file.
        needed: u64,
        /// The room that there is.
        free: u64,
    },
    /// A table cannot be written.
    #[non_exhaustive]
    Save {
        /// Which table.
        table: TableKind,
        /// The folder.
        folder: PathBuf,
        /// What the system said.
        source: Arc<io::Error>,
    },
    /// The folder cannot be read.
    #[non_exhaustive]
    List {
        /// The folder.
        folder: PathBuf,
        /// What the system said.
        source: Arc<io::Error>,
    },
    /// A file cannot be removed.
    #[non_exhaustive]
    Remove {
        /// The file.
        file: PathBuf,
        /// What the system said.
        source: Arc<io::Error>,
    },
}

impl StorageError {
    pub(crate) fn source(&self) -> Option<&io::Error> {
        match self {
            Self::Save { source, .. } | Self::List { source, .. } | Self::Remove { source, .. } => Some(source),
            Self::NoFolder | Self::DiskFull { .. } => None,
        }
    }
}
