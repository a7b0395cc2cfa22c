//! From rows of boxes and sums to each player's sheet, whatever the layout.

use super::grid::{Cell, GridRow};
use super::label::{box_label, mentioned_box};
use super::points::Counting;
use super::report::{ScoresheetError, Skipped, Unused};
use super::words;
use crate::error::{Place, Result};
use crate::formats::filled::saved_rolls;
use crate::formats::names::{self, Meaning, SumRow, is_saved_rolls, meaning, parse_box_beside};
use crate::formats::text::{is_strike, points};
use crate::game::{Player, Scorecard};
use crate::rules::{Category, Rules, Slot, Slots};
use crate::typed::{fold, is_dash};

/// Rows under a header, among which no box comes twice.
pub struct Rows<'a> {
    pub rules: &'a Rules,
    /// The column that names the boxes.
    pub labels: usize,
    pub head: &'a GridRow,
    pub boxes: Vec<(Slot, &'a GridRow)>,
    all: Vec<&'a GridRow>,
}

impl<'a> Rows<'a> {
    pub fn new(rules: &'a Rules, labels: usize, head: &'a GridRow, all: Vec<&'a GridRow>) -> Result<Self> {
        Ok(Self { rules, labels, head, boxes: box_rows(rules, labels, &all)?, all })
    }

    /// Whether the game has this box, and there is no row for it.
    pub fn lacks(&self, category: Category) -> bool {
        self.rules.slot(category).is_some_and(|slot| self.boxes.iter().all(|&(listed, _)| listed != slot))
    }

    fn slot(&self, row: &GridRow) -> Option<Slot> {
        self.boxes.iter().find(|(_, each)| std::ptr::eq(*each, row)).map(|&(slot, _)| slot)
    }

    pub fn sums(&self, kind: SumRow) -> impl Iterator<Item = &'a GridRow> {
        let rows = self.all.iter().copied();
        rows.filter(move |row| self.slot(row).is_none() && SumRow::parse(row.text(self.labels)) == Some(kind))
    }

    pub fn upper_cells(&self, columns: &[usize]) -> impl Iterator<Item = &'a Cell> {
        let upper = self.boxes.iter().filter(|(slot, _)| slot.is_upper());
        upper.flat_map(move |&(_, row)| columns.iter().filter_map(move |&column| row.cell(column)))
    }

    /// Fills each player's sheet from their column, and checks it against the sums.
    pub fn read(
        &self,
        columns: &[usize],
        players: &mut [Player],
        counting: Counting,
        skipped: &mut Skipped,
    ) -> Result<()> {
        let mut reader = RowReader {
            rows: self,
            columns,
            players,
            counting,
            skipped,
            sums: Vec::new(),
            has_saved_row: false,
            in_upper_half: true,
        };
        self.all.iter().try_for_each(|row| reader.row(row))?;
        reader.check_sums()
    }
}

/// The rows that are boxes. A name with two meanings is settled by the other rows.
fn box_rows<'a>(rules: &Rules, labels: usize, rows: &[&'a GridRow]) -> Result<Vec<(Slot, &'a GridRow)>> {
    let named: Vec<(&str, &GridRow)> =
        rows.iter().filter_map(|&row| Some((box_label(rules, row.text(labels))?, row))).collect();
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
        let slot = Scorecard::new(rules).slot(category).map_err(|error| first.blame(error))?;
        if boxes.iter().any(|&(listed, _)| listed == slot) {
            return Err(first.blame(ScoresheetError::Repeated { label: rules.label(category) }));
        }
        boxes.push((slot, row));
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

struct RowReader<'a> {
    rows: &'a Rows<'a>,
    /// Each player's column.
    columns: &'a [usize],
    players: &'a mut [Player],
    counting: Counting,
    skipped: &'a mut Skipped,
    sums: Vec<Sum<'a>>,
    has_saved_row: bool,
    in_upper_half: bool,
}

impl<'a> RowReader<'a> {
    fn row(&mut self, row: &'a GridRow) -> Result<()> {
        if let Some(slot) = self.rows.slot(row) {
            return self.box_row(slot, row);
        }
        let (label, first) = (row.text(self.rows.labels), &row.cells[0]);
        let mut cells = self.columns.iter().filter_map(|&column| row.cell(column)).peekable();
        let is_blank = cells.peek().is_none();
        let has_scores = cells.any(Cell::is_score);
        let is_ruled =
            first.text.chars().count() > 1 && !row.cells.iter().any(|it| it.text.contains(char::is_alphanumeric));
        let kind = SumRow::parse(label);
        match kind {
            _ if is_saved_rolls(label) && (has_scores || self.rows.rules.saves_rolls()) => self.saved_row(row)?,
            Some(kind) if has_scores || is_blank || kind == SumRow::Extra => self.sum_row(kind, has_scores, row)?,
            _ if !has_scores || is_ruled || words::is_among(words::ASIDES, label) => {
                self.skipped.rows.push(first.into());
            }
            _ if label.is_empty() => return Err(first.blame(ScoresheetError::Unlabelled)),
            _ => return Err(first.blame(names::unknown(self.rows.rules, label))),
        }
        Ok(())
    }

    fn unheaded(&self, row: &'a GridRow) -> impl Iterator<Item = &'a Cell> + use<'a> {
        let head = self.rows.head;
        row.beside(self.rows.labels).filter(move |cell| head.cell(cell.column).is_none())
    }

    fn box_row(&mut self, slot: Slot, row: &'a GridRow) -> Result<()> {
        self.in_upper_half &= slot.is_upper();
        for cell in self.unheaded(row) {
            // Numbers before the labels count the rows.
            if cell.column > self.rows.labels && cell.is_score() {
                return Err(cell.blame(ScoresheetError::Unnamed { column: cell.field, typed: cell.text.clone() }));
            }
            self.skipped.cells.push(cell.into());
        }
        read_cells(row, self.columns, self.players, |card, cell| self.counting.write(card, slot, cell))
    }

    fn saved_row(&mut self, row: &'a GridRow) -> Result<()> {
        if std::mem::replace(&mut self.has_saved_row, true) {
            return Err(row.cells[0].blame(ScoresheetError::SavedTwice));
        }
        self.skipped.cells.extend(self.unheaded(row).map(Unused::from));
        read_cells(row, self.columns, self.players, |card, cell| card.set_saved_rolls(saved_rolls(cell)?))
    }

    fn sum_row(&mut self, kind: SumRow, has_scores: bool, row: &'a GridRow) -> Result<()> {
        let label = row.text(self.rows.labels);
        // A 0 in "Four of a kind total" would pass for a sum, and leave the box open.
        if kind == SumRow::Total
            && has_scores
            && let Some(category) = mentioned_box(self.rows.rules, label).filter(|&category| self.rows.lacks(category))
        {
            return Err(row.cells[0]
                .blame(ScoresheetError::SumOrBox { typed: label.into(), label: self.rows.rules.label(category) }));
        }
        self.skipped.cells.extend(self.unheaded(row).map(Unused::from));
        self.sums.push(Sum { row, kind, in_upper_half: self.in_upper_half });
        Ok(())
    }

    /// Takes the extra bonuses from their row, and checks the other sums against the boxes.
    fn check_sums(&mut self) -> Result<()> {
        self.sums.sort_by_key(|sum| sum.kind != SumRow::Extra);
        for sum in &self.sums {
            let label = sum.row.text(self.rows.labels);
            read_cells(sum.row, self.columns, self.players, |card, cell| sum.check(card, self.counting, label, cell))?;
        }
        self.players.iter().try_for_each(Player::check)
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
    fn check(&self, sheet: &mut Scorecard, counting: Counting, label: &str, cell: &str) -> Result<()> {
        // In the extra row, a cross is a tick for one bonus and does not strike anything out.
        if cell.chars().all(is_dash) || (is_strike(cell) && self.kind != SumRow::Extra) {
            return Ok(());
        }
        let (upper, lower) = (sheet.sum(Slots::UPPER), sheet.sum(sheet.filled() - Slots::UPPER));
        let with_upper = [upper, upper + sheet.bonus(), sheet.total()];
        if self.kind == SumRow::Total && with_upper.into_iter().any(|sum| counting.is_offset_sum(sheet, cell, sum)) {
            return Ok(());
        }
        let stated = match points(cell) {
            Err(_) if self.kind == SumRow::Extra => {
                return Err(ScoresheetError::Ticks { typed: cell.into(), each: sheet.rules().extra_bonus() }.into());
            }
            stated => stated?,
        };
        let (uppers, lowers) = ([upper, upper + sheet.bonus()], [lower.saturating_add(sheet.extra_bonus()), lower]);
        let words = fold(label);
        // What the row may mean, the likeliest first. Many sheets use one word for every sum.
        let sums = match self.kind {
            SumRow::Extra if stated == 0 => return Ok(()),
            // The box itself has said what they come to.
            SumRow::Extra if sheet.extra_bonus() > 0 => vec![sheet.extra_bonus()],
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
