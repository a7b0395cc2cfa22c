//! Scoresheets, and games played on them.

mod cup;
mod r#match;
mod player;
mod position;

pub(crate) use cup::Cup;
pub(crate) use r#match::{Dealing, Match, Phase, PlayError, Step, TurnLog, points_text};
pub use player::Strategy;
pub(crate) use player::{INVISIBLE, MAX_PLAYERS, Name, Player, PlayerError, check_players, is_control};
pub(crate) use position::{Position, PositionError};

use crate::error::{Result, error_kind};
use crate::rules::{Category, Game, MAX_BOXES, Mode, Move, Named, Rules, Slot, Slots, State};

#[derive(Debug, thiserror::Error)]
pub(crate) enum SheetError {
    #[error("{} has no {category} box{}", .game.title(), games_with(*.category))]
    NotInGame { category: Category, game: Game },
    #[error("{0} is filled twice")]
    Twice(Category),
    #[error("{category} cannot hold {points}; it can hold {possible}")]
    Points { category: Category, points: u32, possible: String },
    #[error("{} has no extra bonus; it is a rule of --game yahtzee", .0.title())]
    NoExtras(Game),
    #[error("round must be from 1 to {rounds}, not {round}")]
    NoSuchRound { round: u32, rounds: usize },
    #[error("round {round} comes after {} boxes, but {listed} are listed as filled", .round - 1)]
    RoundDisagrees { round: u32, listed: usize },
    #[error("{mode} mode does not fix which boxes are filled by round {round}; list all {} with --filled", .round - 1)]
    RoundIsOpen { round: u32, mode: Mode },
}
error_kind!(SheetError => Input);

fn games_with(category: Category) -> String {
    let games = Game::ALL.iter().filter(|game| game.categories().contains(&category));
    format!("; it is a box of {}", games.map(|game| format!("--game {game}")).collect::<Vec<_>>().join(" and "))
}

/// One player's column: the filled boxes, with their points where known.
///
/// ```
/// use yatzy_advisor::{Category, Rules, Sheet};
///
/// let rules = Rules::default();
/// let mut sheet = Sheet::new(&rules);
/// sheet.write(Category::Sixes, 24)?;
/// sheet.mark_filled(Category::Chance)?;
/// assert_eq!(sheet, Sheet::parse(&rules, "sixes=24, chance")?);
/// assert!(sheet.write(Category::Fives, 12).is_err());
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    rules: Rules,
    filled: Slots,
    points: [Option<u16>; MAX_BOXES],
    stated_extra: Option<u32>,
    stated_upper: Option<u32>,
    stated_total: Option<u32>,
}

impl Sheet {
    /// An empty sheet.
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            filled: Slots::NONE,
            points: [None; MAX_BOXES],
            stated_extra: None,
            stated_upper: None,
            stated_total: None,
        }
    }

    /// Fills a box with points. Any box may hold 0.
    ///
    /// # Errors
    /// If the game has no such box, it is already filled, or no roll earns these points there.
    pub fn write(&mut self, category: Category, points: u32) -> Result<()> {
        let slot = self.open_slot(category)?;
        let points = self.checked_points(slot, points)?;
        self.fill(slot, Some(points));
        Ok(())
    }

    /// Fills a box whose points are not known.
    ///
    /// # Errors
    /// If the game has no such box, or it is already filled.
    pub fn mark_filled(&mut self, category: Category) -> Result<()> {
        self.fill(self.open_slot(category)?, None);
        Ok(())
    }

    /// States the upper sum, for a sheet whose upper boxes lack their points. It is checked when the sheet is used.
    pub fn set_upper_sum(&mut self, sum: u32) {
        self.stated_upper = Some(sum);
    }

    /// States the score so far, with every bonus won. It is checked when the sheet is used.
    pub fn set_total(&mut self, total: u32) {
        self.stated_total = Some(total);
    }

    /// States the points from extra Yahtzee bonuses.
    pub(crate) fn set_extra(&mut self, points: u32) -> Result<(), SheetError> {
        if self.rules.extra_bonus() == 0 {
            return Err(SheetError::NoExtras(self.rules.game()));
        }
        self.stated_extra = Some(points);
        Ok(())
    }

    /// Fills the boxes that the mode puts before this round, and checks that no others are.
    pub(crate) fn start_round(&mut self, round: u32) -> Result<(), SheetError> {
        let rounds = self.rules.slots().len();
        if !(1..=rounds as u32).contains(&round) {
            return Err(SheetError::NoSuchRound { round, rounds });
        }
        let (before, listed) = (round as usize - 1, self.filled.len());
        self.filled = self.filled | (Slots::first(before) & self.rules.ordered());
        match self.filled.len().cmp(&before) {
            std::cmp::Ordering::Less => Err(SheetError::RoundIsOpen { round, mode: self.rules.mode() }),
            std::cmp::Ordering::Greater if listed > before => Err(SheetError::RoundDisagrees { round, listed }),
            std::cmp::Ordering::Greater => Err(SheetError::RoundDisagrees { round, listed: self.filled.len() }),
            std::cmp::Ordering::Equal => Ok(()),
        }
    }

    fn open_slot(&self, category: Category) -> Result<Slot, SheetError> {
        let slot = self.rules.slot(category).ok_or(SheetError::NotInGame { category, game: self.rules.game() })?;
        if self.filled.has(slot) { Err(SheetError::Twice(category)) } else { Ok(slot) }
    }

    fn checked_points(&self, slot: Slot, points: u32) -> Result<u16, SheetError> {
        let possible = || self.rules.outcomes(slot).iter().map(|outcome| outcome.points);
        possible().find(|&each| u32::from(each) == points).ok_or_else(|| SheetError::Points {
            category: self.rules.category(slot),
            points,
            possible: number_list(&possible().collect::<Vec<_>>()),
        })
    }

    fn fill(&mut self, slot: Slot, points: Option<u16>) {
        self.filled = self.filled.with(slot);
        self.points[slot.index()] = points;
    }

    fn apply(&mut self, step: &Move) {
        self.fill(step.slot, Some(step.points));
        if step.extra > 0 {
            self.stated_extra = Some(self.extra() + u32::from(step.extra));
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn filled(&self) -> Slots {
        self.filled
    }

    pub(crate) fn is_full(&self) -> bool {
        self.filled == self.rules.slots()
    }

    pub(crate) fn points(&self, slot: Slot) -> Option<u16> {
        self.points[slot.index()]
    }

    /// The known points among `slots`.
    pub(crate) fn sum(&self, slots: Slots) -> u32 {
        slots.iter().filter_map(|slot| self.points(slot)).map(u32::from).sum()
    }

    pub(crate) fn extra(&self) -> u32 {
        self.stated_extra.unwrap_or(0)
    }

    /// Whether this upper sum earns the bonus.
    fn reaches_bonus(&self, upper_sum: u32) -> bool {
        upper_sum >= self.rules.settings().bonus_threshold.into()
    }

    fn bonus_for(&self, upper_sum: u32) -> u32 {
        if self.reaches_bonus(upper_sum) { self.rules.settings().bonus_points.into() } else { 0 }
    }

    /// The bonus that the known points have won.
    pub(crate) fn bonus(&self) -> u32 {
        self.bonus_for(self.sum(Slots::UPPER))
    }

    /// The state of a sheet where every filled box has its points.
    pub(crate) fn known_state(&self) -> State {
        let has_yatzy = self.rules.yatzy_slot().and_then(|slot| self.points(slot)) > Some(0);
        self.rules.state(self.filled, self.sum(Slots::UPPER) as u16, has_yatzy)
    }

    /// The score so far, on a sheet where every filled box has its points.
    pub(crate) fn total(&self) -> u32 {
        (self.sum(self.filled) + self.bonus()).saturating_add(self.extra())
    }
}

/// Rising numbers in few words: `0, 5 to 30` or `0, 2, 4`.
fn number_list(numbers: &[u16]) -> String {
    let words = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => run.iter().map(u16::to_string).collect::<Vec<_>>().join(", "),
    });
    words.collect::<Vec<_>>().join(", ")
}
