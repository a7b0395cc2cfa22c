//! Writing CSV, and knowing a sheet that was written here.

use super::Row;
use super::grid::{Grid, GridRow};
use super::guard::guarded;
use crate::formats::names::{Lang, SumRow};
use crate::game::Match;
use crate::rules::{ById, Rules};

/// The first cell of an exported header, in each [`Lang`].
const CORNERS: [&str; 7] = ["Box", "Reitur", "Ruta", "Felt", "Felt", "Ruutu", "Feld"];

/// Rows of cells as a CSV file. Users' text must first go through [`guard_cell`](super::guard_cell).
pub fn csv_text(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    separated(&mut rows.into_iter(), b',')
}

/// A CSV file for the spreadsheets of a language, with every cell kept as text.
pub fn spreadsheet_text(rows: impl IntoIterator<Item = Vec<String>>, lang: Lang) -> String {
    let separator = if lang == Lang::En { b',' } else { b';' };
    let safe = |row: Vec<String>| row.iter().map(|cell| guarded(cell, separator)).collect();
    format!("\u{feff}{}", separated(&mut rows.into_iter().map(safe), separator))
}

fn separated(rows: &mut dyn Iterator<Item = Vec<String>>, separator: u8) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).delimiter(separator).from_writer(Vec::new());
    rows.for_each(|row| writer.write_record(row).expect("memory takes any row"));
    String::from_utf8_lossy(&writer.into_inner().expect("memory can be flushed")).into_owned()
}

/// The game's sheet as a CSV file. A byte-order mark makes Excel read it as UTF-8. In English it has commas, and in
/// the other languages the semicolons that their spreadsheets expect.
pub fn write_scoresheet(game: &Match, lang: Lang) -> String {
    let line = |label: &str, cells: Vec<String>| [vec![label.into()], cells].concat();
    let names = game.players().iter().map(|player| player.name.to_string());
    let header = line(CORNERS[lang as usize], names.collect());
    let rows = Row::all(game.rules()).into_iter().map(|row| {
        let cells =
            game.cards().iter().map(|sheet| row.value(sheet).map_or_else(String::new, |points| points.to_string()));
        line(&row.name(game.rules(), lang), cells.collect())
    });
    spreadsheet_text([header].into_iter().chain(rows), lang)
}

/// The place of the header, if the grid ends in just the rows that [`write_scoresheet`] writes.
pub fn exported_header(rules: &Rules, grid: &Grid) -> Option<usize> {
    let is_row = |found: &GridRow, own: Row| {
        let label = found.text(grid.labels);
        Lang::ALL.iter().any(|&lang| own.name(rules, lang) == label)
    };
    // Release 1.0 wrote a bonus row even where there is no bonus.
    let is_kept = |(_, row): &(usize, &GridRow)| rules.bonus_points() > 0 || !is_row(row, Row::Sum(SumRow::Bonus));
    let mut found = grid.rows.iter().enumerate().rev().filter(is_kept);
    let has_rows = Row::all(rules).into_iter().rev().all(|own| found.next().is_some_and(|(_, row)| is_row(row, own)));
    let (place, head) = found.next().filter(|_| has_rows)?;
    CORNERS.contains(&head.text(grid.labels)).then_some(place)
}
