//! What a trainer tells, and what it turns down.

use super::{Attempt, Drill, Learning};
use crate::advice::{Loss, Reason};
use crate::game::Scorecard;
use crate::rules::Action;

/// Something that happened in a session, or that was asked for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum TrainingEvent {
    /// A position to answer.
    Asked(Asked),
    /// The position has been answered, or given up.
    Answered(Box<Marked>),
    /// The reason in the position that was answered last. The one that is asked still waits.
    Explained(Drill, Box<Reason>),
    /// The position's column.
    Sheet(Scorecard),
    /// The front end should list the commands.
    Help,
    /// The session is over.
    Finished(Tally),
}

/// A position, with its place in the session.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Asked {
    /// From 1.
    pub number: usize,
    /// How many the session has.
    pub count: usize,
    /// Why it is asked.
    pub origin: Origin,
    /// The position.
    pub drill: Drill,
}

/// Why a position is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// It has been asked before, and is due again.
    Repeat,
    /// It went wrong in a game.
    Mistake,
    /// It is from a game that the program played.
    New,
}

/// An answer with its cost.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marked {
    /// What to note in the deck.
    pub attempt: Attempt,
    /// The move and what it gave up; `None` if the player asked to be shown.
    pub answer: Option<(Action, Loss)>,
    /// The best move.
    pub best: Action,
    /// Why that beats the answer, or the next best if the answer was no worse.
    pub reason: Reason,
    /// When the position comes back; `None` for a new one that was answered well.
    pub learning: Option<Learning>,
}

/// How a session went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// The positions that were answered or given up.
    pub answered: usize,
    /// Those that were answered well.
    pub right: usize,
    /// The expected points that the answers gave up.
    pub loss: f64,
    /// The positions that are due in the next session.
    pub due: usize,
}

/// Why a text is no deck, or a command no answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum TrainingError {
    /// The text is not a deck's.
    Damaged { line: usize },
    /// A later release wrote the deck.
    Newer { format: u32 },
    /// No position is waiting for an answer.
    NothingAsked,
    /// The command is for a game.
    NotAMove,
    /// A hold was typed with no rolls left.
    NoRolls,
    /// A reason was asked for before any answer.
    NothingAnswered,
    /// The text is not two shapes with a colon between them.
    NoSuchHabit { typed: String },
}
