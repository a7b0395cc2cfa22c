//! The lines after a record's settings: turns, and repairs such as `fix Ann: chance=25`, `clear Ann: chance`,
//! `turn Bo`, `join Cy` and `leave Bo`.

use super::line::{self, Line, in_quotes, quoted};
use super::{RecordError, turn};
use crate::error::Result;
use crate::formats::entry::{SAVED, parse_entry};
use crate::formats::fix::{Correction, parse_cleared, parse_correction};
use crate::game::{Entry, Match, Name};
use crate::rules::Rules;

#[derive(Clone, Copy, PartialEq)]
pub enum Repair {
    Fix,
    Clear,
    Turn,
    Join,
    Leave,
}

/// Each word, with its repair and the format that it came with.
const REPAIRS: [(&str, Repair, u32); 5] = [
    ("fix", Repair::Fix, 2),
    ("clear", Repair::Clear, 3),
    ("turn", Repair::Turn, 3),
    ("join", Repair::Join, 2),
    ("leave", Repair::Leave, 2),
];

impl Repair {
    /// The repair of this format that a line's head names, and the player's name after it.
    pub fn of<'a>(head: &'a str, body: &str, format: u32) -> Option<(Self, &'a str)> {
        let (verb, name) = head.split_once(' ')?;
        let &(_, repair, _) =
            REPAIRS.iter().find(|&&(word, _, since)| since <= format && verb.eq_ignore_ascii_case(word))?;
        // `Turn 2 Ann: chance=22` is a turn with its round's number.
        (repair != Self::Turn || body.is_empty()).then_some((repair, name))
    }

    /// Whether its line goes on after the name and a colon.
    pub fn has_body(self) -> bool {
        matches!(self, Self::Fix | Self::Clear)
    }

    pub fn apply(self, game: &mut Match, name: &str, line: &Line<'_>) -> Result<()> {
        let name = line::name(name)?;
        match self {
            Self::Fix => match parse_correction(game, game.seat_of(&name)?, line.body)? {
                Correction::Box(fix) => game.fix(fix),
                Correction::Column { seat, category, to } => game.move_turn(seat, category, to),
                Correction::Saved { seat, rolls } => game.state_saved(seat, rolls),
            },
            Self::Clear => game.clear(game.seat_of(&name)?, parse_cleared(game.rules(), line.body)?),
            _ if !line.body.is_empty() => {
                Err(RecordError::Stranger { typed: line.head.into(), suggestion: None }.into())
            }
            Self::Turn => game.give_turn(game.seat_of(&name)?),
            Self::Join => game.join(name).map(drop),
            Self::Leave => game.leave(game.seat_of(&name)?),
        }
    }
}

/// The line for one repair, or for a part of one turn.
pub fn text(rules: &Rules, names: &[Name], entries: &[Entry]) -> String {
    let name = &names[entries[0].seat()];
    let head = |verb: &str, name: &Name| {
        // A line that is headed by a player's name is that player's turn, even if someone is called "fix Ann".
        let is_taken =
            Name::new(&format!("{verb} {name}")).is_ok_and(|head| names.iter().any(|each| each.matches(&head)));
        format!("{verb} {}", if is_taken { in_quotes(name.as_str()) } else { quoted(name) })
    };
    match &entries[0] {
        Entry::Joined { name, .. } => head("join", name),
        Entry::Left { .. } => head("leave", name),
        Entry::GivenTurn { .. } => head("turn", name),
        Entry::Cleared { category, .. } => format!("{}: {}", head("clear", name), rules.box_id(*category)),
        Entry::Moved { category, name: to, .. } => {
            let to = if parse_entry(rules, to.as_str()).is_ok() { in_quotes(to.as_str()) } else { quoted(to) };
            format!("{}: {} to {to}", head("fix", name), rules.box_id(*category))
        }
        Entry::Saved { rolls, .. } => format!("{}: {SAVED}={rolls}", head("fix", name)),
        Entry::Fixed(fix) => {
            let wrong = if fix.wrong == fix.right { String::new() } else { format!("{} to ", rules.box_id(fix.wrong)) };
            let points = fix.points.map_or_else(String::new, |points| format!("={points}"));
            format!("{}: {wrong}{}{points}", head("fix", name), rules.box_id(fix.right))
        }
        _ => format!("{}: {}", quoted(name), turn::text(rules, entries)),
    }
}
