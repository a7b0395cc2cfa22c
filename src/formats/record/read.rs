//! Reading a record: its settings, then who plays, then each turn and repair.

use super::body::Repair;
use super::doubt::{self, Doubt};
use super::header::{Header, Numbered};
use super::key::{FORMAT, Key};
use super::line::{self, Line};
use super::{Record, RecordError, Role, Source, SourceLine, totals, turn};
use crate::error::{Error, Place, Result};
use crate::formats::Date;
use crate::game::{MAX_PLAYERS, Match, Name, Phase, PlayError, PlayerError};
use crate::rules::RulesBuilder;

impl Record {
    /// Reads a record. `flags` may add to the rules of a typed record, but not contradict them.
    ///
    /// # Errors
    /// If it is not a legal game; the error has its line.
    pub fn parse(text: &str, flags: &RulesBuilder) -> Result<Self> {
        // An older format has fewer words, so there a player could be called Dice or Date without quotes.
        let read = |format| RecordReader { format, ..RecordReader::default() }.read(text, flags);
        read(FORMAT).or_else(|error| (1..FORMAT).rev().find_map(|format| read(format).ok()).ok_or(error))
    }
}

fn at_line(number: usize) -> impl Fn(Error) -> Error {
    move |error| error.at(Place::Line(number))
}

#[derive(Default)]
struct RecordReader {
    /// The format whose words are understood.
    format: u32,
    header: Header,
    /// Whether the first turn has the number 1 before its name.
    counts_rounds: bool,
    doubt: Option<Doubt>,
}

impl RecordReader {
    fn read(mut self, text: &str, flags: &RulesBuilder) -> Result<Record> {
        let mut lines: Vec<SourceLine> =
            text.lines().map(|text| SourceLine { text: text.into(), role: Role::Blank }).collect();
        let mut body = Vec::new();
        for (text, number) in text.lines().zip(1..) {
            let Some(line) = Line::split(text, self.format).map_err(at_line(number))? else { continue };
            match self.key_of(&line).filter(|_| body.is_empty()) {
                Some(key) => {
                    self.header.set(key, &line, number)?;
                    lines[number - 1].role = Role::Setting(key);
                }
                None => body.push(Numbered { line: number, value: line }),
            }
        }
        self.counts_rounds =
            body.first().and_then(|first| line::round_of(first.value.head)).is_some_and(|round| round.number == 1);
        let rules = self.header.rules(flags)?;
        let names = self.players(&body)?;
        let mut game = self.header.start(&rules, &names)?;
        let has_totals = self.format >= 3 && body.iter().any(|line| totals::stated(&rules, &line.value).is_some());
        let totals = has_totals.then(|| totals::read(&game, &body)).transpose()?;
        if has_totals {
            body.iter().for_each(|total| lines[total.line - 1].role = Role::Total);
            self.doubt = None;
        } else {
            for (place, Numbered { line: number, value: line }) in body.iter().enumerate() {
                let (start, next) = (game.history().len(), body.get(place + 1).map(|next| &next.value));
                self.play(&mut game, line, next).map_err(|error| self.blame(error, *number))?;
                lines[number - 1].role = Role::Entries(start..game.history().len());
            }
            self.restore_undone(&mut game);
        }
        let source = Source {
            lines,
            format: self.header.format,
            lists_players: self.header.players.is_some(),
            history: game.history().into(),
            doubt: self.doubt,
            ..Source::default()
        };
        let Header { preferences, lang, date, .. } = self.header;
        let mut record = Record { game, preferences, lang, date, totals, source };
        record.source.settings = record.changing_settings();
        record.source.settings.retain(|setting| setting.key != Key::Players || record.source.lists_players);
        if !self.header.states(&rules, flags) {
            record.source.added_rules = record.rule_settings();
        }
        Ok(record)
    }

    /// A typed record need not quote a player called Joker.
    fn key_of(&self, line: &Line<'_>) -> Option<Key> {
        // No turn looks like a date, so one can be added to a record of any format.
        if line.head == Key::Date.word() && line.body.parse::<Date>().is_ok() {
            return Some(Key::Date);
        }
        Key::named(line.head, self.format).filter(|_| !line::name(line.head).is_ok_and(|name| self.header.lists(&name)))
    }

    fn repair_of<'a>(&self, line: &Line<'a>, is_player: impl Fn(&Name) -> bool) -> Option<(Repair, &'a str)> {
        Repair::of(line.head, line.body, self.format)
            .filter(|_| !line::name(line.head).is_ok_and(|name| is_player(&name)))
    }

    /// The name at the head of a turn, without the number of its round.
    fn name(&self, head: &str, is_player: impl Fn(&Name) -> bool) -> Result<Name> {
        let whole = line::name(head);
        match line::round_of(head) {
            Some(round) if !whole.as_ref().is_ok_and(is_player) && (self.counts_rounds || !round.is_bare) => {
                line::name(round.rest)
            }
            _ => whole,
        }
    }

    /// Without a `players` line, the first round names them all.
    fn players(&mut self, body: &[Numbered<Line<'_>>]) -> Result<Vec<Name>> {
        if let Some(listed) = &self.header.players {
            return Ok(listed.value.clone());
        }
        let mut turns = Vec::new();
        for Numbered { line: number, value: line } in body {
            match self.repair_of(line, |_| false) {
                Some((Repair::Fix | Repair::Clear | Repair::Turn, _)) => continue,
                Some(_) => break,
                None if Key::named(line.head, self.format).is_some() || !turn::may_be_turn(line.body) => {
                    return Err(at_line(*number)(self.stranger(line)));
                }
                None => turns.push((*number, self.name(line.head, |_| false).map_err(at_line(*number))?)),
            }
        }
        let mut names: Vec<Name> = Vec::new();
        for (number, name) in &turns {
            if names.iter().any(|known| known.matches(name)) {
                break;
            } else if names.len() == MAX_PLAYERS {
                return Err(at_line(*number)(PlayerError::count(MAX_PLAYERS + 1).into()));
            }
            names.push(name.clone());
        }
        self.doubt = doubt::find(&names, &turns);
        if names.is_empty() { Err(RecordError::Empty.into()) } else { Ok(names) }
    }

    fn stranger(&self, line: &Line<'_>) -> Error {
        match Key::named(line.head, self.format) {
            Some(_) => Error::from(RecordError::Late).at(Place::Key(line.head.into())),
            None => RecordError::Stranger { typed: line.head.into(), suggestion: Key::suggestion(line.head) }.into(),
        }
    }

    /// A turn may be unfinished if it is the last line, or a repair is `next`.
    fn play(&self, game: &mut Match, line: &Line<'_>, next: Option<&Line<'_>>) -> Result<()> {
        let is_player = |name: &Name| game.players().iter().any(|player| player.name().matches(name));
        if let Some((repair, name)) = self.repair_of(line, is_player) {
            return repair.apply(game, name, line);
        }
        let (found, due) = (self.name(line.head, is_player)?, game.players()[game.seat()].name());
        if !is_player(&found) && (self.header.players.is_some() || Key::named(line.head, self.format).is_some()) {
            return Err(self.stranger(line));
        } else if game.phase() == Phase::Over {
            return Err(PlayError::Over.into());
        } else if !due.matches(&found) {
            return Err(RecordError::OutOfTurn { due: due.clone(), found }.into());
        }
        let may_be_unfinished = next.is_none_or(|next| self.repair_of(next, is_player).is_some());
        let is_finished = turn::play(game, line.body, self.format)?;
        if is_finished || may_be_unfinished { Ok(()) } else { Err(RecordError::Unfinished.into()) }
    }

    /// A turn out of order is most likely due to the slip in a name, if there is one.
    fn blame(&self, error: Error, number: usize) -> Error {
        match (error.cause(), &self.doubt) {
            (crate::error::Cause::Record(RecordError::OutOfTurn { .. }), Some(doubt)) => doubt.clone().into(),
            _ => error.at(Place::Line(number)),
        }
    }

    /// Plays the `redo` lines and takes them back. Where the turns have been edited since, those that no longer
    /// follow from them cannot be redone.
    fn restore_undone(&self, game: &mut Match) {
        let played = game.history().len();
        for text in &self.header.redo {
            let Ok(Some(line)) = Line::split(text, self.format) else { break };
            if self.play(game, &line, None).is_err() {
                break;
            }
        }
        if game.history().len() > played {
            game.take_back_to(played);
        }
    }
}
