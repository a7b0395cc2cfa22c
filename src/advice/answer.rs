//! What a program asks for, and what it is told.

use super::plan::{Plan, PlanAction, Rated};
use crate::game::{Sheet, Strategy};
use crate::rules::{Action, Rules};
use crate::tables::TooEarly;

/// What to play for.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Goal {
    /// The highest expected final score.
    #[default]
    Expected,
    /// The best chance of a final total of at least this much.
    Target(u32),
    /// The best chance of winning against one to seven opponents. A shared first place counts as its share.
    Win(Vec<Opponent>),
}

impl Goal {
    pub(crate) fn strategy(&self) -> Strategy {
        match *self {
            Self::Expected => Strategy::Expected,
            Self::Target(target) => Strategy::Target(target),
            Self::Win(_) => Strategy::Win,
        }
    }
}

/// Another player at the table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Opponent {
    /// One whose sheet is known, with its total.
    Sheet(Sheet),
    /// One who has finished with this total.
    Finished(u32),
}

/// An action and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// What to do.
    pub action: Action,
    /// The expected points still to come under best-expected-score action: this turn's, and the bonus unless it is
    /// already won.
    pub remaining: f64,
    /// `remaining` plus the score so far, if that is known.
    pub expected: Option<f64>,
    /// The chance of the target or of winning, if that is the goal.
    pub probability: Option<f64>,
    /// How far it is behind the best choice: in probability if there is one, else in points. Exactly 0 for a tie.
    pub loss: f64,
}

/// Every option of a roll, best first.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    choices: Vec<Choice>,
    exact: bool,
    rolls_in_hand: u8,
    total: Option<u32>,
    too_early: Option<TooEarly>,
}

impl Advice {
    pub(crate) fn new(plan: &Plan, ranked: &[Rated], rolls_in_hand: u8, total: Option<u32>) -> Self {
        let choice = |option: &Rated| Choice {
            action: Action::of(&plan.rules, option.action),
            remaining: option.remaining,
            expected: total.map(|total| f64::from(total) + option.remaining),
            probability: plan.has_chances().then_some(option.chance),
            loss: if plan.has_chances() {
                ranked[0].chance - option.chance
            } else {
                ranked[0].remaining - option.remaining
            },
        };
        Self {
            choices: ranked.iter().map(choice).collect(),
            exact: plan.is_exact(),
            rolls_in_hand,
            total,
            too_early: plan.too_early,
        }
    }

    /// The best choice.
    pub fn best(&self) -> &Choice {
        &self.choices[0]
    }

    /// Every box that may be written and, with rolls left, every distinct hold of fewer than all the dice.
    /// Expected points break ties in probability, and further ties break the same way on every machine.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// The rolls that may still be made: those left of the turn, and any saved ones. Where
    /// [rolls are saved](Rules::saves_rolls), writing a box keeps them all.
    pub fn rolls_in_hand(&self) -> u8 {
        self.rolls_in_hand
    }

    /// False if the probabilities are estimates, as most winning chances are until the last rounds.
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// Where the target table would be too large, as in Maxi Yatzy, a target's chances come only late in the game.
    /// Before that the advice is by expected score, and this is the round from which the goal can be played for.
    pub fn chances_from_round(&self) -> Option<usize> {
        self.too_early.map(|early| early.from_round)
    }

    /// Why the advice is by expected score although the goal is a chance, if it is.
    pub fn too_early(&self) -> Option<TooEarly> {
        self.too_early
    }

    /// The score so far, if the sheet tells it.
    pub fn total(&self) -> Option<u32> {
        self.total
    }
}

impl Action {
    pub(crate) fn of(rules: &Rules, action: PlanAction) -> Self {
        match action {
            PlanAction::Keep(hold) => Self::Keep(hold.dice()),
            PlanAction::Score(written) => Self::written(rules, &written),
        }
    }
}
