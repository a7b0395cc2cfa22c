//! The errors of questions, tables and long jobs in words.

use crate::error::{Cancelled, ImportError, MemoryError, QuestionError, SimulationError, StorageError, TooEarly};
use crate::messages::Text;
use crate::runtime::Activity;
use crate::tables::TableKind;
use crate::text;

impl From<&QuestionError> for Text {
    fn from(error: &QuestionError) -> Self {
        match error {
            QuestionError::RollsLeft { given, rolls } => {
                let allowed = match *rolls {
                    ..=3 => Self::one_of(0..*rolls),
                    _ => text!("table-from-zero", most = rolls - 1),
                };
                text!("table-rolls-left", allowed, given)
            }
            QuestionError::OtherRules { sheet, advisor } => text!("upkeep-sheet-of-other-rules", sheet, advisor),
            QuestionError::OtherAdvice { advice, advisor } => text!("upkeep-advice-of-other-rules", advice, advisor),
            QuestionError::Opponents { count, most } => text!("table-opponents", count, most),
            QuestionError::FinalScore { score, most } => text!("table-final-score", score, most),
            QuestionError::Seat { seat, players } => text!("upkeep-seat", seat, last = players.saturating_sub(1)),
            QuestionError::NoSuchChoice { .. } => text!("table-no-such-choice"),
            QuestionError::NotAMove => text!("explain-move-unknown"),
        }
    }
}

impl From<&SimulationError> for Text {
    fn from(error: &SimulationError) -> Self {
        match error {
            SimulationError::NobodyToBeat => text!("upkeep-nobody-to-beat"),
            SimulationError::Games { games, most } => text!("upkeep-simulated-games", games, most),
        }
    }
}

impl From<&TooEarly> for Text {
    fn from(early: &TooEarly) -> Self {
        let (table, size, round, open) = (&early.table, Self::size(early.bytes), early.from_round, early.open_boxes);
        match table {
            TableKind::Expected => text!("table-too-early-for-advice", table, size, round, open),
            TableKind::Stats => text!("table-too-early-for-stats", round),
            _ => text!("table-too-early-for-chances", table, size, round, open),
        }
    }
}

impl From<&StorageError> for Text {
    fn from(error: &StorageError) -> Self {
        match error {
            StorageError::NoFolder => text!("table-no-folder"),
            StorageError::DiskFull { table, folder, needed, free } => {
                let (needed, free) = (Self::size(*needed), Self::size(*free));
                text!("table-disk-full", table, folder = folder.as_path(), needed, free)
            }
            StorageError::Save { table, folder, source } => {
                text!("table-cannot-save", table, folder = folder.as_path(), cause = source.to_string())
            }
            StorageError::List { folder, source } => {
                text!("upkeep-cannot-list", folder = folder.as_path(), cause = source.to_string())
            }
            StorageError::Remove { file, source } => {
                text!("upkeep-cannot-remove", file = file.as_path(), cause = source.to_string())
            }
        }
    }
}

/// An activity as the subject of a sentence.
fn job(activity: &Activity) -> Text {
    match activity {
        Activity::Solving(table) => text!("table-job-solving", table),
        Activity::Distribution => text!("table-job-distribution"),
        Activity::Simulation => text!("table-job-simulation"),
    }
}

impl From<&MemoryError> for Text {
    fn from(error: &MemoryError) -> Self {
        match error {
            MemoryError::Short { activity, needed, free } => {
                text!("table-memory-short", job = job(activity), needed = Self::size(*needed), free = Self::size(*free))
            }
            MemoryError::Capped { activity, needed } => {
                text!("table-memory-capped", job = job(activity), needed = Self::size(*needed))
            }
            MemoryError::Forbidden { activity, needed, limit } => {
                let (needed, limit) = (Self::size(*needed), Self::size(*limit));
                text!("table-memory-forbidden", job = job(activity), needed, limit)
            }
            MemoryError::Copy { needed } => text!("upkeep-no-room-for-copy", needed = Self::size(*needed)),
        }
    }
}

impl From<&Cancelled> for Text {
    fn from(_: &Cancelled) -> Self {
        text!("table-cancelled")
    }
}

impl From<&ImportError> for Text {
    fn from(error: &ImportError) -> Self {
        text!("upkeep-cannot-import", fault = &error.fault)
    }
}
