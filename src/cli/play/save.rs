//! The file of a game in progress: locked against other programs, and replaced whole after every move.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::error::{Error, Result, error_kind};
use crate::files::Draft;
use crate::notation::text::{decode, read_limited};

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("another program is playing this game")]
    InUse,
    #[error("another program changed the file, so the last move was not saved; resume the game to go on from the file")]
    Changed,
    #[error("this is not an ordinary file")]
    NotAFile,
    #[error("cannot save the game: {0}")]
    Io(#[from] io::Error),
}
error_kind!(SaveError => Storage);

pub struct SaveFile {
    path: PathBuf,
    /// With links followed, so that replacing the file does not replace a link to it.
    target: PathBuf,
    /// The open file, which holds the lock. Each new version is locked before it takes the name.
    locked: Handle,
    contents: Vec<u8>,
}

impl SaveFile {
    /// Opens and locks the file, creating it if need be.
    pub fn open(path: &Path) -> Result<Self> {
        Self::lock(path).map_err(|error| error.at(path.display()))
    }

    fn lock(path: &Path) -> Result<Self> {
        if fs::metadata(path).is_ok_and(|about| !about.is_file()) {
            return Err(Error::input(SaveError::NotAFile));
        }
        let open = || -> Result<(Handle, PathBuf), SaveError> {
            let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
            // On a file system without locks, `write` still notices another writer.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(SaveError::InUse);
            }
            let locked = Handle::from_file(file)?;
            // If the name has moved on to another file meanwhile, its owner has just saved.
            if locked == Handle::from_path(path)? { Ok((locked, path.canonicalize()?)) } else { Err(SaveError::InUse) }
        };
        let (locked, target) = open()?;
        Ok(Self { contents: read_limited(locked.as_file())?, path: path.into(), target, locked })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn text(&self) -> Result<String> {
        decode(&self.contents).map_err(|error| Error::from(error).at(self.path.display()))
    }

    pub fn write(&mut self, text: &str) -> Result<()> {
        self.replace(text.as_bytes()).map_err(|error| Error::from(error).at(self.path.display()))
    }

    fn replace(&mut self, contents: &[u8]) -> Result<(), SaveError> {
        // An editor heeds no lock. A file that has been deleted is simply written again.
        if let Ok(named) = Handle::from_path(&self.target) {
            // Where locks are mandatory, only the handle that holds one can read.
            let mut file = if named == self.locked { self.locked.as_file() } else { named.as_file() };
            file.rewind()?;
            if read_limited(file).ok().as_ref() != Some(&self.contents) {
                return Err(SaveError::Changed);
            }
        }
        let draft = Draft::new(&self.target)?;
        draft.file().write_all(contents)?;
        self.locked = Handle::from_file(draft.commit()?)?;
        self.contents = contents.into();
        Ok(())
    }
}
