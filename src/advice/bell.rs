//! The normal distribution, in plain arithmetic, so that every machine gives the same bits.

use std::sync::LazyLock;

/// The bell is taken to end this many standard deviations from its middle.
const REACH: usize = 8;
/// The steps of the table of tails, in one standard deviation.
const TAIL_STEPS: usize = 16;
/// The cells of a [`Blurred`] function, in one standard deviation.
const CELLS: usize = 3;
const MARGIN: usize = REACH * CELLS;

/// Nearly `e` to the power of minus `x`, for an `x` that is not negative.
fn decay(x: f64) -> f64 {
    1.0 / (0..10).fold(1.0 + x / 1024.0, |power, _| power * power)
}

/// The chance that has these log-odds.
pub(super) fn logistic(log_odds: f64) -> f64 {
    let odds = decay(log_odds.abs());
    (if log_odds < 0.0 { odds } else { 1.0 }) / (1.0 + odds)
}

/// The bell's heights at `count` places around its middle, `steps` to a standard deviation. They add up to 1.
fn weights(count: usize, steps: usize) -> Vec<f64> {
    let places = (0..count).map(|place| (place as f64 - (count - 1) as f64 / 2.0) / steps as f64);
    let heights: Vec<f64> = places.map(|place| decay(place * place / 2.0)).collect();
    let sum: f64 = heights.iter().sum();
    heights.into_iter().map(|height| height / sum).collect()
}

/// Reads between the values, and beyond either end the value there.
#[inline]
fn between(values: &[f64], place: f64) -> f64 {
    let place = place.clamp(0.0, (values.len() - 1) as f64);
    let below = (place as u32 as usize).min(values.len() - 2);
    values[below] + (values[below + 1] - values[below]) * (place - f64::from(below as u32))
}

/// Adds `weight` times the chance of at least `n` to the value for each `n` from 1.
pub(super) fn add_tail(curve: &mut [f32], mean: f64, deviation: f64, weight: f64) {
    static BELOW: LazyLock<Vec<f64>> = LazyLock::new(|| {
        let mut sums = vec![0.0];
        for weight in weights(2 * REACH * TAIL_STEPS, TAIL_STEPS) {
            sums.push(sums[sums.len() - 1] + weight);
        }
        sums
    });
    let (below, step) = (&BELOW[..], TAIL_STEPS as f64 / deviation);
    let mut place = (REACH * TAIL_STEPS) as f64 + (mean - 0.5) * step;
    for chance in curve {
        *chance += (weight * between(below, place)) as f32;
        place -= step;
    }
}

/// A function of whole numbers, averaged over a bell around each place.
pub(super) struct Blurred {
    /// How many numbers a cell has.
    width: f64,
    cells: Vec<f64>,
}

impl Blurred {
    /// `values` start at 0, and stay level beyond their ends. The bell has about `variance`, or a little less.
    pub fn new(values: &[f64], variance: f64) -> Self {
        static WEIGHTS: LazyLock<Vec<f64>> = LazyLock::new(|| weights(2 * MARGIN + 1, CELLS));
        let (width, last) = ((variance.sqrt() as usize / CELLS).max(1), values[values.len() - 1]);
        let mut means = vec![values[0]; 2 * MARGIN];
        for cell in values.chunks(width) {
            means.push((cell.iter().sum::<f64>() + last * (width - cell.len()) as f64) / width as f64);
        }
        means.resize(means.len() + 2 * MARGIN, last);
        let mut cells = vec![0.0; means.len() - 2 * MARGIN];
        for (shift, weight) in WEIGHTS.iter().enumerate() {
            for (cell, mean) in cells.iter_mut().zip(&means[shift..]) {
                *cell += weight * mean;
            }
        }
        Self { width: width as f64, cells }
    }

    /// How far to either side [`Self::at`] must look, to average over a bell of `variance` in all.
    pub fn reach(&self, variance: f64) -> f64 {
        // The cells' means, and reading between them, blur by a quarter of a cell squared.
        let own = ((CELLS * CELLS) as f64 + 0.25) * self.width * self.width;
        (3.0 * (variance - own).max(0.0)).sqrt() / self.width
    }

    /// Three-point Gaussian quadrature makes up the rest of the variance.
    #[inline]
    pub fn at(&self, place: f64, reach: f64) -> f64 {
        let place = (place + 0.5) / self.width + (MARGIN as f64 - 0.5);
        let sides = between(&self.cells, place - reach) + between(&self.cells, place + reach);
        (sides + 4.0 * between(&self.cells, place)) * (1.0 / 6.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tail_and_a_blurred_step_are_the_normal_distribution() {
        let mut curve = [0.0; 200];
        add_tail(&mut curve, 99.5, 20.0, 1.0);
        let step: Vec<f64> = (0..200).map(|total| f64::from(total >= 100)).collect();
        let blurred = Blurred::new(&step, 200.0);
        for (points, chance) in [(60, 0.97725), (100, 0.5), (120, 0.15866), (160, 0.00135)] {
            assert!((f64::from(curve[points - 1]) - chance).abs() < 5e-4, "{points}");
            assert!((blurred.at(199.5 - points as f64, blurred.reach(400.0)) - chance).abs() < 0.015, "{points}");
        }
    }
}
