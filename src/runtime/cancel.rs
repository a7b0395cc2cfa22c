//! Stopping a long job from outside.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Stops the jobs of the advisors that were given it, from any thread or from the observer. Clones are one token.
///
/// A stopped job fails with [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled) and leaves no file. A token stays
/// cancelled: give the advisor a new one with [`Advisor::cancel_on`](crate::Advisor::cancel_on).
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// A token that is not yet cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops the job under way, and any later one. Questions that the tables at hand can answer are still answered.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::SeqCst);
    }

    /// Whether [`Self::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::SeqCst)
    }
}

/// The caller stopped the job.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Cancelled;
