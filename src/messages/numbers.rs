//! Chances, losses and sizes as people read them.

use super::Text;
use crate::text;

impl Text {
    /// A probability as `56.03%`, or as `1 in 11,000` for a long shot. Only 0 and 1 are shown as 0% and 100%.
    pub fn chance(probability: f64) -> Self {
        let odds = 1.0 / probability;
        match probability {
            ..=0.0 => Self::share(0.0, 0),
            ..1e-12 => {
                let power = odds.log10().floor();
                let digits = [Self::decimal(odds / 10f64.powf(power), 1), (power as i32).into()];
                text!("advice-one-in", odds = Self::joined(digits, "e"))
            }
            ..0.001 => {
                let unit = 10f64.powi(odds.log10() as i32 - 1);
                text!("advice-one-in", odds = Self::grouped(((odds / unit).round() * unit) as u64))
            }
            ..0.9999 => Self::share(probability, 2),
            ..1.0 => Self::share(0.9999, 2).after(">"),
            _ => Self::share(1.0, 0),
        }
    }

    /// A probability in a column of percentages.
    pub fn percent(probability: f64) -> Self {
        match 100.0 * probability {
            ..=0.0 => Self::share(0.0, 0),
            ..0.05 => Self::share(0.001, 1).after("<"),
            ..99.95 => Self::share(probability, 1),
            ..99.999_999_9 => Self::share(0.999, 1).after(">"),
            _ => Self::share(1.0, 0),
        }
    }

    /// A share of 1 as a percentage with so many decimals.
    pub fn share(share: f64, digits: usize) -> Self {
        text!("advice-percent", number = Self::decimal(100.0 * share, digits))
    }

    /// Points lost. A loss too small to show is still told from a tie.
    pub fn points_lost(loss: f64) -> Self {
        if loss > 0.0 && loss < 0.005 { Self::decimal(0.01, 2).after("<") } else { Self::decimal(loss, 2) }
    }

    /// Chance given up, in the style of the `best` chance that it is a part of.
    pub fn chance_lost(loss: f64, best: f64) -> Self {
        match loss {
            _ if best < 0.001 => Self::chance(loss),
            ..0.00005 => Self::share(0.0001, 2).after("<"),
            _ => Self::share(loss, 2),
        }
    }

    /// A number of bytes, in decimal units.
    pub fn size(bytes: u64) -> Self {
        let (divisor, digits, unit) = match bytes {
            0..1_000 => (1.0, 0, "B"),
            1_000..1_000_000 => (1e3, 0, "kB"),
            1_000_000..10_000_000 => (1e6, 1, "MB"),
            10_000_000..1_000_000_000 => (1e6, 0, "MB"),
            _ => (1e9, 1, "GB"),
        };
        Self::joined([Self::decimal(bytes as f64 / divisor, digits), unit.into()], " ")
    }

    fn after(self, sign: &str) -> Self {
        Self::joined([sign.into(), self], "")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Voice;

    #[test]
    fn a_long_shot_is_never_zero_and_a_near_thing_never_certain() {
        let chances = [0.0, 5.6819e-20, 1.3147e-12, 9.3084e-5, 0.002642, 0.56029, 0.99999, 1.0];
        assert_eq!(
            chances.map(|chance| Voice::default().say(Text::chance(chance))),
            ["0%", "1 in 1.8e19", "1 in 760,000,000,000", "1 in 11,000", "0.26%", "56.03%", ">99.99%", "100%"]
        );
    }
}
