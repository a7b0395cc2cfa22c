//! Questions about whole games: distributions, simulation and review.

mod distribution;
mod review;
mod simulate;
mod stats;
mod throw;

pub(crate) use review::{Decision, Grade};
pub(crate) use simulate::{Calibration, SIMULATED_LATE_BOXES, Simulation, Totals};
pub use stats::Stats;
pub(crate) use throw::Cup;
