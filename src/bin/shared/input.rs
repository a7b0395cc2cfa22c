//! Reading the files that a user names.

use std::fs::File;
use std::path::Path;

use yatzy_advisor::Error;
use yatzy_advisor::error::{Place, TextError};
use yatzy_advisor::formats::{decode, read_limited};
use yatzy_advisor::text;

use super::io;

/// Reads and parses a file, naming it in any error.
pub fn parse_file<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
    let read = || {
        let bytes = read_limited(File::open(path).map_err(|source| TextError::Unreadable { source })?)?;
        parse(&decode(&bytes)?).inspect_err(|error| {
            // An older Mac's or DOS's letters come out as others, and the error then quotes those.
            if str::from_utf8(&bytes).is_err() && !error.to_string().is_ascii() {
                io::note(text!("input-note-encoding"));
            }
        })
    };
    read().map_err(|error| error.at(Place::File(path.into())))
}
