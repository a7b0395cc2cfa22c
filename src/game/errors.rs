//! Why a box cannot be filled, a sheet is impossible, or a move is illegal.
#![allow(missing_docs, reason = "the fields are named for what they hold")]

use super::{Name, Points};
use crate::rules::{BoxLabel, Category, Dice, Mode, Rules, Slot};

/// Why something cannot be entered on a sheet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum SheetError {
    /// These rules have no such box.
    NotOnSheet { category: Category, rules: Rules },
    /// The box is filled already.
    Twice { label: BoxLabel },
    /// No roll earns these points in the box.
    Points { label: BoxLabel, points: u32, possible: Vec<u32> },
    /// These rules have no extra bonus.
    NoExtras { rules: Rules },
    /// These rules do not save rolls.
    NoSavedRolls,
    /// The game has fewer rounds.
    NoSuchRound { round: u32, rounds: usize },
    /// Too many boxes are filled for the round.
    RoundDisagrees { round: u32, listed: usize },
    /// The mode does not tell which boxes are filled by the round.
    RoundIsOpen { round: u32, mode: Mode },
}

/// Why no game can have led to a sheet, or what more must be known of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum PositionError {
    /// A box is filled before one that the mode puts first.
    Order { mode: Mode, filled: BoxLabel, skipped: BoxLabel },
    /// The upper boxes cannot make the stated sum.
    Upper { stated: u32, possible: Vec<u32> },
    /// The boxes add up to another total.
    TotalDisagrees { stated: u32, actual: u32 },
    /// The boxes cannot make the stated total.
    TotalImpossible { stated: u32 },
    /// A box that scores only after a Yatzy holds points, and the `yatzy` box cannot have held any by then.
    AfterYatzy { label: BoxLabel, yatzy: BoxLabel },
    /// No game by these rules ends with the stated total.
    FinalTotal { stated: u32 },
    /// The boxes cannot have earned so much in extra bonuses of `each` points.
    Extra { stated: u32, each: u32 },
    /// The turns played cannot have left so many rolls.
    Saved { stated: u32, most: u32 },
    /// The upper sum matters, and this box lacks its points.
    UpperUnknown { label: BoxLabel },
    /// It matters whether this box holds its points or 0.
    YatzyUnknown { label: BoxLabel, points: u32 },
    /// The total matters, and this box lacks its points.
    TotalUnknown { label: BoxLabel },
    /// Every box's points matter, and this one lacks them.
    PointsUnknown { label: BoxLabel },
    /// No turn is left to play.
    Full,
}

impl PositionError {
    pub(super) fn after_yatzy(rules: &Rules, slot: Slot) -> Self {
        Self::AfterYatzy { label: rules.label(rules.category(slot)), yatzy: rules.label(Category::Yatzy) }
    }
}

/// Why a move cannot be made.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum PlayError {
    /// Every column is full.
    Over,
    /// The turn has had all its rolls.
    NoRollsLeft { rolls: u8 },
    /// A roll came where a hold or a box was due.
    HoldMissing,
    /// A hold came where a roll was due.
    NothingToHold,
    /// The dice to hold are not showing.
    NotRolled { held: Dice, dice: Dice },
    /// A hold leaves nothing to roll.
    HoldsAll,
    /// A roll lacks the held dice.
    HeldMissing { held: Dice, dice: Dice },
    /// The box is filled already.
    Filled { label: BoxLabel },
    /// The mode has another box next.
    OutOfOrder { mode: Mode, due: BoxLabel, label: BoxLabel },
    /// The joker rule sends these dice to other boxes.
    Joker { allowed: Vec<BoxLabel> },
    /// Neither the dice nor the points are given.
    PointsMissing { label: BoxLabel },
    /// The dice are worth other points.
    WrongPoints { dice: Dice, label: BoxLabel, actual: Points, stated: Points },
    /// No roll can now earn these points.
    Unearnable { label: BoxLabel, stated: Points },
    /// The player is in mid-turn, so the rolls that are left are not settled.
    InTurn { name: Name },
    /// The box to correct is open.
    NotFilled { name: Name, label: BoxLabel },
    /// The player has left already.
    HasLeft { name: Name },
    /// The player has no open box.
    ColumnFull { name: Name },
    /// The box cannot be opened, since the mode puts a `later` one after it, and that is filled.
    LaterFilled { label: BoxLabel, later: BoxLabel },
    /// A repair would leave a turn without saved rolls that it used.
    RollsSpent,
    /// Nobody would be left to play.
    LastPlayer { name: Name },
    /// The game has no such seat.
    NoSuchSeat { seat: usize },
    /// Nobody at the table has this name.
    NoSuchPlayer { name: Name, players: Vec<Name> },
}

/// Why these players cannot sit down.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum PlayerError {
    /// A name has no letters.
    Empty,
    /// A name is too long.
    Long { most: usize },
    /// A name has a character that would steer a terminal.
    Control { name: String },
    /// There are none, or too many.
    Count { count: usize, most: usize },
    /// Two have one name.
    SameName { name: Name },
    /// A starting column is for other rules than the game.
    OtherRules,
    /// No strategy is called this.
    Strategy { typed: String },
}
