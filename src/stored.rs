//! The kinds of table, and what can be wrong with a stored one. The solver and the events need these names too.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};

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

/// A block of a mapped table failed its checksum when first read. No caller is told: the table is built again.
#[derive(Debug)]
pub(crate) struct Damage(pub TableKind);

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
    pub(crate) fn is_lack_of_memory(&self) -> bool {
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

/// Why the folder of tables cannot be used. A `source` is what the system said.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum StorageError {
    /// The user has no home, or the tables are kept in memory.
    NoFolder,
    /// The disk has fewer bytes `free` than a table's file needs.
    #[non_exhaustive]
    DiskFull { table: TableKind, folder: PathBuf, needed: u64, free: u64 },
    /// A table cannot be written.
    #[non_exhaustive]
    Save { table: TableKind, folder: PathBuf, source: Arc<io::Error> },
    /// The folder cannot be read.
    #[non_exhaustive]
    List { folder: PathBuf, source: Arc<io::Error> },
    /// A file cannot be removed.
    #[non_exhaustive]
    Remove { file: PathBuf, source: Arc<io::Error> },
}

impl StorageError {
    pub(crate) fn source(&self) -> Option<&io::Error> {
        match self {
            Self::Save { source, .. } | Self::List { source, .. } | Self::Remove { source, .. } => Some(source),
            Self::NoFolder | Self::DiskFull { .. } => None,
        }
    }
}
