//! How the people at a table want to be advised.

use super::Strategy;

/// When the advice is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guidance {
    /// After every roll.
    #[default]
    Advise,
    /// Only after a real mistake, or when asked for.
    Coach,
    /// Never. The companion only keeps the score, and solves nothing for the people at the table.
    Off,
}

/// What a game's advice plays for, and how much of it is shown. The default is the best expected score, always shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preferences {
    /// What the advice plays for.
    pub goal: Strategy,
    /// When it is shown.
    pub guidance: Guidance,
    /// Whether the sheet shows everyone's chance of winning, whatever the goal.
    pub chances: bool,
}

impl Preferences {
    /// Whether the sheet shows everyone's chance of winning.
    pub fn shows_chances(self) -> bool {
        self.chances || self.goal == Strategy::Win
    }
}
