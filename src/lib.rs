//! An exact solver and advisor for Yatzy, its relatives, and any sheet of the same kind.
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
//!
//! What a first question needs is here at the root. The rest is in the modules:
//!
//! | to | see |
//! |---|---|
//! | keep a scorecard, or run a match | [`game`] |
//! | explain a move, or tell everyone's chances | [`advice`] |
//! | review, compare and simulate, and learn what a job costs | [`analysis`] |
//! | value many positions at once, to train a bot | [`arrays`] |
//! | look after tables, follow a job and stop it | [`tables`] |
//! | read and write records, sheets and questions | [`formats`] |
//! | hold a game's dialogue | [`companion`] |
//! | ask drills, and remember what is learnt | [`training`] |
//! | keep a family's league | [`league`] |
//! | put any of it into words | [`messages`] |
//! | give any of it as JSON | [`reports`] |
//! | tell one failure from another | [`error`] |
//!
//! The default feature `cli` builds the two programs and adds nothing to the library, so a dependent turns it off.
//! The feature `js` is for WebAssembly that JavaScript runs.

pub mod advice;
pub mod analysis;
pub mod arrays;
pub mod companion;
mod engine;
pub mod error;
#[cfg(not(target_family = "wasm"))]
pub mod files;
pub mod formats;
pub mod game;
pub mod league;
mod limits;
pub mod messages;
pub mod reports;
mod rules;
mod runtime;
mod stored;
pub mod tables;
pub mod training;
mod typed;

pub use advice::Advisor;
pub use advice::answer::{Advice, Choice, Goal, Opponent};
pub use advice::config::Config;
pub use analysis::stats::Stats;
pub use error::{Error, ErrorKind};
pub use game::sheet::Sheet;
pub use rules::{Action, Category, Dice, Game, Joker, Mode, Rules, RulesBuilder, Setting, SettingKind, SettingValue};
pub use runtime::Event;

/// Runs the examples of the manual's page on the library.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
