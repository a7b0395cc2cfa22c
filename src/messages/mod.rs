//! The one layer that puts errors, events and reports into words.
//!
//! Everything below this layer is data. Here it becomes a [`Text`], or a run of [`Paragraph`]s, and a [`Voice`] says
//! those in a language, in whole sentences from that language's catalogue.

mod advice;
mod answer;
mod board;
mod catalogue;
mod chart;
mod comparison;
mod english;
mod errors;
mod guide;
mod habits;
mod league;
mod moves;
mod notices;
mod numbers;
mod paragraph;
mod play;
mod progress;
mod review;
mod review_chart;
mod rules;
mod stats;
#[cfg(test)]
mod tests;
mod text;
mod train;
mod voice;
mod why;

pub use chart::{Chart, Mark, Series};
pub use paragraph::{Listing, Paragraph, Room, Side};
pub use review::Listed;
pub use text::Text;
pub use voice::{Voice, visible};

pub use crate::formats::names::Lang;
