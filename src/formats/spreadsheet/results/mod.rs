//! Lists of results: a row for each game, for each score or for each box. A finished scoresheet is a list of one game.

mod dates;
mod headings;
mod rules_cell;
mod totals;

use std::collections::{BTreeMap, BTreeSet};

pub use dates::DateOrder;
use rustc_hash::{FxHashMap, FxHashSet};

use super::entries::Entries;
use super::grid::{Cell, CsvTable, Grid, GridRow};
use super::label::named_box;
use super::layout::Layout;
use super::report::{ScoresheetError, ScoresheetNote, Skipped, Unused};
use super::words;
use super::write::spreadsheet_text;
use crate::error::{Error, Place, Result};
use crate::formats::Date;
use crate::formats::names::{Lang, lookup_on};
use crate::game::{Name, Player};
use crate::rules::{Category, Rules};
use dates::Dates;

/// Players may be called Ása, Par and Chance, but a table that names this many boxes is about boxes.
const SURELY_BOXES: usize = 5;

/// The final totals of one game.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    pub rules: Rules,
    pub date: Option<Date>,
    pub totals: Vec<(Name, u32)>,
}

/// The finished games of a file, in its order.
pub struct ResultList {
    pub games: Vec<ListedGame>,
    pub notes: Vec<ScoresheetNote>,
}

/// `rules` are those of the games that state none.
pub fn read(rules: &Rules, text: &str, order: Option<DateOrder>) -> Result<ResultList> {
    let numbers = |table: &CsvTable| table.rows.iter().flat_map(|row| &row.cells).filter_map(Cell::points).count();
    let table = CsvTable::all(rules, text).max_by_key(|table| (numbers(table), table.split_lines));
    let table = table.ok_or(ScoresheetError::NoResults)?;
    if !names_boxes(rules, &table.rows) {
        return match table.open_quote {
            Some(line) => Err(Error::from(ScoresheetError::OpenQuote).at(Place::Line(line))),
            None => totals::read(rules, &table.rows, order),
        };
    }
    let grid = Grid::find(rules, text)?;
    match Layout::of(rules, &grid)? {
        Layout::Entries(entries) => read_entries(&entries, order),
        layout => {
            let sheet = layout.read(rules, &grid)?;
            let mut list = ResultList { games: Vec::new(), notes: sheet.notes };
            list.notes.retain(|note| !matches!(note, ScoresheetNote::Idle { .. }));
            match final_totals(&sheet.players) {
                Some(totals) => {
                    list.games.push(ListedGame { rules: rules.clone(), date: dates::of_sheet(&grid, order), totals })
                }
                None => list.notes.push(ScoresheetNote::Unfinished { rows: vec![(&grid.rows[0].cells[0]).into()] }),
            }
            Ok(list)
        }
    }
}

/// A row for each score, which [`read`] takes back with its dates and rules.
pub fn write<'a>(games: impl IntoIterator<Item = &'a ListedGame>, lang: Lang) -> String {
    let mut rows = vec![["game", "date", "player", "score", rules_cell::HEADING].map(String::from).to_vec()];
    let mut stated: Option<(&Rules, String)> = None;
    for (game, number) in games.into_iter().zip(1..) {
        stated.take_if(|(rules, _)| **rules != game.rules);
        let (_, rules) = stated.get_or_insert_with(|| (&game.rules, rules_cell::write(&game.rules)));
        let date = game.date.map_or_else(|| words::UNKNOWN.into(), |date| date.to_string());
        for (name, total) in &game.totals {
            rows.push(vec![format!("{number}"), date.clone(), name.to_string(), total.to_string(), rules.clone()]);
        }
    }
    spreadsheet_text(rows, lang)
}

/// Whether the rows give boxes' points, and not whole games' totals.
fn names_boxes(rules: &Rules, rows: &[GridRow]) -> bool {
    let (mut known, mut by_column) = (FxHashMap::default(), BTreeMap::<usize, FxHashSet<Category>>::new());
    let mut of_players = BTreeSet::new();
    for cell in rows.iter().flat_map(|row| &row.cells).filter(|cell| cell.text.contains(char::is_alphabetic)) {
        let category = *known.entry(&cell.text).or_insert_with(|| {
            of_players.extend(words::is_among(words::PLAYERS, &cell.text).then_some(cell.column));
            named_box(rules, &cell.text).and_then(|name| lookup_on(rules, name))
        });
        // That is also the game's name, and so a likely title.
        by_column.entry(cell.column).or_default().extend(category.filter(|&it| it != Category::Yatzy));
    }
    by_column.values().flatten().collect::<FxHashSet<_>>().len() >= SURELY_BOXES
        || by_column.iter().any(|(column, boxes)| boxes.len() > 1 && !of_players.contains(column))
}

/// `None` while a box is open. An empty column is somebody's who sat the game out.
fn final_totals(players: &[Player]) -> Option<Vec<(Name, u32)>> {
    let playing = players.iter().filter(|player| player.start.rounds_played() > 0);
    let totals = playing.map(|player| player.start.is_full().then(|| (player.name.clone(), player.start.total())));
    totals.collect::<Option<Vec<_>>>().filter(|totals| !totals.is_empty())
}

fn read_entries(entries: &Entries<'_>, order: Option<DateOrder>) -> Result<ResultList> {
    let (mut skipped, mut unfinished, mut notes) = (Skipped::default(), Vec::new(), Vec::new());
    let games = entries.games(&mut skipped)?;
    let firsts: Vec<&GridRow> = games.iter().map(|rows| rows[0]).collect();
    let head = &entries.grid.rows[entries.header];
    let column = entries.keys().into_iter().find(|&column| dates::are_under(head, &firsts, column));
    let (mut dates, mut finished) = (Dates::new(&firsts, column, order)?, Vec::new());
    for rows in &games {
        let (date, (players, counting)) = (dates.next(rows[0])?, entries.players(rows, &mut skipped)?);
        notes.extend(counting.note().filter(|_| notes.is_empty()));
        match final_totals(&players) {
            Some(totals) => finished.push(ListedGame { rules: entries.rules.clone(), date, totals }),
            None => unfinished.push(Unused::from(&rows[0].cells[0])),
        }
    }
    notes.extend(skipped.notes());
    notes.extend((!unfinished.is_empty()).then_some(ScoresheetNote::Unfinished { rows: unfinished }));
    Ok(ResultList { games: finished, notes })
}
