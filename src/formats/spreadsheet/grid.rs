//! Finding the table in a CSV file: its separator, which way it runs, and the column that names the boxes.

use std::collections::{BTreeMap, BTreeSet};

use super::guard::unguarded;
use super::label::{box_label, named_box};
use super::report::{MAX_COLUMNS, ScoresheetError};
use super::words;
use crate::error::{Error, Place, Result};
use crate::formats::names::face;
use crate::formats::text::{is_strike, points};
use crate::game::Name;
use crate::rules::{Category, Rules};

/// Follows the text's last line, so that a quote that is never closed takes it in.
const END: &str = "\0";

/// A cell with something in it. Empty ones are not kept, so that no work grows with a sheet's area.
#[derive(Clone)]
pub struct Cell {
    pub text: String,
    /// Its place in the row, once the boxes run down the sheet.
    pub column: usize,
    /// Where it is in the file, counted from 1.
    pub line: usize,
    pub field: usize,
}

impl Cell {
    /// The text without the apostrophe with which spreadsheets mark a number as text.
    pub fn value(&self) -> &str {
        self.text.strip_prefix('\'').filter(|rest| rest.parse::<u32>().is_ok()).unwrap_or(&self.text)
    }

    pub fn points(&self) -> Option<u32> {
        points(self.value()).ok()
    }

    /// Whether it is meant as points, right or wrong.
    pub fn is_score(&self) -> bool {
        let is_numeric = self.text.contains(|it: char| it.is_ascii_digit()) && !self.text.contains(char::is_alphabetic);
        is_numeric || is_strike(&self.text) || self.points().is_some()
    }

    pub fn name(&self) -> Result<Name> {
        Name::new(&self.text).map_err(|error| self.blame(error))
    }

    pub fn blame(&self, error: impl Into<Error>) -> Error {
        error.into().at(Place::Line(self.line))
    }
}

/// At least one cell, in the order of their columns.
pub struct GridRow {
    pub cells: Vec<Cell>,
}

impl GridRow {
    pub fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|place| &self.cells[place])
    }

    pub fn text(&self, column: usize) -> &str {
        self.cell(column).map_or("", |cell| &cell.text)
    }

    pub fn beside(&self, column: usize) -> impl Iterator<Item = &Cell> {
        self.cells.iter().filter(move |cell| cell.column != column)
    }

    pub fn repeats(&self, other: &Self) -> bool {
        let same = |(one, other): (&Cell, &Cell)| one.column == other.column && one.text == other.text;
        self.cells.len() == other.cells.len() && self.cells.iter().zip(&other.cells).all(same)
    }
}

pub struct Grid {
    pub rows: Vec<GridRow>,
    /// The column that names the boxes.
    pub labels: usize,
    pub separator: u8,
}

/// The file as one separator splits it.
pub struct CsvTable {
    pub separator: u8,
    pub rows: Vec<GridRow>,
    /// How many lines the separator splits at all.
    pub split_lines: usize,
    /// The line of a quote that takes in later rows.
    pub open_quote: Option<usize>,
    /// The places of the rows whose lines it does not split.
    unsplit: BTreeSet<usize>,
}

impl CsvTable {
    /// One for each separator that the text may have, the likeliest last.
    pub fn all<'a>(rules: &'a Rules, text: &'a str) -> impl Iterator<Item = Self> + 'a {
        let separators = [b'|', b',', b'\t', b';'].into_iter();
        let used = separators.filter(|&separator| separator == b',' || text.as_bytes().contains(&separator));
        used.map(|separator| Self::new(rules, text, separator))
    }

    fn new(rules: &Rules, text: &str, separator: u8) -> Self {
        let text = format!("{text}\n{END}");
        let mut builder = csv::ReaderBuilder::new();
        let mut reader = builder.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
        let mut table =
            Self { separator, rows: Vec::new(), split_lines: 0, open_quote: None, unsplit: BTreeSet::new() };
        let (mut line, mut counted) = (1, 0);
        // The reader's iterator would copy the room of the widest row so far for every row.
        let mut record = csv::StringRecord::new();
        // Text that is valid UTF-8 and may have rows of any length has no errors to give.
        while let Ok(true) = reader.read_record(&mut record) {
            let start = record.position().map_or(counted, |position| position.byte() as usize);
            let start = start + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
            line += text.as_bytes()[counted..start].iter().filter(|&&byte| byte == b'\n').count();
            counted = start;
            let (mut cells, mut cell_line) = (Vec::new(), line);
            for (column, field) in record.iter().enumerate() {
                if swallows_rows(rules, field, separator) {
                    table.open_quote.get_or_insert(cell_line);
                }
                let text = unguarded(plain(field), separator);
                let names_separator = line == 1 && column == 0 && text.starts_with("sep=");
                if !text.is_empty() && text != END && !names_separator {
                    cells.push(Cell { text, column, line: cell_line, field: column + 1 });
                }
                cell_line += field.matches('\n').count();
            }
            if record.len() > 1 {
                table.split_lines += 1;
            } else if !cells.is_empty() {
                table.unsplit.insert(table.rows.len());
            }
            table.rows.extend((!cells.is_empty()).then_some(GridRow { cells }));
        }
        table
    }
}

/// A table, and where it names boxes.
struct Split {
    table: CsvTable,
    /// The column with the most different box names, and how many it has. A player called Einar may be in every row.
    labels: Option<(usize, usize)>,
    /// The most box names in one row.
    across: usize,
    /// The box names on lines that are split. With the wrong separator, "Ones,," is one cell that reads as a box.
    beside_others: usize,
}

impl Split {
    fn new(rules: &Rules, table: CsvTable) -> Self {
        let mut names_by_column = BTreeMap::<usize, BTreeSet<&str>>::new();
        let (mut across, mut beside_others) = (0, 0);
        for (place, row) in table.rows.iter().enumerate() {
            let mut names = 0;
            for cell in &row.cells {
                let Some(name) = named_box(rules, &cell.text) else { continue };
                names_by_column.entry(cell.column).or_default().insert(name);
                names += 1;
            }
            across = across.max(names);
            beside_others += if table.unsplit.contains(&place) { 0 } else { names };
        }
        // Early in a game, players called Ása and Einar are as many names as the boxes.
        let is_headed = |column| table.rows.iter().any(|row| words::is_among(words::BOXES, row.text(column)));
        let most = names_by_column.values().map(BTreeSet::len).max();
        let counts = names_by_column.into_iter().map(|(column, names)| (column, names.len()));
        let tied: Vec<_> = counts.filter(|&(_, count)| Some(count) == most).take(MAX_COLUMNS).collect();
        let labels = tied.iter().find(|&&(column, _)| tied.len() > 1 && is_headed(column)).or(tied.first()).copied();
        Self { table, labels, across, beside_others }
    }

    fn down(&self) -> usize {
        self.labels.map_or(0, |(_, count)| count)
    }

    /// The first column, if its bare numbers are the upper boxes, and no other column has a better claim.
    fn numbered_labels(&self) -> Option<usize> {
        let first = self.table.rows.iter().map(|row| row.cells[0].column).min().filter(|_| self.down() < 2)?;
        let faces: Vec<Category> = self.table.rows.iter().filter_map(|row| face(row.text(first))).collect();
        // A player's points may be small numbers too.
        let are_labels =
            faces.starts_with(&Category::ALL[..2]) || self.table.rows.iter().any(|row| is_corner(row.text(first)));
        (faces.len() > self.down() && are_labels).then_some(first)
    }

    fn into_grid(self, rules: &Rules) -> Option<Grid> {
        let numbered = self.numbered_labels();
        // Players may be called Chance and Einar, over a sheet of few boxes.
        let is_label = |text: &str| named_box(rules, text).is_some() || (numbered.is_some() && face(text).is_some());
        let first_cells = self.table.rows.iter().filter(|row| is_label(&row.cells[0].text));
        if self.across > self.down() && self.across > 2 * first_cells.count() {
            return Some(turned(rules, self.table.rows, self.table.separator));
        }
        let labels = numbered.or(self.labels.map(|(column, _)| column))?;
        Some(Grid { rows: self.table.rows, labels, separator: self.table.separator })
    }
}

pub fn is_corner(text: &str) -> bool {
    words::is_among(words::BOXES, text) || words::is_among(words::PLAYERS, text)
}

/// A quoted cell may have several lines, but not the end of the file or a box's row.
fn swallows_rows(rules: &Rules, field: &str, separator: u8) -> bool {
    let separator = char::from(separator);
    let is_row = |line: &str| {
        let mut cells = line.split(separator).map(str::trim);
        let is_label = |cell| named_box(rules, cell).is_some() || face(cell).is_some();
        line == END || (line.contains(separator) && cells.any(is_label))
    };
    field.split('\n').skip(1).any(is_row)
}

/// A cell without the padding round it, or the `="3"` with which spreadsheets mark a number as text.
fn plain(cell: &str) -> &str {
    let cell = cell.trim();
    let marked = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    marked.filter(|inner| inner.parse::<u32>().is_ok()).unwrap_or(cell)
}

/// The grid of a sheet that has a row for each player.
fn turned(rules: &Rules, rows: Vec<GridRow>, separator: u8) -> Grid {
    let names = |row: &GridRow| row.cells.iter().filter(|cell| named_box(rules, &cell.text).is_some()).count();
    let labels = (0..rows.len()).rev().max_by_key(|&place| names(&rows[place])).unwrap_or(0);
    let mut columns = BTreeMap::<usize, Vec<Cell>>::new();
    for (place, row) in rows.into_iter().enumerate() {
        for cell in row.cells {
            columns.entry(cell.column).or_default().push(Cell { column: place, ..cell });
        }
    }
    Grid { rows: columns.into_values().map(|cells| GridRow { cells }).collect(), labels, separator }
}

impl Grid {
    pub fn is_box(&self, rules: &Rules, row: &GridRow) -> bool {
        box_label(rules, row.text(self.labels)).is_some()
    }

    /// The reading that finds the most box names.
    pub fn find(rules: &Rules, text: &str) -> Result<Self> {
        let readings: Vec<Split> = CsvTable::all(rules, text).map(|table| Split::new(rules, table)).collect();
        let any_open_quote = readings.iter().find_map(|reading| reading.table.open_quote);
        let best = readings.into_iter().max_by_key(|it| (it.beside_others, it.table.split_lines, it.down()));
        let best = best.ok_or(ScoresheetError::NoBoxes)?;
        // A quote in the header can hide every box from the right separator.
        if let Some(line) = best.table.open_quote.or(any_open_quote.filter(|_| best.beside_others == 0)) {
            return Err(Error::from(ScoresheetError::OpenQuote).at(Place::Line(line)));
        }
        Ok(best.into_grid(rules).ok_or(ScoresheetError::NoBoxes)?)
    }
}
