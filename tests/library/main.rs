//! The library through its public API.

mod brute_force;
mod exactness;
mod properties;

use yatzy_advisor::{Advisor, Config, Rules};

fn advisor(rules: &Rules) -> Advisor {
    Advisor::new(rules, &Config::default().in_memory())
}
