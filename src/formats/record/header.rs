//! Reading the settings at the top of a record.

use super::RecordError;
use super::key::{FORMAT, Key};
use super::line::{self, Line};
use super::settings::GUIDANCES;
use crate::error::{Error, Place, Result};
use crate::formats::{Date, Lang};
use crate::game::{Dealing, Match, Name, Player, Preferences, Scorecard, Strategy};
use crate::rules::{Rules, RulesBuilder, switch};
use crate::typed::number;

/// A value, with the number of its line.
pub struct Numbered<T> {
    pub line: usize,
    pub value: T,
}

/// A `computer` or `start` line, kept until the rules and players are known.
struct SeatLine {
    key: Key,
    name: Name,
    value: String,
}

#[derive(Default)]
pub struct Header {
    pub format: Option<u32>,
    pub date: Option<Date>,
    pub lang: Option<Lang>,
    pub preferences: Preferences,
    pub players: Option<Numbered<Vec<Name>>>,
    /// The lines that have been taken back.
    pub redo: Vec<String>,
    rules: RulesBuilder,
    dealing: Dealing,
    details: Vec<Numbered<SeatLine>>,
    seen: Vec<Key>,
}

impl Header {
    pub fn lists(&self, name: &Name) -> bool {
        self.players.as_ref().is_some_and(|listed| listed.value.iter().any(|each| each.matches(name)))
    }

    pub fn set(&mut self, key: Key, line: &Line<'_>, number: usize) -> Result<()> {
        if key == Key::Rule {
            // The builder places its own errors, also those that show only when the rules are built.
            return self.rules.set(line.head, &line::unquoted(line.body)?, Some(number));
        }
        let place = |error: Error| error.at(Place::Key(key.word().into())).at(Place::Line(number));
        self.set_own(key, line.body, number).map_err(place)
    }

    fn set_own(&mut self, key: Key, value: &str, line: usize) -> Result<()> {
        if self.seen.contains(&key) {
            return Err(RecordError::Twice.into());
        }
        match key {
            Key::Format => match number(value)? {
                found @ 1..=FORMAT => self.format = Some(found),
                found => return Err(RecordError::Format { found, newest: FORMAT }.into()),
            },
            Key::Players => self.players = Some(Numbered { line, value: line::names(value)? }),
            Key::Date => self.date = Some(value.parse()?),
            Key::Roll => self.dealing.for_all = switch(value)?,
            Key::Seed => self.dealing.seed = Some(number(value)?),
            Key::Lang => self.lang = Some(value.parse()?),
            Key::Goal => self.preferences.goal = goal(value)?,
            Key::Chances => self.preferences.chances = switch(value)?,
            Key::Advice => {
                let named = GUIDANCES.iter().find(|(word, _)| value.eq_ignore_ascii_case(word));
                let choices = GUIDANCES.map(|(word, _)| word).into();
                self.preferences.guidance = named.ok_or(RecordError::Value { typed: value.into(), choices })?.1;
            }
            Key::Redo => self.redo.push(value.into()),
            Key::Computer | Key::Start | Key::Rule => {
                let (name, value) = line::split_once(value, '=').ok_or(RecordError::NoEquals)?;
                let value = SeatLine { key, name: line::name(name)?, value: value.into() };
                self.details.push(Numbered { line, value });
            }
        }
        self.seen.extend(Some(key).filter(|key| !matches!(key, Key::Redo | Key::Computer | Key::Start)));
        Ok(())
    }

    /// The record's rules. `flags` may add to those of a typed record, but not contradict them.
    pub fn rules(&self, flags: &RulesBuilder) -> Result<Rules> {
        // A record with a format was written with all its rules.
        let own = if self.format.is_some() { self.rules.clone() } else { self.rules.or(flags) };
        let record = own.build()?;
        let asked = if *flags == RulesBuilder::default() { record.clone() } else { flags.or(&own).build()? };
        if asked == record { Ok(record) } else { Err(RecordError::OtherRules { record, asked }.into()) }
    }

    /// Whether the settings alone come to these rules.
    pub fn states(&self, rules: &Rules, flags: &RulesBuilder) -> bool {
        *flags == RulesBuilder::default() || self.rules.build().is_ok_and(|own| own == *rules)
    }

    /// The game before its first turn.
    pub fn start(&self, rules: &Rules, names: &[Name]) -> Result<Match> {
        let mut players: Vec<Player> = names.iter().map(|name| Player::new(name.clone(), rules)).collect();
        for (place, Numbered { line, value: detail }) in self.details.iter().enumerate() {
            let is_same =
                |other: &Numbered<SeatLine>| other.value.key == detail.key && other.value.name.matches(&detail.name);
            let applied = if self.details[..place].iter().any(is_same) {
                Err(RecordError::Twice.into())
            } else {
                detail.apply(rules, &mut players)
            };
            applied.map_err(|error| error.at(Place::Key(detail.key.word().into())).at(Place::Line(*line)))?;
        }
        let at_list =
            |error: Error| self.players.iter().fold(error, |error, listed| error.at(Place::Line(listed.line)));
        let mut game = Match::new(rules, players).map_err(at_list)?;
        game.set_dealing(self.dealing);
        Ok(game)
    }
}

/// People are advised for points, a target or the win.
fn goal(typed: &str) -> Result<Strategy> {
    match typed.parse() {
        Ok(goal @ (Strategy::Expected | Strategy::Win | Strategy::Target(_))) => Ok(goal),
        _ => Err(RecordError::Value { typed: typed.into(), choices: vec!["expected", "win", "target=N"] }.into()),
    }
}

impl SeatLine {
    fn apply(&self, rules: &Rules, players: &mut [Player]) -> Result<()> {
        let player = players.iter_mut().find(|player| player.name.matches(&self.name));
        let player = player.ok_or_else(|| RecordError::Stranger { typed: self.name.to_string(), suggestion: None })?;
        match self.key {
            Key::Computer => player.computer = Some(self.value.parse()?),
            _ => player.start = Scorecard::parse(rules, &self.value)?,
        }
        Ok(())
    }
}
