//! Turning a strategy into the worth of each move.

use std::convert::Infallible;

use super::field::Standing;
use super::plan::{ChanceTurn, Plan};
use super::win;
use crate::engine::{Duels, Recalled, Solved, Turn, chance_of};
use crate::error::Result;
use crate::game::Strategy;
use crate::rules::{Rules, State};
use crate::tables::{Chances, Damage, ReadError, Supply, TableKind};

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

    /// The states whose target curves the plan reads, in the order that it asks for them.
    pub fn curves_needed(&self, rules: &Rules) -> Vec<State> {
        match self.strategy {
            Strategy::Target(target) if is_undecided(rules, self.player, target) => vec![self.player.state],
            Strategy::Win if !self.rivals.is_empty() => win::curves_needed(rules, self.player, self.rivals),
            _ => Vec::new(),
        }
    }
}

/// Plans the turn of a player who has an open box. Where it is too early for chances, the plan is for points.
pub(super) fn plan(rules: &Rules, tables: &mut Supply, duels: &mut Duels, situation: Situation<'_>) -> Result<Plan> {
    let Situation { player, strategy, rivals } = situation;
    let state = player.state;
    tables.mending(|tables| {
        let chances = match strategy {
            Strategy::Target(target) => Some(target_turn(rules, tables, player, target)?),
            Strategy::Win if !rivals.is_empty() => Some(win::turn(rules, tables, duels, player, rivals)?),
            Strategy::Expected | Strategy::Greedy | Strategy::Win => None,
        };
        let (chance, too_early) = match chances {
            Some(Chances::Known(turn)) => (Some(turn), None),
            Some(Chances::TooEarly(early)) => (None, Some(early)),
            None => (None, None),
        };
        let points = match strategy {
            Strategy::Greedy => greedy_turn(rules, player),
            _ => points_turn(&*tables.get(TableKind::Expected, state)?, player)?,
        };
        Ok(Plan { rules: rules.clone(), state, points, chance, too_early })
    })
}

impl Plan {
    /// From an expected-score table that has the player's state.
    pub fn for_points(expected: &Solved, player: Standing) -> Result<Self, Damage> {
        let (rules, points) = (expected.layout.space.rules().clone(), points_turn(expected, player)?);
        Ok(Self { rules, state: player.state, points, chance: None, too_early: None })
    }
}

fn greedy_turn(rules: &Rules, player: Standing) -> Turn {
    let Ok(turn) = Turn::new::<Infallible>(rules, player.state, player.saved, |written, _| Ok(written.gain.into()));
    turn
}

fn points_turn(expected: &Solved, player: Standing) -> Result<Turn, Damage> {
    let (rules, Standing { state, saved, .. }) = (expected.layout.space.rules(), player);
    if !rules.saves_rolls() {
        return Turn::new(rules, state, 0, |written, _| Ok(f64::from(written.gain) + expected.value(written.next)?));
    }
    let ahead = Recalled::after(expected, state, saved)?;
    Turn::new(rules, state, saved, |written, kept| Ok(f64::from(written.gain) + ahead.value(written.next, kept)))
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
        match tables.try_get(TableKind::Targets, player.state)? {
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
