//! Questions about whole games: distributions, simulation and review, and what each would cost.

mod cost;
mod distribution;
mod results;
mod review;
mod simulate;
mod stats;
mod throw;

pub use cost::{Build, Cost};
pub use results::{Calibration, Results, Simulation, Totals};
pub(crate) use review::{Decision, Grade, review};
pub use simulate::SimulationError;
pub use stats::Stats;
