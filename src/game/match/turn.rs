//! What was noted of one turn.

use super::Phase;
use crate::rules::{Dice, Move};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    /// All the dice showing after a roll.
    Roll(Dice),
    Keep(Dice),
    /// One or more rolls that were not noted.
    Gap,
    Write(Move),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TurnLog {
    pub seat: usize,
    pub steps: Vec<Step>,
    /// The most rolls that the turn may have.
    pub allowance: u8,
}

/// A gap counts as one.
fn rolls_among(steps: &[Step]) -> u8 {
    steps.iter().filter(|step| matches!(step, Step::Roll(_) | Step::Gap)).count() as u8
}

impl TurnLog {
    /// The fewest rolls that the turn has had.
    pub fn rolls(&self) -> u8 {
        rolls_among(&self.steps)
    }

    /// The rolls left after the roll at step `at`. Past a gap, the turn is taken to have used all its rolls.
    pub fn rolls_left(&self, at: usize) -> u8 {
        let (before, after) = self.steps.split_at(at + 1);
        if !before.contains(&Step::Gap) {
            return self.allowance - rolls_among(before);
        }
        let about_to_roll = matches!(after.last(), Some(Step::Keep(_)));
        rolls_among(after) + u8::from(about_to_roll)
    }

    pub fn ending(&self) -> Option<&Move> {
        if let Some(Step::Write(ending)) = self.steps.last() { Some(ending) } else { None }
    }

    /// What an unfinished turn is waiting for.
    pub(super) fn phase(&self) -> Phase {
        match self.steps.last() {
            Some(&Step::Roll(dice)) => Phase::Decide { dice, rolls_left: self.rolls_left(self.steps.len() - 1) },
            Some(&Step::Keep(held)) => Phase::Throw { held, rolled: self.rolls() },
            _ => Phase::Throw { held: Dice::default(), rolled: self.rolls() },
        }
    }

    /// The dice held before the last possible roll, which must be among the final ones.
    pub(super) fn finally_held(&self) -> Dice {
        match self.steps.as_slice() {
            [before @ .., Step::Keep(held)] | [before @ .., Step::Keep(held), Step::Gap]
                if rolls_among(before) + 1 == self.allowance =>
            {
                *held
            }
            _ => Dice::default(),
        }
    }
}
