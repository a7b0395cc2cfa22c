//! The list of filled boxes: `ones=3, sixes=24, chance`.

use std::fmt;

use super::names::{SumRow, face, lookup, parse_box};
use super::text::{is_strike, points, without_notes};
use crate::error::{Error, Place, Result};
use crate::game::{Scorecard, Sheet};
use crate::rules::Rules;

const EXTRA_ID: &str = "yahtzee-bonus";

/// Splits `box=points`, `box: points` or `box points` into the name and the points, if any.
pub(super) fn split_entry(entry: &str) -> (&str, Option<&str>) {
    let entry = entry.trim();
    let is_points =
        |text: &str| is_strike(text.trim()) || text.trim().starts_with(|first: char| first.is_ascii_digit());
    // `1 3` could be two boxes as well as one with its points.
    let is_split = |&(name, points): &(&str, &str)| {
        is_points(points) && name.contains(char::is_alphabetic) && lookup(entry).is_none()
    };
    let loosely = || entry.rsplit_once([':', ' ']).filter(is_split);
    match entry.split_once('=').or_else(loosely) {
        Some((name, points)) => (name.trim(), Some(points.trim())),
        None => (entry, None),
    }
}

/// Points in a box; a dash or an x is 0.
pub(super) fn box_points(text: &str) -> Result<u32> {
    if is_strike(text.trim()) { Ok(0) } else { Ok(points(text)?) }
}

impl Sheet {
    /// Reads a list of filled boxes, such as `ones=3, sixes=24, chance`. The names may be in English, German or any
    /// Nordic language, points may be left out, and a note in brackets is skipped.
    ///
    /// # Errors
    /// If a name is unknown, a box comes twice, or it cannot hold its points.
    pub fn parse(rules: &Rules, filled: &str) -> Result<Self> {
        let mut sheet = Self::new(rules);
        if matches!(filled.trim(), "-" | "none") {
            return Ok(sheet);
        }
        for entry in without_notes(filled).split([',', ';', '\n']).filter(|entry| !entry.trim().is_empty()) {
            let is_entry = |text| {
                let (name, points) = split_entry(text);
                lookup(name).is_some() || (points.is_some() && face(name).is_some())
            };
            let listed_with_spaces = entry.trim().contains(' ') && entry.split_whitespace().all(is_entry);
            let is_one_name = |name: &str| name.contains(' ') && lookup(name).is_some();
            if listed_with_spaces && lookup(entry).is_none() && !is_one_name(split_entry(entry).0) {
                entry.split_whitespace().try_for_each(|entry| sheet.enter(entry))?;
            } else {
                sheet.enter(entry)?;
            }
        }
        Ok(sheet)
    }

    fn enter(&mut self, entry: &str) -> Result<()> {
        let (name, points) = split_entry(entry);
        let points = points.map(|points| box_points(points).map_err(|error: Error| error.at(Place::Key(name.into()))));
        match (parse_box(self.rules(), name), points) {
            (Err(_), Some(points)) if SumRow::parse(name) == Some(SumRow::Extra) => self.set_extra_bonus(points?),
            (category, Some(points)) => self.write(category?, points?),
            (category, None) => self.mark_filled(category?),
        }
    }
}

impl Scorecard {
    /// Reads a list as [`Sheet::parse`] does, in which every box has its points.
    ///
    /// # Errors
    /// As for that, and if points are missing or no game can have led to them.
    pub fn parse(rules: &Rules, filled: &str) -> Result<Self> {
        Self::try_from(&Sheet::parse(rules, filled)?)
    }
}

/// The list of boxes that [`Sheet::parse`] reads back. A stated total or upper sum is no part of it.
impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let filled = self.rules().labels().iter().filter(|label| self.is_filled(label.category()));
        let entries = filled.map(|label| match self.points(label.category()) {
            Some(points) => format!("{label}={points}"),
            None => label.to_string(),
        });
        let extra = Some(self.known().extra_bonus()).filter(|&points| points > 0);
        f.pad(&entries.chain(extra.map(|points| format!("{EXTRA_ID}={points}"))).collect::<Vec<_>>().join(", "))
    }
}

/// The list of boxes that [`Scorecard::parse`] reads back.
impl fmt::Display for Scorecard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sheet::from(self.clone()).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_read_as_people_type_them() {
        for typed in [
            "ones=3,two-pairs=0,chance",
            " Chance ; 2 pör = x; Ásar: 3,",
            "ones=3 two_pairs=- chance",
            "1:or 3, 2 par 0, chans",
            "1=3p, Zwei Paare [total, of both]=0, Chance (any 5)",
        ] {
            let sheet = Sheet::parse(&Rules::default(), typed).unwrap();
            assert_eq!(sheet.to_string(), "ones=3, two-pairs=0, chance", "{typed}");
        }
    }
}
