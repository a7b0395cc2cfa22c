//! The target curves of the early rounds alone. The later states are solved on the way, a round at a time, and let go.
//!
//! The fullest round comes first, and within a round the states keep their order. This is part of the table format.

use std::ops::Range;

use super::layer::solve_layer;
use super::space::{Block, Space};
use super::target::{self, Curves, Shifted, Spans};
use crate::rules::State;
use crate::runtime::{Meter, Runtime};

/// The states with at least this many boxes open are kept. They answer every turn that has more.
pub(crate) const EARLY_BOXES: usize = 9;

/// The curves of the states that have one number of boxes open.
struct RoundCurves {
    /// Where they start in the table, if they are kept.
    start: usize,
    len: usize,
    /// For each block: where its share starts in the whole table, less where it starts in the round.
    shifts: Vec<usize>,
}

pub(super) struct EarlyCurves {
    whole: Curves,
    /// By the number of open boxes.
    rounds: Vec<RoundCurves>,
    len: usize,
}

/// The rows of a block that have so many boxes open.
fn rows_with(space: &Space, block: &Block, open: usize) -> Range<usize> {
    let has_so_many = |layer: &&Range<usize>| space.rules().open(space.state(block, layer.start)).len() == open;
    space.row_layers(block).iter().find(has_so_many).cloned().unwrap_or(block.rows().start..block.rows().start)
}

impl EarlyCurves {
    pub fn new(space: &Space) -> Self {
        let mut early = Self { whole: Curves::new(space), rounds: Vec::new(), len: 0 };
        for open in 0..=space.rules().open(space.root()).len() {
            let mut round = RoundCurves { start: early.len, len: 0, shifts: Vec::with_capacity(space.blocks().len()) };
            for (number, block) in space.blocks().iter().enumerate() {
                let rows = rows_with(space, block, open);
                round.shifts.push(early.whole.start(number, rows.start) - round.len);
                round.len += early.whole.size(number, rows);
            }
            early.len += if open >= EARLY_BOXES { round.len } else { 0 };
            early.rounds.push(round);
        }
        early
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// With the rounds that are not kept.
    pub fn solved_len(&self) -> usize {
        self.whole.len()
    }

    /// The most values that [`Self::solve`] holds at once, beyond the table's.
    pub fn scratch_len(&self) -> usize {
        let late = &self.rounds[..EARLY_BOXES.min(self.rounds.len())];
        let two_rounds = late.windows(2).map(|pair| pair[0].len + pair[1].len).max().unwrap_or(0);
        two_rounds.saturating_sub(self.len).max(late.last().map_or(0, |round| round.len))
    }

    /// Where a state with at least [`EARLY_BOXES`] open lies in the table.
    #[inline]
    pub fn range(&self, space: &Space, state: State) -> Range<usize> {
        let round = &self.rounds[space.rules().open(state).len()];
        let within = self.within(space, round, state);
        round.start + within.start..round.start + within.end
    }

    #[inline]
    fn within(&self, space: &Space, round: &RoundCurves, state: State) -> Range<usize> {
        let (whole, shift) = (self.whole.range(space, state), round.shifts[space.block_number(state)]);
        whole.start - shift..whole.end - shift
    }

    pub fn solve(&self, space: &Space, runtime: &Runtime, progress: &Meter<'_>) -> Vec<f32> {
        let mut passed = Vec::new();
        for (open, round) in self.rounds.iter().enumerate().take(EARLY_BOXES) {
            let mut fresh = vec![0.0; round.len];
            self.solve_round(space, open, (&passed, &mut fresh), runtime, progress);
            passed = fresh;
        }
        let mut table = vec![0.0; self.len];
        for (open, round) in self.rounds.iter().enumerate().skip(EARLY_BOXES) {
            let (kept, own) = table.split_at_mut(round.start);
            let next = if open == EARLY_BOXES { &passed } else { &kept[self.rounds[open - 1].start..] };
            self.solve_round(space, open, (next, own), runtime, progress);
            passed = Vec::new();
        }
        table
    }

    /// Fills the start of `own` from the values of the `next` round.
    fn solve_round(
        &self,
        space: &Space,
        open: usize,
        (next, own): (&[f32], &mut [f32]),
        runtime: &Runtime,
        progress: &Meter<'_>,
    ) {
        let curve_of = |state| Shifted { values: &next[self.within(space, &self.rounds[open - 1], state)], offset: 0 };
        let tasks = space.blocks().iter().map(|block| {
            let rows = rows_with(space, block, open);
            ((block, rows.clone()), self.whole.size(space.number_of(block), rows))
        });
        solve_layer(runtime, progress, own, tasks.filter(|&(_, len)| len > 0), |(block, rows), share| {
            let mut unsolved = target::rows_of(space, &self.whole, block, rows, share);
            target::solve_some(space.rules(), &mut unsolved, 1.0, &curve_of);
        });
    }
}
