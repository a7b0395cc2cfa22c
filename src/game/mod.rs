//! Boxes, scorecards, players, and the games that they play.

mod cup;
mod ending;
pub(crate) mod errors;
mod r#match;
mod player;
mod position;
mod preferences;
mod scorecard;
pub(crate) mod sheet;

pub(crate) use cup::Cup;
pub use ending::Points;
pub(crate) use errors::{PlayError, PlayerError, PositionError, SheetError};
pub use r#match::{Dealing, Entry, Fix, Match, Phase};
pub(crate) use r#match::{Step, TurnLog, View};
pub(crate) use player::check_players;
pub use player::{MAX_PLAYERS, Name, Player, Strategy};
pub(crate) use position::Position;
pub use preferences::{Guidance, Preferences};
pub use scorecard::{BonusRace, Scorecard};
pub(crate) use sheet::Sheet;

pub use crate::rules::{BoxLabel, BoxRule, Needs, Pays};
