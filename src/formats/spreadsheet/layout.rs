//! Deciding, from a table's shape, which reader takes it.

use std::collections::BTreeSet;

use super::entries::Entries;
use super::grid::{Cell, Grid, GridRow};
use super::header::find_header;
use super::report::{MAX_COLUMNS, Scoresheet, ScoresheetError};
use super::write::exported_header;
use super::{columns, list, words};
use crate::error::Result;
use crate::formats::names::SumRow;
use crate::rules::Rules;
use crate::typed::fold;

/// Longer text in a column of unknown heading is a remark.
const MAX_NAME_WORDS: usize = 3;

/// Reads one game's scoresheet as a spreadsheet saves it. It may have a row for each box and a column for each
/// player, or the other way round, or a row for each player and box; or be one player's list of boxes and points.
///
/// # Errors
/// If the layout, a box or a player cannot be told, a box cannot hold its points, a sum disagrees with the boxes,
/// or there are several games.
pub fn read_scoresheet(rules: &Rules, text: &str) -> Result<Scoresheet> {
    let grid = Grid::find(rules, text)?;
    Layout::of(rules, &grid)?.read(rules, &grid)
}

pub enum Layout<'a> {
    /// A row for each box, under a header of players. The grid has turned a sheet that runs the other way.
    Columns { header: usize, is_export: bool },
    /// A row for each player and box.
    Entries(Entries<'a>),
    /// Boxes and points under no header.
    List,
}

impl<'a> Layout<'a> {
    /// Reads the grid as one game.
    pub fn read(&self, rules: &Rules, grid: &Grid) -> Result<Scoresheet> {
        match *self {
            Self::Columns { header, is_export } => columns::read(rules, grid, header, is_export),
            Self::Entries(ref entries) => entries.read(),
            Self::List => list::read(rules, grid),
        }
    }

    pub fn of(rules: &'a Rules, grid: &'a Grid) -> Result<Self> {
        let exported = exported_header(rules, grid);
        let Some(header) = exported.or_else(|| find_header(rules, grid)) else { return Ok(Self::List) };
        let head = &grid.rows[header];
        if head.cells.len() > MAX_COLUMNS {
            return Err(head.cells[0].blame(ScoresheetError::Wide { most: MAX_COLUMNS }));
        }
        let columns = Self::Columns { header, is_export: exported.is_some() };
        let boxes = grid.rows[header + 1..].iter().filter(|row| grid.is_box(rules, row)).collect();
        let shape = Outline { labels: grid.labels, head, boxes };
        let (None, Some(names), Some(points)) = (exported, shape.names(), shape.points()) else { return Ok(columns) };
        // Words beside one column of points may be the players' names, or remarks on one player's sheet.
        match (words::is_among(words::PLAYERS, &names.text), words::is_among(words::POINTS, &points.text)) {
            (false, false) => Ok(columns),
            (true, false) | (false, true) if !shape.repeats_a_box() => {
                Err(names.blame(ScoresheetError::TwoLayouts { names: names.text.clone(), points: points.text.clone() }))
            }
            _ => Ok(Self::Entries(Entries { rules, grid, header, names: names.column, points: points.column })),
        }
    }
}

/// A header, and the boxes' rows under it.
struct Outline<'a> {
    labels: usize,
    head: &'a GridRow,
    boxes: Vec<&'a GridRow>,
}

impl<'a> Outline<'a> {
    fn headings(&self) -> impl Iterator<Item = &'a Cell> {
        self.head.beside(self.labels).filter(|heading| !words::is_among(words::GAMES, &heading.text))
    }

    fn under(&self, heading: &Cell) -> impl Iterator<Item = &'a Cell> {
        self.boxes.iter().filter_map(|row| row.cell(heading.column))
    }

    fn repeats_a_box(&self) -> bool {
        let mut seen = BTreeSet::new();
        !self.boxes.iter().all(|row| seen.insert(fold(row.text(self.labels))))
    }

    /// The heading of a column that may say whose each row is.
    fn names(&self) -> Option<&'a Cell> {
        // Players may be numbered, but a column of points may also be headed Player.
        let is_headed = |heading: &&Cell| {
            words::is_among(words::PLAYERS, &heading.text)
                && self
                    .under(heading)
                    .next()
                    .is_some_and(|first| !first.is_score() || heading.column < self.labels || self.repeats_a_box())
        };
        // Sections and hints speak of sums: "Upper", "Sum of ones".
        let is_name = |cell: &&Cell| {
            cell.text.starts_with(char::is_alphabetic)
                && !cell.is_score()
                && cell.text.split_whitespace().count() <= MAX_NAME_WORDS
                && SumRow::parse(&cell.text).is_none()
        };
        let is_all_names = |heading: &&Cell| {
            !words::is_heading(&heading.text) && self.under(heading).filter(is_name).count() == self.boxes.len()
        };
        self.headings().find(is_headed).or_else(|| self.headings().find(is_all_names))
    }

    /// The heading of the one column that may hold everybody's points.
    fn points(&self) -> Option<&'a Cell> {
        let names = self.names()?;
        let scored = || self.headings().filter(|it| it.column != names.column && self.under(it).any(Cell::is_score));
        let headed: Vec<&Cell> = scored().filter(|it| words::is_among(words::POINTS, &it.text)).collect();
        let others: Vec<&Cell> = scored().filter(|it| !words::is_heading(&it.text)).collect();
        match (&headed[..], &others[..]) {
            ([only], []) | ([], [only]) => Some(only),
            ([only], _) if words::is_among(words::PLAYERS, &names.text) => Some(only),
            ([], []) => scored().next(),
            _ => None,
        }
    }
}
