//! What a tap asks of a game, as commands of the companion.

use serde::Deserialize;
use yatzy_advisor::formats::{BoxEntry, Command, parse_box};
use yatzy_advisor::game::{Entry, Fix, Match, Phase, Points};
use yatzy_advisor::{Dice, Rules};

use super::setup::AdviceChoice;
use crate::Result;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    Dice { dice: Vec<u8> },
    Keep { dice: Vec<u8> },
    Write { id: String, points: Option<u32> },
    Fix { seat: usize, wrong: String, right: String, points: u32 },
    Saved { seat: usize, rolls: u32 },
    Join { name: String },
    Leave { seat: usize },
    Undo {},
    Redo {},
    History {},
    Hint {},
    Why { rival: Option<Box<Order>> },
    Prefer { advice: AdviceChoice },
}

impl Order {
    /// Whether the companion judges it beside the advice.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Keep { .. } | Self::Write { .. })
    }

    pub fn changes_game(&self) -> bool {
        !matches!(self, Self::History {} | Self::Hint {} | Self::Why { .. })
    }

    /// `None` for a change of preferences, which is the record's business.
    pub fn command(&self, rules: &Rules) -> Result<Option<Command>> {
        let stated = |points| Points::new(points, 0);
        Ok(Some(match self {
            Self::Dice { dice } => Command::Dice(Dice::new(dice)?),
            Self::Keep { dice } => Command::Keep(Dice::new(dice)?),
            Self::Write { id, points } => Command::Write(BoxEntry::new(parse_box(rules, id)?, points.map(stated))),
            Self::Fix { seat, wrong, right, points } => {
                Command::Fix(Fix::new(*seat, parse_box(rules, wrong)?, parse_box(rules, right)?, Some(stated(*points))))
            }
            Self::Saved { seat, rolls } => Command::Saved(*seat, *rolls),
            Self::Join { name } => Command::Join(name.parse()?),
            Self::Leave { seat } => Command::Leave(*seat),
            Self::Undo {} => Command::Undo(1),
            Self::Redo {} => Command::Redo(1),
            Self::History {} => Command::History,
            Self::Hint {} => Command::Hint,
            Self::Why { rival: None } => Command::Why(None),
            Self::Why { rival: Some(rival) } => Command::Why(rival.command(rules)?.map(Box::new)),
            Self::Prefer { .. } => return Ok(None),
        }))
    }
}

/// The dice showing, if they are all that has been noted of a turn with real dice. Someone who only keeps the score
/// taps a turn's last dice, and a review must not take those for its first roll. Saved rolls are counted from the
/// rolls noted, so there every roll is what it seems.
pub fn lone_roll(game: &Match) -> Option<Dice> {
    let Phase::Decide { dice, rolls_left, .. } = game.phase() else { return None };
    let is_first =
        rolls_left + 1 == game.rules().rolls() && matches!(game.history().last(), Some(Entry::Rolled { .. }));
    (is_first && !game.dealing().for_all && !game.rules().saves_rolls()).then_some(dice)
}
