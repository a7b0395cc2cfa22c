//! Moves as people say them, and as the advice does. The words may be of any language.
//!
//! ```text
//! hold    = clause [clause]                       Hold 6 6, roll 1 4 5; 66 halten; heitä kaikki
//! clause  = VERB dice | dice VERB
//! writing = [VERB] [points] [IN [BOX]] name tail  Trag 22 bei Full House ein; stryk yatzy
//! tail    = [VERB | PARTICLE] [AND remark] [(+ bonus)]
//! ```

use super::words::{self, Verb};
use super::{Command, CommandError};
use crate::error::{CommandRefusal, Result};
use crate::formats::dice::looks_like_dice;
use crate::formats::entry::{parse_entry, parse_points};
use crate::formats::text::without_unit;
use crate::game::{Phase, Points};
use crate::rules::{Dice, Rules};
use crate::typed::{fold, is_dash, is_letter};

/// No sentence is longer, even with a box's name of 30 characters.
const MOST_BYTES: usize = 300;

/// The move that a sentence makes; `None` if it has the shape of none. `phase` is that of the game, if there is one.
pub(super) fn parse(rules: &Rules, phase: Option<Phase>, line: &str) -> Option<Result<Command>> {
    (line.len() <= MOST_BYTES).then(|| hold(rules, phase, line).or_else(|| writing(rules, phase, line)))?
}

fn is_among(word: &str, folded: &[&str]) -> bool {
    folded.contains(&fold(word).as_str())
}

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Keep,
    Roll,
    Dice(&'a str),
    Nothing,
    All,
    /// The Finnish "do not", as in "älä pidä mitään".
    Not,
}

/// `None` if a word has no place in a hold.
fn tokens(line: &str) -> Option<Vec<Token<'_>>> {
    let (mut tokens, mut rest) = (Vec::new(), line.trim_end_matches(['.', '!']));
    while let Some(first) = rest.chars().next() {
        let end = rest.find(|letter| is_letter(letter) != is_letter(first)).unwrap_or(rest.len());
        let word = rest[..end].trim_matches([' ', ',', ';']);
        rest = &rest[end..];
        tokens.push(match words::verb(word).filter(|_| is_letter(first)) {
            // The letter of "3k" is no verb.
            Some(_) if word.len() == 1 && rest.is_empty() => return None,
            Some(Verb::Keep) => Token::Keep,
            Some(Verb::Roll) => Token::Roll,
            _ if word.is_empty() || is_among(word, words::PARTICLES) || is_among(word, words::AND) => continue,
            _ if looks_like_dice(word) => Token::Dice(word),
            _ if word.chars().all(is_dash) || is_among(word, words::NOTHING) => Token::Nothing,
            _ if is_among(word, words::ALL) => Token::All,
            _ if fold(word) == "ala" => Token::Not,
            _ => return None,
        });
    }
    Some(tokens)
}

fn hold(rules: &Rules, phase: Option<Phase>, line: &str) -> Option<Result<Command>> {
    let mut tokens = tokens(line)?;
    if tokens.starts_with(&[Token::Not, Token::Keep, Token::Nothing]) {
        tokens.remove(0);
    }
    let (mut held, mut rolled) = (None, None);
    for clause in tokens.chunks(2) {
        let earlier = match *clause {
            [Token::Keep, Token::Dice(dice)] | [Token::Dice(dice), Token::Keep] => held.replace(dice),
            [Token::Roll, Token::Dice(dice)] | [Token::Dice(dice), Token::Roll] => rolled.replace(dice),
            [Token::Keep, Token::Nothing] | [Token::Nothing, Token::Keep] => held.replace(""),
            [Token::Roll, Token::All] | [Token::All, Token::Roll] => held.replace("").filter(|dice| !dice.is_empty()),
            _ => return None,
        };
        if earlier.is_some() {
            return None;
        }
    }
    Some(match (held, rolled) {
        (Some(held), Some(rolled)) => hold_and_roll(rules, phase, held, rolled),
        (Some(held), None) => held.parse().map(Command::Keep),
        (None, rolled) => rolled?.parse().map(Command::Reroll),
    })
}

/// Both clauses must be about the dice that are showing.
fn hold_and_roll(rules: &Rules, phase: Option<Phase>, held: &str, rolled: &str) -> Result<Command> {
    let (held, rolled): (Dice, Dice) = (held.parse()?, rolled.parse()?);
    if let Some(Phase::Decide { dice, .. }) = phase
        && dice.without(held).is_some_and(|rest| rest.without(rolled).is_none())
    {
        return Err(CommandRefusal::NotShowing { dice: rolled }.into());
    }
    rules.roll(Dice::new(&held.faces().chain(rolled.faces()).collect::<Vec<_>>())?)?;
    Ok(Command::Keep(held))
}

fn writes(word: &str) -> Option<Verb> {
    words::verb(word).filter(|verb| matches!(verb, Verb::Write | Verb::Strike))
}

/// What a sentence says after the box's name.
struct Tail {
    verb: Option<Verb>,
    /// The rolls that it keeps for later.
    saved: Option<u32>,
}

impl Tail {
    fn parse(words: &[&str]) -> Option<Self> {
        let is_bonus = |at: &usize| words[*at].starts_with('(') && words[*at..].iter().any(|word| word.contains('+'));
        let mut words = &words[..(0..words.len()).find(is_bonus).unwrap_or(words.len())];
        let verb = words.first().and_then(|word| writes(word));
        if verb.is_some() || words.first().is_some_and(|word| is_among(word, words::PARTICLES)) {
            words = &words[1..];
        }
        let saved = match words {
            [] => None,
            [and, ..] if !is_among(and, words::AND) => return None,
            remark => {
                let count = remark.windows(2).find(|pair| is_among(pair[1], words::ROLLS) && looks_like_dice(pair[0]));
                let has_stop = remark.iter().any(|word| is_among(word, words::STOP));
                match count {
                    Some(pair) if words::verb(remark[1]) == Some(Verb::Keep) => Some(pair[0].parse().ok()?),
                    _ if has_stop && !remark.iter().any(|word| looks_like_dice(word)) => None,
                    _ => return None,
                }
            }
        };
        Some(Self { verb, saved })
    }
}

/// One way to read a sentence that ends a turn.
struct Writing<'a> {
    line: &'a str,
    verb: Option<Verb>,
    /// The points, or the last dice.
    number: Option<&'a str>,
    name: &'a [&'a str],
    saved: Option<u32>,
}

/// A box's name may have any words in it, so every reading is tried, the longest name first. If none names a box,
/// the error is that of the shortest.
fn writing(rules: &Rules, phase: Option<Phase>, line: &str) -> Option<Result<Command>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let verb = writes(words.first()?);
    let words = &words[usize::from(verb.is_some())..];
    let mut last = None;
    for (number, start) in openings(words) {
        let has_preposition = words[..start].iter().any(|word| is_among(word, words::IN));
        for end in (start + 1..=words.len()).rev() {
            let Some(tail) = Tail::parse(&words[end..]) else { continue };
            let reading =
                Writing { line, verb: verb.or(tail.verb), number, name: &words[start..end], saved: tail.saved };
            if reading.verb.is_some() || (number.is_some() && has_preposition) {
                match reading.command(rules, phase) {
                    Ok(command) => return Some(Ok(command)),
                    refused => last = Some(refused),
                }
            }
        }
    }
    last
}

/// Each place where the name may start, with the number before it: `22`, then a unit, `in` and `the box`.
fn openings<'a>(words: &[&'a str]) -> Vec<(Option<&'a str>, usize)> {
    let number = words.first().copied().filter(|word| word.starts_with(|first: char| first.is_ascii_digit()));
    let (mut openings, mut start) = (vec![(None, 0)], usize::from(number.is_some()));
    openings.extend(number.map(|_| (number, start)));
    let optional: [fn(&str) -> bool; 3] = [
        |word| without_unit(&format!("0{word}")) == "0",
        |word| is_among(word, words::IN),
        |word| is_among(word, words::BOX),
    ];
    for fits in optional {
        if words.get(start).is_some_and(|word| fits(word)) {
            start += 1;
            openings.push((number, start));
        }
    }
    openings
}

impl Writing<'_> {
    fn command(&self, rules: &Rules, phase: Option<Phase>) -> Result<Command> {
        let mut entry = parse_entry(rules, &self.name.join(" "))?;
        let dice = self.number.and_then(|number| number.parse::<Dice>().ok()).filter(|dice| dice.len() == rules.dice());
        let points = self.number.filter(|_| dice.is_none()).map(|number| parse_points(without_unit(number)));
        let struck = (self.verb == Some(Verb::Strike)).then(Points::default);
        for points in [points.transpose()?, struck].into_iter().flatten() {
            if entry.stated.replace(points).is_some_and(|other| other != points) {
                return Err(CommandError::Unknown { typed: self.line.into() }.into());
            }
        }
        // To keep the rolls that are left anyway says nothing new.
        let is_left =
            |rolls: &u32| matches!(phase, Some(Phase::Decide { rolls_left, .. }) if *rolls == u32::from(rolls_left));
        entry.saved = entry.saved.or(self.saved.filter(|rolls| !is_left(rolls)));
        Ok(dice.map_or(Command::Write(entry), |dice| Command::Turn(dice, entry)))
    }
}
