//! A row for each player and box, as a form or a database saves them. Such a table can hold many games.

use std::collections::BTreeMap;

use super::grid::{Cell, Grid, GridRow};
use super::points::Counting;
use super::report::{Scoresheet, ScoresheetError, Skipped};
use super::rows::Rows;
use super::words;
use crate::error::Result;
use crate::formats::names::SumRow;
use crate::formats::text::is_strike;
use crate::game::{Name, Player, check_players};
use crate::rules::Rules;
use crate::typed::fold;

pub struct Entries<'a> {
    pub rules: &'a Rules,
    pub grid: &'a Grid,
    /// The header's place among the grid's rows.
    pub header: usize,
    /// The columns of the players' names and of their points.
    pub names: usize,
    pub points: usize,
}

impl<'a> Entries<'a> {
    /// Reads the table as one game.
    pub fn read(&self) -> Result<Scoresheet> {
        let mut skipped = Skipped::default();
        let games = self.games(&mut skipped)?;
        if let Some(second) = games.get(1) {
            return Err(second[0].cells[0].blame(ScoresheetError::SeveralGames { count: games.len() }));
        }
        let (players, counting) = self.players(games.first().ok_or(ScoresheetError::NoBoxes)?, &mut skipped)?;
        Ok(Scoresheet { players, notes: skipped.notes().chain(counting.note()).collect() })
    }

    fn head(&self) -> &'a GridRow {
        &self.grid.rows[self.header]
    }

    /// The headings of the columns that tell one game from the next, and those of the columns that are not used.
    fn other_headings(&self) -> (Vec<&'a Cell>, Vec<&'a Cell>) {
        let rest = self.head().beside(self.grid.labels).filter(|it| ![self.names, self.points].contains(&it.column));
        rest.partition(|it| words::is_among(words::GAMES, &it.text))
    }

    /// The columns that tell one game from the next.
    pub fn keys(&self) -> Vec<usize> {
        self.other_headings().0.iter().map(|heading| heading.column).collect()
    }

    /// Each game's rows, in the order in which the games begin.
    pub fn games(&self, skipped: &mut Skipped) -> Result<Vec<Vec<&'a GridRow>>> {
        skipped.headings.extend(self.other_headings().1.iter().map(|heading| heading.text.clone()));
        skipped.skip_rows(&self.grid.rows[..self.header]);
        let body = self.grid.rows[self.header + 1..].iter().filter(|row| !row.repeats(self.head()));
        let (entries, others): (Vec<&GridRow>, Vec<&GridRow>) = body.partition(|row| self.is_entry(row));
        skipped.skip_rows(others);
        by_game(&entries, &self.keys())
    }

    /// Whether a row says something of one player, as a footnote or the sum of everybody's points does not.
    fn is_entry(&self, row: &GridRow) -> bool {
        let is_grand_total = row.cell(self.names).is_none_or(|name| name.column == row.cells[0].column)
            && row.cell(self.grid.labels).is_none()
            && SumRow::parse(&row.cells[0].text).is_some();
        let is_ruled = [self.names, self.grid.labels].iter().all(|&column| is_strike(row.text(column)));
        let has_points = row.cell(self.points).is_some_and(Cell::is_score);
        self.grid.is_box(self.rules, row) || (has_points && !is_grand_total && !is_ruled)
    }

    /// The players of one game's rows, and how those count the upper boxes.
    pub fn players(&self, game: &[&'a GridRow], skipped: &mut Skipped) -> Result<(Vec<Player>, Counting)> {
        let (mut players, owned) = self.by_player(game)?;
        let all_rows = owned.into_iter().map(|own| Rows::new(self.rules, self.grid.labels, self.head(), own));
        let all_rows = all_rows.collect::<Result<Vec<_>>>()?;
        let column = [self.points];
        let counting = Counting::of(self.rules, all_rows.iter().flat_map(|rows| rows.upper_cells(&column)));
        for (rows, player) in all_rows.iter().zip(players.chunks_mut(1)) {
            rows.read(&column, player, counting, skipped)?;
        }
        Ok((players, counting))
    }

    /// The players, with empty sheets, and the rows of each. Where no name is written twice, one stands for the rows
    /// below it too. Elsewhere an empty cell is a slip.
    fn by_player(&self, game: &[&'a GridRow]) -> Result<(Vec<Player>, Vec<Vec<&'a GridRow>>)> {
        let (mut players, mut owned) = (Vec::<Player>::new(), Vec::<Vec<&GridRow>>::new());
        let (mut is_written_twice, mut first_nameless) = (false, None);
        for &row in game {
            let first = &row.cells[0];
            let Some(cell) = row.cell(self.names) else {
                owned.last_mut().ok_or_else(|| first.blame(ScoresheetError::Nameless))?.push(row);
                first_nameless.get_or_insert(first);
                continue;
            };
            let name = cell.name()?;
            if let Some(seat) = players.iter().position(|player| player.name.matches(&name)) {
                is_written_twice = true;
                owned[seat].push(row);
            } else if let Some(other) = players.iter().find(|player| are_alike(&player.name, &name)) {
                return Err(cell.blame(ScoresheetError::TwoSpellings { name, other: other.name.clone() }));
            } else {
                players.push(Player::new(name, self.rules));
                owned.push(vec![row]);
                check_players(self.rules, &players).map_err(|error| cell.blame(error))?;
            }
        }
        match first_nameless {
            Some(cell) if is_written_twice => Err(cell.blame(ScoresheetError::Nameless)),
            _ => Ok((players, owned)),
        }
    }
}

/// Rows by what they have in these columns, in the order in which the games begin. An empty cell means the same as
/// the one above, which is how merged cells are saved.
pub fn by_game<'a>(rows: &[&'a GridRow], columns: &[usize]) -> Result<Vec<Vec<&'a GridRow>>> {
    let cells = |column: usize| rows.iter().filter_map(move |row| row.cell(column));
    let is_word =
        |cell: &&Cell| !cell.value().starts_with(|it: char| it.is_ascii_digit()) && cell.text != words::UNKNOWN;
    for &column in columns {
        // A word that stands once among numbers is a slip, and no game of its own.
        if let [odd] = cells(column).filter(is_word).collect::<Vec<_>>()[..]
            && cells(column).count() > 2
        {
            return Err(odd.blame(ScoresheetError::NotAGame { typed: odd.text.clone() }));
        }
    }
    let (mut games, mut places) = (Vec::<Vec<&GridRow>>::new(), BTreeMap::new());
    // A lone empty cell at the top has none above it, and belongs with those below.
    let top = |&column: &usize| rows.get(1).and_then(|row| row.cell(column)).map_or("", Cell::value);
    let mut key: Vec<&str> = columns.iter().map(top).collect();
    for &row in rows {
        for (part, &column) in key.iter_mut().zip(columns) {
            *part = row.cell(column).map_or(*part, Cell::value);
        }
        let place = *places.entry(key.clone()).or_insert(games.len());
        games.resize_with(places.len(), Vec::new);
        games[place].push(row);
    }
    Ok(games)
}

/// Whether only accents or punctuation tell two names apart, as when a name is typed anew in each row.
fn are_alike(one: &Name, other: &Name) -> bool {
    let letters = fold(one.as_str());
    !letters.is_empty() && letters == fold(other.as_str())
}
