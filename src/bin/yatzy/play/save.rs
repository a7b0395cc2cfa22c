//! The file of a game in progress: locked against other programs, and replaced whole after every move.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::{Error, Place, Result, error_kind};
use crate::files::{Draft, LockFile, resolve};
use crate::formats::text::{MAX_FILE_BYTES, decode, read_limited};

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("another program is playing this game")]
    InUse,
    #[error("another program changed the file, so the last move was not saved; resume the game to go on from the file")]
    Changed,
    #[error("the record would pass the limit of 1 MB, so the last move was not saved; shorten its comments to go on")]
    TooLarge,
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
    /// `None` in a folder that takes no new files, where the game can be shown and exported but not saved.
    _lock: Option<LockFile>,
    contents: Vec<u8>,
}

impl SaveFile {
    /// Opens and locks the file, creating it if need be.
    pub fn open(path: &Path) -> Result<Self> {
        Self::lock(path).map_err(|error| error.at(Place::File(path.to_path_buf())))
    }

    fn lock(path: &Path) -> Result<Self> {
        if fs::metadata(path).is_ok_and(|about| !about.is_file()) {
            return Err(Error::input(SaveError::NotAFile));
        }
        let target = resolve(path);
        // Without a lock, `write` still notices another writer.
        let lock = match LockFile::try_acquire(&target) {
            Ok(None) => return Err(SaveError::InUse.into()),
            taken => taken.ok().flatten(),
        };
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let contents = read_limited(file.map_err(SaveError::Io)?)?;
        Ok(Self { path: path.into(), target, _lock: lock, contents })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn text(&self) -> Result<String> {
        decode(&self.contents).map_err(|error| error.at(Place::File(self.path.to_path_buf())))
    }

    pub fn write(&mut self, text: &str) -> Result<()> {
        self.replace(text.as_bytes()).map_err(|error| Error::from(error).at(Place::File(self.path.to_path_buf())))
    }

    fn replace(&mut self, contents: &[u8]) -> Result<(), SaveError> {
        if contents.len() as u64 > MAX_FILE_BYTES {
            return Err(SaveError::TooLarge);
        }
        // An editor heeds no lock. A file that has been deleted is simply written again.
        if let Ok(file) = File::open(&self.target)
            && read_limited(file).ok().as_ref() != Some(&self.contents)
        {
            return Err(SaveError::Changed);
        }
        let draft = Draft::new(&self.target)?;
        draft.file().write_all(contents)?;
        draft.commit()?;
        self.contents = contents.into();
        Ok(())
    }
}
