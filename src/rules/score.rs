//! The one function that says what dice are worth in a box.

use super::{Needs, Pays};
use crate::rules::lattice::Offset;
use crate::rules::{Dice, Face};

/// How one box of a sheet is scored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoxRule {
    pub(super) needs: Needs,
    pub(super) one_face: bool,
    pub(super) pays: Pays,
    pub(super) first_roll: u16,
    pub(super) after_yatzy: bool,
}

impl BoxRule {
    /// What the dice must show. Groups come largest first.
    pub fn needs(&self) -> &Needs {
        &self.needs
    }

    /// Whether a single face may fill all of several groups, as when five alike is a full house.
    pub fn one_face(&self) -> bool {
        self.one_face
    }

    /// What the box pays then.
    pub fn pays(&self) -> Pays {
        self.pays
    }

    /// What it pays besides, if its need is met and it is written on the turn's first roll.
    pub fn first_roll(&self) -> u32 {
        self.first_roll.into()
    }

    /// Whether it scores only while the Yatzy box holds points.
    pub fn after_yatzy(&self) -> bool {
        self.after_yatzy
    }

    /// What `dice` earn on top of their [`Self::score`], on the turn's first roll.
    pub(super) fn served(&self, dice: Dice) -> u16 {
        if self.first_roll > 0 && self.matched(&self.needs, dice).is_some() { self.first_roll } else { 0 }
    }

    /// The points for `dice`. A joker earns a box's fixed points whatever it needs.
    pub(super) fn score(&self, dice: Dice, joker: bool) -> u16 {
        match (self.pays, self.matched(&self.needs, dice)) {
            (Pays::Fixed(points), _) if joker => points as u16,
            (_, None) => 0,
            (Pays::Matched, Some(pips)) => pips.into(),
            (Pays::All, _) => dice.pips(),
            (Pays::Fixed(points), _) => points as u16,
            (Pays::MatchedPlus(points), Some(pips)) => points as u16 + u16::from(pips),
            (Pays::AllPlus(points), _) => points as u16 + dice.pips(),
        }
    }

    /// The features of a roll that are likely to decide the box's points.
    pub(super) fn features(&self, dice: usize) -> Vec<Offset> {
        let counts =
            Face::ALL.into_iter().flat_map(|face| (1..=dice).map(move |count| Offset::alike(face.index(), count)));
        match (&self.needs, self.pays) {
            (Needs::Any, _) => (dice..=6 * dice).map(Offset::pips).collect(),
            (_, Pays::All | Pays::AllPlus(_)) => Vec::new(),
            (Needs::Face(_) | Needs::Groups(_), _) if !self.needs.has_several_groups() => counts.collect(),
            _ => Vec::new(),
        }
    }

    /// The pips of the best dice that meet the need.
    fn matched(&self, needs: &Needs, dice: Dice) -> Option<u8> {
        match *needs {
            Needs::Face(pips) => Some(dice.count(Face::new(pips)?) * pips),
            Needs::Any => Some(dice.pips() as u8),
            Needs::Groups(ref sizes) => {
                let merged = if self.one_face { best_groups(dice, &[sizes.iter().sum()]) } else { None };
                best_groups(dice, sizes).max(merged)
            }
            Needs::Run(length) => Face::ALL.windows(length.into()).rev().find_map(|faces| run(dice, faces)),
            Needs::Straight { from, to } => run(dice, &Face::ALL[usize::from(from) - 1..to.into()]),
            Needs::Faces(faces) => dice.without(faces).map(|_| faces.pips() as u8),
            Needs::AnyOf(ref listed) => listed.iter().filter_map(|needs| self.matched(needs, dice)).max(),
        }
    }
}

/// The pips of `faces`, if the dice show them all.
fn run(dice: Dice, faces: &[Face]) -> Option<u8> {
    faces.iter().all(|&face| dice.count(face) > 0).then(|| faces.iter().map(|face| face.pips()).sum())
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
