//! The turn kernel. It knows dice and lanes, and nothing of boxes.
//!
//! A turn works in place on one value for each handful of dice. The caller values the whole rolls, with the help of
//! [`gather`]; then [`average`] values each hold by what rolling on from it brings, and [`choose`] values each roll
//! by its best hold. [`spread`] runs `average` backwards, for probabilities.

mod lanes;

pub(crate) use lanes::{Choose, Lanes, Tagged, Unit, Vectors, WIDTH, with_simd};

use crate::rules::lattice::{self, CAPACITY, LATTICE, Links};

/// One value for each handful, indexed by [`lattice::Node::index`].
pub(crate) type Values<V> = [V; CAPACITY];

/// The expected value of a whole turn, given what each final roll is worth.
#[inline(always)]
pub(crate) fn play<V: Lanes>(values: &mut Values<V>, dice: usize, rolls: u8) -> V {
    for _ in 1..rolls {
        average(values, dice);
        choose(values, dice);
    }
    first_roll(values, dice)
}

/// Runs `$visit(values, node, links)` for each `N` of a range, with `node` and `links` worked out from `N`.
///
/// Where the lanes are [`Choose::UNROLLED`], the loop is written out, so that every operand is a fixed offset and no
/// index is loaded: about 1.5 times as fast. The fence lets the compiler keep values in registers across a few
/// nodes only. Given a whole pass at once, it keeps hundreds alive, and spilling them costs more than reloading.
///
/// Written out, the passes take longer to compile than the rest of the crate, so only release builds have them.
macro_rules! sweep {
    ($visit:ident($values:ident, $links:ident), $node:ident(N) for N in $from:literal..$to:literal) => {
        if V::UNROLLED && !cfg!(debug_assertions) {
            #[cfg(not(debug_assertions))]
            seq_macro::seq!(N in $from..$to {
                $visit($values, const { $node(N) }, const { LATTICE.$links[$node(N)] });
                if const { $node(N).is_multiple_of(6) } {
                    std::sync::atomic::compiler_fence(std::sync::atomic::Ordering::SeqCst);
                }
            });
        } else {
            for node in ($from..$to).map($node) {
                $visit($values, node, LATTICE.$links[node]);
            }
        }
    };
}

const fn upwards(count: usize) -> usize {
    count
}

/// From the largest hold of six dice.
const fn downwards(count: usize) -> usize {
    lattice::level(5).end - 1 - count
}

#[inline(always)]
fn best_of<V: Choose>(values: &mut Values<V>, node: usize, links: Links) {
    let mut best = values[usize::from(links.to[0]) % CAPACITY];
    for &other in &links.to[1..links.len.into()] {
        best = best.better(values[usize::from(other) % CAPACITY]);
    }
    values[node] = best;
}

#[inline(always)]
fn mean_of<V: Lanes>(values: &mut Values<V>, node: usize, [a, b, c, d, e, f]: [u16; 6]) {
    let at = |node: u16| values[usize::from(node) % CAPACITY];
    // A sixth has no exact binary form, so multiplying by it would round every value the same way.
    values[node] = at(a).plus(at(b)).plus(at(c)).plus(at(d).plus(at(e)).plus(at(f))).over(6.0);
}

/// Makes each whole roll the best of its features. Most boxes look at nothing more, and are scored here at a stroke.
#[inline(never)]
pub(crate) fn gather<V: Choose>(values: &mut Values<V>, dice: usize) {
    values[0].compiled(
        #[inline(always)]
        || match dice {
            6 => sweep!(best_of(values, features), upwards(N) for N in 462..924),
            _ => sweep!(best_of(values, features), upwards(N) for N in 210..462),
        },
    );
}

/// Largest first, makes each hold the mean of its six one-die extensions.
#[inline(never)]
pub(crate) fn average<V: Lanes>(values: &mut Values<V>, dice: usize) {
    values[0].compiled(
        #[inline(always)]
        || {
            if dice == 6 {
                sweep!(mean_of(values, larger), downwards(N) for N in 0..252);
            }
            sweep!(mean_of(values, larger), downwards(N) for N in 252..462);
        },
    );
}

/// Smallest first, makes each handful the best of itself and its one-die-smaller parts.
#[inline(never)]
pub(crate) fn choose<V: Choose>(values: &mut Values<V>, dice: usize) {
    values[0].compiled(
        #[inline(always)]
        || {
            sweep!(best_of(values, parts), upwards(N) for N in 1..462);
            if dice == 6 {
                sweep!(best_of(values, parts), upwards(N) for N in 462..924);
            }
        },
    );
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
        play(&mut values, dice, 3)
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
