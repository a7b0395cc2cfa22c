//! Target curves with saved rolls. A state has one curve for each rung, end to end.

use std::convert::Infallible;

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use super::climb::climb;
use crate::engine::endings::Endings;
use crate::engine::target::{Row, Shifted, lanes_of};
use crate::engine::turn::{Unit, WIDTH};
use crate::rules::lattice::CAPACITY;
use crate::rules::{Rules, State};

/// The curves of the state that a move leads to.
#[derive(Clone, Copy, Default)]
struct Next<'a> {
    curves: &'a [f32],
    /// Of each curve.
    len: usize,
    /// What to add to a place in the row's own curves, for the points then needed.
    offset: i64,
}

#[inline(always)]
pub(in crate::engine) fn solve_rows<'a, S: Unit>(
    simd: S,
    rules: &Rules,
    rows: &mut [Row<'_>],
    exactly: f32,
    curves_of: &dyn Fn(State) -> Shifted<'a>,
) {
    let mut values = [f32x8::splat(simd, 0.0); CAPACITY];
    for Row { state, first, curve: curves } in rows {
        if rules.open(*state).is_empty() {
            curves.fill(exactly);
            continue;
        }
        let Ok(endings) = Endings::new(rules, *state, |written| {
            let Shifted { values: curves, offset } = curves_of(written.next);
            let len = curves.len() / rules.rungs(written.next);
            Ok::<_, Infallible>(Next { curves, len, offset: offset + *first - i64::from(written.gain) })
        });
        let len = curves.len() / rules.rungs(*state);
        for done in (0..len).step_by(WIDTH) {
            let lanes = WIDTH.min(len - done);
            climb(
                rules,
                rules.rungs(*state),
                &mut values,
                #[inline(always)]
                |values, kept| {
                    endings.score(
                        rules,
                        values,
                        #[inline(always)]
                        |next| lanes_of(simd, &next.curves[kept * next.len..][..next.len], next.offset + done as i64),
                    );
                },
                #[inline(always)]
                |saved, best| curves[saved * len + done..][..lanes].copy_from_slice(&best.as_slice()[..lanes]),
            );
        }
    }
}
