//! What speaks for a hold beside another move, found by comparing where the two end.
//!
//! An ending is good if it is worth more than the worse of the two moves, and poor otherwise. A box that is only a
//! fallback thus never passes for an aim, however often the turn ends there.

use crate::rules::{Category, Dice};

/// A second aim is worth a mention if it weighs this share of the first.
const WORTH_A_MENTION: f64 = 0.5;
const LONG_SHOT: f64 = 0.1;
/// Chances closer than this look the same in whole per cent.
pub(super) const VISIBLE_CHANCE: f64 = 0.015;

/// What speaks for a hold. Each `other` is the same chance after the move that it is set against.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Merit {
    /// Played on in the best way, it ends well in a box or two.
    #[non_exhaustive]
    Aims { first: Aim, second: Option<Aim> },
    /// It goes for a score, and has the aim's chance if so many rolls are spent on nothing else.
    #[non_exhaustive]
    Chases { aim: Aim, rolls: u8 },
    /// It holds these dice besides the other hold's, and makes no score much likelier by that.
    #[non_exhaustive]
    KeepsMore { dice: Dice },
    /// It rolls these dice of the other hold, and makes no score much likelier by that.
    #[non_exhaustive]
    KeepsFewer { dice: Dice },
    /// It ends in a 0 less often.
    #[non_exhaustive]
    FewerZeros { chance: f64, other: f64 },
    /// It less often uses up this box for a poor score: of 1 to `at_most` points, or any if that is `None`.
    #[non_exhaustive]
    Spares { category: Category, at_most: Option<u32>, chance: f64, other: f64 },
}

/// A good score in a box.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Aim {
    /// The box.
    pub category: Category,
    /// The fewest points that count; `None` if any do.
    pub at_least: Option<u32>,
    /// The chance of that.
    pub chance: f64,
    /// The same after the other move, if that is a hold with a smaller chance.
    pub other: Option<f64>,
}

/// One way that a turn can end.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub category: Category,
    pub points: u32,
    pub chance: f64,
    /// How much more it is worth than the worse move.
    pub surplus: f64,
}

/// The endings of a move and of the one that it is set against.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub own: &'a [End],
    pub other: &'a [End],
}

/// Something that could be said, with how much of the difference it accounts for.
type Weighed<T> = (T, f64);

fn heaviest_first<T>(mut all: Vec<Weighed<T>>) -> Vec<Weighed<T>> {
    all.retain(|(_, weight)| *weight > 0.0);
    all.sort_by(|a, b| b.1.total_cmp(&a.1));
    all
}

pub(super) fn is_visibly_more(more: f64, less: f64) -> bool {
    more > 1e-9 && more - less >= VISIBLE_CHANCE.min(more / 4.0)
}

impl Pair<'_> {
    /// The boxes that the hold goes for, whatever the other move does.
    pub fn aims(self) -> Option<Merit> {
        Pair { other: &[], ..self }.better_aims(0.0).map(|(merit, _)| merit)
    }

    /// The boxes in which it gets a good score more often than the other hold, and with at least this chance.
    fn better_aims(self, least: f64) -> Option<Weighed<Merit>> {
        let aims = self.boxes().into_iter().filter_map(|category| self.aim(category));
        let aims = heaviest_first(aims.filter(|(aim, _)| aim.chance >= least).collect());
        let &(first, weight) = aims.first()?;
        let second = aims.get(1).filter(|(_, next)| *next >= WORTH_A_MENTION * weight);
        Some((Merit::Aims { first, second: second.map(|(aim, _)| *aim) }, weight + second.map_or(0.0, |next| next.1)))
    }

    /// Where it gains most on the other hold: in good endings that it has, or in poor ones that it avoids. The
    /// first are easier to learn from, and so count for more.
    /// A hold that `is_thrifty` scores less and leaves better boxes, which no long shot explains.
    pub fn edge(self, is_thrifty: bool) -> Option<Merit> {
        let aims = self
            .better_aims(if is_thrifty { LONG_SHOT } else { 0.0 })
            .map(|(merit, weight)| (merit, weight / WORTH_A_MENTION));
        let mut all: Vec<Weighed<Merit>> = aims.into_iter().chain(self.fewer_zeros()).collect();
        all.extend(self.boxes().into_iter().filter_map(|category| self.spares(category)));
        heaviest_first(all).first().map(|(merit, _)| *merit)
    }

    fn boxes(self) -> Vec<Category> {
        let mut boxes = Vec::new();
        for end in self.own.iter().chain(self.other) {
            if !boxes.contains(&end.category) {
                boxes.push(end.category);
            }
        }
        boxes
    }

    fn scores_in(self, category: Category) -> impl Iterator<Item = End> {
        self.own.iter().chain(self.other).copied().filter(move |end| end.category == category && end.points > 0)
    }

    /// The chance of some endings after each move, and how much more they bring the own.
    fn compare(self, counts: &dyn Fn(&End) -> bool) -> (f64, f64, f64) {
        let sums = |ends: &[End]| {
            let counted = ends.iter().filter(|end| counts(end));
            counted.fold((0.0, 0.0), |(chance, sum), end| (chance + end.chance, sum + end.chance * end.surplus))
        };
        let ((chance, own), (other, others)): ((f64, f64), (f64, f64)) = (sums(self.own), sums(self.other));
        (chance.min(1.0), other.min(1.0), own - others)
    }

    fn aim(self, category: Category) -> Option<Weighed<Aim>> {
        let least = self.scores_in(category).filter(|end| end.surplus > 0.0).map(|end| end.points).min()?;
        let (chance, other, weight) = self.compare(&|end| end.category == category && end.points >= least);
        let at_least = self.scores_in(category).any(|end| end.points < least).then_some(least);
        let aim = Aim { category, at_least, chance, other: (other > 0.0).then_some(other) };
        is_visibly_more(chance, other).then_some((aim, weight))
    }

    fn fewer_zeros(self) -> Option<Weighed<Merit>> {
        let (chance, other, weight) = self.compare(&|end| end.points == 0);
        (other - chance >= VISIBLE_CHANCE).then_some((Merit::FewerZeros { chance, other }, weight))
    }

    fn spares(self, category: Category) -> Option<Weighed<Merit>> {
        let at_most = self.scores_in(category).filter(|end| end.surplus < 0.0).map(|end| end.points).max()?;
        let (chance, other, weight) =
            self.compare(&|end| end.category == category && (1..=at_most).contains(&end.points));
        let at_most = self.scores_in(category).any(|end| end.points > at_most).then_some(at_most);
        (other - chance >= VISIBLE_CHANCE).then_some((Merit::Spares { category, at_most, chance, other }, weight))
    }
}
