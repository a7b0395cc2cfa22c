//! From a grid of cells to each player's sheet.

use super::grid::{Grid, GridRow, box_label};
use super::{CORNER, unguarded};
use crate::error::{Error, Result, error_kind};
use crate::notation::filled::box_points;
use crate::notation::names::{NameError, SumRow, parse_box};
use crate::notation::text::{excerpt, fold, is_dash, is_strike, number};
use crate::rules::{Category, Game, Named, Rules, Slot, Slots};
use crate::sheet::{MAX_PLAYERS, Name, Player, Sheet, check_players};

/// Room for eight players with remarks beside each.
const MAX_COLUMNS: usize = 32;

#[derive(Debug, thiserror::Error)]
enum SheetFileError {
    #[error("no column has box names; a sheet has a row for each box and a column for each player")]
    NoBoxes,
    #[error("the boxes run across the sheet; it needs a row for each box and a column for each player")]
    Sideways,
    #[error("the header has more than {MAX_COLUMNS} columns")]
    Wide,
    #[error("no row above the boxes names the players")]
    NoHeader,
    #[error("column {0} has '{1}' in it but no player's name above")]
    Unnamed(usize, String),
    #[error("the row has points but no box name")]
    Unlabelled,
    #[error("{0} has two rows; a file holds one game")]
    Repeated(Category),
    #[error("the rows are the boxes of {}; add --game {}", .0.title(), .0)]
    OtherGame(Game),
    #[error("write the extra bonuses as points, 100 for each, not as '{}'", excerpt(.0))]
    Ticks(String),
    #[error("{} is {stated}, but under these rules the boxes make it {actual}", excerpt(.label))]
    Disagrees { label: String, stated: u32, actual: u32 },
}
error_kind!(SheetFileError => Input);

pub struct Scoresheet {
    pub players: Vec<Player>,
    /// The game's boxes that have no row, and so count as open.
    pub unlisted: Vec<Category>,
    /// The headings of the columns that were not taken for players.
    pub skipped: Vec<String>,
}

fn is_score(cell: &str) -> bool {
    is_strike(cell)
        || number::<u32>(cell).is_ok()
        || (cell.contains(|letter: char| letter.is_ascii_digit()) && !cell.contains(char::is_alphabetic))
}

fn at_line(row: &GridRow) -> impl Fn(Error) -> Error {
    let line = row.line;
    move |error| error.at(format!("line {line}"))
}

pub fn parse(rules: &Rules, text: &str) -> Result<Scoresheet> {
    let grid = Grid::find(text).ok_or(SheetFileError::NoBoxes)?;
    let header = find_header(&grid)?;
    if grid.rows[header].cells.iter().filter(|cell| !cell.is_empty()).count() > MAX_COLUMNS {
        return Err(at_line(&grid.rows[header])(SheetFileError::Wide.into()));
    }
    let (head, body) = (&grid.rows[header], &grid.rows[header + 1..]);
    let boxes: Vec<BoxRow<'_>> = body
        .iter()
        .filter_map(|row| box_label(row.cell(grid.labels)).map(|(name, category)| (row, name, category)))
        .collect();
    let has_just = |game: Game| {
        game.categories().len() == boxes.len()
            && game.categories().iter().all(|own| boxes.iter().any(|(.., found)| found == own))
    };
    if let Some(&game) = Game::ALL.iter().find(|&&game| game != rules.game() && has_just(game)) {
        return Err(SheetFileError::OtherGame(game).into());
    }
    let headed = (0..head.cells.len()).filter(|&column| column != grid.labels && !head.cell(column).is_empty());
    let (notes, columns): (Vec<usize>, Vec<usize>) =
        headed.partition(|&column| is_remark(rules, head.cell(column), &boxes, column));
    let names = columns.iter().map(|&column| Ok(Name::new(unguarded(head.cell(column)))?));
    let players = names
        .map(|name: Result<Name>| Ok(Player::person(name?, rules)))
        .collect::<Result<Vec<_>>>()
        .map_err(at_line(head))?;
    check_players(&players).map_err(at_line(head))?;
    let named_house = boxes
        .iter()
        .any(|&(_, name, category)| category == Category::FullHouse && parse_box(rules.game(), name).is_ok());
    let mut reader = Reader {
        rules,
        head,
        labels: grid.labels,
        columns,
        players,
        listed: Vec::new(),
        sums: Vec::new(),
        named_house,
    };
    // A sheet printed on several pages repeats its header.
    for row in body.iter().filter(|row| row.cells != head.cells) {
        reader.row(row).map_err(at_line(row))?;
    }
    let players = reader.finish()?;
    let unlisted = rules.categories().iter().copied().filter(|category| !reader.listed.contains(category)).collect();
    Ok(Scoresheet { players, unlisted, skipped: notes.into_iter().map(|column| excerpt(head.cell(column))).collect() })
}

/// A row with a box: its name as written, and the box.
type BoxRow<'a> = (&'a GridRow, &'a str, Category);

/// Whether a column is no player's: it holds sums across, each box's maximum, or words and no scores.
fn is_remark(rules: &Rules, heading: &str, boxes: &[BoxRow<'_>], column: usize) -> bool {
    let heading = fold(heading);
    let starts = |words: &[&str]| words.iter().any(|word| heading.starts_with(word));
    let cells: Vec<&str> = boxes.iter().map(|(row, ..)| row.cell(column)).filter(|cell| !cell.is_empty()).collect();
    let is_most = |&(row, _, category): &BoxRow<'_>| {
        rules.slot(category).is_some_and(|slot| number(row.cell(column)).ok() == Some(rules.most_in(slot)))
    };
    // One stray word is more likely a mistyped score, and Max may well be a player.
    let is_words =
        cells.len() > 1 || starts(&["note", "remark", "comment", "komment", "anteckning", "athugasemd", "howto"]);
    ["total", "totalt", "sum", "summa", "samtals", "ialt", "yhteensa"].contains(&heading.as_str())
        || (starts(&["max", "maks", "most", "hamark", "best"]) && boxes.len() > 2 && boxes.iter().all(is_most))
        || (is_words && !cells.iter().any(|cell| is_score(cell)))
}

/// The header is the last row with names in it above the first box. Titles come before it, and section headings after.
fn find_header(grid: &Grid) -> Result<usize> {
    let beside = |row: &GridRow, test: fn(&str) -> bool| {
        row.cells.iter().enumerate().any(|(column, cell)| column != grid.labels && !cell.is_empty() && test(cell))
    };
    // A player or two may be called Chance, but not if that is all the boxes there are.
    let labelled = grid.rows.iter().filter(|row| box_label(row.cell(grid.labels)).is_some()).count();
    let most = if labelled > 1 { 1 + MAX_PLAYERS } else { 1 };
    if let Some(row) =
        grid.rows.iter().find(|row| row.cells.iter().filter(|cell| box_label(cell).is_some()).count() > most)
    {
        return Err(at_line(row)(SheetFileError::Sideways.into()));
    }
    // "Yatzy" is also a likely title, and a likely word in the header's corner.
    let is_box =
        |row: &GridRow| box_label(row.cell(grid.labels)).is_some_and(|(_, category)| category != Category::Yatzy);
    let above = &grid.rows[..grid.rows.iter().position(is_box).unwrap_or(grid.rows.len())];
    let named = above.iter().rposition(|row| row.cell(grid.labels) == CORNER || beside(row, |cell| !is_score(cell)));
    // Players may be numbered 1, 2 and so on.
    let numbered = |row: &GridRow| {
        let mut cells = row.cells.iter().skip(grid.labels + 1).filter(|cell| !cell.is_empty()).peekable();
        cells.peek().is_some() && cells.zip(1..).all(|(cell, number): (_, u32)| *cell == number.to_string())
    };
    named.or_else(|| above.iter().position(numbered)).ok_or_else(|| SheetFileError::NoHeader.into())
}

struct Reader<'a> {
    rules: &'a Rules,
    head: &'a GridRow,
    labels: usize,
    columns: Vec<usize>,
    players: Vec<Player>,
    listed: Vec<Category>,
    /// Each with whether it stands above all the lower boxes.
    sums: Vec<(&'a GridRow, SumRow, bool)>,
    /// Whether a row is clearly the full house, which makes a Maxi sheet's "Hus" the villa.
    named_house: bool,
}

impl<'a> Reader<'a> {
    fn row(&mut self, row: &'a GridRow) -> Result<()> {
        let label = row.cell(self.labels);
        let Some((name, _)) = box_label(label) else {
            return match SumRow::parse(label) {
                // A heading or a note.
                kind if kind != Some(SumRow::Extra)
                    && !self.columns.iter().any(|&column| is_score(row.cell(column))) =>
                {
                    Ok(())
                }
                Some(kind) => {
                    let in_upper_half =
                        self.listed.iter().all(|&each| self.rules.slot(each).is_some_and(Slot::is_upper));
                    self.sums.push((row, kind, in_upper_half));
                    Ok(())
                }
                None if label.is_empty() => Err(SheetFileError::Unlabelled.into()),
                None => Ok(parse_box(self.rules.game(), label).map(drop)?),
            };
        };
        let category = match parse_box(self.rules.game(), name) {
            Err(NameError::Ambiguous { .. }) if self.named_house => Category::Villa,
            category => category?,
        };
        // Even an empty row of another game's box says that the rules are wrong.
        Sheet::new(self.rules).mark_filled(category)?;
        if self.listed.contains(&category) {
            return Err(SheetFileError::Repeated(category).into());
        }
        self.listed.push(category);
        let unnamed = |column: &usize| self.head.cell(*column).is_empty() && is_score(row.cell(*column));
        if let Some(column) = (self.labels + 1..row.cells.len()).find(unnamed) {
            return Err(SheetFileError::Unnamed(column + 1, excerpt(row.cell(column))).into());
        }
        for (&column, player) in
            self.columns.iter().zip(&mut self.players).filter(|&(&column, _)| !row.cell(column).is_empty())
        {
            let written = box_points(row.cell(column)).and_then(|points| player.start.write(category, points));
            written.map_err(|error| error.at(&player.name))?;
        }
        Ok(())
    }

    /// Takes the extra bonuses from their row, and checks the other sums against the boxes.
    fn finish(&mut self) -> Result<Vec<Player>> {
        self.sums.sort_by_key(|&(_, kind, _)| kind != SumRow::Extra);
        for &(row, kind, in_upper_half) in &self.sums {
            for (&column, player) in self.columns.iter().zip(&mut self.players) {
                let checked =
                    check_sum(&mut player.start, (kind, in_upper_half), row.cell(self.labels), row.cell(column));
                checked.map_err(|error| at_line(row)(error.at(&player.name)))?;
            }
        }
        self.players.iter().try_for_each(Player::check)?;
        Ok(std::mem::take(&mut self.players))
    }
}

fn check_sum(sheet: &mut Sheet, (kind, in_upper_half): (SumRow, bool), label: &str, cell: &str) -> Result<()> {
    // In the extra row, a cross is a tick for one bonus and does not strike anything out.
    if cell.chars().all(is_dash) || (is_strike(cell) && kind != SumRow::Extra) {
        return Ok(());
    }
    let stated = match number(cell) {
        Err(_) if kind == SumRow::Extra => return Err(SheetFileError::Ticks(cell.into()).into()),
        stated => stated?,
    };
    let (upper, lower) = (sheet.sum(Slots::UPPER), sheet.sum(sheet.filled() - Slots::UPPER));
    let (uppers, lowers) = ([upper, upper + sheet.bonus()], [lower.saturating_add(sheet.extra()), lower]);
    let words = fold(label);
    // What the row may mean, the likeliest first. Many sheets use one word for every sum.
    let sums = match kind {
        SumRow::Extra if stated == 0 => return Ok(()),
        SumRow::Extra => return Ok(sheet.set_extra(stated)?),
        SumRow::Bonus => vec![sheet.bonus()],
        _ if words.contains("upper") => uppers.into(),
        _ if words.contains("lower") => lowers.into(),
        _ if in_upper_half => [&uppers[..], &[sheet.total()]].concat(),
        _ => [[sheet.total(), upper + lower], uppers, lowers].concat(),
    };
    if sums.contains(&stated) {
        Ok(())
    } else {
        Err(SheetFileError::Disagrees { label: label.into(), stated, actual: sums[0] }.into())
    }
}
