//! The lines after a record's settings: turns, and the repairs `fix Ann: chance=25`, `join Cy` and `leave Bo`.

use super::line::{self, Line, in_quotes, quoted};
use super::{RecordError, turn};
use crate::error::Result;
use crate::formats::entry::SAVED;
use crate::formats::fix::{Correction, parse_correction};
use crate::game::{Entry, Match, Name};
use crate::rules::Rules;

#[derive(Clone, Copy, PartialEq)]
pub enum Repair {
    Fix,
    Join,
    Leave,
}

const REPAIRS: [(&str, Repair); 3] = [("fix", Repair::Fix), ("join", Repair::Join), ("leave", Repair::Leave)];

impl Repair {
    /// The repair that a line's head names, and the player's name after it.
    pub fn of(head: &str) -> Option<(Self, &str)> {
        let (verb, name) = head.split_once(' ')?;
        REPAIRS.iter().find(|(word, _)| verb.eq_ignore_ascii_case(word)).map(|&(_, repair)| (repair, name))
    }

    pub fn apply(self, game: &mut Match, name: &str, line: &Line<'_>) -> Result<()> {
        let name = line::name(name)?;
        match self {
            Self::Fix => match parse_correction(game.rules(), game.seat_of(&name)?, line.body)? {
                Correction::Box(fix) => game.fix(fix),
                Correction::Saved { seat, rolls } => game.state_saved(seat, rolls),
            },
            _ if !line.body.is_empty() => {
                Err(RecordError::Stranger { typed: line.head.into(), suggestion: None }.into())
            }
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
        Entry::Saved { rolls, .. } => format!("{}: {SAVED}={rolls}", head("fix", name)),
        Entry::Fixed(fix) => {
            let wrong = if fix.wrong == fix.right { String::new() } else { format!("{} to ", rules.box_id(fix.wrong)) };
            let points = fix.points.map_or_else(String::new, |points| format!("={points}"));
            format!("{}: {wrong}{}{points}", head("fix", name), rules.box_id(fix.right))
        }
        _ => format!("{}: {}", quoted(name), turn::text(rules, entries)),
    }
}
