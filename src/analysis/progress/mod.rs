//! Each player's skill over many games.

mod career;
mod habits;
mod level;

use std::collections::HashMap;

pub use career::{Career, Trend};
pub use habits::{Habit, Slip, Tendency};
pub use level::Level;

use super::Review;
use crate::rules::Rules;

/// How many of the worst decisions are kept.
const WORST: usize = 10;

/// The players of any number of reviewed games, whatever their rules and goals. A name is one player, in any case.
/// Advised moves are left out. Losses under different rules cannot be compared, so judge by [`Self::by_rules`].
///
/// ```
/// use yatzy_advisor::analysis::{Progress, Review};
/// use yatzy_advisor::formats::Record;
/// use yatzy_advisor::{Advisor, Config, Rules};
///
/// let mut advisor = Advisor::new(&Rules::default(), &Config::default().in_memory());
/// let mut progress = Progress::default();
/// for text in ["Ann: 66451 keep 566", "ANN: 66451 keep 66"] {
///     progress.add(&Review::of_record(&mut advisor, &Record::parse(text, &Rules::builder())?)?);
/// }
/// assert_eq!(format!("{:.2}", progress.players()[0].loss_per_decision().unwrap()), "0.35");
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    games: usize,
    /// Those of the first game.
    rules: Option<Rules>,
    players: Vec<Career>,
    /// Each one's place among the players, by the name in lower case and whether it is a computer.
    places: HashMap<(String, bool), usize>,
    worst: Vec<Slip>,
    /// One for each set of rules, once there are several.
    parts: Vec<Self>,
}

impl Progress {
    /// Adds a game, which was played after those already added.
    pub fn add(&mut self, review: &Review) {
        let number = self.games + 1;
        if self.parts.is_empty() && !self.takes(review) {
            self.parts.push(self.clone());
        }
        if !self.parts.is_empty() {
            let place = self.parts.iter().position(|part| part.takes(review)).unwrap_or_else(|| {
                self.parts.push(Self::default());
                self.parts.len() - 1
            });
            self.parts[place].count(number, review);
        }
        self.count(number, review);
    }

    /// Whether the game plays as the first one does, however its sheet is worded.
    fn takes(&self, review: &Review) -> bool {
        self.rules.as_ref().is_none_or(|rules| rules.content() == review.game().rules().content())
    }

    fn count(&mut self, number: usize, review: &Review) {
        let game = review.game();
        self.games += 1;
        self.rules.get_or_insert_with(|| game.rules().clone());
        for (seat, grade) in review.told() {
            let (name, is_computer) = (game.players()[seat].name(), game.players()[seat].computer().is_some());
            let place = *self.places.entry((name.as_str().to_lowercase(), is_computer)).or_insert(self.players.len());
            if place == self.players.len() {
                self.players.push(Career::new(name, is_computer, game.rules()));
            }
            let slips = Slip::all_in(number, review, seat);
            self.players[place].add(number, &game.cards()[seat], grade, &slips);
            if !is_computer {
                self.worst.extend(slips);
            }
        }
        self.worst.sort_by(|a, b| b.decision.wasted().total_cmp(&a.decision.wasted()));
        self.worst.truncate(WORST);
    }

    /// How many games have been added.
    pub fn games(&self) -> usize {
        self.games
    }

    /// In the order that they first played.
    pub fn players(&self) -> &[Career] {
        &self.players
    }

    /// The progress under each set of rules, in the order that they were first played.
    pub fn by_rules(&self) -> &[Self] {
        if self.parts.is_empty() && self.games > 0 { std::slice::from_ref(self) } else { &self.parts }
    }

    /// The rules of all its games; `None` if it has none, or they differ.
    pub fn rules(&self) -> Option<&Rules> {
        self.rules.as_ref().filter(|_| self.parts.is_empty())
    }

    /// The people's ten decisions that wasted most points, worst first.
    pub fn worst(&self) -> &[Slip] {
        &self.worst
    }
}
