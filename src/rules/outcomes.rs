//! The scoring function's answers for every roll, arranged for the solver.

use std::ops::Range;

use super::lattice::{self, CAPACITY, LATTICE, Links, Node, Offset};
use super::{BoxRule, Dice, MAX_BOXES, Rules, Slot, Slots, State};

/// One number of points that one box can hold.
pub(crate) struct Outcome {
    /// Its place among the outcomes of all boxes.
    pub id: usize,
    pub slot: Slot,
    pub points: u16,
    /// The id of the box's first outcome that leads to the same state from every state.
    pub lead: usize,
    /// The points that it adds to the worth of that lead. An upper box's are part of the lead itself.
    pub adds: u16,
}

/// A roll, or a feature of rolls, with the id of the outcome that it earns.
#[derive(Clone, Copy)]
pub(crate) struct Offer {
    pub place: Offset,
    pub outcome: Offset,
}

#[derive(Default)]
pub(super) struct Outcomes {
    all: Vec<Outcome>,
    /// Each box's share of `all`.
    of_box: Vec<Range<usize>>,
    /// For any roll; and then for a turn's first, on a sheet where that can earn more.
    scorings: Vec<Scoring>,
}

#[derive(Clone, Default)]
struct Scoring {
    /// Which outcome each roll has in each box.
    of_roll: Vec<[u16; MAX_BOXES]>,
    offers: Vec<Vec<Offer>>,
    by_features: Slots,
}

impl Scoring {
    /// `ids` has the box's outcomes by their points, and `scores` the points of each roll.
    fn add_box(&mut self, (slot, rule): (Slot, &BoxRule), dice: usize, ids: &[u16], scores: &[u16]) {
        for (roll, &points) in lattice::rolls(dice).zip(scores) {
            self.of_roll[roll.index()][slot.index()] = ids[usize::from(points)];
        }
        let by_feature = by_feature(&rule.features(dice), dice, scores);
        self.by_features = if by_feature.is_some() { self.by_features.with(slot) } else { self.by_features };
        let earning =
            by_feature.unwrap_or_else(|| lattice::level(dice).map(Offset::new).zip(scores.iter().copied()).collect());
        let offer =
            |(place, points): (Offset, u16)| Offer { place, outcome: Offset::new(ids[usize::from(points)].into()) };
        self.offers.push(earning.into_iter().filter(|&(_, points)| points > 0).map(offer).collect());
    }
}

impl Outcomes {
    /// It depends on the state whether the `stateful` lower boxes score, or the next state on whether they did.
    pub fn new(boxes: &[BoxRule], dice: usize, stateful: Slots) -> Self {
        let empty = Scoring { of_roll: vec![[0; MAX_BOXES]; lattice::level(dice).end], ..Scoring::default() };
        let scorings = vec![empty; 1 + usize::from(boxes.iter().any(|rule| rule.first_roll > 0))];
        let mut outcomes = Self { scorings, ..Self::default() };
        let rolls: Vec<Dice> = lattice::rolls(dice).map(Node::dice).collect();
        for (rule, slot) in boxes.iter().zip(Slots::first(boxes.len()).iter()) {
            let mut scores: Vec<u16> = rolls.iter().map(|&roll| rule.score(roll, false)).collect();
            if outcomes.scorings.len() > 1 {
                scores.extend(rolls.iter().map(|&roll| rule.score(roll, false) + rule.served(roll)));
            }
            let ids = outcomes.number(slot, &scores, stateful.has(slot));
            for (scoring, scores) in outcomes.scorings.iter_mut().zip(scores.chunks(rolls.len())) {
                scoring.add_box((slot, rule), dice, &ids, scores);
            }
        }
        outcomes
    }

    /// Adds a box's outcomes, and returns their ids by their points.
    fn number(&mut self, slot: Slot, scores: &[u16], is_stateful: bool) -> Vec<u16> {
        let mut is_possible = vec![false; usize::from(scores.iter().copied().max().unwrap_or(0)) + 1];
        scores.iter().chain(&[0]).for_each(|&points| is_possible[usize::from(points)] = true);
        let (first, mut ids) = (self.all.len(), vec![0; is_possible.len()]);
        for points in (0..is_possible.len() as u16).filter(|&points| is_possible[usize::from(points)]) {
            let id = self.all.len();
            let lower_lead = first + usize::from(is_stateful && points > 0);
            let (lead, adds) = if slot.is_upper() { (id, 0) } else { (lower_lead, points) };
            self.all.push(Outcome { id, slot, points, lead, adds });
            ids[usize::from(points)] = id as u16;
        }
        self.of_box.push(first..self.all.len());
        ids
    }

    #[inline(always)]
    fn scoring(&self, is_first: bool) -> &Scoring {
        &self.scorings[if is_first { self.scorings.len() - 1 } else { 0 }]
    }

    #[inline(always)]
    pub fn of(&self, slot: Slot) -> &[Outcome] {
        &self.all[self.of_box[slot.index()].clone()]
    }
}

/// The points that each of `features` makes sure of, if every roll earns just the most of its features' points.
fn by_feature(features: &[Offset], dice: usize, scores: &[u16]) -> Option<Vec<(Offset, u16)>> {
    if features.is_empty() {
        return None;
    }
    let (mut sure, of_rolls) = ([0; CAPACITY], &LATTICE.features[lattice::level(dice)]);
    features.iter().for_each(|feature| sure[feature.index()] = u16::MAX);
    for (roll, &points) in of_rolls.iter().zip(scores) {
        for feature in roll.padded().map(|feature| feature.index() % CAPACITY) {
            sure[feature] = sure[feature].min(points);
        }
    }
    let most = |roll: &Links| roll.padded().iter().map(|feature| sure[feature.index() % CAPACITY]).max();
    let is_exact = of_rolls.iter().zip(scores).all(|(roll, &points)| most(roll) == Some(points));
    is_exact.then(|| features.iter().map(|&feature| (feature, sure[feature.index()])).collect())
}

impl Rules {
    pub(crate) fn all_outcomes(&self) -> &[Outcome] {
        &self.0.outcomes.all
    }

    /// What the box can hold, lowest first. The first is always 0.
    #[inline(always)]
    pub(crate) fn outcomes(&self, slot: Slot) -> &[Outcome] {
        self.0.outcomes.of(slot)
    }

    /// The box's outcomes that are [leads](Outcome::lead).
    #[inline(always)]
    pub(crate) fn leads(&self, slot: Slot) -> &[Outcome] {
        let outcomes = self.outcomes(slot);
        &outcomes[..=outcomes[outcomes.len() - 1].lead - outcomes[0].id]
    }

    /// Those of [`Self::outcomes`] that a state can write.
    #[inline(always)]
    pub(crate) fn outcomes_in(&self, state: State, slot: Slot) -> &[Outcome] {
        if self.may_score(state, slot) { self.outcomes(slot) } else { &self.outcomes(slot)[..1] }
    }

    /// Whether a turn's first roll can earn more than its others.
    #[inline(always)]
    pub(crate) fn has_first_roll_points(&self) -> bool {
        self.0.outcomes.scorings.len() > 1
    }

    /// Whether the roll with so many rolls in hand after it earns first-roll points.
    #[inline(always)]
    pub(crate) fn is_first_roll(&self, in_hand: u8) -> bool {
        self.has_first_roll_points() && in_hand + 1 == self.rolls()
    }

    /// What a roll other than the first earns in a box, when neither a joker nor the state plays a part.
    #[inline]
    pub(crate) fn outcome(&self, roll: Node, slot: Slot) -> &Outcome {
        self.outcome_on(roll, slot, false)
    }

    /// The same for any roll.
    #[inline]
    pub(crate) fn outcome_on(&self, roll: Node, slot: Slot, is_first: bool) -> &Outcome {
        &self.all_outcomes()[usize::from(self.outcome_ids(roll, is_first)[slot.index()])]
    }

    /// The ids of those, by slot.
    #[inline]
    pub(super) fn outcome_ids(&self, roll: Node, is_first: bool) -> &[u16; MAX_BOXES] {
        &self.0.outcomes.scoring(is_first).of_roll[roll.index()]
    }

    /// All the points that each box gives: by features if it is [`Self::scored_by_features`], and else roll by roll.
    #[inline(always)]
    pub(crate) fn offers(&self, is_first: bool) -> &[Vec<Offer>] {
        &self.0.outcomes.scoring(is_first).offers
    }

    /// The boxes whose points follow from a roll's features alone.
    #[inline(always)]
    pub(crate) fn scored_by_features(&self, is_first: bool) -> Slots {
        self.0.outcomes.scoring(is_first).by_features
    }

    pub(crate) fn most_in(&self, slot: Slot) -> u16 {
        self.outcomes(slot).last().map_or(0, |outcome| outcome.points)
    }
}
