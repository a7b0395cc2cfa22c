//! Reading lines with no editor: from a pipe, or from a terminal that cannot move its cursor.

use std::io::{IsTerminal, stdin, stdout};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use yatzy_advisor::messages::{Text, visible};
use yatzy_advisor::tables::CancelToken;
use yatzy_advisor::text;

use super::catch_ctrl_c;
use crate::shared::failure::{Failure, Result};
use crate::shared::io;
use crate::shared::language::voice;

const MAX_LINE_BYTES: usize = 4096;

struct TypedLine {
    bytes: Vec<u8>,
    fits: bool,
}

/// A thread does the reading, so that Ctrl-C can end the wait for a line.
pub struct PlainReader {
    /// `None` ends the input.
    lines: Receiver<Result<Option<TypedLine>>>,
    interrupted: CancelToken,
}

impl PlainReader {
    pub fn start(interrupted: &CancelToken) -> Result<Self> {
        let (sender, lines) = sync_channel(1);
        let waker = sender.clone();
        catch_ctrl_c(interrupted, move || {
            let _ = waker.try_send(Ok(None));
        });
        std::thread::Builder::new().spawn(move || send_lines(&sender)).map_err(Failure::of_stdin)?;
        Ok(Self { lines, interrupted: interrupted.clone() })
    }

    /// Echoes each line after its prompt unless the terminal has, so that the output reads as a dialogue.
    pub fn read(&self, prompt: &str) -> Result<Option<String>> {
        io::print_bytes(prompt.as_bytes())?;
        let line = if self.interrupted.is_cancelled() { None } else { self.lines.recv().unwrap_or(Ok(None))? };
        let Some(TypedLine { bytes, fits }) = line else { return io::say("").map(|()| None) };
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_string();
        if !(stdin().is_terminal() && stdout().is_terminal()) {
            io::say(voice().say(Text::shortened(&visible(&text), 30)))?;
        }
        match str::from_utf8(&bytes) {
            _ if !fits => Err(Failure::input(text!("program-line-too-long", most = MAX_LINE_BYTES))),
            Err(_) => Err(Failure::input(text!("program-line-not-text"))),
            Ok(_) => Ok(Some(text)),
        }
    }
}

fn send_lines(sender: &SyncSender<Result<Option<TypedLine>>>) {
    loop {
        let mut bytes = Vec::new();
        let read = io::read_line(&mut stdin().lock(), &mut bytes, MAX_LINE_BYTES);
        let more = matches!(read, Ok(Some(_)));
        if sender.send(read.map(|fits| fits.map(|fits| TypedLine { bytes, fits }))).is_err() || !more {
            return;
        }
    }
}
