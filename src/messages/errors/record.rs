//! The errors of game records and typed commands in words.

use crate::error::{CommandError, RecordError};
use crate::messages::Text;
use crate::text;

impl From<&RecordError> for Text {
    fn from(error: &RecordError) -> Self {
        match error {
            RecordError::NoColon { line } => text!("error-record-no-colon", typed = Self::excerpt(line)),
            RecordError::Spreadsheet => text!("error-record-spreadsheet"),
            RecordError::Quotes { text } => text!("error-record-quotes", typed = Self::excerpt(text)),
            RecordError::Format { found, newest } => text!("error-record-format", found, newest),
            RecordError::Late => text!("error-record-late"),
            RecordError::Twice => text!("error-record-twice"),
            RecordError::Value { typed, choices } => {
                text!("error-record-value", typed = Self::excerpt(typed), choices = Self::list(choices))
            }
            RecordError::Stranger { typed, suggestion: None } => {
                text!("error-record-stranger", typed = Self::excerpt(typed))
            }
            RecordError::Stranger { typed, suggestion: Some(meant) } => {
                text!("error-record-misspelt", typed = Self::excerpt(typed), meant)
            }
            RecordError::NoEquals => text!("error-record-no-equals"),
            RecordError::Empty => text!("error-record-empty"),
            RecordError::OtherRules { record, asked } => {
                text!("error-record-other-rules", record, asked)
            }
            RecordError::OutOfTurn { due, found } => text!("error-record-out-of-turn", due, found),
            RecordError::Unfinished => text!("error-record-unfinished"),
            RecordError::OnlyNewDice { dice } => text!("error-record-only-new-dice", dice),
            RecordError::TooLong => text!("error-record-too-long"),
            RecordError::Date { typed } => text!("error-record-date", typed = Self::excerpt(typed)),
            RecordError::Mark => text!("error-record-mark"),
            RecordError::Totals => text!("error-record-totals"),
            RecordError::TotalsOnly => text!("error-record-totals-only"),
            RecordError::Slip { rare, usual } => text!("error-record-slip", rare, usual),
        }
    }
}

impl From<&CommandError> for Text {
    fn from(error: &CommandError) -> Self {
        match error {
            CommandError::NoHold => text!("error-command-no-hold"),
            CommandError::NoFile => text!("error-command-no-file"),
            CommandError::NoName => text!("error-command-no-name"),
            CommandError::NotAMove => text!("error-command-not-a-move"),
            CommandError::FixIncomplete => text!("error-command-fix"),
            CommandError::ClearIncomplete => text!("error-command-clear"),
            CommandError::Misspelt { typed, meant } => {
                text!("error-command-misspelt", typed = Self::excerpt(typed), meant)
            }
            CommandError::Unknown { typed } => text!("error-command-unknown", typed = Self::excerpt(typed)),
        }
    }
}
