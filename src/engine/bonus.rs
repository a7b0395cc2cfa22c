//! The chance of still winning the bonus from each state, under best-expected-score play.

use super::policy::Policy;
use super::space::Space;
use crate::rules::State;
use crate::runtime::{Progress, Runtime};

pub(super) fn solve(space: &Space, policy: Policy<'_>, runtime: &Runtime, progress: &Progress<'_>) -> Vec<f32> {
    space.backward(
        runtime,
        progress,
        |block| block.rows().len(),
        |block, earlier, own, _| {
            let mut chances = vec![0.0; block.rows().end];
            // In row order, a row's moves are visited after all those of the rows that it leads to.
            let states = block.rows().map(|row| space.state(block, row));
            let states: Vec<State> = states.filter(|state| state.need > 0).collect();
            policy.endings(&states, &mut |state, endings| {
                let mut sum = 0.0;
                for (written, chance) in endings {
                    let index = space.index(written.next);
                    let later =
                        earlier.get(index).map_or_else(|| chances[index - block.index(0)], |&later| later.into());
                    sum += chance * if written.wins_bonus { 1.0 } else { later };
                }
                chances[space.row(state)] = sum;
            });
            own.iter_mut().zip(&chances[block.rows()]).for_each(|(value, &chance)| *value = chance as f32);
        },
    )
}
