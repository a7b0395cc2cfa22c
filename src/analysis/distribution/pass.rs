//! Following a share of the games at a time, where the vectors of a whole layer would take too much memory.
//!
//! A few lower boxes are *marked*. Every game fills some two of them first, and a pass follows the games of one such
//! pair. Those reach only the blocks whose marked boxes are within the pair or include it.

use std::ops::Range;

use super::arrivals::Width;
use crate::engine::{Block, Space};
use crate::rules::{Slot, Slots};

/// More passes are made while one would take more than this. It is fixed, and not what the machine has free,
/// because the passes decide the order of the sums.
const MEMORY_BUDGET: u64 = 2_000_000_000;

pub(super) struct Pass {
    marked: Slots,
    /// The marked boxes that its games fill first.
    first: Slots,
    /// The same, of the passes before it.
    earlier: Vec<Slots>,
}

impl Pass {
    /// As few passes as keep to the budget, and at most six.
    pub fn plan(space: &Space) -> Vec<Self> {
        for marks in [0, 3] {
            let passes = Self::split(space, marks);
            if passes.iter().all(|pass| pass.memory(space) <= MEMORY_BUDGET) {
                return passes;
            }
        }
        Self::split(space, 4)
    }

    /// The passes with so many boxes marked.
    pub fn split(space: &Space, marks: usize) -> Vec<Self> {
        let rules = space.rules();
        let mut open: Vec<Slot> = (rules.open(space.root()) - Slots::UPPER).iter().collect();
        // A large prize makes long vectors, which one pass would have more than its share of.
        open.sort_by_key(|&slot| rules.most_in(slot));
        let marked = open.into_iter().take(marks).fold(Slots::NONE, Slots::with);
        let pairs: Vec<Slots> = marked.subsets().filter(|set| set.len() == marked.len().min(2)).collect();
        (0..pairs.len()).map(|pass| Self { marked, first: pairs[pass], earlier: pairs[..pass].to_vec() }).collect()
    }

    /// Where the games are shared out, narrow vectors halve the number of passes. Only the large layers need them,
    /// and there the roundings of many states cancel.
    pub fn width(&self, space: &Space, layer: &Range<usize>) -> Width {
        let is_large = space.layers().iter().all(|other| other.len() <= 4 * layer.len());
        if is_large && !self.marked.is_empty() { Width::Narrow } else { Width::Full }
    }

    pub fn visits(&self, block: &Block) -> bool {
        let filled = block.filled() & self.marked;
        self.first.includes(filled) || filled.includes(self.first)
    }

    /// Whether the moves out of a block that it visits are this pass's to count. Until two marked boxes are filled,
    /// every pass that comes by carries all the games, and only the first counts them.
    pub fn counts(&self, block: &Block) -> bool {
        !self.earlier.iter().any(|earlier| earlier.includes(block.filled() & self.marked))
    }

    pub fn states(&self, space: &Space) -> u64 {
        space.blocks().iter().filter(|block| self.visits(block)).map(|block| block.rows().len() as u64).sum()
    }

    /// About the most that it holds at once: its widest layer of blocks, and part of the next.
    pub fn memory(&self, space: &Space) -> u64 {
        let rules = space.rules();
        let at_root = rules.most_remaining(space.root());
        let mut widest = 0;
        for layer in space.layers() {
            let mut totals = 0;
            for block in space.blocks()[layer.clone()].iter().filter(|block| self.visits(block)) {
                let middle = space.state(block, block.rows().start.midpoint(block.rows().end));
                let gained = at_root.saturating_sub(rules.most_remaining(middle));
                totals += block.rows().len() as u64 * u64::from(gained);
            }
            // Bytes for each state and each total that it could have. Best play reaches far from all of them, and a
            // share of the games fewer still. The figures are the highest measured, with a margin.
            let bytes_per_total = match self.width(space, layer) {
                Width::Full => 3.0,
                Width::Narrow => 1.45,
            };
            widest = widest.max((totals as f64 * bytes_per_total) as u64);
        }
        widest
    }
}
