//! Which row heads a list of totals, and what each of its columns holds.

use std::collections::BTreeSet;

use super::super::grid::{Cell, GridRow};
use super::super::report::ScoresheetError;
use super::super::words::{self, is_among, is_heading};
use super::{dates, rules_cell};
use crate::error::Result;
use crate::rules::Game;
use crate::typed::fold;

/// Room for a club's players. It keeps the work in step with the length of the file.
const MAX_COLUMNS: usize = 256;
/// No game's number in a column headed Dagur is taken to be this high from the start, and few totals are lower.
const LOW_TOTAL: u32 = 50;

/// The place of the header: the row with the most different words above the first row of results.
pub fn find_header(rows: &[GridRow]) -> Option<usize> {
    let least_width = rows.iter().map(|row| row.cells.len()).max()?.min(2);
    // How many different words it has, and its place.
    let mut best: Option<(usize, usize)> = None;
    for (place, row) in rows.iter().enumerate() {
        let totals = row.cells.iter().filter(|cell| cell.points().is_some()).count();
        // The corner may hold the year.
        if totals == 0 || (totals == 1 && row.cells[0].points().is_some() && row.cells.len() > 2 && best.is_none()) {
            let texts: BTreeSet<&str> = row.cells.iter().filter(|it| !it.is_score()).map(|it| &*it.text).collect();
            best = best.max(Some((texts.len(), place)));
        } else if row.cells.len() >= least_width && best.is_some_and(|(width, _)| width >= least_width) {
            break;
        }
    }
    best.filter(|&(width, _)| width > 0).map(|(_, place)| place)
}

/// Where the totals stand.
pub enum Scores<'a> {
    /// A row is a game, and these are the players' headings.
    Across(Vec<&'a Cell>),
    /// A row is one player's score.
    Down { names: usize, points: usize },
}

pub struct Headings<'a> {
    pub scores: Scores<'a>,
    pub date: Option<usize>,
    /// The games' numbers or names.
    pub game: Option<usize>,
    pub rules: Option<usize>,
    pub unused: Vec<&'a Cell>,
}

impl<'a> Headings<'a> {
    pub fn new(head: &'a GridRow, body: &[&'a GridRow]) -> Result<Self> {
        if head.cells.len() > MAX_COLUMNS {
            return Err(head.cells[0].blame(ScoresheetError::Wide { most: MAX_COLUMNS }));
        }
        let under = |heading: &Cell| {
            let column = heading.column;
            body.iter().filter_map(move |row| row.cell(column))
        };
        // The dates' own corner may be empty.
        let mut columns = head.cells.iter().map(|heading| heading.column).chain(0..head.cells[0].column.min(2));
        let date = columns.find(|&column| dates::are_under(head, body, column));
        let mut rest: Vec<&Cell> = head.cells.iter().filter(|heading| Some(heading.column) != date).collect();
        let mut take = |is_it: &dyn Fn(&Cell) -> bool| Some(rest.remove(rest.iter().position(|it| is_it(it))?).column);

        let names_games = |heading: &Cell| under(heading).next().is_some_and(|cell| cell.text.parse::<Game>().is_ok());
        let rules = take(&|heading| match under(heading).next() {
            Some(first) if is_among(&[rules_cell::HEADING], &heading.text) => {
                first.text.contains('=') || names_games(heading)
            }
            _ => is_among(words::GAMES, &heading.text) && names_games(heading),
        });
        // Dagur is a day, and also a name.
        let is_player = |heading: &Cell| {
            fold(&heading.text) == "dagur" && under(heading).find_map(Cell::points).is_some_and(|it| it >= LOW_TOTAL)
        };
        let game = take(&|heading| is_among(words::GAMES, &heading.text) && !is_player(heading));
        // Beside a row for each score, these may as well number the rows.
        let counter = take(&|heading| heading.text == "#" || is_among(words::COUNTERS, &heading.text));

        let is_numeric =
            |heading: &&Cell| 2 * under(heading).filter(|it| it.is_score()).count() >= under(heading).count();
        let (figures, texts): (Vec<&Cell>, Vec<&Cell>) = rest.iter().copied().partition(is_numeric);
        let scores = scores(&figures, &texts).map_err(|error| head.cells[0].blame(error))?;
        let used: Vec<usize> = match &scores {
            Scores::Across(players) => players.iter().map(|heading| heading.column).collect(),
            Scores::Down { names, points } => vec![*names, *points],
        };
        rest.retain(|heading| !used.contains(&heading.column));
        let repeats = |&column: &usize| {
            body.windows(2).any(|pair| pair[1].cell(column).is_none() || pair[0].text(column) == pair[1].text(column))
        };
        Ok(Self { scores, date, game: game.or(counter.filter(repeats)), rules, unused: rest })
    }
}

/// The layout that these headings over numbers and over words make.
fn scores<'a>(figures: &[&'a Cell], texts: &[&'a Cell]) -> Result<Scores<'a>, ScoresheetError> {
    let is_total = |heading: &&Cell| is_among(words::POINTS, &heading.text) || is_among(words::TOTALS, &heading.text);
    let is_aside = |heading: &&Cell| {
        is_heading(&heading.text) || is_among(words::ASIDES, &heading.text) || is_among(words::PERIODS, &heading.text)
    };
    let is_players = |it: &&Cell| is_among(words::PLAYERS, it.text.trim_end_matches(|it: char| it.is_ascii_digit()));
    let totals: Vec<&Cell> = figures.iter().copied().filter(is_total).collect();
    let players: Vec<&Cell> = figures.iter().copied().filter(|it| !is_total(it) && !is_aside(it)).collect();
    let others: Vec<&Cell> = texts.iter().copied().filter(|heading| !is_aside(heading)).collect();
    let down = |names: &Cell, points: &Cell| Ok(Scores::Down { names: names.column, points: points.column });
    // Players may be numbered.
    let numbered = players.iter().copied().find(|it| is_among(words::PLAYERS, &it.text) && totals.len() == 1);
    match (texts.iter().copied().find(is_players).or(numbered), &totals[..], &players[..], &others[..]) {
        (Some(names), [points], ..) | (Some(names), [], [points], _) => down(names, points),
        (None, [points], [], [names]) => down(names, points),
        (None, [], [points], [names]) => {
            Err(ScoresheetError::TwoLayouts { names: names.text.clone(), points: points.text.clone() })
        }
        (None, _, [_, ..], _) => Ok(Scores::Across(players)),
        _ => Err(ScoresheetError::NoResults),
    }
}
