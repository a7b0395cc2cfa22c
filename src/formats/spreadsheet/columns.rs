//! The usual sheet: a row for each box, and a column for each player.

use super::grid::{Cell, Grid, GridRow};
use super::label::box_label;
use super::points::{Counting, par, par_dice};
use super::report::{Scoresheet, ScoresheetError, ScoresheetNote, Skipped};
use super::rows::Rows;
use super::words::{self, is_heading};
use crate::error::Result;
use crate::formats::names::{SumRow, face, lookup_on};
use crate::game::{Player, Sheet, check_players};
use crate::rules::{BoxLabel, ById, Category, Game, Rules, Slot};

/// Reads the rows under the header at this place. In an export, any word may be a player's name.
pub fn read(rules: &Rules, grid: &Grid, header: usize, is_export: bool) -> Result<Scoresheet> {
    let head = &grid.rows[header];
    // A sheet printed on several pages repeats its header.
    let body: Vec<&GridRow> = grid.rows[header + 1..].iter().filter(|row| !row.repeats(head)).collect();
    check_game(rules, body.iter().map(|row| row.text(grid.labels)))?;
    let rows = Rows::new(rules, grid.labels, head, body)?;
    let (headings, doubts) = players_headings(&rows, is_export)?;
    let columns: Vec<usize> = headings.iter().map(|heading| heading.column).collect();
    let players = headings.iter().map(|heading| Ok(Player::new(heading.name()?, rules)));
    let mut players = players.collect::<Result<Vec<_>>>()?;
    check_players(rules, &players).map_err(|error| head.cells[0].blame(error))?;

    let others = head.beside(grid.labels).filter(|heading| !columns.contains(&heading.column));
    let mut skipped = Skipped { headings: others.map(|cell| cell.text.clone()).collect(), ..Skipped::default() };
    skipped.skip_rows(&grid.rows[..header]);
    let counting = Counting::of(rules, rows.upper_cells(&columns));
    rows.read(&columns, &mut players, counting, &mut skipped)?;

    let unlisted: Vec<BoxLabel> = rules.labels().iter().filter(|it| rows.lacks(it.category())).cloned().collect();
    let mut notes = Vec::from_iter((!unlisted.is_empty()).then_some(ScoresheetNote::Unlisted { boxes: unlisted }));
    notes.extend(skipped.notes().chain(counting.note()).chain(doubts));
    if players.iter().any(|player| player.start.filled().len() > 1) {
        let idle = players.iter().filter(|player| player.start.filled().is_empty());
        notes.extend(idle.map(|player| ScoresheetNote::Idle { name: player.name.clone() }));
    }
    Ok(Scoresheet { players, notes })
}

/// Refuses labels that are just the boxes of another game.
fn check_game<'a>(rules: &'a Rules, labels: impl Iterator<Item = &'a str>) -> Result<()> {
    let names = labels.filter_map(|label| box_label(rules, label));
    let usual: Vec<Category> = names.filter_map(|name| lookup_on(rules, name).or_else(|| face(name))).collect();
    let has_just = |boxes: &[Category]| boxes.len() == usual.len() && boxes.iter().all(|own| usual.contains(own));
    // Some games have the same boxes, and a user's sheet may add to another game's.
    let is_own = usual.iter().all(|&category| rules.slot(category).is_some())
        && (has_just(rules.categories()) || rules.categories() != rules.game().categories());
    match Game::ALL.iter().find(|game| !is_own && has_just(game.categories())) {
        Some(&game) => Err(ScoresheetError::OtherGame { game }.into()),
        None => Ok(()),
    }
}

/// A heading, and what stands under it in the boxes' rows.
struct PlayerColumn<'a> {
    heading: &'a Cell,
    cells: Vec<(Slot, &'a Cell)>,
}

impl PlayerColumn<'_> {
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
        let enough = match words::starts_among(words::MAXIMA, &self.heading.text) {
            true => hard >= 2 || is_ahead,
            false => hard >= 6 && is_ahead,
        };
        enough && 4 * at_most.count() >= 3 * self.cells.len()
    }

    /// Whether it is headed as what the bonus needs, and holds the same number of each face.
    fn is_par(&self, rules: &Rules) -> bool {
        let heading = self.heading.text.to_lowercase();
        let word = heading.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default();
        let upper = || self.cells.iter().filter(|(slot, _)| slot.is_upper());
        let holds = |dice: u32| upper().all(|&(slot, cell)| cell.points() == Some(par(slot, dice)));
        words::PARS.contains(&word) && upper().count() > 0 && (holds(3) || holds(par_dice(rules)))
    }
}

/// The headings of the players' columns, and a note for each that looks like no player's.
fn players_headings<'a>(rows: &Rows<'a>, is_export: bool) -> Result<(Vec<&'a Cell>, Vec<ScoresheetNote>)> {
    let rules = rows.rules;
    let under = |heading: &'a Cell| PlayerColumn {
        heading,
        cells: rows.boxes.iter().filter_map(|&(slot, row)| Some((slot, row.cell(heading.column)?))).collect(),
    };
    let columns: Vec<PlayerColumn<'_>> = rows.head.beside(rows.labels).map(under).filter(|it| !it.is_prose()).collect();
    let (mut headings, mut notes) = (Vec::new(), Vec::new());
    for column in &columns {
        let place = column.heading.column;
        let others = columns.iter().filter(|other| other.heading.column != place);
        let is_ahead = others.map(|other| other.cells.len()).max().is_some_and(|most| column.cells.len() > most + 1);
        let is_maxima = column.is_maxima(rules, is_ahead);
        // A column that someone has added to an export seldom has both the upper sum and the total.
        let is_exported =
            is_export && column.is_legal(rules) && rows.sums(SumRow::Total).all(|row| row.cell(place).is_some());
        if is_exported && is_maxima && is_ahead {
            notes.push(ScoresheetNote::Maxima { name: column.heading.name()? });
        }
        if is_exported || !(is_heading(&column.heading.text) || is_maxima || column.is_par(rules)) {
            headings.push(column.heading);
        }
    }
    // On a sheet for one, the column may be headed Score.
    if headings.is_empty() {
        let rank =
            |column: &&PlayerColumn<'_>| (!column.is_maxima(rules, true), !column.is_par(rules), column.cells.len());
        headings.extend(columns.iter().rev().max_by_key(rank).map(|column| column.heading));
    }
    Ok((headings, notes))
}
