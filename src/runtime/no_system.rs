//! What stands in for `system.rs` in WebAssembly: one thread, and memory of an unknown size.

pub(super) enum Pool {}

impl Pool {
    pub fn start(_: usize) -> Option<Self> {
        None
    }

    pub fn threads(&self) -> usize {
        match *self {}
    }

    pub fn map<T, R>(&self, _: impl Iterator<Item = T>, _: impl Fn(T) -> R) -> Vec<R> {
        match *self {}
    }
}

pub(super) fn pause() {}

pub(super) fn free_memory() -> Option<u64> {
    None
}
