//! A move as a player makes it.

use super::{Category, Dice, Move, Rules};

/// Something to do with the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Hold these dice and roll the others.
    Keep(Dice),
    /// End the turn in a box.
    #[non_exhaustive]
    Score {
        /// The box.
        category: Category,
        /// The points to write in it.
        points: u32,
        /// The upper bonus, if this wins it.
        bonus: u32,
        /// The extra bonus, if this is a further Yahtzee.
        extra_bonus: u32,
    },
}

impl Action {
    pub(crate) fn written(rules: &Rules, written: &Move) -> Self {
        Self::Score {
            category: rules.category(written.slot),
            points: written.points.into(),
            bonus: (written.gain - written.points - written.extra).into(),
            extra_bonus: written.extra.into(),
        }
    }
}
