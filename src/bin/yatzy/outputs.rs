//! Keeping a command's outputs off its inputs and off each other.

use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::error::{Result, error_kind};
use crate::files::resolve;

#[derive(Debug, thiserror::Error)]
#[error("{} is {other}, and would be overwritten by {output}; choose another name", .path.display())]
struct Clash {
    path: PathBuf,
    other: String,
    output: &'static str,
}
error_kind!(Clash => Input);

/// The files that a command reads or writes, each with what the user knows it as, such as `--svg`.
#[derive(Clone, Default)]
pub struct FilesInUse(Vec<(&'static str, PathBuf)>);

impl FilesInUse {
    /// Adds an input, if there is one.
    pub fn reading(mut self, role: &'static str, path: Option<&Path>) -> Self {
        self.0.extend(path.map(|path| (role, path.into())));
        self
    }

    /// Adds an output, if there is one, unless writing it would destroy a file that is in use.
    pub fn writing(self, role: &'static str, path: Option<&Path>) -> Result<Self> {
        path.iter().try_for_each(|path| self.check(role, path))?;
        Ok(self.reading(role, path))
    }

    /// Refuses an output that is, by any path or link, a file in use, a table, or a redirected standard stream.
    pub fn check(&self, output: &'static str, path: &Path) -> Result<()> {
        // A device or a pipe has no contents to lose, and opening a pipe could wait for ever.
        if path.metadata().is_ok_and(|about| !about.is_file()) {
            return Ok(());
        }
        let clash = |other: &str| Err(Clash { path: path.into(), other: other.into(), output }.into());
        let (target, existing) = (resolve(path), Handle::from_path(path).ok());
        let is_output = |other: std::io::Result<Handle>| other.is_ok_and(|other| existing.as_ref() == Some(&other));
        for (role, used) in &self.0 {
            if resolve(used) == target || (used.is_file() && is_output(Handle::from_path(used))) {
                return clash(&format!("also the file of {role}"));
            }
        }
        if is_output(Handle::stdin()) {
            return clash("also the standard input");
        }
        if is_output(Handle::stdout()) {
            return clash("also the standard output");
        }
        if target.extension().is_some_and(|extension| extension == "yzt") {
            return clash("a name for a table");
        }
        Ok(())
    }
}
