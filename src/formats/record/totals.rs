//! A game's result, and games of which nothing else is known: a line such as `Amma: total=231` for each player.

use super::header::Numbered;
use super::line::{self, Line, quoted};
use super::{Record, RecordError, Role, SourceLine};
use crate::error::{Error, Place, Result};
use crate::formats::text::points;
use crate::game::{Match, Name, Phase, Player, Sheet};
use crate::rules::Rules;

const TOTAL: &str = "total";

/// What follows `total=`, if that is the line's body.
pub fn stated<'a>(rules: &Rules, line: &Line<'a>) -> Option<&'a str> {
    let (word, total) = line.body.split_once('=')?;
    (word.trim().eq_ignore_ascii_case(TOTAL) && rules.find_box(TOTAL).is_none()).then_some(total)
}

fn checked(rules: &Rules, name: &Name, total: u32) -> Result<u32> {
    Sheet::check_final_total(rules, total).map_err(|error| Error::from(error).at(Place::Player(name.clone())))?;
    Ok(total)
}

/// Each seat's total, from a body that must have those and nothing else.
pub fn read(game: &Match, body: &[Numbered<Line<'_>>]) -> Result<Vec<u32>> {
    let mut totals = vec![None; game.players().len()];
    let mut take = |line: &Line<'_>| {
        let total = points(stated(game.rules(), line).ok_or(RecordError::Totals)?)?;
        let name = line::name(line.head)?;
        let seat = game.seat_of(&name)?;
        let earlier = totals[seat].replace(checked(game.rules(), &name, total)?);
        if earlier.is_none() && game.cards()[seat].rounds_played() == 0 {
            Ok(())
        } else {
            Err(RecordError::Totals.into())
        }
    };
    for Numbered { line, value } in body {
        take(value).map_err(|error: Error| error.at(Place::Line(*line)))?;
    }
    Ok(totals.into_iter().collect::<Option<_>>().ok_or(RecordError::Totals)?)
}

impl Record {
    /// The record of a finished game that is known only by its totals.
    ///
    /// # Errors
    /// If these players cannot sit at one table, or the rules make a total impossible.
    pub fn of_totals(rules: &Rules, totals: &[(Name, u32)]) -> Result<Self> {
        let game = Match::new(rules, totals.iter().map(|(name, _)| Player::new(name.clone(), rules)).collect())?;
        let by_seat = totals.iter().map(|(name, total)| checked(rules, name, *total)).collect::<Result<_>>()?;
        let mut record = Self::unwritten(game, Some(by_seat));
        let line = |(name, total): &(Name, u32)| format!("{}: {TOTAL}={total}", quoted(name));
        record.source.lines.extend(totals.iter().map(|each| SourceLine { text: line(each), role: Role::Total }));
        Ok(record)
    }

    /// Whether only its [`Self::results`] are known. Its game then has the rules and the players but no turns, and
    /// is not to be played on.
    pub fn is_totals_only(&self) -> bool {
        self.totals.is_some()
    }

    /// The final totals by seat, without those who left; `None` until the game is over.
    pub fn results(&self) -> Option<Vec<(Name, u32)>> {
        let game = &self.game;
        let total =
            |seat: usize| self.totals.as_ref().map_or_else(|| game.cards()[seat].total(), |totals| totals[seat]);
        let result = |seat: usize| (game.players()[seat].name().clone(), total(seat));
        (self.is_totals_only() || game.phase() == Phase::Over).then(|| game.seats().map(result).collect())
    }
}
