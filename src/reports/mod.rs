//! What the programs print with `--json`, as types that serde can write. Scripts depend on their keys, which the
//! manual lists, so a later release only adds to them. They are in English whatever the language.
//!
//! ```
//! use yatzy_advisor::formats::Question;
//! use yatzy_advisor::formats::reports::AdviceReport;
//! use yatzy_advisor::{Advisor, Config, Rules};
//!
//! let rules = Rules::default();
//! let mut advisor = Advisor::new(&rules, &Config::default().in_memory());
//! let answer = Question::from_json(&rules, br#"{"dice": "66451"}"#)?.ask(&mut advisor)?;
//! let json = serde_json::to_value(AdviceReport::new(&answer))?;
//! assert_eq!(json["options"][0]["keep"].to_string(), "[6,6]");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod batch;
mod guide;
mod league;
mod progress;
mod review;
mod rules;
mod simulation;
mod stats;
#[cfg(not(target_family = "wasm"))]
mod tables;

use serde::{Serialize, Serializer};

pub use advice::{ActionReport, AdviceReport};
pub use batch::{LineReport, MoveReport, RefusalReport, WorthReport};
pub use guide::GuideReport;
pub use league::{LeagueReport, LeaguesReport};
pub use progress::{CareersReport, GameReport, ProgressReport};
pub use review::ReviewReport;
pub use rules::RulesReport;
pub use simulation::SimulationReport;
pub use stats::{ComparisonReport, StatsReport};
#[cfg(not(target_family = "wasm"))]
pub use tables::{SolveReport, TablesReport};

use crate::rules::Dice;

/// Dice as a list of faces.
#[derive(Clone, Copy, Debug)]
struct Faces(Dice);

impl Serialize for Faces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.faces())
    }
}

/// An object whose keys keep their order.
#[derive(Clone, Debug)]
struct Keyed<T>(Vec<(String, T)>);

impl<T: Serialize> Serialize for Keyed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}
