//! A sketch of a state's target curve, drawn from its expected points and its open boxes. It needs no other table.
//!
//! The points still to come are taken to be a bell curve plus up to three lumps, each won whole or not at all: the
//! bonus, the largest prize, and an extra bonus. `scripts/fit-sketch` fits its numbers to the target curves of
//! free-mode Yatzy.

#[cfg(test)]
mod tests;

use super::bell;
use crate::engine::turn;
use crate::rules::lattice::{self, CAPACITY};
use crate::rules::{MAX_BOXES, Rules, Slot, Slots, State};

/// The numbers that shape a sketch.
#[derive(Clone, Copy, Debug)]
struct Fit {
    /// A lower box is tried for in several turns. Each turn after the first counts as part of a try: the box's prize
    /// for each die, divided by this.
    full_try: f64,
    /// The largest part of a try that such a turn counts as.
    best_try: f64,
    /// How much of a lower box's variance between hit and miss counts. One box's miss makes room for another's hit.
    hit_or_miss: f64,
    /// The standard deviation that a lower box adds besides, as a share of its prize.
    lower_spread: f64,
    /// That of an upper box, in dice.
    upper_spread: f64,
    /// With this many other boxes to choose, half as many dice miss an upper box's face.
    halving_boxes: f64,
    /// The log-odds of the bonus when the upper boxes' usual dice just earn it.
    bonus_at_par: f64,
    /// The dice in each open upper box that move those log-odds by one.
    bonus_spread: f64,
    /// How many more dice the upper boxes hold when the bonus is won.
    bonus_dice: f64,
    /// A target curve lies above the expected points by these shares of the bell's and a lump's standard deviation.
    bell_optimism: f64,
    lump_optimism: f64,
}

const FITTED: Fit = Fit {
    full_try: 16.4,
    best_try: 0.7,
    hit_or_miss: 0.85,
    lower_spread: 0.21,
    upper_spread: 1.03,
    halving_boxes: 35.0,
    bonus_at_par: 2.83,
    bonus_spread: 0.423,
    bonus_dice: 1.16,
    bell_optimism: 0.22,
    lump_optimism: 0.095,
};

/// Play for points already goes all out for a lump of more than this much a die, so more adds no optimism.
const ALL_OUT: f64 = 10.0;

/// Points that are won whole or not at all.
#[derive(Clone, Copy, Default)]
struct Lump {
    points: f64,
    chance: f64,
}

/// One way for the lumps to fall.
#[derive(Clone, Copy, Default)]
pub(super) struct Hump {
    /// From the mean.
    pub offset: f64,
    pub chance: f64,
}

/// How the points still to come spread around their mean.
#[derive(Clone, Copy)]
pub(super) struct Sketch {
    /// Of the bell.
    pub variance: f64,
    lumps: [Lump; 3],
}

/// What the rules make of each box.
pub(super) struct Sketcher {
    rules: Rules,
    fit: Fit,
    /// The chance that a turn leaves a die without the face that it is played for.
    miss: f64,
    /// The lower box with the largest prize.
    largest: Option<Slot>,
    /// By the number of open boxes less one, and then by box.
    boxes: Vec<[Lump; MAX_BOXES]>,
}

/// The most that one turn can make of a box, on average, where its points are worth `worth`.
fn one_turn(rules: &Rules, rolls: u8, slot: Slot, worth: fn(u16) -> f64) -> f64 {
    let mut values = [0.0; CAPACITY];
    for roll in lattice::rolls(rules.dice()) {
        values[roll.index()] = worth(rules.outcome(roll, slot).points);
    }
    turn::play(rules, rolls, &mut values, |_, _| ())
}

impl Sketcher {
    pub fn new(rules: &Rules) -> Self {
        Self::with_fit(rules, FITTED)
    }

    fn with_fit(rules: &Rules, fit: Fit) -> Self {
        // Saved rolls are worth nearly one more in every turn.
        let rolls = rules.rolls() + u8::from(rules.spare_rolls() > 0);
        let (lower, mut boxes) =
            (rules.slots() - Slots::UPPER, vec![[Lump::default(); MAX_BOXES]; rules.slots().len()]);
        for slot in lower.iter().filter(|&slot| rules.most_in(slot) > 0) {
            let hit = one_turn(rules, rolls, slot, |points| f64::from(points > 0));
            let points = one_turn(rules, rolls, slot, f64::from) / hit;
            let share = (points / (fit.full_try * rules.dice() as f64)).min(fit.best_try);
            let mut miss = (1.0 - hit).max(0.0);
            for each in &mut boxes {
                each[slot.index()] = Lump { points, chance: 1.0 - miss };
                miss *= 1.0 - share * hit;
            }
        }
        let prize = |slot: &Slot| boxes[0][slot.index()].points;
        let largest = lower.iter().max_by(|a, b| prize(a).total_cmp(&prize(b)));
        let miss = (0..rolls).fold(1.0, |miss, _| miss * 5.0 / 6.0);
        Self { rules: rules.clone(), fit, miss, largest, boxes }
    }

    pub fn sketch(&self, state: State) -> Sketch {
        let (rules, open) = (&self.rules, self.rules.open(state));
        let boxes = &self.boxes[open.len().saturating_sub(1)];
        let mut sketch = Sketch { variance: 0.0, lumps: [Lump::default(); 3] };
        let (mut faces, mut squares) = (0.0, 0.0);
        for slot in open.iter() {
            let mut lump = boxes[slot.index()];
            if !rules.may_score(state, slot) {
                // A Yatzy must come first, which is half of the games that have both.
                lump.chance *= rules
                    .yatzy_slot()
                    .filter(|&yatzy| open.has(yatzy))
                    .map_or(0.0, |yatzy| boxes[yatzy.index()].chance / 2.0);
            }
            if slot.is_upper() {
                let face = (slot.index() + 1) as f64;
                (faces, squares) = (faces + face, squares + face * face);
            } else if Some(slot) == self.largest {
                sketch.lumps[0] = lump;
            } else {
                sketch.variance += self.fit.hit_or_miss * lump.variance()
                    + self.fit.lower_spread * self.fit.lower_spread * lump.points * lump.points;
            }
        }
        sketch.variance += self.fit.upper_spread * self.fit.upper_spread * squares;
        if state.need > 0 {
            let others = (rules.allowed(state.filled).len() - 1) as f64;
            let dice =
                rules.dice() as f64 * (1.0 - self.miss * self.fit.halving_boxes / (self.fit.halving_boxes + others));
            let log_odds = self.fit.bonus_at_par
                + (dice * faces - f64::from(state.need)) / (self.fit.bonus_spread * squares.sqrt());
            let points = f64::from(rules.bonus_points()) + self.fit.bonus_dice * squares.sqrt();
            sketch.lumps[1] = Lump { points, chance: bell::logistic(log_odds) };
        }
        if let Some(yatzy) = rules.yatzy_slot().filter(|_| !open.is_empty() && rules.extra_at_stake(state) > 0) {
            let once = boxes[yatzy.index()].chance;
            let chance = if state.extras { once } else { once * once / 2.0 };
            sketch.lumps[2] = Lump { points: rules.extra_bonus().into(), chance };
        }
        sketch
    }

    /// How far the mean of a target curve lies above the expected points, since each of its chances is that of
    /// another way to play.
    pub fn optimism(&self, sketch: &Sketch) -> f64 {
        let all_out = ALL_OUT * self.rules.dice() as f64;
        let lumps =
            sketch.lumps.iter().map(|lump| Lump { points: lump.points.min(all_out), ..*lump }.variance().sqrt());
        self.fit.bell_optimism * sketch.variance.sqrt() + self.fit.lump_optimism * lumps.sum::<f64>()
    }

    /// The chance of at least `n` more points, for each `n` from 1 to the most that can be scored.
    pub fn curve(&self, state: State, expected: f64) -> Vec<f32> {
        let (sketch, mut curve) = (self.sketch(state), vec![0.0; self.rules.most_remaining(state) as usize]);
        let (mean, deviation) = (expected + self.optimism(&sketch), sketch.variance.sqrt().max(1.0));
        for Hump { offset, chance } in sketch.humps().iter() {
            bell::add_tail(&mut curve, mean + offset, deviation, *chance);
        }
        curve.iter_mut().for_each(|chance| *chance = chance.min(1.0));
        curve
    }
}

impl Lump {
    fn variance(&self) -> f64 {
        self.chance * (1.0 - self.chance) * self.points * self.points
    }
}

/// Up to eight, without a heap.
#[derive(Clone, Copy)]
pub(super) struct Humps {
    each: [Hump; 8],
    len: usize,
}

impl Humps {
    pub fn iter(&self) -> impl Iterator<Item = &Hump> {
        self.each[..self.len].iter()
    }
}

impl Sketch {
    /// Every way for the lumps to fall.
    pub fn humps(&self) -> Humps {
        let mut humps = Humps { each: [Hump { offset: 0.0, chance: 1.0 }; 8], len: 1 };
        for lump in self.lumps.iter().filter(|lump| lump.chance > 0.0) {
            for place in 0..humps.len {
                let Hump { offset, chance } = humps.each[place];
                let missed = offset - lump.chance * lump.points;
                humps.each[place] = Hump { offset: missed, chance: chance * (1.0 - lump.chance) };
                humps.each[humps.len + place] = Hump { offset: missed + lump.points, chance: chance * lump.chance };
            }
            humps.len *= 2;
        }
        humps
    }
}
