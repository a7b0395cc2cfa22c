//! Settings as keys and values, at the top of a game record.

use crate::error::{Error, Result};
use crate::rules::{RulesBuilder, RulesError};

/// Gives a setting its value, unless it has one.
pub fn set_once<T, E: Into<Error>>(setting: &mut Option<T>, value: Result<T, E>) -> Result<()> {
    match setting.replace(value.map_err(Into::into)?) {
        Some(_) => Err(RulesError::Twice.into()),
        None => Ok(()),
    }
}

/// Sets a rule. The error names neither the key nor the line.
pub fn set(builder: &mut RulesBuilder, key: &str, value: &str) -> Result<()> {
    builder.set(key, value, None).map_err(|error| error.into_cause().into())
}
