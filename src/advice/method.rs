//! How the chance of a goal is found. One choice serves a turn, its cost, and the chances between turns.

use std::sync::OnceLock;

use super::ahead::{PointsAhead, Want};
use super::duel::{DuelRoute, Duellist};
use super::estimate::Estimate;
use super::field::Standing;
use super::plan::ChanceTurn;
use super::planner::Situation;
use super::sketch::Sketcher;
use crate::engine::{Pairing, Turn, against_finished, chance_of};
use crate::error::Result;
use crate::game::Strategy;
use crate::limits;
use crate::rules::{Move, Rules, State};
use crate::tables::{Chances, Damage, ReadError, Route, Supply};

/// Every player's chance of winning, between turns. A shared first place counts as its share.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WinningChances {
    /// One for each sheet, in their order.
    pub chances: Vec<f64>,
    /// False if they are estimates.
    pub exact: bool,
}

pub(super) enum Method {
    /// A target, with the route to its curves unless it is reached or out of reach.
    Target(u32, Option<Route>),
    /// The game of two, solved with the player to move.
    Duel(DuelRoute, Pairing),
    /// Every rival has finished.
    Alone,
    Estimate,
}

/// The chance of the goal once the turn has ended with a move, keeping so many rolls.
type Payoff<'a> = &'a mut dyn FnMut(&Move, u8) -> Result<f64, Damage>;

/// What the methods have worked out that may serve again.
pub(super) struct Workings {
    pub duellist: Duellist,
    sketcher: OnceLock<Sketcher>,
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

impl Method {
    /// For the chance of winning before the player's turn. This solves nothing.
    fn to_win(tables: &mut Supply, workings: &Workings, player: Standing, rivals: &[Standing]) -> Self {
        let [rival] = *rivals else { return Self::Estimate };
        let pairing = pairing(player, rival);
        workings.duellist.route(tables, pairing).map_or(Self::Estimate, |route| Self::Duel(route, pairing))
    }

    /// For the moves of the turn; `None` if it is played for points. This solves nothing.
    pub fn of_turn(tables: &mut Supply, workings: &Workings, situation: Situation<'_>) -> Option<Self> {
        let Situation { player, strategy, rivals } = situation;
        match strategy {
            Strategy::Target(target) => {
                let most = player.total + tables.rules.most_remaining(player.state);
                let is_undecided = player.total < target && target <= most;
                Some(Self::Target(target, is_undecided.then(|| tables.target_route(player.state))))
            }
            Strategy::Win if !rivals.is_empty() => {
                let open = |standing: &Standing| tables.rules.open(standing.state).len();
                let is_alone =
                    open(&player) <= limits::EXACT_ALONE_BOXES && rivals.iter().all(|rival| open(rival) == 0);
                // A game's last turn is in the memo of duels, which is quicker still.
                if is_alone && open(&player) > 1 {
                    return Some(Self::Alone);
                }
                Some(match Self::to_win(tables, workings, player, rivals) {
                    Self::Estimate if is_alone => Self::Alone,
                    method => method,
                })
            }
            _ => None,
        }
    }

    /// What [`Self::turn`] asks of the tables, beside the player's expected points.
    pub fn wants(self, tables: &mut Supply, workings: &Workings, situation: Situation<'_>) -> Vec<Want> {
        let Situation { player, rivals, .. } = situation;
        match self {
            Self::Target(_, Some(route)) | Self::Duel(DuelRoute::Table(route), _) => vec![Want::Table(route)],
            Self::Target(_, None) | Self::Duel(DuelRoute::Memo, _) | Self::Alone => Vec::new(),
            Self::Estimate => Estimate::new(tables, &workings.sketcher, player, rivals).wants(player, rivals),
        }
    }

    /// The player's turn, solved for this method's payoff.
    pub fn turn(
        self,
        tables: &mut Supply,
        workings: &mut Workings,
        Situation { player, rivals, .. }: Situation<'_>,
        ahead: &PointsAhead<'_>,
    ) -> Result<Chances<ChanceTurn>, ReadError> {
        let rules = &tables.rules.clone();
        let solve = |payoff: Payoff<'_>, exact: bool| {
            Turn::new(rules, player.state, player.saved, payoff).map(|turn| ChanceTurn { turn, exact })
        };
        let short_of = |total: u32, standing: Standing| i64::from(total) - i64::from(standing.total);
        let turn = match self {
            Self::Target(target, route) => {
                let curves = match route.map(|route| tables.follow(route)).transpose()? {
                    Some(Chances::TooEarly(early)) => return Ok(Chances::TooEarly(early)),
                    Some(Chances::Known(curves)) => Some(curves),
                    None => None,
                };
                let mut payoff = |written: &Move, kept| {
                    let curve = curves.as_ref().map_or(Ok(&[][..]), |curves| curves.curve(written.next, kept))?;
                    Ok(chance_of(curve, short_of(target, player.after(written, kept))).into())
                };
                solve(&mut payoff, true)?
            }
            Self::Duel(route, pairing) => {
                let mut duel = workings.duellist.solve(tables, route, pairing)?;
                solve(&mut |written, _| duel.chance(pairing, Some(written)), knows_order(rules, player, rivals[0]))?
            }
            Self::Alone => {
                let to_beat = rivals.iter().map(|rival| rival.total).max().unwrap_or(0);
                let ties_with = rivals.iter().filter(|rival| rival.total == to_beat).count();
                let ask = |chance: &dyn Fn(State, u8, i64) -> f32| {
                    let needed = |written: &Move, kept| short_of(to_beat, player.after(written, kept));
                    solve(&mut |written, kept| Ok(chance(written.next, kept, needed(written, kept)).into()), true)
                };
                let (runtime, root) = (&tables.runtime, (player.state, short_of(to_beat, player)));
                runtime.run(|| against_finished(rules, root, ties_with, runtime, ask))??
            }
            Self::Estimate => match Estimate::new(tables, &workings.sketcher, player, rivals).payoff(player, rivals)? {
                Chances::Known(mut payoff) => solve(&mut |written, kept| payoff.of(written, kept, ahead), false)?,
                Chances::TooEarly(early) => return Ok(Chances::TooEarly(early)),
            },
        };
        Ok(Chances::Known(turn))
    }
}

impl Workings {
    pub fn new(rules: &Rules) -> Self {
        Self { duellist: Duellist::new(rules), sketcher: OnceLock::new() }
    }

    /// Everyone's chance between turns, with the player in seat `to_move` next.
    pub fn winning_chances(
        &mut self,
        tables: &mut Supply,
        standings: &[Standing],
        to_move: usize,
    ) -> Result<Chances<WinningChances>> {
        let mut rivals = standings.to_vec();
        let player = rivals.remove(to_move);
        tables.mending(|tables| {
            let Method::Duel(route, pairing) = Method::to_win(tables, self, player, &rivals) else {
                let chances = Estimate::new(tables, &self.sketcher, player, &rivals).chances(standings)?;
                return Ok(chances.map(|chances| WinningChances { chances, exact: false }));
            };
            let chance = self.duellist.solve(tables, route, pairing)?.chance(pairing, None)?;
            let chances = (0..2).map(|seat| if seat == to_move { chance } else { 1.0 - chance }).collect();
            Ok(Chances::Known(WinningChances { chances, exact: knows_order(&tables.rules, player, rivals[0]) }))
        })
    }
}
