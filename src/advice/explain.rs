//! Where an option leads: the boxes that the turn may end in, and the chance of the bonus afterwards.

use super::Consultation;
use super::plan::{Ending, PlanAction, Rated};
use crate::error::{Error, Result};
use crate::rules::{Category, MAX_BOXES, Rules, State};
use crate::tables::{Chances, Supply, TableKind};

/// Where an action leads, when the rest of the turn is played for the same goal.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The boxes that the turn can end in, likeliest first.
    pub endings: Vec<BoxChance>,
    /// The chance of the upper bonus, under best-expected-score play in later turns; `None` if the sheet has no
    /// bonus, or does not tell whether it was won. With saved rolls on a sheet as large as Maxi's, it is also `None`
    /// in the early rounds.
    pub bonus_chance: Option<f64>,
    /// For a box, its price later: the sheet's expected points before the turn, less those of the sheet after it.
    pub later_cost: Option<f64>,
}

/// A box that a turn can end in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoxChance {
    /// The box.
    pub category: Category,
    /// The chance that the turn ends here.
    pub chance: f64,
    /// The mean points, given that it does.
    pub points: f64,
    /// The part of `chance` in which 0 is written there.
    pub zero_chance: f64,
}

impl BoxChance {
    /// The chance that the turn ends here with points.
    pub fn made_chance(&self) -> f64 {
        self.chance - self.zero_chance
    }
}

pub(super) fn explain(tables: &mut Supply, asked: &Consultation, option: &Rated) -> Result<Explanation> {
    let (position, moves) = (&asked.position, asked.plan.endings(option.action, asked.advice.rolls_in_hand()));
    let bonus_chance = match position.state.need {
        0 => position.bonus_won.filter(|_| asked.plan.rules.tracks_bonus()).map(f64::from),
        _ => bonus_chance(tables, &asked.plan.rules, position.state, &moves)?,
    };
    let later_cost = match option.action {
        PlanAction::Score(written) => {
            Some(tables.expected(position.state, position.saved)? - (option.remaining - f64::from(written.gain)))
        }
        PlanAction::Keep(_) => None,
    };
    Ok(Explanation { endings: by_box(&asked.plan.rules, &moves), bonus_chance, later_cost })
}

pub(super) fn by_box(rules: &Rules, moves: &[Ending]) -> Vec<BoxChance> {
    let [mut chances, mut zeros, mut points] = [[0.0; MAX_BOXES]; 3];
    for Ending { written, chance, .. } in moves {
        chances[written.slot.index()] += chance;
        zeros[written.slot.index()] += chance * f64::from(written.points == 0);
        points[written.slot.index()] += chance * f64::from(written.points);
    }
    let mut boxes = Vec::new();
    for slot in rules.slots().iter().filter(|slot| chances[slot.index()] > 0.0) {
        let (chance, zero_chance) = (chances[slot.index()], zeros[slot.index()]);
        boxes.push(BoxChance {
            category: rules.category(slot),
            // A sum of rounded chances can pass 1.
            chance: chance.min(1.0),
            points: points[slot.index()] / chance,
            zero_chance: zero_chance.min(1.0),
        });
    }
    boxes.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    boxes
}

pub(super) fn bonus_chance(tables: &mut Supply, rules: &Rules, state: State, moves: &[Ending]) -> Result<Option<f64>> {
    tables.mending(|tables| {
        let later = match tables.try_get(TableKind::Bonus, state)? {
            Chances::Known(later) => later,
            Chances::TooEarly(_) if rules.saves_rolls() => return Ok(None),
            Chances::TooEarly(early) => return Err(Error::from(early).into()),
        };
        let mut sum = 0.0;
        for Ending { written, kept, chance } in moves {
            sum += chance * if written.wins_bonus { 1.0 } else { later.rung(written.next, *kept)? };
        }
        Ok(Some(sum.min(1.0)))
    })
}
