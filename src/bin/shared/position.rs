//! The flags that describe a position, for `advise` and `stats`.

use std::path::{Path, PathBuf};

use clap::value_parser;

use super::io;
use crate::error::{Result, error_kind};
use crate::formats::question::Sums;
use crate::formats::spreadsheet;
use crate::formats::text::parse_file;
use crate::game::{Name, Player, Sheet};
use crate::rules::{Dice, Rules};

#[derive(Debug, thiserror::Error)]
enum ColumnError {
    #[error("the sheet has several players; choose one with --player: {}", listed(.0))]
    Which(Vec<Name>),
    #[error("the sheet has no player called {}; its players are {}", .0, listed(.1))]
    NoSuch(Name, Vec<Name>),
}
error_kind!(ColumnError => Input);

fn listed(names: &[Name]) -> String {
    names.iter().map(Name::as_str).collect::<Vec<_>>().join(", ")
}

#[derive(clap::Args)]
#[group(id = "position")]
#[command(next_help_heading = "Position")]
pub struct Args {
    /// The dice showing, in any order: 6-6-4-5-1, 66451 or 6,6,4,5,1
    #[arg(long, num_args = 1..)]
    dice: Vec<String>,
    /// Rolls left this turn: 0, 1 or 2 [default: 2]
    #[arg(long, value_name = "N", requires = "dice", allow_negative_numbers = true, value_parser = value_parser!(u8).range(0..=2))]
    rolls_left: Option<u8>,
    /// The filled boxes, with their points where known: ones=3,sixes=24,chance
    #[arg(long, value_name = "BOXES", num_args = 0..)]
    filled: Vec<String>,
    /// The upper sum, if an upper box is listed without its points
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    upper: Option<u32>,
    /// The score so far, with the bonus if won; worked out when every box has its points
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    total: Option<u32>,
    /// Where the mode fixes the order: the first N-1 boxes are filled
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    round: Option<u32>,
    /// Read the position from a CSV scoresheet (at most 1 MB): a row a box, a column a player
    #[arg(long, value_name = "FILE", conflicts_with = "filled")]
    sheet: Option<PathBuf>,
    /// Whose column of --sheet to use
    #[arg(long, value_name = "NAME", requires = "sheet")]
    player: Option<String>,
}

impl Args {
    /// The dice and the rolls left, if dice were given.
    pub fn roll(&self) -> Result<Option<(Dice, u8)>> {
        let dice = (!self.dice.is_empty()).then(|| self.dice.join(" ").parse()).transpose()?;
        Ok(dice.map(|dice| (dice, self.rolls_left.unwrap_or(2))))
    }

    /// The player's own sheet, and the other columns of `--sheet`.
    pub fn sheets(&self, rules: &Rules) -> Result<(Sheet, Vec<Player>)> {
        let sums = Sums { upper: self.upper, total: self.total, round: self.round };
        let Some(path) = &self.sheet else {
            return Ok((sums.apply(Sheet::parse(rules, &self.filled.join(" "))?)?, Vec::new()));
        };
        let mut players = read_players(rules, path)?;
        let names = || players.iter().map(|player| player.name.clone()).collect();
        let column = match self.player.as_deref().map(Name::new).transpose()? {
            Some(name) => players
                .iter()
                .position(|player| player.name.matches(&name))
                .ok_or_else(|| ColumnError::NoSuch(name, names()))?,
            None if players.len() == 1 => 0,
            None => return Err(ColumnError::Which(names()).into()),
        };
        Ok((sums.apply(players.remove(column).start.into())?, players))
    }
}

/// The columns of a CSV scoresheet.
pub fn read_players(rules: &Rules, path: &Path) -> Result<Vec<Player>> {
    let sheet: spreadsheet::Scoresheet = parse_file(path, |text| spreadsheet::parse(rules, text))?;
    sheet.notes.iter().for_each(io::note);
    Ok(sheet.players)
}
