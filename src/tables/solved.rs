//! A table's values with their layout, read by state.

use super::{Damage, Table, TableKind};
use crate::engine::{self, DuelSeat, Policy, Recalled, TableLayout};
use crate::rules::State;

pub(crate) struct Solved {
    pub layout: TableLayout,
    pub table: Table<f32>,
}

impl Solved {
    pub fn has(&self, kind: TableKind, state: State) -> bool {
        self.layout.kind == kind && self.layout.space.covers(state)
    }

    /// All that the table has of a state.
    #[inline]
    pub fn values(&self, state: State) -> Result<&[f32], Damage> {
        self.table.get(self.layout.range(state))
    }

    /// In a game of two, the chance of the player in `seat`, who has the first of `states` and is `lead` ahead.
    #[inline]
    pub fn duel_chance(&self, seat: DuelSeat, states: [State; 2], lead: i32) -> Result<f64, Damage> {
        self.layout.duel_chance(seat, states, lead, |place| Ok(self.table.get(place..place + 1)?[0]))
    }

    /// A state's one value, where no rolls are saved.
    #[inline]
    pub fn value(&self, state: State) -> Result<f64, Damage> {
        Ok(self.values(state)?[0].into())
    }

    /// A state's value with so many saved rolls.
    pub fn rung(&self, state: State, saved: u8) -> Result<f64, Damage> {
        match self.values(state)?.get(usize::from(saved)) {
            Some(&value) => Ok(value.into()),
            None => {
                Ok(Recalled::of(self.layout.space.rules(), &|state| self.values(state), state, saved)?
                    .value(state, saved))
            }
        }
    }

    /// A state's curve in a target table, with so many saved rolls.
    #[inline]
    pub fn curve(&self, state: State, saved: u8) -> Result<&[f32], Damage> {
        Ok(engine::curve(self.layout.space.rules(), self.values(state)?, state, saved))
    }

    /// The play that an expected-score table implies, where no rolls are saved. It must have been checked whole.
    pub fn policy(&self) -> Policy<'_> {
        Policy { space: &self.layout.space, expected: self.table.all().expect("the table was checked whole") }
    }
}
