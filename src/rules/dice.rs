//! Dice as players see them: faces, and handfuls in which order does not matter.

use std::fmt;

use crate::error::Result;

/// The most dice that any game rolls.
pub(crate) const MAX_DICE: usize = 6;

/// One side of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Face(u8);

impl Face {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn new(pips: u8) -> Option<Self> {
        (1..=6).contains(&pips).then(|| Self(pips - 1))
    }

    pub fn pips(self) -> u8 {
        self.0 + 1
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Why there are no such dice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum DiceError {
    /// A die does not show 1 to 6.
    Face { typed: String },
    /// No game has so many.
    TooMany { count: usize },
    /// The text is not dice at all.
    Unreadable { typed: String },
}

/// Up to six dice in no order: a whole roll, or the part of one that is held.
///
/// ```
/// use yatzy_advisor::Dice;
///
/// let dice: Dice = "6-6-4-5-1".parse()?;
/// assert_eq!(dice, Dice::new(&[1, 4, 5, 6, 6])?);
/// assert_eq!(dice.to_string(), "1 4 5 6 6");
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dice(pub(super) [u8; 6]);

impl Dice {
    /// Dice showing these faces.
    ///
    /// # Errors
    /// If a face is not 1 to 6, or there are more than six dice.
    pub fn new(faces: &[u8]) -> Result<Self> {
        if faces.len() > MAX_DICE {
            return Err(DiceError::TooMany { count: faces.len() }.into());
        }
        let mut dice = Self::default();
        for &pips in faces {
            dice.0[Face::new(pips).ok_or_else(|| DiceError::Face { typed: pips.to_string() })?.index()] += 1;
        }
        Ok(dice)
    }

    /// The faces, lowest first.
    pub fn faces(self) -> impl Iterator<Item = u8> {
        Face::ALL.into_iter().flat_map(move |face| std::iter::repeat_n(face.pips(), self.count(face).into()))
    }

    /// How many dice there are.
    pub fn len(self) -> usize {
        self.0.iter().sum::<u8>().into()
    }

    /// Whether there are no dice, as when everything is rolled again.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    pub(crate) fn count(self, face: Face) -> u8 {
        self.0[face.index()]
    }

    pub(crate) fn pips(self) -> u16 {
        Face::ALL.iter().map(|&face| u16::from(self.count(face) * face.pips())).sum()
    }

    /// What is left when `part` is taken out, or `None` if these dice do not include it.
    pub(crate) fn without(mut self, part: Self) -> Option<Self> {
        for (have, take) in self.0.iter_mut().zip(part.0) {
            *have = have.checked_sub(take)?;
        }
        Some(self)
    }

    /// Both handfuls together, or `None` if that makes more than six dice.
    pub(crate) fn with(self, more: Self) -> Option<Self> {
        (self.len() + more.len() <= MAX_DICE).then(|| Self(std::array::from_fn(|face| self.0[face] + more.0[face])))
    }

    /// The faces with nothing between them, as in a game record.
    pub(crate) fn digits(self) -> String {
        self.faces().map(|pips| char::from(b'0' + pips)).collect()
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.faces().map(|pips| pips.to_string()).collect::<Vec<_>>().join(" "))
    }
}
