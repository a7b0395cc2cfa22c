//! A game in progress: whose turn it is, what has happened, and what may happen next.

use super::{Player, Sheet, check_players};
use crate::error::{Result, error_kind};
use crate::rules::lattice::{self, Node};
use crate::rules::{Category, Dice, Mode, Move, Rules, Slot, State};

const ROLLS: usize = 3;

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
    pub player: usize,
    pub steps: Vec<Step>,
}

impl TurnLog {
    fn rolls(steps: &[Step]) -> usize {
        steps.iter().filter(|step| matches!(step, Step::Roll(_) | Step::Gap)).count()
    }

    /// The rolls left after the roll at step `at`. Past a gap, the turn is taken to have used all its rolls.
    pub fn rolls_left(&self, at: usize) -> u8 {
        let (before, after) = self.steps.split_at(at + 1);
        let about_to_roll = usize::from(matches!(after.last(), Some(Step::Keep(_))));
        (if before.contains(&Step::Gap) { Self::rolls(after) + about_to_roll } else { ROLLS - Self::rolls(before) })
            as u8
    }

    pub fn ending(&self) -> Option<&Move> {
        if let Some(Step::Write(step)) = self.steps.last() { Some(step) } else { None }
    }
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Phase {
    /// The dice that are not held, after `rolled` rolls this turn.
    Throw {
        held: Dice,
        rolled: usize,
    },
    Decide {
        dice: Dice,
        rolls_left: u8,
    },
    Over,
}

/// How dice are thrown when the program throws them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Dealing {
    /// Whether it throws for people too, and not only for computer players.
    pub for_all: bool,
    pub seed: Option<u64>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum PlayError {
    #[error("the game is already over")]
    Over,
    #[error("a turn has at most three rolls")]
    NoRollsLeft,
    #[error("say which dice were held before the next roll, as in 'keep 66', or 'keep -' for none")]
    HoldMissing,
    #[error("a hold must follow a roll")]
    NothingToHold,
    #[error("cannot hold {held} out of {dice}")]
    NotRolled { held: Dice, dice: Dice },
    #[error("holding all the dice ends the turn, so name a box instead")]
    HoldsAll,
    #[error("{dice} does not include the held {held}")]
    HeldMissing { held: Dice, dice: Dice },
    #[error("{0} is already filled")]
    Filled(Category),
    #[error("{mode} mode fills {due} next, not {category}")]
    OutOfOrder { mode: Mode, due: Category, category: Category },
    #[error("by the joker rule, five alike must go in {0}")]
    Joker(String),
    #[error("the final dice are not known, so give the points, as in {0}=N")]
    PointsMissing(Category),
    #[error("{dice} is worth {actual} in {category}, not {stated}")]
    WrongPoints { dice: Dice, category: Category, actual: String, stated: String },
    #[error("no roll now earns {stated} in {category}, given the held dice and any joker rule")]
    Unearnable { category: Category, stated: String },
}
error_kind!(PlayError => Input);

/// Points as they are typed, with an extra bonus after a plus sign.
pub(crate) fn points_text(points: impl Into<u32>, extra: impl Into<u32>) -> String {
    match (points.into(), extra.into()) {
        (points, 0) => points.to_string(),
        (points, extra) => format!("{points}+{extra}"),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Match {
    rules: Rules,
    players: Vec<Player>,
    sheets: Vec<Sheet>,
    /// Only the last can be unfinished, and none is empty.
    turns: Vec<TurnLog>,
    pub dealing: Dealing,
}

impl Match {
    pub fn new(rules: &Rules, players: Vec<Player>, dealing: Dealing) -> Result<Self> {
        check_players(&players)?;
        let sheets = players.iter().map(|player| player.start.clone()).collect();
        Ok(Self { rules: rules.clone(), players, sheets, turns: Vec::new(), dealing })
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    pub fn turns(&self) -> &[TurnLog] {
        &self.turns
    }

    /// The seat to play: the first of those with the fewest boxes filled.
    pub fn seat(&self) -> usize {
        (0..self.sheets.len()).min_by_key(|&seat| self.sheets[seat].filled().len()).unwrap_or(0)
    }

    pub fn state(&self, seat: usize) -> State {
        self.sheets[seat].known_state()
    }

    /// The turn under way, once something has happened in it.
    pub fn open_turn(&self) -> Option<&TurnLog> {
        self.turns.last().filter(|turn| turn.ending().is_none())
    }

    fn steps(&self) -> &[Step] {
        self.open_turn().map_or(&[], |turn| &turn.steps)
    }

    pub fn phase(&self) -> Phase {
        let rolled = TurnLog::rolls(self.steps());
        match (self.open_turn(), self.steps().last()) {
            (Some(turn), Some(&Step::Roll(dice))) => {
                Phase::Decide { dice, rolls_left: turn.rolls_left(turn.steps.len() - 1) }
            }
            (_, Some(&Step::Keep(held))) => Phase::Throw { held, rolled },
            _ if self.sheets[self.seat()].is_full() => Phase::Over,
            _ => Phase::Throw { held: Dice::default(), rolled },
        }
    }

    /// Notes all the dice showing after a roll.
    pub fn roll(&mut self, dice: Dice) -> Result<()> {
        self.rules.roll(dice)?;
        self.may_roll()?;
        match self.phase() {
            Phase::Decide { .. } => Err(PlayError::HoldMissing.into()),
            Phase::Throw { held, .. } if dice.without(held).is_none() => {
                Err(PlayError::HeldMissing { held, dice }.into())
            }
            _ => Ok(()),
        }
        .map(|()| self.push(Step::Roll(dice)))
    }

    /// Notes that rolls were not noted.
    pub fn skip(&mut self) -> Result<()> {
        if self.steps().last() == Some(&Step::Gap) {
            return Ok(());
        }
        self.may_roll()?;
        self.push(Step::Gap);
        Ok(())
    }

    pub fn keep(&mut self, held: Dice) -> Result<()> {
        self.may_roll()?;
        match self.phase() {
            Phase::Decide { dice, .. } if held == dice => Err(PlayError::HoldsAll.into()),
            Phase::Decide { dice, .. } if dice.without(held).is_none() => {
                Err(PlayError::NotRolled { held, dice }.into())
            }
            Phase::Decide { .. } => Ok(()),
            _ => Err(PlayError::NothingToHold.into()),
        }
        .map(|()| self.push(Step::Keep(held)))
    }

    fn may_roll(&self) -> Result<(), PlayError> {
        match self.phase() {
            Phase::Over => Err(PlayError::Over),
            _ if TurnLog::rolls(self.steps()) == ROLLS => Err(PlayError::NoRollsLeft),
            _ => Ok(()),
        }
    }

    /// Ends the turn in a box. `stated` is the points and the extra bonus, which are needed if the dice are unknown.
    pub fn write(&mut self, category: Category, stated: Option<(u32, u32)>) -> Result<Move> {
        let (phase, state) = (self.phase(), self.state(self.seat()));
        if phase == Phase::Over {
            return Err(PlayError::Over.into());
        }
        let slot = self.allowed_slot(state, category)?;
        let step = match (phase, stated) {
            (Phase::Decide { dice, .. }, _) => {
                let moves = || self.rules.moves(state, Node::of(dice));
                let allowed =
                    || moves().map(|step| self.rules.category(step.slot).id()).collect::<Vec<_>>().join(" or ");
                let step = moves().find(|step| step.slot == slot).ok_or_else(|| PlayError::Joker(allowed()))?;
                let agrees = |&(points, extra): &(u32, u32)| {
                    points == u32::from(step.points) && (extra == 0 || extra == u32::from(step.extra))
                };
                if let Some((points, extra)) = stated.filter(|stated| !agrees(stated)) {
                    let (actual, stated) = (points_text(step.points, step.extra), points_text(points, extra));
                    return Err(PlayError::WrongPoints { dice, category, actual, stated }.into());
                }
                step
            }
            (_, Some((points, extra))) => self.unseen_move(state, slot, points, extra)?,
            (_, None) => return Err(PlayError::PointsMissing(category).into()),
        };
        if matches!(self.steps().last(), Some(Step::Keep(_))) {
            self.push(Step::Gap);
        }
        self.push(Step::Write(step));
        Ok(step)
    }

    fn allowed_slot(&self, state: State, category: Category) -> Result<Slot> {
        let (rules, allowed) = (&self.rules, self.rules.allowed(state.filled));
        let slot = Sheet::new(rules).open_slot(category)?;
        match allowed.iter().next() {
            _ if state.filled.has(slot) => Err(PlayError::Filled(category).into()),
            Some(due) if !allowed.has(slot) => {
                Err(PlayError::OutOfOrder { mode: rules.mode(), due: rules.category(due), category }.into())
            }
            _ => Ok(slot),
        }
    }

    /// The move of a turn whose final dice were not noted.
    fn unseen_move(&self, state: State, slot: Slot, points: u32, extra: u32) -> Result<Move> {
        let rules = &self.rules;
        let points = self.sheets[self.seat()].checked_points(slot, points)?;
        if points == 0 && extra == 0 {
            return Ok(rules.write(state, slot, 0));
        }
        // Dice held before the last roll are among the final ones.
        let held = match self.steps() {
            [before @ .., Step::Keep(held)] | [before @ .., Step::Keep(held), Step::Gap]
                if TurnLog::rolls(before) == ROLLS - 1 =>
            {
                *held
            }
            _ => Dice::default(),
        };
        let rolls = lattice::rolls(rules.dice()).filter(|roll| roll.dice().without(held).is_some());
        let mut moves =
            rolls.flat_map(|roll| rules.moves(state, roll)).filter(|step| (step.slot, step.points) == (slot, points));
        // Some points, such as 30 in Sixes, come only with five alike, and so imply the extra bonus.
        let first = moves.next();
        let exact = first.into_iter().chain(moves).find(|step| u32::from(step.extra) == extra);
        let unearnable =
            || PlayError::Unearnable { category: rules.category(slot), stated: points_text(points, extra) };
        exact.or(first.filter(|_| extra == 0)).ok_or_else(|| unearnable().into())
    }

    fn push(&mut self, step: Step) {
        let player = self.seat();
        match self.turns.last_mut().filter(|turn| turn.ending().is_none()) {
            Some(turn) => turn.steps.push(step),
            None => self.turns.push(TurnLog { player, steps: vec![step] }),
        }
        if let Step::Write(step) = step {
            self.sheets[player].apply(&step);
        }
    }

    /// Takes back the latest step, and returns it with its player's seat.
    pub fn undo(&mut self) -> Option<(usize, Step)> {
        let turn = self.turns.last_mut()?;
        let (seat, step) = (turn.player, turn.steps.pop()?);
        // The gap before a box was noted along with it.
        turn.steps.pop_if(|last| *last == Step::Gap && matches!(step, Step::Write(_)));
        self.turns.pop_if(|turn| turn.steps.is_empty());
        self.sheets[seat] = self.players[seat].start.clone();
        for ending in self.turns.iter().filter(|turn| turn.player == seat).filter_map(TurnLog::ending) {
            self.sheets[seat].apply(ending);
        }
        Some((seat, step))
    }
}
