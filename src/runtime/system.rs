//! Threads, sleep and the size of the memory, where there is an operating system to ask.

use std::path::Path;
use std::time::Duration;

use super::cgroup;

pub(super) struct Pool(rayon_core::ThreadPool);

impl Pool {
    /// Zero stands for all cores. `None` if the system has no room for more threads than the caller's.
    pub fn start(wanted: usize) -> Option<Self> {
        let start = |threads| rayon_core::ThreadPoolBuilder::new().num_threads(threads).build().ok().map(Self);
        let Some(most) = most_threads() else { return start(wanted) };
        let wanted = if wanted == 0 { std::thread::available_parallelism().map_or(1, usize::from) } else { wanted };
        let pool = Some(wanted.min(most)).filter(|&threads| threads > 1).and_then(start)?;
        // Each thread reserves its heap now, and not after a job has been promised that memory.
        pool.0.broadcast(|_| std::hint::black_box(Box::new(0)));
        Some(pool)
    }

    pub fn threads(&self) -> usize {
        self.0.current_num_threads()
    }

    /// Runs `work` once for each thread.
    pub fn run_on_all(&self, work: &(dyn Fn() + Sync)) {
        self.0.scope(|scope| (0..self.threads()).for_each(|_| scope.spawn(|_| work())));
    }
}

pub(super) fn pause() {
    std::thread::sleep(Duration::from_millis(20));
}

/// `None` where the system does not tell.
pub(super) fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let machine = Some(system.available_memory()).filter(|&free| free > 0);
    machine.into_iter().chain(cgroup::free_memory(Path::new("/"))).min()
}

/// The most threads that fit in a quarter of what `ulimit -v` or `-d` allows; `None` if there is no such limit.
#[cfg(target_os = "linux")]
fn most_threads() -> Option<usize> {
    use rustix::process::{Resource, getrlimit};
    /// A thread's stack, and the heap that glibc reserves for it.
    const THREAD_BYTES: u64 = 70_000_000;
    let limit = [Resource::As, Resource::Data].into_iter().filter_map(|resource| getrlimit(resource).current).min()?;
    usize::try_from(limit / 4 / THREAD_BYTES).ok()
}

#[cfg(not(target_os = "linux"))]
fn most_threads() -> Option<usize> {
    None
}
