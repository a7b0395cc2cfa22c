//! Where tables are kept and how they are built.

use std::fmt;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bytemuck::Pod;

use crate::error::{Error, Result, error_kind};
use crate::files::LockFile;
use crate::runtime::{Event, Runtime, size_text};
use crate::table::{Fault, Store, Table, TableId, format};
use crate::turn::Vectors;

/// A folder of tables over this size is mentioned whenever a table is added.
const LARGE_FOLDER: u64 = 2_000_000_000;

#[derive(Clone, Debug)]
enum Place {
    Folder(Store),
    /// A folder is wanted, but the user has no home.
    Homeless,
    Memory,
}

/// Where an [`Advisor`](super::Advisor) keeps its tables, how many threads it solves with, and whom it tells.
///
/// By default tables go to the folder in `YATZY_TABLES`, or else the user's cache folder; all cores are used; and
/// nobody is told anything.
#[derive(Clone)]
#[must_use]
pub struct Config {
    place: Place,
    runtime: Runtime,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("cannot save the {} in {}: {cause}", .id.kind.title(), .folder.display())]
    Folder { id: TableId, folder: PathBuf, cause: io::Error },
    #[error("there is no cache folder for tables; name one with --tables or YATZY_TABLES")]
    NoFolder,
}
error_kind!(SaveError => Storage);

impl Default for Config {
    fn default() -> Self {
        Self { place: Store::usual().map_or(Place::Homeless, Place::Folder), runtime: Runtime::default() }
    }
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config").field("place", &self.place).finish_non_exhaustive()
    }
}

impl Config {
    /// Keeps tables in this folder, which is created when needed.
    pub fn tables(self, folder: impl Into<PathBuf>) -> Self {
        Self { place: Place::Folder(Store::new(folder.into())), ..self }
    }

    /// Solves in memory, and neither reads nor writes files.
    pub fn in_memory(self) -> Self {
        Self { place: Place::Memory, ..self }
    }

    /// Solves on this many threads; 0 stands for all cores. The results are the same on any number.
    pub fn threads(self, threads: usize) -> Self {
        Self { runtime: self.runtime.with_threads(threads), ..self }
    }

    /// Calls `observer` with notes and progress.
    pub fn on_event(self, observer: impl Fn(Event<'_>) + Send + Sync + 'static) -> Self {
        Self { runtime: self.runtime.with_observer(Some(Arc::new(observer))), ..self }
    }

    /// For work inside a parallel job: one thread, no files and no reports.
    pub(super) fn worker() -> Self {
        Self { place: Place::Memory, runtime: Runtime::serial() }
    }

    /// Tells the observer, once, if `YATZY_SIMD` names vectors that cannot be used.
    pub(super) fn note_ignored_vectors(&self) {
        let Some(wanted) = Vectors::ignored_request() else { return };
        let available: Vec<&str> = Vectors::available().into_iter().map(Vectors::name).collect();
        let (used, available) = (Vectors::current().name(), available.join(", "));
        self.runtime.note_once(&format!("YATZY_SIMD={wanted} is ignored: this machine has {available}; using {used}"));
    }

    pub(crate) fn runtime(&self) -> &Runtime {
        &self.runtime
    }

    pub(crate) fn store(&self) -> Result<&Store, SaveError> {
        if let Place::Folder(store) = &self.place { Ok(store) } else { Err(SaveError::NoFolder) }
    }

    pub(crate) fn open<T: Pod>(&self, id: &TableId, len: usize) -> Result<Table<T>, Fault> {
        self.store().map_err(|_| Fault::Missing)?.open(id, len)
    }

    /// Waits until no other run is building this table, and keeps others waiting until the lock is dropped. There
    /// is none for a table that is built in a moment, or where no lock file can be made.
    pub(super) fn wait_to_build(&self, id: &TableId, bytes: u64) -> Option<LockFile> {
        const WORTH_WAITING: u64 = 8_000_000;
        let store = self.store().ok().filter(|_| bytes > WORTH_WAITING)?;
        if let Some(lock) = store.try_lock(id).ok()? {
            return Some(lock);
        }
        self.runtime.note(&format!("waiting for another run to build the {} for {}", id.kind.title(), id.settings));
        loop {
            std::thread::sleep(Duration::from_millis(50));
            if let Some(lock) = store.try_lock(id).ok()? {
                return Some(lock);
            }
        }
    }

    fn in_store(&self, id: &TableId, action: impl FnOnce(&Store) -> io::Result<()>) -> Result<(), SaveError> {
        let store = self.store()?;
        action(store).map_err(|cause| SaveError::Folder { id: *id, folder: store.folder().into(), cause })
    }

    /// Solves a table of `len` values and saves it, saying so and why in one line. `fault` is what was wrong with
    /// the old file; without one, the user asked for the file, and failing to save it is an error.
    pub(crate) fn build<T: Pod>(
        &self,
        id: &TableId,
        len: usize,
        fault: Option<&Fault>,
        solve: impl FnOnce() -> Result<Vec<T>>,
    ) -> Result<Table<T>> {
        /// A file that the user asked for needs no notice, unless it is this large.
        const LARGE: u64 = 50_000_000;
        if matches!(self.place, Place::Memory) {
            return solve().map(Table::Owned);
        }
        let bytes = (len * size_of::<T>()) as u64;
        let what = format!("the {} for {} ({})", id.kind.title(), id.settings, size_text(format::file_size(bytes)));
        let why = match (fault, self.store()) {
            (None | Some(Fault::Missing), _) | (_, Err(_)) => String::new(),
            (Some(fault), Ok(store)) => format!("{} is {fault}; ", store.path(id).display()),
        };
        let tolerate = |error: SaveError, next: &str| match fault {
            Some(_) => {
                self.runtime.note(&format!("{why}{error}; {next}"));
                Ok(())
            }
            None => Err(Error::from(error)),
        };
        if let Err(error) = self.in_store(id, |store| store.prepare(id, bytes)) {
            tolerate(error, &format!("solving it in memory ({})", size_text(bytes)))?;
            return solve().map(Table::Owned);
        }
        if !why.is_empty() {
            self.runtime.note(&format!("{why}rebuilding {what}"));
        } else if fault.is_some() || bytes > LARGE {
            self.runtime.note(&format!("building {what} in {}", self.store()?.folder().display()));
        }
        let values = solve()?;
        if let Err(error) = self.in_store(id, |store| store.save(id, &values)) {
            tolerate(error, "answering from memory")?;
        }
        if let Ok(store) = self.store()
            && store.bytes() > LARGE_FOLDER
        {
            let (folder, size) = (store.folder().display(), size_text(store.bytes()));
            self.runtime.note(&format!("the tables in {folder} now take {size}; `yatzy tables clean` removes them"));
        }
        Ok(Table::Owned(values))
    }
}
