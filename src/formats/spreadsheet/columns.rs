//! Which row names the players, and which of its columns are theirs.

use std::collections::BTreeSet;

use super::grid::{Cell, Grid, GridRow, is_corner};
use super::label::box_label;
use super::{CORNER, Row, unguarded, words};
use crate::formats::names::{Lang, SumRow, lookup_on};
use crate::game::Sheet;
use crate::rules::{Category, Named, Rules, Slot};
use crate::typed::fold;

/// The header is one of the rows above the first box. Titles come before it, and section headings and dates after.
pub fn find_header(rules: &Rules, grid: &Grid) -> Option<usize> {
    let label = |row| box_label(rules, GridRow::text(row, grid.labels));
    // "Yatzy" is also a likely title, and a likely word in the header's corner.
    let first_box =
        grid.rows.iter().position(|row| label(row).is_some_and(|it| lookup_on(rules, it) != Some(Category::Yatzy)));
    let above = &grid.rows[..first_box.unwrap_or(grid.rows.len())];
    let box_cells = grid.rows.iter().filter(|row| label(row).is_some()).flat_map(|row| row.beside(grid.labels));
    let scored: BTreeSet<usize> = box_cells.filter(|cell| cell.is_score()).map(|cell| cell.column).collect();
    let ranks =
        above.iter().enumerate().filter_map(|(place, row)| Some((rank(rules, row, grid.labels, &scored)?, place)));
    ranks.max().map(|(_, place)| place)
}

/// How good a header a row makes, the weightiest sign first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    has_names: bool,
    scored_columns: usize,
    has_corner: bool,
}

fn rank(rules: &Rules, row: &GridRow, labels: usize, scored: &BTreeSet<usize>) -> Option<Rank> {
    let label = row.text(labels);
    let has_corner = is_corner(label);
    // Players may be numbered 1, 2 and so on.
    let is_numbered = row.beside(labels).zip(1..).all(|(cell, seat)| cell.points() == Some(seat));
    let could_name =
        |cell: &&Cell| has_corner || !cell.is_score() || (is_numbered && box_label(rules, label).is_none());
    let names: Vec<&Cell> = row.beside(labels).filter(could_name).collect();
    let first = names.first()?;
    let is_filler = |cell: &&Cell| is_heading(&cell.text) || !cell.text.contains(char::is_alphabetic);
    let all_same = names.len() > 1 && names.iter().all(|cell| cell.text == first.text);
    Some(Rank {
        has_names: !all_same && !names.iter().all(is_filler) && !words::ASIDES.contains(&fold(label).as_str()),
        scored_columns: names.iter().filter(|cell| scored.contains(&cell.column)).count(),
        has_corner,
    })
}

/// Whether a word is usual over a column that is no player's.
fn is_heading(text: &str) -> bool {
    let word = fold(text);
    text == "#" || words::FIGURES.contains(&word.as_str()) || words::REMARKS.iter().any(|start| word.starts_with(start))
}

/// A heading, and what stands under it in the boxes' rows.
struct Column<'a> {
    heading: &'a Cell,
    cells: Vec<(Slot, &'a Cell)>,
}

impl Column<'_> {
    /// One stray word is more likely a mistyped score, and so are words that all start with a number.
    fn is_prose(&self) -> bool {
        let texts = || self.cells.iter().map(|(_, cell)| cell);
        !texts().any(|cell| cell.is_score())
            && (self.cells.len() > 1 || (self.cells.len() == 1 && is_heading(&self.heading.text)))
            && !texts().all(|cell| cell.text.starts_with(|first: char| first.is_ascii_digit()))
    }

    fn is_legal(&self, rules: &Rules) -> bool {
        let mut sheet = Sheet::new(rules);
        self.cells
            .iter()
            .all(|&(slot, cell)| cell.points().is_some_and(|it| sheet.write(rules.category(slot), it).is_ok()))
    }

    /// Max may well be a player, and anyone may have both straights: it takes maxima that are hard to throw, or
    /// more of them than there have been rounds.
    fn is_maxima(&self, rules: &Rules, is_ahead: bool) -> bool {
        let at_most = self.cells.iter().filter(|&&(slot, cell)| cell.points() == Some(rules.most_in(slot).into()));
        let hard = at_most.clone().filter(|&&(slot, _)| rules.outcomes(slot).len() > 2).count();
        let word = fold(&self.heading.text);
        let enough = match words::MAXIMA.iter().any(|start| word.starts_with(start)) {
            true => hard >= 2 || is_ahead,
            false => hard >= 6 && is_ahead,
        };
        enough && 4 * at_most.count() >= 3 * self.cells.len()
    }
}

/// Whether the rows are just those that `write_scoresheet` writes. There, any word may be a player's name.
fn is_export(rules: &Rules, labels: usize, head: &GridRow, body: &[GridRow]) -> bool {
    let is_row = |found: &GridRow, own: Row| {
        let label = unguarded(found.text(labels));
        Lang::ALL.iter().any(|&lang| own.name(rules, lang) == label)
    };
    // Release 1.0 wrote a bonus row even where there is no bonus.
    let bonus = Row::Sum(SumRow::Bonus);
    let found: Vec<&GridRow> = body.iter().filter(|row| rules.bonus_points() > 0 || !is_row(row, bonus)).collect();
    let rows = Row::all(rules);
    head.text(labels) == CORNER
        && found.len() == rows.len()
        && found.iter().zip(rows).all(|(found, own)| is_row(found, own))
}

/// The headings of the players' columns, and those of the others.
pub fn split_headings<'a>(
    rules: &Rules,
    labels: usize,
    (head, body): (&'a GridRow, &'a [GridRow]),
    boxes: &[(Slot, &'a GridRow)],
) -> (Vec<&'a Cell>, Vec<&'a Cell>) {
    let under = |heading: &'a Cell| Column {
        heading,
        cells: boxes.iter().filter_map(|&(slot, row)| Some((slot, row.cell(heading.column)?))).collect(),
    };
    let columns: Vec<Column<'_>> = head.beside(labels).map(under).filter(|column| !column.is_prose()).collect();
    let totals = body.last().filter(|_| is_export(rules, labels, head, body));
    let mut players = Vec::new();
    for column in &columns {
        let place = column.heading.column;
        let others = columns.iter().filter(|other| other.heading.column != place);
        let is_ahead = others.map(|other| other.cells.len()).max().is_some_and(|most| column.cells.len() > most + 1);
        let is_exported = totals.is_some_and(|row| row.cell(place).is_some())
            && column.is_legal(rules)
            && !(is_ahead && column.cells.len() == boxes.len());
        if is_exported || !(is_heading(&column.heading.text) || column.is_maxima(rules, is_ahead)) {
            players.push(place);
        }
    }
    // On a sheet for one, the column may be headed Score.
    if players.is_empty() {
        let fullest = columns.iter().rev().max_by_key(|column| (!column.is_maxima(rules, true), column.cells.len()));
        players.extend(fullest.map(|column| column.heading.column));
    }
    head.beside(labels).partition(|heading| players.contains(&heading.column))
}
