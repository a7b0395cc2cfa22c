//! One player's boxes and points, under no header.

use std::collections::BTreeSet;

use super::grid::{Cell, Grid, GridRow};
use super::points::Counting;
use super::report::{Scoresheet, ScoresheetError, Skipped};
use super::rows::Rows;
use crate::error::Result;
use crate::formats::names::lookup_on;
use crate::game::Player;
use crate::rules::Rules;

/// What `play` calls a lone player who has given no name.
const NAME: &str = "Player";
const TAB_WIDTHS: [usize; 2] = [4, 8];

pub fn read(rules: &Rules, grid: &Grid) -> Result<Scoresheet> {
    let (labels, column) = (grid.labels, grid.labels + 1);
    // The game's name above the list is no box.
    let start = grid.rows.iter().position(|row| grid.is_box(rules, row) && row.cells.len() > 1);
    let (titles, body) = grid.rows.split_at(start.ok_or(ScoresheetError::NoHeader)?);
    if !is_one_column(rules, grid) {
        return Err(body[0].cells[0].blame(ScoresheetError::NoHeader));
    }
    let lined_up = |row: &GridRow| match &row.cells[..] {
        [label, points] if label.column == labels => {
            GridRow { cells: vec![label.clone(), Cell { column, ..points.clone() }] }
        }
        cells => GridRow { cells: cells.into() },
    };
    let body: Vec<GridRow> = body.iter().map(lined_up).collect();
    let head = GridRow { cells: vec![Cell { text: NAME.into(), column, ..body[0].cells[0].clone() }] };
    let rows = Rows::new(rules, labels, &head, body.iter().collect())?;
    let (mut players, mut skipped) = (vec![Player::new(head.cells[0].name()?, rules)], Skipped::default());
    skipped.skip_rows(titles);
    let counting = Counting::of(rules, rows.upper_cells(&[column]));
    rows.read(&[column], &mut players, counting, &mut skipped)?;
    Ok(Scoresheet { players, notes: skipped.notes().chain(counting.note()).collect() })
}

/// Whether the boxes have nothing but their points beside them, one under another. Tabs may line those up.
fn is_one_column(rules: &Rules, grid: &Grid) -> bool {
    let mut pairs = Vec::new();
    for row in grid.rows.iter().filter(|row| grid.is_box(rules, row)) {
        match &row.cells[..] {
            [label, points] if label.column == grid.labels => pairs.push((label.text.chars().count(), points.column)),
            // In a lone `Chance 21`, the number may be points as well as a hint.
            [label] if lookup_on(rules, &label.text).is_some() => {}
            _ => return false,
        }
    }
    let is_level =
        |place: &dyn Fn(&(usize, usize)) -> usize| pairs.iter().map(place).collect::<BTreeSet<_>>().len() == 1;
    is_level(&|&(_, column)| column)
        || (grid.separator == b'\t'
            && TAB_WIDTHS.iter().any(|width| is_level(&|&(length, column)| length / width + column)))
}
