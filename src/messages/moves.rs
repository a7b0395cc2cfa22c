//! Moves in words.

use super::Text;
use crate::advice::Loss;
use crate::rules::{Action, Category, Dice, Rules};
use crate::text;

impl Text {
    /// A move in few words: `hold 6 6` or `22 in Full house`.
    pub fn brief(rules: &Rules, action: Action) -> Self {
        match action {
            Action::Keep(held) if held.is_empty() => text!("advice-brief-hold-nothing"),
            Action::Keep(held) => text!("advice-brief-hold", held),
            Action::Score { category, points, .. } => {
                text!("advice-brief-write", points, box = Self::box_name(rules, category))
            }
        }
    }

    /// A move as one of a list of options: `Hold 6 6, roll 1 4 5` or `Write 22 in Full house`.
    pub fn option(rules: &Rules, action: Action, dice: Dice) -> Self {
        match action {
            Action::Keep(held) if held.is_empty() => text!("advice-hold-nothing", rolled = dice),
            Action::Keep(held) => text!("advice-hold", held, rolled = dice.without(held).unwrap_or_default()),
            Action::Score { category, points, .. } => {
                text!("advice-write", points, box = Self::box_name(rules, category))
            }
        }
    }

    /// A move as the thing to do, with any bonus that it brings. `rolls_left` includes any saved rolls.
    pub fn instruction(rules: &Rules, action: Action, dice: Dice, rolls_left: u8) -> Self {
        let sentence = match action {
            Action::Score { category, points, .. } if rolls_left > 0 && rules.saves_rolls() => {
                text!("advice-write-and-save", points, box = Self::box_name(rules, category), rolls = rolls_left)
            }
            Action::Score { category, points, .. } if rolls_left > 0 => {
                text!("advice-write-and-stop", points, box = Self::box_name(rules, category))
            }
            _ => Self::option(rules, action, dice),
        };
        with_bonuses(rules, sentence, action)
    }

    /// A cost as a cell of a listing. With `chances`, the other cells are chances, so points are called points.
    pub fn loss(loss: Loss, chances: bool) -> Self {
        match loss {
            Loss::Tie => text!("advice-tie"),
            Loss::Points(points) if chances => text!("advice-points", points = Self::points_lost(points)),
            Loss::Points(points) => Self::points_lost(points),
            Loss::Chance { lost, best } => Self::chance_lost(lost, best),
        }
    }
}

/// Adds `(+50 bonus)` to the words for a move that wins one.
pub(super) fn with_bonuses(rules: &Rules, words: Text, action: Action) -> Text {
    let bonuses = match action {
        Action::Keep(_) | Action::Score { bonus: 0, extra_bonus: 0, .. } => return words,
        Action::Score { bonus, extra_bonus: 0, .. } => text!("advice-bonus", bonus),
        Action::Score { bonus: 0, extra_bonus: extra, .. } => {
            text!("advice-extra-bonus", extra, box = Text::box_name(rules, Category::Yatzy))
        }
        Action::Score { bonus, extra_bonus: extra, .. } => text!("advice-both-bonuses", bonus, extra),
    };
    Text::joined([words, bonuses], " ")
}

/// What a move cost beside the `best`; `None` if it is as good.
pub(super) fn judged(loss: Loss, best: &Text) -> Option<Text> {
    match loss {
        Loss::Tie => None,
        Loss::Points(points) => Some(text!("play-judged-points", points = Text::points_lost(points), best)),
        Loss::Chance { lost, best: most } => {
            Some(text!("play-judged-chance", chance = Text::chance_lost(lost, most), best))
        }
    }
}

/// The dice showing, with the rolls left and the saved ones among those.
pub(super) fn rolled(dice: Dice, rolls: u8, saved: u8) -> Text {
    if saved == 0 { text!("play-rolled", dice, rolls) } else { text!("play-rolled-with-saved", dice, rolls, saved) }
}
