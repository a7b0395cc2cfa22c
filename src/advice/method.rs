//! The chance of winning: exact where the game is small enough, and else estimated.

use super::ahead::{PointsAhead, Want};
use super::duel::{DuelRoute, Duellist};
use super::estimate::{Estimator, HandOver};
use super::field::Standing;
use super::plan::ChanceTurn;
use crate::engine::{Pairing, Turn, against_finished};
use crate::error::Result;
use crate::limits;
use crate::rules::{Rules, State};
use crate::tables::{Chances, Damage, ReadError, Supply};

/// Every player's chance of winning, between turns. A shared first place counts as its share.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WinningChances {
    /// One for each sheet, in their order.
    pub chances: Vec<f64>,
    /// False if they are estimates.
    pub exact: bool,
}

enum Method {
    /// The game of two, solved with the player to move.
    Duel(DuelRoute, Pairing),
    /// Every rival has finished.
    Alone,
    Estimate,
}

/// Works out chances of winning, and keeps what may serve again.
pub(super) struct Contest {
    rules: Rules,
    duellist: Duellist,
    estimator: Estimator,
}

/// Without their seats, a mover who is behind on the sheet is taken to sit second.
fn pairing(mover: Standing, waiter: Standing) -> Pairing {
    let mover_opens = match (mover.seat, waiter.seat) {
        (Some(own), Some(other)) => own < other,
        _ => mover.state.filled.len() >= waiter.state.filled.len(),
    };
    Pairing { mover: mover.state, waiter: waiter.state, lead: mover.total as i32 - waiter.total as i32, mover_opens }
}

/// Whether the order of the turns to come is certain. Sheets that are out of step do not tell who opens a round.
fn knows_order(rules: &Rules, mover: Standing, waiter: Standing) -> bool {
    let [own, other] = [mover, waiter].map(|standing| rules.open(standing.state).len());
    let in_step = own == other || own == other + 1;
    mover.seat.and(waiter.seat).is_some() || in_step || own <= 1 || other == 0
}

impl Contest {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), duellist: Duellist::new(rules), estimator: Estimator::new(rules) }
    }

    /// For simulated games.
    pub fn in_bulk(rules: &Rules) -> Self {
        let mut contest = Self::new(rules);
        contest.duellist.solves_on_the_spot = false;
        contest
    }

    fn method(&self, tables: &mut Supply, player: Standing, rivals: &[Standing]) -> Method {
        let open = |standing: &Standing| self.rules.open(standing.state).len();
        let is_alone = open(&player) <= limits::EXACT_ALONE_BOXES && rivals.iter().all(|rival| open(rival) == 0);
        // A game's last turn is in the memo of duels, which is quicker still.
        if let [rival] = *rivals
            && (!is_alone || open(&player) == 1)
            && let Some(route) = self.duellist.route(tables, pairing(player, rival))
        {
            return Method::Duel(route, pairing(player, rival));
        }
        if is_alone { Method::Alone } else { Method::Estimate }
    }

    /// What [`Self::turn`] asks of the tables.
    pub fn wants(&self, tables: &mut Supply, player: Standing, rivals: &[Standing]) -> Vec<Want> {
        match self.method(tables, player, rivals) {
            Method::Duel(DuelRoute::Table(route), _) => vec![Want::Table(route)],
            Method::Duel(DuelRoute::Memo, _) | Method::Alone => Vec::new(),
            Method::Estimate => {
                let rules = &self.rules;
                let hand_over = HandOver::new(rules, tables, rivals.iter().copied().chain([player]));
                let playing = rivals.iter().filter(|rival| !rules.open(rival.state).is_empty());
                let theirs = playing.map(|rival| hand_over.want(rules, rival.state, 0));
                [hand_over.want(rules, player.state, 1)].into_iter().chain(theirs).collect()
            }
        }
    }

    /// The player's turn, by the chance of winning.
    pub fn turn(
        &mut self,
        tables: &mut Supply,
        (player, ahead): (Standing, &PointsAhead<'_>),
        rivals: &[Standing],
    ) -> Result<Chances<ChanceTurn>, ReadError> {
        let turn = match self.method(tables, player, rivals) {
            Method::Duel(route, pairing) => {
                let mut duel = self.duellist.solve(tables, route, pairing)?;
                let turn = Turn::new(&self.rules, player.state, 0, |written, _| duel.chance(pairing, Some(written)))?;
                return Ok(Chances::Known(ChanceTurn { turn, exact: knows_order(&self.rules, player, rivals[0]) }));
            }
            Method::Alone => alone(&self.rules, tables, player, rivals)?,
            Method::Estimate => {
                let turn = self.estimator.turn(tables, (player, ahead), rivals)?;
                return Ok(turn.map(|turn| ChanceTurn { turn, exact: false }));
            }
        };
        Ok(Chances::Known(ChanceTurn { turn, exact: true }))
    }

    /// The mover's exact chance between turns, if the game of two can be solved.
    pub fn duel(&mut self, tables: &mut Supply, pairing: Pairing) -> Result<Option<f64>> {
        tables.mending(|tables| {
            let Some(route) = self.duellist.route(tables, pairing) else { return Ok(None) };
            let mut duel = self.duellist.solve(tables, route, pairing)?;
            Ok(Some(duel.chance(pairing, None)?))
        })
    }

    /// Everyone's chance between turns, with the player in seat `to_move` next.
    pub fn winning_chances(
        &mut self,
        tables: &mut Supply,
        standings: &[Standing],
        to_move: usize,
    ) -> Result<Chances<WinningChances>> {
        if standings.len() == 2
            && let Some(chance) = self.duel(tables, pairing(standings[to_move], standings[1 - to_move]))?
        {
            let chances = (0..2).map(|seat| if seat == to_move { chance } else { 1.0 - chance }).collect();
            let exact = knows_order(&self.rules, standings[to_move], standings[1 - to_move]);
            return Ok(Chances::Known(WinningChances { chances, exact }));
        }
        let chances = tables.mending(|tables| self.estimator.chances(tables, standings))?;
        Ok(chances.map(|chances| WinningChances { chances, exact: false }))
    }
}

/// The turn of a player whose rivals have all finished.
fn alone(rules: &Rules, tables: &Supply, player: Standing, rivals: &[Standing]) -> Result<Turn, ReadError> {
    let to_beat = rivals.iter().map(|rival| rival.total).max().unwrap_or(0);
    let ties_with = rivals.iter().filter(|rival| rival.total == to_beat).count();
    let behind = |standing: Standing| i64::from(to_beat) - i64::from(standing.total);
    let ask = |chance: &dyn Fn(State, u8, i64) -> f32| {
        Turn::new::<Damage>(rules, player.state, player.saved, |written, kept| {
            Ok(chance(written.next, kept, behind(player.after(written, kept))).into())
        })
    };
    let runtime = &tables.runtime;
    Ok(runtime.run(|| against_finished(rules, (player.state, behind(player)), ties_with, runtime, ask))??)
}
