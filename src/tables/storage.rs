//! Where built tables go, and what the caller is told about that.

use bytemuck::Pod;

use super::{Fault, FaultyFile, Order, StorageError, Table, TableFolder, TableId, format};
use crate::error::Result;
use crate::files::LockFile;
use crate::runtime::{Notice, Runtime};

/// A table that takes less memory than this is built in a moment, sooner than another run can be waited for.
const WORTH_WAITING: u64 = 8_000_000;
/// A file that the caller asked for needs no notice, unless it is this large.
const LARGE_FILE: u64 = 50_000_000;
/// A folder of tables over this size is mentioned whenever a table is added.
const LARGE_FOLDER: u64 = 2_000_000_000;

#[derive(Clone, Debug)]
pub(crate) enum Storage {
    Folder(TableFolder),
    /// A folder is wanted, but the user has no home.
    Homeless,
    Memory,
}

impl Storage {
    pub fn usual() -> Self {
        TableFolder::usual().map_or(Self::Homeless, Self::Folder)
    }

    pub fn folder(&self) -> Result<&TableFolder, StorageError> {
        if let Self::Folder(folder) = self { Ok(folder) } else { Err(StorageError::NoFolder) }
    }

    pub fn has_files(&self) -> bool {
        self.folder().is_ok()
    }

    pub(super) fn open<T: Pod>(&self, id: &TableId, value_bytes: u64) -> Result<Table<T>, Fault> {
        self.folder().map_err(|_| Fault::Missing)?.open(id, value_bytes)
    }

    /// Waits until no other run is building the table, and keeps others waiting until the lock is dropped. There
    /// is none for a small table, or where no lock file can be made.
    pub(super) fn wait_to_build(&self, order: &Order, runtime: &Runtime) -> Result<Option<LockFile>> {
        let Some(folder) = self.folder().ok().filter(|_| order.memory > WORTH_WAITING) else { return Ok(None) };
        let mut attempt = folder.try_lock(&order.id);
        if matches!(attempt, Ok(None)) {
            runtime.tell(&Notice::Waiting { rules: order.id.rules.clone(), table: order.id.kind });
        }
        while matches!(attempt, Ok(None)) {
            runtime.pause()?;
            attempt = folder.try_lock(&order.id);
        }
        Ok(attempt.ok().flatten())
    }

    /// Solves the table and saves it, saying so and why in one notice.
    pub(super) fn build<T: Pod>(
        &self,
        order: &Order,
        runtime: &Runtime,
        solve: impl FnOnce() -> Result<Vec<T>>,
    ) -> Result<Vec<T>> {
        if matches!(self, Self::Memory) {
            return solve();
        }
        let (id, table, faulty) = (&order.id, order.id.kind, self.faulty_file(order));
        let folder = match self.folder().and_then(|folder| folder.prepare(id, order.value_bytes).map(|()| folder)) {
            Ok(folder) => folder,
            Err(cause) if order.fault.is_none() => return Err(cause.into()),
            Err(cause) => {
                runtime.tell(&Notice::SolvingInMemory { table, bytes: order.value_bytes, faulty, cause });
                return solve();
            }
        };
        let (rules, bytes) = (order.id.rules.clone(), format::file_size(order.value_bytes));
        if let Some(faulty) = faulty.clone() {
            runtime.tell(&Notice::Rebuilding { rules, table, bytes, faulty });
        } else if order.fault.is_some() || order.value_bytes > LARGE_FILE {
            runtime.tell(&Notice::Building { rules, table, bytes, folder: folder.path().into() });
        }
        let values = solve()?;
        match folder.save(id, &values).map(|()| folder.bytes()) {
            Err(cause) if order.fault.is_none() => return Err(cause.into()),
            Err(cause) => runtime.tell(&Notice::NotSaved { table, faulty, cause }),
            Ok(bytes) if bytes > LARGE_FOLDER => {
                runtime.tell(&Notice::LargeFolder { folder: folder.path().into(), bytes })
            }
            Ok(_) => {}
        }
        Ok(values)
    }

    fn faulty_file(&self, order: &Order) -> Option<FaultyFile> {
        let fault = order.fault.clone().filter(|fault| !matches!(fault, Fault::Missing))?;
        Some(FaultyFile { path: self.folder().ok()?.file(&order.id), fault })
    }
}
