//! Which row is the header.

use std::collections::BTreeSet;

use super::grid::{Cell, Grid, GridRow, is_corner};
use super::label::box_label;
use super::words::{self, is_heading};
use crate::formats::names::lookup_on;
use crate::rules::{Category, Rules};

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
        has_names: !all_same && !names.iter().all(is_filler) && !words::is_among(words::ASIDES, label),
        scored_columns: names.iter().filter(|cell| scored.contains(&cell.column)).count(),
        has_corner,
    })
}
