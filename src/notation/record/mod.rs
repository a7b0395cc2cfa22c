//! Game records: plain text that a person can type, and that `play` keeps up to date.

mod header;
#[cfg(test)]
mod tests;
mod turn;
mod words;

use crate::error::{Error, Result};
use crate::rules::RulesBuilder;
use crate::sheet::{Dealing, Match, TurnLog};
use header::Header;
pub use words::names as parse_names;
use words::{Line, quoted};

/// A game, and the text that it was read from. Saving keeps every line that still holds, comments included.
pub struct Record {
    pub game: Match,
    lines: Vec<SourceLine>,
    /// The turns as they were read.
    read: Vec<TurnLog>,
}

struct SourceLine {
    text: String,
    /// Which turn the line is, if it is one.
    turn: Option<usize>,
}

impl Record {
    /// The record of a game that has no file yet.
    pub fn new(game: Match) -> Self {
        let lines = header::lines(&game).into_iter().chain([String::new()]).map(|text| SourceLine { text, turn: None });
        Self { lines: lines.collect(), game, read: Vec::new() }
    }

    /// Reads a record. `flags` may add to the settings of a typed record, but not contradict them.
    pub fn parse(text: &str, flags: &RulesBuilder) -> Result<Self> {
        let at = |index: usize| move |error: Error| error.at(format!("line {}", index + 1));
        let mut header = Header::default();
        let mut turns = Vec::new();
        for (index, text) in text.lines().enumerate() {
            let Some(line) = Line::split(text).map_err(at(index))? else { continue };
            if let Some(name) = header.take(&line, index + 1, !turns.is_empty()).map_err(at(index))? {
                turns.push((index, name, line.body));
            }
        }
        let (mut game, added) = header.start(flags, turns.iter().map(|(index, name, _)| (index + 1, name)))?;
        let mut lines: Vec<SourceLine> =
            text.lines().map(|text| SourceLine { text: text.into(), turn: None }).collect();
        for (place, &(index, ref name, body)) in turns.iter().enumerate() {
            let before = game.turns().len();
            turn::play(&mut game, name, body, place + 1 == turns.len()).map_err(at(index))?;
            lines[index].turn = (game.turns().len() > before).then_some(before);
        }
        lines.splice(..0, added.into_iter().map(|text| SourceLine { text, turn: None }));
        Ok(Self { read: game.turns().to_vec(), game, lines })
    }

    /// Changes how dice are thrown, and the lines that say so.
    pub fn set_dealing(&mut self, dealing: Dealing) {
        if std::mem::replace(&mut self.game.dealing, dealing) == dealing {
            return;
        }
        let is_dealing = |line: Line<'_>| matches!(header::setting_key(line.head), Some("roll" | "seed"));
        self.lines.retain(|line| {
            line.turn.is_some() || !Line::split(&line.text).is_ok_and(|line| line.is_some_and(is_dealing))
        });
        let added = header::dealing_values(dealing)
            .map(|(key, value)| SourceLine { text: format!("{key}: {value}"), turn: None });
        self.lines.splice(..0, added);
    }

    /// The file's text as the game now stands.
    pub fn text(&self) -> String {
        let turns = self.game.turns();
        let written = |turn: &TurnLog| {
            format!("{}: {}", quoted(&self.game.players()[turn.player].name), turn::text(&self.game, turn))
        };
        let old = self.lines.iter().filter_map(|line| match line.turn {
            Some(number) if turns.get(number) != self.read.get(number) => {
                let parts =
                    turns.get(number).map(written).into_iter().chain(words::comment(&line.text).map(String::from));
                parts.reduce(|turn, comment| format!("{turn}  {comment}"))
            }
            _ => Some(line.text.clone()),
        });
        old.chain(turns.iter().skip(self.read.len()).map(written)).map(|line| line + "\n").collect()
    }
}
