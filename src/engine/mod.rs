//! Backward induction for each objective, all on the one turn kernel.

pub(crate) mod arrays;
mod columns;
mod duel;
mod early;
mod exits;
mod expected;
mod finish;
mod layer;
mod pairs;
mod policy;
mod saving;
mod single;
mod space;
mod target;
#[cfg(test)]
mod tests;
pub(crate) mod turn;
mod two_players;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use duel::{Duel, Duels};
pub(crate) use early::EARLY_BOXES;
pub(crate) use finish::against_finished;
pub(crate) use pairs::{DuelSeat, Pairing};
pub(crate) use policy::Policy;
pub(crate) use saving::Recalled;
pub(crate) use single::Turn;
pub(crate) use space::{Block, Space};
pub(crate) use target::{chance_of, curve};

use crate::rules::{Rules, State, lattice};
use crate::runtime::{Meter, Runtime};
use crate::stored::{Damage, TableKind};
use early::EarlyCurves;
use pairs::Pairs;
use saving::Ladders;
use target::{Curves, Spans};

/// Following best play out of a state takes about this many times the work of solving it.
pub(crate) const FOLLOWING_PLAY: u64 = 8;

/// Carrying the chance of the bonus beside the points takes about this many times.
const CARRYING_BONUS: u64 = 3;

/// Some turns, counted as turns of five dice. A turn's work grows with the number of holds and rolls.
pub(crate) fn work_of(rules: &Rules, turns: u64) -> u64 {
    let nodes = |dice| lattice::level(dice).end as u64;
    turns.saturating_mul(nodes(rules.dice())) / nodes(5)
}

/// Where one objective's values lie for the states of a space.
pub(crate) struct TableLayout {
    pub kind: TableKind,
    pub space: Arc<Space>,
    shape: TableShape,
}

/// What a table has for each state.
enum TableShape {
    /// One value.
    Single,
    /// A value for each number of saved rolls.
    Ladders(Ladders),
    /// A curve of targets, for each number of saved rolls.
    Curves(Curves),
    /// The same in the early rounds, and nothing later.
    Early(EarlyCurves),
    /// A window of leads for each of the other player's states. `None` where those are too many to lay out.
    Pairs(Option<Box<Pairs>>),
}

impl TableLayout {
    pub fn new(kind: TableKind, space: Arc<Space>) -> Self {
        let shape = match kind {
            TableKind::Targets => TableShape::Curves(Curves::new(&space)),
            TableKind::EarlyTargets => TableShape::Early(EarlyCurves::new(&space)),
            TableKind::Duel => TableShape::Pairs(Pairs::new([space.clone(), space.clone()], 0, true).map(Box::new)),
            _ if !space.rules().saves_rolls() => TableShape::Single,
            TableKind::Expected => TableShape::Ladders(Ladders::stored(&space)),
            _ => TableShape::Ladders(Ladders::all(&space)),
        };
        Self { kind, space, shape }
    }

    /// The game of two from one position on.
    pub fn of_duel(rules: &Rules, Pairing { mover, waiter, lead, mover_opens }: Pairing) -> Self {
        let spaces = [mover, waiter].map(|root| Arc::new(Space::new(rules, root)));
        Self {
            kind: TableKind::Duel,
            space: spaces[0].clone(),
            shape: TableShape::Pairs(Pairs::new(spaces, lead, mover_opens).map(Box::new)),
        }
    }

    /// The mover's seat, if this is a game of two that has the position.
    #[inline]
    pub fn seat_of(&self, pairing: Pairing) -> Option<DuelSeat> {
        if let TableShape::Pairs(Some(pairs)) = &self.shape { pairs.seat_of(pairing) } else { None }
    }

    /// Where a state's values lie.
    #[inline]
    pub fn range(&self, state: State) -> Range<usize> {
        let space = &self.space;
        match &self.shape {
            TableShape::Single => space.index(state)..space.index(state) + 1,
            TableShape::Ladders(ladders) => ladders.range(space, state),
            TableShape::Curves(curves) => curves.range(space, state),
            TableShape::Early(early) => early.range(space, state),
            TableShape::Pairs(_) => 0..0,
        }
    }

    /// In a game of two, the chance of the player in `seat`, who has the first of `states` and is `lead` ahead.
    #[inline]
    pub fn duel_chance(
        &self,
        seat: DuelSeat,
        states: [State; 2],
        lead: i32,
        value_at: impl FnOnce(usize) -> Result<f32, Damage>,
    ) -> Result<f64, Damage> {
        let TableShape::Pairs(pairs) = &self.shape else { unreachable!("only a game of two has seats") };
        two_players::chance(laid_out(pairs), seat, states, lead, value_at)
    }

    pub fn len(&self) -> usize {
        match &self.shape {
            TableShape::Single => self.space.len(),
            TableShape::Ladders(ladders) => ladders.len(),
            TableShape::Curves(curves) => curves.len(),
            TableShape::Early(early) => early.len(),
            // More than is ever solved.
            TableShape::Pairs(pairs) => pairs.as_ref().map_or(u32::MAX as usize, |pairs| pairs.len()),
        }
    }

    pub fn bytes(&self) -> u64 {
        self.len() as u64 * size_of::<f32>() as u64
    }

    /// What a solve holds for a while, beside the table.
    pub fn scratch_bytes(&self) -> u64 {
        let values = match &self.shape {
            TableShape::Ladders(ladders) => saving::scratch_len(&self.space, self.kind, ladders),
            TableShape::Early(early) => early.scratch_len(),
            TableShape::Pairs(Some(pairs)) => return pairs.index_bytes(),
            _ => 0,
        };
        values as u64 * size_of::<f32>() as u64
    }

    /// How many values a solve works out, with those that the table leaves out.
    pub fn solved_len(&self) -> usize {
        match &self.shape {
            TableShape::Ladders(_) => Ladders::all(&self.space).len(),
            TableShape::Early(early) => early.solved_len(),
            _ => self.len(),
        }
    }

    /// The turns that a solve works out, counted as turns of five dice.
    pub fn work(&self) -> u64 {
        let per_value = if self.kind == TableKind::Bonus { CARRYING_BONUS } else { 1 };
        work_of(self.space.rules(), per_value * self.solved_len() as u64)
    }

    /// What [`Self::solve`] advances its progress by.
    pub fn steps(&self) -> u64 {
        (if let TableShape::Early(early) = &self.shape { early.solved_len() } else { self.len() }) as u64
    }

    /// Whether [`Self::solve`] needs a policy.
    pub fn follows_policy(&self) -> bool {
        self.kind == TableKind::Bonus && matches!(self.shape, TableShape::Single)
    }

    /// Solves every state. The chance of the bonus is that of a `policy`; the other objectives make their own.
    /// Target curves that are `known` are copied, since the players' sheets share many of the states ahead.
    pub fn solve<'a>(
        &self,
        policy: Option<Policy<'_>>,
        known: &(dyn Fn(State) -> Option<&'a [f32]> + Sync),
        runtime: &Runtime,
        progress: &Meter<'_>,
    ) -> Vec<f32> {
        match (&self.shape, policy) {
            (TableShape::Curves(curves), _) => target::solve(&self.space, curves, 1.0, known, runtime, progress),
            (TableShape::Early(early), _) => early.solve(&self.space, runtime, progress),
            (TableShape::Pairs(pairs), _) => two_players::solve(laid_out(pairs), runtime, progress),
            (TableShape::Ladders(ladders), _) => saving::solve(&self.space, self.kind, ladders, runtime, progress),
            (TableShape::Single, policy) => {
                expected::solve(&self.space, policy.map(|it| it.expected), runtime, progress)
            }
        }
    }
}

fn laid_out(pairs: &Option<Box<Pairs>>) -> &Pairs {
    pairs.as_ref().expect("a game that is too large to lay out is not solved")
}
