//! The climb that values a turn for every number of saved rolls.

use crate::engine::turn::{self, Lanes, Roll, Values};
use crate::rules::Rules;
use crate::rules::lattice::Node;

/// Tells `found` each number of saved rolls below `rungs`, and the turn's value with that many. `decide` is the step
/// of a [`turn::climb`].
#[inline(always)]
pub(in crate::engine) fn climb_ladder<V: Lanes>(
    rules: &Rules,
    rungs: usize,
    values: &mut Values<V>,
    mut decide: impl FnMut(&mut Values<V>, Roll),
    mut found: impl FnMut(usize, V),
) {
    // A turn that has not begun is worth as much as holding no dice, with all its rolls in hand.
    let most_in_hand = rules.rolls() + rungs as u8 - 1;
    turn::climb(
        rules,
        most_in_hand,
        values,
        #[inline(always)]
        |values, roll| {
            if let Some(saved) = roll.in_hand.checked_sub(rules.rolls()) {
                found(saved.into(), values[Node::EMPTY.index()]);
            }
            if roll.in_hand < most_in_hand {
                decide(values, roll);
            }
        },
    );
}
