//! Which names are one player's.

use std::collections::{HashMap, HashSet};

use crate::error::Result;
use crate::game::Name;
use crate::typed::fold;

/// A slip is looked for in the names of this many players, those with the most games.
const REGULARS: usize = 50;
/// Among shorter names, one letter is more likely another person: Ann and Anna, Mia and Pia.
const LETTERS_FOR_A_SLIP: usize = 5;

/// One spelling of a name, counted as another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merge {
    /// The spelling that goes.
    pub from: Name,
    /// The one that stays.
    pub to: Name,
}

impl Merge {
    /// Counts the games of `from` for `to`.
    pub fn new(from: Name, to: Name) -> Self {
        Self { from, to }
    }
}

/// Why two names cannot be one player's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum MergeError {
    /// They have played each other.
    Met { one: Name, other: Name },
}

struct Member {
    name: Name,
    games: usize,
}

/// Everybody who has played, under one spelling each.
pub(super) struct Roster {
    /// What each merged name, in lower case, ends up as.
    targets: HashMap<String, Name>,
    members: Vec<Member>,
    /// The members' places, by their names in lower case.
    places: HashMap<String, usize>,
    /// The same by every spelling that has come up.
    spellings: HashMap<String, usize>,
    /// The places of those who have played each other, the lower first.
    met: HashSet<(usize, usize)>,
    pub merged: Vec<Merge>,
}

fn key(name: &Name) -> String {
    name.as_str().to_lowercase()
}

impl Roster {
    pub fn new(merges: &[Merge]) -> Self {
        let mut targets = HashMap::<String, Name>::new();
        for Merge { from, to } in merges {
            let end = |name: &Name| targets.get(&key(name)).unwrap_or(name).clone();
            let (from, to) = (end(from), if from.matches(to) { to.clone() } else { end(to) });
            targets.values_mut().filter(|name| name.matches(&from)).for_each(|name| *name = to.clone());
            targets.insert(key(&from), to);
        }
        let (places, spellings) = (HashMap::new(), HashMap::new());
        Self { targets, members: Vec::new(), places, spellings, met: HashSet::new(), merged: Vec::new() }
    }

    fn place(&mut self, written: &Name) -> usize {
        if let Some(&place) = self.spellings.get(written.as_str()) {
            return place;
        }
        let name = self.targets.get(&key(written)).unwrap_or(written);
        let place = *self.places.entry(key(name)).or_insert(self.members.len());
        if place == self.members.len() {
            self.members.push(Member { name: name.clone(), games: 0 });
        }
        if self.members[place].name != *written {
            self.merged.push(Merge::new(written.clone(), self.members[place].name.clone()));
        }
        self.spellings.insert(written.to_string(), place);
        place
    }

    /// Gives the players of a game their one spelling.
    pub fn rename(&mut self, totals: &mut [(Name, u32)]) -> Result<()> {
        let places: Vec<usize> = totals.iter().map(|(name, _)| self.place(name)).collect();
        for (seat, &place) in places.iter().enumerate() {
            for (earlier, &other) in places[..seat].iter().enumerate() {
                if other == place {
                    return Err(
                        MergeError::Met { one: totals[earlier].0.clone(), other: totals[seat].0.clone() }.into()
                    );
                }
                self.met.insert((place.min(other), place.max(other)));
            }
        }
        for ((name, _), place) in totals.iter_mut().zip(places) {
            self.members[place].games += 1;
            name.clone_from(&self.members[place].name);
        }
        Ok(())
    }

    /// Names that differ only in accents and punctuation, or by one slip, and have never played each other. The one
    /// with more games would stay.
    pub fn offers(&self) -> Vec<Merge> {
        let mut ranked: Vec<(usize, String)> =
            self.members.iter().map(|it| fold(it.name.as_str())).enumerate().collect();
        ranked.retain(|(_, letters)| !letters.is_empty());
        ranked.sort_by_key(|&(place, _)| std::cmp::Reverse(self.members[place].games));
        let (mut offers, mut firsts) = (Vec::new(), HashMap::new());
        for (rank, (place, letters)) in ranked.iter().enumerate() {
            let same = *firsts.entry(letters).or_insert(*place);
            let slips = ranked[..rank.min(REGULARS)].iter().filter(|(_, other)| is_slip(letters, other));
            let mut alike = [same].into_iter().chain(slips.map(|&(other, _)| other));
            if let Some(other) = alike.find(|&it| it != *place && !self.met.contains(&(it.min(*place), it.max(*place))))
            {
                offers.push(Merge::new(self.members[*place].name.clone(), self.members[other].name.clone()));
            }
        }
        offers
    }
}

/// Numbers tell players apart on purpose.
fn is_slip(one: &str, other: &str) -> bool {
    one.len().max(other.len()) >= LETTERS_FOR_A_SLIP
        && one.len().abs_diff(other.len()) <= 1
        // One slip leaves the start or the end as it is, which rules most pairs out at once.
        && (one.bytes().take(2).eq(other.bytes().take(2)) || one.bytes().rev().take(2).eq(other.bytes().rev().take(2)))
        && ![one, other].iter().any(|name| name.contains(char::is_numeric))
        && strsim::osa_distance(one, other) == 1
}
