//! Game records: plain text that a person can type, and that `play` keeps up to date.

mod doubt;
mod header;
#[cfg(test)]
mod tests;
mod turn;
mod words;

use crate::error::{Error, Place, Result};
use crate::game::{Dealing, Match, Preferences, TurnLog};
use crate::rules::RulesBuilder;
use doubt::Doubt;
use header::Header;
pub use words::names as parse_names;
use words::{Line, quoted};

/// A game, and the text that it was read from. Saving keeps every line that still holds, comments included.
#[derive(Clone, Debug)]
pub struct Record {
    game: Match,
    preferences: Preferences,
    lines: Vec<SourceLine>,
    /// The turns as they were read.
    read: Vec<TurnLog>,
    /// Whether the text has a `players` line.
    lists_players: bool,
    /// What the user should be told on opening it.
    doubt: Option<Doubt>,
}

#[derive(Clone, Debug)]
struct SourceLine {
    text: String,
    /// Which turn the line is, if it is one.
    turn: Option<usize>,
}

impl Record {
    /// The record of a game that has no file yet.
    pub fn new(game: Match) -> Self {
        let lines = header::lines(&game).into_iter().chain([String::new()]).map(|text| SourceLine { text, turn: None });
        Self {
            lines: lines.collect(),
            game,
            preferences: Preferences::default(),
            read: Vec::new(),
            lists_players: true,
            doubt: None,
        }
    }

    /// Reads a record. `flags` may add to the settings of a typed record, but not contradict them.
    pub fn parse(text: &str, flags: &RulesBuilder) -> Result<Self> {
        let at = |index: usize| move |error: Error| error.at(Place::Line(index + 1));
        let mut header = Header::default();
        let mut turns = Vec::new();
        for (index, text) in text.lines().enumerate() {
            let Some(line) = Line::split(text).map_err(at(index))? else { continue };
            if let Some(name) = header.take(&line, index + 1, !turns.is_empty()).map_err(at(index))? {
                turns.push((index, name, line.body));
            }
        }
        let names: Vec<_> = turns.iter().map(|(index, name, _)| (index + 1, name)).collect();
        let lists_players = header.lists_players();
        let (mut game, added) = header.start(flags, names.iter().copied())?;
        let doubt = if lists_players { None } else { doubt::find(game.players(), &names) };
        let mut lines: Vec<SourceLine> =
            text.lines().map(|text| SourceLine { text: text.into(), turn: None }).collect();
        for (place, &(index, ref name, body)) in turns.iter().enumerate() {
            if let Some(doubt) = doubt.as_ref().filter(|_| !game.players()[game.seat()].name.matches(name)) {
                return Err(doubt.clone().into());
            }
            lines[index].turn = Some(game.turns().len());
            turn::play(&mut game, name, body, place + 1 == turns.len()).map_err(at(index))?;
        }
        lines.splice(..0, added.into_iter().map(|text| SourceLine { text, turn: None }));
        Ok(Self { read: game.turns().to_vec(), game, preferences: Preferences::default(), lines, lists_players, doubt })
    }

    /// A name that may be a slip for another, for a note to the user.
    pub fn doubt(&self) -> Option<crate::Error> {
        self.doubt.clone().map(Into::into)
    }

    /// The game.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// The game, to play on.
    pub fn game_mut(&mut self) -> &mut Match {
        &mut self.game
    }

    /// How its players want to be advised.
    pub fn preferences(&self) -> Preferences {
        self.preferences
    }

    /// Changes how they are advised.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.preferences = preferences;
    }

    /// Changes how dice are thrown, and the lines that say so.
    pub fn set_dealing(&mut self, dealing: Dealing) {
        if self.game.dealing() == dealing {
            return;
        }
        self.game.set_dealing(dealing);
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
            format!("{}: {}", quoted(&self.game.players()[turn.seat].name), turn::text(&self.game, turn))
        };
        let mut lines = Vec::new();
        // Until each player has a turn, the turns do not tell who plays.
        let mut needs_players = !self.lists_players && turns.len() < self.game.players().len();
        for line in &self.lines {
            let Some(number) = line.turn else {
                lines.push(line.text.clone());
                continue;
            };
            if std::mem::take(&mut needs_players) {
                lines.push(header::players_line(&self.game));
            }
            // A name with nothing after it was read as no turn, and gives way to the next one played.
            let (read, now) = (self.read.get(number), turns.get(number).filter(|_| number < self.read.len()));
            if now.is_some() && now == read {
                lines.push(line.text.clone());
            } else {
                let parts = now.map(written).into_iter().chain(words::comment(&line.text).map(String::from));
                lines.extend(parts.reduce(|turn, comment| format!("{turn}  {comment}")));
            }
        }
        lines.into_iter().chain(turns.iter().skip(self.read.len()).map(written)).map(|line| line + "\n").collect()
    }
}
