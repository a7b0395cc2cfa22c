//! The tables at hand. Whole ones are shared by all clones of a cache, and late ones are each clone's own.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{Solved, Table, TableKind};
use crate::error::Result;
use crate::rules::State;
use crate::runtime::Runtime;

/// Enough for a table of each kind and a late one for each of eight players.
pub(super) const MOST_KEPT: usize = 20;

#[derive(Clone, Default)]
pub(super) struct Cache {
    /// Those that this clone has used, most recently solved last. Finding one here takes no lock.
    own: Vec<Arc<Solved>>,
    shared: Arc<Mutex<WholeTables>>,
}

#[derive(Default)]
struct WholeTables {
    whole: Vec<Arc<Solved>>,
    stats: Option<Arc<Table<f64>>>,
    being_built: Vec<TableKind>,
}

/// The sole right among a cache's clones to build one kind of table.
pub(super) struct Claim {
    kind: TableKind,
    shared: Arc<Mutex<WholeTables>>,
}

fn lock(shared: &Mutex<WholeTables>) -> MutexGuard<'_, WholeTables> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

fn is_whole(solved: &Solved) -> bool {
    solved.layout.space.root() == solved.layout.space.rules().start()
}

impl Cache {
    /// A table with `state` and every state that can follow it.
    #[inline]
    pub fn find(&mut self, kind: TableKind, state: State) -> Option<Arc<Solved>> {
        if let Some(own) = self.own.iter().find(|own| own.has(kind, state)) {
            return Some(own.clone());
        }
        let whole = lock(&self.shared).whole.iter().find(|whole| whole.has(kind, state)).cloned()?;
        self.own.retain(|own| own.layout.kind != kind);
        self.own.push(whole.clone());
        Some(whole)
    }

    pub fn own(&self) -> &[Arc<Solved>] {
        &self.own
    }

    /// A whole table replaces all others of its kind. A late one may push out the oldest late one.
    pub fn keep(&mut self, solved: Solved) -> Arc<Solved> {
        let (kind, solved) = (solved.layout.kind, Arc::new(solved));
        if is_whole(&solved) {
            self.own.retain(|own| own.layout.kind != kind);
            let mut shared = lock(&self.shared);
            shared.whole.retain(|whole| whole.layout.kind != kind);
            shared.whole.push(solved.clone());
        } else if self.own.len() >= MOST_KEPT
            && let Some(oldest) = self.own.iter().position(|own| !is_whole(own))
        {
            self.own.remove(oldest);
        }
        self.own.push(solved.clone());
        solved
    }

    /// Forgets the tables of this kind that this clone has used. One that another clone has built since stays.
    pub fn forget(&mut self, kind: TableKind) {
        for used in self.own.extract_if(.., |own| own.layout.kind == kind) {
            lock(&self.shared).whole.retain(|whole| !Arc::ptr_eq(whole, &used));
        }
    }

    pub fn stats(&self) -> Option<Arc<Table<f64>>> {
        lock(&self.shared).stats.clone()
    }

    pub fn keep_stats(&self, table: Table<f64>) -> Arc<Table<f64>> {
        lock(&self.shared).stats.insert(Arc::new(table)).clone()
    }

    /// Waits until no other clone is building this kind of table.
    pub fn claim(&self, kind: TableKind, runtime: &Runtime) -> Result<Claim> {
        loop {
            let mut shared = lock(&self.shared);
            if !shared.being_built.contains(&kind) {
                shared.being_built.push(kind);
                return Ok(Claim { kind, shared: self.shared.clone() });
            }
            drop(shared);
            runtime.pause()?;
        }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        lock(&self.shared).being_built.retain(|&kind| kind != self.kind);
    }
}
