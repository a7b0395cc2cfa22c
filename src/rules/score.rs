//! The one function that says what dice are worth in a box.

use super::Category;
use crate::dice::lattice::{self, Feature, Node};
use crate::dice::{Dice, Face};

/// What the dice must show.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Shape {
    /// Any number of one face.
    Face(Face),
    /// Groups of these sizes, largest first, each of its own face. With `one_face`, a single face may fill them all.
    Groups { sizes: &'static [u8], one_face: bool },
    /// `length` faces in a row, starting at a face from `from.0` to `from.1`.
    Run { length: usize, from: (usize, usize) },
}

/// What the box pays when they do.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Award {
    /// The dice that make the shape.
    Matched,
    AllDice,
    Fixed(u16),
    FixedPlusDice(u16),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BoxRule {
    pub category: Category,
    pub shape: Shape,
    pub award: Award,
}

impl BoxRule {
    /// The points for `dice`. A joker earns a box's fixed points whatever its shape.
    pub fn score(&self, dice: Dice, joker: bool) -> u16 {
        match (self.award, self.shape.matched(dice)) {
            (Award::Fixed(points), _) if joker => points,
            (_, None) => 0,
            (Award::Matched, Some(pips)) => pips.into(),
            (Award::AllDice, _) => dice.pips(),
            (Award::Fixed(points), _) => points,
            (Award::FixedPlusDice(points), _) => points + dice.pips(),
        }
    }

    /// If the box gives each roll the most that any of its features earns: every feature, with its points.
    pub fn by_feature(&self, dice: usize) -> Option<Vec<(Feature, u16)>> {
        let alike = |face: Face, count: usize| {
            (Feature::alike(face.index(), count), self.score(Node::alike(face, count).dice(), false))
        };
        let sum = |roll: Node| (Feature::pips(roll.dice().pips().into()), self.score(roll.dice(), false));
        match (self.shape, self.award) {
            (Shape::Groups { sizes: [], .. }, _) => Some(lattice::rolls(dice).map(sum).collect()),
            (Shape::Face(_) | Shape::Groups { sizes: [_], .. }, Award::Matched | Award::Fixed(_)) => {
                Some(Face::ALL.into_iter().flat_map(|face| (1..=dice).map(move |count| alike(face, count))).collect())
            }
            _ => None,
        }
    }
}

impl Shape {
    /// The pips of the best dice that make the shape.
    fn matched(self, dice: Dice) -> Option<u8> {
        match self {
            Self::Face(face) => Some(dice.count(face) * face.pips()),
            Self::Groups { sizes, one_face } => {
                let merged = if one_face { best_groups(dice, &[sizes.iter().sum()]) } else { None };
                best_groups(dice, sizes).max(merged)
            }
            Self::Run { length, from } => (from.0..=from.1)
                .rev()
                .map(|start| &Face::ALL[start - 1..][..length])
                .find(|run| run.iter().all(|&face| dice.count(face) > 0))
                .map(|run| run.iter().map(|face| face.pips()).sum()),
        }
    }
}

/// Giving the largest group the highest face that can fill it is best, and never starves a smaller group: any
/// other face that could fill the larger one can fill the smaller.
fn best_groups(dice: Dice, sizes: &[u8]) -> Option<u8> {
    let mut used = [false; 6];
    let mut pips = 0;
    for &size in sizes {
        let face = Face::ALL.into_iter().rev().find(|&face| !used[face.index()] && dice.count(face) >= size)?;
        used[face.index()] = true;
        pips += size * face.pips();
    }
    Some(pips)
}
