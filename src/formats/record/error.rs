//! Why a text is no game record.

use crate::game::Name;
use crate::rules::{Dice, Rules};

/// Why a text is no game record, or not one of the game that was asked for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum RecordError {
    /// A line is neither a setting nor a turn.
    NoColon { line: String },
    /// The text is a CSV scoresheet.
    Spreadsheet,
    /// Quotation marks do not enclose one name.
    Quotes { text: String },
    /// The record is of a later release.
    Format { found: u32, newest: u32 },
    /// A setting comes after a turn.
    Late,
    /// A setting comes twice.
    Twice,
    /// A setting has a value that it cannot have.
    Value { typed: String, choices: Vec<&'static str> },
    /// A line is headed by neither a setting nor a player.
    Stranger { typed: String, suggestion: Option<&'static str> },
    /// A setting for one player lacks the name or the value.
    NoEquals,
    /// There are no players and no turns.
    Empty,
    /// The record has other rules than were asked for.
    OtherRules { record: Rules, asked: Rules },
    /// A turn is another player's.
    OutOfTurn { due: Name, found: Name },
    /// A turn before the last lacks its box.
    Unfinished,
    /// A roll lists only the dice that were thrown.
    OnlyNewDice { dice: Dice },
    /// A line has more words than any turn.
    TooLong,
    /// Text is no day of the calendar, as year, month and day.
    Date { typed: String },
    /// The mark of an advised move stands on something else.
    Mark,
    /// Totals come beside turns, or not one for each player.
    Totals,
    /// A game that is known only by its totals cannot be played on.
    TotalsOnly,
    /// With no `players` line, a name that has just one turn is nearly another's.
    Slip { rare: Name, usual: Name },
}
