//! The errors of sheets, moves and players in words.

use crate::game::{PlayError, PlayerError, PositionError, SheetError};
use crate::messages::Text;
use crate::rules::{BoxLabel, Game};
use crate::text;

/// Rising numbers in few words: `0, 5 to 30` or `0, 2, 4`.
fn ranges(numbers: &[u32]) -> Text {
    Text::list(numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, .., last] => text!("error-range", first, last),
        _ => Text::list(run),
    }))
}

impl From<&SheetError> for Text {
    fn from(error: &SheetError) -> Self {
        match error {
            SheetError::NotOnSheet { category, rules } => {
                let (title, label) = (Self::sheet_title(rules.title()), Self::typed(&BoxLabel::from(*category)));
                match Game::all().iter().find(|game| game.categories().contains(category)) {
                    Some(game) => text!("error-box-of-other-game", title, box = label, game = game.to_string()),
                    None => text!("error-box-not-on-sheet", title, box = label),
                }
            }
            SheetError::Twice { label } => text!("error-filled-twice", box = label),
            SheetError::Points { label, points, possible } => {
                text!("error-box-points", box = label, points, possible = ranges(possible))
            }
            SheetError::NoExtras { rules } => text!("error-no-extras", title = Self::sheet_title(rules.title())),
            SheetError::NoSavedRolls => text!("error-no-saved-rolls"),
            SheetError::NoSuchRound { round, rounds } => text!("error-no-such-round", round, rounds),
            SheetError::RoundDisagrees { round, listed } => {
                text!("error-round-disagrees", round, before = round - 1, listed)
            }
            SheetError::RoundIsOpen { round, mode } => {
                text!("error-round-is-open", mode = *mode, round, before = round - 1)
            }
        }
    }
}

impl From<&PositionError> for Text {
    fn from(error: &PositionError) -> Self {
        match error {
            PositionError::Order { mode, filled, skipped } => text!("error-order", mode = *mode, filled, skipped),
            PositionError::Upper { stated, possible } => text!("error-upper-sum", stated, possible = ranges(possible)),
            PositionError::TotalDisagrees { stated, actual } => text!("error-total-disagrees", stated, actual),
            PositionError::TotalImpossible { stated } => text!("error-total-impossible", stated),
            PositionError::AfterYatzy { label, yatzy } => text!("error-after-yatzy", box = label, yatzy),
            PositionError::FinalTotal { stated } => text!("error-final-total", stated),
            PositionError::Extra { stated, each } => text!("error-extra-impossible", stated, each),
            PositionError::Saved { stated, most } => text!("error-saved-impossible", stated, most),
            PositionError::UpperUnknown { label } => text!("error-upper-unknown", box = label),
            PositionError::YatzyUnknown { label, points } => {
                text!("error-yatzy-unknown", box = label.fixed_name().unwrap_or(label.id()).to_lowercase(), points)
            }
            PositionError::TotalUnknown { label } => text!("error-total-unknown", box = label),
            PositionError::PointsUnknown { label } => text!("error-points-unknown", box = label),
            PositionError::Full => text!("error-sheet-full"),
        }
    }
}

impl From<&PlayError> for Text {
    fn from(error: &PlayError) -> Self {
        match error {
            PlayError::Over => text!("error-game-over"),
            PlayError::NoRollsLeft { rolls } => text!("error-no-rolls-left", rolls),
            PlayError::HoldMissing => text!("error-hold-missing"),
            PlayError::NothingToHold => text!("error-nothing-to-hold"),
            PlayError::NotRolled { held, dice } => text!("error-not-rolled", held, dice),
            PlayError::HoldsAll => text!("error-holds-all"),
            PlayError::HeldMissing { held, dice } => text!("error-held-missing", held, dice),
            PlayError::Filled { label } => text!("error-already-filled", box = label),
            PlayError::OutOfOrder { mode, due, label } => text!("error-out-of-order", mode = *mode, due, box = label),
            PlayError::Joker { allowed } => text!("error-joker", boxes = Self::one_of(allowed)),
            PlayError::PointsMissing { label } => text!("error-points-missing", box = label),
            PlayError::WrongPoints { dice, label, actual, stated } => {
                let (actual, stated) = (actual.to_string(), stated.to_string());
                text!("error-wrong-points", dice, box = label, actual, stated)
            }
            PlayError::Unearnable { label, stated } => {
                text!("error-unearnable", box = label, stated = stated.to_string())
            }
            PlayError::InTurn { name } => text!("error-in-turn", name),
            PlayError::NotFilled { name, label } => text!("error-not-filled", name, box = label),
            PlayError::HasLeft { name } => text!("error-has-left", name),
            PlayError::ColumnFull { name } => text!("error-column-full", name),
            PlayError::LaterFilled { label, later } => text!("error-later-filled", box = label, later),
            PlayError::RollsSpent => text!("error-rolls-spent"),
            PlayError::LastPlayer { name } => text!("error-last-player", name),
            PlayError::NoSuchSeat { seat } => text!("error-no-such-seat", seat),
            PlayError::NoSuchPlayer { name, players } => {
                text!("error-no-such-player", name, players = Self::list(players))
            }
        }
    }
}

impl From<&PlayerError> for Text {
    fn from(error: &PlayerError) -> Self {
        match error {
            PlayerError::Empty => text!("error-name-empty"),
            PlayerError::Long { most } => text!("error-name-long", most),
            PlayerError::Control { name } => text!("error-name-control", name = format!("{name:?}")),
            PlayerError::Count { count, most } => text!("error-player-count", count, most),
            PlayerError::SameName { name } => text!("error-same-name", name),
            PlayerError::OtherRules => text!("error-start-other-rules"),
            PlayerError::Strategy { typed } => text!("error-strategy", typed = Self::excerpt(typed)),
        }
    }
}
