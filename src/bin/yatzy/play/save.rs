//! The file of a game in progress: locked against other programs, and replaced whole after every move.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use yatzy_advisor::error::Place;
use yatzy_advisor::files::{self, LockFile, resolve};
use yatzy_advisor::formats::{MAX_FILE_BYTES, decode, read_limited};
use yatzy_advisor::messages::Text;
use yatzy_advisor::text;

use crate::shared::failure::{Failure, Result};

/// Puts the file's name before a failure.
pub fn in_file(path: &Path, failure: &Failure) -> Failure {
    Failure::Own(failure.kind(), Text::joined([Text::from(path), failure.into()], ": "))
}

fn cannot_save(cause: io::Error) -> Failure {
    Failure::storage(text!("program-cannot-save", cause = cause.to_string()))
}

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
        Self::lock(path).map_err(|failure| in_file(path, &failure))
    }

    fn lock(path: &Path) -> Result<Self> {
        if fs::metadata(path).is_ok_and(|about| !about.is_file()) {
            return Err(Failure::input(text!("program-not-a-file")));
        }
        let target = resolve(path);
        // Without a lock, `write` still notices another writer.
        let lock = match LockFile::try_acquire(&target) {
            Ok(None) => return Err(Failure::storage(text!("program-game-in-use"))),
            taken => taken.ok().flatten(),
        };
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let contents = read_limited(file.map_err(cannot_save)?)?;
        Ok(Self { path: path.into(), target, _lock: lock, contents })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn text(&self) -> Result<String> {
        Ok(decode(&self.contents).map_err(|error| error.at(Place::File(self.path.clone())))?)
    }

    pub fn write(&mut self, text: &str) -> Result<()> {
        self.replace(text.as_bytes()).map_err(|failure| in_file(&self.path, &failure))
    }

    fn replace(&mut self, contents: &[u8]) -> Result<()> {
        if contents.len() as u64 > MAX_FILE_BYTES {
            return Err(Failure::storage(text!("program-game-too-large")));
        }
        // An editor heeds no lock. A file that has been deleted is simply written again.
        if let Ok(file) = File::open(&self.target)
            && read_limited(file).ok().as_ref() != Some(&self.contents)
        {
            return Err(Failure::storage(text!("program-game-changed")));
        }
        files::replace(&self.target, contents).map_err(cannot_save)?;
        self.contents = contents.into();
        Ok(())
    }
}
