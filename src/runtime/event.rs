//! What the library tells its caller while it works.

use std::path::PathBuf;

use crate::rules::Rules;
use crate::stored::{FaultyFile, StorageError, TableKind};

/// Something that a program may want to show while it waits. The library itself never prints.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// One line of English for the user, such as that a table is being built and why.
    Note(&'a str),
    /// A job has moved on. Reports can come from any thread, and the last has `done == total`.
    #[non_exhaustive]
    Progress {
        /// What is being done, in English.
        task: &'a str,
        /// The same as data.
        activity: Activity,
        /// Steps finished.
        done: u64,
        /// Steps in all.
        total: u64,
    },
    /// The same as the [`Event::Note`] that follows it, as data. Show one or the other.
    Notice(&'a Notice),
}

/// What a long job is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Activity {
    /// Solving a table, or the part of it that lies ahead of a late position.
    Solving(TableKind),
    /// Working out the distribution of the final score.
    Distribution,
    /// Playing simulated games.
    Simulation,
}

/// Something that the user should know, though the job goes on.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Notice {
    /// A table is about to be solved and saved, as a file of so many bytes.
    #[non_exhaustive]
    Building { rules: Rules, table: TableKind, bytes: u64, folder: PathBuf },
    /// The same again, because its old file cannot be used.
    #[non_exhaustive]
    Rebuilding { rules: Rules, table: TableKind, bytes: u64, faulty: FaultyFile },
    /// Another run is building a table that this one needs.
    #[non_exhaustive]
    Waiting { rules: Rules, table: TableKind },
    /// A table is about to be solved in so many bytes of memory, and it is already known why it cannot be saved.
    /// `faulty` is the old file, if there is one.
    #[non_exhaustive]
    SolvingInMemory { table: TableKind, bytes: u64, faulty: Option<FaultyFile>, cause: StorageError },
    /// What lies ahead of one position, so many bytes of a table, is about to be solved in memory, and that takes a
    /// second or more.
    #[non_exhaustive]
    SolvingAhead { table: TableKind, bytes: u64 },
    /// A table was solved but could not be saved, and is used from memory. `faulty` is the old file, if there is one.
    #[non_exhaustive]
    NotSaved { table: TableKind, faulty: Option<FaultyFile>, cause: StorageError },
    /// With the table just added, the folder holds more than 2 GB.
    #[non_exhaustive]
    LargeFolder { folder: PathBuf, bytes: u64 },
    /// `YATZY_SIMD` names vector instructions that are unknown, or that this machine lacks. It says `wanted`, and could
    /// say any of those `available`.
    #[non_exhaustive]
    VectorsIgnored { wanted: String, available: Vec<&'static str>, used: &'static str },
}
