//! What the caller decides about an advisor's surroundings.

use std::fmt;
use std::sync::Arc;

use crate::engine::turn::Vectors;
#[cfg(not(target_family = "wasm"))]
use crate::error::Result;
use crate::rules::Rules;
use crate::runtime::{Event, Notice, Runtime};
#[cfg(not(target_family = "wasm"))]
use crate::tables::TableFolder;
use crate::tables::{Storage, Supply};

/// Where an [`Advisor`](super::Advisor) keeps its tables, what it may spend on them, and whom it tells.
///
/// By default tables go to the folder in `YATZY_TABLES`, or else the user's cache folder; all cores are used; and
/// nobody is told anything. In WebAssembly there is one thread, and tables stay in memory.
#[derive(Clone)]
#[must_use]
pub struct Config {
    storage: Storage,
    runtime: Runtime,
    max_table_bytes: Option<u64>,
}

impl Default for Config {
    fn default() -> Self {
        Self { storage: Storage::usual(), runtime: Runtime::default(), max_table_bytes: None }
    }
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config").field("storage", &self.storage).finish_non_exhaustive()
    }
}

#[cfg(not(target_family = "wasm"))]
impl Config {
    /// Keeps tables in this folder, which is created when needed.
    pub fn tables(self, folder: impl Into<std::path::PathBuf>) -> Self {
        Self { storage: Storage::Folder(TableFolder::new(folder.into())), ..self }
    }

    /// The folder where tables are kept.
    ///
    /// # Errors
    /// If they are kept in memory, or the user has no cache folder.
    pub fn folder(&self) -> Result<&TableFolder> {
        Ok(self.storage.folder()?)
    }
}

impl Config {
    /// Solves in memory, and neither reads nor writes files.
    pub fn in_memory(self) -> Self {
        Self { storage: Storage::Memory, ..self }
    }

    /// Solves on this many threads; 0 stands for all cores. The results are the same on any number.
    pub fn threads(self, threads: usize) -> Self {
        Self { runtime: self.runtime.with_threads(threads), ..self }
    }

    /// Calls `observer` with notices and progress.
    pub fn on_event(self, observer: impl Fn(Event<'_>) + Send + Sync + 'static) -> Self {
        Self { runtime: self.runtime.with_observer(Arc::new(observer)), ..self }
    }

    /// Solves no table of more than this many bytes, nor so large a part of one. A larger table that is already
    /// stored is still used.
    ///
    /// Without a table, late positions are solved on their own. Before those, it is [too early](crate::error::TooEarly) for
    /// chances, and a job that needs any other table fails.
    pub fn max_table_bytes(self, bytes: u64) -> Self {
        Self { max_table_bytes: Some(bytes), ..self }
    }

    /// Starts no solve, distribution or simulation that needs more memory than this, beside the tables at hand.
    /// A table over the limit is done without, as for [`Self::max_table_bytes`].
    pub fn max_memory(self, bytes: u64) -> Self {
        Self { runtime: self.runtime.with_max_memory(bytes), ..self }
    }

    /// How many threads do the solving. Asking starts them.
    pub fn threads_in_use(&self) -> usize {
        self.runtime.threads()
    }

    /// The vector instructions that do the solving, as `YATZY_SIMD` names them.
    pub fn vectors_in_use(&self) -> &'static str {
        Vectors::current().name()
    }

    pub(super) fn supply(&self, rules: &Rules) -> Supply {
        if let Some(wanted) = Vectors::ignored_request() {
            let available = Vectors::available().into_iter().map(Vectors::name).collect();
            self.runtime.tell_once(&Notice::VectorsIgnored { wanted, available, used: self.vectors_in_use() });
        }
        Supply::new(rules, self.storage.clone(), self.runtime.clone(), self.max_table_bytes)
    }
}
