//! The exact chance of winning when every rival has finished.
//!
//! This is the target problem, except that reaching the target exactly only shares first place. Since the target is
//! known, each state is solved only for the few distances from it that play can lead to.

use super::exits::Exits;
use super::space::Space;
use super::target::{self, Spans, chance_of};
use crate::rules::{Rules, Slots, State};
use crate::runtime::{Meter, Runtime};

/// For each state, by number: the fewest points needed that it is solved for, and where its values start.
struct Windows<'a> {
    space: &'a Space,
    firsts: Vec<i64>,
    starts: Vec<usize>,
}

impl Spans for Windows<'_> {
    fn start(&self, block: usize, row: usize) -> usize {
        self.starts[self.space.blocks()[block].index(row)]
    }

    fn first(&self, state: State) -> i64 {
        self.firsts[self.space.index(state)]
    }
}

/// What the upper section can gain on the way from the root to a row.
#[derive(Clone, Copy)]
struct Gains {
    least: i64,
    most: i64,
}

fn upper_gains(space: &Space) -> Vec<Gains> {
    let (rules, block) = (space.rules(), space.whole_block());
    let mut gains = vec![Gains { least: i64::MAX, most: 0 }; block.rows().len()];
    gains[space.row(space.root())].least = 0;
    for row in block.rows().rev() {
        let (state, so_far) = (space.state(block, row), gains[row]);
        for outcome in Exits::of(rules, &[state]).outcomes().filter(|outcome| outcome.slot.is_upper()) {
            let written = rules.write(state, outcome.slot, outcome.points);
            let (next, gain) = (&mut gains[space.row(written.next)], i64::from(written.gain));
            next.least = next.least.min(so_far.least + gain);
            next.most = next.most.max(so_far.most + gain);
        }
    }
    gains
}

impl<'a> Windows<'a> {
    fn new(space: &'a Space, needed: i64) -> Self {
        let (rules, root, gains) = (space.rules(), space.root(), upper_gains(space));
        let mut windows = Self { space, firsts: Vec::new(), starts: vec![0] };
        for state in space.states() {
            let Gains { least, most } = gains[space.row(state)];
            let played = state.filled - root.filled;
            let lower: i64 = (played - Slots::UPPER).iter().map(|slot| i64::from(rules.most_in(slot))).sum();
            let extras = i64::from(rules.extra_at_stake(root)) * played.len() as i64;
            let possible = i64::from(rules.most_remaining(state));
            let first = (needed - most - lower - extras).clamp(0, possible + 1);
            let len = ((needed - least).min(possible) + 1 - first).max(0) as usize;
            windows.starts.push(windows.starts[windows.firsts.len()] + len * rules.rungs(state));
            windows.firsts.push(first);
        }
        windows
    }
}

/// Solves for a player who is `needed` points short of the best finished total, which `ties_with` rivals have.
/// `ask` gets the expected share of first place by state, saved rolls and points then needed.
pub(crate) fn against_finished<T>(
    rules: &Rules,
    (root, needed): (State, i64),
    ties_with: usize,
    runtime: &Runtime,
    ask: impl FnOnce(&dyn Fn(State, u8, i64) -> f32) -> T,
) -> T {
    let space = Space::new(rules, root);
    let windows = Windows::new(&space, needed);
    let share = 1.0 / (ties_with + 1) as f32;
    let values = target::solve(&space, &windows, share, &|_| None, runtime, &Meter::silent());
    ask(&|state, saved, needed| {
        let curve = target::curve(rules, &values[windows.range(&space, state)], state, saved);
        chance_of(curve, needed - windows.first(state) + 1)
    })
}
