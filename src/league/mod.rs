//! Who leads: the standings of finished games, for each set of rules.
//!
//! ```
//! use yatzy_advisor::Rules;
//! use yatzy_advisor::league::{Leagues, Reading, Selection};
//!
//! let list = "Date;Amma;Afi\n24.12.2025;231;198\n2.1.2026;244;244";
//! let games = Reading::new(list, &Rules::builder(), None)?.games;
//! let leagues = Leagues::new(games, &Selection::default())?;
//! let leader = &leagues.all[0].standings()[0];
//! assert_eq!((leader.name.as_str(), leader.wins, leader.mean()), ("Amma", 1.5, 237.5));
//! # Ok::<(), yatzy_advisor::Error>(())
//! ```

mod luck;
pub(crate) mod merge;
mod played;
mod rivalry;
mod standings;

use std::collections::HashMap;

pub use luck::Fortune;
pub use merge::Merge;
pub use played::{Played, Reading};
pub use rivalry::Rivalry;
pub use standings::{Feat, League, Standing};

use crate::error::Result;
use crate::formats::spreadsheet::results;
pub use crate::formats::spreadsheet::results::DateOrder;
use crate::formats::{Date, Lang};
use crate::rules::Content;
use merge::Roster;

/// Which games count, and which names are one player's. The default takes every game.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Selection {
    /// The first day that counts.
    pub since: Option<Date>,
    /// The last day that counts.
    pub until: Option<Date>,
    /// The spellings that the user has agreed to merge.
    pub merges: Vec<Merge>,
}

impl Selection {
    /// A game without a date is in no period.
    fn takes(&self, date: Option<Date>) -> bool {
        self.since.is_none_or(|since| date.is_some_and(|date| date >= since))
            && self.until.is_none_or(|until| date.is_some_and(|date| date <= until))
    }
}

/// A league for each set of rules, since scores on different sheets cannot be compared.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Leagues {
    /// The one with the most games comes first.
    pub all: Vec<League>,
    /// How many games were left out of the period for having no date.
    pub undated: usize,
    /// The spellings that were counted as another: by the selection, or for differing only in case.
    pub merged: Vec<Merge>,
    /// Names that may be one player's, and are counted apart until the user says so.
    pub offers: Vec<Merge>,
}

impl Leagues {
    /// Games count in the order of their dates, after those that have none, and else in the order given. A name is
    /// one player in any case. Rules that differ only in their wording are one set.
    ///
    /// # Errors
    /// If a merge would seat somebody twice in a game.
    pub fn new(mut games: Vec<Played>, selection: &Selection) -> Result<Self> {
        games.sort_by_key(Played::date);
        let mut roster = Roster::new(&selection.merges);
        games.iter_mut().try_for_each(|game| roster.rename(&mut game.outcome.totals))?;
        let undated = games.iter().filter(|game| game.date().is_none() && !selection.takes(None)).count();
        let (mut groups, mut places) = (Vec::<Vec<Played>>::new(), HashMap::<Content, usize>::new());
        for game in games.into_iter().filter(|game| selection.takes(game.date())) {
            let content = game.rules().content();
            if !places.contains_key(content) {
                places.insert(content.clone(), groups.len());
                groups.push(Vec::new());
            }
            groups[places[content]].push(game);
        }
        groups.sort_by_key(|games| std::cmp::Reverse(games.len()));
        let all = groups.into_iter().map(League::new).collect();
        Ok(Self { all, undated, offers: roster.offers(), merged: roster.merged })
    }

    /// Every score, as a CSV file for the spreadsheets of a language. [`Reading::new`] takes it back.
    pub fn csv(&self, lang: Lang) -> String {
        results::write(self.all.iter().flat_map(League::games).map(|game| &game.outcome), lang)
    }
}
