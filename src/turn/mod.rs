//! The turn kernel. It knows dice and lanes, and nothing of boxes.
//!
//! A turn works in place on one value for each handful of dice. The caller values the whole rolls; then
//! [`average`] values each hold by what rolling on from it brings, and [`choose`] values each roll by its best
//! hold. [`spread`] runs `average` backwards, for probabilities.
//!
//! The two hot passes are unrolled over the constant lattice, so that every operand is a fixed offset and no
//! index is loaded.

mod lanes;

use std::sync::atomic::{Ordering, compiler_fence};

pub(crate) use lanes::{Choose, Lanes, Tagged, Vectors, WIDTH, with_simd};
use seq_macro::seq;

use crate::dice::lattice::{self, CAPACITY, LATTICE};

/// One value for each handful, indexed by [`lattice::Node::index`].
pub(crate) type Values<V> = [V; CAPACITY];

/// The expected value of a whole turn of three rolls, given what each final roll is worth.
#[inline(always)]
pub(crate) fn play<V: Lanes>(values: &mut Values<V>, dice: usize) -> V {
    for _ in 0..2 {
        average(values, dice);
        choose(values, dice);
    }
    first_roll(values, dice)
}

/// Largest first, makes each hold the mean of its six one-die extensions.
#[inline(never)]
pub(crate) fn average<V: Lanes>(values: &mut Values<V>, dice: usize) {
    /// The `N`th hold down from the largest there is.
    #[inline(always)]
    fn hold<V: Lanes, const N: usize>(values: &mut Values<V>) {
        let (node, [a, b, c, d, e, f]) = const { (461 - N, LATTICE.larger[461 - N]) };
        let at = |node: u16| values[usize::from(node)];
        values[node] = at(a).plus(at(b)).plus(at(c)).plus(at(d).plus(at(e)).plus(at(f))).times(1.0 / 6.0);
        limit_reordering(node);
    }
    values[0].compiled(
        #[inline(always)]
        || {
            if dice == 6 {
                seq!(N in 0..252 { hold::<V, N>(values); });
            }
            seq!(N in 252..462 { hold::<V, N>(values); });
        },
    );
}

/// Smallest first, makes each handful the best of itself and its one-die-smaller parts.
#[inline(never)]
pub(crate) fn choose<V: Choose>(values: &mut Values<V>, dice: usize) {
    #[inline(always)]
    fn handful<V: Choose, const N: usize>(values: &mut Values<V>) {
        let (parts, count) = const { (LATTICE.smaller[N], LATTICE.distinct[N] as usize) };
        let mut best = values[N];
        for &part in &parts[..count] {
            best = best.better(values[usize::from(part)]);
        }
        values[N] = best;
        limit_reordering(N);
    }
    values[0].compiled(
        #[inline(always)]
        || {
            seq!(N in 1..462 { handful::<V, N>(values); });
            if dice == 6 {
                seq!(N in 462..924 { handful::<V, N>(values); });
            }
        },
    );
}

/// Lets the compiler keep values in registers across a few nodes only. Given the whole pass at once, it keeps
/// hundreds alive and spills them, which costs more than loading them again.
#[inline(always)]
fn limit_reordering(node: usize) {
    if node.is_multiple_of(6) {
        compiler_fence(Ordering::SeqCst);
    }
}

/// The mean over a throw of all the dice.
#[inline(always)]
fn first_roll<V: Lanes>(values: &Values<V>, dice: usize) -> V {
    const WEIGHTS: [f32; CAPACITY] = {
        let (mut weights, mut node) = ([0.0; CAPACITY], 0);
        while node < LATTICE.orders.len() {
            weights[node] = LATTICE.orders[node] as f32;
            node += 1;
        }
        weights
    };
    // Six independent sums hide the adder's latency; 252 and 462 are both multiples of six.
    let mut sums = [values[0].times(0.0); 6];
    let (rolls, weights) = (&values[lattice::level(dice)], &WEIGHTS[lattice::level(dice)]);
    for (rolls, weights) in rolls.as_chunks::<6>().0.iter().zip(weights.as_chunks::<6>().0) {
        for ((sum, roll), &weight) in sums.iter_mut().zip(rolls).zip(weights) {
            *sum = sum.plus(roll.times(weight.into()));
        }
    }
    let [a, b, c, d, e, f] = sums;
    a.plus(b).plus(c).plus(d.plus(e).plus(f)).over(6u32.pow(dice as u32).into())
}

/// Rolls the missing dice: passes the probability of each hold on to the whole rolls that it leads to.
#[inline(always)]
pub(crate) fn spread<V: Lanes>(mass: &mut Values<V>, dice: usize) {
    for (hold, larger) in LATTICE.larger[..lattice::level(dice).start].iter().enumerate() {
        let share = mass[hold].times(1.0 / 6.0);
        for &next in larger {
            let next = usize::from(next) % CAPACITY;
            mass[next] = mass[next].plus(share);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn valued(dice: usize, worth: impl Fn(crate::Dice) -> f64) -> f64 {
        let mut values = [0.0; CAPACITY];
        lattice::rolls(dice).for_each(|roll| values[roll.index()] = worth(roll.dice()));
        play(&mut values, dice)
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
