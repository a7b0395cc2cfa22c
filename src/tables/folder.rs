//! The folder of tables: opening, saving, listing and removing its files.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use bytemuck::Pod;
use etcetera::BaseStrategy;

use super::mapped::Mapped;
use super::name::{self, is_table_name};
use super::{Fault, StorageError, Table, TableFilter, TableId, TableKind, format};
use crate::error::Result;
use crate::files::{self, Draft, LockFile};
use crate::rules::Rules;
use crate::runtime::memory::can_allocate;

/// Files up to this size are checked whole when opened; larger ones a block at a time, as they are read.
const CHECK_WHOLE: usize = 4_000_000;

/// A large table is not worth mapping if the process's limits then leave less than this.
const ROOM_TO_ANSWER: u64 = 8_000_000;

/// The folder where tables are kept, from [`Config::folder`](crate::Config::folder). It need not exist yet.
#[derive(Clone, Debug)]
pub struct TableFolder {
    path: PathBuf,
}

/// A table's file, or an unfinished one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TableFile {
    /// Where it is.
    pub path: PathBuf,
    /// Its size.
    pub bytes: u64,
    /// The kind of table that its name tells.
    pub kind: TableKind,
    /// Whether it can be used.
    pub status: FileStatus,
}

/// What was found in a table's file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum FileStatus {
    /// A table for these rules, and for all others with the same [content](Rules::content).
    Sound(Rules),
    /// Nothing that can be used. It is rebuilt when next needed.
    Faulty(Fault),
    /// What a killed run left behind.
    Unfinished,
}

impl TableFile {
    /// Removes the file. An advisor that has it open goes on using it.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn remove(&self) -> Result<()> {
        let refused = |source: io::Error| StorageError::Remove { file: self.path.clone(), source: source.into() };
        Ok(fs::remove_file(&self.path).map_err(refused)?)
    }
}

impl TableFolder {
    pub(crate) fn new(path: PathBuf) -> Self {
        Self { path }
    }

    /// `YATZY_TABLES`, else the user's cache folder; `None` for a user with no home.
    pub(super) fn usual() -> Option<Self> {
        let chosen = std::env::var_os("YATZY_TABLES").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let cache = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir().join("yatzy-advisor"));
        chosen.or_else(cache).map(Self::new)
    }

    /// Where the folder is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Where a table is kept, or would be.
    pub fn table_path(&self, rules: &Rules, kind: TableKind) -> PathBuf {
        self.file(&TableId::new(rules, kind))
    }

    /// The tables and unfinished files, by name, with each header and length checked. Other files are left out.
    ///
    /// # Errors
    /// If the folder exists but cannot be read.
    pub fn list(&self) -> Result<Vec<TableFile>> {
        self.own_files(false)
    }

    /// As [`Self::list`], with every byte checked.
    ///
    /// # Errors
    /// If the folder exists but cannot be read.
    pub fn verify(&self) -> Result<Vec<TableFile>> {
        self.own_files(true)
    }

    /// Removes those files of [`Self::list`] that the filter accepts, and returns them.
    ///
    /// # Errors
    /// If the folder cannot be read, or a file cannot be removed.
    pub fn clean(&self, filter: &TableFilter) -> Result<Vec<TableFile>> {
        let mut files = self.list()?;
        files.retain(|file| filter.accepts(file));
        files.iter().try_for_each(TableFile::remove)?;
        // A killed run leaves its lock file too.
        files::remove_leftovers(&self.path, |name| filter.accepts_name(name));
        Ok(files)
    }

    pub(super) fn file(&self, id: &TableId) -> PathBuf {
        self.path.join(name::file_name(id))
    }

    /// Maps the table, which must have this many bytes of values.
    pub(super) fn open<T: Pod>(&self, id: &TableId, value_bytes: u64) -> Result<Table<T>, Fault> {
        let file = Mapped::open(&self.file(id))?;
        if !file.header.is_of(id, value_bytes) {
            return Err(Fault::OtherRules);
        }
        if file.header.value_bytes <= CHECK_WHOLE {
            file.check_all()?;
        } else if !can_allocate(ROOM_TO_ANSWER) {
            return Err(Fault::Unreadable(io::Error::from(io::ErrorKind::OutOfMemory).into()));
        }
        Ok(Table::Mapped(file))
    }

    /// The sole right to build the table, or `None` while another run has it.
    pub(super) fn try_lock(&self, id: &TableId) -> io::Result<Option<LockFile>> {
        fs::create_dir_all(&self.path)?;
        LockFile::try_acquire(&self.file(id))
    }

    /// Makes sure, before a table is solved, that the folder exists, takes new files and has room.
    pub(super) fn prepare(&self, id: &TableId, value_bytes: u64) -> Result<(), StorageError> {
        fs::create_dir_all(&self.path).map_err(|source| self.cannot_save(id, source))?;
        files::remove_leftovers(&self.path, is_table_name);
        Draft::new(&self.file(id)).map_err(|source| self.cannot_save(id, source))?;
        let needed = format::file_size(value_bytes);
        match fs4::statvfs(&self.path) {
            Ok(disk) if is_full(needed, disk.available_space(), disk.total_space()) => {
                let (table, folder, free) = (id.kind, self.path.clone(), disk.available_space());
                Err(StorageError::DiskFull { table, folder, needed, free })
            }
            _ => Ok(()),
        }
    }

    pub(super) fn save<T: Pod>(&self, id: &TableId, values: &[T]) -> Result<(), StorageError> {
        let path = self.file(id);
        let write = || {
            let draft = Draft::new(&path)?;
            format::write(&mut draft.file(), id, bytemuck::cast_slice(values))?;
            draft.commit()
        };
        write().map_err(|source| self.cannot_save(id, source))
    }

    fn cannot_save(&self, id: &TableId, source: io::Error) -> StorageError {
        StorageError::Save { table: id.kind, folder: self.path.clone(), source: source.into() }
    }

    /// The size of all the tables, without opening any.
    pub(super) fn bytes(&self) -> u64 {
        let items = fs::read_dir(&self.path).into_iter().flatten().flatten();
        let tables = items.filter(|item| is_table_name(&item.file_name().to_string_lossy()));
        tables.filter_map(|item| item.metadata().ok()).map(|about| about.len()).sum()
    }

    fn own_files(&self, verify: bool) -> Result<Vec<TableFile>> {
        let unreadable = |source: io::Error| StorageError::List { folder: self.path.clone(), source: source.into() };
        let listing = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            listing => listing.map_err(unreadable)?,
        };
        let mut found = Vec::new();
        for item in listing {
            let item = item.map_err(unreadable)?;
            let (path, own_name) = (item.path(), item.file_name().to_string_lossy().into_owned());
            let draft_of = files::draft_target(&own_name);
            let Some((_, _, kind)) = name::parse(draft_of.unwrap_or(&own_name)) else { continue };
            let status = match draft_of {
                Some(_) if files::is_abandoned(&path) => FileStatus::Unfinished,
                None if !path.is_dir() => {
                    self.inspect(&path, verify).map_or_else(FileStatus::Faulty, FileStatus::Sound)
                }
                _ => continue,
            };
            let bytes = fs::metadata(&path).map_or(0, |about| about.len());
            found.push(TableFile { path, bytes, kind, status });
        }
        found.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(found)
    }

    fn inspect(&self, path: &Path, verify: bool) -> Result<Rules, Fault> {
        let file = Mapped::open(path)?;
        let rules = file.header.identity.rules().ok_or(Fault::OtherRules)?;
        if self.table_path(&rules, file.header.kind) != path {
            return Err(Fault::OtherRules);
        }
        if verify {
            file.check_all()?;
        }
        Ok(rules)
    }
}

/// Some network and FUSE file systems report a size of 0. They are not full, so only writing can tell.
fn is_full(needed: u64, free: u64, size: u64) -> bool {
    size > 0 && free < needed
}

#[cfg(test)]
mod tests {
    use super::*;

    fn id() -> TableId {
        TableId::new(&Rules::default(), TableKind::Targets)
    }

    #[test]
    fn a_large_table_is_checked_where_it_is_read() {
        let temporary = tempfile::tempdir().unwrap();
        let folder = TableFolder::new(temporary.path().into());
        folder.save(&id(), &vec![0.5f32; CHECK_WHOLE]).unwrap();
        let mut bytes = fs::read(folder.file(&id())).unwrap();
        bytes[format::BLOCK + 4 * 5000] ^= 1;
        fs::write(folder.file(&id()), bytes).unwrap();
        let table = folder.open::<f32>(&id(), 4 * CHECK_WHOLE as u64).unwrap();
        assert_eq!(table.get(0..2).unwrap(), [0.5, 0.5]);
        assert!(table.get(5000..5001).is_err() && table.get(4000..4100).is_err() && table.all().is_err());
    }

    #[test]
    fn a_file_system_that_reports_no_size_is_not_full() {
        assert!(!is_full(5000, 0, 0));
        assert!(is_full(5000, 0, 1_000_000));
    }

    #[test]
    fn a_table_larger_than_the_disk_is_refused_before_it_is_solved() {
        let temporary = tempfile::tempdir().unwrap();
        let refusal = TableFolder::new(temporary.path().into()).prepare(&id(), 1 << 60);
        assert!(matches!(refusal, Err(StorageError::DiskFull { .. })));
    }
}
