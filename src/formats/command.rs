//! What is typed at the prompt of a game, and the moves that game records share with it.

use super::dice::looks_like_dice;
use super::entry::{BoxEntry, parse_entry, parse_hold};
use super::filled::split_entry;
use super::names::{NameError, parse_box};
use super::text::{is_dash, nearest};
use crate::error::Result;
use crate::game::Match;
use crate::rules::Dice;

/// The words that are not box names, for completion and suggestions.
const WORDS: [&str; 10] = ["keep", "hold", "undo", "sheet", "hint", "options", "chances", "export", "help", "quit"];

/// A line that a player typed.
#[derive(Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is named for its word")]
pub enum Command {
    /// An empty line.
    Accept,
    Dice(Dice),
    Keep(Dice),
    /// The dice not to hold.
    Reroll(Dice),
    Write(BoxEntry),
    Undo,
    Sheet,
    Hint,
    Options,
    Chances,
    Export(String),
    Help,
    Quit,
}

/// Why a line is no command.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum CommandError {
    /// A hold without its dice.
    NoHold,
    /// An export without its file.
    NoFile,
    /// A correction without its player, box or points.
    FixIncomplete,
    /// A word close to a command's.
    Misspelt { typed: String, meant: &'static str },
    /// Nothing like any command or box.
    Unknown { typed: String },
}

pub(super) fn is_keep(word: &str) -> bool {
    ["keep", "hold", "k", "h"].iter().any(|known| word.eq_ignore_ascii_case(known))
}

impl Command {
    /// Reads a line.
    ///
    /// # Errors
    /// If it is not dice, a box or a command.
    pub fn parse(game: &Match, line: &str) -> Result<Self> {
        let (rules, line) = (game.rules(), line.trim());
        let (word, rest) = line.split_at(line.find(|letter: char| !letter.is_alphabetic()).unwrap_or(line.len()));
        Ok(match (word.to_lowercase().as_str(), rest.trim()) {
            ("", "") => Self::Accept,
            ("undo" | "u", "") => Self::Undo,
            ("sheet" | "s", "") => Self::Sheet,
            ("hint" | "advice", "") => Self::Hint,
            ("options" | "o" | "all", "") => Self::Options,
            ("chances" | "odds", "") => Self::Chances,
            ("help" | "h", "") | ("", "?") => Self::Help,
            ("quit" | "q" | "exit", "") => Self::Quit,
            ("export", "") => return Err(CommandError::NoFile.into()),
            ("export", file) => Self::Export(file.trim_matches(['"', '\'']).into()),
            ("roll" | "reroll" | "r", dice) if !dice.is_empty() => Self::Reroll(dice.parse()?),
            (word, held) if is_keep(word) => Self::Keep(parse_hold(held)?),
            ("", dash) if dash.chars().all(is_dash) => Self::Keep(Dice::default()),
            _ if looks_like_dice(line) => Self::Dice(line.parse()?),
            _ if matches!(parse_box(rules, split_entry(line).0), Err(NameError::Unknown { .. })) => {
                return Err(match nearest(word, WORDS) {
                    Some(meant) => CommandError::Misspelt { typed: word.into(), meant }.into(),
                    None => CommandError::Unknown { typed: line.into() }.into(),
                });
            }
            _ => Self::Write(parse_entry(rules, line)?),
        })
    }
}

/// The words that a command can start with, for completing what is typed.
pub fn command_words(_: super::Lang) -> Vec<&'static str> {
    WORDS.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Category;
    use crate::game::Points;

    #[test]
    fn dice_holds_and_boxes_are_told_apart() {
        let game = crate::formats::Record::parse("players: A", &crate::Rules::builder()).unwrap().game().clone();
        let parse = |line| Command::parse(&game, line).unwrap();
        let write = |category, stated| Command::Write(BoxEntry::new(category, stated));
        assert_eq!(parse("6 3 1"), Command::Dice("136".parse().unwrap()));
        assert_eq!([parse("k66"), parse("Hold 6-6")], [(); 2].map(|()| Command::Keep("66".parse().unwrap())));
        assert_eq!([parse("keep -"), parse("-")], [(); 2].map(|()| Command::Keep(Dice::default())));
        assert_eq!(parse("3 like"), write(Category::ThreeOfAKind, None));
        assert_eq!(parse("full house 22"), write(Category::FullHouse, Some(Points::new(22, 0))));
        assert_eq!(parse("fours=20+100"), write(Category::Fours, Some(Points::new(20, 100))));
        assert!(Command::parse(&game, "udno").unwrap_err().to_string().contains("did you mean 'undo'"));
    }
}
