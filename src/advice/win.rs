//! The chance of winning: exact near the game's end, and else estimated from each player's target curve.

use std::convert::Infallible;
use std::sync::Arc;

use super::field::{Field, Standing};
use super::plan::ChanceTurn;
use crate::engine::{Duel, Duels, Solved, Turn, against_finished};
use crate::error::Result;
use crate::rules::{Rules, State};
use crate::tables::{Chances, Damage, ReadError, Supply, TableKind};

/// Winning is solved exactly up to this many open boxes against a finished field...
const EXACT_ALONE: usize = 6;
/// ...and up to this many each against one rival who is still playing, unless rolls are saved.
const EXACT_DUEL: usize = 2;

/// Every player's chance of winning, between turns. A shared first place counts as its share.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WinningChances {
    /// One for each sheet, in their order.
    pub chances: Vec<f64>,
    /// False if they are estimates, as they are until the last rounds.
    pub exact: bool,
}

enum Method {
    /// The game of two, solved with the player to move.
    Duel(Duel),
    /// Every rival has finished.
    Alone,
    Estimate,
}

impl Method {
    fn of(rules: &Rules, player: State, rivals: &[Standing]) -> Self {
        let open = |state| rules.open(state).len();
        match *rivals {
            [rival] if !rules.saves_rolls() && open(player) <= EXACT_DUEL && open(rival.state) <= EXACT_DUEL => {
                Self::Duel(Duel { player, rival: rival.state, rival_moves: false })
            }
            _ if open(player) <= EXACT_ALONE && rivals.iter().all(|rival| open(rival.state) == 0) => Self::Alone,
            _ => Self::Estimate,
        }
    }
}

/// The states whose curves [`turn`] reads.
pub(super) fn curves_needed(rules: &Rules, player: Standing, rivals: &[Standing]) -> Vec<State> {
    if !matches!(Method::of(rules, player.state, rivals), Method::Estimate) {
        return Vec::new();
    }
    let everyone = rivals.iter().chain([&player]).map(|standing| standing.state);
    [emptiest(player, rivals)].into_iter().chain(everyone).collect()
}

fn emptiest(player: Standing, rivals: &[Standing]) -> State {
    rivals.iter().chain([&player]).min_by_key(|standing| standing.state.filled.len()).unwrap_or(&player).state
}

/// The player's turn, by the chance of winning.
pub(super) fn turn(
    rules: &Rules,
    tables: &mut Supply,
    duels: &mut Duels,
    player: Standing,
    rivals: &[Standing],
) -> Result<Chances<ChanceTurn>, ReadError> {
    let state = player.state;
    let to_beat = rivals.iter().map(|rival| rival.total).max().unwrap_or(0);
    let behind = |standing: Standing| i64::from(to_beat) - i64::from(standing.total);
    let Ok(turn) = match Method::of(rules, state, rivals) {
        Method::Duel(duel) => Turn::new::<Infallible>(rules, state, 0, |written, _| {
            let next = Duel { player: written.next, rival_moves: true, ..duel };
            Ok(duels.chance(next, -behind(player.after(written, 0)) as i32).into())
        }),
        Method::Alone => {
            let ties_with = rivals.iter().filter(|rival| rival.total == to_beat).count();
            let ask = |chance: &dyn Fn(State, u8, i64) -> f32| {
                Turn::new(rules, state, player.saved, |written, kept| {
                    Ok(chance(written.next, kept, behind(player.after(written, kept))).into())
                })
            };
            let runtime = &tables.runtime;
            runtime.run(|| against_finished(rules, (state, behind(player)), ties_with, runtime, ask))?
        }
        Method::Estimate => return estimated_turn(rules, tables, player, rivals),
    };
    Ok(Chances::Known(ChanceTurn { turn, exact: true }))
}

fn estimated_turn(
    rules: &Rules,
    tables: &mut Supply,
    player: Standing,
    rivals: &[Standing],
) -> Result<Chances<ChanceTurn>, ReadError> {
    let estimate = match Estimate::new(rules, tables, player, rivals)? {
        Chances::Known(estimate) => estimate,
        Chances::TooEarly(early) => return Ok(Chances::TooEarly(early)),
    };
    let turn =
        Turn::new(rules, player.state, player.saved, |written, kept| estimate.chance(player.after(written, kept)))?;
    Ok(Chances::Known(ChanceTurn { turn, exact: false }))
}

/// Everyone's chance between turns, with the player in seat `to_move` next.
pub(super) fn winning_chances(
    rules: &Rules,
    tables: &mut Supply,
    duels: &mut Duels,
    standings: &[Standing],
    to_move: usize,
) -> Result<Chances<WinningChances>> {
    let rivals_of = |seat: usize| [&standings[..seat], &standings[seat + 1..]].concat();
    if let Method::Duel(duel) = Method::of(rules, standings[to_move].state, &rivals_of(to_move)) {
        let lead = standings[to_move].total as i32 - standings[1 - to_move].total as i32;
        let chance = f64::from(duels.chance(duel, lead));
        let chances = (0..2).map(|seat| if seat == to_move { chance } else { 1.0 - chance }).collect();
        return Ok(Chances::Known(WinningChances { chances, exact: true }));
    }
    tables.mending(|tables| {
        let mut chances = Vec::new();
        for (seat, &player) in standings.iter().enumerate() {
            match Estimate::new(rules, tables, player, &rivals_of(seat))? {
                Chances::Known(estimate) => chances.push(estimate.chance(player)?),
                Chances::TooEarly(early) => return Ok(Chances::TooEarly(early)),
            }
        }
        Ok(Chances::Known(WinningChances { chances, exact: false }))
    })
}

/// The rivals as one player faces them, and that player's own curves.
struct Estimate {
    field: Field,
    curves: Arc<Solved>,
}

impl Estimate {
    fn new(
        rules: &Rules,
        tables: &mut Supply,
        player: Standing,
        rivals: &[Standing],
    ) -> Result<Chances<Self>, ReadError> {
        // The emptiest sheet goes first: if it is too early for that one, nothing is solved in vain.
        if let Chances::TooEarly(early) = tables.try_get(TableKind::Targets, emptiest(player, rivals))? {
            return Ok(Chances::TooEarly(early));
        }
        let mut found = Vec::with_capacity(rivals.len() + 1);
        for standing in rivals.iter().chain([&player]) {
            match tables.try_get(TableKind::Targets, standing.state)? {
                Chances::Known(table) => found.push(table),
                Chances::TooEarly(early) => return Ok(Chances::TooEarly(early)),
            }
        }
        let mut rival_curves = Vec::with_capacity(rivals.len());
        for (rival, table) in rivals.iter().zip(&found) {
            rival_curves.push((rival.total, table.curve(rival.state, rival.saved)?));
        }
        let field = Field::new(&rival_curves, player.total, rules.most_remaining(player.state));
        Ok(Chances::Known(Self { field, curves: found.swap_remove(rivals.len()) }))
    }

    /// The player's chance, now or after a move.
    fn chance(&self, player: Standing) -> Result<f64, Damage> {
        Ok(self.field.chance(player.total, self.curves.curve(player.state, player.saved)?))
    }
}
