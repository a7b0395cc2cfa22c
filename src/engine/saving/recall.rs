//! Reading ladders from a table, and solving again those of a round that it leaves out. They come out the same.

use super::group::LadderGroup;
use crate::engine::columns::Later;
use crate::engine::exits::Exits;
use crate::engine::turn::WIDTH;
use crate::rules::{Rules, State};
use crate::stored::Damage;

/// Gives a state's ladder in a table; an empty one if its round is left out.
type Stored<'a> = dyn Fn(State) -> Result<&'a [f32], Damage> + 'a;

/// The lowest rungs of some states of one round.
pub(crate) struct Recalled {
    /// Sorted.
    states: Vec<State>,
    rungs: usize,
    values: Vec<f32>,
}

impl Recalled {
    /// Of one state, up to `saved` rolls.
    pub fn of(rules: &Rules, stored: &Stored<'_>, state: State, saved: u8) -> Result<Self, Damage> {
        Self::new(rules, stored, vec![state], usize::from(saved) + 1)
    }

    /// Of every state that a turn from `state`, begun with `saved` rolls, can lead to.
    pub fn after(rules: &Rules, stored: &Stored<'_>, state: State, saved: u8) -> Result<Self, Damage> {
        Self::new(rules, stored, successors(rules, &[state]), usize::from(saved) + 1 + rules.spare_rolls())
    }

    fn new(rules: &Rules, stored: &Stored<'_>, states: Vec<State>, rungs: usize) -> Result<Self, Damage> {
        let mut values = Vec::with_capacity(states.len() * rungs);
        if rules.open(states[0]).is_empty() {
            values.resize(states.len() * rungs, 0.0);
        } else if stored(states[0])?.is_empty() {
            let later = Self::new(rules, stored, successors(rules, &states), rungs + rules.spare_rolls())?;
            let mut group = LadderGroup::new(rules);
            for states in states.chunks(WIDTH) {
                group.load(states, rungs, |next| Later { points: later.ladder(next), bonus: &[] });
                group.solve();
                (0..states.len()).for_each(|lane| values.extend(group.rungs.iter().map(|rung| rung.points[lane])));
            }
        } else {
            for &state in &states {
                values.extend(&stored(state)?[..rungs]);
            }
        }
        Ok(Self { states, rungs, values })
    }

    fn ladder(&self, state: State) -> &[f32] {
        let place = self.states.binary_search(&state).expect("only the recalled states are asked for");
        &self.values[place * self.rungs..][..self.rungs]
    }

    pub fn value(&self, state: State, saved: u8) -> f64 {
        self.ladder(state)[usize::from(saved)].into()
    }
}

/// Sorted, and each once.
fn successors(rules: &Rules, states: &[State]) -> Vec<State> {
    let mut found = Vec::new();
    for &state in states {
        Exits::of(rules, &[state]).leads(state, |_, written| found.push(written.next));
    }
    found.sort_unstable();
    found.dedup();
    found
}
