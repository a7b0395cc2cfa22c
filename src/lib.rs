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

pub mod advice;
mod analysis;
// Public only so that the two programs can call it; it is no part of the API.
#[doc(hidden)]
pub mod cli;
pub mod companion;
mod engine;
pub mod error;
#[cfg(not(target_family = "wasm"))]
mod files;
pub mod formats;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzzing;
pub mod game;
pub mod messages;
mod rules;
mod runtime;
mod tables;
mod typed;

pub use advice::{
    Action, Advice, Advisor, BoxChance, Choice, Config, Consultation, Explanation, Goal, Opponent, WinningChances,
};
pub use analysis::{Build, Calibration, Cost, Results, Simulation, Stats, Totals};
pub use error::{Error, ErrorKind};
pub use game::{Scorecard, Sheet, Strategy};
pub use rules::{BoxLabel, BoxRule, Category, Content, Dice, Game, Joker, Mode, Needs, Pays, Rules, RulesBuilder};
pub use runtime::{Activity, CancelToken, Event, Notice};
pub use tables::{Chances, Fault, FaultyFile, TableKind, TooEarly};
#[cfg(not(target_family = "wasm"))]
pub use tables::{FileStatus, TableFile, TableFilter, TableFolder};
