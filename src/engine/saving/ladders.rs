//! Where each state's ladder lies among a table's values.
//!
//! A table too large to store whole has only every second round, or third, and so on. A question needs just a few
//! dozen of the states between, and those are [solved again](super::Recalled). All this is part of the table format.

use std::ops::Range;

use crate::engine::Space;
use crate::rules::{Slots, State};

/// A table whose ladders would take more than this keeps every second round; more than twice this, every third.
const MOST_BYTES: u64 = 1_280_000_000;

/// Which rounds have their ladders here, counted from the root's.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::engine) enum Rounds {
    Every(usize),
    AllButEvery(usize),
}

pub(in crate::engine) struct Ladders {
    pub rounds: Rounds,
    /// Where each block's values start, and where the last one's end.
    blocks: Vec<usize>,
    /// The same for the rows within a block, by its number of filled lower boxes.
    rows: Vec<Vec<u32>>,
}

fn lower_filled(state: State) -> usize {
    (state.filled - Slots::UPPER).len()
}

impl Ladders {
    /// Those that a table of expected points stores.
    pub fn stored(space: &Space) -> Self {
        let all = Self::all(space);
        match (all.len() as u64 * size_of::<f32>() as u64).div_ceil(MOST_BYTES) {
            ..=1 => all,
            spacing => Self::new(space, Rounds::Every(spacing as usize)),
        }
    }

    pub fn all(space: &Space) -> Self {
        Self::new(space, Rounds::Every(1))
    }

    pub fn new(space: &Space, rounds: Rounds) -> Self {
        let mut ladders = Self { rounds, blocks: vec![0], rows: vec![Vec::new(); space.rules().slots().len()] };
        for block in space.blocks() {
            let lower = lower_filled(space.state(block, 0));
            // The blocks of a layer all have the same rows.
            if ladders.rows[lower].is_empty() {
                let mut starts = vec![0; block.rows().start + 1];
                for row in block.rows() {
                    let state = space.state(block, row);
                    let len = if ladders.has_round(space, state.filled.len()) { space.rules().rungs(state) } else { 0 };
                    starts.push(starts[row] + len as u32);
                }
                ladders.rows[lower] = starts;
            }
            ladders.blocks.push(ladders.len() + ladders.rows[lower][block.rows().end] as usize);
        }
        ladders
    }

    pub fn len(&self) -> usize {
        self.blocks[self.blocks.len() - 1]
    }

    /// Whether the states with this many boxes filled are here.
    pub fn has_round(&self, space: &Space, filled: usize) -> bool {
        let round = filled - space.root().filled.len();
        match self.rounds {
            Rounds::Every(spacing) => round.is_multiple_of(spacing),
            Rounds::AllButEvery(spacing) => !round.is_multiple_of(spacing),
        }
    }

    /// The values of the blocks with these numbers.
    pub fn of_blocks(&self, numbers: Range<usize>) -> Range<usize> {
        self.blocks[numbers.start]..self.blocks[numbers.end]
    }

    /// Empty for a state whose ladder is not here.
    #[inline]
    pub fn range(&self, space: &Space, state: State) -> Range<usize> {
        let (start, rows, row) =
            (self.blocks[space.block_number(state)], &self.rows[lower_filled(state)], space.row(state));
        start + rows[row] as usize..start + rows[row + 1] as usize
    }
}
