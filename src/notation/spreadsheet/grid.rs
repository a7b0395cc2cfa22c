//! Finding the table in a CSV file: its separator, and the column that names the boxes.

use std::collections::BTreeMap;

use crate::notation::names::lookup;
use crate::rules::Category;

/// A row with something in it.
pub struct GridRow {
    pub line: usize,
    pub cells: Vec<String>,
}

impl GridRow {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

pub struct Grid {
    pub rows: Vec<GridRow>,
    pub labels: usize,
}

/// The box that a row's label names. Printed sheets add hints such as "Yatzy (50)".
pub fn box_label(label: &str) -> Option<(&str, Category)> {
    let name = label.split_once('(').map_or(label, |(name, _)| name).trim();
    // Looking a name up is slow next to these checks, and a file can have half a million cells.
    (name.len() <= 40 && name.contains(char::is_alphabetic)).then(|| Some((name, lookup(name)?)))?
}

fn split(text: &str, separator: u8) -> Vec<GridRow> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let (mut line, mut counted) = (1, 0);
    // Text that is valid UTF-8 and may have rows of any length has no errors to give.
    let rows = reader.records().flatten().map(|record| {
        let start = record.position().map_or(counted, |position| position.byte() as usize);
        let start = start + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        line += text.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count();
        counted = start;
        GridRow { line, cells: record.iter().map(plain).collect() }
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).collect()
}

/// A cell without the padding round it, or the `="3"` and `'3` with which spreadsheets mark a number as text.
fn plain(cell: &str) -> String {
    let cell = cell.trim();
    let marked = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).or_else(|| cell.strip_prefix('\''));
    marked.filter(|inner| inner.parse::<u32>().is_ok()).unwrap_or(cell).into()
}

impl Grid {
    /// The reading that puts the most box names in one column; `None` if none finds any.
    pub fn find(text: &str) -> Option<Self> {
        let readings = [b'|', b',', b'\t', b';'].into_iter().filter_map(|separator| {
            let rows = split(text, separator);
            let mut found = BTreeMap::<usize, (usize, usize)>::new();
            for row in &rows {
                for column in (0..row.cells.len()).filter(|&column| box_label(row.cell(column)).is_some()) {
                    // With the wrong separator, "Ones,," is one cell that still reads as a box.
                    let (beside_others, all) = found.entry(column).or_default();
                    (*beside_others, *all) = (*beside_others + usize::from(row.cells.len() > 1), *all + 1);
                }
            }
            let (labels, count) = found.into_iter().rev().max_by_key(|&(_, count)| count)?;
            Some(((count, rows.iter().filter(|row| row.cells.len() > 1).count()), Self { rows, labels }))
        });
        readings.max_by_key(|&(fit, _)| fit).map(|(_, grid)| grid)
    }
}
