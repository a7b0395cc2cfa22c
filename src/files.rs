//! Replacing a file so that a kill or a full disk leaves the old one whole, and taking turns at a file.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[cfg(unix)]
use rustix::io::Errno;
use same_file::Handle;

const LOCK_SUFFIX: &str = ".lock";
const SUFFIX: &str = ".tmp";
const RANDOM_CHARS: usize = 6;

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file that writing to `path` reaches, with every link followed. It need not exist yet.
pub fn resolve(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder_of(&path).join(target);
    }
    match (path.canonicalize(), folder_of(&path).canonicalize(), path.file_name()) {
        (Ok(existing), _, _) => existing,
        (_, Ok(folder), Some(name)) => folder.join(name),
        _ => path,
    }
}

/// Replaces the file that `path` leads to, whole or not at all, and syncs it to the disk.
///
/// # Errors
/// If it cannot be written. An old file then stays as it was.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    replace_with(path, |mut file| file.write_all(contents))
}

/// As [`replace`], with whatever `write` puts in the new file.
///
/// # Errors
/// As for [`replace`], and if `write` fails.
pub fn replace_with(path: &Path, write: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    let target = resolve(path);
    remove_leftovers(folder_of(&target), |name| target.file_name() == Some(name.as_ref()));
    let draft = Draft::new(&target)?;
    write(draft.file())?;
    draft.commit()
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

    /// Renames the draft over the path, and syncs both it and the folder, so that it outlasts a power cut.
    pub fn commit(mut self) -> io::Result<()> {
        sync(self.file())?;
        // On Windows this replaces a file that is open, which tempfile's `persist` cannot.
        fs::rename(self.temporary.path(), self.path)?;
        self.temporary.disable_cleanup(true);
        // Windows and some file systems cannot sync a folder. The file is in place all the same.
        let _ = File::open(folder_of(self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

/// Syncs a file as far as its file system can. On macOS the standard library asks for a full sync, which network
/// shares refuse although they do the plain one.
fn sync(file: &File) -> io::Result<()> {
    first_supported(&[
        &|| file.sync_data(),
        #[cfg(unix)]
        &|| Ok(rustix::fs::fsync(file)?),
    ])
}

/// The outcome of the first of these ways that the file system supports. It is no fault if it supports none.
fn first_supported(ways: &[&dyn Fn() -> io::Result<()>]) -> io::Result<()> {
    ways.iter().map(|way| way()).find(|outcome| !outcome.as_ref().is_err_and(is_unsupported)).unwrap_or(Ok(()))
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(Errno::NOTSUP | Errno::NOTTY) = Errno::from_io_error(error) {
        return true;
    }
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
}

/// The name of the file that a draft with this name was meant to become.
pub(crate) fn draft_target(name: &str) -> Option<&str> {
    let (target, random) = name.strip_prefix('.')?.strip_suffix(SUFFIX)?.rsplit_once('.')?;
    (random.len() == RANDOM_CHARS && random.bytes().all(|byte| byte.is_ascii_alphanumeric())).then_some(target)
}

/// Whether no running program is writing this draft.
pub(crate) fn is_abandoned(draft: &Path) -> bool {
    let Ok(about) = fs::symlink_metadata(draft) else { return false };
    // A new draft is empty and unlocked for an instant.
    let age = about.modified().ok().and_then(|time| time.elapsed().ok());
    let new = about.len() == 0 && age.is_none_or(|age| age < Duration::from_secs(10));
    !new && is_unlocked(draft)
}

fn is_unlocked(path: &Path) -> bool {
    // NFS gives an exclusive lock only on a file that is open for writing.
    fs::symlink_metadata(path).is_ok_and(|about| about.is_file())
        && File::open(path).is_ok_and(|file| file.try_lock_shared().is_ok())
}

/// The name of the file that a lock file with this name guards.
pub(crate) fn lock_target(name: &str) -> Option<&str> {
    name.strip_prefix('.')?.strip_suffix(LOCK_SUFFIX)
}

fn names_in(folder: &Path) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().to_string_lossy().into_owned())
}

/// Removes the drafts and lock files that killed runs left in `folder`, for the files whose names `is_own` accepts.
/// One that cannot be removed only takes up room.
pub fn remove_leftovers(folder: &Path, is_own: impl Fn(&str) -> bool) {
    for name in names_in(folder) {
        if let Some(target) = lock_target(&name).filter(|target| is_own(target)) {
            drop(LockFile::try_acquire(&folder.join(target)));
        } else if draft_target(&name).is_some_and(&is_own) && is_abandoned(&folder.join(&name)) {
            let _ = fs::remove_file(folder.join(&name));
        }
    }
}

/// The sole right to write a file, held through an empty `.NAME.lock` beside it. A lock on the file itself would be
/// lost when it is replaced, and on Windows would shut out its readers.
///
/// Dropping this removes the lock file. One that a killed run left is taken over, and that run's drafts are removed.
/// On a file system without locks, everyone gets the right at once.
#[derive(Debug)]
pub struct LockFile {
    path: PathBuf,
    _held: Handle,
}

impl LockFile {
    /// Takes the lock for `guarded`, or gives `None` while someone else holds it.
    ///
    /// # Errors
    /// If the lock file cannot be made.
    pub fn try_acquire(guarded: &Path) -> io::Result<Option<Self>> {
        let name = guarded.file_name().unwrap_or_default();
        let mut lock_name = OsString::from(".");
        lock_name.extend([name, LOCK_SUFFIX.as_ref()]);
        let folder = folder_of(guarded);
        let path = folder.join(lock_name);
        let held = loop {
            let file = File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Ok(None);
            }
            // The last holder may have removed the file since it was opened, and then its lock means nothing.
            let held = Handle::from_file(file)?;
            match Handle::from_path(&path) {
                Ok(named) if named == held => break held,
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        };
        for draft in names_in(folder) {
            if draft_target(&draft) == Some(&name.to_string_lossy()) && is_unlocked(&folder.join(&draft)) {
                let _ = fs::remove_file(folder.join(draft));
            }
        }
        Ok(Some(Self { path, _held: held }))
    }
}

impl Drop for LockFile {
    fn drop(&mut self) {
        // The name goes while the lock is still held. A file with contents is somebody else's.
        if fs::metadata(&self.path).is_ok_and(|about| about.len() == 0) {
            let _ = fs::remove_file(&self.path);
        }
    }
}

#[cfg(test)]
mod tests {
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
                draft.commit().unwrap()
            } else {
                drop(draft)
            }
            assert_eq!(fs::read_to_string(&path).unwrap(), expected);
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_sync_that_is_not_supported_is_no_fault_but_one_that_fails_is() {
        let fails = |errno: Errno| move || Err(io::Error::from(errno));
        let fault = |outcome: io::Result<()>| outcome.err().and_then(|error| Errno::from_io_error(&error));
        for refusal in [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL, Errno::NOSYS].map(fails) {
            assert_eq!(fault(first_supported(&[&refusal, &|| Ok(())])), None);
            assert_eq!(fault(first_supported(&[&refusal, &refusal])), None);
            for errno in [Errno::IO, Errno::NOSPC, Errno::DQUOT] {
                assert_eq!(fault(first_supported(&[&fails(errno), &|| Ok(())])), Some(errno));
                assert_eq!(fault(first_supported(&[&refusal, &fails(errno)])), Some(errno));
            }
        }
    }

    #[test]
    fn a_lock_has_one_holder_at_a_time_and_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("count");
        fs::write(&path, "0").unwrap();
        let count = || {
            let _lock = std::iter::repeat_with(|| LockFile::try_acquire(&path).unwrap()).flatten().next();
            assert!(LockFile::try_acquire(&path).unwrap().is_none());
            let old: u32 = fs::read_to_string(&path).unwrap().parse().unwrap();
            fs::write(&path, (old + 1).to_string()).unwrap();
        };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..50).for_each(|_| count()));
            }
        });
        assert_eq!(fs::read_to_string(&path).unwrap(), "200");
        assert_eq!(names_in(folder.path()).collect::<Vec<_>>(), ["count"]);
    }

    #[test]
    fn only_what_killed_runs_left_of_our_own_files_is_removed() {
        let folder = tempfile::tempdir().unwrap();
        let left = [(".a.abc123.tmp", "x"), (".b.abc123.tmp", ""), (".b.lock", "")];
        let foreign = [(".notes.abc123.tmp", "x"), (".notes.lock", ""), (".c.lock", "x"), (".a.my-own.tmp", "x")];
        for (name, contents) in left.iter().chain(&foreign) {
            fs::write(folder.path().join(name), contents).unwrap();
        }
        let busy = folder.path().join("d");
        let (_lock, draft) = (LockFile::try_acquire(&busy).unwrap(), Draft::new(&busy).unwrap());
        draft.file().write_all(b"x").unwrap();
        remove_leftovers(folder.path(), |name| name.len() == 1);
        assert!(left.iter().all(|(name, _)| !folder.path().join(name).exists()));
        assert_eq!(names_in(folder.path()).count(), foreign.len() + 2);
    }
}
