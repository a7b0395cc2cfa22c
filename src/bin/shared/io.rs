//! The standard streams and output files. Nothing here panics when a stream is closed.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::error::{Error, Result, error_kind};
use crate::files::{self, Draft};
use crate::formats::record::Record;
use crate::formats::text::parse_file;
use crate::game::is_control;
use crate::rules::RulesBuilder;
use crate::runtime::Event;

#[derive(Debug, thiserror::Error)]
pub enum IoError {
    #[error("cannot write the output: {0}")]
    Output(io::Error),
    #[error("cannot read the input: {0}")]
    Input(io::Error),
    #[error("cannot write {}: {cause}", .path.display())]
    File { path: PathBuf, cause: io::Error },
}
error_kind!(IoError => Storage);

pub fn is_closed_pipe(error: &Error) -> bool {
    matches!(error.unworded(), Some(IoError::Output(cause)) if cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Styles are dropped on the way out unless the terminal and `NO_COLOR` allow them.
pub fn bold(text: impl Display) -> String {
    const BOLD: Style = Style::new().bold();
    format!("{BOLD}{text}{BOLD:#}")
}

/// A user's text with anything that could steer the terminal spelt out.
pub fn visible(text: impl Display) -> String {
    let shown = |letter: char| if is_control(letter) { letter.escape_default().to_string() } else { letter.into() };
    text.to_string().chars().map(shown).collect()
}

/// Prints text and ends its last line.
pub fn say(text: impl Display) -> Result<()> {
    let text = format!("{}\n", text.to_string().trim_end_matches('\n'));
    Ok(anstream::stdout().write_all(text.as_bytes()).map_err(IoError::Output)?)
}

pub fn print_bytes(bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout().lock();
    Ok(out.write_all(bytes).and_then(|()| out.flush()).map_err(IoError::Output)?)
}

/// Adds a line of JSON to `out`.
pub fn push_json(out: &mut Vec<u8>, value: &impl Serialize) -> Result<()> {
    serde_json::to_writer(&mut *out, value).map_err(|error| IoError::Output(error.into()))?;
    out.push(b'\n');
    Ok(())
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    let mut line = Vec::new();
    push_json(&mut line, value)?;
    print_bytes(&line)
}

fn to_stderr(label: &str, colour: AnsiColor, text: impl Display) {
    let style = colour.on_default().bold();
    // With stderr closed there is nobody left to tell.
    let _ = anstream::stderr().write_all(format!("{style}{label}:{style:#} {}\n", visible(text)).as_bytes());
}

pub fn note(text: impl Display) {
    to_stderr("note", AnsiColor::Cyan, text);
}

pub fn complain(error: &Error) {
    to_stderr("error", AnsiColor::Red, error);
}

/// Shows the library's notes, and on a terminal its progress.
pub fn reporter() -> impl Fn(Event<'_>) + Send + Sync {
    let (bar, on_terminal) = (Mutex::new(None::<ProgressBar>), io::stderr().is_terminal());
    move |event| match event {
        Event::Note(text) => note(text),
        Event::Progress { task, done, total, .. } if on_terminal => {
            let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
            if done >= total {
                bar.take().inspect(ProgressBar::finish_and_clear);
            } else {
                let style = || ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left");
                let new = || {
                    ProgressBar::new(total)
                        .with_style(style().expect("the template is valid"))
                        .with_message(task.to_string())
                };
                let bar = bar.get_or_insert_with(new);
                bar.set_position(done.max(bar.position()));
            }
        }
        _ => {}
    }
}

/// Writes a file that the user named. An ordinary file is replaced whole or not at all.
pub fn write_file(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        if path.metadata().is_ok_and(|about| !about.is_file() || about.permissions().readonly()) {
            return std::fs::write(path, contents);
        }
        let target = files::resolve(path);
        files::remove_leftovers(files::folder_of(&target), |name| target.file_name() == Some(name.as_ref()));
        let draft = Draft::new(&target)?;
        draft.file().write_all(contents)?;
        draft.commit()
    };
    Ok(write().map_err(|cause| IoError::File { path: path.into(), cause })?)
}

#[derive(Debug, thiserror::Error)]
#[error("{} is a game record, and would be overwritten", .0.display())]
struct WouldOverwrite(PathBuf);
error_kind!(WouldOverwrite => Input);

/// Writes a chart or a report, but not over a game record, read with these rules or with its own.
pub fn write_report(path: &Path, contents: &str, flags: &RulesBuilder) -> Result<()> {
    let record = |text: &str| Record::parse(text, flags).or_else(|_| Record::parse(text, &RulesBuilder::default()));
    if path.is_file() && parse_file(path, record).is_ok() {
        return Err(WouldOverwrite(path.into()).into());
    }
    write_file(path, contents.as_bytes())
}

/// Reads a line without its end into `line`. Returns `None` at the end of input, and else whether the line was
/// within `limit` bytes; the rest of a longer one is skipped, never stored.
pub fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>, limit: usize) -> Result<Option<bool>> {
    line.clear();
    if input.take(limit as u64 + 1).read_until(b'\n', line).map_err(IoError::Input)? == 0 {
        return Ok(None);
    }
    let fits = line.pop_if(|last| *last == b'\n').is_some() || line.len() <= limit;
    if !fits {
        input.skip_until(b'\n').map_err(IoError::Input)?;
    }
    Ok(Some(fits))
}
