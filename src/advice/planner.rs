//! Turning an aim into the worth of each move.

use std::sync::Arc;

use super::plan::Plan;
use super::shelf::{Shelf, TooEarly};
use super::win::{Field, Standing};
use super::{Advisor, Config};
use crate::error::Result;
use crate::rules::{Move, Rules, State};
use crate::sheet::Strategy;
use crate::solve::{Duel, Duels, Solved, Turn, against_finished, chance_of};
use crate::table::{Damage, Kind};

/// Winning is solved exactly up to this many open boxes against a finished field...
const EXACT_ALONE: usize = 6;
/// ...and up to this many each against one rival who is still playing.
const EXACT_DUEL: usize = 2;

/// What a turn is played for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aim<'a> {
    Expected,
    Greedy,
    Target { total: u32, target: u32 },
    Win { total: u32, rivals: &'a [Standing] },
}

impl<'a> Aim<'a> {
    /// With nobody to beat, playing to win is playing for points.
    pub fn of(strategy: Strategy, total: u32, rivals: &'a [Standing]) -> Self {
        match strategy {
            Strategy::Win if !rivals.is_empty() => Self::Win { total, rivals },
            Strategy::Expected | Strategy::Win => Self::Expected,
            Strategy::Greedy => Self::Greedy,
            Strategy::Target(target) => Self::Target { total, target },
        }
    }
}

impl Advisor {
    pub(crate) fn config(&self) -> &Config {
        self.shelf.config()
    }

    /// An advisor for one thread of a parallel job. It shares the tables that this one has opened, and solves
    /// for itself only positions with at most `late_boxes` open.
    pub(crate) fn fork(&self, late_boxes: usize) -> Self {
        Self::with_shelf(&self.rules, self.shelf.fork(late_boxes))
    }

    pub(super) fn with_shelf(rules: &Rules, shelf: Shelf) -> Self {
        Self { rules: rules.clone(), shelf, duels: Duels::new(rules) }
    }

    /// Runs `work`, and again with a rebuilt table whenever it meets a damaged one.
    pub(crate) fn mending<T>(&mut self, mut work: impl FnMut(&mut Self) -> Result<T>) -> Result<T> {
        loop {
            // A rebuilt table is used from memory, so each kind fails at most once.
            let result = work(self);
            match result.as_ref().err().and_then(|error| error.cause::<Damage>()) {
                Some(&Damage(kind)) => self.shelf.discard(kind),
                None => return result,
            }
        }
    }

    /// A table that covers `state`, with every value checked.
    pub(crate) fn sound_table(&mut self, kind: Kind, state: State) -> Result<Arc<Solved>> {
        self.mending(|advisor| {
            let solved = advisor.shelf.get(kind, state)?;
            solved.table.all()?;
            Ok(solved)
        })
    }

    /// A state's entry in a table of one value a state.
    pub(crate) fn value(&mut self, kind: Kind, state: State) -> Result<f64> {
        self.mending(|advisor| Ok(advisor.shelf.get(kind, state)?.value(state)?))
    }

    /// Plans the turn of a state that has an open box. Where chances cannot be had yet, the plan is for points,
    /// and comes with the round from which they can.
    pub(crate) fn plan(&mut self, state: State, aim: Aim<'_>) -> Result<(Plan, Option<usize>)> {
        self.mending(|advisor| {
            let rules = advisor.rules.clone();
            let (chance, from_round) = deferred(advisor.chances(state, aim))?;
            let (chance, exact) = chance.flatten().map_or((None, true), |(turn, exact)| (Some(turn), exact));
            let points = if matches!(aim, Aim::Greedy) {
                Turn::new(&rules, state, |step| Ok(step.gain.into()))?
            } else {
                let expected = advisor.shelf.get(Kind::Expected, state)?;
                Turn::new(&rules, state, |step| Ok(f64::from(step.gain) + expected.value(step.next)?))?
            };
            Ok((Plan { rules, state, points, chance, exact }, from_round))
        })
    }

    /// The turn by the chance of the aim, and whether that is exact; `None` for an aim that is no chance.
    fn chances(&mut self, state: State, aim: Aim<'_>) -> Result<Option<(Turn, bool)>> {
        let rules = self.rules.clone();
        match aim {
            Aim::Expected | Aim::Greedy => Ok(None),
            Aim::Target { total, target } => {
                let undecided = target > total && target - total <= rules.most_remaining(state);
                let curves = undecided.then(|| self.shelf.get(Kind::Targets, state)).transpose()?;
                let turn = Turn::new(&rules, state, |step| {
                    let curve = curves.as_ref().map_or(Ok(&[][..]), |curves| curves.values(step.next))?;
                    Ok(chance_of(curve, i64::from(target) - i64::from(total) - i64::from(step.gain)).into())
                })?;
                Ok(Some((turn, true)))
            }
            Aim::Win { total, rivals } => self.win_turn(Standing { state, total }, rivals).map(Some),
        }
    }

    fn win_turn(&mut self, player: Standing, rivals: &[Standing]) -> Result<(Turn, bool)> {
        let (rules, state) = (self.rules.clone(), player.state);
        let to_beat = rivals.iter().map(|rival| rival.total).max().unwrap_or(0);
        let behind = |standing: Standing| i64::from(to_beat) - i64::from(standing.total);
        if let Some(duel) = self.duel(state, rivals) {
            let turn = Turn::new(&rules, state, |step| {
                let next = Duel { player: step.next, rival_moves: true, ..duel };
                Ok(self.duels.chance(next, -behind(player.after(step)) as i32).into())
            });
            return Ok((turn?, true));
        }
        if rules.open(state).len() <= EXACT_ALONE && rivals.iter().all(|rival| rules.open(rival.state).is_empty()) {
            let ties_with = rivals.iter().filter(|rival| rival.total == to_beat).count();
            let turn =
                against_finished(&rules, (state, behind(player)), ties_with, self.config().runtime(), |chance| {
                    Turn::new(&rules, state, |step| Ok(chance(step.next, behind(player.after(step))).into()))
                });
            return Ok((turn?, true));
        }
        let (field, curves) = self.field(player, rivals)?;
        let estimate = |step: &Move| Ok(field.chance(player.after(step).total, curves.values(step.next)?));
        Ok((Turn::new(&rules, state, estimate)?, false))
    }

    /// The game of two, with the player to move, if it is small enough to solve.
    fn duel(&self, player: State, rivals: &[Standing]) -> Option<Duel> {
        let [Standing { state: rival, .. }] = *rivals else { return None };
        let late = |state| self.rules.open(state).len() <= EXACT_DUEL;
        (late(player) && late(rival)).then_some(Duel { player, rival, rival_moves: false })
    }

    /// The rivals as the player faces them, and the player's own curves.
    fn field(&mut self, player: Standing, rivals: &[Standing]) -> Result<(Field, Arc<Solved>)> {
        // The emptiest sheet goes first: if it is too early for that one, nothing is solved in vain.
        let emptiest = rivals.iter().chain([&player]).min_by_key(|standing| standing.state.filled.len());
        self.shelf.get(Kind::Targets, emptiest.unwrap_or(&player).state)?;
        let tables =
            rivals.iter().map(|rival| self.shelf.get(Kind::Targets, rival.state)).collect::<Result<Vec<_>>>()?;
        let curves = rivals.iter().zip(&tables).map(|(rival, table)| Ok((rival.total, table.values(rival.state)?)));
        let field =
            Field::new(&curves.collect::<Result<Vec<_>>>()?, player.total, self.rules.most_remaining(player.state));
        Ok((field, self.shelf.get(Kind::Targets, player.state)?))
    }

    /// Everyone's chance of winning between turns, with `to_move` next, and whether the chances are exact. `None`
    /// comes with the round from which they can be had.
    pub(crate) fn winning_chances(
        &mut self,
        standings: &[Standing],
        to_move: usize,
    ) -> Result<Deferred<(Vec<f64>, bool)>> {
        let rivals_of = |seat: usize| [&standings[..seat], &standings[seat + 1..]].concat();
        if let Some(duel) = self.duel(standings[to_move].state, &rivals_of(to_move)) {
            let lead = standings[to_move].total as i32 - standings[1 - to_move].total as i32;
            let chance = f64::from(self.duels.chance(duel, lead));
            let chances = (0..2).map(|seat| if seat == to_move { chance } else { 1.0 - chance }).collect();
            return Ok((Some((chances, true)), None));
        }
        deferred(self.mending(|advisor| {
            let chances = standings.iter().enumerate().map(|(seat, &player)| {
                let (field, curves) = advisor.field(player, &rivals_of(seat))?;
                Ok(field.chance(player.total, curves.values(player.state)?))
            });
            Ok((chances.collect::<Result<_>>()?, false))
        }))
    }
}

/// An answer, or the round from which it can be given.
pub(crate) type Deferred<T> = (Option<T>, Option<usize>);

pub(crate) fn deferred<T>(result: Result<T>) -> Result<Deferred<T>> {
    match result {
        Ok(answer) => Ok((Some(answer), None)),
        Err(error) => match error.cause::<TooEarly>() {
            Some(early) => Ok((None, Some(early.from_round))),
            None => Err(error),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Category, Game, Slots};

    fn chances(rules: &Rules, sheets: &[(Slots, u32)], to_move: usize) -> Deferred<(Vec<f64>, bool)> {
        let standing =
            |&(open, total): &(Slots, u32)| Standing { state: rules.state(rules.slots() - open, 0, false), total };
        let standings: Vec<Standing> = sheets.iter().map(standing).collect();
        Advisor::new(rules, &Config::default().in_memory()).winning_chances(&standings, to_move).unwrap()
    }

    #[test]
    fn winning_chances_are_those_of_the_yatzy_that_decides_the_game() {
        /// The chance of five alike in three rolls.
        const YATZY: f64 = 2_783_176.0 / 60_466_176.0;
        let rules = Rules::default();
        let (done, last) = (Slots::NONE, Slots::NONE.with(rules.slot(Category::Yatzy).unwrap()));
        for (sheets, to_move, expected, exact) in [
            (&[(done, 200), (last, 160)][..], 1, &[1.0 - YATZY, YATZY][..], true),
            (&[(last, 150), (done, 200)], 0, &[YATZY / 2.0, 1.0 - YATZY / 2.0], true),
            (&[(last, 160), (last, 170)], 0, &[YATZY * (1.0 - YATZY), 1.0 - YATZY * (1.0 - YATZY)], true),
            (&[(done, 200), (done, 200), (last, 160)], 2, &[(1.0 - YATZY) / 2.0, (1.0 - YATZY) / 2.0, YATZY], false),
        ] {
            let (found, is_exact) = chances(&rules, sheets, to_move).0.unwrap();
            assert_eq!((found.len(), is_exact), (expected.len(), exact));
            assert!(found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-6), "{found:?}");
        }
    }

    #[test]
    fn early_in_maxi_winning_chances_name_their_round() {
        let rules = Rules::builder().game(Game::Maxi).build().unwrap();
        assert_eq!(chances(&rules, &[(rules.slots(), 0); 2], 0), (None, Some(11)));
    }
}
