//! The flags that describe a position, for `advise`, `stats` and `guide`.

use std::path::{Path, PathBuf};

use yatzy_advisor::formats::read_scoresheet;
use yatzy_advisor::game::{Name, Player};
use yatzy_advisor::messages::Text;
use yatzy_advisor::{Dice, Rules, Sheet, text};

use super::failure::{Failure, Result};
use super::input::parse_file;
use super::io;

#[derive(clap::Args)]
#[group(id = "position")]
#[command(next_help_heading = "Position")]
pub struct Args {
    /// The dice showing, in any order: 66451, 6-6-4-5-1 or 6 6 4 5 1
    #[arg(value_name = "DICE", group = "roll")]
    bare_dice: Vec<String>,
    /// The same, as a flag
    #[arg(long, num_args = 1.., group = "roll")]
    dice: Vec<String>,
    /// Rolls left this turn; from 0 to one fewer than --rolls [default: 2, or the most]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub rolls_left: Option<u8>,
    /// The filled boxes, as in ones=3,sixes=24,chance; give their points where known
    #[arg(long, value_name = "BOXES", num_args = 0..)]
    filled: Vec<String>,
    /// Or the open boxes, as in chance,yatzy; --upper and --total give the rest
    #[arg(long, value_name = "BOXES", num_args = 1.., conflicts_with_all = ["round", "sheet"])]
    open: Vec<String>,
    /// The upper sum so far; needed if a filled upper box lacks its points
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    upper: Option<u32>,
    /// The score so far, with the bonus if won; worked out when every box has its points
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    total: Option<u32>,
    /// With --save-rolls: the rolls kept from earlier turns
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    saved: Option<u32>,
    /// Where the mode fixes the order: the first N-1 boxes are filled
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    round: Option<u32>,
    /// Read the position from a CSV scoresheet (at most 1 MB): a row a box, a column a player
    #[arg(long, value_name = "FILE", conflicts_with = "filled")]
    pub sheet: Option<PathBuf>,
    /// Whose column of --sheet to use
    #[arg(long, value_name = "NAME", requires = "sheet")]
    player: Option<String>,
}

impl Args {
    /// The dice and the rolls left, if dice were given.
    pub fn roll(&self, rules: &Rules) -> Result<Option<(Dice, u8)>> {
        let words = [&self.bare_dice[..], &self.dice, self.list(&self.filled).1, self.list(&self.open).1].concat();
        let dice = (!words.is_empty()).then(|| words.join(" ").parse()).transpose()?;
        Ok(dice.map(|dice| (dice, self.rolls_left(rules))))
    }

    /// A list of boxes takes every word after its flag, so it may end in the dice. This parts the two.
    fn list<'a>(&self, words: &'a [String]) -> (&'a [String], &'a [String]) {
        // Points have at most four digits, and `1,2,3,4,5` is five upper boxes.
        let is_roll =
            |word: &String| !word.contains([',', ';', ' ']) && word.parse().is_ok_and(|dice: Dice| dice.len() >= 5);
        let has_dice = self.bare_dice.is_empty() && self.dice.is_empty() && words.last().is_some_and(is_roll);
        words.split_at(words.len() - usize::from(has_dice))
    }

    pub fn rolls_left(&self, rules: &Rules) -> u8 {
        self.rolls_left.unwrap_or(rules.rolls() - 1)
    }

    /// The player's own sheet, and the other columns of `--sheet`.
    pub fn sheets(&self, rules: &Rules) -> Result<(Sheet, Vec<Player>)> {
        let (mut sheet, others) = match &self.sheet {
            None => (Sheet::parse(rules, &self.list(&self.filled).0.join(" "))?, Vec::new()),
            Some(path) => {
                let mut players = read_players(rules, path)?;
                let own = players.remove(self.column(&players)?);
                (own.start().clone().into(), players)
            }
        };
        if !self.open.is_empty() {
            sheet.fill_all_but(&self.list(&self.open).0.join(" "))?;
        }
        self.round.map(|round| sheet.start_round(round)).transpose()?;
        self.saved.map(|rolls| sheet.set_saved_rolls(rolls)).transpose()?;
        self.upper.inspect(|&sum| sheet.set_upper_sum(sum));
        self.total.inspect(|&total| sheet.set_total(total));
        Ok((sheet, others))
    }

    fn column(&self, players: &[Player]) -> Result<usize> {
        let names = Text::list(players.iter().map(Player::name));
        match self.player.as_deref().map(str::parse::<Name>).transpose()? {
            Some(name) => players
                .iter()
                .position(|player| player.name().matches(&name))
                .ok_or_else(|| Failure::input(text!("program-no-such-column", name = &name, names))),
            None if players.len() == 1 => Ok(0),
            None => Err(Failure::input(text!("program-which-column", names))),
        }
    }
}

/// The columns of a CSV scoresheet.
pub fn read_players(rules: &Rules, path: &Path) -> Result<Vec<Player>> {
    let sheet = parse_file(path, |text| read_scoresheet(rules, text))?;
    sheet.notes.iter().for_each(io::note);
    Ok(sheet.players)
}
