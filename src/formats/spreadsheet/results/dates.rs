//! A column of dates, as people and spreadsheets write them.

use jiff::{SignedDuration, civil};

use super::super::grid::{Cell, Grid, GridRow};
use super::super::report::ScoresheetError;
use super::super::words;
use crate::error::Result;
use crate::formats::Date;
use crate::formats::text::is_strike;
use crate::typed::fold;

/// How the folded name of each month starts, in the seven languages.
#[rustfmt::skip]
const MONTHS: [&[&str]; 12] = [
    &["jan", "tammi"], &["feb", "helmi"], &["mar", "mrz", "maalis"], &["apr", "huhti"], &["may", "mai", "maj", "touko"],
    &["jun", "kesa"], &["jul", "heina"], &["aug", "agu", "elo"], &["sep", "syys"], &["oct", "okt", "loka"],
    &["nov", "marras"], &["dec", "des", "dez", "joulu"],
];

/// Which comes first in a date such as `03/01/2025`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DateOrder {
    /// It is 3 January.
    DayFirst,
    /// It is 1 March.
    MonthFirst,
}

/// What a cell says by itself.
enum WrittenDate {
    Plain(Date),
    /// Each order makes another date of it, or none.
    Open {
        day_first: Option<Date>,
        month_first: Option<Date>,
    },
}

impl WrittenDate {
    fn parse(text: &str) -> Option<Self> {
        let text = without_time(text);
        let words = || text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
        let numbers: Vec<&str> = text.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty()).collect();
        let plain = match (&numbers[..], words().find_map(month)) {
            (&[year, day], Some(month)) if year.len() == 4 => date(year, &month.to_string(), day),
            (&[day, year], Some(month)) => date(year, &month.to_string(), day),
            (&[year, month, day], None) if year.len() == 4 => date(year, month, day),
            (&[day, month, year], None) if text.contains('.') && !text.contains('/') => date(year, month, day),
            // 25-03-01 may also have the year first.
            (&[first, second, year], None) if text.contains('/') || year.len() == 4 => {
                match (date(year, second, first), date(year, first, second)) {
                    (day_first, month_first) if day_first == month_first => day_first,
                    (day_first, month_first) => return Some(Self::Open { day_first, month_first }),
                }
            }
            (&[digits], None) if digits == text && digits.len() == 8 => date(&digits[..4], &digits[4..6], &digits[6..]),
            (&[digits], None) if digits == text && digits.len() == 5 => of_serial(digits.parse().ok()?),
            _ => None,
        };
        plain.map(Self::Plain)
    }

    fn settle(self, order: Option<DateOrder>) -> Option<Date> {
        match (self, order) {
            (Self::Plain(date), _) => Some(date),
            (Self::Open { day_first, .. }, Some(DateOrder::DayFirst)) => day_first,
            (Self::Open { month_first, .. }, Some(DateOrder::MonthFirst)) => month_first,
            (Self::Open { day_first, month_first }, None) => day_first.xor(month_first),
        }
    }
}

/// The date with these digits. A year of two digits is one from 1969 to 2068.
fn date(year: &str, month: &str, day: &str) -> Option<Date> {
    let year = match (year.len(), year.parse().ok()?) {
        (4, year) => year,
        (2, year @ ..69) => 2000 + year,
        (2, year) => 1900 + year,
        _ => return None,
    };
    let number = |digits: &str| digits.parse().ok().filter(|_| digits.len() <= 2);
    Date::new(year, number(month)?, number(day)?).ok()
}

/// Without a time of day, and whatever follows that.
fn without_time(text: &str) -> &str {
    let before = text.split_once(':').map(|(before, _)| before.trim_end_matches(|it: char| it.is_ascii_digit()));
    before.map_or(text, |date| date.trim_end_matches(['T', ' ', ',']))
}

fn month(word: &str) -> Option<usize> {
    let word = fold(word);
    // The last, since November is marraskuu in Finnish.
    Some(1 + MONTHS.iter().rposition(|starts| starts.iter().any(|start| word.starts_with(start)))?)
}

/// A date that has lost its format in a spreadsheet is the number of days since the end of 1899.
fn of_serial(days: i64) -> Option<Date> {
    let date = civil::date(1899, 12, 30).checked_add(SignedDuration::from_hours(24 * days)).ok()?;
    Date::new(date.year(), date.month(), date.day()).ok()
}

/// Whether a column is headed as dates, or most of its first cells are dates.
pub fn are_under(head: &GridRow, rows: &[&GridRow], column: usize) -> bool {
    let cells: Vec<&Cell> = rows.iter().filter_map(|row| row.cell(column)).take(9).collect();
    // Long numbers may also be the games' own.
    let is_date = |cell: &&&Cell| cell.points().is_none() && WrittenDate::parse(&cell.text).is_some();
    words::is_among(words::DATES, head.text(column)) || 2 * cells.iter().filter(is_date).count() > cells.len()
}

/// The date that is written on a scoresheet, if its day is beyond doubt.
pub fn of_sheet(grid: &Grid, order: Option<DateOrder>) -> Option<Date> {
    let cells = grid.rows.iter().flat_map(|row| &row.cells);
    let is_dated = |cell: &&Cell| cell.points().is_none() && cell.text.contains(['.', '/', '-']) && cell.text.len() > 7;
    cells.filter(is_dated).find_map(|cell| WrittenDate::parse(&cell.text)?.settle(order))
}

/// Reads the dates of rows, from the top down.
pub struct Dates<'a> {
    column: Option<usize>,
    order: Option<DateOrder>,
    /// The last cell that was read, and its date.
    above: (&'a str, Option<Date>),
}

impl<'a> Dates<'a> {
    /// Unless it is given, the order is that of the first date that can have only one.
    pub fn new(rows: &[&GridRow], column: Option<usize>, mut order: Option<DateOrder>) -> Result<Self> {
        let (mut cells, mut open) = (rows.iter().filter_map(|row| row.cell(column?)), None);
        while let (None, Some(cell)) = (order, cells.next()) {
            match WrittenDate::parse(&cell.text) {
                Some(WrittenDate::Open { month_first: None, .. }) => order = Some(DateOrder::DayFirst),
                Some(WrittenDate::Open { day_first: None, .. }) => order = Some(DateOrder::MonthFirst),
                Some(WrittenDate::Open { .. }) => open = open.or(Some(cell)),
                _ => {}
            }
        }
        match open.filter(|_| order.is_none()) {
            Some(cell) => Err(cell.blame(ScoresheetError::DateOrder { typed: cell.text.clone() })),
            None => Ok(Self { column, order, above: ("", None) }),
        }
    }

    /// Whether the row has no date of its own, and [`Self::next`] would give it the one above.
    pub fn lends_to(&self, row: &GridRow) -> bool {
        self.above.1.is_some() && self.column.is_some_and(|column| row.cell(column).is_none())
    }

    pub fn next(&mut self, row: &'a GridRow) -> Result<Option<Date>> {
        if let Some(cell) = self.column.and_then(|column| row.cell(column)).filter(|cell| cell.text != self.above.0) {
            let date = WrittenDate::parse(cell.value()).and_then(|written| written.settle(self.order));
            if date.is_none() && cell.text != words::UNKNOWN && !is_strike(&cell.text) {
                return Err(cell.blame(ScoresheetError::NotADate { typed: cell.text.clone() }));
            }
            self.above = (&cell.text, date);
        }
        Ok(self.above.1)
    }
}
