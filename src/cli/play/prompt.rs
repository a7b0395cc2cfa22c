//! Reading the player's lines: with editing and completion on a terminal, and plainly from a pipe.

use std::io::{IsTerminal, stdin, stdout};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Context, Editor};

use crate::cli::columns::shorten;
use crate::cli::io::{self, IoError};
use crate::cli::words::Wording;
use crate::error::{Result, error_kind};
use crate::notation::command::WORDS;
use crate::notation::names::all_names;
use crate::notation::text::fold;
use crate::rules::Category;

const MAX_LINE_BYTES: usize = 4096;

#[derive(Debug, thiserror::Error)]
#[error("the line is longer than the limit of {MAX_LINE_BYTES} bytes")]
struct TooLong;
error_kind!(TooLong => Input);

struct Completions {
    wording: Wording,
    open: Vec<Category>,
}

impl Completer for Completions {
    type Candidate = String;

    /// Offers the open boxes as the sheet names them, and only failing that by their other names.
    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = fold(&line[..cursor]);
        let fits = |name: &&str| fold(name).starts_with(&typed);
        let shown = self.open.iter().map(|&category| self.wording.name(category));
        let mut found: Vec<&str> = shown.chain(WORDS).filter(fits).collect();
        if found.is_empty() {
            found.extend(self.open.iter().filter_map(|&category| all_names(category).find(fits)));
        }
        Ok((0, found.into_iter().map(str::to_lowercase).collect()))
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completions {}
impl rustyline::validate::Validator for Completions {}
impl rustyline::Helper for Completions {}

pub struct Prompt {
    editor: Option<Editor<Completions, DefaultHistory>>,
    wording: Wording,
}

impl Prompt {
    pub fn new(wording: Wording) -> Self {
        let config = rustyline::Config::builder().completion_type(CompletionType::List).auto_add_history(true);
        // Without bracketed paste, pasted lines are taken one at a time.
        let editor = || Editor::with_config(config.bracketed_paste(false).build()).ok();
        Self { editor: (stdin().is_terminal() && stdout().is_terminal()).then(editor).flatten(), wording }
    }

    /// The next line; `None` at the end of input or on Ctrl-C. `open` are the boxes to complete.
    pub fn read(&mut self, prompt: &str, open: Vec<Category>) -> Result<Option<String>> {
        let Some(editor) = &mut self.editor else { return read_plainly(prompt) };
        editor.set_helper(Some(Completions { wording: self.wording, open }));
        match editor.readline(prompt) {
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(IoError::Input(std::io::Error::other(error)).into()),
        }
    }
}

/// Echoes each line after its prompt, so that the output reads as the terminal would.
fn read_plainly(prompt: &str) -> Result<Option<String>> {
    io::print_bytes(prompt.as_bytes())?;
    let mut line = Vec::new();
    let fits = io::read_line(&mut stdin().lock(), &mut line, MAX_LINE_BYTES)?;
    let line = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_string();
    io::say(shorten(&io::visible(&line), 30))?;
    fits.map(|fits| if fits { Ok(line) } else { Err(TooLong.into()) }).transpose()
}
