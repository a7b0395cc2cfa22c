//! Game records: plain text that a person can type, and that a companion's front end keeps up to date.

mod body;
mod doubt;
mod error;
mod header;
mod key;
mod line;
mod read;
mod settings;
#[cfg(test)]
mod tests;
mod totals;
mod turn;
mod write;

use std::ops::Range;

pub use error::RecordError;
pub(super) use line::name as parse_name;
pub use line::names as parse_names;

use super::{Date, Lang};
use crate::advice::Advisor;
use crate::analysis::Review;
use crate::error::Error;
use crate::game::{Entry, Match, Preferences};
use doubt::Doubt;
use key::Key;
use settings::HeaderLine;

/// A game with its settings, and the text that it was read from. Saving keeps every line that still holds, comments
/// included.
///
/// ```
/// use yatzy_advisor::formats::Record;
/// use yatzy_advisor::Rules;
///
/// let mut record = Record::parse("# Friday\nAnn: 66451 keep 66 66622 kåk\n", &Rules::builder())?;
/// record.game_mut().roll("12345".parse()?)?;
/// assert_eq!(record.text(), "# Friday\nAnn: 66451 keep 66 66622 kåk\nAnn: 12345\n");
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    game: Match,
    preferences: Preferences,
    lang: Option<Lang>,
    date: Option<Date>,
    /// By seat, where nothing else is known of the game.
    totals: Option<Vec<u32>>,
    source: Source,
}

/// The text as it was read, and what it said.
#[derive(Clone, Debug, Default)]
struct Source {
    lines: Vec<SourceLine>,
    /// A typed record need have neither a format nor a list of players.
    format: Option<u32>,
    lists_players: bool,
    /// What those of its settings that can change come to, as they would be written.
    settings: Vec<HeaderLine>,
    /// The rules, where the text left some to the flags.
    added_rules: Vec<HeaderLine>,
    history: Vec<Entry>,
    doubt: Option<Doubt>,
}

#[derive(Clone, Debug)]
struct SourceLine {
    text: String,
    role: Role,
}

#[derive(Clone, Debug, PartialEq)]
enum Role {
    /// Empty, or just a comment.
    Blank,
    Setting(Key),
    /// A turn or a repair, with its part of the history.
    Entries(Range<usize>),
    /// A player's whole game, as its total.
    Total,
}

impl Record {
    /// The record of a game that has no text yet.
    pub fn new(game: Match) -> Self {
        Self::unwritten(game, None)
    }

    /// A record with just its settings as text.
    fn unwritten(game: Match, totals: Option<Vec<u32>>) -> Self {
        let source =
            Source { format: Some(settings::format_for(game.rules())), lists_players: true, ..Source::default() };
        let mut record = Self { game, preferences: Preferences::default(), lang: None, date: None, totals, source };
        record.source.settings = record.changing_settings();
        let mut header = [record.source.settings.clone(), record.rule_settings(), record.seat_settings()].concat();
        // Each player's `computer` and `start` stay together.
        header.sort_by_key(|setting| if setting.key == Key::Start { Key::Computer } else { setting.key });
        let header =
            header.into_iter().map(|HeaderLine { key, line }| SourceLine { text: line, role: Role::Setting(key) });
        record.source.lines = header.chain([SourceLine { text: String::new(), role: Role::Blank }]).collect();
        record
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

    /// The language that the game is played in, if the record says.
    pub fn lang(&self) -> Option<Lang> {
        self.lang
    }

    /// Notes the language that the game is played in.
    pub fn set_lang(&mut self, lang: Lang) {
        self.lang = Some(lang);
    }

    /// The day on which the game began, if the record says.
    pub fn date(&self) -> Option<Date> {
        self.date
    }

    /// Notes the day on which the game began.
    pub fn set_date(&mut self, date: Date) {
        self.date = Some(date);
    }

    /// What may be a mistake in the text, although it could be read. Show it as a warning.
    pub fn doubt(&self) -> Option<Error> {
        self.source.doubt.clone().map(Error::from)
    }
}

impl Review {
    /// Grades a game by the goal that it was played for.
    ///
    /// # Errors
    /// As for [`Self::new`].
    pub fn of_record(advisor: &mut Advisor, record: &Record) -> Result<Self, Error> {
        Self::by_goal(advisor, record.game(), record.preferences().goal)
    }
}
