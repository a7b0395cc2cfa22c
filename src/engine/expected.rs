//! The expected points still to come, and the chance of the bonus when play is for those points.
//!
//! A vector's lanes are eight rows of one block. Their exits lead to the same rows in every block, so where they lead
//! is looked up once, and not for each state as [`WorthColumns`](super::columns::WorthColumns) does.

use std::ops::Range;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::exits::{BARRED, Exits};
use super::space::{Block, MAX_ROWS, Space};
use crate::engine::turn::{Choose, ForPoints, Unit, WIDTH, WithBonus, with_simd};
use crate::rules::lattice::CAPACITY;
use crate::rules::{Slot, Slots, State};
use crate::runtime::{Meter, Runtime};

/// Where one exit through an upper box takes each lane. Every block reads them all, so they are kept small.
#[derive(Clone, Copy)]
struct UpperExit {
    number: u16,
    /// Each is below [`MAX_ROWS`].
    rows: [u16; WIDTH],
    gains: [f32; WIDTH],
    wins_bonus: [bool; WIDTH],
}

impl UpperExit {
    /// The values of the rows that it leads to.
    #[inline(always)]
    fn later<S: Unit>(&self, simd: S, solved: &[f32; MAX_ROWS]) -> f32x8<S> {
        f32x8::from_fn(
            simd,
            #[inline(always)]
            |lane| {
                // SAFETY: `RowGroup::new` has checked the rows. Masking them here makes these loads half as fast.
                unsafe { *solved.get_unchecked(usize::from(self.rows[lane])) }
            },
        )
    }
}

/// Up to eight rows of one layer, with the exits through the upper boxes that any of them may write.
struct RowGroup {
    rows: Range<usize>,
    /// One row for each set of filled boxes among them. Those decide which exits there are.
    samples: Vec<usize>,
    upper: Box<[UpperExit]>,
    /// Those of `upper` that write 0.
    zeros: Box<[UpperExit]>,
}

impl RowGroup {
    fn new(space: &Space, rows: Range<usize>) -> Self {
        let states: Vec<State> = rows.clone().map(|row| space.state(space.whole_block(), row)).collect();
        let (rules, exits) = (space.rules(), Exits::of(space.rules(), &states));
        // The upper boxes' exits have the lowest numbers.
        let mut by_number: Vec<Option<UpperExit>> = vec![None; rules.outcomes(Slot::new(Slots::UPPER.len()))[0].id];
        for (lane, &state) in states.iter().enumerate() {
            exits.leads(state, |number, written| {
                let Some(exit) = by_number.get_mut(number) else { return };
                let barred =
                    UpperExit { number: number as u16, rows: [0; _], gains: [BARRED; _], wins_bonus: [false; _] };
                let (exit, row) = (exit.get_or_insert(barred), space.row(written.next));
                assert!(row < MAX_ROWS);
                (exit.rows[lane], exit.gains[lane]) = (row as u16, written.gain.into());
                exit.wins_bonus[lane] = written.wins_bonus;
            });
        }
        let upper: Box<[_]> = by_number.into_iter().flatten().collect();
        let zeros =
            upper.iter().copied().filter(|exit| rules.all_outcomes()[usize::from(exit.number)].points == 0).collect();
        let mut samples: Vec<usize> = rows.clone().collect();
        samples.dedup_by_key(|row| states[*row - rows.start].filled);
        Self { rows, samples, upper, zeros }
    }
}

/// The outcomes of a lower box that lead to the same rows of another block.
struct LowerExits {
    /// The first one's number, and the points of each.
    first: usize,
    points: Vec<f32>,
    /// The number of that block's state in row 0.
    base: usize,
}

/// The values of one quantity that a block's moves can lead to.
struct Reach<'a> {
    /// Those of the earlier layers of blocks, by number.
    earlier: &'a [f32],
    /// The block's own, by row. A fixed size spares the gathers their bounds checks.
    own: [f32; MAX_ROWS],
}

impl Reach<'_> {
    #[inline(always)]
    fn after_lower<S: Unit>(&self, simd: S, lower: &LowerExits, group: &RowGroup) -> f32x8<S> {
        let rows = &self.earlier[lower.base + group.rows.start..];
        f32x8::load_array(simd, rows.first_chunk().copied().unwrap_or_else(|| padded(rows)))
    }

    #[inline(always)]
    fn at(&self, block: &Block, index: usize) -> f32 {
        index
            .checked_sub(block.index(block.rows().start))
            .map_or_else(|| self.earlier[index], |place| self.own[block.rows().start + place])
    }
}

#[cold]
#[inline(never)]
fn padded(rows: &[f32]) -> [f32; WIDTH] {
    std::array::from_fn(|lane| rows.get(lane).copied().unwrap_or(0.0))
}

/// The expected points of every state; or, given those as `expected`, the chances of the bonus.
pub(super) fn solve(space: &Space, expected: Option<&[f32]>, runtime: &Runtime, progress: &Meter<'_>) -> Vec<f32> {
    let mut groups = Vec::new();
    for layer in space.row_layers(space.whole_block()) {
        groups.extend(layer.clone().step_by(WIDTH).map(|row| RowGroup::new(space, row..layer.end.min(row + WIDTH))));
    }
    space.backward(
        runtime,
        progress,
        |block| block.rows().len(),
        |block, earlier, own, _| {
            let reach = |earlier| Reach { earlier, own: [0.0; MAX_ROWS] };
            let (points, bonus) = (reach(expected.unwrap_or(earlier)), reach(earlier));
            let mut solver = BlockSolver { space, block, lower: lower_exits(space, block), points, bonus };
            if let Some(expected) = expected {
                solver.points.own[block.rows()]
                    .copy_from_slice(&expected[block.index(block.rows().start)..][..own.len()]);
                with_simd!(simd => solver.solve::<_, WithBonus<_>>(simd, &groups));
                own.copy_from_slice(&solver.bonus.own[block.rows()]);
            } else {
                with_simd!(simd => solver.solve::<_, f32x8<_>>(simd, &groups));
                own.copy_from_slice(&solver.points.own[block.rows()]);
            }
        },
    )
}

/// A block's first row has the fullest upper section, and so may write the lower boxes if any row may.
fn lower_exits(space: &Space, block: &Block) -> Vec<LowerExits> {
    let (rules, first) = (space.rules(), space.state(block, block.rows().start));
    let mut lower = Vec::new();
    for slot in (rules.allowed(first.filled) - Slots::UPPER).iter() {
        for outcomes in rules.outcomes_in(first, slot).chunk_by(|one, other| one.lead == other.lead) {
            let next = rules.write(first, slot, outcomes[0].points).next;
            lower.push(LowerExits {
                first: outcomes[0].id,
                points: outcomes.iter().map(|each| each.adds.into()).collect(),
                base: space.index(next) - space.row(next),
            });
        }
    }
    lower
}

#[inline(always)]
fn writes_upper(exits: &Exits<'_>) -> bool {
    !(exits.allowed() & Slots::UPPER).is_empty()
}

struct BlockSolver<'a> {
    space: &'a Space,
    block: &'a Block,
    lower: Vec<LowerExits>,
    points: Reach<'a>,
    bonus: Reach<'a>,
}

impl BlockSolver<'_> {
    /// Worths are counted from a baseline, which keeps them small, and so their rounding. It is the best zero; or for
    /// the bonus the state's own points, so that near-ties fall as they do for a [`Policy`](super::Policy).
    #[inline(always)]
    fn solve<S: Unit, V: ForPoints<S>>(&mut self, simd: S, groups: &[RowGroup]) {
        let (rules, nothing) = (self.space.rules(), V::all(simd, 0.0));
        let (mut worths, mut values) = (vec![nothing; Exits::count(rules)], [nothing; CAPACITY]);
        let mut states = Vec::with_capacity(WIDTH);
        for group in groups.iter().filter(|group| self.block.rows().contains(&group.rows.start)) {
            states.clear();
            states.extend(group.samples.iter().map(|&row| self.space.state(self.block, row)));
            let exits = Exits::of(rules, &states);
            if exits.allowed().is_empty() {
                continue;
            }
            // Lanes past the group's last row hold harmless numbers, which the next group overwrites.
            let lanes = group.rows.start..group.rows.start + WIDTH;
            let baseline = match V::HAS_BONUS {
                true => f32x8::from_slice(simd, &self.points.own[lanes.clone()]),
                false => self.best_zero(simd, &exits, group),
            };
            self.load_ordinary(&exits, (group, baseline), &mut worths);
            if exits.special(false).next().is_some() {
                self.load_special(&exits, (group, baseline), &mut worths);
            }
            let turn = exits.play(&worths, &mut values).both();
            match V::HAS_BONUS {
                true => turn.bonus.store_slice(&mut self.bonus.own[lanes]),
                false => (turn.points + baseline).store_slice(&mut self.points.own[lanes]),
            }
        }
    }

    #[inline(always)]
    fn lower(&self, exits: &Exits<'_>) -> &[LowerExits] {
        if (exits.allowed() - Slots::UPPER).is_empty() { &[] } else { &self.lower }
    }

    #[inline(always)]
    fn best_zero<S: Unit>(&self, simd: S, exits: &Exits<'_>, group: &RowGroup) -> f32x8<S> {
        let mut best = f32x8::splat(simd, BARRED);
        for zero in if writes_upper(exits) { &group.zeros[..] } else { &[] } {
            best = best.better(zero.later(simd, &self.points.own) + f32x8::load_array(simd, zero.gains));
        }
        for zero in self.lower(exits).iter().filter(|lower| lower.points[0] == 0.0) {
            best = best.better(self.points.after_lower(simd, zero, group));
        }
        best
    }

    #[inline(always)]
    fn load_ordinary<S: Unit, V: ForPoints<S>>(
        &self,
        exits: &Exits<'_>,
        (group, baseline): (&RowGroup, f32x8<S>),
        worths: &mut [V],
    ) {
        let simd = baseline.simd;
        for exit in if writes_upper(exits) { &group.upper[..] } else { &[] } {
            worths[usize::from(exit.number)] = V::new(
                exit.later(simd, &self.points.own) - baseline + f32x8::load_array(simd, exit.gains),
                #[inline(always)]
                || exit.later(simd, &self.bonus.own).better(f32x8::load_array(simd, exit.wins_bonus.map(f32::from))),
            );
        }
        for lower in self.lower(exits) {
            let points = self.points.after_lower(simd, lower, group) - baseline;
            let lead = V::new(
                points,
                #[inline(always)]
                || self.bonus.after_lower(simd, lower, group),
            )
            .both();
            for (worth, &adds) in worths[lower.first..].iter_mut().zip(&lower.points) {
                *worth = V::new(
                    lead.points + adds,
                    #[inline(always)]
                    || lead.bonus,
                );
            }
        }
    }

    #[inline(always)]
    fn load_special<S: Unit, V: ForPoints<S>>(
        &self,
        exits: &Exits<'_>,
        (group, baseline): (&RowGroup, f32x8<S>),
        worths: &mut [V],
    ) {
        for exit in exits.all_special() {
            worths[exit] = V::all(baseline.simd, BARRED);
        }
        for (lane, row) in group.rows.clone().enumerate() {
            exits.special_moves(
                self.space.state(self.block, row),
                #[inline(always)]
                |exit, written| {
                    let next = self.space.index(written.next);
                    let points = self.points.at(self.block, next) - baseline[lane] + f32::from(written.gain);
                    worths[exit].set_lane(lane, points, || {
                        if written.wins_bonus { 1.0 } else { self.bonus.at(self.block, next) }
                    });
                },
            );
        }
    }
}
