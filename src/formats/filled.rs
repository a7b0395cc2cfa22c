//! Lists of boxes: the filled ones, as in `ones=3, sixes=24, chance`, or the open ones.

use std::fmt;

use super::names::{SumRow, by_sheet, face, is_saved_rolls, lookup, lookup_on, parse_box};
use super::text::{is_strike, points, without_notes};
use crate::error::{BatchError, Error, Place, Result, RulesError};
use crate::game::{Scorecard, Sheet};
use crate::rules::Rules;
use crate::typed::{is_dash, number};

const EXTRA_ID: &str = "yahtzee-bonus";
/// For a sheet where a box has taken that. No box may be called this.
const PLAIN_EXTRA_ID: &str = "extra-bonus";
const SEPARATORS: [char; 3] = [',', ';', '\n'];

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

/// A list, or one entry, with ids for the names that the user gave the boxes. A name may hold commas, brackets or
/// numbers, which would otherwise be taken for the end of its entry, a note or points.
pub(super) fn with_ids(rules: &Rules, list: &str) -> String {
    let mut names: Vec<(&str, &str)> =
        rules.labels().iter().filter_map(|label| Some((label.own_name()?, label.id()))).collect();
    let (mut result, mut rest) = (String::new(), list.trim_start_matches(' '));
    if names.is_empty() {
        return rest.into();
    }
    names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    while !rest.is_empty() {
        if let Some((name, id)) = names.iter().find(|(name, _)| is_entry_for(name, rest)) {
            result += id;
            rest = &rest[name.len()..];
        }
        let entry_end = rest.find(SEPARATORS).map_or(rest.len(), |at| at + 1);
        let next = rest[entry_end..].trim_start_matches(' ');
        result += &rest[..rest.len() - next.len()];
        rest = next;
    }
    result
}

/// Whether the first entry of `list` is just this name, with or without points.
fn is_entry_for(name: &str, list: &str) -> bool {
    let Some((start, rest)) = list.split_at_checked(name.len()) else { return false };
    let after = rest.split(SEPARATORS).next().unwrap_or_default();
    let has_points = || after.strip_prefix([':', ' ']).is_some_and(|points| box_points(points).is_ok());
    start.to_lowercase() == name.to_lowercase()
        && (after.trim().is_empty() || after.trim().starts_with('=') || has_points())
}

/// A number of saved rolls; a dash is 0.
pub(super) fn saved_rolls(text: &str) -> Result<u32> {
    if !text.is_empty() && text.chars().all(is_dash) { Ok(0) } else { Ok(number(text)?) }
}

/// Points in a box; a dash or an x is 0.
pub(super) fn box_points(text: &str) -> Result<u32> {
    if is_strike(text.trim()) { Ok(0) } else { Ok(points(text)?) }
}

impl Sheet {
    /// Reads a list of filled boxes, such as `ones=3, sixes=24, chance`. The names may be in English, German or any
    /// Nordic language, points may be left out, and a note in brackets is skipped. `yahtzee-bonus=100` gives the
    /// extra bonuses, and `saved=2` the rolls kept from earlier turns.
    ///
    /// # Errors
    /// If a name is unknown, a box comes twice, or it cannot hold its points.
    pub fn parse(rules: &Rules, filled: &str) -> Result<Self> {
        let mut sheet = Self::new(rules);
        if matches!(filled.trim(), "-" | "none") {
            return Ok(sheet);
        }
        let list = with_ids(rules, filled);
        let list = without_notes(&list);
        let mut has_saved = false;
        for entry in list.split(SEPARATORS).flat_map(|item| entries(rules, item)) {
            let (name, value) = split_entry(entry);
            let at_name = |error: Error| error.at(Place::Key(name.into()));
            match (parse_box(rules, name), value) {
                (Err(_), Some(rolls)) if is_saved_rolls(name) => {
                    if std::mem::replace(&mut has_saved, true) {
                        return Err(at_name(RulesError::Twice.into()));
                    }
                    sheet.set_saved_rolls(saved_rolls(rolls).map_err(at_name)?)?;
                }
                (Err(_), Some(points)) if is_extra(name) => {
                    sheet.set_extra_bonus(box_points(points).map_err(at_name)?)?
                }
                (category, Some(points)) => sheet.write(category?, box_points(points).map_err(at_name)?)?,
                (category, None) => sheet.mark_filled(category?)?,
            }
        }
        Ok(sheet)
    }

    /// Fills every box but those of a list such as `chance, yatzy`, which is read as [`Self::parse`] reads one. The
    /// sums are then stated, as far as they matter. They cannot tell what the Yatzy box holds, so that box alone may
    /// be filled beforehand.
    ///
    /// ```
    /// use yatzy_advisor::{Category, Rules, Sheet};
    ///
    /// let mut sheet = Sheet::new(&Rules::default());
    /// sheet.fill_all_but("sixes, chance")?;
    /// sheet.set_upper_sum(45);
    /// assert!(sheet.is_filled(Category::Yatzy) && !sheet.is_filled(Category::Chance));
    /// # Ok::<(), yatzy_advisor::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a name is unknown, comes twice or has points, or if it or any box but the Yatzy is filled already.
    pub fn fill_all_but(&mut self, open: &str) -> Result<()> {
        let rules = self.rules().clone();
        if self.filled().iter().any(|slot| Some(slot) != rules.yatzy_slot()) {
            return Err(BatchError::OpenAndFilled.into());
        }
        let (list, mut listed) = (with_ids(&rules, open), Vec::new());
        let list = without_notes(&list);
        for entry in list.split(SEPARATORS).flat_map(|item| entries(&rules, item)) {
            let (name, points) = split_entry(entry);
            let category = parse_box(&rules, name)?;
            let label = self.known().label(self.known().slot(category)?);
            if points.is_some() || self.is_filled(category) {
                return Err(BatchError::OpenWithPoints { label }.into());
            }
            if listed.contains(&category) {
                return Err(BatchError::OpenTwice { label }.into());
            }
            listed.push(category);
        }
        for &category in rules.categories() {
            if !listed.contains(&category) && !self.is_filled(category) {
                self.mark_filled(category)?;
            }
        }
        Ok(())
    }
}

fn is_extra(name: &str) -> bool {
    SumRow::parse(name) == Some(SumRow::Extra)
}

/// The entries in what stands between two commas: one, unless it is several with spaces between.
fn entries<'a>(rules: &Rules, item: &'a str) -> Vec<&'a str> {
    if !item.trim().contains(' ') {
        return if item.trim().is_empty() { Vec::new() } else { vec![item] };
    }
    let is_box = |name: &str| lookup_on(rules, name).is_some();
    let is_entry = |text| match split_entry(text) {
        (name, Some(_)) => is_box(name) || face(name).is_some() || is_saved_rolls(name) || is_extra(name),
        (name, None) => is_box(name),
    };
    let name = split_entry(item).0;
    let is_one = || is_box(item) || (name.contains(' ') && is_box(name));
    if item.split_whitespace().all(is_entry) && !is_one() { item.split_whitespace().collect() } else { vec![item] }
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
        let mut entries: Vec<String> = entries.collect();
        if self.known().extra_bonus() > 0 {
            let id = if by_sheet(self.rules(), EXTRA_ID).is_some() { PLAIN_EXTRA_ID } else { EXTRA_ID };
            entries.push(format!("{id}={}", self.known().extra_bonus()));
        }
        if self.saved_rolls() > 0 {
            entries.push(format!("saved={}", self.saved_rolls()));
        }
        f.pad(&entries.join(", "))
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
