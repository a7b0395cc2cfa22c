//! Reading the player's lines: with editing and completion on a terminal, and plainly from a pipe.

mod plain;

use std::io::{ErrorKind, IsTerminal, stdin, stdout};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Context, Editor};
use yatzy_advisor::formats::{Command, Lang, box_name, box_spellings, command_words, fold};
use yatzy_advisor::game::Match;
use yatzy_advisor::messages::{Text, visible};
use yatzy_advisor::tables::CancelToken;
use yatzy_advisor::{Category, Rules, text};

use crate::shared::failure::{Failure, Result};
use crate::shared::language::voice;
use crate::shared::{io, layout};
use plain::PlainReader;

/// The terminals on which rustyline neither edits nor catches Ctrl-C.
const PLAIN_TERMINALS: [&str; 3] = ["dumb", "cons25", "emacs"];
/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

struct Completions {
    lang: Lang,
    rules: Rules,
    open: Vec<Category>,
}

impl Completer for Completions {
    type Candidate = String;

    /// Offers the open boxes as the sheet names them, and only failing that by their other names.
    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = fold(&line[..cursor]);
        let fits = |name: &&str| fold(name).starts_with(&typed);
        // A name without a letter could be taken for dice.
        let shown = self.open.iter().map(|&category| match box_name(&self.rules, category, self.lang) {
            name if name.contains(char::is_alphabetic) => name,
            _ => self.rules.box_id(category),
        });
        let mut found: Vec<&str> = shown.chain(command_words(self.lang)).filter(fits).collect();
        if found.is_empty() {
            found.extend(
                self.open.iter().filter_map(|&category| box_spellings(&self.rules, category).into_iter().find(fits)),
            );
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

enum Reader {
    Editing(Box<Editor<Completions, DefaultHistory>>),
    Plain(PlainReader),
}

pub struct LineReader {
    reader: Reader,
    interrupted: CancelToken,
    /// Whether the editor gave up on the last line, whose end may be still to come.
    broken_off: bool,
}

fn can_edit() -> bool {
    let terminal = std::env::var("TERM").unwrap_or_default().to_lowercase();
    stdin().is_terminal() && stdout().is_terminal() && !PLAIN_TERMINALS.contains(&terminal.as_str())
}

/// The first Ctrl-C cancels `interrupted` and calls `wake`. The second ends the program.
fn catch_ctrl_c(interrupted: &CancelToken, wake: impl Fn() + Send + 'static) {
    let interrupted = interrupted.clone();
    // Without a handler Ctrl-C ends the program at once, and every move is saved all the same.
    let _ = ctrlc::set_handler(move || {
        if interrupted.is_cancelled() {
            std::process::exit(INTERRUPTED);
        }
        interrupted.cancel();
        wake();
    });
}

impl LineReader {
    /// Ctrl-C between two lines cancels `interrupted`.
    pub fn new(interrupted: CancelToken) -> Result<Self> {
        let config = rustyline::Config::builder().completion_type(CompletionType::List).auto_add_history(true);
        // Without bracketed paste, pasted lines are taken one at a time; the buffer-redux feature keeps the rest.
        let reader = match can_edit().then(|| Editor::with_config(config.bracketed_paste(false).build())) {
            Some(Ok(editor)) => {
                // In place of the editor's own handler, which drops the signal. At a prompt, Ctrl-C is a key.
                catch_ctrl_c(&interrupted, || ());
                Reader::Editing(Box::new(editor))
            }
            _ => Reader::Plain(PlainReader::start(&interrupted)?),
        };
        Ok(Self { reader, interrupted, broken_off: false })
    }

    /// The next line as a command in this game. The end of input and Ctrl-C are [`Command::Quit`].
    pub fn command(&mut self, prompt: Text, game: &Match) -> Result<Command> {
        let line = self.read(&format!("{}>", voice().say(prompt)), game)?;
        Ok(line.map_or(Ok(Command::Quit), |line| Command::parse(game, &line))?)
    }

    /// The boxes to complete are those that the game allows.
    fn read(&mut self, prompt: &str, game: &Match) -> Result<Option<String>> {
        /// The room that a prompt leaves for typing.
        const TYPING: usize = 8;
        let mut lines = layout::wrap(prompt, layout::room().columns.saturating_sub(TYPING));
        let prompt = &(lines.pop().unwrap_or_default() + " ");
        lines.into_iter().try_for_each(io::say)?;
        let editor = match &mut self.reader {
            Reader::Editing(_) if self.interrupted.is_cancelled() => return Ok(None),
            Reader::Editing(editor) => editor,
            Reader::Plain(reader) => return reader.read(prompt),
        };
        let open = game.cards()[game.seat()].allowed().collect();
        editor.set_helper(Some(Completions { lang: voice().lang(), rules: game.rules().clone(), open }));
        let after_break = std::mem::take(&mut self.broken_off);
        match editor.readline(prompt) {
            Ok(line) if after_break && line.trim().is_empty() => Err(Failure::input(text!("program-stray-enter"))),
            Ok(line) => Ok(Some(line)),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                // The editor has dropped what it had read ahead. The rest of a long paste must not follow that gap.
                #[cfg(unix)]
                let _ = rustix::termios::tcflush(stdin(), rustix::termios::QueueSelector::IFlush);
                self.broken_off = true;
                Err(Failure::input(text!("program-paste-not-text")))
            }
            Err(error) => Err(Failure::of_stdin(std::io::Error::other(error))),
        }
    }
}

/// Says why a line was turned down. A script gets that on one line.
pub fn refuse(cause: impl Into<Text>) -> Result<()> {
    let (refusal, room) = (format!("! {}", visible(voice().say(cause))), layout::room());
    io::say(if room.lines == usize::MAX { refusal } else { layout::wrap(&refusal, room.columns).join("\n") })
}
