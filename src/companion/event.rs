//! What a companion tells, and what it waits for.

use super::{Board, Named, Verdict};
use crate::advice::{Advice, Reason};
use crate::game::{Name, Strategy};
use crate::rules::{Action, Category, Dice};

/// Something that happened in a game, or that was asked for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum GameEvent {
    /// It is this player's turn, with `total` points so far. `due` is the box to play for, if the mode fixes it, and
    /// `saved` the rolls kept from earlier turns, if the rules keep any.
    #[non_exhaustive]
    Turn { name: Name, round: usize, total: u32, saved: Option<u32>, due: Option<Category> },
    /// A person has these dice to decide on. `saved` of the rolls left were kept from earlier turns.
    #[non_exhaustive]
    Rolled { dice: Dice, rolls_left: u8, saved: u8 },
    /// The advice for those dice.
    Advised(Counsel),
    /// A computer player held some of its dice.
    #[non_exhaustive]
    ComputerHeld { dice: Dice, held: Dice },
    /// A turn ended in a box. `thrown` are a computer player's final dice.
    #[non_exhaustive]
    Wrote { name: Name, thrown: Option<Dice>, action: Action, total: u32, saved: Option<u32> },
    /// A person's move was not the advice.
    Judged(Verdict),
    /// Why the best move beats another. `earlier` are the dice, if they are no longer waiting.
    #[non_exhaustive]
    Why { reason: Reason, earlier: Option<Dice> },
    /// An entry was taken back.
    Undone(Named),
    /// An entry that was taken back was made again.
    Redone(Named),
    /// A box was corrected, cleared or moved, or a player joined, left or was given the turn.
    /// `total` is that player's score now.
    #[non_exhaustive]
    Repaired { repair: Named, total: u32 },
    /// Every entry, oldest first.
    History(Vec<Named>),
    /// The dice just typed may have been the last of their turn, which can be noted in one line with the box.
    #[non_exhaustive]
    OneLineTip { dice: Dice, category: Category },
    /// The scoresheet.
    Board(Board),
    /// The game is over, and these players have the highest total.
    #[non_exhaustive]
    Finished { winners: Vec<Name>, total: u32, alone: bool },
    /// The front end should list the commands.
    Help,
    /// The front end should write the sheet to this file.
    Export(String),
    /// The front end should end the dialogue.
    Quit,
}

/// The advice for one decision.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Counsel {
    /// Every option, best first.
    pub advice: Advice,
    /// The dice showing.
    pub dice: Dice,
    /// The rolls that may still be made this turn.
    pub rolls_left: u8,
    /// What the advice plays for.
    pub goal: Strategy,
    /// The player's score so far.
    pub total: u32,
    /// How many options were asked for.
    pub detail: Detail,
}

/// How many options to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// The best alone.
    Best,
    /// The next best too.
    Few,
    /// Every one.
    All,
}

/// What a companion is waiting for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Prompt {
    /// So many new dice, beside those held.
    #[non_exhaustive]
    Dice { name: Name, held: Dice, new: usize },
    /// Where no advice is given: a whole turn, or its first dice.
    #[non_exhaustive]
    Turn { name: Name },
    /// A hold or a box. If the advice has been shown, it can be accepted.
    #[non_exhaustive]
    Move { name: Name, advised: bool },
    /// Nothing, but the game can still be corrected and exported.
    Over,
}
