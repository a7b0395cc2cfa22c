//! The chance of ending ahead of some rivals.
//!
//! Each player's curve is read as that player's distribution of final totals, independent of the others.

use crate::engine::chance_of;
use crate::engine::turn::WIDTH;
use crate::game::{MAX_PLAYERS, Scorecard};
use crate::rules::{Move, Rules, State};

/// A sheet between turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standing {
    pub state: State,
    pub total: u32,
    /// The rolls kept from earlier turns.
    pub saved: u8,
    /// The player's place at the table, where that is known.
    pub seat: Option<usize>,
}

impl Standing {
    pub fn of(card: &Scorecard) -> Self {
        Self::new(card.state(), card.total(), card.saved_rolls() as u8)
    }

    pub fn new(state: State, total: u32, saved: u8) -> Self {
        Self { state, total, saved, seat: None }
    }

    pub fn in_seat(self, seat: usize) -> Self {
        Self { seat: Some(seat), ..self }
    }

    /// Before a game's first turn.
    pub fn start(rules: &Rules) -> Self {
        Self::new(rules.start(), 0, 0)
    }

    pub fn after(self, written: &Move, kept: u8) -> Self {
        Self { state: written.next, total: self.total + u32::from(written.gain), saved: kept, ..self }
    }
}

/// What each final total is worth against some rivals.
pub(super) struct Field {
    lowest: u32,
    /// The expected share of first place, from the lowest total up.
    shares: Vec<f64>,
    /// How much the share rises with each further point.
    rises: Vec<f32>,
}

impl Field {
    /// `rivals` are totals so far with their curves. The player ends with `lowest` and at most `span` more.
    pub fn new(rivals: &[(u32, &[f32])], lowest: u32, span: u32) -> Self {
        let totals = lowest..lowest + span + 1;
        let shares: Vec<f64> = match *rivals {
            [rival] => totals.map(|total| share_against_one(rival, total)).collect(),
            _ => totals.map(|total| share(rivals, total)).collect(),
        };
        let rises = shares.windows(2).map(|pair| (pair[1] - pair[0]) as f32).collect();
        Self { lowest, shares, rises }
    }

    /// The expected share of first place, from the lowest total up.
    pub fn shares(&self) -> &[f64] {
        &self.shares
    }

    /// The chance of a player who has `total` and this curve ahead.
    pub fn chance(&self, total: u32, curve: &[f32]) -> f64 {
        let above = (total - self.lowest) as usize;
        let rises = &self.rises[above..];
        let ((curve, curve_rest), mut sums) = (curve.as_chunks::<WIDTH>(), [0.0; WIDTH]);
        for (chances, rises) in curve.iter().zip(rises.as_chunks::<WIDTH>().0) {
            for lane in 0..WIDTH {
                sums[lane] += chances[lane] * rises[lane];
            }
        }
        let rest = curve_rest.iter().zip(&rises[curve.len() * WIDTH..]).map(|(chance, rise)| chance * rise);
        (self.shares[above] + sums.into_iter().chain(rest).map(f64::from).sum::<f64>()).clamp(0.0, 1.0)
    }
}

/// As [`share`], several times as fast. Simulations spend much of their time here.
#[inline]
fn share_against_one((so_far, curve): (u32, &[f32]), total: u32) -> f64 {
    let needed = i64::from(total) - i64::from(so_far);
    1.0 - (f64::from(chance_of(curve, needed)) + f64::from(chance_of(curve, needed + 1))) / 2.0
}

/// The expected share of first place for a final total.
fn share(rivals: &[(u32, &[f32])], total: u32) -> f64 {
    // The chance that nobody is above the total and exactly so many are level with it.
    let mut level = [0.0; MAX_PLAYERS];
    level[0] = 1.0;
    for (seen, &(so_far, curve)) in rivals.iter().enumerate() {
        let needed = i64::from(total) - i64::from(so_far);
        let [reaches, passes] = [needed, needed + 1].map(|points| f64::from(chance_of(curve, points)));
        for tied in (0..=seen).rev() {
            level[tied + 1] += level[tied] * (reaches - passes);
            level[tied] *= 1.0 - reaches;
        }
    }
    level[..=rivals.len()].iter().zip(1..).map(|(chance, sharing)| chance / f64::from(sharing)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_first_place_counts_as_its_share() {
        let finished: [(u32, &[f32]); 3] = [(200, &[]), (200, &[]), (150, &[])];
        assert_eq!([199, 200, 201].map(|total| share(&finished, total)), [0.0, 1.0 / 3.0, 1.0]);
    }

    #[test]
    fn one_rival_is_a_field_like_any_other() {
        let rival: (u32, &[f32]) = (10, &[0.75, 0.5, 0.125]);
        assert!((8..16).all(|total| share_against_one(rival, total) == share(&[rival], total)));
    }

    #[test]
    fn equal_players_have_equal_chances() {
        let curve: Vec<f32> = (1..=20).map(|points| 1.0 - points as f32 / 21.0).collect();
        let field = Field::new(&[(10, &curve), (10, &curve)], 10, 20);
        assert!((field.chance(10, &curve) - 1.0 / 3.0).abs() < 1e-6);
    }
}
