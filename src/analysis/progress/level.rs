//! Names for how well someone plays.

/// A name for how much of par a player gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Under 1%.
    Master,
    /// Under 3%.
    Expert,
    /// Under 6%.
    Skilled,
    /// Under 12%.
    Casual,
    /// More.
    Beginner,
}

impl Level {
    /// The level of one who gives up this share of par.
    pub fn of(share: f64) -> Self {
        match share {
            ..0.01 => Self::Master,
            ..0.03 => Self::Expert,
            ..0.06 => Self::Skilled,
            ..0.12 => Self::Casual,
            _ => Self::Beginner,
        }
    }

    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Master => "master",
            Self::Expert => "expert",
            Self::Skilled => "skilled",
            Self::Casual => "casual",
            Self::Beginner => "beginner",
        }
    }
}
