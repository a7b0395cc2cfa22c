//! The real programs, each test in a folder and a home of its own.

mod advise;
mod analysis;
mod batch;
mod bulk;
mod docs;
mod flags;
mod formats;
mod goals;
mod guide;
mod languages;
mod league;
mod outputs;
mod play;
mod reference;
mod resources;
mod review;
mod rules;
mod sandbox;
mod saved_rolls;
mod screen;
mod sheets;
mod tables;
#[cfg(unix)]
mod terminal;
mod train;
