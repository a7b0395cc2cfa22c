//! Backward induction for each objective, all on the one turn kernel.

mod bonus;
mod duel;
mod endings;
mod expected;
mod finish;
mod policy;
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
pub(crate) use single::Turn;
pub(crate) use space::{Block, Space};
pub(crate) use target::chance_of;

use crate::rules::State;
use crate::runtime::{Progress, Runtime};
use crate::tables::{Damage, Table, TableKind};
use target::{Curves, Spans};

/// Where one objective's values lie for the states of a space.
pub(crate) struct Layout {
    pub kind: TableKind,
    pub space: Arc<Space>,
    /// For targets; the other objectives have one value a state.
    curves: Option<Curves>,
}

impl Layout {
    pub fn new(kind: TableKind, space: Arc<Space>) -> Self {
        Self { kind, curves: (kind == TableKind::Targets).then(|| Curves::new(&space)), space }
    }

    pub fn len(&self) -> usize {
        self.curves.as_ref().map_or_else(|| self.space.len(), Curves::len)
    }

    pub fn bytes(&self) -> u64 {
        (self.len() * size_of::<f32>()) as u64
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
        match (&self.curves, policy) {
            (Some(curves), _) => target::solve(&self.space, curves, 1.0, &known, runtime, progress),
            (None, Some(policy)) => bonus::solve(&self.space, policy, runtime, progress),
            (None, None) => expected::solve(&self.space, runtime, progress),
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

    /// A state's values: its curve in a target table, and else just one.
    #[inline]
    pub fn values(&self, state: State) -> Result<&[f32], Damage> {
        let space = &self.layout.space;
        self.table.get(match &self.layout.curves {
            Some(curves) => curves.range(space, state),
            None => space.index(state)..space.index(state) + 1,
        })
    }

    #[inline]
    pub fn value(&self, state: State) -> Result<f64, Damage> {
        Ok(self.values(state)?[0].into())
    }

    /// The play that an expected-score table implies. This checks the whole table.
    pub fn policy(&self) -> Result<Policy<'_>, Damage> {
        Ok(Policy { space: &self.layout.space, expected: self.table.all()? })
    }
}
