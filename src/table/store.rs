//! The folder of tables: naming, opening, saving and listing them.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use bytemuck::Pod;
use etcetera::BaseStrategy;

use super::{Fault, Kind, Mapped, Table, TableId, format};
use crate::files::{self, Draft, LockFile};
use crate::rules::{Game, Mode, Named};
use crate::runtime::{can_allocate, size_text};

const EXTENSION: &str = ".yzt";

/// Files up to this size are checked whole when opened; larger ones a block at a time, as they are read.
const CHECK_WHOLE: usize = 4_000_000;

/// A large table is not worth mapping if the process's limits then leave less than this.
const ROOM_TO_ANSWER: u64 = 8_000_000;

#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: PathBuf,
}

/// One of the store's own files.
pub(crate) struct Entry {
    pub path: PathBuf,
    pub bytes: u64,
    /// `None` for an unfinished file that a killed run left behind.
    pub contents: Option<Result<TableId, Fault>>,
}

impl TableId {
    fn file_name(&self) -> String {
        let house = self.settings.house_phrases().join(",");
        let mark = if house.is_empty() { house } else { format!("-{:08x}", crc32fast::hash(house.as_bytes())) };
        format!("{}-{}{mark}.{}{EXTENSION}", self.settings.game, self.settings.mode, self.kind)
    }
}

/// Whether [`TableId::file_name`] can give this name.
fn is_table_name(name: &str) -> bool {
    let Some((rules, kind)) = name.strip_suffix(EXTENSION).and_then(|stem| stem.split_once('.')) else { return false };
    let is_mark = |mark: &str| mark.len() == 8 && mark.bytes().all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f'));
    let plain = rules.rsplit_once('-').filter(|(_, mark)| is_mark(mark)).map_or(rules, |(plain, _)| plain);
    Kind::ALL.iter().any(|each| each.id() == kind)
        && Game::ALL.iter().any(|game| Mode::ALL.iter().any(|mode| plain == format!("{game}-{mode}")))
}

/// Some network and FUSE file systems report a size of 0. They are not full, so only writing can tell.
fn require_disk(needed: u64, free: u64, size: u64) -> io::Result<()> {
    if size == 0 || needed <= free {
        return Ok(());
    }
    let cause = format!("it needs {} of disk and only {} is free", size_text(needed), size_text(free));
    Err(io::Error::new(io::ErrorKind::StorageFull, cause))
}

impl Store {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// `YATZY_TABLES`, else the user's cache folder; `None` for a user with no home.
    pub fn usual() -> Option<Self> {
        let chosen = std::env::var_os("YATZY_TABLES").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let cache = || Some(etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir().join("yatzy-advisor"));
        chosen.or_else(cache).map(Self::new)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn path(&self, id: &TableId) -> PathBuf {
        self.folder.join(id.file_name())
    }

    /// Maps the table, which must hold `len` values.
    pub fn open<T: Pod>(&self, id: &TableId, len: usize) -> Result<Table<T>, Fault> {
        let file = Mapped::open(&self.path(id))?;
        if file.header.id != *id || file.header.value_bytes != len * size_of::<T>() {
            return Err(Fault::OtherRules);
        }
        if file.header.value_bytes <= CHECK_WHOLE {
            file.check_all()?;
        } else if !can_allocate(ROOM_TO_ANSWER) {
            return Err(Fault::Unreadable(io::ErrorKind::OutOfMemory.into()));
        }
        Ok(Table::Mapped(file))
    }

    /// The sole right to build the table, or `None` while another run has it.
    pub fn try_lock(&self, id: &TableId) -> io::Result<Option<LockFile>> {
        fs::create_dir_all(&self.folder)?;
        LockFile::try_acquire(&self.path(id))
    }

    /// Makes sure, before a table is solved, that the folder exists, takes new files and has room.
    pub fn prepare(&self, id: &TableId, value_bytes: u64) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        files::remove_leftovers(&self.folder, is_table_name);
        drop(Draft::new(&self.path(id))?);
        let Ok(disk) = fs4::statvfs(&self.folder) else { return Ok(()) };
        require_disk(format::file_size(value_bytes), disk.available_space(), disk.total_space())
    }

    /// The size of all the tables in the folder.
    pub fn bytes(&self) -> u64 {
        let files = self.own_files().unwrap_or_default();
        files.iter().filter_map(|(path, _)| fs::metadata(path).ok()).map(|about| about.len()).sum()
    }

    pub fn save<T: Pod>(&self, id: &TableId, values: &[T]) -> io::Result<()> {
        let path = self.path(id);
        let draft = Draft::new(&path)?;
        format::write(draft.file(), id, bytemuck::cast_slice(values))?;
        draft.commit().map(drop)
    }

    /// The tables and abandoned drafts in the folder, by name. With `verify`, every value is checked.
    pub fn entries(&self, verify: bool) -> io::Result<Vec<Entry>> {
        let inspect = |path: &Path| {
            let file = Mapped::open(path)?;
            if self.path(&file.header.id) != path {
                return Err(Fault::OtherRules);
            }
            if verify {
                file.check_all()?;
            }
            Ok(file.header.id)
        };
        let entry = |(path, draft): (PathBuf, bool)| Entry {
            bytes: fs::metadata(&path).map_or(0, |about| about.len()),
            contents: (!draft).then(|| inspect(&path)),
            path,
        };
        Ok(self.own_files()?.into_iter().map(entry).collect())
    }

    /// Each with whether it is a draft.
    fn own_files(&self) -> io::Result<Vec<(PathBuf, bool)>> {
        let listing = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            listing => listing?,
        };
        let mut found = Vec::new();
        for item in listing {
            let item = item?;
            let (path, name) = (item.path(), item.file_name());
            let name = name.to_string_lossy();
            if is_table_name(&name) && !path.is_dir() {
                found.push((path, false));
            } else if files::draft_target(&name).is_some_and(is_table_name) && files::is_abandoned(&path) {
                found.push((path, true));
            }
        }
        found.sort();
        Ok(found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Settings;

    fn id() -> TableId {
        TableId { settings: Settings { bonus_threshold: 42, ..Game::Yatzy.standard() }, kind: Kind::Targets }
    }

    #[test]
    fn only_names_that_the_store_gives_are_its_own() {
        assert!(is_table_name(&id().file_name()));
        assert!(is_table_name("maxi-upper-first.expected.yzt"));
        for name in ["notes.yzt", "yatzy-free.yzt", "yatzy-free-backup.expected.yzt", "yatzy-free.expected.yzt.bak"] {
            assert!(!is_table_name(name), "{name}");
        }
    }

    #[test]
    fn a_large_table_is_checked_where_it_is_read() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::new(folder.path().into());
        store.save(&id(), &vec![0.5f32; CHECK_WHOLE]).unwrap();
        let mut bytes = fs::read(store.path(&id())).unwrap();
        bytes[format::BLOCK + 4 * 5000] ^= 1;
        fs::write(store.path(&id()), bytes).unwrap();
        let table = store.open::<f32>(&id(), CHECK_WHOLE).unwrap();
        assert_eq!(table.get(0..2).unwrap(), [0.5, 0.5]);
        assert!(table.get(5000..5001).is_err() && table.get(4000..4100).is_err() && table.all().is_err());
    }

    #[test]
    fn a_file_system_that_reports_no_size_is_not_full() {
        assert!(require_disk(5000, 0, 0).is_ok());
        assert!(require_disk(5000, 0, 1_000_000).is_err());
    }

    #[test]
    fn a_table_larger_than_the_disk_is_refused_before_it_is_solved() {
        let folder = tempfile::tempdir().unwrap();
        let error = Store::new(folder.path().into()).prepare(&id(), 1 << 60).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::StorageFull);
    }
}
