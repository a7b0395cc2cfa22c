//! A misspelt name in a record with no `players` line, where it would pass for one more player.

use super::RecordError;
use crate::error::{Error, Place};
use crate::game::Name;
use crate::typed::fold;

/// A note while the turns still go round, and the error once they do not.
#[derive(Clone, Debug)]
pub struct Doubt {
    line: usize,
    rare: Name,
    usual: Name,
}

impl From<Doubt> for Error {
    fn from(Doubt { line, rare, usual }: Doubt) -> Self {
        Self::from(RecordError::Slip { rare, usual }).at(Place::Line(line))
    }
}

/// Whether two names are one letter apart. Short names and numbered ones often are, and are meant to be.
fn is_slip(one: &Name, other: &Name) -> bool {
    let (one, other) = (fold(one.as_str()), fold(other.as_str()));
    let digits = |name: &str| name.chars().filter(char::is_ascii_digit).collect::<String>();
    one.len().max(other.len()) >= 3 && digits(&one) == digits(&other) && strsim::osa_distance(&one, &other) <= 1
}

/// A player with a single turn, whose name is nearly another's. The turns come with their line numbers.
pub fn find(players: &[Name], turns: &[(usize, Name)]) -> Option<Doubt> {
    for rare in players.iter().rev() {
        let own: Vec<usize> = turns.iter().filter(|(_, name)| name.matches(rare)).map(|&(line, _)| line).collect();
        let usual = players.iter().find(|&name| name != rare && is_slip(name, rare));
        if let (&[line], Some(usual)) = (&own[..], usual) {
            return Some(Doubt { line, rare: rare.clone(), usual: usual.clone() });
        }
    }
    None
}
