//! The positions of a game between two players, and where their chances lie in a table.
//!
//! A *stage* is all that can stand on the two sheets before one turn.
//! Each pair of states in it has a *window*: the leads that play can bring it, and that dice can still
//! overturn. A lead is always the first player's. This order is part of the table format.

use std::ops::Range;
use std::sync::Arc;

use super::exits::Exits;
use super::space::Space;
use crate::rules::{Rules, State};

/// A game with more pairs of states than this is not laid out.
const MOST_PAIRS: usize = 1_000_000;
/// Nor is one with more values, which a 32-bit machine could not count.
const MOST_VALUES: usize = 500_000_000;

/// Two sheets between turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pairing {
    pub mover: State,
    pub waiter: State,
    /// How far the mover is ahead.
    pub lead: i32,
    /// Whether the mover also goes first whenever the sheets are level.
    pub mover_opens: bool,
}

impl Pairing {
    pub fn start(rules: &Rules) -> Self {
        Self { mover: rules.start(), waiter: rules.start(), lead: 0, mover_opens: true }
    }
}

/// Whether a player with `own` boxes open moves before one with `other`. Whoever is behind catches up, and between
/// level sheets the one who `opens` the rounds goes first.
pub(super) fn moves_next(own: usize, other: usize, opens: bool) -> bool {
    own > other || (own == other && opens)
}

/// Which player: the one who moves first at the root, or the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum DuelSeat {
    First,
    Second,
}

/// One player's state.
#[derive(Clone, Copy)]
pub(super) struct RoundState {
    pub state: State,
    /// The least and the most that can have been gained since the root.
    least: i32,
    most: i32,
    /// The most that is still to be gained.
    possible: i32,
}

/// One player's states.
pub(super) struct SheetStates {
    space: Arc<Space>,
    /// By the number of turns since the root, each in the order of the space.
    pub rounds: Vec<Vec<RoundState>>,
    /// Each state's place in its round, by its number.
    places: Vec<u32>,
}

impl SheetStates {
    fn new(space: Arc<Space>) -> Self {
        let (rules, root) = (space.rules(), space.root());
        let mut side =
            Self { space: space.clone(), rounds: vec![Vec::new(); rules.open(root).len() + 1], places: Vec::new() };
        for state in space.states() {
            let round = &mut side.rounds[state.filled.len() - root.filled.len()];
            let least = if state == root { 0 } else { i32::MAX };
            side.places.push(round.len() as u32);
            round.push(RoundState { state, least, most: 0, possible: rules.most_remaining(state) as i32 });
        }
        for round in 1..side.rounds.len() {
            for RoundState { state, least, most, .. } in side.rounds[round - 1].clone() {
                for (_, written) in Exits::of(rules, &[state]).moves(state) {
                    let (place, gain) = (side.place(written.next), i32::from(written.gain));
                    let next = &mut side.rounds[round][place];
                    (next.least, next.most) = (next.least.min(least + gain), next.most.max(most + gain));
                }
            }
        }
        side
    }

    #[inline]
    pub fn place(&self, state: State) -> usize {
        self.places[self.space.index(state)] as usize
    }

    #[inline]
    fn round(&self, state: State) -> usize {
        state.filled.len() - self.space.root().filled.len()
    }

    fn entry(&self, state: State) -> Option<&RoundState> {
        self.space.covers(state).then(|| &self.rounds[self.round(state)][self.place(state)])
    }
}

/// How many states each round of a space has.
fn round_sizes(space: &Space) -> Vec<usize> {
    let mut sizes = vec![0; space.rules().open(space.root()).len() + 1];
    for block in space.blocks() {
        for layer in space.row_layers(block) {
            sizes[space.state(block, layer.start).filled.len() - space.root().filled.len()] += layer.len();
        }
    }
    sizes
}

/// The leads that are solved for one pair of states. Below them the first player has lost, and above them won.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// Where its values start.
    pub start: usize,
    pub lowest: i32,
    pub len: u32,
}

pub(super) struct Stage {
    /// The turns that each seat has had.
    pub rounds: [usize; 2],
    /// Nobody, once the game is over.
    pub mover: Option<DuelSeat>,
    /// By the first player's place, and then the second's.
    pub windows: Vec<Window>,
    pub values: Range<usize>,
}

/// The stages of a game in the order of play, with no windows yet.
fn stages(turns: [usize; 2], first_opens: bool) -> Vec<Stage> {
    let (mut stages, mut rounds) = (Vec::new(), [0, 0]);
    loop {
        let mover = match [turns[0] - rounds[0], turns[1] - rounds[1]] {
            [0, 0] => None,
            [first, _] if first > 0 && stages.is_empty() => Some(DuelSeat::First),
            [first, second] if moves_next(first, second, first_opens) => Some(DuelSeat::First),
            _ => Some(DuelSeat::Second),
        };
        stages.push(Stage { rounds, mover, windows: Vec::new(), values: 0..0 });
        let Some(mover) = mover else { return stages };
        rounds[mover as usize] += 1;
    }
}

/// Every position that can follow a root. The values of the last stage come first.
pub(crate) struct Pairs {
    pub(super) sides: [SheetStates; 2],
    pub(super) stages: Vec<Stage>,
    /// At the root.
    lead: i32,
    first_opens: bool,
}

impl Pairs {
    /// `None` where there are too many.
    pub fn new(spaces: [Arc<Space>; 2], lead: i32, first_opens: bool) -> Option<Self> {
        let [firsts, seconds] = spaces.each_ref().map(|space| round_sizes(space));
        let mut stages = stages([firsts.len() - 1, seconds.len() - 1], first_opens);
        let pairs = |stage: &Stage| firsts[stage.rounds[0]] as u64 * seconds[stage.rounds[1]] as u64;
        if stages.iter().map(pairs).sum::<u64>() > MOST_PAIRS as u64 {
            return None;
        }
        let (sides, mut end) = (spaces.map(SheetStates::new), 0);
        for stage in stages.iter_mut().rev() {
            stage.values.start = end;
            stage.windows.reserve_exact(pairs(stage) as usize);
            for first in &sides[0].rounds[stage.rounds[0]] {
                for second in &sides[1].rounds[stage.rounds[1]] {
                    let lowest = (lead + first.least - second.most).clamp(-first.possible, second.possible + 1);
                    let highest = (lead + first.most - second.least).min(second.possible);
                    let len = (highest + 1 - lowest).max(0) as u32;
                    stage.windows.push(Window { start: end, lowest, len });
                    end = Some(end + len as usize).filter(|&end| end <= MOST_VALUES)?;
                }
            }
            stage.values.end = end;
        }
        Some(Self { sides, stages, lead, first_opens })
    }

    pub(super) fn rules(&self) -> &Rules {
        self.sides[0].space.rules()
    }

    pub fn len(&self) -> usize {
        self.stages[0].values.end
    }

    /// The memory that the windows take.
    pub fn index_bytes(&self) -> u64 {
        self.stages.iter().map(|stage| size_of_val(&stage.windows[..]) as u64).sum()
    }

    /// The mover's seat, if this position is among the pairs. All that can follow it is then too.
    pub fn seat_of(&self, Pairing { mover, waiter, lead, mover_opens }: Pairing) -> Option<DuelSeat> {
        let has_finished = |state| self.rules().open(state).is_empty();
        let fits = |seat: DuelSeat, states: [State; 2], lead: i32| {
            let (first, second) = (self.sides[0].entry(states[0])?, self.sides[1].entry(states[1])?);
            let rounds = [self.sides[0].round(states[0]), self.sides[1].round(states[1])];
            let stage = &self.stages[rounds[0] + rounds[1]];
            let in_turn = stage.mover == Some(seat) || has_finished(mover);
            let same_order =
                mover_opens == (self.first_opens == (seat == DuelSeat::First)) || states.into_iter().any(has_finished);
            let reached = (first.least - second.most..=first.most - second.least).contains(&(lead - self.lead));
            (stage.rounds == rounds && in_turn && same_order && reached).then_some(seat)
        };
        fits(DuelSeat::First, [mover, waiter], lead).or_else(|| fits(DuelSeat::Second, [waiter, mover], -lead))
    }

    /// The window of the first and the second player's states.
    #[inline]
    pub(super) fn window(&self, [first, second]: [State; 2]) -> Window {
        let rounds = [self.sides[0].round(first), self.sides[1].round(second)];
        let across = self.sides[1].rounds[rounds[1]].len();
        self.stages[rounds[0] + rounds[1]].windows[self.sides[0].place(first) * across + self.sides[1].place(second)]
    }
}
