//! Solved values: their format, their folder, and which table to open, build or do without; and how a caller
//! hears of a long job, and stops it.

mod cache;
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
mod solved;
#[cfg_attr(target_family = "wasm", path = "no_storage.rs")]
mod storage;
mod supply;
pub(crate) mod transfer;
mod values;

#[cfg(not(target_family = "wasm"))]
pub use filter::TableFilter;
#[cfg(not(target_family = "wasm"))]
pub use folder::{FileStatus, TableFile, TableFolder};
pub(crate) use route::{Chances, TooEarly};
pub(crate) use route::{Route, memory_to_solve};
pub(crate) use solved::Solved;
pub(crate) use storage::Storage;
pub(crate) use supply::{ReadError, Supply};
pub(crate) use values::Table;

pub use crate::rules::Content;
use crate::rules::Rules;
pub use crate::runtime::{Activity, CancelToken, Notice};
pub(crate) use crate::stored::Damage;
pub use crate::stored::{Fault, FaultyFile, StorageError, TableKind};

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

/// A whole table that is to be solved.
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "nothing is saved or announced"))]
struct Order {
    id: TableId,
    value_bytes: u64,
    /// What solving it takes.
    memory: u64,
    /// What was wrong with the old file. Without a fault the caller asked for the file, and failing to save it is
    /// an error.
    fault: Option<Fault>,
}
