//! The passes written out, so that every operand is a fixed offset and no index is loaded. They give the bits of the
//! loops, but take longer to compile than the rest of the crate, so only release builds have them.
//!
//! Their speed is that at which the CPU can fetch them, so fewer and shorter instructions are what counts.

use std::sync::atomic::{Ordering, compiler_fence};

use seq_macro::seq;

use super::{ByPlace, Choose, Lanes, best_of, choose_one, gather_one, mean_of};
use crate::rules::lattice::{BUILT, Offset};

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
pub fn gather<V: Choose>(values: &mut impl ByPlace<V>, dice: usize) {
    match dice {
        6 => each!(N in 462..924 => gather_one(values, const { Offset::new(N) }, const { BUILT.features[N].to() })),
        _ => each!(N in 210..462 => gather_one(values, const { Offset::new(N) }, const { BUILT.features[N].to() })),
    }
}

#[inline(always)]
pub fn average<V: Lanes>(values: &mut impl ByPlace<V>, dice: usize) {
    if dice == 6 {
        each!(N in 0..252 => *values.at(const { Offset::new(461 - N) }) = mean_of(values, const { BUILT.larger[461 - N] }));
    }
    each!(N in 0..210 => *values.at(const { Offset::new(209 - N) }) = mean_of(values, const { BUILT.larger[209 - N] }));
}

#[inline(always)]
pub fn choose<V: Choose>(values: &mut impl ByPlace<V>, dice: usize) {
    // A build that is optimised for size would fill `[empty; 36]` by a loop, and then keep it in memory.
    let mut latest = seq!(N in 0..36 { [#(*values.at(const { Offset::new(0) }),)*] });
    seq!(N in 0..461 {
        const { WALK.visits[N] }.choose(values, &mut latest);
    });
    if dice == 6 {
        each!(N in 462..924 => choose_one(values, const { Offset::new(N) }, const { BUILT.parts[N].to() }));
    }
}

/// The handfuls of one to five dice, depth first and highest faces first. Each comes after all its parts, and so
/// soon after two of them that those are still in registers.
struct Walk {
    visits: [Visit; 461],
    len: usize,
}

static WALK: Walk = {
    let empty =
        Visit { node: Offset::new(0), far_parts: &[], has_near_pair: false, size: 0, highest: 0, next_highest: 0 };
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
            let (larger, size) = (BUILT.larger[node][face], from.size + 1);
            // There are registers enough for the two largest sizes only.
            let has_near_pair = size > 3 && face != from.highest;
            let far_parts = BUILT.parts[larger.index()].to().split_at(1 + has_near_pair as usize).1;
            let visit =
                Visit { node: larger, far_parts, has_near_pair, size, highest: face, next_highest: from.highest };
            self.visits[self.len] = visit;
            self.len += 1;
            self.extend(larger.index(), visit);
        }
    }
}

#[derive(Clone, Copy)]
struct Visit {
    node: Offset,
    /// The parts that must be loaded.
    far_parts: &'static [Offset],
    /// Whether two parts are in registers, and not only the one without its highest die.
    has_near_pair: bool,
    size: usize,
    /// The faces of its two highest dice, from 0.
    highest: usize,
    next_highest: usize,
}

impl Visit {
    /// `latest` has the last value chosen for each size and highest face, which the compiler keeps in registers.
    #[inline(always)]
    fn choose<V: Choose>(self, values: &mut impl ByPlace<V>, latest: &mut [V; 36]) {
        let smaller = 6 * (self.size - 1);
        let mut best = latest[smaller + self.next_highest].better(*values.at(self.node));
        if self.has_near_pair {
            best = best.better(latest[smaller + self.highest]);
        }
        best = best_of(values, best, self.far_parts);
        (*values.at(self.node), latest[6 * self.size + self.highest]) = (best, best);
        forget();
    }
}
