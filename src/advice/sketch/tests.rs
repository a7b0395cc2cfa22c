//! Fits the sketch by least squares to the target curves that 100 games meet with 6 to 14 boxes open.

use super::{FITTED, Fit, Sketcher};
use crate::analysis::Simulation;
use crate::game::Strategy;
use crate::rules::State;
use crate::tables::TableKind;
use crate::{Advisor, Config, Error, Rules};

struct Sample {
    state: State,
    expected: f64,
    curve: Vec<f32>,
}

fn samples(rules: &Rules) -> Result<Vec<Sample>, Error> {
    let (mut advisor, mut states) = (Advisor::new(rules, &Config::default().in_memory()), Vec::new());
    Simulation::replay(&mut advisor, &[Strategy::Expected], 100, 1, |seen| {
        let state = seen.cards[0].state();
        states.extend((seen.rolls_left == 2 && (6..=14).contains(&rules.open(state).len())).then_some(state));
        Ok::<_, Error>(())
    })?;
    let curves = advisor.tables().get(TableKind::Targets, rules.start())?;
    let sample = |state| {
        let curve = curves.curve(state, 0).unwrap().to_vec();
        Ok(Sample { state, expected: advisor.tables().expected(state, 0)?, curve })
    };
    states.into_iter().map(sample).collect()
}

/// The root of the mean squared gap between the sketches and the curves.
fn error(rules: &Rules, fit: Fit, samples: &[Sample]) -> f64 {
    let (sketcher, mut squares, mut count) = (Sketcher::with_fit(rules, fit), 0.0, 0.0);
    for sample in samples {
        for (sketched, exact) in sketcher.curve(sample.state, sample.expected).iter().zip(&sample.curve) {
            (squares, count) = (squares + f64::from(sketched - exact).powi(2), count + 1.0);
        }
    }
    (squares / count).sqrt()
}

/// The fit with each of its numbers in turn multiplied by `factor`.
fn neighbours(fit: Fit, factor: f64) -> [Fit; 11] {
    [
        Fit { full_try: fit.full_try * factor, ..fit },
        Fit { best_try: fit.best_try * factor, ..fit },
        Fit { hit_or_miss: fit.hit_or_miss * factor, ..fit },
        Fit { lower_spread: fit.lower_spread * factor, ..fit },
        Fit { upper_spread: fit.upper_spread * factor, ..fit },
        Fit { halving_boxes: fit.halving_boxes * factor, ..fit },
        Fit { bonus_at_par: fit.bonus_at_par * factor, ..fit },
        Fit { bonus_spread: fit.bonus_spread * factor, ..fit },
        Fit { bonus_dice: fit.bonus_dice * factor, ..fit },
        Fit { bell_optimism: fit.bell_optimism * factor, ..fit },
        Fit { lump_optimism: fit.lump_optimism * factor, ..fit },
    ]
}

#[test]
#[ignore = "solves the whole target table"]
#[allow(clippy::print_stdout, reason = "scripts/fit-sketch shows the fit")]
fn the_sketchs_numbers_are_near_the_best_fit() {
    let rules = Rules::default();
    let samples = samples(&rules).unwrap();
    let in_use = error(&rules, FITTED, &samples);
    let (mut fit, mut least, mut step) = (FITTED, in_use, 0.2);
    while step > 0.005 {
        let tries = [1.0 + step, 1.0 / (1.0 + step)].into_iter().flat_map(|factor| neighbours(fit, factor));
        match tries.map(|fit| (fit, error(&rules, fit, &samples))).min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some(better) if better.1 < least => (fit, least) = better,
            _ => step /= 2.0,
        }
    }
    println!("{} curves: the error is {in_use:.5} as it stands, and {least:.5} with {fit:#.3?}", samples.len());
    assert!(in_use < 1.1 * least);
}
