//! The estimated chance of winning. Each sheet has a curve: a sketch at first, and its target curve in the last rounds.
//!
//! Which it is depends on the position, the rules and the caller's limits, and never on what tables there are.

use std::sync::{Arc, OnceLock};

use super::ahead::{PointsAhead, Want};
use super::bell::Blurred;
use super::field::{Field, Standing};
use super::sketch::{Humps, Sketcher};
use crate::error::Result;
use crate::limits;
use crate::rules::{Move, Rules, State};
use crate::tables::{Chances, Damage, ReadError, Solved, Supply, TableKind};

/// An estimate for one table of players.
pub(super) struct Estimate<'a> {
    tables: &'a mut Supply,
    /// Made when first needed.
    sketcher: &'a OnceLock<Sketcher>,
    /// With this many boxes open, or fewer, target curves have taken over.
    curve_boxes: usize,
}

/// The target curves that have a share in an estimate.
struct Exact {
    table: Arc<Solved>,
    share: f64,
}

impl<'a> Estimate<'a> {
    pub fn new(
        tables: &'a mut Supply,
        sketcher: &'a OnceLock<Sketcher>,
        player: Standing,
        rivals: &[Standing],
    ) -> Self {
        let (has_small_targets, rules) = (tables.has_small_targets(), &tables.rules);
        let playing = rivals.iter().chain([&player]).filter(|standing| !rules.open(standing.state).is_empty());
        let (usual, sooner) =
            if rules.saves_rolls() { (limits::SAVING_CURVE_BOXES, 1) } else { (limits::CURVE_BOXES, 2) };
        let curve_boxes = match playing.count() {
            _ if has_small_targets => rules.slots().len(),
            // When one player is left, an error in that sketch is not offset by the same error in a rival's. The
            // target curve then takes over sooner, which is affordable since there is only one sheet to solve.
            0 | 1 => usual + sooner,
            _ => usual,
        };
        Self { tables, sketcher, curve_boxes }
    }

    fn sketcher(&self) -> &'a Sketcher {
        self.sketcher.get_or_init(|| Sketcher::new(&self.tables.rules))
    }

    fn open(&self, state: State) -> usize {
        self.tables.rules.open(state).len()
    }

    /// The target curve's share for `state`; or, `turns` turns on, for the states that can follow it.
    fn share(&self, state: State, turns: usize) -> f64 {
        let steps = (self.curve_boxes + limits::HAND_OVER_STEPS).saturating_sub(self.open(state) - turns);
        steps.min(limits::HAND_OVER_STEPS) as f64 / limits::HAND_OVER_STEPS as f64
    }

    /// The curves that have that share. `None` also where the caller's limits forbid them.
    fn exact(&mut self, state: State, turns: usize) -> Result<Option<Exact>> {
        let share = self.share(state, turns);
        if share == 0.0 || self.open(state) == 0 {
            return Ok(None);
        }
        Ok(match self.tables.try_get(TableKind::Targets, state)? {
            Chances::Known(table) => Some(Exact { table, share }),
            Chances::TooEarly(_) => None,
        })
    }

    /// What [`Self::payoff`] asks of the tables.
    pub fn wants(&self, player: Standing, rivals: &[Standing]) -> Vec<Want> {
        let want = |state: State, turns: usize| {
            let share = self.share(state, turns);
            Want::Curve { state, exact: share > 0.0, sketched: share < 1.0 }
        };
        let playing = rivals.iter().filter(|rival| self.open(rival.state) > 0);
        [want(player.state, 1)].into_iter().chain(playing.map(|rival| want(rival.state, 0))).collect()
    }

    /// The sheets' curves. It is too early only if the caller's limits forbid even a sheet's expected score.
    fn curves(&mut self, standings: &[Standing]) -> Result<Chances<Vec<Vec<f32>>>, ReadError> {
        let mut curves = Vec::with_capacity(standings.len());
        for &Standing { state, saved, .. } in standings {
            let (mut curve, share) = match self.exact(state, 0)? {
                Some(Exact { table, share }) => (table.curve(state, saved)?.to_vec(), share as f32),
                None => (vec![0.0; self.tables.rules.most_remaining(state) as usize], 0.0),
            };
            if share < 1.0 && self.open(state) > 0 {
                let expected = match self.tables.try_get(TableKind::Expected, state)? {
                    Chances::Known(table) => table.rung(state, saved)?,
                    Chances::TooEarly(early) => return Ok(Chances::TooEarly(early)),
                };
                for (chance, sketched) in curve.iter_mut().zip(self.sketcher().curve(state, expected)) {
                    *chance = sketched + share * (*chance - sketched);
                }
            }
            curves.push(curve);
        }
        Ok(Chances::Known(curves))
    }

    /// Everyone's chance, between turns.
    pub fn chances(mut self, standings: &[Standing]) -> Result<Chances<Vec<f64>>, ReadError> {
        Ok(self.curves(standings)?.map(|curves| {
            let mut chances = Vec::new();
            for (seat, (player, curve)) in standings.iter().zip(&curves).enumerate() {
                let mut rivals = with_totals(standings, &curves);
                rivals.remove(seat);
                chances.push(Field::new(&rivals, player.total, curve.len() as u32).chance(player.total, curve));
            }
            chances
        }))
    }

    pub fn payoff(mut self, player: Standing, rivals: &[Standing]) -> Result<Chances<EstimatedPayoff<'a>>, ReadError> {
        let exact = self.exact(player.state, 1)?;
        Ok(self.curves(rivals)?.map(|curves| {
            let rules = &self.tables.rules;
            let field = Field::new(&with_totals(rivals, &curves), player.total, rules.most_remaining(player.state));
            let is_sketched = exact.as_ref().is_none_or(|exact| exact.share < 1.0);
            let sketched = is_sketched.then(|| SketchedTurn::new(rules, self.sketcher(), field.shares(), player.state));
            EstimatedPayoff { player, field, exact, sketched }
        }))
    }
}

/// The chance of winning after each move of the player's turn.
pub(super) struct EstimatedPayoff<'a> {
    player: Standing,
    field: Field,
    exact: Option<Exact>,
    sketched: Option<SketchedTurn<'a>>,
}

impl EstimatedPayoff<'_> {
    pub fn of(&mut self, written: &Move, kept: u8, ahead: &PointsAhead<'_>) -> Result<f64, Damage> {
        let (mut chance, share) = (0.0, self.exact.as_ref().map_or(0.0, |exact| exact.share));
        if let Some(Exact { table, .. }) = &self.exact {
            chance +=
                share * self.field.chance(self.player.after(written, kept).total, table.curve(written.next, kept)?);
        }
        if let Some(sketched) = &mut self.sketched {
            chance += (1.0 - share) * sketched.chance(self.field.shares(), written, ahead.value(written.next, kept)?);
        }
        Ok(chance)
    }
}

fn with_totals<'a>(standings: &[Standing], curves: &'a [Vec<f32>]) -> Vec<(u32, &'a [f32])> {
    standings.iter().zip(curves).map(|(standing, curve)| (standing.total, &curve[..])).collect()
}

/// Values the moves of one turn by their sketches, without drawing a curve for each.
struct SketchedTurn<'a> {
    rules: Rules,
    sketcher: &'a Sketcher,
    /// The share of first place by the points still to be gained, blurred.
    blurred: Blurred,
    /// The same for every move. Its differences are rough, and would outweigh exact ones in expected points.
    optimism: f64,
    /// The moves of a lower box follow each other, and lead to one state.
    last: Option<Next>,
}

#[derive(Clone, Copy)]
struct Next {
    state: State,
    humps: Humps,
    reach: f64,
    most: usize,
}

impl<'a> SketchedTurn<'a> {
    fn new(rules: &Rules, sketcher: &'a Sketcher, shares: &[f64], state: State) -> Self {
        let sketch = sketcher.sketch(state);
        // Optimism grows about as the square root of the open boxes, and this turn fills one.
        let optimism = sketcher.optimism(&sketch) * (1.0 - 1.0 / rules.open(state).len() as f64).sqrt();
        let blurred = Blurred::new(shares, sketch.variance * 0.6);
        Self { rules: rules.clone(), sketcher, blurred, optimism, last: None }
    }

    fn chance(&mut self, shares: &[f64], written: &Move, expected: f64) -> f64 {
        let (gain, state) = (usize::from(written.gain), written.next);
        let next = match &self.last {
            Some(next) if next.state == state => next,
            _ => {
                let (sketch, most) = (self.sketcher.sketch(state), self.rules.most_remaining(state) as usize);
                self.last.insert(Next {
                    state,
                    humps: sketch.humps(),
                    reach: self.blurred.reach(sketch.variance),
                    most,
                })
            }
        };
        let mean = gain as f64 + expected + self.optimism;
        let chance: f64 =
            next.humps.iter().map(|hump| hump.chance * self.blurred.at(mean + hump.offset, next.reach)).sum();
        // A bell has no ends, but a sheet has.
        chance.max(shares[gain]).min(shares[gain + next.most])
    }
}
