//! Checking a question, and putting it in the planner's terms.

use super::field::Standing;
use super::{Action, Goal, Opponent};
use crate::error::{Place, Result};
use crate::game::{MAX_PLAYERS, Position, PositionError, Sheet};
use crate::rules::Rules;
use crate::rules::lattice::Node;

/// Why a question cannot be answered.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum QuestionError {
    /// A turn of `rolls` rolls cannot have so many left.
    RollsLeft { given: u8, rolls: u8 },
    /// The sheet is for other rules than the advisor.
    OtherRules { sheet: Rules, advisor: Rules },
    /// The advice came from an advisor with other rules.
    OtherAdvice { advice: Rules, advisor: Rules },
    /// There are no opponents, or too many.
    Opponents { count: usize, most: usize },
    /// No game ends with so many points.
    FinalScore { score: u32, most: u32 },
    /// Nobody sits in the seat that is to move.
    Seat { seat: usize, players: usize },
    /// The advice does not list this move.
    NoSuchChoice { action: Action },
    /// The move to ask about is neither a hold nor a box.
    NotAMove,
}

/// The player and the rivals of a goal, checked against the player's sheet.
pub(crate) fn players(sheet: &Sheet, position: &Position, goal: &Goal) -> Result<(Standing, Vec<Standing>)> {
    let rivals = if let Goal::Win(opponents) = goal { rivals(sheet.rules(), opponents)? } else { Vec::new() };
    let total = if goal.strategy().needs_chances() { sheet.known_total(position)? } else { 0 };
    Ok((Standing::new(position.state, total, position.saved), rivals))
}

pub(super) fn check_rules(advisor: &Rules, sheet: &Rules) -> Result<()> {
    if sheet == advisor {
        return Ok(());
    }
    Err(QuestionError::OtherRules { sheet: sheet.clone(), advisor: advisor.clone() }.into())
}

/// What the Yatzy box holds no longer matters once the game's last dice are down and are not all alike, unless the
/// last box waits for a Yatzy.
pub(super) fn position_for(sheet: &Sheet, roll: Node, rolls_left: u8) -> Result<Position, PositionError> {
    let rules = sheet.rules();
    let last_dice = rolls_left == 0 && sheet.saved_rolls() == 0 && sheet.filled().len() + 1 == rules.slots().len();
    let last_box_waits = !(rules.locked(rules.start()) - sheet.filled()).is_empty();
    if last_dice && !last_box_waits && !rules.special_rolls(sheet.filled()).contains(&roll) {
        sheet.reading().map(|reading| reading.position)
    } else {
        sheet.open_position()
    }
}

/// The players of a game between turns, one of whom is to move.
pub(super) fn standings(rules: &Rules, sheets: &[Sheet], to_move: usize) -> Result<Vec<Standing>> {
    if !(2..=MAX_PLAYERS).contains(&sheets.len()) {
        return Err(QuestionError::Opponents { count: sheets.len().saturating_sub(1), most: MAX_PLAYERS - 1 }.into());
    }
    if to_move >= sheets.len() {
        return Err(QuestionError::Seat { seat: to_move, players: sheets.len() }.into());
    }
    let placed = |(sheet, number)| standing(rules, sheet).map_err(|error| error.at(Place::Opponent(number)));
    sheets.iter().zip(1..).map(placed).collect()
}

fn rivals(rules: &Rules, opponents: &[Opponent]) -> Result<Vec<Standing>> {
    if !(1..MAX_PLAYERS).contains(&opponents.len()) {
        return Err(QuestionError::Opponents { count: opponents.len(), most: MAX_PLAYERS - 1 }.into());
    }
    let placed = |(opponent, number)| rival(rules, opponent).map_err(|error| error.at(Place::Opponent(number)));
    opponents.iter().zip(1..).map(placed).collect()
}

fn rival(rules: &Rules, opponent: &Opponent) -> Result<Standing> {
    let most = rules.most_remaining(rules.start());
    match *opponent {
        Opponent::Finished(score) if score > most => Err(QuestionError::FinalScore { score, most }.into()),
        Opponent::Finished(total) => Ok(Standing::new(rules.state(rules.slots(), 0, false), total, 0)),
        Opponent::Sheet(ref sheet) => standing(rules, sheet),
    }
}

fn standing(rules: &Rules, sheet: &Sheet) -> Result<Standing> {
    check_rules(rules, sheet.rules())?;
    match sheet.position() {
        Ok(Position { state, total: Some(total), saved, .. }) => Ok(Standing::new(state, total, saved)),
        Ok(_) | Err(PositionError::UpperUnknown { .. }) => {
            Err(PositionError::PointsUnknown { label: sheet.first_unknown() }.into())
        }
        Err(error) => Err(error.into()),
    }
}
