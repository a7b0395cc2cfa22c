//! Grading a game: what each decision cost, and how much of each score was luck.

mod grader;
mod mistake;
mod moment;
mod odds;
mod shape;

pub use mistake::MistakeKind;
pub use moment::Moment;
pub use odds::Odds;
pub use shape::{Shape, Swap};

use crate::advice::{Action, Advisor, Loss};
use crate::error::Result;
use crate::game::{Match, Scorecard, Strategy};
use crate::rules::Dice;

/// A game, finished or not, with each player's grade.
///
/// ```
/// use yatzy_advisor::analysis::{MistakeKind, Review};
/// use yatzy_advisor::formats::Record;
/// use yatzy_advisor::{Advisor, Config, Rules};
///
/// let record = Record::parse("Ann: 66451 keep 456", &Rules::builder())?;
/// let mut advisor = Advisor::new(record.game().rules(), &Config::default().in_memory());
/// let review = Review::of_record(&mut advisor, &record)?;
/// assert_eq!(review.grades()[0].decisions[0].mistake, Some(MistakeKind::BrokenPair));
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Match,
    goal: Strategy,
    grades: Vec<Grade>,
    /// The one seat that it tells of, if not of all.
    focus: Option<usize>,
}

/// A move that was made with known dice. It is judged by the sheets as they stood then, before any later correction.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// The player's round, from 1.
    pub round: usize,
    /// Which roll of the turn it followed, from 1.
    pub roll: u8,
    /// The dice showing.
    pub dice: Dice,
    /// The rolls still in hand, with any saved ones.
    pub rolls_left: u8,
    /// The move.
    pub played: Action,
    /// The best move for the goal: the same as `played` when that is among the best.
    pub best: Action,
    /// The expected points that it gave up against the best move for points, whatever the goal.
    pub loss: f64,
    /// The part of `loss` that the best move for the goal gives up too.
    pub for_goal: f64,
    /// What it gave up against `best`.
    pub cost: Loss,
    /// What was wrong with it; `None` if it is among the best.
    pub mistake: Option<MistakeKind>,
    /// Whether there was nothing to choose: no other move, or none that is any worse.
    pub is_forced: bool,
    /// Whether the advice for it was shown first, or it replaced a move that the coach had spoken of.
    pub is_advised: bool,
}

/// One player's game. `par + luck - mistakes + unrecorded` is `expected`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// What the decisions are graded by.
    pub goal: Strategy,
    /// The expected score of an empty sheet.
    pub par: f64,
    /// What the noted rolls gave or took.
    pub luck: f64,
    /// The losses of the decisions, summed.
    pub mistakes: f64,
    /// What the stretches that were not noted gave or took.
    pub unrecorded: f64,
    /// The expected final score now: the total, once the sheet is full.
    pub expected: f64,
    /// How much of a whole game's decisions were noted, from 0 to 1.
    pub recorded: f64,
    /// In the order that they were made.
    pub decisions: Vec<Decision>,
    /// The player's column at each of the decisions.
    pub(crate) cards: Vec<Scorecard>,
    /// The expected final score by the number of boxes filled.
    pub(crate) history: Vec<(usize, f64)>,
}

impl Review {
    /// Grades every noted move of a game that was played for points.
    ///
    /// # Errors
    /// If the advisor is for other rules, or memory is short.
    pub fn new(advisor: &mut Advisor, game: &Match) -> Result<Self> {
        Self::by_goal(advisor, game, Strategy::Expected)
    }

    /// Grades the people by `goal`, and each computer player by the goal of its own strategy.
    ///
    /// # Errors
    /// As for [`Self::new`].
    pub fn by_goal(advisor: &mut Advisor, game: &Match, goal: Strategy) -> Result<Self> {
        advisor.check_rules(game.rules())?;
        let (views, mut grades) = (game.views(), Vec::new());
        let possible =
            |goal| if goal == Strategy::Win && game.players().len() == 1 { Strategy::Expected } else { goal };
        for (seat, player) in game.players().iter().enumerate() {
            let own_goal = possible(player.computer().unwrap_or(goal).goal());
            let mut grader = grader::Grader::new(advisor, player.start(), own_goal)?;
            for (turn, views) in game.turns().iter().zip(&views).filter(|(turn, _)| turn.seat == seat) {
                grader.grade_turn(turn, views)?;
            }
            grades.push(grader.finish());
        }
        Ok(Self { game: game.clone(), goal: possible(goal.goal()), grades, focus: None })
    }

    /// The same review, to be told, reported and counted in [`Progress`](super::Progress) for one seat alone.
    #[must_use]
    pub fn of_seat(self, seat: usize) -> Self {
        Self { focus: Some(seat), ..self }
    }

    /// The seats and grades that it tells of.
    pub(crate) fn told(&self) -> impl Iterator<Item = (usize, &Grade)> {
        self.grades.iter().enumerate().filter(|&(seat, _)| self.tells_of(seat))
    }

    fn tells_of(&self, seat: usize) -> bool {
        self.focus.is_none_or(|focus| focus == seat)
    }

    /// The game.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// What the people are graded by.
    pub fn goal(&self) -> Strategy {
        self.goal
    }

    /// One for each player, by seat.
    pub fn grades(&self) -> &[Grade] {
        &self.grades
    }
}

impl Decision {
    /// The chance of the goal that it gave up; 0 if the goal is points.
    pub fn chance_lost(&self) -> f64 {
        if let Loss::Chance { lost, .. } = self.cost { lost } else { 0.0 }
    }

    /// The points that it gave up and the goal did not call for.
    pub fn wasted(&self) -> f64 {
        self.loss - self.for_goal
    }
}

impl Grade {
    /// The chance of the goal that the decisions gave up, summed.
    pub fn chance_lost(&self) -> f64 {
        self.decisions.iter().fold(0.0, |sum, decision| sum + decision.chance_lost())
    }

    /// The part of `mistakes` that the goal called for, and so is none.
    pub fn for_goal(&self) -> f64 {
        self.decisions.iter().fold(0.0, |sum, decision| sum + decision.for_goal)
    }

    /// The points that the decisions gave up and the goal did not call for.
    pub fn wasted(&self) -> f64 {
        self.decisions.iter().fold(0.0, |sum, decision| sum + decision.wasted())
    }
}
