//! The best chance of at least `n` more points, for every `n`. A vector's lanes are eight values of `n`.
//!
//! A state's *curve* holds the chances for `n` from 1 to the most that can still be scored. Below that the chance
//! is 1 and above it 0, and neither is stored.

use std::convert::Infallible;
use std::ops::Range;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::endings::Endings;
use super::space::{Block, Space};
use crate::dice::lattice::CAPACITY;
use crate::rules::{Rules, Slots, State};
use crate::runtime::{Progress, Runtime};
use crate::turn::{self, Unit, WIDTH, with_simd};

/// Reads a curve at any number of points.
#[inline]
pub(crate) fn chance_of(curve: &[f32], points: i64) -> f32 {
    if points <= 0 { 1.0 } else { curve.get(points as usize - 1).copied().unwrap_or(0.0) }
}

/// Which part of each state's curve is solved, and where it lies among the values. The chance is read as 1 before
/// that part, and as 0 after it.
pub(super) trait Spans: Sync {
    /// Where a row's values start, or the block's end for the row after its last.
    fn start(&self, block: usize, row: usize) -> usize;

    /// The number of points that a state's first value is the chance of.
    fn first(&self, state: State) -> i64;

    #[inline]
    fn range(&self, space: &Space, state: State) -> Range<usize> {
        let (block, row) = (space.block_number(state), space.row(state));
        self.start(block, row)..self.start(block, row + 1)
    }
}

/// Every curve, whole. A curve's length is a block's part plus a row's, so running sums over the blocks
/// and over the rows locate it, and the file needs no index.
pub(super) struct Curves {
    /// For each block: its first value, the length of its first row, and the extra bonus at stake in a turn.
    blocks: Vec<(usize, usize, usize)>,
    /// Before each row, the sums of the upper section's most points and of its open boxes.
    rows: Vec<(usize, usize)>,
    len: usize,
}

impl Curves {
    pub fn new(space: &Space) -> Self {
        let rules = space.rules();
        let mut curves = Self { blocks: Vec::new(), rows: vec![(0, 0)], len: 0 };
        for row in 0..space.root_block().rows() {
            let state = space.state(space.root_block(), row);
            let upper = State { filled: state.filled | (rules.slots() - Slots::UPPER), extras: false, ..state };
            let (points, open) = curves.rows[row];
            curves.rows.push((points + rules.most_remaining(upper) as usize, open + rules.open(upper).len()));
        }
        for (number, block) in space.blocks().iter().enumerate() {
            let top = space.state(block, 0);
            curves.blocks.push((curves.len, rules.most_remaining(top) as usize, rules.extra_at_stake(top) as usize));
            curves.len = curves.start(number, block.rows());
        }
        curves
    }

    pub fn len(&self) -> usize {
        self.len
    }
}

impl Spans for Curves {
    #[inline]
    fn start(&self, block: usize, row: usize) -> usize {
        let ((start, lower, extra), (upper, open)) = (self.blocks[block], self.rows[row]);
        start + row * lower + upper + open * extra
    }

    fn first(&self, _: State) -> i64 {
        1
    }
}

/// `exactly` is what it is worth to end with just the points needed, where the spans start from 0. The values
/// of a state that `known` has are copied, not solved.
pub(super) fn solve<'a>(
    space: &Space,
    spans: &impl Spans,
    exactly: f32,
    known: &(dyn Fn(State) -> Option<&'a [f32]> + Sync),
    runtime: &Runtime,
    progress: &Progress<'_>,
) -> Vec<f32> {
    /// Rows to a task, where a block has the threads to itself.
    const BATCH: usize = 16;
    let number = |block: &Block| space.block_number(space.state(block, 0));
    let size = |block: &Block| spans.start(number(block), block.rows()) - spans.start(number(block), 0);
    space.backward(runtime, progress, size, |block, earlier, own, runtime| {
        let (number, base) = (number(block), spans.start(number(block), 0));
        for layer in space.row_layers(block) {
            let (fuller, mut rest) = own.split_at_mut(spans.start(number, layer.start) - base);
            let curve_of = |state| {
                let range = spans.range(space, state);
                let values =
                    if range.start < base { &earlier[range] } else { &fuller[range.start - base..range.end - base] };
                (values, spans.first(state))
            };
            let mut row = |row| {
                let (state, len) = (space.state(block, row), spans.start(number, row + 1) - spans.start(number, row));
                let values = rest.split_off_mut(..len).filter(|values| !values.is_empty())?;
                let Some(known) = known(state) else { return Some((state, spans.first(state), values)) };
                values.copy_from_slice(known);
                None
            };
            let mut rows: Vec<_> = layer.clone().filter_map(&mut row).collect();
            runtime.map(rows.chunks_mut(BATCH), |rows| {
                with_simd!(simd => solve_rows(simd, space.rules(), rows, exactly, &curve_of));
            });
        }
    })
}

/// Each row and each curve comes with the points that its first value is for.
#[inline(always)]
fn solve_rows<'a, S: Unit>(
    simd: S,
    rules: &Rules,
    rows: &mut [(State, i64, &mut [f32])],
    exactly: f32,
    curve_of: &dyn Fn(State) -> (&'a [f32], i64),
) {
    let mut values = [f32x8::splat(simd, 0.0); CAPACITY];
    for (state, first, curve) in rows {
        if rules.open(*state).is_empty() {
            curve.fill(exactly);
            continue;
        }
        // Each move's curve, and where in it the row's first value leads.
        let Ok(endings) = Endings::new(rules, *state, |written| {
            let (next, from) = curve_of(written.next);
            Ok::<_, Infallible>((next, *first - i64::from(written.gain) - from + 1))
        });
        let mut done = 0;
        while done < curve.len() {
            endings.score(
                rules,
                &mut values,
                #[inline(always)]
                |(next, at)| lanes_of(simd, next, at + done as i64),
            );
            let (best, lanes) = (turn::play(&mut values, rules.dice()), WIDTH.min(curve.len() - done));
            curve[done..][..lanes].copy_from_slice(&best.as_slice()[..lanes]);
            done = extend_level(curve, done + lanes, rules, &endings);
        }
    }
}

/// Repeats the last of `done` chances for as long as no move's chance changes, and returns how many are done then.
/// The kernel would give the same bits. Big prizes leave long level stretches, since few totals lie between them.
fn extend_level(curve: &mut [f32], mut done: usize, rules: &Rules, endings: &Endings<(&[f32], i64)>) -> usize {
    let level = |next, points| chance_of(next, points) == chance_of(next, points - 1);
    while done < curve.len() && endings.iter(rules).all(|(next, at)| level(next, at + done as i64)) {
        curve[done] = curve[done - 1];
        done += 1;
    }
    done
}

/// The chances of `points` and the seven numbers after it.
#[inline(always)]
fn lanes_of<S: Unit>(simd: S, curve: &[f32], points: i64) -> f32x8<S> {
    if points + WIDTH as i64 <= 1 {
        return f32x8::splat(simd, 1.0);
    }
    if points > curve.len() as i64 {
        return f32x8::splat(simd, 0.0);
    }
    match curve.get((points - 1) as usize..).and_then(<[f32]>::first_chunk::<WIDTH>) {
        Some(inside) => f32x8::load_array(simd, *inside),
        None => f32x8::load_array(simd, at_an_end(curve, points)),
    }
}

/// Kept out of line, or the compiler loads every vector a lane at a time.
#[inline(never)]
fn at_an_end(curve: &[f32], points: i64) -> [f32; WIDTH] {
    std::array::from_fn(|lane| chance_of(curve, points + lane as i64))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Mode};

    #[test]
    fn curves_lie_end_to_end_and_reach_the_most_that_can_be_scored() {
        for (game, mode) in [(Game::Yatzy, Mode::Free), (Game::Yahtzee, Mode::Free), (Game::Maxi, Mode::UpperFirst)] {
            let rules = Rules::builder().game(game).mode(mode).build().unwrap();
            let space = Space::new(&rules, rules.start());
            let (curves, mut end) = (Curves::new(&space), 0);
            for state in space.blocks().iter().flat_map(|block| (0..block.rows()).map(|row| space.state(block, row))) {
                assert_eq!(curves.range(&space, state), end..end + rules.most_remaining(state) as usize);
                end = curves.range(&space, state).end;
            }
            assert_eq!(end, curves.len());
        }
    }
}
