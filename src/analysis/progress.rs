//! Each player's skill over many games.

use std::collections::{BTreeMap, HashMap};

use super::{Grade, MistakeKind, Review};
use crate::game::Name;

/// The players of any number of reviewed games, whatever their rules and goals. A name is one player, in any case.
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
    players: Vec<Career>,
    /// Each one's place among the players, by the name in lower case and whether it is a computer.
    places: HashMap<(String, bool), usize>,
}

/// One player's games. Its losses are in expected points, without those that a goal called for.
#[derive(Clone, Debug, PartialEq)]
pub struct Career {
    name: Name,
    is_computer: bool,
    games: Vec<Played>,
    habits: BTreeMap<MistakeKind, Habit>,
}

/// A player's part in one game.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Played {
    /// Among all the games, from 1.
    number: usize,
    par: f64,
    /// As [`Grade::recorded`].
    recorded: f64,
    /// Those that were not forced.
    decisions: usize,
    loss: f64,
    chance_lost: f64,
}

/// All of a player's mistakes of one kind.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Habit {
    /// What they were.
    pub kind: MistakeKind,
    /// How many.
    pub count: usize,
    /// The expected points that they gave up.
    pub loss: f64,
}

/// The loss per game over the earlier and the later half of a player's games.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trend {
    /// In the earlier half.
    pub earlier: f64,
    /// In the later half.
    pub later: f64,
}

/// A name for how much of par a player gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Under 1%.
    Master,
    /// Under 3%.
    Expert,
    /// Under 6%.
    Skilled,
    /// Under 12%.
    Casual,
    /// More.
    Beginner,
}

impl Level {
    /// The level of one who gives up this share of par.
    pub fn of(share: f64) -> Self {
        match share {
            ..0.01 => Self::Master,
            ..0.03 => Self::Expert,
            ..0.06 => Self::Skilled,
            ..0.12 => Self::Casual,
            _ => Self::Beginner,
        }
    }

    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Master => "master",
            Self::Expert => "expert",
            Self::Skilled => "skilled",
            Self::Casual => "casual",
            Self::Beginner => "beginner",
        }
    }
}

impl Progress {
    /// Adds a game, which was played after those already added.
    pub fn add(&mut self, review: &Review) {
        self.games += 1;
        for (player, grade) in review.game().players().iter().zip(review.grades()) {
            let (name, is_computer) = (player.name(), player.computer().is_some());
            let place = *self.places.entry((name.as_str().to_lowercase(), is_computer)).or_insert(self.players.len());
            if place == self.players.len() {
                self.players.push(Career {
                    name: name.clone(),
                    is_computer,
                    games: Vec::new(),
                    habits: BTreeMap::new(),
                });
            }
            self.players[place].add(self.games, grade);
        }
    }

    /// How many games have been added.
    pub fn games(&self) -> usize {
        self.games
    }

    /// In the order that they first played.
    pub fn players(&self) -> &[Career] {
        &self.players
    }
}

/// A sum over some games, for each whole game's worth of noted decisions in them.
fn per_game(games: &[Played], amount: fn(&Played) -> f64) -> Option<f64> {
    let recorded: f64 = games.iter().map(|game| game.recorded).sum();
    (recorded > 0.0).then(|| games.iter().map(amount).sum::<f64>() / recorded)
}

impl Career {
    /// Fewer real decisions than this say too little for a level.
    pub const DECISIONS_FOR_LEVEL: usize = 20;
    /// Fewer games than this say too little for a trend.
    pub const GAMES_FOR_TREND: usize = 4;

    fn add(&mut self, number: usize, grade: &Grade) {
        let decisions = grade.decisions.iter().filter(|decision| !decision.is_forced).count();
        let recorded = if decisions > 0 { grade.recorded } else { 0.0 };
        let (loss, chance_lost) = (grade.wasted(), grade.chance_lost());
        self.games.push(Played { number, par: grade.par, recorded, decisions, loss, chance_lost });
        for decision in &grade.decisions {
            let Some(kind) = decision.mistake else { continue };
            let habit = self.habits.entry(kind).or_insert(Habit { kind, count: 0, loss: 0.0 });
            habit.count += 1;
            habit.loss += decision.wasted();
        }
    }

    /// The name, as it was first written.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Whether the program played.
    pub fn is_computer(&self) -> bool {
        self.is_computer
    }

    /// How many games the player sat in.
    pub fn games(&self) -> usize {
        self.games.len()
    }

    /// How many noted decisions were not forced.
    pub fn decisions(&self) -> usize {
        self.games.iter().map(|game| game.decisions).sum()
    }

    /// The loss in a whole game, at the rate of the turns that were noted; `None` if there are none.
    pub fn loss_per_game(&self) -> Option<f64> {
        per_game(&self.games, |game| game.loss)
    }

    /// The mean loss of the decisions that were not forced; `None` if there are none.
    pub fn loss_per_decision(&self) -> Option<f64> {
        let (loss, decisions) = (self.games.iter().map(|game| game.loss).sum::<f64>(), self.decisions());
        (decisions > 0).then(|| loss / decisions as f64)
    }

    /// The chance that was given up in the games that were played for one, summed.
    pub fn chance_lost(&self) -> f64 {
        self.games.iter().map(|game| game.chance_lost).sum()
    }

    fn par(&self) -> Option<f64> {
        per_game(&self.games, |game| game.par * game.recorded)
    }

    /// The mean score that such play gets with average luck: par less the loss per game.
    pub fn adjusted_score(&self) -> Option<f64> {
        Some(self.par()? - self.loss_per_game()?)
    }

    /// `None` with under [`Self::DECISIONS_FOR_LEVEL`] decisions.
    pub fn level(&self) -> Option<Level> {
        (self.decisions() >= Self::DECISIONS_FOR_LEVEL).then_some(Level::of(self.loss_per_game()? / self.par()?))
    }

    fn graded(&self) -> Vec<Played> {
        self.games.iter().copied().filter(|game| game.recorded > 0.0).collect()
    }

    /// `None` with under [`Self::GAMES_FOR_TREND`] games that have noted decisions.
    pub fn trend(&self) -> Option<Trend> {
        let games = Some(self.graded()).filter(|games| games.len() >= Self::GAMES_FOR_TREND)?;
        let (earlier, later) = games.split_at(games.len() / 2);
        Some(Trend { earlier: per_game(earlier, |game| game.loss)?, later: per_game(later, |game| game.loss)? })
    }

    /// For each game with noted decisions: its number among all the games, from 1, and the loss per game over the
    /// player's latest `window` games until then.
    pub fn running_loss(&self, window: usize) -> Vec<(usize, f64)> {
        let games = self.graded();
        let at = |last: usize| {
            let recent = &games[last.saturating_sub(window.saturating_sub(1))..=last];
            Some((games[last].number, per_game(recent, |game| game.loss)?))
        };
        (0..games.len()).filter_map(at).collect()
    }

    /// The kinds of mistake that the player has made, the costliest first.
    pub fn habits(&self) -> Vec<Habit> {
        let mut habits: Vec<Habit> = self.habits.values().copied().collect();
        habits.sort_by(|a, b| b.loss.total_cmp(&a.loss));
        habits
    }
}
