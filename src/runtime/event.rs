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
pub enum Notice {
    /// A table is about to be solved and saved.
    #[non_exhaustive]
    Building {
        /// The rules that it is for.
        rules: Rules,
        /// Which table.
        table: TableKind,
        /// The size of its file.
        bytes: u64,
        /// Where it goes.
        folder: PathBuf,
    },
    /// A table is about to be solved and saved again, because its file cannot be used.
    #[non_exhaustive]
    Rebuilding {
        /// The rules that it is for.
        rules: Rules,
        /// Which table.
        table: TableKind,
        /// The size of its file.
        bytes: u64,
        /// The old file.
        faulty: FaultyFile,
    },
    /// Another run is building a table that this one needs.
    #[non_exhaustive]
    Waiting {
        /// The rules that it is for.
        rules: Rules,
        /// Which table.
        table: TableKind,
    },
    /// A table is about to be solved, and it is already known that it cannot be saved.
    #[non_exhaustive]
    SolvingInMemory {
        /// Which table.
        table: TableKind,
        /// The memory that it takes.
        bytes: u64,
        /// The old file, if there is one.
        faulty: Option<FaultyFile>,
        /// Why it cannot be saved.
        cause: StorageError,
    },
    /// What lies ahead of one position is about to be solved in memory, and that takes a second or more.
    #[non_exhaustive]
    SolvingAhead {
        /// The table that it is a part of.
        table: TableKind,
        /// The size of that part.
        bytes: u64,
    },
    /// A table was solved but could not be saved, and is used from memory.
    #[non_exhaustive]
    NotSaved {
        /// Which table.
        table: TableKind,
        /// The old file, if there is one.
        faulty: Option<FaultyFile>,
        /// Why it could not be saved.
        cause: StorageError,
    },
    /// With the table just added, the folder holds more than 2 GB.
    #[non_exhaustive]
    LargeFolder {
        /// The folder of tables.
        folder: PathBuf,
        /// The size of them all.
        bytes: u64,
    },
    /// `YATZY_SIMD` names vector instructions that are unknown, or that this machine lacks.
    #[non_exhaustive]
    VectorsIgnored {
        /// What it says.
        wanted: String,
        /// What it could say.
        available: Vec<&'static str>,
        /// What is used instead.
        used: &'static str,
    },
}
