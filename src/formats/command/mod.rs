//! What is typed at the prompt of a game.

mod sentence;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use words::command_in;
pub use words::command_words;
pub(super) use words::{NOTHING, is_keep};
use words::{PHRASES, Verb};

use super::dice::looks_like_dice;
use super::entry::{BoxEntry, parse_entry, parse_hold};
use super::filled::{split_entry, with_ids};
use super::fix::{Correction, parse_cleared, parse_correction};
use super::names::{NameError, nearest_name, parse_box};
use super::record::parse_name;
use crate::error::{Cause, Error, Result};
use crate::game::{Fix, Match, Name, Phase};
use crate::rules::{Category, Dice, Rules};
use crate::typed::{fold, is_dash, is_letter, nearest, number};

/// A line that a player typed. Whether it is legal now is for the [`Companion`](crate::companion::Companion) to say.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Take the advice: an empty line.
    Accept,
    /// Dice: those thrown, or where a hold is due, those to hold.
    Dice(Dice),
    /// Hold these dice.
    Keep(Dice),
    /// Hold all but these dice.
    Reroll(Dice),
    /// End the turn in a box.
    Write(BoxEntry),
    /// A whole turn, by its last dice and its box.
    Turn(Dice, BoxEntry),
    /// A command for the player in this seat, and for no other.
    For(usize, Box<Command>),
    /// Take back so many entries.
    Undo(usize),
    /// Make so many entries again that were taken back.
    Redo(usize),
    /// List the entries.
    History,
    /// Correct a filled box.
    Fix(Fix),
    /// Let the player in this seat take the next turn.
    GiveTurn(usize),
    /// Open a filled box of the player in this seat again.
    Clear(usize, Category),
    /// Move a turn that was written in the wrong column.
    MoveTo {
        /// The column that it is in.
        seat: usize,
        /// Its box.
        category: Category,
        /// The column that it belongs in.
        to: usize,
    },
    /// State how many saved rolls the player in this seat has.
    Saved(usize, u32),
    /// Add a player.
    Join(Name),
    /// Take the player in this seat out of the game.
    Leave(usize),
    /// Say why the best move beats the next best, or the move of this command.
    Why(Option<Box<Command>>),
    /// Show the scoresheet.
    Sheet,
    /// Show the advice.
    Hint,
    /// Show every option.
    Options,
    /// Show everyone's chance of winning.
    Chances,
    /// Write the sheet to this file.
    Export(String),
    /// List the commands.
    Help,
    /// End the dialogue.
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
    /// Joining or leaving, without who.
    NoName,
    /// A correction without its player, box or points.
    FixIncomplete,
    /// Clearing, without the player or the box.
    ClearIncomplete,
    /// A question about something that is no move.
    NotAMove,
    /// A word close to a command's.
    Misspelt { typed: String, meant: &'static str },
    /// Nothing like any command or box.
    Unknown { typed: String },
}

impl Command {
    /// Reads a line in any of the languages. The game tells the boxes and the players' names.
    ///
    /// # Errors
    /// If it is not dice, a box or a command.
    pub fn parse(game: &Match, line: &str) -> Result<Self> {
        let line = line.trim();
        match addressee(game, line)? {
            Some((seat, rest)) => Ok(Self::For(seat, Box::new(Self::unaddressed(game, rest)?))),
            None => Self::unaddressed(game, line),
        }
    }

    fn unaddressed(game: &Match, line: &str) -> Result<Self> {
        if is_own_box(game, line) {
            return parse_entry(game.rules(), line).map(Self::Write);
        }
        let (verb, rest) = split_verb(line);
        Ok(match (verb, rest) {
            (None, "") => Self::Accept,
            (None, "?") | (Some(Verb::Help), "") => Self::Help,
            (Some(Verb::Keep), "") if line.eq_ignore_ascii_case("h") => Self::Help,
            (Some(Verb::Write), "") if line.eq_ignore_ascii_case("score") => Self::Sheet,
            (Some(Verb::History), "") => Self::History,
            (Some(Verb::Sheet), "") => Self::Sheet,
            (Some(Verb::Hint), "") => Self::Hint,
            (Some(Verb::Options), "") => Self::Options,
            (Some(Verb::Chances), "") => Self::Chances,
            (Some(Verb::Quit), "") => Self::Quit,
            (Some(Verb::Undo), count) => Self::Undo(steps(count)?),
            (Some(Verb::Redo), count) => Self::Redo(steps(count)?),
            (Some(Verb::Export), "") => return Err(CommandError::NoFile.into()),
            (Some(Verb::Export), file) => Self::Export(file.trim_matches(['"', '\'']).into()),
            (Some(Verb::Join | Verb::Leave), "") => return Err(CommandError::NoName.into()),
            (Some(Verb::Join), name) => Self::Join(parse_name(name)?),
            (Some(Verb::Leave), name) => Self::Leave(game.seat_of(&parse_name(name)?)?),
            // "Turn" is Icelandic for the Tower.
            (Some(Verb::Turn), _) if names_a_box(game.rules(), line) => Self::parse_move(game.rules(), line)?,
            (Some(Verb::Turn), "") => Self::GiveTurn(game.next_round_the_table()),
            (Some(Verb::Turn), name) => Self::GiveTurn(game.seat_of(&parse_name(name)?)?),
            (Some(Verb::Clear), text) => in_column(game, text, CommandError::ClearIncomplete, |game, seat, text| {
                Ok(Self::Clear(seat, parse_cleared(game.rules(), text)?))
            })?,
            (Some(Verb::Fix), text) => match in_column(game, text, CommandError::FixIncomplete, parse_correction)? {
                Correction::Box(fix) => Self::Fix(fix),
                Correction::Column { seat, category, to } => Self::MoveTo { seat, category, to },
                Correction::Saved { seat, rolls } => Self::Saved(seat, rolls),
            },
            (Some(Verb::Why), "" | "?") => Self::Why(None),
            (Some(Verb::Why), other) => Self::Why(Some(Box::new(Self::other_move(game.rules(), other)?))),
            _ => Self::move_in(game.rules(), Some(game.phase()), line)?,
        })
    }

    /// What follows `why`.
    fn other_move(rules: &Rules, text: &str) -> Result<Self> {
        const NOT: [&str; 6] = ["not ", "ekki ", "inte ", "ikke ", "ei ", "nicht "];
        let text = NOT.iter().find_map(|not| text.strip_prefix(not)).unwrap_or(text).trim_end_matches('?');
        match Self::parse_move(rules, text)? {
            Self::Turn(..) => Err(CommandError::NotAMove.into()),
            other => Ok(other),
        }
    }

    /// Reads just dice, a hold, a box or a whole turn.
    ///
    /// # Errors
    /// If the line is none of those.
    pub fn parse_move(rules: &Rules, line: &str) -> Result<Self> {
        Self::move_in(rules, None, line.trim())
    }

    fn move_in(rules: &Rules, phase: Option<Phase>, line: &str) -> Result<Self> {
        if !line.is_empty() && line.chars().all(is_dash) {
            return Ok(Self::Keep(Dice::default()));
        } else if looks_like_dice(line) {
            // Too many dice may be a roll and a box with no letter in its name.
            let turn = |(dice, name): (&str, &str)| {
                Some(Self::Turn(dice.parse().ok()?, BoxEntry::new(rules.find_box(name)?, None)))
            };
            return line.parse().map(Self::Dice).or_else(|error| split_turn(rules, line).and_then(turn).ok_or(error));
        }
        let entry = parse_entry(rules, line).map(Self::Write);
        let Err(error) = entry else { return entry };
        let turn =
            split_turn(rules, line).map(|(dice, entry)| Ok(Self::Turn(dice.parse()?, parse_entry(rules, entry)?)));
        // A box's name may begin or end with a verb, so a turn that names one is no sentence.
        if let Some(Ok(turn)) = turn {
            return Ok(turn);
        }
        sentence::parse(rules, phase, line).or(turn).unwrap_or_else(|| match split_verb(line) {
            (Some(Verb::Roll), dice) if !dice.is_empty() => dice.parse().map(Self::Reroll),
            (Some(Verb::Keep), held) => parse_hold(held).map(Self::Keep),
            _ => Err(refusal(rules, line, error)),
        })
    }
}

/// A word that is neither a box nor a command is taken for a slip in whichever it is closer to.
fn refusal(rules: &Rules, line: &str, error: Error) -> Error {
    let Cause::BoxName(unknown) = error.cause() else { return error };
    let word = first_word(line);
    let command = nearest(word, words::long_words());
    let distance = |name: &str| strsim::osa_distance(&fold(word), &fold(name));
    match (unknown, command) {
        (NameError::Misspelt { typed, .. }, Some(meant))
            if nearest_name(rules, typed).is_some_and(|(_, name)| distance(name) <= distance(meant)) =>
        {
            error
        }
        (NameError::Misspelt { .. } | NameError::Unknown { .. }, Some(meant)) if fold(word) != fold(meant) => {
            CommandError::Misspelt { typed: word.into(), meant }.into()
        }
        (NameError::Unknown { .. }, _) => CommandError::Unknown { typed: line.into() }.into(),
        _ => error,
    }
}

/// Whether a line is a box of this sheet, with or without its points.
fn names_a_box(rules: &Rules, line: &str) -> bool {
    parse_entry(rules, line).is_ok_and(|entry| rules.categories().contains(&entry.category))
}

fn first_word(line: &str) -> &str {
    &line[..line.find(|letter| !is_letter(letter)).unwrap_or(line.len())]
}

/// The line's verb and what follows it, or the whole line if it has none.
fn split_verb(line: &str) -> (Option<Verb>, &str) {
    let word = first_word(line);
    let rest = line[word.len()..].trim_start();
    if let Some(verb) = words::verb(word) {
        return (Some(verb), rest);
    }
    let second = first_word(rest);
    match PHRASES.iter().find(|(phrase, _)| *phrase == fold(word) + &fold(second)) {
        Some(&(_, verb)) => (Some(verb), rest[second.len()..].trim_start()),
        None => (None, line),
    }
}

fn steps(count: &str) -> Result<usize> {
    if count.is_empty() { Ok(1) } else { Ok(number(count)?) }
}

/// A box of the sheet's own comes before a command with the same word, but a name such as `66` or `-` never stands in
/// the way of dice or a hold that the game could take.
fn is_own_box(game: &Match, line: &str) -> bool {
    let dice = if line.chars().all(is_dash) { Some(Dice::default()) } else { line.parse::<Dice>().ok() };
    let is_move = dice.is_some_and(|dice| match game.phase() {
        Phase::Decide { dice: showing, rolls_left } => rolls_left > 0 && showing.without(dice).is_some(),
        _ => true,
    });
    !is_move && line != "?" && game.rules().find_box(split_entry(&with_ids(game.rules(), line)).0).is_some()
}

/// The seat of the longest player's name that `text` begins with, up to one of `ends`, and the text after that.
fn split_player<'a>(game: &Match, text: &'a str, ends: &[char]) -> Option<(usize, &'a str)> {
    /// More words than any name has.
    const MOST_WORDS: usize = 80;
    let seat_of = |name: &str| game.seat_of(&parse_name(name).ok()?).ok();
    let splits = text.match_indices(ends).take(MOST_WORDS);
    let named = splits.filter_map(|(at, end)| Some((seat_of(&text[..at])?, &text[at + end.len()..])));
    named.last().map(|(seat, rest)| (seat, rest.trim_start_matches([':', ' ']).trim()))
}

/// What follows `fix` or `clear`: a player, and what `parse` makes of the rest. A lone player need not be named.
fn in_column<T>(
    game: &Match,
    text: &str,
    incomplete: CommandError,
    parse: fn(&Match, usize, &str) -> Result<T>,
) -> Result<T> {
    if let Some((seat, rest)) = split_player(game, text, &[':', ' ']) {
        return parse(game, seat, rest);
    }
    let unnamed = parse(game, 0, text);
    let stranger = text.split_once([':', ' ']).filter(|(_, rest)| parse(game, 0, rest).is_ok());
    if let (Err(_), Some((name, _))) = (&unnamed, stranger) {
        game.seat_of(&parse_name(name)?)?;
    }
    if game.players().len() == 1 { unnamed } else { Err(incomplete.into()) }
}

/// The seat that a line such as `Ann: chance=22` is for, and the rest of the line.
fn addressee<'a>(game: &Match, line: &'a str) -> Result<Option<(usize, &'a str)>> {
    if let Some(addressed) = split_player(game, line, &[':']).filter(|(_, rest)| !rest.is_empty()) {
        // A player may share a name with a box, and then `Chance: 22` is still that box. `Ása: 66451` is not.
        let is_box = parse_entry(game.rules(), line).is_ok_and(|entry| {
            let possible = game.rules().possible_points(entry.category).unwrap_or_default();
            entry.stated.is_none_or(|stated| possible.contains(&stated.in_box))
        });
        return Ok(Some(addressed).filter(|_| !is_box));
    }
    let Some((head, rest)) = line.split_once(':') else { return Ok(None) };
    let is_name = head.starts_with(char::is_alphabetic) && split_verb(head).0.is_none();
    if is_name && parse_box(game.rules(), head).is_err() && Command::parse_move(game.rules(), rest).is_ok() {
        game.seat_of(&head.parse()?)?;
    }
    Ok(None)
}

/// The dice and the box of `44413 chance`. A box's name may begin with a number, as "3 like" does, so the dice end
/// where the longest name begins, or else with their own words.
fn split_turn<'a>(rules: &Rules, line: &'a str) -> Option<(&'a str, &'a str)> {
    let line = line.trim_start_matches(['.', '…', ' ']);
    let splits = line.match_indices(' ').map(|(at, _)| (&line[..at], line[at..].trim()));
    let splits: Vec<_> = splits.take_while(|(dice, _)| looks_like_dice(dice)).take(2 * rules.dice()).collect();
    let is_whole = |dice: &str| dice.parse::<Dice>().is_ok_and(|dice| dice.len() == rules.dice());
    let whole = splits.iter().find(|(dice, _)| is_whole(dice));
    let named = || splits.iter().find(|(_, entry)| parse_entry(rules, entry).is_ok());
    whole.or_else(named).or(splits.last().filter(|(dice, _)| dice.len() > 2)).copied()
}
