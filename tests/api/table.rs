//! A companion, driven by typed lines and saved after each as a front end would.

use std::sync::LazyLock;

use yatzy_advisor::companion::{Companion, GameEvent};
use yatzy_advisor::formats::{Command, Record};
use yatzy_advisor::{Advisor, Config, Error, Rules};

static STANDARD: LazyLock<Advisor> = LazyLock::new(|| Advisor::new(&Rules::default(), &Config::default().in_memory()));

pub struct Table {
    pub companion: Companion,
    /// What it told on opening the game.
    pub opening: Vec<GameEvent>,
}

pub fn record(text: &str) -> Record {
    Record::parse(text, &Rules::builder()).unwrap()
}

impl Table {
    pub fn new(text: &str) -> Self {
        Self::of(record(text))
    }

    pub fn of(record: Record) -> Self {
        let rules = record.game().rules().clone();
        let advisor = if rules == Rules::default() {
            STANDARD.clone()
        } else {
            Advisor::new(&rules, &Config::default().in_memory())
        };
        let mut companion = Companion::new(record, advisor).unwrap();
        Self { opening: companion.play_on().unwrap(), companion }
    }

    fn enter(&mut self, line: &str) -> Result<Vec<GameEvent>, Error> {
        let command = Command::parse(self.companion.game(), line)?;
        let events = [self.companion.obey(command)?, self.companion.play_on()?].concat();
        assert_eq!(record(&self.text()).game(), self.companion.game(), "after {line}:\n{}", self.text());
        Ok(events)
    }

    /// The events of the last of these lines, which have semicolons between them.
    #[track_caller]
    pub fn type_in(&mut self, lines: &str) -> Vec<GameEvent> {
        let mut events = Vec::new();
        for line in lines.split(';') {
            events = self.enter(line).unwrap_or_else(|error| panic!("{line}: {error}"));
        }
        events
    }

    #[track_caller]
    pub fn refuses(&mut self, line: &str) -> Error {
        let before = self.text();
        let error = self.enter(line).expect_err(line);
        assert_eq!(self.text(), before);
        error
    }

    pub fn text(&self) -> String {
        self.companion.record().text()
    }

    pub fn totals(&self) -> Vec<u32> {
        self.companion.game().cards().iter().map(|card| card.total()).collect()
    }
}
