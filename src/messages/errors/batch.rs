//! A line of a batch that is no question.

use crate::error::BatchError;
use crate::messages::Text;
use crate::text;

impl From<&BatchError> for Text {
    fn from(error: &BatchError) -> Self {
        match error {
            BatchError::TooLong { most } => text!("upkeep-batch-too-long", most),
            BatchError::NotAnObject => text!("upkeep-batch-not-object"),
            BatchError::Json { source } => {
                text!("upkeep-batch-invalid", cause = source.to_string().replace(" line 1 column", " column"))
            }
            BatchError::NotText { found } => text!("upkeep-batch-not-text", found = Self::excerpt(found)),
            BatchError::NotASwitch { found } => text!("upkeep-batch-not-switch", found = Self::excerpt(found)),
            BatchError::NoDice { key } => text!("upkeep-batch-no-dice", key),
            BatchError::NoOptions => text!("upkeep-batch-no-options"),
            BatchError::TwoGoals => text!("upkeep-batch-two-goals"),
            BatchError::NotBoxes { found } => text!("upkeep-batch-not-boxes", found = Self::excerpt(found)),
            BatchError::OpenAndFilled => text!("program-open-and-filled"),
            BatchError::OpenAndRound => text!("upkeep-batch-open-and-round"),
            BatchError::OpenWithPoints { label } => text!("program-open-with-points", box = label),
            BatchError::OpenTwice { label } => text!("program-open-twice", box = label),
        }
    }
}
