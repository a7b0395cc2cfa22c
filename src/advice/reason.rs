//! A reason: what speaks for each of two moves, and the parts that their difference is made of.

use super::{BoxChance, Loss, Merit};
use crate::rules::{Action, Category, Rules};

/// What another move gains, and why the best is still better. [`Reason::sentences`] says it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reason {
    /// The rules of the position.
    pub rules: Rules,
    /// The best move.
    pub best: Prospect,
    /// The boxes that it stands to gain most from; none for a move that ends the turn.
    pub aims: Vec<BoxChance>,
    /// The other move; `None` if there is no other.
    pub rival: Option<Contrast>,
    /// What the goal takes, while it is undecided.
    pub needed: Option<Needed>,
    /// What speaks for each move; `None` if there is no other.
    pub sides: Option<Box<Sides>>,
}

/// What a move brings.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prospect {
    /// The move.
    pub action: Action,
    /// The mean points of this turn, with any bonus that it wins.
    pub now: f64,
    /// The expected points of the later turns.
    pub later: f64,
    /// The mean number of rolls saved for those.
    pub saved: f64,
}

/// Both sides of a reason.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sides {
    /// The best move's.
    pub best: Case,
    /// The other move's.
    pub other: Case,
    /// Where the difference in expected points comes from.
    pub parts: Parts,
}

/// What there is to say of one move beside another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Case {
    /// The move, and what it brings.
    pub prospect: Prospect,
    /// Its mean price later: the sheet's expected points before the turn, less those of the later turns.
    pub later_cost: f64,
    /// The expected points given up by playing the rest of the turn for a goal. With the prospect's points it makes the
    /// choice's `remaining`.
    pub given_up: f64,
    /// The chance of the upper bonus afterwards, while that is undecided and quick to work out.
    pub bonus_chance: Option<f64>,
    /// For an upper box while the bonus is undecided: how many points it is below its share of the threshold.
    pub below_pace: u32,
    /// What speaks for a hold, if anything but its mean does.
    pub merit: Option<Merit>,
}

/// A move beside the best.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contrast {
    /// The move.
    pub prospect: Prospect,
    /// How much it gives up.
    pub loss: Loss,
    /// Where most of that goes.
    pub shortfall: Shortfall,
}

/// How many more expected points the best move brings, by where they come from. A part is negative where the other
/// move is ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Parts {
    /// From this turn's box.
    pub now: f64,
    /// From the upper bonus, whenever it is won. Without a [`Case::bonus_chance`] it is 0, and the bonus is in the
    /// other parts.
    pub bonus: f64,
    /// From the boxes and saved rolls that are left.
    pub later: f64,
    /// From giving up fewer points for a goal in the rest of the turn.
    pub goal: f64,
}

impl Parts {
    /// The difference between the two choices' `remaining`.
    pub fn total(&self) -> f64 {
        self.now + self.bonus + self.later + self.goal
    }
}

/// The main way in which a move falls short of the best.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Shortfall {
    /// It makes this box less often.
    #[non_exhaustive]
    Box { category: Category, chance: f64, best: f64 },
    /// It makes the upper bonus less likely.
    #[non_exhaustive]
    Bonus { chance: f64, best: f64 },
    /// It scores less this turn.
    Now,
    /// It saves fewer rolls.
    Rolls,
    /// It leaves less for the later turns.
    Later,
    /// It is worth no fewer points, but they are less often enough for the goal.
    Spread,
}

/// The score that a goal takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Needed {
    /// The final total: a target, or one more than the best opponent is expected to end with.
    pub total: u32,
    /// How many more points that is.
    pub more: u32,
    /// Whether it is for winning, and so stands for an opponent's score.
    pub to_win: bool,
    /// False while an opponent's score is only expected.
    pub exact: bool,
}
