//! Validated rules as data, and what they allow.

mod category;
mod choices;
mod games;
mod score;
mod settings;
mod state;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

pub use category::Category;
pub(crate) use category::{MAX_BOXES, Slot, Slots};
pub(crate) use choices::Named;
pub use choices::{Game, Joker, Mode, UnknownChoice};
pub use settings::RulesBuilder;
pub(crate) use settings::{Settings, key};
pub(crate) use state::{Move, State};

use crate::dice::lattice::{self, Feature, Node};
use crate::dice::{Dice, Face};
use crate::error::error_kind;
use score::BoxRule;

/// A game with its fill mode and house rules. Cloning is cheap. The default is standard Yatzy in free mode.
#[derive(Clone)]
pub struct Rules(Arc<Compiled>);

/// The scoring function's answers, arranged for the solver.
struct Compiled {
    settings: Settings,
    dice: usize,
    boxes: Vec<BoxRule>,
    yatzy: Slot,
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

#[derive(Debug, thiserror::Error)]
#[error("{} is played with {} dice, not {got}{}", .game.title(), .game.dice(), self.hint())]
pub(crate) struct DiceCountError {
    game: Game,
    got: usize,
}
error_kind!(DiceCountError => Input);

impl DiceCountError {
    fn hint(&self) -> String {
        let other = Game::ALL.iter().find(|game| game.dice() == self.got && self.got > self.game.dice());
        other.map_or_else(String::new, |game| format!("; for {}, add --game {game}", game.title()))
    }
}

impl Rules {
    /// Starts from standard Yatzy in free mode.
    pub fn builder() -> RulesBuilder {
        RulesBuilder::default()
    }

    /// The game.
    pub fn game(&self) -> Game {
        self.0.settings.game
    }

    /// The fill mode.
    pub fn mode(&self) -> Mode {
        self.0.settings.mode
    }

    /// The boxes in sheet order.
    pub fn categories(&self) -> &[Category] {
        self.game().categories()
    }

    pub(crate) fn new(settings: Settings) -> Self {
        let dice = settings.game.dice();
        let boxes: Vec<BoxRule> = settings.game.categories().iter().map(|&each| settings.box_rule(each)).collect();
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
        let yatzy = boxes.iter().position(|rule| rule.category == Category::Yatzy).expect("every game has this box");
        let yatzy = Slot::new(yatzy);
        Self(Arc::new(Compiled {
            settings,
            dice,
            boxes,
            yatzy,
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

    pub(crate) fn with_mode(&self, mode: Mode) -> Self {
        Self::new(Settings { mode, ..self.0.settings })
    }

    pub(crate) fn dice(&self) -> usize {
        self.0.dice
    }

    /// `dice` as a whole roll of this game.
    pub(crate) fn roll(&self, dice: Dice) -> Result<Node, DiceCountError> {
        let got = dice.len();
        if got == self.dice() { Ok(Node::of(dice)) } else { Err(DiceCountError { game: self.game(), got }) }
    }

    pub(crate) fn slots(&self) -> Slots {
        Slots::first(self.0.boxes.len())
    }

    pub(crate) fn slot(&self, category: Category) -> Option<Slot> {
        self.categories().iter().position(|&each| each == category).map(Slot::new)
    }

    pub(crate) fn category(&self, slot: Slot) -> Category {
        self.0.boxes[slot.index()].category
    }

    pub(crate) fn yatzy_slot(&self) -> Slot {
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
    let new = |points| Outcome { id: first, slot, points, rolls: Vec::new(), features: Vec::new() };
    let mut outcomes = vec![new(0)];
    for roll in lattice::rolls(dice) {
        let points = rule.score(roll.dice(), false);
        let place = outcomes.binary_search_by_key(&points, |outcome| outcome.points).unwrap_or_else(|place| {
            outcomes.insert(place, new(points));
            place
        });
        outcomes[place].rolls.extend((points > 0).then_some(roll));
    }
    for (feature, points) in rule.by_feature(dice).into_iter().flatten() {
        if let Ok(place @ 1..) = outcomes.binary_search_by_key(&points, |outcome| outcome.points)
            && !outcomes[place].features.contains(&feature)
        {
            outcomes[place].features.push(feature);
        }
    }
    outcomes.into_iter().zip(first..).map(|(outcome, id)| Outcome { id, ..outcome }).collect()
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
        Self::new(Game::default().standard())
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.settings() == other.settings()
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.settings().fmt(f)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.settings().fmt(f)
    }
}
