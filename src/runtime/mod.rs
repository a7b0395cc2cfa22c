//! What a long job needs from its surroundings: threads, memory, and someone to tell how it is going.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use crate::error::{Result, error_kind};

/// Something that a program may want to show while it waits. The library itself never prints.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// One line for the user, such as that a table is being built and why.
    Note(&'a str),
    /// A job has moved on. Reports can come from any thread, and the last has `done == total`.
    #[non_exhaustive]
    Progress {
        /// What is being done.
        task: &'a str,
        /// Steps finished.
        done: u64,
        /// Steps in all.
        total: u64,
    },
}

pub(crate) type Observer = Arc<dyn Fn(Event<'_>) + Send + Sync>;

#[derive(Clone, Default)]
pub(crate) struct Runtime {
    /// Zero stands for all cores.
    threads: usize,
    /// Started by the first parallel job, so that a query pays nothing for it.
    pool: Arc<OnceLock<Option<rayon::ThreadPool>>>,
    observer: Option<Observer>,
}

impl Runtime {
    /// One thread and no reports: for work that already runs inside a parallel job.
    pub fn serial() -> Self {
        Self::default().with_threads(1)
    }

    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, pool: Arc::default(), ..self }
    }

    pub fn with_observer(self, observer: Option<Observer>) -> Self {
        Self { observer, ..self }
    }

    /// `None` when one thread was asked for, or when the system lets none start.
    fn pool(&self) -> Option<&rayon::ThreadPool> {
        let start = || rayon::ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        self.pool.get_or_init(|| if self.threads == 1 { None } else { start() }).as_ref()
    }

    pub fn threads(&self) -> usize {
        self.pool().map_or(1, rayon::ThreadPool::current_num_threads)
    }

    /// Works through `items` in parallel, taking them up in order, and returns the results in that order.
    pub fn map<T: Send, R: Send>(&self, items: impl Iterator<Item = T> + Send, work: impl Fn(T) -> R + Sync) -> Vec<R> {
        let Some(pool) = self.pool() else { return items.map(work).collect() };
        let mut results: Vec<(usize, R)> =
            pool.install(|| items.enumerate().par_bridge().map(|(place, item)| (place, work(item))).collect());
        results.sort_unstable_by_key(|&(place, _)| place);
        results.into_iter().map(|(_, result)| result).collect()
    }

    pub fn note(&self, text: &str) {
        self.report(Event::Note(text));
    }

    pub fn progress<'a>(&'a self, task: &'a str, total: u64) -> Progress<'a> {
        self.report(Event::Progress { task, done: 0, total });
        Progress { runtime: self, task, done: AtomicU64::new(0), total }
    }

    fn report(&self, event: Event<'_>) {
        if let Some(observer) = &self.observer {
            observer(event);
        }
    }
}

/// Counts a job's steps across threads, and reports its end when dropped.
pub(crate) struct Progress<'a> {
    runtime: &'a Runtime,
    task: &'a str,
    done: AtomicU64,
    total: u64,
}

impl Progress<'_> {
    pub fn advance(&self, steps: u64) {
        let done = self.done.fetch_add(steps, Ordering::Relaxed) + steps;
        if done < self.total {
            self.runtime.report(Event::Progress { task: self.task, done, total: self.total });
        }
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        self.runtime.report(Event::Progress { task: self.task, done: self.total, total: self.total });
    }
}

/// A size as people read it, in decimal units.
pub(crate) fn size_text(bytes: u64) -> String {
    let size = bytes as f64;
    match bytes {
        0..1_000 => format!("{bytes} B"),
        1_000..1_000_000 => format!("{:.0} kB", size / 1e3),
        1_000_000..10_000_000 => format!("{:.1} MB", size / 1e6),
        10_000_000..1_000_000_000 => format!("{:.0} MB", size / 1e6),
        _ => format!("{:.1} GB", size / 1e9),
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum MemoryError {
    #[error("{job} needs about {} of memory, and only {} is free", size_text(*.needed), size_text(*.free))]
    Short { job: String, needed: u64, free: u64 },
    #[error("{job} needs about {} of memory, more than this process may use", size_text(*.needed))]
    Capped { job: String, needed: u64 },
}
error_kind!(MemoryError => Resources);

/// Refuses a job before it starts if the machine, its container or a process limit lacks the memory.
pub(crate) fn require_memory(job: &str, needed: u64) -> Result<()> {
    /// Below this, asking the system costs more than the job is likely to.
    const SMALL: u64 = 16_000_000;
    if needed > SMALL
        && let Some(free) = free_memory().filter(|&free| free < needed)
    {
        return Err(MemoryError::Short { job: job.into(), needed, free }.into());
    }
    let mut probe = Vec::<u8>::new();
    let granted = usize::try_from(needed).is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok());
    // An allocation that nothing uses could be optimised away, and would then always succeed.
    std::hint::black_box(&probe);
    if granted { Ok(()) } else { Err(MemoryError::Capped { job: job.into(), needed }.into()) }
}

fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    // A container's page cache gives way when asked, so only resident memory counts against its limit.
    let container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    Some(system.available_memory().min(container)).filter(|&free| free > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_on_any_thread_count() {
        for threads in [1, 3] {
            let squares = Runtime::default().with_threads(threads).map(0..100, |n| n * n);
            assert_eq!(squares, (0..100).map(|n| n * n).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_job_too_large_for_the_machine_is_refused_with_its_size() {
        let error = require_memory("the job", 900_000_000_000_000).unwrap_err();
        assert_eq!(error.kind(), crate::ErrorKind::Resources);
        assert!(error.to_string().starts_with("the job needs about 900000.0 GB"), "{error}");
        assert!(require_memory("the job", 20_000_000).is_ok());
    }
}
