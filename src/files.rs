//! Replacing a file so that a kill or a full disk leaves the old one whole.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

const SUFFIX: &str = ".tmp";
const RANDOM_CHARS: usize = 6;

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file being written beside `path`. It is locked, which tells it from one that a killed run left behind, and
/// it is removed unless [`Draft::commit`] succeeds.
pub(crate) struct Draft<'a> {
    temporary: tempfile::NamedTempFile,
    path: &'a Path,
}

impl<'a> Draft<'a> {
    pub fn new(path: &'a Path) -> io::Result<Self> {
        let prefix = format!(".{}.", path.file_name().unwrap_or_default().to_string_lossy());
        let mut builder = tempfile::Builder::new();
        builder.prefix(&prefix).suffix(SUFFIX).rand_bytes(RANDOM_CHARS);
        // Opening it here gives it the usual permissions, and errors that do not mention its random name.
        let create = |name: &Path| File::options().read(true).write(true).create_new(true).open(name);
        let temporary = builder.make_in(folder_of(path), create)?;
        if let Ok(old) = fs::metadata(path) {
            // Some file systems have neither permissions nor locks; the contents matter more.
            let _ = temporary.as_file().set_permissions(old.permissions());
        }
        let _ = temporary.as_file().lock();
        Ok(Self { temporary, path })
    }

    pub fn file(&self) -> &File {
        self.temporary.as_file()
    }

    /// Syncs the draft and renames it over the path. The returned file still holds the lock.
    pub fn commit(self) -> io::Result<File> {
        self.file().sync_data()?;
        Ok(self.temporary.persist(self.path)?)
    }
}

/// The name of the file that a draft with this name was meant to become.
pub(crate) fn draft_target(name: &str) -> Option<&str> {
    let (target, random) = name.strip_prefix('.')?.strip_suffix(SUFFIX)?.rsplit_once('.')?;
    (random.len() == RANDOM_CHARS).then_some(target)
}

/// Whether no running program is writing this draft.
pub(crate) fn is_abandoned(draft: &Path) -> bool {
    let Ok(about) = fs::symlink_metadata(draft) else { return false };
    // A new draft is empty and unlocked for an instant.
    let age = about.modified().ok().and_then(|time| time.elapsed().ok());
    let new = about.len() == 0 && age.is_none_or(|age| age < Duration::from_secs(10));
    about.is_file() && !new && File::open(draft).is_ok_and(|file| file.try_lock().is_ok())
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_draft_changes_nothing_until_committed_and_leaves_nothing_when_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.txt");
        fs::write(&path, "old").unwrap();
        for (commit, expected) in [(false, "old"), (true, "new")] {
            let draft = Draft::new(&path).unwrap();
            draft.file().write_all(b"new").unwrap();
            let name = draft.temporary.path();
            assert_eq!(draft_target(name.file_name().unwrap().to_str().unwrap()), Some("game.txt"));
            assert!(!is_abandoned(name));
            if commit {
                drop(draft.commit().unwrap())
            } else {
                drop(draft)
            }
            assert_eq!(fs::read_to_string(&path).unwrap(), expected);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }
}
