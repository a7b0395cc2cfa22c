//! What was noted of one turn.

use super::Phase;
use crate::game::{PlayError, PositionError, Scorecard};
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
    /// The most rolls that the turn may have: its own, and those saved before it.
    pub allowance: u8,
    /// The rolls saved before it; `None` if the rules save none.
    saved_before: Option<u8>,
    /// The rolls that it is said to have left, where they cannot be counted.
    stated_left: Option<u8>,
}

/// A gap counts as one.
fn rolls_among(steps: &[Step]) -> u8 {
    steps.iter().filter(|step| matches!(step, Step::Roll(_) | Step::Gap)).count() as u8
}

impl TurnLog {
    pub(super) fn begin(seat: usize, card: &Scorecard) -> Self {
        let (rules, saved) = (card.rules(), card.saved_rolls() as u8);
        let saved_before = rules.saves_rolls().then_some(saved);
        Self { seat, steps: Vec::new(), allowance: rules.rolls() + saved, saved_before, stated_left: None }
    }

    /// Starts the turn from the rolls that this column has saved, and lets it use as many as before.
    pub(super) fn follow(&mut self, card: &Scorecard) -> Result<(), PlayError> {
        let Some(before) = self.saved_before else { return Ok(()) };
        let now = card.saved_rolls() as u8;
        let used = self.rolls().max(1) + u8::from(matches!(self.steps.last(), Some(Step::Keep(_))));
        let used = self.stated_left.map_or(used, |left| self.allowance - left);
        self.allowance = self.allowance - before + now;
        let left = self.allowance.checked_sub(used).ok_or(PlayError::RollsSpent)?;
        (self.saved_before, self.stated_left) = (Some(now), self.stated_left.and(Some(left)));
        Ok(())
    }

    /// Whether every roll was noted.
    pub fn is_counted(&self) -> bool {
        self.rolls() > 0 && !self.steps.contains(&Step::Gap)
    }

    /// The rolls that the turn leaves for later ones. Unless they can be counted or are stated, it is taken to have
    /// used its own and none of those saved before.
    pub fn kept(&self) -> u8 {
        let Some(saved_before) = self.saved_before else { return 0 };
        let about_to_roll = matches!(self.steps.last(), Some(Step::Keep(_)));
        let most = self.allowance - self.rolls().max(1) - u8::from(about_to_roll);
        self.stated_left.unwrap_or(if self.is_counted() { most } else { saved_before.min(most) })
    }

    /// Says how many rolls a finished turn left. If that is fewer than its noted rolls leave, then not all were
    /// noted, and only its final dice are kept.
    pub(super) fn state_left(&mut self, stated: u32) -> Result<(), PositionError> {
        let in_one_line = matches!(self.steps[..], [Step::Gap, Step::Roll(_), Step::Write(_)]);
        let most = self.allowance - if in_one_line { 1 } else { self.rolls().max(1) };
        let left = u8::try_from(stated).ok().filter(|&left| left <= most);
        let left = left.ok_or(PositionError::Saved { stated, most: most.into() })?;
        if in_one_line && left == most {
            self.steps.remove(0);
        } else if self.is_counted() && left < most {
            self.steps.splice(..self.steps.len() - 2, [Step::Gap]);
        }
        self.stated_left = Some(left);
        Ok(())
    }

    /// How many moves were made with known dice.
    pub fn decisions(&self) -> usize {
        self.steps.windows(2).filter(|pair| matches!(pair, [Step::Roll(_), Step::Keep(_) | Step::Write(_)])).count()
    }

    /// The fewest rolls that the turn has had.
    pub fn rolls(&self) -> u8 {
        rolls_among(&self.steps)
    }

    /// The rolls left after the roll at step `at`. Past a gap, they are counted back from the turn's end.
    pub fn rolls_left(&self, at: usize) -> u8 {
        let (before, after) = self.steps.split_at(at + 1);
        if !before.contains(&Step::Gap) {
            return self.allowance - rolls_among(before);
        }
        let about_to_roll = matches!(after.last(), Some(Step::Keep(_)));
        rolls_among(after) + u8::from(about_to_roll) + self.kept()
    }

    pub fn ending(&self) -> Option<&Move> {
        if let Some(Step::Write(ending)) = self.steps.last() { Some(ending) } else { None }
    }

    /// The dice that a finished turn's box was written with, if they were noted.
    pub fn final_dice(&self) -> Option<Dice> {
        if let [.., Step::Roll(dice), Step::Write(_)] = self.steps[..] { Some(dice) } else { None }
    }

    /// Whether its latest dice are known to be its first roll.
    pub(super) fn is_on_first_roll(&self) -> bool {
        matches!(self.steps[..], [Step::Roll(_)] | [Step::Roll(_), Step::Write(_)])
    }

    /// Forgets all of a finished turn but its box, and the rolls that it left.
    pub(super) fn strike_dice(&mut self) {
        self.stated_left = Some(self.kept());
        self.steps.drain(..self.steps.len() - 1);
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
