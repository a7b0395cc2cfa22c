//! The best chance of at least `n` more points, for every `n`. A vector's lanes are eight values of `n`.
//!
//! A state's *curve* holds the chances for `n` from 1 to the most that can still be scored. Below that the chance
//! is 1 and above it 0, and neither is stored.

use std::ops::Range;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::exits::Exits;
use super::saving::climb_ladder;
use super::space::{Block, Space};
use crate::engine::turn::{self, Unit, Values, WIDTH, with_simd};
use crate::rules::lattice::CAPACITY;
use crate::rules::{Move, Rules, Slots, State};
use crate::runtime::{Meter, Runtime};

/// Reads a curve at any number of points.
#[inline]
pub(crate) fn chance_of(curve: &[f32], points: i64) -> f32 {
    if points <= 0 { 1.0 } else { curve.get(points as usize - 1).copied().unwrap_or(0.0) }
}

/// Picks the curve for `saved` rolls from all of a state's values.
#[inline]
pub(crate) fn curve<'a>(rules: &Rules, values: &'a [f32], state: State, saved: u8) -> &'a [f32] {
    if !rules.saves_rolls() {
        return values;
    }
    let len = values.len() / rules.rungs(state);
    &values[usize::from(saved) * len..][..len]
}

/// Which part of each state's curve is solved, and where it lies among the values. The chance is read as 1 before
/// that part, and as 0 after it.
pub(super) trait Spans: Sync {
    /// Where a row's values start, or the block's end for the row after its last.
    fn start(&self, block: usize, row: usize) -> usize;

    /// The number of points that a state's first value is the chance of.
    fn first(&self, state: State) -> i64;

    /// How many values some rows of a block have.
    fn size(&self, block: usize, rows: Range<usize>) -> usize {
        self.start(block, rows.end) - self.start(block, rows.start)
    }

    #[inline]
    fn range(&self, space: &Space, state: State) -> Range<usize> {
        let (block, row) = (space.block_number(state), space.row(state));
        self.start(block, row)..self.start(block, row + 1)
    }
}

/// Every curve, whole. A curve's length is a block's part plus a row's, and so is a state's number of curves.
/// Running sums over the blocks and over the rows thus locate it, and the file needs no index.
pub(super) struct Curves {
    blocks: Vec<BlockPart>,
    /// One for each row, and one for the end of the last.
    rows: Vec<RowsBefore>,
    /// The same, with each row counted once for every roll that its filled boxes can have saved.
    saving_rows: Vec<RowsBefore>,
    len: usize,
}

/// What a block adds to the length of each of its curves.
#[derive(Clone, Copy)]
struct BlockPart {
    /// Where the block's values start.
    start: usize,
    /// What the rows before its first would take.
    skipped: usize,
    /// The most points left in its first row, where the upper section is full.
    lower_points: usize,
    /// The extra bonus at stake in each turn.
    extra: usize,
    /// The curves of a state with no upper box filled.
    rungs: usize,
}

impl BlockPart {
    /// The length of one curve of each of these rows.
    #[inline]
    fn points(&self, before: &RowsBefore) -> usize {
        before.rows * self.lower_points + before.upper_points + before.open_boxes * self.extra
    }
}

/// Sums over all the rows before one.
#[derive(Clone, Copy, Default)]
struct RowsBefore {
    rows: usize,
    /// The most points left in the upper section.
    upper_points: usize,
    open_boxes: usize,
}

impl Curves {
    pub fn new(space: &Space) -> Self {
        let rules = space.rules();
        let none = vec![RowsBefore::default()];
        let mut curves = Self { blocks: Vec::new(), rows: none.clone(), saving_rows: none, len: 0 };
        for row in space.whole_block().rows() {
            let state = space.state(space.whole_block(), row);
            let upper = State { filled: state.filled | (rules.slots() - Slots::UPPER), extras: false, ..state };
            let saved = (state.filled & Slots::UPPER).len() * rules.spare_rolls();
            for (sums, times) in [(&mut curves.rows, 1), (&mut curves.saving_rows, saved)] {
                sums.push(RowsBefore {
                    rows: sums[row].rows + times,
                    upper_points: sums[row].upper_points + times * rules.most_remaining(upper) as usize,
                    open_boxes: sums[row].open_boxes + times * rules.open(upper).len(),
                });
            }
        }
        for (number, block) in space.blocks().iter().enumerate() {
            let top = space.state(block, 0);
            curves.blocks.push(BlockPart {
                start: curves.len,
                skipped: 0,
                lower_points: rules.most_remaining(top) as usize,
                extra: rules.extra_at_stake(top) as usize,
                rungs: rules.rungs(State { filled: top.filled - Slots::UPPER, ..top }),
            });
            curves.blocks[number].skipped = curves.start(number, block.rows().start) - curves.len;
            curves.len = curves.start(number, block.rows().end);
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
        let block = &self.blocks[block];
        block.start + block.rungs * block.points(&self.rows[row]) + block.points(&self.saving_rows[row]) - block.skipped
    }

    fn first(&self, _: State) -> i64 {
        1
    }
}

/// Rows to a task, where a block has the threads to itself.
const BATCH: usize = 16;

/// `exactly` is what it is worth to end with just the points needed, where the spans start from 0. The values
/// of a state that `known` has are copied, not solved.
pub(super) fn solve<'a>(
    space: &Space,
    spans: &impl Spans,
    exactly: f32,
    known: &(dyn Fn(State) -> Option<&'a [f32]> + Sync),
    runtime: &Runtime,
    progress: &Meter<'_>,
) -> Vec<f32> {
    let size = |block: &Block| spans.size(space.number_of(block), block.rows());
    space.backward(runtime, progress, size, |block, earlier, own, runtime| {
        let number = space.number_of(block);
        for layer in space.row_layers(block) {
            let (fuller, rest) = own.split_at_mut(spans.size(number, block.rows().start..layer.start));
            let mut rows = rows_of(space, spans, block, layer.clone(), rest);
            rows.retain_mut(|row| known(row.state).map(|values| row.curve.copy_from_slice(values)).is_none());
            let ahead = SolvedCurves { space, spans, earlier, fuller, base: spans.start(number, block.rows().start) };
            runtime.map(rows.chunks_mut(BATCH), |rows| {
                solve_some(space.rules(), rows, exactly, &|state| ahead.curve(state));
            });
        }
    })
}

/// Those of a block's `rows` that have a curve, each with its share of `values`.
pub(super) fn rows_of<'a>(
    space: &Space,
    spans: &impl Spans,
    block: &Block,
    rows: Range<usize>,
    mut values: &'a mut [f32],
) -> Vec<CurveRow<'a>> {
    let with_curve = |row| {
        let (state, len) = (space.state(block, row), spans.size(space.number_of(block), row..row + 1));
        let curve = values.split_off_mut(..len).expect("the rows fit their values");
        (len > 0).then(|| CurveRow { state, first: spans.first(state), curve })
    };
    rows.filter_map(with_curve).collect()
}

/// Solves states whose moves all lead to solved ones.
pub(super) fn solve_some<'a>(
    rules: &Rules,
    rows: &mut [CurveRow<'_>],
    exactly: f32,
    curve_of: &dyn Fn(State) -> Shifted<'a>,
) {
    with_simd!(simd => {
        let zero = f32x8::splat(simd, 0.0);
        let (mut worths, mut values) = (vec![zero; Exits::count(rules)], [zero; CAPACITY]);
        for row in rows {
            if rules.open(row.state).is_empty() {
                row.curve.fill(exactly);
            } else if rules.saves_rolls() {
                RowExits::new(rules, row, curve_of).solve_ladder(row, &mut worths, &mut values);
            } else {
                RowExits::new(rules, row, curve_of).solve(row.curve, &mut worths, &mut values);
            }
        }
    });
}

/// A state whose curve is to be solved.
pub(super) struct CurveRow<'a> {
    pub state: State,
    /// The points that the curve's first value is the chance of.
    pub first: i64,
    pub curve: &'a mut [f32],
}

/// The solved curves that the moves of one layer of rows lead to.
struct SolvedCurves<'a, P> {
    space: &'a Space,
    spans: &'a P,
    /// The values of the layers of blocks before this one.
    earlier: &'a [f32],
    /// The values of this block's rows with more upper boxes filled.
    fuller: &'a [f32],
    /// Where this block's values start.
    base: usize,
}

impl<'a, P: Spans> SolvedCurves<'a, P> {
    fn curve(&self, state: State) -> Shifted<'a> {
        let range = self.spans.range(self.space, state);
        let values = match range.start.checked_sub(self.base) {
            Some(start) => &self.fuller[start..range.end - self.base],
            None => &self.earlier[range],
        };
        Shifted { values, offset: 1 - self.spans.first(state) }
    }
}

/// A solved curve, to be read by [`chance_of`] at `offset` more than the points asked for.
#[derive(Clone, Copy)]
pub(super) struct Shifted<'a> {
    pub values: &'a [f32],
    pub offset: i64,
}

/// One row's exits, each with the curves that it leads to.
struct RowExits<'r, 'a> {
    rules: &'r Rules,
    exits: Exits<'r>,
    onward: Vec<Onward<'a>>,
}

struct Onward<'a> {
    exit: usize,
    /// One for each number of saved rolls, end to end, and the length of each.
    curves: &'a [f32],
    len: usize,
    /// What to add to a place in the row's own curve, for the points then needed.
    offset: i64,
}

impl<'r, 'a> RowExits<'r, 'a> {
    fn new(rules: &'r Rules, row: &CurveRow<'_>, curve_of: &dyn Fn(State) -> Shifted<'a>) -> Self {
        let exits = Exits::of(rules, &[row.state]);
        let onward = |(exit, written): (usize, Move)| {
            let Shifted { values: curves, offset } = curve_of(written.next);
            let len = curve(rules, curves, written.next, 0).len();
            Onward { exit, curves, len, offset: offset + row.first - i64::from(written.gain) }
        };
        Self { rules, exits, onward: exits.moves(row.state).into_iter().map(onward).collect() }
    }

    /// What each exit is worth at eight places of the row's curve from `done` on, keeping so many rolls.
    #[inline(always)]
    fn load<S: Unit>(&self, done: usize, kept: u8, worths: &mut [f32x8<S>]) {
        let simd = worths[0].simd;
        for &Onward { exit, curves, len, offset } in &self.onward {
            worths[exit] = lanes_of(simd, &curves[usize::from(kept) * len..][..len], offset + done as i64);
        }
    }

    #[inline(always)]
    fn solve<S: Unit>(&self, curve: &mut [f32], worths: &mut [f32x8<S>], values: &mut Values<f32x8<S>>) {
        let mut done = 0;
        while done < curve.len() {
            self.load(done, 0, worths);
            let (best, lanes) = (self.exits.play(worths, values), WIDTH.min(curve.len() - done));
            curve[done..][..lanes].copy_from_slice(&best.as_slice()[..lanes]);
            done = self.extend_level(curve, done + lanes);
        }
    }

    /// Solves a curve for each number of saved rolls.
    #[inline(always)]
    fn solve_ladder<S: Unit>(&self, row: &mut CurveRow<'_>, worths: &mut [f32x8<S>], values: &mut Values<f32x8<S>>) {
        let (rules, rungs) = (self.rules, self.rules.rungs(row.state));
        let len = row.curve.len() / rungs;
        for done in (0..len).step_by(WIDTH) {
            let lanes = WIDTH.min(len - done);
            climb_ladder(
                rules,
                rungs,
                values,
                #[inline(always)]
                |values, roll| {
                    self.load(done, roll.in_hand, worths);
                    turn::decide(rules, values, roll, |values, roll| self.exits.score(worths, roll.is_first, values));
                },
                #[inline(always)]
                |saved, best| row.curve[saved * len + done..][..lanes].copy_from_slice(&best.as_slice()[..lanes]),
            );
        }
    }

    /// Repeats the last of `done` chances for as long as no exit's chance changes, and returns how many are done then.
    /// The kernel would give the same bits. Big prizes leave long level stretches, since few totals lie between them.
    fn extend_level(&self, curve: &mut [f32], mut done: usize) -> usize {
        // Looking at every exit is dear, so a stretch is looked for only where the curve is level already.
        if !matches!(curve[..done], [.., before, last] if before == last) {
            return done;
        }
        let level = |next, points| chance_of(next, points) == chance_of(next, points - 1);
        while done < curve.len() && self.onward.iter().all(|next| level(next.curves, next.offset + done as i64)) {
            curve[done] = curve[done - 1];
            done += 1;
        }
        done
    }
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
        for (game, mode) in [
            (Game::Yatzy, Mode::Free),
            (Game::Yahtzee, Mode::Free),
            (Game::Maxi, Mode::UpperFirst),
            (Game::Yahtzee, Mode::Upward),
        ] {
            let rules = Rules::builder().game(game).mode(mode).build().unwrap();
            let space = Space::new(&rules, rules.start());
            let (curves, mut end) = (Curves::new(&space), 0);
            for state in space.states() {
                assert_eq!(curves.range(&space, state), end..end + rules.most_remaining(state) as usize);
                end = curves.range(&space, state).end;
            }
            assert_eq!(end, curves.len());
        }
    }
}
