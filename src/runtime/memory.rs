//! How much memory the machine, its container and the process's own limits allow.

use super::{Activity, system};

/// Why there is no memory for a job. Sizes are in bytes.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum MemoryError {
    /// The machine has too little free.
    Short { activity: Activity, needed: u64, free: u64 },
    /// The system lets this process have no more.
    Capped { activity: Activity, needed: u64 },
    /// The caller's own limit is lower.
    Forbidden { activity: Activity, needed: u64, limit: u64 },
    /// There is no room for a copy of a table.
    Copy { needed: u64 },
}

pub(super) fn require(activity: Activity, needed: u64) -> Result<(), MemoryError> {
    /// Below this, asking the system costs more than the job is likely to.
    const SMALL: u64 = 16_000_000;
    /// For the stack and the small allocations that no estimate counts.
    const SPARE: u64 = 2_000_000;
    if needed > SMALL
        && let Some(free) = system::free_memory().filter(|&free| free < needed)
    {
        return Err(MemoryError::Short { activity, needed, free });
    }
    let needed = needed.saturating_add(SPARE);
    if can_allocate(needed) { Ok(()) } else { Err(MemoryError::Capped { activity, needed }) }
}

/// Whether the process's limits allow this many more bytes. None of them is touched.
pub(crate) fn can_allocate(bytes: u64) -> bool {
    let mut probe = Vec::<u8>::new();
    let granted = usize::try_from(bytes).is_ok_and(|bytes| probe.try_reserve_exact(bytes).is_ok());
    // An allocation that nothing uses could be optimised away, and would then always succeed.
    std::hint::black_box(&probe);
    granted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_too_large_for_the_machine_is_refused_with_its_size() {
        let error = crate::Error::from(require(Activity::Simulation, 900_000_000_000_000).unwrap_err());
        assert_eq!(error.kind(), crate::ErrorKind::Resources);
        assert!(error.to_string().starts_with("the simulation needs about 900000.0 GB"), "{error}");
        assert!(require(Activity::Simulation, 20_000_000).is_ok());
    }
}
