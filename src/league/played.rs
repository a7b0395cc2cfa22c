//! Finished games, from whatever file they are in.

use std::collections::HashSet;
use std::sync::Arc;

use super::DateOrder;
use crate::error::{Cause, Error, RecordError, Result};
use crate::formats::spreadsheet::results::{self, ListedGame};
use crate::formats::{Date, Record, ScoresheetNote};
use crate::game::{Entry, Match, Name};
use crate::rules::{Rules, RulesBuilder};

/// A finished game.
#[derive(Clone, Debug)]
pub struct Played {
    pub(super) outcome: ListedGame,
    /// Its turns, if any dice were noted. The totals are those of its seats, in their order.
    pub(super) turns: Option<Arc<Match>>,
}

impl Played {
    /// `None` if the game is not finished.
    pub fn of_record(record: &Record) -> Option<Self> {
        let game = record.game();
        let outcome = ListedGame { rules: game.rules().clone(), date: record.date(), totals: record.results()? };
        let has_dice = game.history().iter().any(|entry| matches!(entry, Entry::Rolled { .. }));
        Some(Self { outcome, turns: has_dice.then(|| Arc::new(game.clone())) })
    }

    /// The rules that it was played by.
    pub fn rules(&self) -> &Rules {
        &self.outcome.rules
    }

    /// The day, if it is known.
    pub fn date(&self) -> Option<Date> {
        self.outcome.date
    }

    /// Each player's final total.
    pub fn totals(&self) -> &[(Name, u32)] {
        &self.outcome.totals
    }

    /// A record of the game's date and totals, and nothing else.
    ///
    /// # Errors
    /// As for [`Record::of_totals`].
    pub fn to_record(&self) -> Result<Record> {
        let mut record = Record::of_totals(self.rules(), self.totals())?;
        self.date().into_iter().for_each(|date| record.set_date(date));
        Ok(record)
    }

    /// Whether any dice were noted, so that luck can be told from skill.
    pub fn has_dice(&self) -> bool {
        self.turns.is_some()
    }
}

/// What a file gives a league.
#[derive(Debug)]
#[non_exhaustive]
pub struct Reading {
    /// Its finished games, oldest first. An unfinished record has none.
    pub games: Vec<Played>,
    /// What was skipped or assumed in a sheet or a list.
    pub notes: Vec<ScoresheetNote>,
    /// What may be a mistake in a record.
    pub doubt: Option<Error>,
}

impl Reading {
    /// Reads a game record, a finished scoresheet or a list of results. `flags` are the rules of what states none, and
    /// `order` is needed where no date tells whether the day or the month comes first.
    ///
    /// # Errors
    /// If it is none of these, or has a total or a date that cannot be. The error has its line.
    pub fn new(text: &str, flags: &RulesBuilder, order: Option<DateOrder>) -> Result<Self> {
        let record = Record::parse(text, flags).or_else(|error| match error.cause() {
            Cause::Record(RecordError::OtherRules { .. }) | Cause::Rules(_) => {
                Record::parse(text, &RulesBuilder::default())
            }
            _ => Err(error),
        });
        match record {
            Ok(record) => {
                let games = Played::of_record(&record).into_iter().collect();
                Ok(Self { games, notes: Vec::new(), doubt: record.doubt() })
            }
            Err(error) if is_meant_as_record(text) => Err(error),
            Err(_) => {
                let list = results::read(&flags.build()?, text, order)?;
                let mut games: Vec<Played> =
                    list.games.into_iter().map(|outcome| Played { outcome, turns: None }).collect();
                // A list with its newest games at the top has each day's in that order too.
                let mut dates = games.iter().filter_map(Played::date);
                if dates.next().zip(dates.next_back()).is_some_and(|(first, last)| first > last) {
                    games.reverse();
                }
                Ok(Self { games, notes: list.notes, doubt: None })
            }
        }
    }

    /// Takes out the games that are already `known`, and says how many. A game without a date may be any day's.
    pub fn drop_copies_of(&mut self, known: &[Played]) -> usize {
        fn key(game: &Played, date: Option<Date>) -> (Option<Date>, Vec<(&str, u32)>) {
            let totals = game.totals().iter().map(|(name, total)| (name.as_str(), *total));
            (date, totals.collect())
        }
        let known: HashSet<_> = known.iter().flat_map(|game| [key(game, game.date()), key(game, None)]).collect();
        let before = self.games.len();
        self.games.retain(|game| !known.contains(&key(game, game.date())));
        before - self.games.len()
    }
}

/// Whether most lines are a record's: a comment, or a name and a colon.
fn is_meant_as_record(text: &str) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_head = |head: &str| !head.contains([',', ';', '\t', '|', '/']) && head.contains(char::is_alphabetic);
    let is_records =
        |line: &&str| line.starts_with('#') || line.split_once(": ").is_some_and(|(head, _)| is_head(head));
    2 * lines().filter(is_records).count() > lines().count()
}
