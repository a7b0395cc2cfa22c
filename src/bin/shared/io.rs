//! The standard streams. Nothing here panics when a stream is closed.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use terminal_size::terminal_size_of;
use yatzy_advisor::messages::{Paragraph, Text, visible};
use yatzy_advisor::text;

use super::failure::{Failure, Result};
use super::language::voice;
use super::layout;

/// Styles are dropped on the way out unless the terminal and `NO_COLOR` allow them.
pub fn bold(text: impl Display) -> String {
    const BOLD: Style = Style::new().bold();
    format!("{BOLD}{text}{BOLD:#}")
}

/// Prints paragraphs, laid out for the screen.
pub fn show(paragraphs: &[Paragraph]) -> Result<()> {
    let lines = layout::lines(paragraphs, voice(), layout::room().columns);
    if lines.is_empty() { Ok(()) } else { say(lines.join("\n")) }
}

/// Prints text as it is, and ends its last line.
pub fn say(text: impl Display) -> Result<()> {
    let text = format!("{}\n", text.to_string().trim_end_matches('\n'));
    anstream::stdout().write_all(text.as_bytes()).map_err(Failure::of_stdout)
}

pub fn print_bytes(bytes: &[u8]) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).map_err(Failure::of_stdout)
}

/// Adds a line of JSON to `out`.
pub fn push_json(out: &mut Vec<u8>, value: &impl Serialize) -> Result<()> {
    serde_json::to_writer(&mut *out, value).map_err(|error| Failure::of_stdout(error.into()))?;
    out.push(b'\n');
    Ok(())
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    let mut line = Vec::new();
    push_json(&mut line, value)?;
    print_bytes(&line)
}

/// Only a terminal gets it wrapped: in a log, one line is easier to search for.
fn to_stderr(label: Text, colour: AnsiColor, text: Text) {
    let style = colour.on_default().bold();
    let mut said = format!("{style}{}:{style:#} {}", voice().say(label), visible(voice().say(text)));
    if io::stderr().is_terminal() {
        said = layout::wrap(&said, layout::room_of(terminal_size_of(io::stderr())).columns).join("\n");
    }
    // With stderr closed there is nobody left to tell.
    let _ = anstream::stderr().write_all((said + "\n").as_bytes());
}

pub fn note(text: impl Into<Text>) {
    to_stderr(text!("program-note"), AnsiColor::Cyan, text.into());
}

pub fn complain(text: impl Into<Text>) {
    to_stderr(text!("program-error"), AnsiColor::Red, text.into());
}

/// Reads a line without its end into `line`. Returns `None` at the end of input, and else whether the line was
/// within `limit` bytes; of a longer one, one byte more is stored and the rest is skipped.
pub fn read_line(input: &mut impl BufRead, line: &mut Vec<u8>, limit: usize) -> Result<Option<bool>> {
    line.clear();
    if input.take(limit as u64 + 1).read_until(b'\n', line).map_err(Failure::of_stdin)? == 0 {
        return Ok(None);
    }
    let fits = line.pop_if(|last| *last == b'\n').is_some() || line.len() <= limit;
    if !fits {
        input.skip_until(b'\n').map_err(Failure::of_stdin)?;
    }
    Ok(Some(fits))
}
