//! The estimated chance of winning. Each sheet has a curve: a sketch at first, and its target curve in the last rounds.
//!
//! Which it is depends on the position, the rules and the caller's limits, and never on what tables there are.

use std::sync::Arc;

use super::ahead::{PointsAhead, Want};
use super::bell::Blurred;
use super::field::{Field, Standing};
use super::sketch::{Humps, Sketcher};
use crate::engine::Turn;
use crate::error::Result;
use crate::limits;
use crate::rules::{Rules, State};
use crate::tables::{Chances, Damage, ReadError, Solved, Supply, TableKind};

/// When target curves take over, for one table of players.
#[derive(Clone, Copy)]
pub(super) struct HandOver {
    /// With this many boxes open, or fewer, they have.
    boxes: usize,
}

impl HandOver {
    pub fn new(rules: &Rules, tables: &mut Supply, standings: impl Iterator<Item = Standing>) -> Self {
        if tables.has_small_targets() {
            return Self { boxes: rules.slots().len() };
        }
        // When one player is left, an error in that sketch is not offset by the same error in a rival's. The target
        // curve then takes over sooner, which is affordable since there is only one sheet to solve.
        let is_alone = standings.filter(|standing| !rules.open(standing.state).is_empty()).count() < 2;
        let (usual, sooner) =
            if rules.saves_rolls() { (limits::SAVING_CURVE_BOXES, 1) } else { (limits::CURVE_BOXES, 2) };
        Self { boxes: if is_alone { usual + sooner } else { usual } }
    }

    /// The target curve's share, for a state with so many boxes open.
    fn share(self, open: usize) -> f64 {
        (self.boxes + limits::HAND_OVER_STEPS).saturating_sub(open).min(limits::HAND_OVER_STEPS) as f64
            / limits::HAND_OVER_STEPS as f64
    }

    /// What the curve of `state` is made from; or, `turns` turns on, the curves of the states that can follow it.
    pub fn want(self, rules: &Rules, state: State, turns: usize) -> Want {
        let share = self.share(rules.open(state).len() - turns);
        Want::Curve { state, exact: share > 0.0, sketched: share < 1.0 }
    }
}

/// The target curves that have a share in an estimate.
struct Exact {
    table: Arc<Solved>,
    share: f64,
}

impl Exact {
    /// `None` also where the caller's limits forbid them.
    fn get(tables: &mut Supply, state: State, share: f64) -> Result<Option<Self>> {
        if share == 0.0 {
            return Ok(None);
        }
        Ok(match tables.try_get(TableKind::Targets, state)? {
            Chances::Known(table) => Some(Self { table, share }),
            Chances::TooEarly(_) => None,
        })
    }
}

pub(super) struct Estimator {
    rules: Rules,
    /// Made when first needed.
    sketcher: Option<Sketcher>,
}

impl Estimator {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), sketcher: None }
    }

    fn sketcher(&mut self) -> &Sketcher {
        self.sketcher.get_or_insert_with(|| Sketcher::new(&self.rules))
    }

    /// The sheets' curves. It is too early only if the caller's limits forbid even a sheet's expected score.
    fn curves(
        &mut self,
        tables: &mut Supply,
        hand_over: HandOver,
        standings: &[Standing],
    ) -> Result<Chances<Vec<Vec<f32>>>, ReadError> {
        let mut curves = Vec::with_capacity(standings.len());
        for &Standing { state, saved, .. } in standings {
            let open = self.rules.open(state).len();
            let exact = if open == 0 { None } else { Exact::get(tables, state, hand_over.share(open))? };
            let (mut curve, share) = match &exact {
                Some(Exact { table, share }) => (table.curve(state, saved)?.to_vec(), *share as f32),
                None => (vec![0.0; self.rules.most_remaining(state) as usize], 0.0),
            };
            if share < 1.0 && open > 0 {
                let expected = match tables.try_get(TableKind::Expected, state)? {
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
    pub fn chances(&mut self, tables: &mut Supply, standings: &[Standing]) -> Result<Chances<Vec<f64>>, ReadError> {
        let hand_over = HandOver::new(&self.rules, tables, standings.iter().copied());
        let curves = match self.curves(tables, hand_over, standings)? {
            Chances::Known(curves) => curves,
            Chances::TooEarly(early) => return Ok(Chances::TooEarly(early)),
        };
        let mut chances = Vec::new();
        for (seat, (player, curve)) in standings.iter().zip(&curves).enumerate() {
            let mut rivals = with_totals(standings, &curves);
            rivals.remove(seat);
            chances.push(Field::new(&rivals, player.total, curve.len() as u32).chance(player.total, curve));
        }
        Ok(Chances::Known(chances))
    }

    /// The player's turn, by the chance of winning.
    pub fn turn(
        &mut self,
        tables: &mut Supply,
        (player, ahead): (Standing, &PointsAhead<'_>),
        rivals: &[Standing],
    ) -> Result<Chances<Turn>, ReadError> {
        let (rules, state) = (self.rules.clone(), player.state);
        let hand_over = HandOver::new(&rules, tables, rivals.iter().copied().chain([player]));
        let exact = Exact::get(tables, state, hand_over.share(rules.open(state).len() - 1))?;
        let field = match self.curves(tables, hand_over, rivals)? {
            Chances::Known(curves) => {
                Field::new(&with_totals(rivals, &curves), player.total, rules.most_remaining(state))
            }
            Chances::TooEarly(early) => return Ok(Chances::TooEarly(early)),
        };
        let share = exact.as_ref().map_or(0.0, |exact| exact.share);
        let mut sketched = (share < 1.0).then(|| SketchedTurn::new(&rules, self.sketcher(), &field, state));
        let turn = Turn::new::<Damage>(&rules, state, player.saved, |written, kept| {
            let mut chance = 0.0;
            if let Some(Exact { table, .. }) = &exact {
                chance += share * field.chance(player.after(written, kept).total, table.curve(written.next, kept)?);
            }
            if let Some(sketched) = &mut sketched {
                let expected = ahead.value(written.next, kept)?;
                chance += (1.0 - share) * sketched.chance(written.gain.into(), written.next, expected);
            }
            Ok(chance)
        })?;
        Ok(Chances::Known(turn))
    }
}

fn with_totals<'a>(standings: &[Standing], curves: &'a [Vec<f32>]) -> Vec<(u32, &'a [f32])> {
    standings.iter().zip(curves).map(|(standing, curve)| (standing.total, &curve[..])).collect()
}

/// Values the moves of one turn by their sketches, without drawing a curve for each.
struct SketchedTurn<'a> {
    rules: &'a Rules,
    sketcher: &'a Sketcher,
    /// The share of first place by the points still to be gained, plain and blurred.
    shares: &'a [f64],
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
    fn new(rules: &'a Rules, sketcher: &'a Sketcher, field: &'a Field, state: State) -> Self {
        let (sketch, shares) = (sketcher.sketch(state), field.shares());
        // Optimism grows about as the square root of the open boxes, and this turn fills one.
        let optimism = sketcher.optimism(&sketch) * (1.0 - 1.0 / rules.open(state).len() as f64).sqrt();
        Self { rules, sketcher, shares, blurred: Blurred::new(shares, sketch.variance * 0.6), optimism, last: None }
    }

    fn chance(&mut self, gain: usize, state: State, expected: f64) -> f64 {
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
        chance.max(self.shares[gain]).min(self.shares[gain + next.most])
    }
}
