//! An exact solver and advisor for Yatzy, Maxi Yatzy and Yahtzee.
//!
//! Choose [`Rules`], describe the scoresheet as a [`Sheet`], and ask an [`Advisor`]. It solves the game on first
//! use and keeps the tables where its [`Config`] says. The library never prints.
//!
//! ```
//! use yatzy_advisor::{Action, Advisor, Config, Goal, Rules, Sheet};
//!
//! let rules = Rules::default();
//! let mut advisor = Advisor::new(&rules, &Config::default().in_memory());
//! let advice = advisor.advise(&Sheet::new(&rules), "6-6-4-5-1".parse()?, 2, &Goal::Expected)?;
//!
//! assert_eq!(advice.best().action, Action::Keep("66".parse()?));
//! assert_eq!(format!("{:.2}", advice.best().remaining), "249.28");
//! assert_eq!(format!("{:.2}", advice.choices()[1].loss), "0.71");
//! # Ok::<(), yatzy_advisor::Error>(())
//! ```

mod advice;
mod analysis;
// Public only so that the two programs can call it; it is no part of the API.
#[doc(hidden)]
pub mod cli;
mod dice;
mod error;
#[cfg(not(target_family = "wasm"))]
mod files;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
mod notation;
mod rules;
mod runtime;
mod sheet;
mod solve;
mod table;
mod turn;

pub use advice::{
    Action, Advice, Advisor, BoxChance, Choice, Config, Consultation, Explanation, Goal, Opponent, WinningChances,
};
pub use analysis::{Build, Calibration, Cost, Results, Simulation, Stats, Totals};
pub use dice::Dice;
pub use error::{Error, ErrorKind};
pub use rules::{
    BoxLabel, BoxRule, Category, Content, Game, Joker, Mode, Needs, Pays, Rules, RulesBuilder, RulesError, RulesFault,
    ScoreError, UnknownChoice,
};
pub use runtime::{Activity, CancelToken, Event, Notice};
pub use sheet::{Sheet, Strategy};
pub use table::{Chances, Fault, FaultyFile, StorageError, TableKind, TooEarly};
#[cfg(not(target_family = "wasm"))]
pub use table::{FileStatus, TableFile, TableFilter, TableFolder};
