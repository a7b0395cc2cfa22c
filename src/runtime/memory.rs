//! How much memory the machine, its container and the process's own limits allow.

use std::path::Path;

use super::{cgroup, size_text};
use crate::error::error_kind;

#[derive(Debug, thiserror::Error)]
pub(crate) enum MemoryError {
    #[error("{job} needs about {} of memory, and only {} is free", size_text(*.needed), size_text(*.free))]
    Short { job: String, needed: u64, free: u64 },
    #[error("{job} needs about {} of memory, more than this process may use", size_text(*.needed))]
    Capped { job: String, needed: u64 },
}
error_kind!(MemoryError => Resources);

pub(super) fn require(job: &str, needed: u64) -> Result<(), MemoryError> {
    /// Below this, asking the system costs more than the job is likely to.
    const SMALL: u64 = 16_000_000;
    /// For the stack and the small allocations that no estimate counts.
    const SPARE: u64 = 2_000_000;
    if needed > SMALL
        && let Some(free) = free_memory().filter(|&free| free < needed)
    {
        return Err(MemoryError::Short { job: job.into(), needed, free });
    }
    let needed = needed.saturating_add(SPARE);
    if can_allocate(needed) { Ok(()) } else { Err(MemoryError::Capped { job: job.into(), needed }) }
}

/// Whether the process's limits allow this many more bytes. None of them is touched.
pub(crate) fn can_allocate(bytes: u64) -> bool {
    let mut probe = Vec::<u8>::new();
    let granted = usize::try_from(bytes).is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok());
    // An allocation that nothing uses could be optimised away, and would then always succeed.
    std::hint::black_box(&probe);
    granted
}

/// `None` where the system does not tell.
fn free_memory() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let machine = Some(system.available_memory()).filter(|&free| free > 0);
    machine.into_iter().chain(cgroup::free_memory(Path::new("/"))).min()
}

/// The most threads that fit in a quarter of what `ulimit -v` or `-d` allows; `None` if there is no such limit.
pub(super) fn most_threads() -> Option<usize> {
    /// A thread's stack, and the heap that glibc reserves for it.
    const THREAD_BYTES: u64 = 70_000_000;
    let limits = std::fs::read_to_string("/proc/self/limits").ok()?;
    let cap = |line: &str| {
        let figures = line.strip_prefix("Max address space").or_else(|| line.strip_prefix("Max data size"))?;
        figures.split_whitespace().next()?.parse::<u64>().ok()
    };
    usize::try_from(limits.lines().filter_map(cap).min()? / 4 / THREAD_BYTES).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_too_large_for_the_machine_is_refused_with_its_size() {
        let error = crate::Error::from(require("the job", 900_000_000_000_000).unwrap_err());
        assert_eq!(error.kind(), crate::ErrorKind::Resources);
        assert!(error.to_string().starts_with("the job needs about 900000.0 GB"), "{error}");
        assert!(require("the job", 20_000_000).is_ok());
    }
}
