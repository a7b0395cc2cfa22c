//! What a plan asks of the tables, and reads from them.

use super::field::Standing;
use crate::engine::{Recalled, Turn};
use crate::rules::{Rules, State};
use crate::tables::{Damage, Route, Solved};

/// Something that a plan asks of the tables.
pub(crate) enum Want {
    Table(Route),
    /// A sheet's curve in an estimate: from target curves, from expected points, or from both. Expected points also
    /// stand in for target curves that cannot be had.
    Curve {
        state: State,
        exact: bool,
        sketched: bool,
    },
}

/// The expected points after each move of one turn.
pub(super) enum PointsAhead<'a> {
    Table(&'a Solved),
    Recalled(Recalled),
}

impl<'a> PointsAhead<'a> {
    pub fn new(expected: &'a Solved, player: Standing) -> Result<Self, Damage> {
        let rules = expected.layout.space.rules();
        if rules.saves_rolls() {
            return Recalled::after(rules, &|state| expected.values(state), player.state, player.saved)
                .map(Self::Recalled);
        }
        Ok(Self::Table(expected))
    }

    #[inline]
    pub fn value(&self, next: State, kept: u8) -> Result<f64, Damage> {
        match self {
            Self::Table(expected) => expected.value(next),
            Self::Recalled(recalled) => Ok(recalled.value(next, kept)),
        }
    }

    /// Later turns count for `foresight` of their expected points.
    pub fn turn(&self, rules: &Rules, Standing { state, saved, .. }: Standing, foresight: f64) -> Result<Turn, Damage> {
        // The moves of a lower box follow each other, and lead to one state.
        let (mut last, mut later) = (None, 0.0);
        Turn::new(rules, state, saved, |written, kept| {
            if last.replace((written.next, kept)) != Some((written.next, kept)) {
                later = foresight * self.value(written.next, kept)?;
            }
            Ok(f64::from(written.gain) + later)
        })
    }
}
