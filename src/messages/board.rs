//! The scoresheet as on paper.

use super::advice::too_early;
use super::{Listing, Paragraph, Room, Text};
use crate::advice::Chances;
use crate::companion::{Board, Column, Occasion};
use crate::formats::names::SumRow;
use crate::formats::spreadsheet::Row;
use crate::game::{BonusRace, Scorecard};
use crate::rules::Rules;
use crate::text;

/// The widest label of a row.
pub(super) const LABEL_COLUMNS: usize = 16;
/// The moves of a round, which a whole sheet should not push off the screen.
const ROUND_LINES: usize = 24;

impl From<BonusRace> for Text {
    fn from(race: BonusRace) -> Self {
        match race {
            BonusRace::Won => text!("play-bonus-won"),
            BonusRace::Lost => text!("play-bonus-lost"),
            BonusRace::Short(points) => points.into(),
        }
    }
}

/// Adds a row of the scoresheet, with a cell for each column.
pub(super) fn sheet_row<'a>(
    listing: &mut Listing,
    rules: &Rules,
    row: Row,
    cards: impl IntoIterator<Item = &'a Scorecard>,
) {
    let cells = cards.into_iter().map(|card| row.value(card).map_or_else(|| ".".into(), Text::from));
    listing.row(Text::row(rules, row), cells);
}

pub(super) fn board(rules: &Rules, board: &Board, room: Room) -> Vec<Paragraph> {
    let whole = match board.occasion {
        Occasion::Asked => true,
        Occasion::Round => room.lines >= rules.categories().len() + ROUND_LINES,
        Occasion::Chances => false,
    };
    let columns = &board.columns;
    let width = (room.columns.saturating_sub(LABEL_COLUMNS) / columns.len()).saturating_sub(2).clamp(14, 20);
    let names = || columns.iter().map(|column| Text::shortened(column.name.as_str(), width));
    let mut listing = Listing::headed("", names());
    for row in Row::all(rules) {
        let is_main_sum = matches!(row, Row::Sum(SumRow::Upper | SumRow::Total));
        if whole && is_main_sum {
            listing.rule();
        }
        if whole || is_main_sum || row == Row::SavedRolls {
            sheet_row(&mut listing, rules, row, columns.iter().map(|column| &column.card));
        }
        match row {
            Row::Sum(SumRow::Upper) if rules.bonus_points() > 0 => {
                listing.row(text!("play-to-bonus"), columns.iter().map(|column| column.card.bonus_race()));
            }
            Row::Sum(SumRow::Upper | SumRow::Bonus) if whole => listing.rule(),
            _ => {}
        }
    }
    if columns.iter().any(|column| column.expected.is_some()) {
        let expected = |column: &Column| column.expected.map(|points| Text::decimal(points, 1)).unwrap_or_default();
        listing.row(text!("play-expected-final"), columns.iter().map(expected));
    }
    if columns.iter().any(|column| column.has_left) {
        let mark = |column: &Column| if column.has_left { text!("play-entry-left") } else { Text::default() };
        listing.row("", columns.iter().map(mark));
    }
    let mut footnote = None;
    match &board.chances {
        Some(Chances::Known(known)) => {
            let label = if known.exact { text!("play-wins-exact") } else { text!("play-wins-estimate") };
            let mut chances = known.chances.iter().map(|&chance| Text::percent(chance));
            let cell = |column: &Column| if column.has_left { None } else { chances.next() }.unwrap_or_default();
            listing.row(label, columns.iter().map(cell));
        }
        Some(Chances::TooEarly(early)) => footnote = Some(Paragraph::Sentence(too_early(early.from_round))),
        None => {}
    }
    // The names again, as the top of a long sheet may have scrolled away.
    if whole && columns.len() > 1 {
        listing.row("", names());
    }
    [Paragraph::Gap, Paragraph::Listing(listing)].into_iter().chain(footnote).collect()
}
