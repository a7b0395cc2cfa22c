//! The passes written out, so that every operand is a fixed offset and no index is loaded. They give the bits of the
//! loops, but take longer to compile than the rest of the crate, so only native release builds have them.
//!
//! Their speed is that at which the CPU can fetch them, so fewer and shorter instructions are what counts.

use std::sync::atomic::{Ordering, compiler_fence};

use seq_macro::seq;

use super::{Choose, Lanes, Values, best_of, choose_one, gather_one, mean_of};
use crate::rules::lattice::{LATTICE, Links, Place};

/// Makes the compiler forget what it has loaded and stored. Given a whole pass at once, it keeps hundreds of values
/// alive, and spilling them costs more than reloading.
#[inline(always)]
fn forget() {
    compiler_fence(Ordering::SeqCst);
}

/// Runs `$step` for each `N` of a range, and [`forget`]s after every twelve.
macro_rules! each {
    (N in $from:literal..$to:literal => $step:expr) => {{
        seq!(N in $from..$to {
            $step;
            if const { N % 12 == 0 } {
                forget();
            }
        });
    }};
}

#[inline(always)]
pub fn gather<V: Choose>(values: &mut Values<V>, dice: usize) {
    match dice {
        6 => each!(N in 462..924 => gather_one(values, const { Place::new(N) }, const { LATTICE.features[N] }.to())),
        _ => each!(N in 210..462 => gather_one(values, const { Place::new(N) }, const { LATTICE.features[N] }.to())),
    }
}

#[inline(always)]
pub fn average<V: Lanes>(values: &mut Values<V>, dice: usize) {
    if dice == 6 {
        each!(N in 0..252 => mean_of(values, 461 - N, const { LATTICE.larger[461 - N] }));
    }
    each!(N in 0..210 => mean_of(values, 209 - N, const { LATTICE.larger[209 - N] }));
}

#[inline(always)]
pub fn choose<V: Choose>(values: &mut Values<V>, dice: usize) {
    let mut latest = [[values[0]; 6]; 6];
    seq!(N in 0..461 {
        const { WALK.visits[N] }.choose(values, &mut latest);
    });
    if dice == 6 {
        each!(N in 462..924 => choose_one(values, const { Place::new(N) }, const { LATTICE.parts[N] }.to()));
    }
}

/// The handfuls of one to five dice, depth first and highest faces first. Each comes after all its parts, and so
/// soon after two of them that those are still in registers.
struct Walk {
    visits: [Visit; 461],
    len: usize,
}

static WALK: Walk = {
    let empty = Visit { parts: LATTICE.parts[0], size: 0, highest: 0, next_highest: 0 };
    let mut walk = Walk { visits: [empty; _], len: 0 };
    walk.extend(0, empty);
    walk
};

impl Walk {
    /// Visits all that adds dice to `node`, none of them below its highest face.
    const fn extend(&mut self, node: usize, from: Visit) {
        let mut face = 6;
        while from.size < 5 && face > from.highest {
            face -= 1;
            let larger = LATTICE.larger[node][face].index();
            let visit =
                Visit { parts: LATTICE.parts[larger], size: from.size + 1, highest: face, next_highest: from.highest };
            self.visits[self.len] = visit;
            self.len += 1;
            self.extend(larger, visit);
        }
    }
}

#[derive(Clone, Copy)]
struct Visit {
    parts: Links,
    size: usize,
    /// The faces of its two highest dice, from 0.
    highest: usize,
    next_highest: usize,
}

impl Visit {
    /// `latest` has the last value chosen for each size and highest face, which the compiler keeps in registers.
    #[inline(always)]
    fn choose<V: Choose>(self, values: &mut Values<V>, latest: &mut [[V; 6]; 6]) {
        let (node, smaller) = (self.parts.from, &latest[self.size - 1]);
        let mut best = smaller[self.next_highest].better(*node.of(values));
        let mut rest = &self.parts.to()[1..];
        // There are registers enough for the two largest sizes only.
        if self.size > 3 && self.highest != self.next_highest {
            best = best.better(smaller[self.highest]);
            rest = &rest[1..];
        }
        best = best_of(values, best, rest);
        (*node.of(values), latest[self.size][self.highest]) = (best, best);
        forget();
    }
}
