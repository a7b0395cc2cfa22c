//! The scoresheet as on paper, and the result.

use crate::advice::{Advisor, Standing};
use crate::cli::advise::too_early;
use crate::cli::columns::{row, shorten, table, wrap};
use crate::cli::words::{Wording, percent};
use crate::error::Result;
use crate::formats::names::SumRow;
use crate::formats::spreadsheet::Row;
use crate::game::{Match, Phase, Sheet};
use crate::rules::Slots;
use crate::tables::Chances;

/// The room for names in 80 columns, beside the longest label.
const NAME_COLUMNS: usize = 80 - 16;

/// How much of the sheet to show.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Whole,
    Sums,
}

impl Extent {
    /// The whole sheet, unless in mid-game it would push the round's moves off the screen.
    pub fn after_round(game: &Match) -> Self {
        const OTHER_LINES: usize = 24;
        let height =
            terminal_size::terminal_size_of(std::io::stdout()).map_or(usize::MAX, |(_, height)| height.0.into());
        if game.phase() == Phase::Over || height >= game.rules().slots().len() + OTHER_LINES {
            Self::Whole
        } else {
            Self::Sums
        }
    }
}

/// How far the upper sum is from the bonus, while that can still be won.
fn to_bonus(sheet: &Sheet) -> String {
    match u32::from(sheet.rules().settings().bonus_threshold).saturating_sub(sheet.sum(Slots::UPPER)) {
        0 => "won".into(),
        _ if sheet.known_state().need == 0 => "lost".into(),
        short => short.to_string(),
    }
}

pub fn sheet(
    game: &Match,
    advisor: &mut Advisor,
    wording: Wording,
    extent: Extent,
    with_chances: bool,
) -> Result<String> {
    let (rules, sheets) = (game.rules(), game.sheets());
    let width = (NAME_COLUMNS / sheets.len() - 2).min(20);
    let mut rows = vec![
        row("", game.players().iter().map(|player| format!("{:>5}", shorten(player.name.as_str(), width)))),
        Vec::new(),
    ];
    let whole = extent == Extent::Whole;
    let is_main_sum = |line: &Row| matches!(line, Row::Sum(SumRow::Upper | SumRow::Total));
    for line in Row::all(rules).into_iter().filter(|line| whole || is_main_sum(line)) {
        rows.extend((whole && is_main_sum(&line)).then(Vec::new));
        let cells =
            sheets.iter().map(|sheet| line.value(sheet).map_or_else(|| ".".into(), |points| points.to_string()));
        rows.push(row(line.name(rules, wording.lang), cells));
        rows.extend((line == Row::Sum(SumRow::Upper)).then(|| row("To the bonus", sheets.iter().map(to_bonus))));
        rows.extend((line == Row::Sum(SumRow::Bonus)).then(Vec::new));
    }
    let mut footnote = String::new();
    if game.phase() != Phase::Over {
        let standings: Vec<Standing> = sheets.iter().map(Standing::of).collect();
        let finals = standings.iter().map(|&standing| Ok(format!("{:.1}", advisor.expected_final(standing)?)));
        rows.push(row("Expected final", finals.collect::<Result<Vec<_>>>()?));
        if with_chances && sheets.len() > 1 {
            match advisor.winning_chances(sheets, game.seat())? {
                Chances::Known(wins) => {
                    let label = if wins.exact { "Wins (exact)" } else { "Wins (estimate)" };
                    rows.push(row(label, wins.chances.into_iter().map(percent)));
                }
                Chances::TooEarly(early) => footnote = wrap(&too_early(early.from_round)),
            }
        }
    }
    // The names again, as the top of a long sheet may have scrolled away.
    rows.extend((whole && sheets.len() > 1).then(|| rows[0].clone()));
    Ok(table("lr", &rows) + &footnote)
}

pub fn result(game: &Match) -> String {
    let best = game.sheets().iter().map(Sheet::total).max().unwrap_or(0);
    let first = game.players().iter().zip(game.sheets()).filter(|(_, sheet)| sheet.total() == best);
    wrap(&match first.map(|(player, _)| player.name.as_str()).collect::<Vec<_>>().as_slice() {
        [alone] if game.players().len() == 1 => format!("{alone} finishes with {best} points."),
        [winner] => format!("{winner} wins with {best} points."),
        [others @ .., last] => format!("{} and {last} tie with {best} points.", others.join(", ")),
        [] => String::new(),
    })
}
