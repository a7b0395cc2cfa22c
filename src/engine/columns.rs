//! What the exits are worth in expected points to up to eight unrelated states, a state a lane.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::exits::{BARRED, Exits};
use super::turn::{ForPoints, Unit, WIDTH};
use crate::rules::{Outcome, Rules, State};

/// What is solved of a state that a move leads to, by the rolls that are saved.
#[derive(Clone, Copy)]
pub(super) struct Later<'a> {
    pub points: &'a [f32],
    /// Empty unless the chance of the bonus is being solved.
    pub bonus: &'a [f32],
}

/// A column for each of the [`Exits::leads`], with a cell for each number of rolls that the turn can keep.
#[derive(Default)]
pub(super) struct WorthColumns {
    height: usize,
    points: Vec<[f32; WIDTH]>,
    bonus: Vec<[f32; WIDTH]>,
}

impl WorthColumns {
    /// Takes up `states`, and returns their exits. Worths are counted from each lane's baseline, which keeps them
    /// small, and so their rounding.
    #[inline]
    pub fn load<'r, 't>(
        &mut self,
        rules: &'r Rules,
        (states, baselines): (&[State], &[f32; WIDTH]),
        height: usize,
        later: impl Fn(State) -> Later<'t>,
    ) -> Exits<'r> {
        let exits = Exits::of(rules, states);
        self.height = height;
        self.points.resize(Exits::count(rules) * height, [0.0; WIDTH]);
        self.bonus.resize(self.points.len(), [0.0; WIDTH]);
        let leads = exits.allowed().iter().flat_map(|slot| rules.leads(slot)).map(|lead| lead.id);
        leads.chain(exits.all_special()).for_each(|exit| {
            self.points[exit * height..][..height].fill([BARRED; WIDTH]);
        });
        for (lane, (&state, baseline)) in states.iter().zip(baselines).enumerate() {
            exits.leads(
                state,
                #[inline(always)]
                |exit, written| {
                    let (cells, later) = (exit * height..(exit + 1) * height, later(written.next));
                    for (cell, points) in self.points[cells.clone()].iter_mut().zip(later.points) {
                        cell[lane % WIDTH] = points - baseline + f32::from(written.gain);
                    }
                    for (cell, &chance) in self.bonus[cells].iter_mut().zip(later.bonus) {
                        cell[lane % WIDTH] = if written.wins_bonus { 1.0 } else { chance };
                    }
                },
            );
        }
        exits
    }

    /// The worth of an ordinary roll's exit, keeping so many rolls.
    #[inline(always)]
    pub fn outcome<S: Unit, V: ForPoints<S>>(&self, simd: S, outcome: &Outcome, kept: u8) -> V {
        self.cell(simd, outcome.lead, outcome.adds, kept)
    }

    /// The same for a special roll's.
    #[inline(always)]
    pub fn special<S: Unit, V: ForPoints<S>>(&self, simd: S, exit: usize, kept: u8) -> V {
        self.cell(simd, exit, 0, kept)
    }

    #[inline(always)]
    fn cell<S: Unit, V: ForPoints<S>>(&self, simd: S, column: usize, adds: u16, kept: u8) -> V {
        let cell = column * self.height + usize::from(kept);
        let points = f32x8::load_array(simd, self.points[cell]) + f32::from(adds);
        V::new(
            points,
            #[inline(always)]
            || f32x8::load_array(simd, self.bonus[cell]),
        )
    }
}
