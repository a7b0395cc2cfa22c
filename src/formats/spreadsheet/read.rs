//! From a grid of cells to each player's sheet.

use super::columns::{find_header, split_headings};
use super::grid::{Cell, Grid, GridRow};
use super::label::{box_label, mentioned_box};
use super::report::{MAX_COLUMNS, ScoresheetError, ScoresheetNote, Unused};
use super::{unguarded, words};
use crate::error::{Place, Result};
use crate::formats::filled::{box_points, saved_rolls};
use crate::formats::names::{self, Meaning, SumRow, is_saved_rolls, lookup_on, meaning, parse_box_beside};
use crate::formats::text::{is_strike, points};
use crate::game::{Name, Player, Scorecard, Sheet, check_players};
use crate::rules::{BoxLabel, Category, Game, Named, Rules, Slot, Slots};
use crate::sorting::SharedSort;
use crate::typed::{fold, is_dash};

/// What was read from a CSV file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scoresheet {
    /// The players from left to right, each starting from their column.
    pub players: Vec<Player>,
    /// What the user should be told of the reading.
    pub notes: Vec<ScoresheetNote>,
}

/// Reads a scoresheet as a spreadsheet saves it: a row a box and a column a player, or the other way round.
///
/// # Errors
/// If a box or a player cannot be told, a box cannot hold its points, or a sum disagrees with the boxes.
pub fn read_scoresheet(rules: &Rules, text: &str) -> Result<Scoresheet> {
    let grid = Grid::find(rules, text)?;
    let header = find_header(rules, &grid).ok_or(ScoresheetError::NoHeader)?;
    let (head, body) = (&grid.rows[header], &grid.rows[header + 1..]);
    if head.cells.len() > MAX_COLUMNS {
        return Err(head.cells[0].blame(ScoresheetError::Wide { most: MAX_COLUMNS }));
    }
    // A sheet printed on several pages repeats its header.
    let rows: Vec<&GridRow> = body.iter().filter(|row| !row.repeats(head)).collect();
    let boxes = box_rows(rules, grid.labels, &rows)?;
    let (headings, others) = split_headings(rules, grid.labels, (head, body), &boxes);
    let mut players = Vec::new();
    for heading in &headings {
        players.push(Player::new(Name::new(&unguarded(&heading.text)).map_err(|it| heading.blame(it))?, rules));
    }
    check_players(rules, &players).map_err(|error| head.cells[0].blame(error))?;
    let mut reader = Reader {
        rules,
        head,
        labels: grid.labels,
        boxes: &boxes,
        columns: headings.iter().map(|heading| heading.column).collect(),
        players,
        sums: Vec::new(),
        has_saved_row: false,
        in_upper_half: true,
        unused_rows: grid.rows[..header].iter().map(|row| Unused::from(&row.cells[0])).collect(),
        unused_cells: Vec::new(),
    };
    rows.into_iter().try_for_each(|row| reader.row(row))?;
    reader.check_sums()?;
    Ok(reader.finish(&others))
}

/// The rows that are boxes. A name with two meanings is settled by the other rows.
fn box_rows<'a>(rules: &Rules, labels: usize, rows: &[&'a GridRow]) -> Result<Vec<(Slot, &'a GridRow)>> {
    let named: Vec<(&str, &GridRow)> =
        rows.iter().filter_map(|&row| Some((box_label(rules, row.text(labels))?, row))).collect();
    let usual: Vec<Category> =
        named.iter().filter_map(|(name, _)| lookup_on(rules, name).or_else(|| names::face(name))).collect();
    let has_just = |boxes: &[Category]| boxes.len() == usual.len() && boxes.iter().all(|own| usual.contains(own));
    // Some games have the same boxes, and a user's sheet may add to another game's.
    let is_own = usual.iter().all(|&category| rules.slot(category).is_some())
        && (has_just(rules.categories()) || rules.categories() != rules.game().categories());
    if let Some(&game) = Game::ALL.iter().find(|game| !is_own && has_just(game.categories())) {
        return Err(ScoresheetError::OtherGame { game }.into());
    }
    let mut clear = Vec::new();
    for (name, _) in &named {
        if let Some(Meaning::Only(category)) = meaning(rules, name) {
            clear.push(category);
        }
    }
    let mut boxes: Vec<(Slot, &GridRow)> = Vec::new();
    for (name, row) in named {
        let first = &row.cells[0];
        let category = parse_box_beside(rules, name, &clear).map_err(|error| first.blame(error))?;
        // Even an empty row of another game's box says that the rules are wrong.
        let mut sheet = Sheet::new(rules);
        sheet.mark_filled(category).map_err(|error| first.blame(error))?;
        if boxes.iter().any(|&(slot, _)| sheet.filled().has(slot)) {
            return Err(first.blame(ScoresheetError::Repeated { label: rules.label(category) }));
        }
        boxes.extend(sheet.filled().iter().map(|slot| (slot, row)));
    }
    Ok(boxes)
}

/// A row of sums, kept until all the boxes are read.
struct Sum<'a> {
    row: &'a GridRow,
    kind: SumRow,
    /// Whether it stands above all the lower boxes.
    in_upper_half: bool,
}

struct Reader<'a> {
    rules: &'a Rules,
    head: &'a GridRow,
    labels: usize,
    boxes: &'a [(Slot, &'a GridRow)],
    /// Each player's column.
    columns: Vec<usize>,
    players: Vec<Player>,
    sums: Vec<Sum<'a>>,
    has_saved_row: bool,
    in_upper_half: bool,
    unused_rows: Vec<Unused>,
    unused_cells: Vec<Unused>,
}

impl<'a> Reader<'a> {
    fn row(&mut self, row: &'a GridRow) -> Result<()> {
        if let Some(&(slot, _)) = self.boxes.iter().find(|(_, each)| std::ptr::eq(*each, row)) {
            return self.box_row(slot, row);
        }
        let (label, first) = (row.text(self.labels), &row.cells[0]);
        let mut cells = self.columns.iter().filter_map(|&column| row.cell(column)).peekable();
        let is_blank = cells.peek().is_none();
        let has_scores = cells.any(Cell::is_score);
        let is_ruled =
            first.text.chars().count() > 1 && !row.cells.iter().any(|it| it.text.contains(char::is_alphanumeric));
        let kind = SumRow::parse(label);
        match kind {
            _ if is_saved_rolls(label) && (has_scores || self.rules.saves_rolls()) => self.saved_row(row)?,
            Some(kind) if has_scores || is_blank || kind == SumRow::Extra => self.sum_row(kind, has_scores, row)?,
            _ if !has_scores || is_ruled || words::ASIDES.contains(&fold(label).as_str()) => {
                self.unused_rows.push(first.into());
            }
            _ if label.is_empty() => return Err(first.blame(ScoresheetError::Unlabelled)),
            _ => return Err(first.blame(names::unknown(self.rules, label))),
        }
        Ok(())
    }

    fn unheaded(&self, row: &'a GridRow) -> impl Iterator<Item = &'a Cell> + use<'a> {
        let head = self.head;
        row.beside(self.labels).filter(move |cell| head.cell(cell.column).is_none())
    }

    fn box_row(&mut self, slot: Slot, row: &'a GridRow) -> Result<()> {
        self.in_upper_half &= slot.is_upper();
        for cell in self.unheaded(row) {
            // Numbers before the labels count the rows.
            if cell.column > self.labels && cell.is_score() {
                return Err(cell.blame(ScoresheetError::Unnamed { column: cell.field, typed: cell.text.clone() }));
            }
            self.unused_cells.push(cell.into());
        }
        let category = self.rules.category(slot);
        read_cells(row, &self.columns, &mut self.players, |card, cell| card.write(category, box_points(cell)?))
    }

    fn saved_row(&mut self, row: &'a GridRow) -> Result<()> {
        if std::mem::replace(&mut self.has_saved_row, true) {
            return Err(row.cells[0].blame(ScoresheetError::SavedTwice));
        }
        self.unused_cells.extend(self.unheaded(row).map(Unused::from));
        read_cells(row, &self.columns, &mut self.players, |card, cell| card.set_saved_rolls(saved_rolls(cell)?))
    }

    fn sum_row(&mut self, kind: SumRow, has_scores: bool, row: &'a GridRow) -> Result<()> {
        let label = row.text(self.labels);
        // A 0 in "Four of a kind total" would pass for a sum, and leave the box open.
        if kind == SumRow::Total
            && has_scores
            && let Some(category) = mentioned_box(self.rules, label).filter(|&category| self.lacks(category))
        {
            return Err(row.cells[0]
                .blame(ScoresheetError::SumOrBox { typed: label.into(), label: self.rules.label(category) }));
        }
        self.unused_cells.extend(self.unheaded(row).map(Unused::from));
        self.sums.push(Sum { row, kind, in_upper_half: self.in_upper_half });
        Ok(())
    }

    /// Whether the game has this box, and the sheet no row for it.
    fn lacks(&self, category: Category) -> bool {
        self.rules.slot(category).is_some_and(|slot| self.boxes.iter().all(|&(listed, _)| listed != slot))
    }

    /// Takes the extra bonuses from their row, and checks the other sums against the boxes.
    fn check_sums(&mut self) -> Result<()> {
        self.sums.order_by_key(|sum| sum.kind != SumRow::Extra);
        for sum in &self.sums {
            let label = sum.row.text(self.labels);
            read_cells(sum.row, &self.columns, &mut self.players, |card, cell| sum.check(card, label, cell))?;
        }
        self.players.iter().try_for_each(Player::check)
    }

    fn finish(self, other_headings: &[&Cell]) -> Scoresheet {
        let unlisted: Vec<BoxLabel> =
            self.rules.labels().iter().filter(|it| self.lacks(it.category())).cloned().collect();
        let headings: Vec<String> = other_headings.iter().map(|cell| cell.text.clone()).collect();
        let mut notes = Vec::new();
        notes.extend((!unlisted.is_empty()).then_some(ScoresheetNote::Unlisted { boxes: unlisted }));
        notes.extend((!headings.is_empty()).then_some(ScoresheetNote::Columns { headings }));
        notes.extend((!self.unused_rows.is_empty()).then_some(ScoresheetNote::Rows { rows: self.unused_rows }));
        notes.extend((!self.unused_cells.is_empty()).then_some(ScoresheetNote::Cells { cells: self.unused_cells }));
        if self.players.iter().any(|player| player.start.filled().len() > 1) {
            let idle = self.players.iter().filter(|player| player.start.filled().is_empty());
            notes.extend(idle.map(|player| ScoresheetNote::Idle { name: player.name.clone() }));
        }
        Scoresheet { players: self.players, notes }
    }
}

/// Reads each player's cell of a row, if there is one. An error gets the cell's line and the player's name.
fn read_cells(
    row: &GridRow,
    columns: &[usize],
    players: &mut [Player],
    read: impl Fn(&mut Scorecard, &str) -> Result<()>,
) -> Result<()> {
    for (&column, player) in columns.iter().zip(players) {
        let Some(cell) = row.cell(column) else { continue };
        read(&mut player.start, cell.value())
            .map_err(|error| cell.blame(error.at(Place::Player(player.name.clone()))))?;
    }
    Ok(())
}

impl Sum<'_> {
    fn check(&self, sheet: &mut Scorecard, label: &str, cell: &str) -> Result<()> {
        // In the extra row, a cross is a tick for one bonus and does not strike anything out.
        if cell.chars().all(is_dash) || (is_strike(cell) && self.kind != SumRow::Extra) {
            return Ok(());
        }
        let stated = match points(cell) {
            Err(_) if self.kind == SumRow::Extra => {
                return Err(ScoresheetError::Ticks { typed: cell.into(), each: sheet.rules().extra_bonus() }.into());
            }
            stated => stated?,
        };
        let (upper, lower) = (sheet.sum(Slots::UPPER), sheet.sum(sheet.filled() - Slots::UPPER));
        let (uppers, lowers) = ([upper, upper + sheet.bonus()], [lower.saturating_add(sheet.extra_bonus()), lower]);
        let words = fold(label);
        // What the row may mean, the likeliest first. Many sheets use one word for every sum.
        let sums = match self.kind {
            SumRow::Extra if stated == 0 => return Ok(()),
            SumRow::Extra => return sheet.set_extra_bonus(stated),
            // Some sheets carry the sum on in the bonus row; but the bonus itself there says that it was won.
            SumRow::Bonus if stated == sheet.rules().bonus_points() => vec![sheet.bonus()],
            SumRow::Bonus => vec![sheet.bonus(), upper + sheet.bonus()],
            _ if words.contains("upper") => uppers.into(),
            _ if words.contains("lower") => lowers.into(),
            _ if self.in_upper_half => [&uppers[..], &[sheet.total()]].concat(),
            _ => [[sheet.total(), upper + lower], uppers, lowers].concat(),
        };
        if sums.contains(&stated) {
            Ok(())
        } else {
            Err(ScoresheetError::Disagrees { row: label.into(), stated, actual: sums[0] }.into())
        }
    }
}
