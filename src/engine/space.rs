//! The states that can follow a root state, numbered so that every move leads to an earlier one.
//!
//! A *block* is one set of filled lower boxes. Its *rows* are the states of the upper section, the same list in
//! every block. A lower box therefore leads to the same row of another block, and an upper box to another row of
//! the same block. Blocks and rows both come in layers, fullest first. This order is part of the table format.

use std::ops::Range;

use super::layer::solve_layer;
use crate::rules::{Rules, Slots, State, bits};
use crate::runtime::{Meter, Runtime};

const ABSENT: u32 = u32::MAX;
const NO_ROW: u16 = u16::MAX;
/// More than any distance to the bonus.
const NEEDS: usize = 128;
/// Well above the rows of any block.
pub(super) const MAX_ROWS: usize = 64 * NEEDS;

#[derive(Clone, Copy)]
pub(crate) struct Block {
    filled: Slots,
    extras: bool,
    /// A state's number is this plus its row.
    base: u32,
    first_row: u16,
    rows_end: u16,
}

impl Block {
    /// Its filled lower boxes.
    pub fn filled(&self) -> Slots {
        self.filled
    }

    /// The number of the state in one of its rows.
    #[inline]
    pub fn index(&self, row: usize) -> usize {
        self.base as usize + row
    }

    /// Every row; or just one, where the fill mode does not let the upper section be played now.
    #[inline]
    pub fn rows(&self) -> Range<usize> {
        self.first_row.into()..self.rows_end.into()
    }
}

/// A row: the state of the upper section.
#[derive(Clone, Copy)]
struct Upper {
    filled: Slots,
    need: u8,
}

pub(crate) struct Space {
    rules: Rules,
    root: State,
    rows: Vec<Upper>,
    row_layers: Vec<Range<usize>>,
    row_numbers: Vec<u16>,
    blocks: Vec<Block>,
    layers: Vec<Range<usize>>,
    block_numbers: Vec<u32>,
}

/// The sets that add some of `open` to `filled`, in layers: fullest first, and by their bits within a layer.
fn layered(filled: Slots, open: Slots, keep: impl Fn(Slots) -> bool) -> Vec<Vec<Slots>> {
    let mut layers = vec![Vec::new(); open.len() + 1];
    for added in open.subsets().filter(|&added| keep(filled | added)) {
        layers[open.len() - added.len()].push(filled | added);
    }
    layers
}

fn block_key(state: State) -> usize {
    2 * state.filled.lower_bits() + usize::from(state.extras)
}

fn row_key(state: State) -> usize {
    state.filled.upper_bits() * NEEDS + usize::from(state.need)
}

impl Space {
    pub fn new(rules: &Rules, root: State) -> Self {
        let mut space = Self {
            rules: rules.clone(),
            root,
            rows: Vec::new(),
            row_layers: Vec::new(),
            row_numbers: vec![NO_ROW; MAX_ROWS],
            blocks: Vec::new(),
            layers: Vec::new(),
            block_numbers: vec![ABSENT; 2 * (rules.slots().lower_bits() + 1)],
        };
        space.number_rows();
        space.number_blocks();
        space
    }

    fn number_rows(&mut self) {
        let (rules, root) = (&self.rules, self.root);
        let (lower_now, lower_full) = (root.filled - Slots::UPPER, rules.slots() - Slots::UPPER);
        let can_occur = |upper| rules.in_order(upper | lower_now) || rules.in_order(upper | lower_full);
        for layer in layered(root.filled & Slots::UPPER, Slots::UPPER - root.filled, can_occur) {
            let first = self.rows.len();
            for filled in layer {
                let sums = bits(rules.upper_sums(filled - root.filled));
                let needs = sums.fold(0, |needs, sum| needs | 1 << rules.need(filled, root.need.saturating_sub(sum)));
                for need in bits(needs) {
                    self.row_numbers[row_key(State { filled, need, extras: false })] = self.rows.len() as u16;
                    self.rows.push(Upper { filled, need });
                }
            }
            self.row_layers.push(first..self.rows.len());
        }
    }

    fn number_blocks(&mut self) {
        let (rules, root) = (&self.rules, self.root);
        let (open, yatzy) = (rules.open(root) - Slots::UPPER, rules.yatzy_slot());
        let has_yatzy = |filled: Slots| root.extras || yatzy.is_some_and(|yatzy| open.has(yatzy) && filled.has(yatzy));
        // The first row has a full upper section, and the last has the root's.
        let has_first_row = |lower| rules.in_order(lower | Slots::UPPER);
        let has_last_row = |lower| rules.in_order(lower | root.filled);
        let (mut start, rows) = (0, self.rows.len() as u16);
        for layer in layered(root.filled - Slots::UPPER, open, |lower| has_first_row(lower) || has_last_row(lower)) {
            let first = self.blocks.len();
            for filled in layer {
                let first_row = if has_first_row(filled) { 0 } else { rows - 1 };
                let rows_end = if has_last_row(filled) { rows } else { 1 };
                let may_have_extras = has_yatzy(filled) && rules.yatzy_matters(filled);
                for extras in [(!(root.extras && may_have_extras)).then_some(false), may_have_extras.then_some(true)] {
                    let Some(extras) = extras else { continue };
                    self.block_numbers[block_key(State { filled, need: 0, extras })] = self.blocks.len() as u32;
                    self.blocks.push(Block { filled, extras, base: start - u32::from(first_row), first_row, rows_end });
                    start += u32::from(rows_end - first_row);
                }
            }
            self.layers.push(first..self.blocks.len());
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn root(&self) -> State {
        self.root
    }

    pub fn len(&self) -> usize {
        self.blocks.last().map_or(0, |block| block.index(block.rows().end))
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// The blocks' numbers, by how many lower boxes they have filled.
    pub fn layers(&self) -> &[Range<usize>] {
        &self.layers
    }

    /// A block's rows, by how many upper boxes they have filled.
    pub fn row_layers(&self, block: &Block) -> &[Range<usize>] {
        let starting_before = |row| self.row_layers.partition_point(|layer| layer.start < row);
        &self.row_layers[starting_before(block.rows().start)..starting_before(block.rows().end)]
    }

    /// A block that has every row, and so shows what the upper boxes do in any block.
    pub fn whole_block(&self) -> &Block {
        let mut ends = [&self.blocks[self.block_number(self.root)], &self.blocks[0]].into_iter();
        ends.find(|block| block.rows().len() == self.rows.len()).expect("the upper section is played first or last")
    }

    /// Every state, by number.
    pub fn states(&self) -> impl Iterator<Item = State> {
        self.blocks.iter().flat_map(|block| block.rows().map(|row| self.state(block, row)))
    }

    #[inline]
    pub fn state(&self, block: &Block, row: usize) -> State {
        let Upper { filled, need } = self.rows[row];
        State { filled: block.filled | filled, need, extras: block.extras }
    }

    pub fn covers(&self, state: State) -> bool {
        self.blocks.get(self.block_number(state)).is_some_and(|block| block.rows().contains(&self.row(state)))
    }

    #[inline]
    pub fn block_number(&self, state: State) -> usize {
        self.block_numbers[block_key(state)] as usize
    }

    pub fn number_of(&self, block: &Block) -> usize {
        self.block_number(self.state(block, 0))
    }

    #[inline]
    pub fn row(&self, state: State) -> usize {
        self.row_numbers[row_key(state)].into()
    }

    /// The number of a state that the space covers.
    #[inline]
    pub fn index(&self, state: State) -> usize {
        self.blocks[self.block_number(state)].index(self.row(state))
    }

    /// Backward induction, a layer of blocks at a time. `size` gives each block's share of the values, and `solve`
    /// fills it in from those of the earlier layers.
    pub fn backward(
        &self,
        runtime: &Runtime,
        progress: &Meter<'_>,
        size: impl Fn(&Block) -> usize + Sync,
        solve: impl Fn(&Block, &[f32], &mut [f32], &Runtime) + Sync,
    ) -> Vec<f32> {
        let mut values = vec![0.0; self.blocks.iter().map(&size).sum()];
        let mut solved = 0;
        let serial = Runtime::serial();
        for layer in &self.layers {
            let blocks = &self.blocks[layer.clone()];
            let (earlier, rest) = values.split_at_mut(solved);
            // A layer of one block lends the threads to the block.
            let (outer, inner) = if blocks.len() == 1 { (&serial, runtime) } else { (runtime, &serial) };
            let tasks = blocks.iter().map(|block| (block, size(block)));
            solve_layer(outer, progress, rest, tasks, |block, share| solve(block, earlier, share, inner));
            solved += blocks.iter().map(&size).sum::<usize>();
        }
        values
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::lattice;
    use crate::rules::{Game, Mode};

    #[test]
    fn every_move_leads_to_an_earlier_state_of_the_space() {
        for (game, mode) in [
            (Game::Yatzy, Mode::UpperFirst),
            (Game::Yahtzee, Mode::Free),
            (Game::Maxi, Mode::Forced),
            (Game::Yahtzee, Mode::Upward),
            (Game::Yatzy, Mode::Halves),
        ] {
            let rules = Rules::builder().game(game).mode(mode).build().unwrap();
            let space = Space::new(&rules, rules.start());
            assert_eq!(space.index(rules.start()), space.len() - 1);
            for (index, state) in space.states().enumerate().step_by(1 + space.len() / 2000) {
                assert_eq!(space.index(state), index);
                for written in lattice::rolls(rules.dice()).flat_map(|roll| rules.moves(state, roll)) {
                    assert!(space.covers(written.next) && space.index(written.next) < index);
                }
            }
        }
    }
}
