//! What stands in for `system.rs` in WebAssembly: one thread, and memory of an unknown size.

pub(super) enum Pool {}

impl Pool {
    pub fn start(_: usize) -> Option<Self> {
        None
    }

    pub fn threads(&self) -> usize {
        match *self {}
    }

    pub fn run_on_all(&self, _: &(dyn Fn() + Sync)) {
        match *self {}
    }
}

pub(super) fn pause() {}

pub(super) fn free_memory() -> Option<u64> {
    None
}
