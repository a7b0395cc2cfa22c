//! The file of training progress. Each answer is added to the file as it then stands, under a lock, so that two
//! sessions at once lose nothing.

use std::fs;
use std::io::ErrorKind::NotFound;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use yatzy_advisor::error::{Place, TextError};
use yatzy_advisor::files::{self, LockFile, resolve};
use yatzy_advisor::training::{Attempt, Deck};
use yatzy_advisor::{Error, text};

use crate::games::data_folder;
use crate::outputs::cannot_write;
use crate::shared::failure::{Failure, Result};

/// Another session holds the lock only while it writes one answer.
const PATIENCE: Duration = Duration::from_secs(10);

pub struct DeckFile(PathBuf);

impl DeckFile {
    pub fn in_data_folder() -> Result<Self> {
        Ok(Self(data_folder()?.join("training.json")))
    }

    pub fn read(&self) -> Result<Deck> {
        let deck = match fs::read_to_string(&self.0) {
            Ok(text) => Deck::parse(&text),
            Err(error) if error.kind() == NotFound => Ok(Deck::default()),
            Err(source) => Err(Error::from(TextError::Unreadable { source })),
        };
        deck.map_err(|error| error.at(Place::File(self.0.clone())))
            .map_err(|cause| Failure::Own(cause.kind(), text!("train-file-kept", cause = &cause)))
    }

    pub fn note(&self, attempt: &Attempt) -> Result<()> {
        let folder = self.0.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder).map_err(|cause| cannot_write(folder, &cause))?;
        let _lock = self.lock()?;
        let mut deck = self.read()?;
        deck.note(attempt);
        files::replace(&self.0, deck.text().as_bytes()).map_err(|cause| cannot_write(&self.0, &cause))
    }

    fn lock(&self) -> Result<LockFile> {
        let (target, started) = (resolve(&self.0), Instant::now());
        while started.elapsed() < PATIENCE {
            match LockFile::try_acquire(&target).map_err(|cause| cannot_write(&self.0, &cause))? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(Duration::from_millis(10)),
            }
        }
        Err(Failure::storage(text!("train-file-busy", path = self.0.as_path())))
    }
}
