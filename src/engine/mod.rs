//! Backward induction for each objective, all on the one turn kernel.

mod bonus;
mod duel;
mod endings;
mod expected;
mod finish;
mod policy;
mod saving;
mod single;
mod space;
mod target;
#[cfg(test)]
mod tests;
pub(crate) mod turn;

use std::sync::Arc;

pub(crate) use duel::{Duel, Duels};
pub(crate) use finish::against_finished;
pub(crate) use policy::Policy;
pub(crate) use saving::Recalled;
pub(crate) use single::Turn;
pub(crate) use space::{Block, Space};
pub(crate) use target::chance_of;

use crate::rules::State;
use crate::runtime::{Progress, Runtime};
use crate::tables::{Damage, Table, TableKind};
use saving::Ladders;
use target::{Curves, Spans};

/// Where one objective's values lie for the states of a space.
pub(crate) struct Layout {
    pub kind: TableKind,
    pub space: Arc<Space>,
    shape: Shape,
}

/// What a table has for each state.
enum Shape {
    /// One value.
    Single,
    /// A value for each number of saved rolls.
    Ladders(Ladders),
    /// A curve of targets, for each number of saved rolls.
    Curves(Curves),
}

impl Layout {
    pub fn new(kind: TableKind, space: Arc<Space>) -> Self {
        let shape = match kind {
            TableKind::Targets => Shape::Curves(Curves::new(&space)),
            _ if !space.rules().saves_rolls() => Shape::Single,
            TableKind::Expected => Shape::Ladders(Ladders::stored(&space)),
            _ => Shape::Ladders(Ladders::all(&space)),
        };
        Self { kind, space, shape }
    }

    pub fn len(&self) -> usize {
        match &self.shape {
            Shape::Single => self.space.len(),
            Shape::Ladders(ladders) => ladders.len(),
            Shape::Curves(curves) => curves.len(),
        }
    }

    pub fn bytes(&self) -> u64 {
        self.len() as u64 * size_of::<f32>() as u64
    }

    /// What a solve holds for a while, beside the table.
    pub fn scratch_bytes(&self) -> u64 {
        let Shape::Ladders(ladders) = &self.shape else { return 0 };
        saving::scratch_len(&self.space, self.kind, ladders) as u64 * size_of::<f32>() as u64
    }

    /// How many values a solve works out, with those that the table leaves out.
    pub fn solved_len(&self) -> usize {
        if let Shape::Ladders(_) = self.shape { Ladders::all(&self.space).len() } else { self.len() }
    }

    /// Whether [`Self::solve`] needs a policy.
    pub fn follows_policy(&self) -> bool {
        self.kind == TableKind::Bonus && matches!(self.shape, Shape::Single)
    }

    /// Solves every state. The chance of the bonus is that of a `policy`; the other objectives make their own.
    /// Target curves are taken from the `others` of the same rules where they can be, since the players' sheets
    /// share many of the states ahead. `progress` advances by the number of values.
    pub fn solve(
        &self,
        policy: Option<Policy<'_>>,
        others: &[Arc<Solved>],
        runtime: &Runtime,
        progress: &Progress<'_>,
    ) -> Vec<f32> {
        let known = |state| others.iter().find(|other| other.has(self.kind, state))?.values(state).ok();
        match (&self.shape, policy) {
            (Shape::Curves(curves), _) => target::solve(&self.space, curves, 1.0, &known, runtime, progress),
            (Shape::Ladders(ladders), _) => saving::solve(&self.space, self.kind, ladders, runtime, progress),
            (Shape::Single, Some(policy)) => bonus::solve(&self.space, policy, runtime, progress),
            (Shape::Single, None) => expected::solve(&self.space, runtime, progress),
        }
    }
}

pub(crate) struct Solved {
    pub layout: Layout,
    pub table: Table<f32>,
}

impl Solved {
    pub fn has(&self, kind: TableKind, state: State) -> bool {
        self.layout.kind == kind && self.layout.space.covers(state)
    }

    /// All that the table has of a state.
    #[inline]
    pub fn values(&self, state: State) -> Result<&[f32], Damage> {
        let space = &self.layout.space;
        self.table.get(match &self.layout.shape {
            Shape::Single => space.index(state)..space.index(state) + 1,
            Shape::Ladders(ladders) => ladders.range(space, state),
            Shape::Curves(curves) => curves.range(space, state),
        })
    }

    /// A state's one value, where no rolls are saved.
    #[inline]
    pub fn value(&self, state: State) -> Result<f64, Damage> {
        Ok(self.values(state)?[0].into())
    }

    /// A state's value with so many saved rolls.
    pub fn rung(&self, state: State, saved: u8) -> Result<f64, Damage> {
        match self.values(state)?.get(usize::from(saved)) {
            Some(&value) => Ok(value.into()),
            None => Ok(Recalled::of(self, state, saved)?.value(state, saved)),
        }
    }

    /// A state's curve in a target table, with so many saved rolls.
    #[inline]
    pub fn curve(&self, state: State, saved: u8) -> Result<&[f32], Damage> {
        Ok(target::curve(self.layout.space.rules(), self.values(state)?, state, saved))
    }

    /// The play that an expected-score table implies, where no rolls are saved. It must have been checked whole.
    pub fn policy(&self) -> Policy<'_> {
        Policy { space: &self.layout.space, expected: self.table.all().expect("the table was checked whole") }
    }
}
