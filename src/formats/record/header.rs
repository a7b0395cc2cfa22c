//! The settings at the top of a record.

use super::words::{self, Line, quoted};
use crate::error::{Error, Place, Result, error_kind};
use crate::formats::settings::{set, set_once};
use crate::formats::text::{excerpt, nearest, number};
use crate::game::{Dealing, MAX_PLAYERS, Match, Name, Player, PlayerError, Scorecard};
use crate::rules::{Rules, RulesBuilder, RulesError, Settings, key, switch};

const VERSION: u32 = 1;
const OWN_KEYS: [&str; 7] = ["format", "version", "players", "computer", "start", "roll", "seed"];

#[derive(Debug, thiserror::Error)]
enum HeaderError {
    #[error("the record is in format {0}, and this program reads format {VERSION}")]
    Version(u32),
    #[error("settings must come before the first turn")]
    Late,
    #[error("'{}' is neither a setting nor one of the players{}", excerpt(.0), suggestion(.0))]
    Stranger(String),
    #[error("expected a player's name, then '=' and a value")]
    NoEquals,
    #[error("the record has no players and no turns")]
    Empty,
    #[error("the record is a game of {record}, but the options ask for {asked}")]
    OtherRules { record: Settings, asked: Settings },
}
error_kind!(HeaderError => Input);

fn suggestion(typed: &str) -> String {
    nearest(typed, key::FORMAT_1.into_iter().chain(OWN_KEYS))
        .map_or_else(String::new, |key| format!("; did you mean '{key}'?"))
}

/// The setting that an unquoted word names.
pub fn setting_key(word: &str) -> Option<&'static str> {
    let plain = word.chars().all(|letter| letter.is_ascii_alphabetic() || matches!(letter, '-' | '_' | ' '));
    plain.then(|| key::find(word, &key::FORMAT_1).or_else(|| key::find(word, &OWN_KEYS)))?
}

/// A `computer` or `start` line, kept until the rules and players are known.
struct Detail {
    line: usize,
    key: &'static str,
    name: Name,
    value: String,
}

#[derive(Default)]
pub struct Header {
    version: Option<u32>,
    rules: RulesBuilder,
    /// The last line that set a rule, which is where a bad mix of rules shows.
    rules_line: usize,
    players: Option<(usize, Vec<Name>)>,
    details: Vec<Detail>,
    roll: Option<bool>,
    seed: Option<u64>,
    /// Whether the first turn has the number 1 before its name.
    counts_rounds: bool,
}

impl Header {
    /// Takes in a setting, or returns the name of the player whose turn the line is.
    pub fn take(&mut self, line: &Line<'_>, number: usize, after_turns: bool) -> Result<Option<Name>> {
        if !after_turns {
            self.counts_rounds = words::numbered(line.head).is_some_and(|first| first.number == 1);
        }
        let name = self.name(line.head)?;
        let listed = self.is_listed(&name);
        match setting_key(line.head) {
            // A typed record need not quote a player called Joker.
            Some(_) if listed == Some(true) => Ok(Some(name)),
            Some(key) if after_turns => Err(Error::from(HeaderError::Late).at(Place::Key(key.into()))),
            Some(key) => {
                self.set(key, line.body, number).map(|()| None).map_err(|error| error.at(Place::Key(key.into())))
            }
            None if listed == Some(false) || !(listed == Some(true) || super::turn::may_be_turn(line.body)) => {
                Err(HeaderError::Stranger(line.head.into()).into())
            }
            None => Ok(Some(name)),
        }
    }

    /// `None` without a `players` line.
    fn is_listed(&self, name: &Name) -> Option<bool> {
        self.players.as_ref().map(|(_, names)| names.iter().any(|each| each.matches(name)))
    }

    pub fn lists_players(&self) -> bool {
        self.players.is_some()
    }

    /// The name at the head of a line, without the number of its round.
    fn name(&self, head: &str) -> Result<Name> {
        let whole = words::name(head);
        let is_player = whole.as_ref().is_ok_and(|name| self.is_listed(name) == Some(true));
        match words::numbered(head) {
            Some(turn) if !is_player && (self.counts_rounds || !turn.is_bare) => words::name(turn.rest),
            _ => whole,
        }
    }

    fn set(&mut self, key: &'static str, value: &str, line: usize) -> Result<()> {
        match key {
            "format" | "version" => match number(value)? {
                VERSION => set_once(&mut self.version, Ok::<_, Error>(VERSION)),
                other => Err(HeaderError::Version(other).into()),
            },
            "players" => set_once(&mut self.players, words::names(value).map(|names| (line, names))),
            "roll" => set_once(&mut self.roll, switch(value)),
            "seed" => set_once(&mut self.seed, number(value)),
            "computer" | "start" => {
                let (name, value) = words::split_once(value, '=').ok_or(HeaderError::NoEquals)?;
                self.details.push(Detail { line, key, name: words::name(name)?, value: value.into() });
                Ok(())
            }
            _ => {
                self.rules_line = line;
                set(&mut self.rules, key, value)
            }
        }
    }

    /// The game before its first turn, and the lines that the record needs for what only `flags` said.
    /// Without a `players` line, the players are those of `turns`, which come with their line numbers.
    pub fn start<'a>(
        self,
        flags: &RulesBuilder,
        turns: impl Iterator<Item = (usize, &'a Name)>,
    ) -> Result<(Match, Vec<String>)> {
        let at = |line: usize| move |error: Error| if line > 0 { error.at(Place::Line(line)) } else { error };
        // A record with a format version was written with all its rules.
        let own = if self.version.is_some() { self.rules.clone() } else { self.rules.or(flags) };
        let rules = own.build().map_err(at(self.rules_line))?;
        let (record, asked) = (*rules.settings(), flags.or(&own).settings()?);
        if asked != record {
            return Err(HeaderError::OtherRules { record, asked }.into());
        }
        let (line, names) = match self.players {
            Some(listed) => listed,
            None => inferred_players(turns)?,
        };
        let mut players: Vec<Player> = names.into_iter().map(|name| Player::new(name, &rules)).collect();
        for (place, detail) in self.details.iter().enumerate() {
            let repeats =
                self.details[..place].iter().any(|each| each.key == detail.key && each.name.matches(&detail.name));
            detail
                .apply(&rules, &mut players, repeats)
                .map_err(|error| at(detail.line)(error.at(Place::Key(detail.key.into()))))?;
        }
        let dealing = Dealing { for_all: self.roll.unwrap_or_default(), seed: self.seed };
        let mut game = Match::new(&rules, players).map_err(at(line))?;
        game.set_dealing(dealing);
        let standard = record.game.standard();
        let stated = |key: &str, value: &str| set(&mut self.rules.clone(), key, value).is_err();
        let needed = rule_values(&record).into_iter().filter(|(key, value)| match *key {
            key::GAME => record.game != Default::default() && !stated(key, value),
            key::MODE => record.mode != standard.mode && !stated(key, value),
            _ => !stated(key, value),
        });
        Ok((game, needed.map(|(key, value)| format!("{key}: {value}")).collect()))
    }
}

impl Detail {
    fn apply(&self, rules: &Rules, players: &mut [Player], repeats: bool) -> Result<()> {
        let player = players.iter_mut().find(|player| player.name.matches(&self.name));
        let player = player.ok_or_else(|| HeaderError::Stranger(self.name.to_string()))?;
        match self.key {
            _ if repeats => return Err(RulesError::Twice.into()),
            "computer" => player.computer = Some(self.value.parse()?),
            _ => player.start = Scorecard::parse(rules, &self.value)?,
        }
        player.check()
    }
}

fn inferred_players<'a>(turns: impl Iterator<Item = (usize, &'a Name)>) -> Result<(usize, Vec<Name>)> {
    let mut names: Vec<Name> = Vec::new();
    for (line, name) in turns {
        // The first round names them all.
        if names.iter().any(|known| known.matches(name)) {
            break;
        }
        names.push(name.clone());
        if names.len() > MAX_PLAYERS {
            return Err(Error::from(PlayerError::count(names.len())).at(Place::Line(line)));
        }
    }
    if names.is_empty() { Err(HeaderError::Empty.into()) } else { Ok((0, names)) }
}

fn rule_values(settings: &Settings) -> Vec<(&'static str, String)> {
    [vec![(key::GAME, settings.game.to_string()), (key::MODE, settings.mode.to_string())], settings.house_rules()]
        .concat()
}

pub fn dealing_values(dealing: Dealing) -> impl Iterator<Item = (&'static str, String)> {
    dealing
        .for_all
        .then(|| ("roll", "true".into()))
        .into_iter()
        .chain(dealing.seed.map(|seed| ("seed", seed.to_string())))
}

/// The header of a new record. The players come last, so that no setting can be taken for one of them.
pub fn lines(game: &Match) -> Vec<String> {
    let mut settings = vec![("format", VERSION.to_string())];
    settings.extend(rule_values(game.rules().settings()));
    settings.extend(dealing_values(game.dealing()));
    for player in game.players() {
        let name = quoted(&player.name);
        settings.extend(player.computer.map(|strategy| ("computer", format!("{name} = {strategy}"))));
        let begun = !player.start.filled().is_empty();
        settings.extend(begun.then(|| ("start", format!("{name} = {}", player.start))));
    }
    settings.into_iter().map(|(key, value)| format!("{key}: {value}")).chain([players_line(game)]).collect()
}

pub fn players_line(game: &Match) -> String {
    let names: Vec<String> = game.players().iter().map(|player| quoted(&player.name)).collect();
    format!("players: {}", names.join(", "))
}
