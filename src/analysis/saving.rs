//! The exact distribution of the points still to come when rolls are saved, a round at a time, in `f64`.
//!
//! Each state is reached with some number of saved rolls and some points gained. What leaves the states is added up
//! in their order, so the result is the same on any number of threads.

use std::collections::BTreeMap;

use super::distribution::MoveSums;
use crate::advice::{Ending, Plan, PlanAction, Standing};
use crate::engine::Space;
use crate::limits;
use crate::rules::lattice::Node;
use crate::rules::{Rules, State};
use crate::runtime::{Activity, Runtime};
use crate::tables::{Solved, TableKind, TooEarly};

/// The states whose outflow is held at once.
const BATCH: usize = 128;

/// Why there is no distribution from the root of `space`, if it has too many states.
pub(super) fn too_early(space: &Space) -> Option<TooEarly> {
    let rules = space.rules();
    let too_large = rules.saves_rolls()
        && space.len() > limits::SAVING_STATS_STATES
        && rules.open(space.root()).len() > limits::SAVING_STATS_BOXES;
    too_large.then(|| TooEarly::of_size(rules, TableKind::Stats, memory_needed(space), limits::SAVING_STATS_BOXES))
}

/// About the most memory that [`forward`] holds at once. Two rounds have up to half the states.
pub(super) fn memory_needed(space: &Space) -> u64 {
    let (rules, root) = (space.rules(), space.root());
    let rungs = rules.rungs(root) + rules.open(root).len() * rules.spare_rolls() * 2 / 3;
    space.len() as u64 / 2 * rungs as u64 * u64::from(rules.most_remaining(root)) * size_of::<f64>() as u64
}

/// The probability of reaching one state: by saved rolls, and then by points gained.
#[derive(Default)]
struct Reached(Vec<Vec<f64>>);

impl Reached {
    fn add(&mut self, saved: usize, gain: usize, weight: f64, chances: &[f64]) {
        if self.0.len() <= saved {
            self.0.resize(saved + 1, Vec::new());
        }
        let sums = &mut self.0[saved];
        if sums.len() < gain + chances.len() {
            sums.reserve_exact(gain + chances.len() - sums.len());
            sums.resize(gain + chances.len(), 0.0);
        }
        sums[gain..].iter_mut().zip(chances).for_each(|(sum, chance)| *sum += weight * chance);
    }
}

/// What some turns pass on.
#[derive(Default)]
struct Departures {
    states: BTreeMap<State, Reached>,
    tally: MoveSums,
}

impl Departures {
    /// Notes one way to end a turn that is reached with these chances of each number of points, `reached` in all.
    fn leave(&mut self, ending: &Ending, chances: &[f64], reached: f64) {
        let Ending { written, kept, chance } = *ending;
        self.tally.count(&written, reached * chance);
        self.states.entry(written.next).or_default().add(kept.into(), written.gain.into(), chance, chances);
    }

    fn add(&mut self, other: Self) {
        self.tally.add(&other.tally);
        for (state, arrivals) in other.states {
            let own = self.states.entry(state).or_default();
            for (saved, chances) in arrivals.0.iter().enumerate() {
                own.add(saved, 0, 1.0, chances);
            }
        }
    }
}

/// The probability of each number of further points from the root of `space`, with `saved` rolls, and the tally of
/// the moves. `first_turn` gives the root's endings if its turn is already under way. `expected` has been checked.
pub(super) fn forward(
    space: &Space,
    saved: u8,
    expected: &Solved,
    first_turn: Option<&[Ending]>,
    runtime: &Runtime,
) -> (Vec<f64>, MoveSums) {
    let (rules, progress) = (space.rules(), runtime.progress(Activity::Distribution, space.len() as u64));
    let mut flow = Departures::default();
    match first_turn {
        Some(endings) => endings.iter().for_each(|ending| flow.leave(ending, &[1.0], 1.0)),
        None => flow.states.entry(space.root()).or_default().add(saved.into(), 0, 1.0, &[1.0]),
    }
    while flow.states.keys().next().is_some_and(|&state| !rules.open(state).is_empty()) {
        let mut round = std::mem::take(&mut flow.states).into_iter();
        while round.len() > 0 {
            let batch: Vec<_> = round.by_ref().take(BATCH).collect();
            for outflow in runtime.map(batch.into_iter(), |(state, arrivals)| play(rules, expected, state, &arrivals)) {
                flow.add(outflow);
                progress.advance(1);
            }
        }
    }
    let mut distribution = vec![0.0; rules.most_remaining(space.root()) as usize + 1];
    for chances in flow.states.values().flat_map(|arrivals| &arrivals.0) {
        distribution.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance);
    }
    (distribution, flow.tally)
}

/// One state's turn, for each number of saved rolls that it is reached with.
fn play(rules: &Rules, expected: &Solved, state: State, arrivals: &Reached) -> Departures {
    let most_saved = arrivals.0.len() as u8 - 1;
    let plan = Plan::for_points(expected, Standing::new(state, 0, most_saved)).expect("the table was checked whole");
    let mut outflow = Departures::default();
    for (saved, chances) in (0..).zip(&arrivals.0).filter(|(_, chances)| !chances.is_empty()) {
        let reached = chances.iter().sum();
        for ending in plan.endings(PlanAction::Keep(Node::EMPTY), saved + rules.rolls()) {
            outflow.leave(&ending, chances, reached);
        }
    }
    outflow
}
