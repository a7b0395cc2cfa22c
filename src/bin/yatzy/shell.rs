//! Paths and commands that the user may copy into a shell.

use std::path::Path;

use yatzy_advisor::messages::{Text, visible};

use crate::shared::failure::Result;
use crate::shared::io;
use crate::shared::language::voice;

/// Prints a sentence on one line however long, so that a path or a command in it can be copied.
pub fn say(text: Text) -> Result<()> {
    io::say(visible(voice().say(text)))
}

/// A path as one word of a command, for a POSIX shell or, on Windows, for cmd and PowerShell.
pub fn word(path: &Path) -> String {
    let is_flag_like = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    let path = if is_flag_like { Path::new(".").join(path) } else { path.into() };
    let text = visible(path.display());
    if cfg!(windows) {
        let is_plain = text.chars().all(|letter| letter.is_alphanumeric() || r"\/:._-".contains(letter));
        return if is_plain { text } else { format!("\"{text}\"") };
    }
    match shlex::try_quote(&text) {
        Ok(quoted) if path.as_os_str() == text.as_str() => quoted.into(),
        // Controls and bytes that are not UTF-8 cannot be shown as they are.
        _ => format!("$'{}'", path.as_os_str().as_encoded_bytes().escape_ascii()),
    }
}
