//! Reading the files that a user names.

use std::fs::File;
use std::path::Path;

use yatzy_advisor::Error;
use yatzy_advisor::error::{Place, TextError};
use yatzy_advisor::formats::{decode, read_limited};

/// Reads and parses a file, naming it in any error.
pub fn parse_file<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
    let read = || decode(&read_limited(File::open(path).map_err(|source| TextError::Unreadable { source })?)?);
    read().and_then(|text| parse(&text)).map_err(|error| error.at(Place::File(path.into())))
}
