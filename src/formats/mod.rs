//! Reading and writing what people type and save. Nothing here opens a file: bytes and text go in, and text comes out.
//!
//! | what | read | write |
//! |---|---|---|
//! | a file's bytes | [`decode`] | |
//! | a list of boxes | [`Sheet::parse`](crate::Sheet::parse) | its `Display` |
//! | a CSV scoresheet | [`read_scoresheet`] | [`write_scoresheet`] |
//! | a rules file | [`RulesBuilder::from_toml`](crate::RulesBuilder::from_toml) | [`Rules::to_toml`] |
//! | a game record | [`Record::parse`] | [`Record::text`] |
//! | a question, and its answer | [`BatchLine::parse`] | [`reports`] |
//! | a box's name | [`parse_box`] | [`box_name`] |
//!
//! ```
//! use yatzy_advisor::formats::{self, Lang};
//! use yatzy_advisor::{Rules, game::Match};
//!
//! let (rules, text) = (Rules::default(), formats::decode(b"Reitur;Amma\r\nH\xfas;22")?);
//! let game = Match::new(&rules, formats::read_scoresheet(&rules, &text)?.players)?;
//! assert!(formats::write_scoresheet(&game, Lang::Sv).contains("Kåk;22"));
//! # Ok::<(), yatzy_advisor::Error>(())
//! ```

mod answer;
pub(crate) mod batch;
pub(crate) mod command;
mod date;
mod dice;
mod entry;
mod filled;
mod fix;
pub(crate) mod names;
pub(crate) mod question;
pub(crate) mod record;
pub(crate) mod spreadsheet;
pub(crate) mod stream;
pub(crate) mod text;

pub use answer::Answer;
pub use batch::{BatchLine, LineId, Request};
pub use command::{Command, command_words};
pub use date::Date;
pub use entry::BoxEntry;
pub use names::{Lang, SumRow, box_name};
pub use question::Question;
pub use record::{Record, parse_names};
pub use spreadsheet::{
    Row, Scoresheet, ScoresheetNote, Unused, csv_text, guard_cell, read_scoresheet, write_scoresheet,
};
pub use stream::as_utf8;
pub use text::{MAX_FILE_BYTES, decode, decode_with, read_limited};

use crate::error::Result;
#[doc(no_inline)]
pub use crate::reports;
pub use crate::rules::switch as parse_switch;
use crate::rules::{Category, Rules};
pub use crate::typed::fold;

/// The box that a name stands for, in any language. It may be a box of another game, which a sheet then refuses.
///
/// # Errors
/// If the name is unknown or ambiguous.
pub fn parse_box(rules: &Rules, typed: &str) -> Result<Category> {
    Ok(names::parse_box(rules, typed)?)
}

/// The listed names that [`parse_box`] takes for a box of this sheet, its id first, for completing what is typed.
pub fn box_spellings(rules: &Rules, category: Category) -> Vec<&str> {
    let Some(label) = rules.labels().iter().find(|label| label.category() == category) else { return Vec::new() };
    names::spellings(label).filter(|name| names::parse_box(rules, name) == Ok(category)).collect()
}
