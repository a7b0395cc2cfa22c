//! Questions about whole games: distributions, simulation and review, and what each would cost.

mod comparison;
mod cost;
mod distribution;
mod guide;
mod outfit;
mod progress;
mod replay;
mod results;
mod review;
mod saving;
pub(crate) mod simulate;
pub(crate) mod stats;
mod throw;

pub use comparison::{Comparison, Outlook};
pub use cost::{Build, Cost};
pub use guide::{Alone, BoxPrice, Guide, GuideEntry, WholeGuide};
pub use progress::{Career, Habit, Level, Progress, Slip, Tendency, Trend};
pub use replay::SimulatedMove;
pub use results::{Calibration, Results, Simulation, Totals};
pub use review::{Decision, Grade, MistakeKind, Moment, Odds, Review, Shape, Swap};
pub(crate) use stats::PERCENTILES;
