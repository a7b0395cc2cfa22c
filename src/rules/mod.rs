//! Validated rules as data, and what they allow.

mod action;
mod boxes;
mod builder;
mod category;
mod choices;
mod content;
mod cores;
mod definition;
mod dice;
mod entries;
mod error;
mod file;
pub(crate) mod key;
mod label;
pub(crate) mod lattice;
mod layout;
mod order;
mod presets;
mod query;
mod score;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod unworded;

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub use action::Action;
pub use boxes::{Needs, Pays};
pub use builder::RulesBuilder;
pub use category::Category;
pub(crate) use category::{MAX_BOXES, Slot, Slots};
pub(crate) use choices::Named;
pub use choices::{Game, Joker, Mode, UnknownChoice};
pub use content::Content;
pub use dice::{Dice, DiceError};
pub(crate) use dice::{Face, MAX_DICE};
pub use entries::switch;
pub use error::RulesError;
pub use label::BoxLabel;
pub use query::ScoreError;
pub use score::BoxRule;
pub(crate) use settings::{OWN_BOXES, Settings};
pub(crate) use state::{Move, State};

use definition::Definition;
use lattice::{Feature, Node};

/// A sheet, with its dice, rolls, boxes, bonuses and fill mode. Cloning is cheap. The default is standard Yatzy in
/// free mode. Equal rules also have the same wording; [`Rules::content`] leaves that out.
#[derive(Clone)]
pub struct Rules(Arc<Compiled>);

/// The scoring function's answers, arranged for the solver.
struct Compiled {
    sheet: Definition,
    settings: Settings,
    content: OnceLock<Content>,
    cores: OnceLock<Vec<Vec<Node>>>,
    /// See [`Mode::stages`].
    stages: Vec<Slots>,
    yatzy: Option<Slot>,
    /// The upper sum that states count towards: 0 on a sheet with no bonus.
    tracked_threshold: u8,
    /// The Yatzy box, if filling it gives all dice alike rules of its own.
    opens_special_rolls: Slots,
    by_features: Slots,
    outcomes: Vec<Outcome>,
    /// Each box's share of `outcomes`.
    outcomes_of: Vec<Range<usize>>,
    /// Which outcome each roll has in each box.
    outcome_at: Vec<[u16; MAX_BOXES]>,
    /// The rolls with all dice alike, by face.
    alike: [Node; 6],
    /// For each set of upper boxes, a bit for every sum that they can make.
    upper_sums: [u128; 64],
}

/// One number of points that one box can hold.
pub(crate) struct Outcome {
    /// Its place among the outcomes of all boxes.
    pub id: usize,
    pub slot: Slot,
    pub points: u16,
    /// The rolls that earn it; left empty for 0 points.
    pub rolls: Vec<Node>,
    /// The features that earn it, in a box that is [`Rules::scored_by_features`].
    pub features: Vec<Feature>,
}

impl Rules {
    fn new(sheet: Definition) -> Self {
        let (dice, boxes) = (sheet.dice, &sheet.boxes);
        let (mut outcomes, mut outcomes_of, mut by_features) = (Vec::<Outcome>::new(), Vec::new(), Slots::NONE);
        let mut outcome_at = vec![[0; MAX_BOXES]; lattice::level(dice).end];
        for (rule, slot) in boxes.iter().zip(Slots::first(boxes.len()).iter()) {
            let first = outcomes.len();
            outcomes.extend(box_outcomes(rule, slot, dice, first));
            outcomes_of.push(first..outcomes.len());
            outcome_at.iter_mut().for_each(|ids| ids[slot.index()] = first as u16);
            for outcome in &outcomes[first..] {
                outcome.rolls.iter().for_each(|roll| outcome_at[roll.index()][slot.index()] = outcome.id as u16);
                by_features = if outcome.features.is_empty() { by_features } else { by_features.with(slot) };
            }
        }
        let mut upper_sums = [1; 64];
        for set in 1..64usize {
            let (rest, own) = (upper_sums[set & (set - 1)], outcomes_of[set.trailing_zeros() as usize].clone());
            upper_sums[set] = outcomes[own].iter().fold(0, |sums, outcome| sums | rest << outcome.points);
        }
        let alike = Face::ALL.map(|face| Node::alike(face, dice));
        let yatzy = sheet.position(Category::Yatzy).map(Slot::new);
        let special = yatzy.filter(|_| sheet.has_special_rolls());
        // Tables in format 1 count towards the threshold even for a bonus of 0.
        let is_tracked = sheet.bonus_points > 0 || Content::new(&sheet).format_1().is_some();
        Self(Arc::new(Compiled {
            tracked_threshold: if is_tracked { sheet.bonus_threshold } else { 0 },
            settings: sheet.settings(),
            stages: sheet.mode.stages(Slots::first(sheet.boxes.len())),
            sheet,
            content: OnceLock::new(),
            cores: OnceLock::new(),
            yatzy,
            opens_special_rolls: special.map_or(Slots::NONE, |slot| Slots::NONE.with(slot)),
            by_features,
            outcomes,
            outcomes_of,
            outcome_at,
            alike,
            upper_sums,
        }))
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.0.settings
    }

    pub(crate) fn slots(&self) -> Slots {
        Slots::first(self.0.sheet.boxes.len())
    }

    pub(crate) fn slot(&self, category: Category) -> Option<Slot> {
        self.categories().iter().position(|&each| each == category).map(Slot::new)
    }

    pub(crate) fn category(&self, slot: Slot) -> Category {
        self.categories()[slot.index()]
    }

    pub(crate) fn yatzy_slot(&self) -> Option<Slot> {
        self.0.yatzy
    }

    /// The boxes whose points follow from a roll's features alone.
    pub(crate) fn scored_by_features(&self) -> Slots {
        self.0.by_features
    }

    pub(crate) fn all_outcomes(&self) -> &[Outcome] {
        &self.0.outcomes
    }

    /// What the box can hold, lowest first. The first is always 0.
    #[inline(always)]
    pub(crate) fn outcomes(&self, slot: Slot) -> &[Outcome] {
        &self.0.outcomes[self.0.outcomes_of[slot.index()].clone()]
    }

    /// What a roll earns in a box when no joker rule applies.
    pub(crate) fn outcome(&self, roll: Node, slot: Slot) -> &Outcome {
        &self.0.outcomes[usize::from(self.0.outcome_at[roll.index()][slot.index()])]
    }

    pub(crate) fn most_in(&self, slot: Slot) -> u16 {
        self.outcomes(slot).last().map_or(0, |outcome| outcome.points)
    }

    /// A bit for every sum that the upper boxes among `slots` can make.
    pub(crate) fn upper_sums(&self, slots: Slots) -> u128 {
        self.0.upper_sums[slots.upper_bits()]
    }
}

/// One box's outcomes, lowest first and numbered from `first`.
fn box_outcomes(rule: &BoxRule, slot: Slot, dice: usize, first: usize) -> Vec<Outcome> {
    /// Above the least that it pays, a box adds at most the pips of the dice.
    const SPREAD: usize = 6 * MAX_DICE + 1;
    let scores: Vec<u16> = lattice::rolls(dice).map(|roll| rule.score(roll.dice(), false)).collect();
    let earning = || lattice::rolls(dice).zip(scores.iter().copied()).filter(|&(_, points)| points > 0);
    let least = earning().map(|(_, points)| points).min().unwrap_or(1);
    let mut counts = [0; SPREAD];
    earning().for_each(|(_, points)| counts[usize::from(points - least)] += 1);

    let new = |id, points, count| Outcome { id, slot, points, rolls: Vec::with_capacity(count), features: Vec::new() };
    let (mut outcomes, mut places) = (vec![new(first, 0, 0)], [None; SPREAD]);
    for (above, count) in counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
        places[above] = Some(outcomes.len());
        outcomes.push(new(first + outcomes.len(), least + above as u16, count));
    }
    let place_of = |points: u16| *places.get(usize::from(points.checked_sub(least)?))?;
    for (roll, points) in earning() {
        outcomes[place_of(points).expect("it has been counted")].rolls.push(roll);
    }
    for (feature, points) in rule.by_feature(dice).into_iter().flatten() {
        if let Some(place) = place_of(points).filter(|&place| !outcomes[place].features.contains(&feature)) {
            outcomes[place].features.push(feature);
        }
    }
    outcomes
}

/// The numbers in a set such as [`Rules::upper_sums`], lowest first.
pub(crate) fn bits(mut set: u128) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(bit)
    })
}

impl Default for Rules {
    fn default() -> Self {
        Self::preset(Game::default())
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.sheet == other.0.sheet
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.title()).field(&self.content().as_str()).finish()
    }
}
