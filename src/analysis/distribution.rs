//! The exact distribution of the points still to come, by pushing probability forward under best play, in `f64`.
//!
//! Each state gets a vector: the probability of reaching it with each number of points gained. A block's vectors
//! are pulled from the blocks before it, in a fixed order, so the result is the same on any number of threads.

use std::sync::Arc;

use crate::rules::{MAX_BOXES, Move, State};
use crate::runtime::Runtime;
use crate::solve::{Block, Policy, Space};
use crate::turn::with_simd;

/// Sums over all moves, each weighted by the probability that it is made.
#[derive(Clone, Default)]
pub(super) struct Tally {
    pub points: [f64; MAX_BOXES],
    pub zeros: [f64; MAX_BOXES],
    pub bonus: f64,
    pub extra: f64,
}

impl Tally {
    fn count(&mut self, written: &Move, chance: f64) {
        self.points[written.slot.index()] += chance * f64::from(written.points);
        self.zeros[written.slot.index()] += chance * f64::from(written.points == 0);
        self.bonus += chance * f64::from(written.wins_bonus);
        self.extra += chance * f64::from(written.extra);
    }

    fn add(&mut self, other: &Self) {
        for slot in 0..MAX_BOXES {
            self.points[slot] += other.points[slot];
            self.zeros[slot] += other.zeros[slot];
        }
        self.bonus += other.bonus;
        self.extra += other.extra;
    }
}

/// A move out of a row: its gain, and its probability given the row.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
struct Edge {
    row: u16,
    gain: u16,
    chance: f64,
}

/// One row's vector, without the zeros at either end.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    len: u16,
    lowest: u16,
}

/// The vectors of a block's rows.
#[derive(Default)]
struct Arrivals {
    spans: Vec<Span>,
    chances: Vec<f64>,
}

impl Arrivals {
    /// The fewest points that the row is reached with, and the probabilities from there up.
    #[inline(always)]
    fn of(&self, row: u16) -> (usize, &[f64]) {
        let span = self.spans[usize::from(row)];
        (span.lowest.into(), &self.chances[span.start as usize..][..span.len.into()])
    }
}

/// One block's moves into another, with the vectors that they carry. The last to be dropped frees those.
struct Feed {
    arrivals: Arc<Arrivals>,
    edges: Vec<Edge>,
}

/// What a finished block passes on.
struct Outflow {
    /// By the number of the block that each goes to.
    feeds: Vec<(usize, Feed)>,
    tally: Tally,
    /// The distribution of the games that end in this block.
    ended: Option<(usize, Vec<f64>)>,
}

/// About the most memory that [`forward`] holds at once: the widest layer of blocks, and part of the next.
pub(super) fn memory_needed(space: &Space) -> u64 {
    /// Bytes for each state and each total that it could have. Best play reaches far from all of them; the figure
    /// is the highest measured over the three games, with a margin.
    const BYTES_PER_TOTAL: u64 = 4;
    let rules = space.rules();
    let at_root = rules.most_remaining(space.root());
    let size = |block: &Block| {
        let totals = at_root - rules.most_remaining(space.state(block, block.rows() / 2)).min(at_root);
        block.rows() as u64 * u64::from(totals) * BYTES_PER_TOTAL
    };
    space.layers().iter().map(|layer| space.blocks()[layer.clone()].iter().map(size).sum()).max().unwrap_or(0)
}

/// The probability of each number of further points from the root of `space`, and the tally of the moves.
/// `first_turn` gives the root's endings if its turn is already under way.
pub(super) fn forward(
    space: &Space,
    policy: Policy<'_>,
    first_turn: Option<&[(Move, f64)]>,
    runtime: &Runtime,
) -> (Vec<f64>, Tally) {
    let progress = runtime.progress("Working out the distribution", space.len() as u64);
    let mut distribution = vec![0.0; space.rules().most_remaining(space.root()) as usize + 1];
    let mut tally = Tally::default();
    let mut feeds: Vec<Vec<Feed>> = space.blocks().iter().map(|_| Vec::new()).collect();
    let certain =
        Arrivals { spans: vec![Span { start: 0, len: 1, lowest: 0 }; space.len().min(1 << 16)], chances: vec![1.0] };
    let opening = Edge { row: space.row(space.root()) as u16, gain: 0, chance: 1.0 };
    feeds[space.block_number(space.root())].push(Feed { arrivals: Arc::new(certain), edges: vec![opening] });
    for layer in space.layers().iter().rev() {
        let blocks = space.blocks()[layer.clone()].iter().zip(feeds.split_off(layer.start));
        let outflows = runtime.map(blocks, |(block, feeds)| {
            let outflow = flow_through(space, policy, first_turn, block, &feeds);
            progress.advance(block.rows() as u64);
            outflow
        });
        for outflow in outflows {
            tally.add(&outflow.tally);
            outflow.feeds.into_iter().for_each(|(next, feed)| feeds[next].push(feed));
            if let Some((lowest, chances)) = outflow.ended {
                distribution[lowest..].iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance);
            }
        }
    }
    (distribution, tally)
}

fn flow_through(
    space: &Space,
    policy: Policy<'_>,
    first_turn: Option<&[(Move, f64)]>,
    block: &Block,
    feeds: &[Feed],
) -> Outflow {
    let (rules, number) = (space.rules(), space.block_number(space.state(block, 0)));
    // Each row's incoming edges, with the feed that they come from; past the last feed is the block itself.
    let mut incoming: Vec<Vec<(u32, Edge)>> = vec![Vec::new(); block.rows()];
    for (source, feed) in (0..).zip(feeds) {
        feed.edges.iter().for_each(|&edge| incoming[usize::from(edge.row)].push((source, edge)));
    }
    let mut own = Arrivals { spans: vec![Span::default(); block.rows()], chances: Vec::new() };
    let (mut reached, mut tally) = (vec![0.0; block.rows()], Tally::default());
    let mut outgoing: Vec<(usize, Vec<Edge>)> = Vec::new();
    let mut sums = Vec::new();
    for layer in space.row_layers(block).iter().rev() {
        let mut states = Vec::new();
        for row in layer.clone().filter(|&row| !incoming[row].is_empty()) {
            let source = |&(source, edge): &(u32, Edge)| {
                let (lowest, chances) = feeds.get(source as usize).map_or(&own, |feed| &feed.arrivals).of(edge.row);
                (lowest + usize::from(edge.gain), chances, edge.chance)
            };
            let lowest = with_simd!(_simd => mix(incoming[row].iter().map(source), &mut sums));
            own.spans[row] = Span { start: own.chances.len() as u32, len: sums.len() as u16, lowest: lowest as u16 };
            own.chances.extend(&sums);
            reached[row] = sums.iter().sum();
            states.extend(Some(space.state(block, row)).filter(|&state| !rules.open(state).is_empty()));
        }
        let mut visit = |state: State, written: &Move, chance: f64| {
            let (row, next) = (space.row(state), space.block_number(written.next));
            tally.count(written, reached[row] * chance);
            let edge = Edge { row: row as u16, gain: written.gain, chance };
            if next == number {
                incoming[space.row(written.next)].push((u32::MAX, edge));
            } else if let Some((_, edges)) = outgoing.iter_mut().find(|(to, _)| *to == next) {
                edges.push(edge);
            } else {
                outgoing.push((next, vec![edge]));
            }
        };
        match first_turn.filter(|_| states == [space.root()]) {
            Some(endings) => endings.iter().for_each(|(written, chance)| visit(space.root(), written, *chance)),
            None => policy.endings(&states, &mut visit),
        }
    }
    let ended = rules.open(space.state(block, 0)).is_empty().then(|| (own.of(0).0, own.of(0).1.to_vec()));
    own.chances.shrink_to_fit();
    let arrivals = Arc::new(own);
    let feed = |(next, mut edges): (usize, Vec<Edge>)| {
        edges.shrink_to_fit();
        (next, Feed { arrivals: arrivals.clone(), edges })
    };
    Outflow { feeds: outgoing.into_iter().map(feed).collect(), tally, ended }
}

/// Adds up weighted vectors, each given with its lowest total, and returns the lowest total of the sum.
#[inline(always)]
fn mix<'a>(parts: impl Iterator<Item = (usize, &'a [f64], f64)> + Clone, sums: &mut Vec<f64>) -> usize {
    let (mut lowest, mut end) = (usize::MAX, 0);
    for (from, chances, _) in parts.clone() {
        (lowest, end) = (lowest.min(from), end.max(from + chances.len()));
    }
    sums.clear();
    sums.resize(end - lowest, 0.0);
    for (from, chances, weight) in parts {
        for (sum, chance) in sums[from - lowest..].iter_mut().zip(chances) {
            *sum += weight * chance;
        }
    }
    lowest
}
