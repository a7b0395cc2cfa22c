//! The commands that a companion turns down.

use crate::game::Name;
use crate::rules::Dice;

/// Why a command makes no sense just now. The game is as it was.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum CommandRefusal {
    /// It needs dice on the table.
    NoDice,
    /// The advice cannot be taken, since it has not been shown.
    AdviceHidden,
    /// The dice are neither the new ones nor all of them.
    DiceCount { new: usize, all: usize },
    /// Dice were typed where a hold was due, and they are not showing.
    NotAHold { dice: Dice },
    /// The dice to roll again are not showing.
    NotShowing { dice: Dice },
    /// A hold was typed with no rolls left.
    NoRolls,
    /// Fewer entries can be taken back.
    Undo { possible: usize },
    /// Fewer entries can be made again.
    Redo { possible: usize },
    /// The extra bonus cannot be taken away, since only the roll that earns it makes these points.
    ExtraIsCertain { points: u32 },
    /// The line names a player whose turn it is not.
    OutOfTurn { due: Name, named: Name },
    /// Other dice were typed than those that the program threw.
    DiceAreThrown,
    /// The companion only keeps the score.
    AdviceOff,
    /// Winning chances were asked for by a lone player.
    Alone,
}
