//! What a long job needs from its surroundings: threads, memory, someone to tell how it is going, and a way to stop.

mod cancel;
#[cfg(not(target_family = "wasm"))]
mod cgroup;
mod event;
pub(crate) mod memory;
#[cfg_attr(target_family = "wasm", path = "no_system.rs")]
mod system;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub use cancel::{CancelToken, Cancelled};
pub use event::{Activity, Event, Notice};
use memory::MemoryError;
use system::Pool;

use crate::error::Result;

pub(crate) type Observer = Arc<dyn Fn(Event<'_>) + Send + Sync>;

#[derive(Clone, Default)]
pub(crate) struct Runtime {
    /// Zero stands for all cores.
    threads: usize,
    /// Started by the first parallel job, so that a query pays nothing for it.
    pool: Arc<OnceLock<Option<Pool>>>,
    observer: Option<Observer>,
    told_once: Arc<AtomicBool>,
    cancel: Option<CancelToken>,
    max_memory: Option<u64>,
}

impl Runtime {
    /// One thread and no reports: for work that already runs inside a parallel job.
    pub fn serial() -> Self {
        Self::default().with_threads(1)
    }

    /// As [`Self::serial`], but under the same limit and token.
    pub fn worker(&self) -> Self {
        Self { cancel: self.cancel.clone(), max_memory: self.max_memory, ..Self::serial() }
    }

    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, pool: Arc::default(), ..self }
    }

    pub fn with_observer(self, observer: Observer) -> Self {
        Self { observer: Some(observer), told_once: Arc::default(), ..self }
    }

    pub fn with_max_memory(self, bytes: u64) -> Self {
        Self { max_memory: Some(bytes), ..self }
    }

    pub fn cancel_on(&mut self, token: &CancelToken) {
        self.cancel = Some(token.clone());
    }

    /// `None` when one thread was asked for, or when the system has room for no more.
    fn pool(&self) -> Option<&Pool> {
        self.pool.get_or_init(|| if self.threads == 1 { None } else { Pool::start(self.threads) }).as_ref()
    }

    pub fn threads(&self) -> usize {
        self.pool().map_or(1, Pool::threads)
    }

    /// Whether the caller's own limit lets a job take this much memory.
    pub fn allows_memory(&self, needed: u64) -> bool {
        self.max_memory.is_none_or(|limit| needed <= limit)
    }

    /// Refuses a job before it starts if, with the threads running, there is no memory for it.
    pub fn require_memory(&self, activity: Activity, needed: u64) -> Result<(), MemoryError> {
        if let Some(limit) = self.max_memory.filter(|_| !self.allows_memory(needed)) {
            return Err(MemoryError::Forbidden { activity, needed, limit });
        }
        self.pool();
        memory::require(activity, needed)
    }

    fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(CancelToken::is_cancelled)
    }

    pub fn check_cancelled(&self) -> Result<()> {
        if self.is_cancelled() { Err(Cancelled.into()) } else { Ok(()) }
    }

    /// Lets a moment pass, before looking again at something that another thread or program holds.
    pub fn pause(&self) -> Result<()> {
        system::pause();
        self.check_cancelled()
    }

    /// Works through `items` in parallel, taking them up in order, and returns the results in that order.
    ///
    /// Once cancelled it takes up no more, so call it inside [`Self::run`], which throws such work away.
    pub fn map<T: Send, R: Send>(&self, items: impl Iterator<Item = T> + Send, work: impl Fn(T) -> R + Sync) -> Vec<R> {
        let queue = Mutex::new((items.fuse(), Vec::new()));
        let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
        let take = || {
            let (items, results) = &mut *lock();
            let item = items.next().filter(|_| !self.is_cancelled())?;
            results.push(None);
            Some((results.len() - 1, item))
        };
        self.run_on_all(&|| {
            while let Some((place, item)) = take() {
                let result = work(item);
                lock().1[place] = Some(result);
            }
        });
        std::mem::take(&mut lock().1).into_iter().flatten().collect()
    }

    fn run_on_all(&self, work: &(dyn Fn() + Sync)) {
        match self.pool() {
            Some(pool) => pool.run_on_all(work),
            None => work(),
        }
    }

    /// The result of `work`, unless it was cancelled on the way.
    pub fn run<T>(&self, work: impl FnOnce() -> T) -> Result<T> {
        self.check_cancelled()?;
        let result = work();
        self.check_cancelled()?;
        Ok(result)
    }

    pub fn tell(&self, notice: &Notice) {
        if let Some(observer) = &self.observer {
            observer(Event::Notice(notice));
            observer(Event::Note(&notice.to_string()));
        }
    }

    /// For what is wrong with the surroundings, which each advisor of one configuration would find again.
    pub fn tell_once(&self, notice: &Notice) {
        if !self.told_once.swap(true, Ordering::Relaxed) {
            self.tell(notice);
        }
    }

    pub fn progress(&self, activity: Activity, total: u64) -> Meter<'_> {
        let audience =
            self.observer.as_ref().map(|observer| Audience { observer, activity, task: activity.to_string() });
        let progress = Meter { audience, done: AtomicU64::new(0), total };
        progress.report(0);
        progress
    }
}

/// Counts a job's steps across threads, and reports its end when dropped.
pub(crate) struct Meter<'a> {
    audience: Option<Audience<'a>>,
    done: AtomicU64,
    total: u64,
}

/// Who is told of progress, and what it is called.
struct Audience<'a> {
    observer: &'a Observer,
    activity: Activity,
    task: String,
}

impl Meter<'_> {
    /// For work too short to report.
    pub fn silent() -> Self {
        Self { audience: None, done: AtomicU64::new(0), total: 0 }
    }

    pub fn advance(&self, steps: u64) {
        let done = self.done.fetch_add(steps, Ordering::Relaxed) + steps;
        if done < self.total {
            self.report(done);
        }
    }

    fn report(&self, done: u64) {
        if let Some(Audience { observer, activity, task }) = &self.audience {
            observer(Event::Progress { task, activity: *activity, done, total: self.total });
        }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.report(self.total);
    }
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
