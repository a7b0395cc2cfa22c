//! The day on which a game was played.

use std::fmt;
use std::str::FromStr;

use super::record::RecordError;
use crate::error::{Error, Result};

/// A day of the calendar, in the years 1 to 9999. It is read and written as `2026-12-24`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: i16,
    month: i8,
    day: i8,
}

impl Date {
    /// The month and the day count from 1.
    ///
    /// # Errors
    /// If the calendar has no such day.
    pub fn new(year: i16, month: i8, day: i8) -> Result<Self> {
        let (date, exists) = (Self { year, month, day }, year > 0 && jiff::civil::Date::new(year, month, day).is_ok());
        if exists { Ok(date) } else { Err(RecordError::Date { typed: date.to_string() }.into()) }
    }

    /// The year.
    pub fn year(self) -> i16 {
        self.year
    }

    /// The month, from 1.
    pub fn month(self) -> i8 {
        self.month
    }

    /// The day of the month, from 1.
    pub fn day(self) -> i8 {
        self.day
    }
}

impl FromStr for Date {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let date = || {
            let (year, rest) = text.trim().split_once('-').filter(|(year, _)| year.len() == 4)?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
        };
        date().ok_or_else(|| RecordError::Date { typed: text.into() }.into())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:04}-{:02}-{:02}", self.year, self.month, self.day))
    }
}
