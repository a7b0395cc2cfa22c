//! What has been learnt, and when the rest is due. Time is counted in sessions.

use serde::{Deserialize, Serialize};

use super::{Drill, Origin, TrainingError};
use crate::error::{Place, Result};
use crate::game::{Name, Scorecard};
use crate::rules::{Rules, RulesBuilder};

const FORMAT: u32 = 1;
/// A position is learnt by this many good answers in a row.
const LEARNT: u32 = 3;

/// Every player's progress under every set of rules. Its text is JSON with a format number, and every later release
/// reads it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deck {
    courses: Vec<Course>,
}

/// One player's training under one set of rules.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Course {
    player: Option<Name>,
    rules: Rules,
    /// The latest session in which anything was answered.
    pub sessions: u32,
    pub cards: Vec<Card>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Card {
    pub drill: Drill,
    /// The good answers since the last bad one.
    streak: u32,
    /// The session in which it was last asked.
    asked: u32,
}

/// An answer, as a deck notes it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Attempt {
    /// The position.
    pub drill: Drill,
    /// Why it was asked.
    pub origin: Origin,
    /// Whether the answer was within half a point of the best.
    pub is_right: bool,
    pub(super) player: Option<Name>,
    pub(super) session: u32,
}

/// The positions that wait for one player's next session under one set of rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Due {
    /// `None` for nobody in particular.
    pub player: Option<Name>,
    /// The rules.
    pub rules: Rules,
    /// How many.
    pub positions: usize,
}

/// How far a position has been learnt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Learning {
    /// It comes back after so many sessions; 1 is the next.
    Again(u32),
    /// It has been answered well three times in a row, and is not asked again.
    Learnt,
}

impl Card {
    fn learning(&self) -> Learning {
        if self.streak >= LEARNT { Learning::Learnt } else { Learning::Again(1 << self.streak) }
    }

    /// The session from which it is asked again.
    pub fn due(&self) -> Option<u32> {
        match self.learning() {
            Learning::Again(sessions) => Some(self.asked.saturating_add(sessions)),
            Learning::Learnt => None,
        }
    }
}

impl Course {
    fn is_for(&self, player: Option<&Name>, rules: &Rules) -> bool {
        let is_same = self.player.as_ref().zip(player).is_some_and(|(own, other)| own.matches(other));
        (is_same || self.player.as_ref() == player) && self.rules == *rules
    }

    /// The cards that the next session asks again.
    pub fn due(&self) -> impl Iterator<Item = &Card> {
        let next = self.sessions.saturating_add(1);
        self.cards.iter().filter(move |card| card.due().is_some_and(|due| due <= next))
    }

    fn merge(&mut self, other: Self) {
        self.sessions = self.sessions.max(other.sessions);
        for card in other.cards {
            match self.cards.iter_mut().find(|own| own.drill == card.drill) {
                Some(own) if own.asked < card.asked => *own = card,
                Some(_) => {}
                None => self.cards.push(card),
            }
        }
    }

    pub fn note(&mut self, attempt: &Attempt) -> Option<Learning> {
        self.sessions = self.sessions.max(attempt.session);
        let known = self.cards.iter().position(|card| card.drill == attempt.drill);
        if known.is_none() {
            if attempt.is_right && attempt.origin == Origin::New {
                return None;
            }
            self.cards.push(Card { drill: attempt.drill.clone(), streak: 0, asked: 0 });
        }
        let place = known.unwrap_or(self.cards.len() - 1);
        let card = &mut self.cards[place];
        card.streak = if attempt.is_right { card.streak.saturating_add(1) } else { 0 };
        card.asked = card.asked.max(attempt.session);
        Some(card.learning())
    }
}

impl Deck {
    /// Notes an answer. Several sessions can run at once if each notes its answers in the deck as last saved.
    pub fn note(&mut self, attempt: &Attempt) {
        let (player, rules) = (attempt.player.as_ref(), attempt.drill.card.rules());
        let mut course = self.course(player, rules);
        course.note(attempt);
        match self.courses.iter_mut().find(|course| course.is_for(player, rules)) {
            Some(old) => *old = course,
            None => self.courses.push(course),
        }
    }

    /// Every player and set of rules that has positions waiting.
    pub fn due(&self) -> Vec<Due> {
        let due = |course: &Course| Due {
            player: course.player.clone(),
            rules: course.rules.clone(),
            positions: course.due().count(),
        };
        self.courses.iter().map(due).filter(|due| due.positions > 0).collect()
    }

    /// Adds another deck, such as a backup. A position that both have is kept once, as it was last asked.
    pub fn merge(&mut self, other: Self) {
        for course in other.courses {
            match self.courses.iter_mut().find(|own| own.is_for(course.player.as_ref(), &course.rules)) {
                Some(own) => own.merge(course),
                None => self.courses.push(course),
            }
        }
    }

    pub(super) fn course(&self, player: Option<&Name>, rules: &Rules) -> Course {
        let new = || Course { player: player.cloned(), rules: rules.clone(), sessions: 0, cards: Vec::new() };
        self.courses.iter().find(|course| course.is_for(player, rules)).cloned().unwrap_or_else(new)
    }

    /// Reads what [`Self::text`] wrote.
    ///
    /// # Errors
    /// If the text is damaged, or a later release wrote it. It should then be left as it is.
    pub fn parse(text: &str) -> Result<Self> {
        let damaged = |error: serde_json::Error| TrainingError::Damaged { line: error.line() };
        let Version { format } = serde_json::from_str(text).map_err(damaged)?;
        if format > FORMAT {
            return Err(TrainingError::Newer { format }.into());
        }
        let stored: StoredDeck = serde_json::from_str(text).map_err(damaged)?;
        Ok(Self { courses: stored.courses.iter().map(StoredCourse::read).collect::<Result<_>>()? })
    }

    /// The text to save.
    pub fn text(&self) -> String {
        let stored = StoredDeck { format: FORMAT, courses: self.courses.iter().map(StoredCourse::of).collect() };
        serde_json::to_string_pretty(&stored).expect("strings and numbers can be written") + "\n"
    }
}

#[derive(Deserialize)]
struct Version {
    format: u32,
}

// Unknown keys are refused, since saving would lose them.
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct StoredDeck {
    format: u32,
    courses: Vec<StoredCourse>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct StoredCourse {
    player: Option<String>,
    /// A whole rules file.
    rules: String,
    sessions: u32,
    positions: Vec<StoredCard>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct StoredCard {
    filled: String,
    dice: String,
    rolls_left: u8,
    streak: u32,
    asked: u32,
}

impl StoredCourse {
    fn of(course: &Course) -> Self {
        let stored = |&Card { ref drill, streak, asked }: &Card| StoredCard {
            filled: drill.card.to_string(),
            dice: drill.dice.digits(),
            rolls_left: drill.rolls_left,
            streak,
            asked,
        };
        Self {
            player: course.player.as_ref().map(Name::to_string),
            rules: course.rules.to_toml(),
            sessions: course.sessions,
            positions: course.cards.iter().map(stored).collect(),
        }
    }

    fn read(&self) -> Result<Course> {
        let at = |key: &'static str| move |error: crate::error::Error| error.at(Place::Key(key.into()));
        let rules = RulesBuilder::from_toml(&self.rules).and_then(|rules| rules.build()).map_err(at("rules"))?;
        let cards = self.positions.iter().map(|card| card.read(&rules).map_err(at("positions")));
        let player = self.player.as_deref().map(str::parse).transpose().map_err(at("player"))?;
        Ok(Course { player, cards: cards.collect::<Result<_>>()?, rules, sessions: self.sessions })
    }
}

impl StoredCard {
    fn read(&self, rules: &Rules) -> Result<Card> {
        let card = Scorecard::parse(rules, &self.filled)?;
        let drill = Drill { card, dice: self.dice.parse()?, rolls_left: self.rolls_left };
        drill.game()?;
        Ok(Card { drill, streak: self.streak, asked: self.asked })
    }
}
