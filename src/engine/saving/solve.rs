//! Backward induction over ladders, a layer of blocks at a time.
//!
//! Beside the table that is wanted, there are *passing* ladders, which only the next layer needs: the rounds that an
//! expected-score table leaves out, or all the expected points that a table of bonus chances follows.

use super::group::LadderGroup;
use super::ladders::{Ladders, Rounds};
use crate::engine::columns::Later;
use crate::engine::layer::solve_layer;
use crate::engine::turn::WIDTH;
use crate::engine::{Block, Space};
use crate::rules::State;
use crate::runtime::{Meter, Runtime};
use crate::stored::TableKind;

fn passing(space: &Space, kind: TableKind, wanted: &Ladders) -> Ladders {
    match wanted.rounds {
        Rounds::Every(spacing) if kind == TableKind::Expected => Ladders::new(space, Rounds::AllButEvery(spacing)),
        all => Ladders::new(space, all),
    }
}

/// The most passing values that [`solve`] holds at once.
pub(in crate::engine) fn scratch_len(space: &Space, kind: TableKind, wanted: &Ladders) -> usize {
    let passing = passing(space, kind, wanted);
    space.layers().windows(2).map(|pair| passing.of_blocks(pair[0].start..pair[1].end).len()).max().unwrap_or(0)
}

/// Expected points or bonus chances, laid out as `wanted` says.
pub(in crate::engine) fn solve(
    space: &Space,
    kind: TableKind,
    wanted: &Ladders,
    runtime: &Runtime,
    progress: &Meter<'_>,
) -> Vec<f32> {
    let passing = passing(space, kind, wanted);
    let (mut table, mut passed) = (vec![0.0; wanted.len()], Vec::new());
    for layer in space.layers() {
        let mut fresh = vec![0.0; passing.of_blocks(layer.clone()).len()];
        let (earlier, rest) = table.split_at_mut(wanted.of_blocks(layer.clone()).start);
        let mut passing_rest = &mut fresh[..];
        let tasks = layer.clone().map(|number| {
            let [wanted_len, passing_len] =
                [wanted, &passing].map(|ladders| ladders.of_blocks(number..number + 1).len());
            ((number, passing_rest.split_off_mut(..passing_len).expect("the blocks fit their layer")), wanted_len)
        });
        solve_layer(runtime, progress, rest, tasks, |(number, passing_own), own| {
            let wanted = Share::new(space, wanted, (layer.start, earlier), (number, own));
            let passing = Share::new(space, &passing, (layer.start, &passed), (number, passing_own));
            LadderSolver { space, kind, wanted, passing }.solve(&space.blocks()[number]);
        });
        passed = fresh;
    }
    table
}

/// What one block can reach of some ladders: its own, and the solved ones before its layer.
struct Share<'a> {
    space: &'a Space,
    ladders: &'a Ladders,
    earlier: &'a [f32],
    earlier_start: usize,
    own: &'a mut [f32],
    own_start: usize,
}

impl<'a> Share<'a> {
    /// `earlier` ends where the values of block `layer_start` begin, and `own` has those of block `number`.
    fn new(
        space: &'a Space,
        ladders: &'a Ladders,
        (layer_start, earlier): (usize, &'a [f32]),
        (number, own): (usize, &'a mut [f32]),
    ) -> Self {
        let start = |block| ladders.of_blocks(block..block).start;
        Self {
            space,
            ladders,
            earlier,
            earlier_start: start(layer_start) - earlier.len(),
            own,
            own_start: start(number),
        }
    }

    #[inline]
    fn get(&self, state: State) -> &[f32] {
        let range = self.ladders.range(self.space, state);
        match range.start.checked_sub(self.own_start) {
            Some(start) => &self.own[start..][..range.len()],
            None => &self.earlier[range.start - self.earlier_start..][..range.len()],
        }
    }

    /// Does nothing for a state whose ladder is not among these.
    fn set(&mut self, state: State, values: impl Iterator<Item = f32>) {
        let range = self.ladders.range(self.space, state);
        let ladder = &mut self.own[range.start - self.own_start..][..range.len()];
        ladder.iter_mut().zip(values).for_each(|(rung, value)| *rung = value);
    }
}

struct LadderSolver<'a> {
    space: &'a Space,
    kind: TableKind,
    wanted: Share<'a>,
    passing: Share<'a>,
}

impl LadderSolver<'_> {
    fn solve(&mut self, block: &Block) {
        let (space, rules) = (self.space, self.space.rules());
        let mut group = LadderGroup::new(rules);
        for layer in space.row_layers(block) {
            let states: Vec<State> = layer.clone().map(|row| space.state(block, row)).collect();
            for states in states.chunks(WIDTH).filter(|states| !rules.open(states[0]).is_empty()) {
                self.solve_group(&mut group, states);
            }
        }
    }

    fn solve_group(&mut self, group: &mut LadderGroup<'_>, states: &[State]) {
        let (rungs, for_bonus) = (self.space.rules().rungs(states[0]), self.kind == TableKind::Bonus);
        if for_bonus {
            group.load(states, rungs, |next| Later { points: self.passing.get(next), bonus: self.wanted.get(next) });
            group.solve_with_bonus();
        } else {
            let next_is_wanted = self.wanted.ladders.has_round(self.space, states[0].filled.len() + 1);
            let source = if next_is_wanted { &self.wanted } else { &self.passing };
            group.load(states, rungs, |next| Later { points: source.get(next), bonus: &[] });
            group.solve();
        }
        for (lane, &state) in states.iter().enumerate() {
            self.passing.set(state, group.rungs.iter().map(|rung| rung.points[lane]));
            self.wanted
                .set(state, group.rungs.iter().map(|rung| if for_bonus { rung.bonus } else { rung.points }[lane]));
        }
    }
}
