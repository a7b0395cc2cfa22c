//! The expected points still to come. A vector's lanes are eight rows of one block.

use std::ops::Range;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::endings::BARRED;
use super::space::{Block, MAX_ROWS, Space};
use crate::engine::turn::{self, Choose, Unit, Values, WIDTH, with_simd};
use crate::rules::lattice::{CAPACITY, FEATURES, Feature, Place};
use crate::rules::{Outcome, Rules, Slot, Slots};
use crate::runtime::{Progress, Runtime};

/// Where one outcome of an upper box takes each lane.
struct UpperMove {
    /// Each is below [`MAX_ROWS`].
    rows: [u16; WIDTH],
    gains: [f32; WIDTH],
}

impl UpperMove {
    fn new(space: &Space, rows: Range<usize>, outcome: &Outcome) -> Self {
        let (rules, mut upper) = (space.rules(), Self { rows: [0; WIDTH], gains: [BARRED; WIDTH] });
        for (lane, row) in rows.enumerate() {
            if rules.allowed(space.state(space.whole_block(), row).filled).has(outcome.slot) {
                let step = space.upper_steps()[row][outcome.id];
                assert!(usize::from(step.next_row) < MAX_ROWS);
                (upper.rows[lane], upper.gains[lane]) = (step.next_row, step.gain.into());
            }
        }
        upper
    }

    /// What it is worth in each lane above `baseline`, given the block's solved rows.
    #[inline(always)]
    fn worth<S: Unit>(&self, solved: &[f32; MAX_ROWS], baseline: f32x8<S>) -> f32x8<S> {
        let future = f32x8::from_fn(
            baseline.simd,
            #[inline(always)]
            |lane| {
                // SAFETY: `new` has checked the rows. Masking them here instead makes these loads half as fast.
                unsafe { *solved.get_unchecked(usize::from(self.rows[lane])) }
            },
        );
        future - baseline + f32x8::load_array(baseline.simd, self.gains)
    }
}

/// Up to eight rows of one layer. Their upper boxes lead to the same rows in every block, so that is worked out once.
struct Group {
    rows: Range<usize>,
    /// Writing 0 in each upper box that any lane may write.
    zeros: Vec<UpperMove>,
    /// Writing points there, with the feature that earns them.
    scores: Vec<(Feature, UpperMove)>,
}

impl Group {
    fn new(space: &Space, rows: Range<usize>) -> Self {
        let (rules, mut allowed) = (space.rules(), Slots::NONE);
        for row in rows.clone() {
            allowed = allowed | rules.allowed(space.state(space.whole_block(), row).filled);
        }
        let (mut zeros, mut scores) = (Vec::new(), Vec::new());
        for outcome in (allowed & Slots::UPPER).iter().flat_map(|slot| rules.outcomes(slot)) {
            let upper = UpperMove::new(space, rows.clone(), outcome);
            match outcome.features.first() {
                Some(&feature) => scores.push((feature, upper)),
                None => zeros.push(upper),
            }
        }
        Self { rows, zeros, scores }
    }
}

fn groups(space: &Space) -> Vec<Group> {
    let mut groups = Vec::new();
    for layer in space.row_layers(space.whole_block()) {
        groups.extend(layer.clone().step_by(WIDTH).map(|row| Group::new(space, row..layer.end.min(row + WIDTH))));
    }
    groups
}

/// Points that a lower box gives for a feature or a roll.
struct Offer {
    place: Place,
    points: f32,
}

/// All the points that a box can give: by features where it allows, and else roll by roll.
fn offers(rules: &Rules, slot: Slot) -> Vec<Offer> {
    let mut offers = Vec::new();
    for outcome in &rules.outcomes(slot)[1..] {
        let offer = |index| Offer { place: Place::new(index), points: outcome.points.into() };
        if rules.scored_by_features().has(slot) {
            offers.extend(outcome.features.iter().map(|feature| offer(feature.index())));
        } else {
            offers.extend(outcome.rolls.iter().map(|roll| offer(roll.index())));
        }
    }
    offers
}

/// A lower box that is open in a block.
struct Lower<'a> {
    offers: &'a [Offer],
    /// The values from the block that it leads to on: with 0 written, and with points.
    after_zero: &'a [f32],
    after_points: &'a [f32],
}

impl Lower<'_> {
    /// Raises each place to what this box makes it worth above `baseline`.
    #[inline(always)]
    fn offer<S: Unit>(&self, group: &Group, baseline: f32x8<S>, values: &mut Values<f32x8<S>>) {
        let future = lanes_of(baseline.simd, self.after_points, group) - baseline;
        for offer in self.offers {
            let best = offer.place.of(values);
            *best = (future + offer.points).better(*best);
        }
    }
}

/// The group's rows of the block that `values` start with.
#[inline(always)]
fn lanes_of<S: Unit>(simd: S, values: &[f32], group: &Group) -> f32x8<S> {
    let rows = &values[group.rows.start..];
    match rows.first_chunk() {
        Some(&lanes) => f32x8::load_array(simd, lanes),
        None => f32x8::load_array(simd, padded(rows)),
    }
}

#[cold]
#[inline(never)]
fn padded(rows: &[f32]) -> [f32; WIDTH] {
    std::array::from_fn(|lane| rows.get(lane).copied().unwrap_or(0.0))
}

pub(super) fn solve(space: &Space, runtime: &Runtime, progress: &Progress<'_>) -> Vec<f32> {
    let (rules, groups) = (space.rules(), groups(space));
    let offers: Vec<Vec<Offer>> = rules.slots().iter().map(|slot| offers(rules, slot)).collect();
    space.backward(
        runtime,
        progress,
        |block| block.rows().len(),
        |block, earlier, own, _| {
            let top = space.state(block, block.rows().start);
            let (mut by_features, mut by_rolls) = (Vec::new(), Vec::new());
            for slot in rules.allowed(top.filled).iter() {
                let after = |points| &earlier[space.index(rules.write(top, slot, points).next) - space.row(top)..];
                let list = if rules.scored_by_features().has(slot) { &mut by_features } else { &mut by_rolls };
                list.push(Lower { offers: &offers[slot.index()], after_zero: after(0), after_points: after(1) });
            }
            let solver = BlockSolver { space, block, earlier, by_features, by_rolls };
            with_simd!(simd => solver.solve(simd, &groups, own));
        },
    )
}

struct BlockSolver<'a> {
    space: &'a Space,
    block: &'a Block,
    /// The values of the layers of blocks before this one.
    earlier: &'a [f32],
    by_features: Vec<Lower<'a>>,
    by_rolls: Vec<Lower<'a>>,
}

impl BlockSolver<'_> {
    #[inline(always)]
    fn solve<S: Unit>(&self, simd: S, groups: &[Group], own: &mut [f32]) {
        let rules = self.space.rules();
        // A fixed size spares the gathers their bounds checks.
        let mut solved = [0.0; MAX_ROWS];
        let mut values = [f32x8::splat(simd, 0.0); CAPACITY];
        for group in groups.iter().filter(|group| self.block.rows().contains(&group.rows.start)) {
            if let Some(baseline) = self.score(group, &solved, &mut values) {
                // Lanes past the group's last row hold harmless numbers, which the next group overwrites.
                (turn::play(&mut values, rules.dice(), rules.rolls()) + baseline)
                    .store_slice(&mut solved[group.rows.start..][..WIDTH]);
            }
        }
        own.copy_from_slice(&solved[self.block.rows()]);
    }

    /// Does what `score_rolls` does, from lists made beforehand. Values are relative to the best zero, which keeps
    /// them small, and so the rounding error. Returns that baseline, or `None` for a full sheet.
    #[inline(always)]
    fn score<S: Unit>(
        &self,
        group: &Group,
        solved: &[f32; MAX_ROWS],
        values: &mut Values<f32x8<S>>,
    ) -> Option<f32x8<S>> {
        let (space, rules, simd) = (self.space, self.space.rules(), values[0].simd);
        let (zero, filled) = (f32x8::splat(simd, 0.0), space.state(self.block, group.rows.start).filled);
        let lower_allowed = !(rules.allowed(filled) - Slots::UPPER).is_empty();
        if !lower_allowed && group.zeros.is_empty() {
            return None;
        }
        let [by_features, by_rolls] =
            if lower_allowed { [&self.by_features[..], &self.by_rolls] } else { [&[][..]; 2] };

        let mut baseline = f32x8::splat(simd, BARRED);
        for upper in &group.zeros {
            baseline = baseline.better(upper.worth(solved, zero));
        }
        for lower in by_features.iter().chain(by_rolls) {
            baseline = baseline.better(lanes_of(simd, lower.after_zero, group));
        }

        // A zero that the compiler can see becomes a call to `memset`, which is slow to start.
        values[FEATURES].fill(std::hint::black_box(zero));
        for (feature, upper) in &group.scores {
            values[feature.index()] = upper.worth(solved, baseline).better(zero);
        }
        for lower in by_features {
            lower.offer(group, baseline, values);
        }
        turn::gather(values, rules.dice());
        for lower in by_rolls {
            lower.offer(group, baseline, values);
        }

        for &roll in rules.special_rolls(filled) {
            for (lane, row) in group.rows.clone().enumerate() {
                let worths = rules.moves(space.state(self.block, row), roll).map(|written| {
                    let index = space.index(written.next);
                    let future = self.earlier.get(index).unwrap_or_else(|| &solved[index - self.block.index(0)]);
                    future - baseline[lane] + f32::from(written.gain)
                });
                values[roll.index()][lane] = worths.fold(BARRED, f32::max);
            }
        }
        Some(baseline)
    }
}
