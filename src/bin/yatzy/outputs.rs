//! Writing the files that a user names, but not over a command's inputs, each other or a game.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use yatzy_advisor::files::{self, resolve};
use yatzy_advisor::formats::Record;
use yatzy_advisor::messages::Text;
use yatzy_advisor::{RulesBuilder, text};

use crate::shared::args::Shared;
use crate::shared::failure::{Failure, Result};
use crate::shared::input::parse_file;

/// The files that a command reads or writes, each with what the user knows it as, such as `--svg`.
pub struct FilesInUse(Vec<(Text, PathBuf)>);

impl FilesInUse {
    /// Those that the shared flags read.
    pub fn new(shared: &Shared) -> Self {
        Self(Vec::new()).reading("--rules", shared.rules.as_deref())
    }

    /// Adds inputs.
    pub fn reading(mut self, role: impl Into<Text>, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let role = role.into();
        self.0.extend(paths.into_iter().map(|path| (role.clone(), path.as_ref().into())));
        self
    }

    /// Adds an output, if there is one, unless writing it would destroy a file that is in use.
    pub fn writing(self, role: impl Into<Text>, path: Option<&Path>) -> Result<Self> {
        let role = role.into();
        path.iter().try_for_each(|path| self.check(&role, path))?;
        Ok(self.reading(role, path))
    }

    /// Refuses an output that is, by any path or link, a file in use, a table, or a redirected standard stream.
    pub fn check(&self, output: impl Into<Text>, path: &Path) -> Result<()> {
        // A device or a pipe has no contents to lose, and opening a pipe could wait for ever.
        if path.metadata().is_ok_and(|about| !about.is_file()) {
            return Ok(());
        }
        let (target, existing) = (resolve(path), Handle::from_path(path).ok());
        let is_output = |other: io::Result<Handle>| other.is_ok_and(|other| existing.as_ref() == Some(&other));
        let is_same = |used: &Path| resolve(used) == target || (used.is_file() && is_output(Handle::from_path(used)));
        let clash = match self.0.iter().find(|(_, used)| is_same(used)) {
            Some((role, _)) => text!("program-clash-file", path, role, output),
            None if is_output(Handle::stdin()) => text!("program-clash-stdin", path, output),
            None if is_output(Handle::stdout()) => text!("program-clash-stdout", path, output),
            None if target.extension() == Some("yzt".as_ref()) => text!("program-clash-table", path, output),
            None => return Ok(()),
        };
        Err(Failure::input(clash))
    }
}

pub fn cannot_write(path: &Path, cause: &io::Error) -> Failure {
    Failure::storage(text!("program-cannot-write", path, cause = cause.to_string()))
}

pub fn write_file(path: &Path, contents: &[u8]) -> Result<()> {
    stream_file(path, |out| out.write_all(contents))
}

/// An ordinary file is replaced whole or not at all.
pub fn stream_file(path: &Path, write: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>) -> Result<()> {
    let buffered = |file: &File| {
        let mut out = BufWriter::new(file);
        write(&mut out).and_then(|()| out.flush())
    };
    let written = if path.metadata().is_ok_and(|about| !about.is_file() || about.permissions().readonly()) {
        File::create(path).and_then(|file| buffered(&file))
    } else {
        files::replace_with(path, buffered)
    };
    written.map_err(|cause| cannot_write(path, &cause))
}

/// Refuses to write over a game record, read with these rules or with its own.
pub fn spare_record(path: &Path, flags: &RulesBuilder) -> Result<()> {
    let record = |text: &str| Record::parse(text, flags).or_else(|_| Record::parse(text, &RulesBuilder::default()));
    if path.is_file() && parse_file(path, record).is_ok() {
        return Err(Failure::input(text!("program-is-record", path)));
    }
    Ok(())
}

/// Writes a chart or a report, but not over a game record.
pub fn write_report(path: &Path, contents: &str, flags: &RulesBuilder) -> Result<()> {
    spare_record(path, flags)?;
    write_file(path, contents.as_bytes())
}
