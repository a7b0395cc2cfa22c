//! The expected points still to come. A vector's lanes are eight rows of one block.

use std::ops::Range;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::endings::{BARRED, score_rolls};
use super::space::{Block, MAX_ROWS, Space};
use crate::engine::turn::{self, Unit, WIDTH, with_simd};
use crate::rules::lattice::CAPACITY;
use crate::rules::{MAX_BOXES, MAX_DICE, Outcome, Slots};
use crate::runtime::{Progress, Runtime};

/// Where one outcome of an upper box takes each lane.
#[derive(Clone, Copy)]
struct UpperMove {
    rows: [u16; WIDTH],
    gains: [f32; WIDTH],
}

/// Up to eight rows of one layer. Their upper boxes lead to the same rows in every block, so that is worked out once.
struct Group {
    rows: Range<usize>,
    /// The upper boxes that any lane may write.
    upper: Slots,
    /// By [`Outcome::id`]; the upper boxes' outcomes come first.
    moves: [UpperMove; 6 * (MAX_DICE + 1)],
}

fn groups(space: &Space) -> Vec<Group> {
    let (rules, block) = (space.rules(), space.root_block());
    let group = |rows: Range<usize>| {
        let mut group =
            Group { rows, upper: Slots::NONE, moves: [UpperMove { rows: [0; WIDTH], gains: [BARRED; WIDTH] }; _] };
        for (lane, row) in group.rows.clone().enumerate() {
            let state = space.state(block, row);
            let upper = rules.allowed(state.filled) & Slots::UPPER;
            group.upper = group.upper | upper;
            for outcome in upper.iter().flat_map(|slot| rules.outcomes(slot)) {
                let written = rules.write(state, outcome.slot, outcome.points);
                group.moves[outcome.id].rows[lane] = space.row(written.next) as u16;
                group.moves[outcome.id].gains[lane] = written.gain.into();
            }
        }
        group
    };
    let runs = |layer: &Range<usize>| {
        let end = layer.end;
        layer.clone().step_by(WIDTH).map(move |row| row..end.min(row + WIDTH))
    };
    space.row_layers(block).iter().flat_map(runs).map(group).collect()
}

pub(super) fn solve(space: &Space, runtime: &Runtime, progress: &Progress<'_>) -> Vec<f32> {
    let groups = groups(space);
    space.backward(runtime, progress, Block::rows, |block, earlier, own, _| {
        with_simd!(simd => solve_block(simd, space, &groups, block, earlier, own));
    })
}

#[inline(always)]
fn solve_block<S: Unit>(simd: S, space: &Space, groups: &[Group], block: &Block, earlier: &[f32], own: &mut [f32]) {
    let (rules, top, zero) = (space.rules(), space.state(block, 0), f32x8::splat(simd, 0.0));
    // Where each lower box leads: with 0 written, and with points.
    let mut next_blocks = [[0; 2]; MAX_BOXES];
    for slot in rules.allowed(top.filled).iter() {
        next_blocks[slot.index()] = [0, 1].map(|points| space.index(rules.write(top, slot, points).next));
    }
    let mut futures = Futures { lower: [[zero; 2]; MAX_BOXES], rows: [0.0; MAX_ROWS] };
    let mut values = [zero; CAPACITY];
    for group in groups.iter().take_while(|group| group.rows.start < block.rows()) {
        let filled = space.state(block, group.rows.start).filled;
        let lower = rules.allowed(filled) - Slots::UPPER;
        let slots = group.upper | lower;
        if slots.is_empty() {
            continue;
        }
        for slot in lower.iter() {
            for (future, next) in futures.lower[slot.index()].iter_mut().zip(next_blocks[slot.index()]) {
                let rows = &earlier[next + group.rows.start..];
                *future = f32x8::load_array(simd, rows.first_chunk().copied().unwrap_or_else(|| padded(rows)));
            }
        }
        // Working relative to the best zero keeps the numbers small, and so the rounding error.
        let mut baseline = f32x8::splat(simd, BARRED);
        for slot in slots.iter() {
            baseline = baseline.max(futures.worth(group, &rules.outcomes(slot)[0], zero));
        }
        score_rolls(
            rules,
            slots,
            zero,
            &mut values,
            #[inline(always)]
            |outcome| futures.worth(group, outcome, baseline),
        );
        for &roll in rules.special_rolls(filled) {
            for (lane, row) in group.rows.clone().enumerate() {
                let worths = rules.moves(space.state(block, row), roll).map(|written| {
                    let index = space.index(written.next);
                    let future = earlier.get(index).unwrap_or_else(|| &futures.rows[index - block.start()]);
                    future - baseline[lane] + f32::from(written.gain)
                });
                values[roll.index()][lane] = worths.fold(BARRED, f32::max);
            }
        }
        // Lanes past the group's last row hold harmless numbers, which the next group overwrites.
        (turn::play(&mut values, rules.dice(), rules.rolls()) + baseline)
            .store_slice(&mut futures.rows[group.rows.start..][..WIDTH]);
    }
    own.copy_from_slice(&futures.rows[..own.len()]);
}

#[cold]
fn padded(rows: &[f32]) -> [f32; WIDTH] {
    std::array::from_fn(|lane| rows.get(lane).copied().unwrap_or(0.0))
}

/// The solved values that a group's moves lead to.
struct Futures<S: Unit> {
    /// After each lower box: with 0 written, and with points.
    lower: [[f32x8<S>; 2]; MAX_BOXES],
    /// The block's own rows. A fixed size spares the gathers their bounds checks.
    rows: [f32; MAX_ROWS],
}

impl<S: Unit> Futures<S> {
    /// What an outcome is worth in each lane, above `baseline`.
    #[inline(always)]
    fn worth(&self, group: &Group, outcome: &Outcome, baseline: f32x8<S>) -> f32x8<S> {
        if outcome.slot.is_upper() {
            let upper = &group.moves[outcome.id];
            let future = f32x8::from_fn(
                baseline.simd,
                #[inline(always)]
                |lane| self.rows[usize::from(upper.rows[lane]) % MAX_ROWS],
            );
            future - baseline + f32x8::load_array(baseline.simd, upper.gains)
        } else {
            self.lower[outcome.slot.index()][usize::from(outcome.points > 0)] - baseline + f32::from(outcome.points)
        }
    }
}
