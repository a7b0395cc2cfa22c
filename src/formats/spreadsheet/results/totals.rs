//! Lists that give only final totals: a row for each game, or a row for each score.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::entries::by_game;
use super::super::grid::{Cell, GridRow};
use super::super::report::{ScoresheetError, ScoresheetNote, Skipped, Unused};
use super::super::words::{self, is_among};
use super::dates::{DateOrder, Dates};
use super::headings::{Headings, Scores, find_header};
use super::{ListedGame, ResultList, rules_cell};
use crate::error::{Error, Place, Result};
use crate::formats::text::{is_strike, points};
use crate::game::{MAX_PLAYERS, Name, PlayerError, Sheet};
use crate::rules::Rules;

pub fn read(rules: &Rules, rows: &[GridRow], order: Option<DateOrder>) -> Result<ResultList> {
    let header = find_header(rows).ok_or(ScoresheetError::NoResults)?;
    let head = &rows[header];
    let body: Vec<&GridRow> = rows[header + 1..].iter().filter(|row| !row.repeats(head)).collect();
    let scored: Vec<&GridRow> = body.iter().copied().filter(|row| row.cells.iter().any(Cell::is_score)).collect();
    let headings = Headings::new(head, &scored)?;
    let (results, others): (Vec<&GridRow>, Vec<&GridRow>) = body.iter().partition(|row| is_result(&headings, row));
    let mut skipped = Skipped::default();
    skipped.headings.extend(headings.unused.iter().map(|heading| heading.text.clone()));
    skipped.skip_rows(rows[..header].iter().chain(others));
    for cell in results.iter().flat_map(|row| &row.cells).filter(|cell| head.cell(cell.column).is_none()) {
        // Before the headings, dates and running numbers may do without one.
        if cell.column > head.cells[0].column && cell.is_score() {
            return Err(cell.blame(ScoresheetError::Unnamed { column: cell.field, typed: cell.text.clone() }));
        }
        skipped.cells.extend((Some(cell.column) != headings.date).then(|| cell.into()));
    }

    let mut list = List::new(rules, &headings, Dates::new(&results, headings.date, order)?);
    match (&headings.scores, headings.game) {
        (Scores::Across(players), _) => results.iter().try_for_each(|row| list.read_game(row, players))?,
        (&Scores::Down { names, points }, Some(game)) => {
            let columns: Vec<usize> = [Some(game), headings.date].into_iter().flatten().collect();
            for rows in by_game(&results, &columns)? {
                list.begin(rows[0])?;
                rows.iter().try_for_each(|row| list.read_score(row, names, points))?;
            }
        }
        (&Scores::Down { names, points }, None) => {
            for row in &results {
                if list.is_of_another_game(row, names)? {
                    list.begin(row)?;
                }
                list.read_score(row, names, points)?;
            }
        }
    }
    if list.games.is_empty() {
        return Err(ScoresheetError::NoResults.into());
    }
    let lent = (!list.undated.is_empty()).then_some(ScoresheetNote::DateAbove { rows: list.undated });
    Ok(ResultList { games: list.games, notes: skipped.notes().chain(lent).collect() })
}

/// Whether a row is meant as a result, right or wrong, and is neither a remark nor a sum of those above.
fn is_result(headings: &Headings<'_>, row: &GridRow) -> bool {
    let first = &row.cells[0];
    let is_summary = first.text.starts_with(char::is_alphabetic)
        && [words::FIGURES, words::ASIDES, words::SUMMARIES].iter().any(|words| is_among(words, &first.text));
    let has_key =
        [headings.date, headings.game].iter().any(|key| key.and_then(|it| row.cell(it)).is_some_and(Cell::is_score));
    let is_total = |cell: &Cell| !is_strike(&cell.text) && (cell.is_score() || has_key);
    match headings.scores {
        Scores::Across(ref players) => !is_summary && players.iter().filter_map(|it| row.cell(it.column)).any(is_total),
        // Max may well be a player.
        Scores::Down { names, points } if first.column == names => {
            (has_key || !is_among(words::FIGURES, &first.text))
                && row.cell(points).is_some_and(|it| !is_strike(&it.text))
        }
        Scores::Down { points, .. } => !is_summary && row.cell(points).is_some_and(is_total),
    }
}

/// The games so far, the last of which is being read.
struct List<'a> {
    usual: &'a Rules,
    rules_column: Option<usize>,
    dates: Dates<'a>,
    games: Vec<ListedGame>,
    /// The games that took the date above.
    undated: Vec<Unused>,
    /// The last game's cell of rules.
    rules_text: &'a str,
    rules: FxHashMap<&'a str, Rules>,
    /// The totals that have been found possible, by the cell of rules.
    possible: FxHashSet<(&'a str, u32)>,
}

impl<'a> List<'a> {
    fn new(usual: &'a Rules, headings: &Headings<'_>, dates: Dates<'a>) -> Self {
        Self {
            usual,
            rules_column: headings.rules,
            dates,
            games: Vec::new(),
            undated: Vec::new(),
            rules_text: "",
            rules: FxHashMap::from_iter([("", usual.clone())]),
            possible: FxHashSet::default(),
        }
    }

    fn begin(&mut self, row: &'a GridRow) -> Result<()> {
        if let Some(cell) = self.rules_column.and_then(|column| row.cell(column)) {
            self.rules_text = &cell.text;
            if !self.rules.contains_key(self.rules_text) {
                let rules = rules_cell::read(&cell.text, self.usual).map_err(|error| cell.blame(error))?;
                self.rules.insert(self.rules_text, rules);
            }
        }
        self.undated.extend(self.dates.lends_to(row).then(|| Unused::from(&row.cells[0])));
        let (rules, date) = (self.rules[self.rules_text].clone(), self.dates.next(row)?);
        self.games.push(ListedGame { rules, date, totals: Vec::new() });
        Ok(())
    }

    /// With no column of games, a new date, other rules or a repeated name starts one.
    fn is_of_another_game(&mut self, row: &'a GridRow, names: usize) -> Result<bool> {
        let (date, name) = (self.dates.next(row)?, name_in(row, names)?);
        let rules = self.rules_column.and_then(|column| row.cell(column)).map_or(self.rules_text, |cell| &cell.text);
        Ok(self.games.last().is_none_or(|game| {
            game.date != date || rules != self.rules_text || game.totals.iter().any(|(other, _)| other.matches(&name))
        }))
    }

    /// An empty or struck cell is somebody's who did not play.
    fn read_game(&mut self, row: &'a GridRow, players: &[&Cell]) -> Result<()> {
        self.begin(row)?;
        for heading in players {
            if let Some(cell) = row.cell(heading.column).filter(|cell| !is_strike(&cell.text)) {
                self.add(heading.name()?, cell)?;
            }
        }
        Ok(())
    }

    fn read_score(&mut self, row: &GridRow, names: usize, points: usize) -> Result<()> {
        row.cell(points).map_or(Ok(()), |cell| self.add(name_in(row, names)?, cell))
    }

    fn add(&mut self, name: Name, cell: &Cell) -> Result<()> {
        let Some(game) = self.games.last_mut() else { return Ok(()) };
        let blame = |error: Error| cell.blame(error.at(Place::Player(name.clone())));
        let total = points(cell.value()).map_err(|error| blame(error.into()))?;
        if game.totals.iter().any(|(other, _)| other.matches(&name)) {
            return Err(cell.blame(PlayerError::SameName { name }));
        } else if game.totals.len() == MAX_PLAYERS {
            return Err(cell.blame(PlayerError::count(MAX_PLAYERS + 1)));
        }
        if self.possible.insert((self.rules_text, total)) {
            Sheet::check_final_total(&game.rules, total).map_err(|error| blame(error.into()))?;
        }
        game.totals.push((name, total));
        Ok(())
    }
}

fn name_in(row: &GridRow, column: usize) -> Result<Name> {
    row.cell(column).ok_or_else(|| row.cells[0].blame(ScoresheetError::Nameless))?.name()
}
