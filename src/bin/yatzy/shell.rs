//! Paths in commands that the user is told to run.

use std::path::Path;

use super::io::visible;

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
