//! What stands in for `storage.rs` in WebAssembly, where tables are only ever in memory.

use std::convert::Infallible;

use super::{Fault, Order, Table, TableId};
use crate::error::Result;
use crate::runtime::Runtime;

#[derive(Clone, Debug)]
pub(crate) enum Storage {
    Memory,
}

impl Storage {
    pub fn usual() -> Self {
        Self::Memory
    }

    pub fn has_files(&self) -> bool {
        false
    }

    pub(super) fn open<T>(&self, _: &TableId, _: u64) -> Result<Table<T>, Fault> {
        Err(Fault::Missing)
    }

    pub(super) fn wait_to_build(&self, _: &Order, _: &Runtime) -> Result<Option<Infallible>> {
        Ok(None)
    }

    pub(super) fn build<T>(&self, _: &Order, _: &Runtime, solve: impl FnOnce() -> Result<Vec<T>>) -> Result<Vec<T>> {
        solve()
    }
}
