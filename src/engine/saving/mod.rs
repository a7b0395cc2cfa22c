//! The game in which a turn's unused rolls are kept.
//!
//! A roll with `r` rolls in hand is worth the better of its best box, valued with `r` saved, and its best hold,
//! averaged over the rolls with `r - 1` in hand. So one climb from `r = 0` values a state for every number of saved
//! rolls. Those values are the state's *ladder*, and each rung is one pass of the turn kernel.

mod climb;
mod group;
mod ladders;
mod recall;
mod solve;
#[cfg(test)]
mod tests;

pub(super) use climb::climb_ladder;
pub(super) use ladders::Ladders;
pub(crate) use recall::Recalled;
pub(super) use solve::{scratch_len, solve};
