//! What a long job needs from its surroundings: threads, memory, and someone to tell how it is going.

mod cgroup;
mod memory;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

pub(crate) use memory::can_allocate;
use rayon::prelude::*;

use crate::error::Result;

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
    noted: Arc<AtomicBool>,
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
        Self { observer, noted: Arc::default(), ..self }
    }

    /// `None` when one thread was asked for, or when the system has room for no more.
    fn pool(&self) -> Option<&rayon::ThreadPool> {
        self.pool.get_or_init(|| if self.threads == 1 { None } else { start_pool(self.threads) }).as_ref()
    }

    /// Refuses a parallel job before it starts if, with the threads running, there is no memory for it.
    pub fn require_memory(&self, job: &str, needed: u64) -> Result<()> {
        self.pool();
        require_memory(job, needed)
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

    /// For what is wrong with the surroundings, which each advisor of one configuration would find again.
    pub fn note_once(&self, text: &str) {
        if !self.noted.swap(true, Ordering::Relaxed) {
            self.note(text);
        }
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

fn start_pool(wanted: usize) -> Option<rayon::ThreadPool> {
    let start = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().ok();
    let Some(most) = memory::most_threads() else { return start(wanted) };
    let wanted = if wanted == 0 { std::thread::available_parallelism().map_or(1, usize::from) } else { wanted };
    let pool = Some(wanted.min(most)).filter(|&threads| threads > 1).and_then(start)?;
    // Each thread reserves its heap now, and not after a job has been promised that memory.
    pool.broadcast(|_| std::hint::black_box(Box::new(0)));
    Some(pool)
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

/// Refuses a job before it starts if the machine, its container or a process limit lacks the memory.
pub(crate) fn require_memory(job: &str, needed: u64) -> Result<()> {
    Ok(memory::require(job, needed)?)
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
}
