//! The exact distribution of the points still to come, by pushing probability forward under best play, in `f64`.
//!
//! Each state gets a vector: the probability of reaching it with each number of points gained. A block's vectors
//! are pulled from the blocks before it, in a fixed order, so the result is the same on any number of threads.

mod arrivals;
mod flow;
mod pass;

use crate::engine::{Policy, Space};
use crate::rules::{MAX_BOXES, Move};
use crate::runtime::{Activity, Meter, Runtime};
use flow::{Feed, Flow};
use pass::Pass;

/// Sums over all moves, each weighted by the probability that it is made.
#[derive(Clone, Default)]
pub(super) struct MoveSums {
    pub points: [f64; MAX_BOXES],
    pub zeros: [f64; MAX_BOXES],
    pub bonus: f64,
    pub extra: f64,
}

impl MoveSums {
    pub fn count(&mut self, written: &Move, chance: f64) {
        self.points[written.slot.index()] += chance * f64::from(written.points);
        self.zeros[written.slot.index()] += chance * f64::from(written.points == 0);
        self.bonus += chance * f64::from(written.wins_bonus);
        self.extra += chance * f64::from(written.extra);
    }

    pub fn add(&mut self, other: &Self) {
        for slot in 0..MAX_BOXES {
            self.points[slot] += other.points[slot];
            self.zeros[slot] += other.zeros[slot];
        }
        self.bonus += other.bonus;
        self.extra += other.extra;
    }
}

/// About the most memory that [`forward`] holds at once.
pub(super) fn memory_needed(space: &Space) -> u64 {
    /// For the edges and the kernel's room in the blocks that are being worked on.
    const AT_WORK: u64 = 4_000_000;
    AT_WORK + Pass::plan(space).iter().map(|pass| pass.memory(space)).max().unwrap_or(0)
}

/// How many states [`forward`] looks at, counting each as often as it does.
pub(super) fn states_visited(space: &Space) -> u64 {
    Pass::plan(space).iter().map(|pass| pass.states(space)).sum()
}

/// The probability of each number of further points from the root of `space`, and the tally of the moves.
/// `first_turn` gives the root's endings if its turn is already under way.
pub(super) fn forward(
    space: &Space,
    policy: Policy<'_>,
    first_turn: Option<&[(Move, f64)]>,
    runtime: &Runtime,
) -> (Vec<f64>, MoveSums) {
    let progress = runtime.progress(Activity::Distribution, states_visited(space));
    Play { space, policy, first_turn }.follow(&Pass::plan(space), runtime, &progress)
}

/// The play whose distribution is wanted.
#[derive(Clone, Copy)]
struct Play<'a> {
    space: &'a Space,
    policy: Policy<'a>,
    first_turn: Option<&'a [(Move, f64)]>,
}

impl Play<'_> {
    fn follow(self, passes: &[Pass], runtime: &Runtime, progress: &Meter<'_>) -> (Vec<f64>, MoveSums) {
        let space = self.space;
        let mut distribution = vec![0.0; space.rules().most_remaining(space.root()) as usize + 1];
        let mut tally = MoveSums::default();
        for pass in passes {
            let mut feeds: Vec<Vec<Feed>> = space.blocks().iter().map(|_| Vec::new()).collect();
            feeds[space.block_number(space.root())].push(Feed::opening(space));
            for layer in space.layers().iter().rev() {
                // Taken from the last, the blocks free the layer before them about as fast as they fill their own.
                let blocks = space.blocks()[layer.clone()].iter().zip(feeds.split_off(layer.start)).rev();
                let width = pass.width(space, layer);
                let outflows = runtime.map(blocks.filter(|(block, _)| pass.visits(block)), |(block, feeds)| {
                    let outflow = Flow::through(self, pass, width, block, &feeds);
                    progress.advance(block.rows().len() as u64);
                    outflow
                });
                for outflow in outflows.into_iter().rev() {
                    tally.add(&outflow.tally);
                    distribution.iter_mut().zip(&outflow.ended).for_each(|(sum, chance)| *sum += chance);
                    for feed in outflow.feeds {
                        feeds[feed.to].push(feed);
                    }
                }
            }
        }
        (distribution, tally)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::TableLayout;
    use crate::rules::{Game, Rules, Slots};
    use crate::tables::TableKind;

    #[test]
    fn several_passes_give_the_distribution_and_tally_of_one() {
        for (game, filled) in [(Game::Maxi, Slots::first(15) - Slots::first(1)), (Game::Yahtzee, Slots::first(8))] {
            let rules = Rules::builder().game(game).build().unwrap();
            let layout =
                TableLayout::new(TableKind::Expected, Space::new(&rules, rules.state(filled, 80, false)).into());
            let (space, runtime, progress) = (&*layout.space, Runtime::serial(), Meter::silent());
            let expected = layout.solve(None, &|_| None, &runtime, &progress);
            let play = Play { space, policy: Policy { space, expected: &expected }, first_turn: None };
            let figures = |passes: &[Pass]| {
                let (distribution, tally) = play.follow(passes, &runtime, &progress);
                [distribution, [&tally.points[..], &tally.zeros, &[tally.bonus, tally.extra]].concat()]
            };
            let whole = figures(&Pass::plan(space));
            for marks in [3, 4] {
                let passes = Pass::split(space, marks);
                assert!(passes.len() >= 3 && passes[0].states(space) < space.len() as u64);
                // Narrow vectors round each chance of the distribution, but not their sums, which the tally uses.
                for ((split, whole), margin) in figures(&passes).iter().zip(&whole).zip([2e-7, 1e-13]) {
                    for (split, whole) in split.iter().zip(whole) {
                        assert!((split - whole).abs() <= margin * whole, "{game}, {marks} marks: {split}, not {whole}");
                    }
                }
            }
        }
    }

    #[test]
    fn yatzy_takes_one_pass_and_maxi_at_most_two_gigabytes() {
        let space = |game| {
            let rules = Rules::builder().game(game).build().unwrap();
            Space::new(&rules, rules.start())
        };
        assert_eq!(Pass::plan(&space(Game::Yatzy)).len(), 1);
        assert_eq!(Pass::plan(&space(Game::Maxi)).len(), 3);
        assert!(memory_needed(&space(Game::Maxi)) <= 2_000_000_000);
    }
}
