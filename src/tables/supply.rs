//! Getting solved values: following a route, and building a table again when its file turns out to be damaged.

use std::sync::Arc;

use bytemuck::Pod;

use super::cache::Cache;
use super::route::{Chances, Route, memory_to_solve};
use super::{Damage, Fault, Order, Solved, Storage, Table, TableId, TableKind};
use crate::engine::{Space, TableLayout};
use crate::error::{Error, Result};
use crate::limits;
use crate::rules::{Rules, State};
use crate::runtime::{Activity, Notice, Runtime};

/// Why work that reads tables stopped.
pub(crate) enum ReadError {
    /// [`Supply::mending`] does the work again.
    Damaged(Damage),
    Failed(Error),
}

impl From<Damage> for ReadError {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl From<Error> for ReadError {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// The tables of one set of rules. Clones share the whole tables, also those that are built later.
#[derive(Clone)]
pub(crate) struct Supply {
    pub rules: Rules,
    pub(super) cache: Cache,
    pub storage: Storage,
    pub runtime: Runtime,
    /// The kinds whose files were found damaged after they had been opened.
    damaged: Vec<TableKind>,
    pub(super) max_table_bytes: u64,
    pub(super) most_late_boxes: usize,
    pub(super) small_table: u64,
    /// The bytes solved so far for late positions. Once they pass a whole table's, building that is cheaper.
    pub(super) late_bytes: u64,
    /// One thread of a parallel job counts none, so that it never builds a large table of its own.
    counts_late_bytes: bool,
    pub(super) has_small_targets: Option<bool>,
    pub(super) whole_space: Option<Arc<Space>>,
    /// The sizes of the whole tables that are known to be out of reach, which spares laying them out again.
    pub(super) out_of_reach: Vec<(TableKind, u64)>,
}

impl Supply {
    pub fn new(rules: &Rules, storage: Storage, runtime: Runtime, max_table_bytes: Option<u64>) -> Self {
        Self {
            rules: rules.clone(),
            cache: Cache::default(),
            storage,
            runtime,
            damaged: Vec::new(),
            max_table_bytes: max_table_bytes.unwrap_or(u64::MAX),
            most_late_boxes: limits::SOLVE_AHEAD_BOXES,
            small_table: limits::SMALL_TABLE,
            late_bytes: 0,
            counts_late_bytes: true,
            has_small_targets: None,
            whole_space: None,
            out_of_reach: Vec::new(),
        }
    }

    /// For one thread of a parallel job: no files and no reports, and it solves only positions with at most
    /// `late_boxes` open.
    pub fn worker(&self, late_boxes: usize) -> Self {
        let runtime = self.runtime.worker();
        Self {
            storage: Storage::Memory,
            runtime,
            most_late_boxes: late_boxes,
            counts_late_bytes: false,
            ..self.clone()
        }
    }

    /// The whole table of this kind, if it is in memory or mapped.
    #[inline]
    pub fn at_hand(&mut self, kind: TableKind) -> Option<Arc<Solved>> {
        self.cache.find(kind, self.rules.start())
    }

    /// Values of this kind for `state` and every state that can follow it, unless it is too early for those.
    #[inline]
    pub fn try_get(&mut self, kind: TableKind, state: State) -> Result<Chances<Arc<Solved>>> {
        let route = self.route(kind, state);
        self.follow(route)
    }

    #[inline]
    pub fn follow(&mut self, route: Route) -> Result<Chances<Arc<Solved>>> {
        Ok(Chances::Known(match route {
            Route::Ready(solved) => solved,
            Route::Whole(layout, fault) => self.build_whole(layout, Some(fault))?,
            Route::Late(layout) => self.solve_late(layout)?,
            Route::TooEarly(early) => return Ok(Chances::TooEarly(early)),
        }))
    }

    /// For values that the caller cannot do without.
    #[inline]
    pub fn get(&mut self, kind: TableKind, state: State) -> Result<Arc<Solved>> {
        self.try_get(kind, state)?.required()
    }

    /// Runs `work`, and again with a rebuilt table whenever it meets a damaged one.
    pub fn mending<T>(&mut self, mut work: impl FnMut(&mut Self) -> Result<T, ReadError>) -> Result<T> {
        loop {
            match work(self) {
                Ok(result) => return Ok(result),
                Err(ReadError::Failed(error)) => return Err(error),
                // A rebuilt table is used from memory, so this ends.
                Err(ReadError::Damaged(Damage(kind))) => {
                    self.cache.forget(kind);
                    self.damaged.push(kind);
                }
            }
        }
    }

    /// As [`Self::get`], with every value checked.
    pub fn checked(&mut self, kind: TableKind, state: State) -> Result<Arc<Solved>> {
        self.mending(|supply| {
            let solved = supply.get(kind, state)?;
            solved.table.all()?;
            Ok(solved)
        })
    }

    /// The expected points still to come.
    pub fn expected(&mut self, state: State, saved: u8) -> Result<f64> {
        self.mending(|supply| Ok(supply.get(TableKind::Expected, state)?.rung(state, saved)?))
    }

    /// Solves the whole table anew and writes it.
    pub fn rewrite(&mut self, kind: TableKind) -> Result<()> {
        let layout = self.buildable(kind)?;
        self.build_whole(layout, None).map(drop)
    }

    /// The empty sheet's stats table, if it is in memory or in a sound file.
    pub fn stats(&mut self) -> Result<Vec<f64>, Fault> {
        let table = match self.cache.stats() {
            Some(table) => table,
            None => self.cache.keep_stats(self.open(TableKind::Stats, self.stats_bytes())?),
        };
        Ok(table.all().map_err(|_| Fault::Damaged)?.to_vec())
    }

    /// The size of a stats table's values, as `solver-tables/README.md` lists them.
    pub fn stats_bytes(&self) -> u64 {
        let values = 2 + 2 * self.rules.slots().len() + self.rules.most_remaining(self.rules.start()) as usize + 1;
        (values * size_of::<f64>()) as u64
    }

    /// Builds the stats table, for which [`Self::stats`] found this fault.
    pub fn build_stats(
        &mut self,
        fault: Fault,
        memory: u64,
        solve: impl FnOnce(&Solved, &Runtime) -> Vec<f64>,
    ) -> Result<Vec<f64>> {
        let (kind, value_bytes) = (TableKind::Stats, self.stats_bytes());
        let _claim = self.cache.claim(kind, &self.runtime)?;
        let order = Order { id: TableId::new(&self.rules, kind), value_bytes, memory, fault: Some(fault) };
        let _lock = self.storage.wait_to_build(&order, &self.runtime)?;
        if let Ok(built_meanwhile) = self.stats() {
            return Ok(built_meanwhile);
        }
        let expected = self.admit_policy(Activity::Distribution, self.rules.start(), memory)?;
        let runtime = &self.runtime;
        let values = self.storage.build(&order, runtime, || runtime.run(|| solve(&expected, runtime)))?;
        self.cache.keep_stats(Table::Owned(values.clone()));
        Ok(values)
    }

    pub(super) fn open<T: Pod>(&self, kind: TableKind, value_bytes: u64) -> Result<Table<T>, Fault> {
        let table = self.storage.open(&TableId::new(&self.rules, kind), value_bytes)?;
        if self.damaged.contains(&kind) && table.all().is_err() { Err(Fault::Damaged) } else { Ok(table) }
    }

    /// With a `fault`, a table that another thread or run builds first will do.
    fn build_whole(&mut self, layout: TableLayout, fault: Option<Fault>) -> Result<Arc<Solved>> {
        let (kind, value_bytes, memory) = (layout.kind, layout.bytes(), memory_to_solve(&layout));
        let order = Order { id: TableId::new(&self.rules, kind), value_bytes, memory, fault };
        let _claim = self.cache.claim(kind, &self.runtime)?;
        if order.fault.is_some()
            && let Some(built) = self.at_hand(kind)
        {
            return Ok(built);
        }
        let lock = self.storage.wait_to_build(&order, &self.runtime)?;
        if order.fault.is_some()
            && lock.is_some()
            && let Ok(table) = self.open(kind, value_bytes)
        {
            return Ok(self.cache.keep(Solved { layout, table }));
        }
        let expected = self.admit(&layout)?;
        let values = self.storage.build(&order, &self.runtime, || self.solve(&layout, expected.as_deref(), &[]))?;
        self.damaged.retain(|&damaged| damaged != kind);
        Ok(self.cache.keep(Solved { layout, table: Table::Owned(values) }))
    }

    fn solve_late(&mut self, layout: TableLayout) -> Result<Arc<Solved>> {
        let solved = self.solve_on_the_spot(layout)?;
        if self.counts_late_bytes && self.rules.open(solved.layout.space.root()).len() > limits::CHEAP_BOXES {
            self.late_bytes += solved.layout.bytes();
        }
        Ok(self.cache.keep(solved))
    }

    /// Solves what lies ahead of one position, in memory, and says so first if that takes a while.
    pub fn solve_on_the_spot(&mut self, layout: TableLayout) -> Result<Solved> {
        let expected = self.admit(&layout)?;
        if layout.work() > limits::LONG_SOLVE {
            self.runtime.tell(&Notice::SolvingAhead { table: layout.kind, bytes: layout.bytes() });
        }
        let values = self.solve(&layout, expected.as_deref(), self.cache.own())?;
        Ok(Solved { layout, table: Table::Owned(values) })
    }

    /// Checks that there is memory to solve `layout`, and gets the table whose play it follows, if any.
    fn admit(&mut self, layout: &TableLayout) -> Result<Option<Arc<Solved>>> {
        let (activity, memory) = (Activity::Solving(layout.kind), memory_to_solve(layout));
        self.runtime.check_cancelled()?;
        if layout.follows_policy() {
            return self.admit_policy(activity, layout.space.root(), memory).map(Some);
        }
        self.runtime.require_memory(activity, memory)?;
        Ok(None)
    }

    /// The expected-score table for a job that follows its play. The memory is checked before, so that nothing is
    /// built in vain, and after, since that table takes some.
    pub fn admit_policy(&mut self, activity: Activity, root: State, memory: u64) -> Result<Arc<Solved>> {
        self.runtime.require_memory(activity, memory)?;
        let expected = self.checked(TableKind::Expected, root)?;
        self.runtime.require_memory(activity, memory)?;
        Ok(expected)
    }

    fn solve(&self, layout: &TableLayout, expected: Option<&Solved>, others: &[Arc<Solved>]) -> Result<Vec<f32>> {
        self.runtime.run(|| {
            let progress = self.runtime.progress(Activity::Solving(layout.kind), layout.steps());
            let known = |state| others.iter().find(|other| other.has(layout.kind, state))?.values(state).ok();
            layout.solve(expected.map(Solved::policy), &known, &self.runtime, &progress)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Mode, Slots};
    use crate::tables::cache::MOST_KEPT;

    fn supply(rules: &Rules) -> Supply {
        Supply::new(rules, Storage::Memory, Runtime::serial(), None)
    }

    /// The upper section is full, and each set of `open` lower boxes is left in turn.
    fn late_states(rules: &Rules, open: usize) -> Vec<State> {
        let sets = (rules.slots() - Slots::UPPER).subsets().filter(|set| set.len() == open);
        sets.map(|set| rules.state(rules.slots() - set, 0, false)).collect()
    }

    #[test]
    fn late_solves_give_way_to_the_whole_table_once_they_have_cost_as_much() {
        let rules = Rules::builder().game(Game::Maxi).mode(Mode::UpperFirst).build().unwrap();
        let (mut supply, states) = (supply(&rules), late_states(&rules, limits::CHEAP_BOXES + 1));
        supply.small_table = 0;
        let whole = supply.whole_layout(TableKind::Expected).bytes();
        let mut spent = 0;
        for &state in &states {
            let (known, solved) = (
                supply.cache.own().iter().any(|kept| kept.has(TableKind::Expected, state)),
                supply.get(TableKind::Expected, state).unwrap(),
            );
            assert_eq!(solved.layout.space.root() == rules.start(), spent >= whole);
            spent += if known { 0 } else { solved.layout.bytes() };
        }
        assert!(spent >= 2 * whole && supply.cache.own().len() == 1);
    }

    #[test]
    fn the_oldest_late_table_is_evicted_and_a_whole_one_never() {
        let rules = Rules::builder().mode(Mode::UpperFirst).build().unwrap();
        let (mut supply, states) = (supply(&rules), late_states(&rules, 2));
        supply.small_table = 0;
        supply.get(TableKind::Expected, rules.start()).unwrap();
        for &state in &states[..MOST_KEPT] {
            supply.get(TableKind::Targets, state).unwrap();
        }
        let roots: Vec<State> = supply.cache.own().iter().map(|kept| kept.layout.space.root()).collect();
        assert_eq!(roots, [&[rules.start()], &states[1..MOST_KEPT]].concat());
    }
}
