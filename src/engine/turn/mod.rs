//! The turn kernel. It knows dice and lanes, and nothing of boxes.
//!
//! A turn works in place on one value for each handful of dice. The caller values the whole rolls, with the help of
//! [`gather`]; then [`average`] values each hold by what rolling on from it brings, and [`choose`] values each roll
//! by its best hold. [`spread`] runs `average` backwards, for probabilities.

#[cfg(all(target_feature = "simd128", not(debug_assertions)))]
mod halves;
mod lanes;
mod paired;
mod sweep;
#[cfg(all(any(target_feature = "simd128", not(target_family = "wasm")), not(debug_assertions)))]
mod unrolled;

pub(crate) use lanes::{Choose, Lanes, Unit, Vectors, WIDTH, with_simd};
pub(crate) use paired::{ForPoints, Tagged, WithBonus};

use fearless_simd::{f32x8, u32x8};
use seq_macro::seq;

use crate::rules::Rules;
use crate::rules::lattice::{self, CAPACITY, LATTICE, Offset};
use sweep::{FEATURES, PARTS};

/// One value for each handful, indexed by [`lattice::Node::index`].
pub(crate) type Values<V> = [V; CAPACITY];

/// What a pass works on: [`Values`], or some of their lanes.
trait ByPlace<V> {
    fn at(&mut self, place: Offset) -> &mut V;
}

impl<V> ByPlace<V> for Values<V> {
    #[inline(always)]
    fn at(&mut self, place: Offset) -> &mut V {
        place.of(self)
    }
}

/// One of a turn's rolls.
#[derive(Clone, Copy)]
pub(crate) struct Roll {
    /// The rolls that may still follow it, saved ones included.
    pub in_hand: u8,
    /// Whether it is the turn's first, on a sheet where that can earn more.
    pub is_first: bool,
    /// Whether the boxes must be scored for it. If not, they are worth what they were with one roll less in hand.
    pub is_scored: bool,
}

/// The loop over a turn's rolls, from the last to the one with `most_in_hand` to follow.
///
/// `decide` is given the worth of every hold, and must make each whole roll the best of its boxes and its holds.
#[inline(always)]
pub(crate) fn climb<V: Lanes>(
    rules: &Rules,
    most_in_hand: u8,
    values: &mut Values<V>,
    mut decide: impl FnMut(&mut Values<V>, Roll),
) {
    for in_hand in 0..=most_in_hand {
        if in_hand > 0 {
            average(values, rules.dice());
        }
        let is_first = rules.is_first_roll(in_hand);
        decide(values, Roll { in_hand, is_first, is_scored: in_hand == 0 || is_first || rules.saves_rolls() });
    }
}

/// The expected value of a whole turn of so many `rolls`. `score` values the whole rolls by their best boxes.
#[inline(always)]
pub(crate) fn play<V: Lanes>(
    rules: &Rules,
    rolls: u8,
    values: &mut Values<V>,
    mut score: impl FnMut(&mut Values<V>, Roll),
) -> V {
    climb(
        rules,
        rolls - 1,
        values,
        #[inline(always)]
        |values, roll| decide(rules, values, roll, &mut score),
    );
    first_roll(values, rules.dice())
}

/// The usual step of a [`climb`].
#[inline(always)]
pub(crate) fn decide<V: Choose>(
    rules: &Rules,
    values: &mut Values<V>,
    roll: Roll,
    score: impl FnOnce(&mut Values<V>, Roll),
) {
    if roll.is_scored {
        score(values, roll);
    }
    if roll.in_hand > 0 {
        choose(values, rules.dice());
    }
}

/// The best of `first` and the values at up to six `others`; the earliest on a tie.
#[inline(always)]
#[allow(clippy::len_zero, reason = "the macro counts from 0")]
fn best_of<V: Choose>(values: &mut impl ByPlace<V>, first: V, others: &[Offset]) -> V {
    let mut best = first;
    // Written out, since a build that is optimised for size unrolls no loop and inlines few calls. The length is
    // always a constant.
    seq!(N in 0..6 {
        if others.len() > N {
            best = best.better(*values.at(others[N]));
        }
    });
    best
}

#[inline(always)]
fn gather_one<V: Choose>(values: &mut impl ByPlace<V>, roll: Offset, features: &[Offset]) {
    let [first, others @ ..] = features else { return };
    let first = *values.at(*first);
    *values.at(roll) = best_of(values, first, others);
}

#[inline(always)]
fn choose_one<V: Choose>(values: &mut impl ByPlace<V>, node: Offset, parts: &[Offset]) {
    let own = *values.at(node);
    *values.at(node) = best_of(values, own, parts);
}

#[inline(always)]
fn mean_of<V: Lanes>(values: &mut impl ByPlace<V>, [a, b, c, d, e, f]: [Offset; 6]) -> V {
    let low = values.at(a).plus(*values.at(b)).plus(*values.at(c));
    let high = values.at(d).plus(*values.at(e)).plus(*values.at(f));
    // A sixth has no exact binary form, so multiplying by it would round every value the same way.
    low.plus(high).over(6.0)
}

/// Runs a pass compiled for the instruction set of its lanes: the loop given here, or its namesake in `unrolled`.
macro_rules! pass {
    ($name:ident($values:ident, $dice:ident) $looped:block) => {
        $values[0].compiled(
            #[inline(always)]
            || {
                if V::UNROLLED {
                    #[cfg(not(any(debug_assertions, target_family = "wasm")))]
                    return unrolled::$name($values, $dice);
                }
                #[cfg(all(target_feature = "simd128", not(debug_assertions)))]
                if let Some(halves) = V::halves($values).filter(|_| $dice == halves::DICE) {
                    return halves.each(
                        #[inline(always)]
                        |half| unrolled::$name(half, halves::DICE),
                    );
                }
                $looped
            },
        )
    };
}

/// Makes each whole roll the best of its features. Most boxes look at nothing more, and are scored here at a stroke.
#[inline(never)]
pub(crate) fn gather<V: Choose>(values: &mut Values<V>, dice: usize) {
    pass!(gather(values, dice) {
        FEATURES.each(dice, #[inline(always)] |roll, features| gather_one(values, roll, features));
    });
}

/// Largest first, makes each hold the mean of its six one-die extensions.
#[inline(never)]
fn average<V: Lanes>(values: &mut Values<V>, dice: usize) {
    pass!(average(values, dice) {
        for (hold, &larger) in LATTICE.larger[..lattice::level(dice).start].iter().enumerate().rev() {
            values[hold] = mean_of(values, larger);
        }
    });
}

/// Smallest first, makes each handful the best of itself and its one-die-smaller parts.
#[inline(never)]
pub(crate) fn choose<V: Choose>(values: &mut Values<V>, dice: usize) {
    pass!(choose(values, dice) {
        for size in 1..=dice {
            PARTS.each(size, #[inline(always)] |node, parts| choose_one(values, node, parts));
        }
    });
}

/// As [`choose`], noting in `picks` which handful each value came from. On a tie, a handful keeps its own.
#[inline(always)]
pub(crate) fn choose_and_note<S: Unit>(values: &mut Values<f32x8<S>>, picks: &mut Values<u32x8<S>>, dice: usize) {
    picks[0] = Tagged::new(values[0], 0).tag;
    for size in 1..=dice {
        PARTS.each(
            size,
            #[inline(always)]
            |node, parts| {
                let mut best = Tagged::new(*node.of(values), node.index());
                for part in parts {
                    best = best.better(Tagged { value: *part.of(values), tag: *part.of(picks) });
                }
                (*node.of(values), *node.of(picks)) = (best.value, best.tag);
            },
        );
    }
}

/// The mean over a throw of all the dice.
#[inline(always)]
fn first_roll<V: Lanes>(values: &Values<V>, dice: usize) -> V {
    const WEIGHTS: [f32; CAPACITY] = {
        let (orders, mut weights, mut node) = (lattice::BUILT.orders, [0.0; CAPACITY], 0);
        while node < orders.len() {
            weights[node] = orders[node] as f32;
            node += 1;
        }
        weights
    };
    // Six independent sums hide the adder's latency; 252 and 462 are both multiples of six.
    let mut sums = [values[0].times(0.0); 6];
    let (rolls, weights) = (&values[lattice::level(dice)], &WEIGHTS[lattice::level(dice)]);
    for (rolls, weights) in rolls.as_chunks::<6>().0.iter().zip(weights.as_chunks::<6>().0) {
        seq!(N in 0..6 {
            sums[N] = sums[N].plus(rolls[N].times(weights[N].into()));
        });
    }
    let [a, b, c, d, e, f] = sums;
    a.plus(b).plus(c).plus(d.plus(e).plus(f)).over(6u32.pow(dice as u32).into())
}

/// Rolls the missing dice: passes the probability of each hold on to the whole rolls that it leads to. Each hold is
/// left with the sixth that it gave to each of its extensions.
#[inline(always)]
pub(crate) fn spread<V: Lanes>(mass: &mut Values<V>, dice: usize) {
    for size in 1..=dice {
        for hold in &mut mass[lattice::level(size - 1)] {
            *hold = hold.times(1.0 / 6.0);
        }
        PARTS.each(
            size,
            #[inline(always)]
            |node, parts| {
                let mut sum = *node.of(mass);
                for part in parts {
                    sum = sum.plus(*part.of(mass));
                }
                *node.of(mass) = sum;
            },
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn valued(dice: usize, worth: impl Fn(crate::Dice) -> f64) -> f64 {
        let mut values = [0.0; CAPACITY];
        lattice::rolls(dice).for_each(|roll| values[roll.index()] = worth(roll.dice()));
        let rules = Rules::builder().dice(dice as u32).build().unwrap();
        play(&rules, 3, &mut values, |_, _| ())
    }

    #[test]
    fn each_die_of_chance_is_worth_fourteen_thirds() {
        for dice in [5, 6] {
            assert!((valued(dice, |roll| roll.pips().into()) - dice as f64 * 14.0 / 3.0).abs() < 1e-12);
        }
    }

    #[test]
    fn five_alike_comes_2_783_176_times_in_6_to_the_10th() {
        let chance = valued(5, |roll| f64::from(roll.faces().min() == roll.faces().max()));
        assert!((chance - 2_783_176.0 / 6f64.powi(10)).abs() < 1e-15);
    }

    #[test]
    fn spreading_an_empty_hold_gives_the_first_roll() {
        let mut mass = [0.0; CAPACITY];
        mass[0] = 7776.0;
        spread(&mut mass, 5);
        assert!(lattice::level(5).all(|roll| (mass[roll] - f64::from(LATTICE.orders[roll])).abs() < 1e-9));
    }
}
