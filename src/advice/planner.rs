//! Turning a strategy into the worth of each move.

use std::convert::Infallible;

use super::Advisor;
use super::ahead::{PointsAhead, Want};
use super::field::Standing;
use super::method::Method;
use super::plan::Plan;
use crate::engine::Turn;
use crate::error::Result;
use crate::game::Strategy;
use crate::rules::Rules;
use crate::tables::{Chances, Damage, Solved, TableKind};

/// A player before a turn, and what it is played for. With no rivals, playing to win is playing for points.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Situation<'a> {
    pub player: Standing,
    pub strategy: Strategy,
    pub rivals: &'a [Standing],
}

impl Situation<'_> {
    pub fn for_points(player: Standing) -> Self {
        Self { player, strategy: Strategy::Expected, rivals: &[] }
    }
}

impl Advisor {
    /// What [`Self::plan`] asks of the tables, beside the player's expected points.
    pub(crate) fn wants(&mut self, situation: Situation<'_>) -> Vec<Want> {
        let method = Method::of_turn(&mut self.tables, &self.workings, situation);
        method.map_or_else(Vec::new, |method| method.wants(&mut self.tables, &self.workings, situation))
    }

    /// Plans the turn of a player who has an open box. Where it is too early for chances, the plan is for points.
    pub(crate) fn plan(&mut self, situation: Situation<'_>) -> Result<Plan> {
        let (rules, Situation { player, strategy, .. }) = (&self.rules, situation);
        if strategy == Strategy::Greedy {
            return Ok(Plan::by_points(rules, player.state, greedy_turn(rules, player)));
        }
        self.tables.mending(|tables| {
            let expected = tables.get(TableKind::Expected, player.state)?;
            let ahead = PointsAhead::new(&expected, player)?;
            let plan = Plan::by_points(rules, player.state, ahead.turn(rules, player, strategy.foresight())?);
            let Some(method) = Method::of_turn(tables, &self.workings, situation) else { return Ok(plan) };
            Ok(match method.turn(tables, &mut self.workings, situation, &ahead)? {
                Chances::Known(turn) => Plan { chance: Some(turn), ..plan },
                Chances::TooEarly(early) => Plan { too_early: Some(early), ..plan },
            })
        })
    }
}

impl Plan {
    /// From an expected-score table that has the player's state.
    pub fn for_points(expected: &Solved, player: Standing) -> Result<Self, Damage> {
        let rules = expected.layout.space.rules().clone();
        let points = PointsAhead::new(expected, player)?.turn(&rules, player, 1.0)?;
        Ok(Self::by_points(&rules, player.state, points))
    }
}

fn greedy_turn(rules: &Rules, player: Standing) -> Turn {
    let Ok(turn) = Turn::new::<Infallible>(rules, player.state, player.saved, |written, _| Ok(written.gain.into()));
    turn
}
