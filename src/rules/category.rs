//! The boxes that scoresheets have, and sets of places on one sheet.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A box on the scoresheet. Each game has some of them.
///
/// `Own1` to `Own14` are the boxes that a user's sheet adds, in sheet order. [`Rules::label`](super::Rules::label) has
/// their ids and names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variants are the boxes' own names")]
pub enum Category {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    OnePair,
    TwoPairs,
    ThreePairs,
    ThreeOfAKind,
    FourOfAKind,
    FiveOfAKind,
    SmallStraight,
    LargeStraight,
    FullStraight,
    FullHouse,
    Villa,
    Tower,
    Chance,
    Yatzy,
    Own1,
    Own2,
    Own3,
    Own4,
    Own5,
    Own6,
    Own7,
    Own8,
    Own9,
    Own10,
    Own11,
    Own12,
    Own13,
    Own14,
}

/// The most boxes that a sheet has.
pub(crate) const MAX_BOXES: usize = 20;

impl Category {
    /// The boxes of the presets.
    #[rustfmt::skip]
    pub(crate) const ALL: [Self; 20] = [
        Self::Ones, Self::Twos, Self::Threes, Self::Fours, Self::Fives, Self::Sixes,
        Self::OnePair, Self::TwoPairs, Self::ThreePairs, Self::ThreeOfAKind, Self::FourOfAKind, Self::FiveOfAKind,
        Self::SmallStraight, Self::LargeStraight, Self::FullStraight, Self::FullHouse, Self::Villa, Self::Tower,
        Self::Chance, Self::Yatzy,
    ];

    /// Enough for a sheet whose lower boxes are all the user's own.
    #[rustfmt::skip]
    pub(super) const OWN: [Self; MAX_BOXES - 6] = [
        Self::Own1, Self::Own2, Self::Own3, Self::Own4, Self::Own5, Self::Own6, Self::Own7,
        Self::Own8, Self::Own9, Self::Own10, Self::Own11, Self::Own12, Self::Own13, Self::Own14,
    ];

    /// Whether this is a box that a user's sheet adds.
    pub fn is_own(self) -> bool {
        self as usize >= Self::Own1 as usize
    }

    /// Whether this is one of the six boxes that count towards the bonus.
    pub fn is_upper(self) -> bool {
        (self as usize) < Slots::UPPER.len()
    }

    pub(crate) fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|category| category.id() == id)
    }

    /// The name used in JSON and game records, such as `full-house`. For a user's own box this is only a stand-in,
    /// and [`Rules::box_id`](super::Rules::box_id) has the name.
    pub fn id(self) -> &'static str {
        #[rustfmt::skip]
        const IDS: [&str; Category::Own14 as usize + 1] = [
            "ones", "twos", "threes", "fours", "fives", "sixes",
            "one-pair", "two-pairs", "three-pairs", "three-of-a-kind", "four-of-a-kind", "five-of-a-kind",
            "small-straight", "large-straight", "full-straight", "full-house", "villa", "tower",
            "chance", "yatzy",
            "own-1", "own-2", "own-3", "own-4", "own-5", "own-6", "own-7",
            "own-8", "own-9", "own-10", "own-11", "own-12", "own-13", "own-14",
        ];
        IDS[self as usize]
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// A box's place in sheet order. The first six are the upper section in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Slot(u8);

impl Slot {
    pub fn new(index: usize) -> Self {
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn is_upper(self) -> bool {
        Slots::UPPER.has(self)
    }
}

/// A set of slots, which iterates in sheet order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Slots(u32);

impl Slots {
    pub const NONE: Self = Self(0);
    pub const UPPER: Self = Self::first(6);

    pub const fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    /// Bit 0 is the first slot.
    pub fn of_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub fn bits(self) -> u32 {
        self.0
    }

    pub fn has(self, slot: Slot) -> bool {
        self.0 >> slot.0 & 1 == 1
    }

    pub fn with(self, slot: Slot) -> Self {
        Self(self.0 | 1 << slot.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn includes(self, other: Self) -> bool {
        (other - self).is_empty()
    }

    /// The upper slots as a number below 64.
    pub fn upper_bits(self) -> usize {
        (self & Self::UPPER).0 as usize
    }

    /// The lower slots as a number, the first of them being bit 0.
    pub fn lower_bits(self) -> usize {
        (self.0 >> Self::UPPER.len()) as usize
    }

    /// Every subset, in rising order of bits.
    pub fn subsets(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(0), move |&bits: &u32| (bits != self.0).then(|| bits.wrapping_sub(self.0) & self.0))
            .map(Self)
    }

    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = Slot> {
        std::iter::from_fn(move || {
            let slot = (!self.is_empty()).then(|| Slot(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(slot)
        })
    }
}

impl BitAnd for Slots {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Slots {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Slots {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
