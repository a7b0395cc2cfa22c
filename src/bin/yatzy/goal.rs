//! The flags for a goal, which `play` and `review` each describe in their own words.

use yatzy_advisor::game::Strategy;

/// What `--win`, `--target` and `--expected` ask for. At most one of them is given.
pub fn from_flags(win: bool, target: Option<u32>, expected: bool) -> Option<Strategy> {
    win.then_some(Strategy::Win).or(target.map(Strategy::Target)).or(expected.then_some(Strategy::Expected))
}
