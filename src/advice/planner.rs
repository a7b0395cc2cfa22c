//! Turning a strategy into the worth of each move.

use std::convert::Infallible;

use super::ahead::{PointsAhead, Want};
use super::field::Standing;
use super::method::Contest;
use super::plan::{ChanceTurn, Plan};
use crate::engine::{Turn, chance_of};
use crate::error::Result;
use crate::game::Strategy;
use crate::rules::Rules;
use crate::tables::{Chances, Damage, ReadError, Solved, Supply, TableKind};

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

    /// What the plan asks of the tables, beside the player's expected points.
    pub(super) fn wants(&self, rules: &Rules, tables: &mut Supply, contest: &Contest) -> Vec<Want> {
        match self.strategy {
            Strategy::Target(target) if is_undecided(rules, self.player, target) => {
                vec![Want::Table(tables.target_route(self.player.state))]
            }
            Strategy::Win if !self.rivals.is_empty() => contest.wants(tables, self.player, self.rivals),
            _ => Vec::new(),
        }
    }
}

/// Plans the turn of a player who has an open box. Where it is too early for chances, the plan is for points.
pub(super) fn plan(
    rules: &Rules,
    tables: &mut Supply,
    contest: &mut Contest,
    situation: Situation<'_>,
) -> Result<Plan> {
    let Situation { player, strategy, rivals } = situation;
    let for_points = |points| Plan::by_points(rules, player.state, points);
    if strategy == Strategy::Greedy {
        return Ok(for_points(greedy_turn(rules, player)));
    }
    tables.mending(|tables| {
        let expected = tables.get(TableKind::Expected, player.state)?;
        let ahead = PointsAhead::new(&expected, player)?;
        let plan = for_points(ahead.turn(rules, player, strategy.foresight())?);
        let chances = match strategy {
            Strategy::Target(target) => target_turn(rules, tables, player, target)?,
            Strategy::Win if !rivals.is_empty() => contest.turn(tables, (player, &ahead), rivals)?,
            _ => return Ok(plan),
        };
        Ok(match chances {
            Chances::Known(turn) => Plan { chance: Some(turn), ..plan },
            Chances::TooEarly(early) => Plan { too_early: Some(early), ..plan },
        })
    })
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

/// Whether the target is neither reached nor out of reach.
fn is_undecided(rules: &Rules, player: Standing, target: u32) -> bool {
    target > player.total && target - player.total <= rules.most_remaining(player.state)
}

fn target_turn(
    rules: &Rules,
    tables: &mut Supply,
    player: Standing,
    target: u32,
) -> Result<Chances<ChanceTurn>, ReadError> {
    let mut curves = None;
    if is_undecided(rules, player, target) {
        let route = tables.target_route(player.state);
        match tables.follow(route)? {
            Chances::Known(table) => curves = Some(table),
            Chances::TooEarly(early) => return Ok(Chances::TooEarly(early)),
        }
    }
    let turn = Turn::new::<Damage>(rules, player.state, player.saved, |written, kept| {
        let curve = curves.as_ref().map_or(Ok(&[][..]), |curves| curves.curve(written.next, kept))?;
        Ok(chance_of(curve, i64::from(target) - i64::from(player.after(written, kept).total)).into())
    })?;
    Ok(Chances::Known(ChanceTurn { turn, exact: true }))
}
