//! Backward induction goes a layer at a time. Nothing in a layer depends on the rest of it, so threads share it out.

use crate::runtime::{Meter, Runtime};

/// Gives each task the next so many of the layer's `values`, for `solve` to fill in.
pub(super) fn solve_layer<T: Send>(
    runtime: &Runtime,
    progress: &Meter<'_>,
    mut values: &mut [f32],
    tasks: impl Iterator<Item = (T, usize)> + Send,
    solve: impl Fn(T, &mut [f32]) + Sync,
) {
    let shares = tasks.map(|(task, len)| (task, values.split_off_mut(..len).expect("the tasks fit their layer")));
    runtime.map(shares, |(task, share)| {
        solve(task, share);
        progress.advance(share.len() as u64);
    });
}
