//! What a tap asks of a game, as commands of the companion.

use serde::Deserialize;
use tsify::Tsify;
use yatzy_advisor::formats::{BoxEntry, Command, parse_box};
use yatzy_advisor::game::{Fix, Points};
use yatzy_advisor::{Dice, Rules};

use super::setup::AdviceChoice;
use crate::Result;

#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Order {
    Dice {
        dice: Vec<u8>,
    },
    Keep {
        dice: Vec<u8>,
    },
    Write {
        id: String,
        #[tsify(optional)]
        points: Option<u32>,
        #[tsify(optional)]
        extra: Option<u32>,
    },
    Fix {
        seat: usize,
        wrong: String,
        right: String,
        points: u32,
        extra: u32,
    },
    Clear {
        seat: usize,
        id: String,
    },
    Move {
        seat: usize,
        id: String,
        to: usize,
    },
    Turn {
        seat: usize,
    },
    Saved {
        seat: usize,
        rolls: u32,
    },
    Join {
        name: String,
    },
    Leave {
        seat: usize,
    },
    Undo,
    Redo,
    History,
    Hint,
    Why {
        #[tsify(optional)]
        rival: Option<Box<Order>>,
    },
    Prefer {
        advice: AdviceChoice,
    },
}

impl Order {
    /// Whether the companion judges it beside the advice.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Keep { .. } | Self::Write { .. })
    }

    pub fn changes_game(&self) -> bool {
        !matches!(self, Self::History | Self::Hint | Self::Why { .. })
    }

    /// `None` for a change of preferences, which is not a command.
    pub fn command(&self, rules: &Rules) -> Result<Option<Command>> {
        Ok(Some(match self {
            Self::Dice { dice } => Command::Dice(Dice::new(dice)?),
            Self::Keep { dice } => Command::Keep(Dice::new(dice)?),
            Self::Write { id, points, extra } => {
                let stated = points.map(|points| Points::new(points, extra.unwrap_or(0)));
                Command::Write(BoxEntry::new(parse_box(rules, id)?, stated))
            }
            Self::Fix { seat, wrong, right, points, extra } => {
                let stated = Some(Points::new(*points, *extra));
                Command::Fix(Fix::new(*seat, parse_box(rules, wrong)?, parse_box(rules, right)?, stated))
            }
            Self::Clear { seat, id } => Command::Clear(*seat, parse_box(rules, id)?),
            Self::Move { seat, id, to } => Command::MoveTo { seat: *seat, category: parse_box(rules, id)?, to: *to },
            Self::Turn { seat } => Command::GiveTurn(*seat),
            Self::Saved { seat, rolls } => Command::Saved(*seat, *rolls),
            Self::Join { name } => Command::Join(name.parse()?),
            Self::Leave { seat } => Command::Leave(*seat),
            Self::Undo => Command::Undo(1),
            Self::Redo => Command::Redo(1),
            Self::History => Command::History,
            Self::Hint => Command::Hint,
            Self::Why { rival: None } => Command::Why(None),
            Self::Why { rival: Some(rival) } => Command::Why(rival.command(rules)?.map(Box::new)),
            Self::Prefer { .. } => return Ok(None),
        }))
    }
}
