//! The exact distribution of the points still to come, by pushing probability forward under best play, in `f64`.
//!
//! Each state gets a vector: the probability of reaching it with each number of points gained. A block's vectors
//! are pulled from the blocks before it, in a fixed order, so the result is the same on any number of threads.

use std::sync::Arc;

use crate::engine::turn::with_simd;
use crate::engine::{Block, Policy, Space};
use crate::rules::{MAX_BOXES, Move, State};
use crate::runtime::{Activity, Runtime};

/// Sums over all moves, each weighted by the probability that it is made.
#[derive(Clone, Default)]
pub(super) struct Tally {
    pub points: [f64; MAX_BOXES],
    pub zeros: [f64; MAX_BOXES],
    pub bonus: f64,
    pub extra: f64,
}

impl Tally {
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

/// The probabilities of some numbers of points in a row.
#[derive(Clone, Copy)]
struct Vector<'a> {
    lowest: usize,
    chances: &'a [f64],
}

/// The vectors of a block's rows.
struct Arrivals {
    spans: Vec<Span>,
    chances: Vec<f64>,
}

impl Arrivals {
    #[inline(always)]
    fn of(&self, row: u16) -> Vector<'_> {
        let span = self.spans[usize::from(row)];
        Vector { lowest: span.lowest.into(), chances: &self.chances[span.start as usize..][..span.len.into()] }
    }
}

/// One block's moves into another, with the vectors that they carry. The last to be dropped frees those.
struct Feed {
    /// The number of the block that it goes to.
    to: usize,
    arrivals: Arc<Arrivals>,
    edges: Vec<Edge>,
}

/// What a finished block passes on.
struct Outflow {
    feeds: Vec<Feed>,
    tally: Tally,
    /// The block's vectors, if games end in its first row.
    ended: Option<Arc<Arrivals>>,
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
    let progress = runtime.progress(Activity::Distribution, space.len() as u64);
    let mut distribution = vec![0.0; space.rules().most_remaining(space.root()) as usize + 1];
    let mut tally = Tally::default();
    let mut feeds: Vec<Vec<Feed>> = space.blocks().iter().map(|_| Vec::new()).collect();
    let certain =
        Arrivals { spans: vec![Span { start: 0, len: 1, lowest: 0 }; space.len().min(1 << 16)], chances: vec![1.0] };
    let opening = Edge { row: space.row(space.root()) as u16, gain: 0, chance: 1.0 };
    let to = space.block_number(space.root());
    feeds[to].push(Feed { to, arrivals: Arc::new(certain), edges: vec![opening] });
    for layer in space.layers().iter().rev() {
        let blocks = space.blocks()[layer.clone()].iter().zip(feeds.split_off(layer.start));
        let outflows = runtime.map(blocks, |(block, feeds)| {
            let outflow = flow_through(space, policy, first_turn, block, &feeds);
            progress.advance(block.rows() as u64);
            outflow
        });
        for outflow in outflows {
            tally.add(&outflow.tally);
            outflow.feeds.into_iter().for_each(|feed| feeds[feed.to].push(feed));
            if let Some(ended) = outflow.ended {
                let Vector { lowest, chances } = ended.of(0);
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
    let mut flow = Flow::new(space, block, feeds);
    for layer in space.row_layers(block).iter().rev() {
        let mut states = Vec::new();
        for row in layer.clone() {
            let state = space.state(block, row);
            if flow.arrive(row) && !space.rules().open(state).is_empty() {
                states.push(state);
            }
        }
        match first_turn.filter(|_| states == [space.root()]) {
            Some(endings) => endings.iter().for_each(|(written, chance)| flow.leave(space.root(), written, *chance)),
            None => policy.endings(&states, &mut |state, endings| {
                endings.iter().for_each(|(written, chance)| flow.leave(state, written, *chance));
            }),
        }
    }
    flow.finish(space.rules().open(space.state(block, 0)).is_empty())
}

/// An edge into a row.
#[derive(Clone, Copy)]
struct Incoming {
    /// The feed that it comes from, or [`Incoming::OWN_BLOCK`].
    feed: u32,
    edge: Edge,
}

impl Incoming {
    const OWN_BLOCK: u32 = u32::MAX;
}

/// The edges into another block.
struct Outgoing {
    to: usize,
    edges: Vec<Edge>,
}

/// The probability that passes through one block, emptiest rows first.
struct Flow<'a> {
    space: &'a Space,
    number: usize,
    feeds: &'a [Feed],
    /// By row.
    incoming: Vec<Vec<Incoming>>,
    own: Arrivals,
    /// The probability of reaching each row at all.
    reached: Vec<f64>,
    outgoing: Vec<Outgoing>,
    tally: Tally,
    /// Room to add up one row's vector.
    sums: Vec<f64>,
}

impl<'a> Flow<'a> {
    fn new(space: &'a Space, block: &Block, feeds: &'a [Feed]) -> Self {
        let mut incoming = vec![Vec::new(); block.rows()];
        for (number, feed) in (0..).zip(feeds) {
            for &edge in &feed.edges {
                incoming[usize::from(edge.row)].push(Incoming { feed: number, edge });
            }
        }
        Self {
            space,
            number: space.number_of(block),
            feeds,
            incoming,
            own: Arrivals { spans: vec![Span::default(); block.rows()], chances: Vec::new() },
            reached: vec![0.0; block.rows()],
            outgoing: Vec::new(),
            tally: Tally::default(),
            sums: Vec::new(),
        }
    }

    /// Works out a row's vector, and returns whether play reaches the row.
    fn arrive(&mut self, row: usize) -> bool {
        if self.incoming[row].is_empty() {
            return false;
        }
        let mut sums = std::mem::take(&mut self.sums);
        let lowest = with_simd!(_simd => self.mix(&self.incoming[row], &mut sums));
        self.own.spans[row] =
            Span { start: self.own.chances.len() as u32, len: sums.len() as u16, lowest: lowest as u16 };
        self.own.chances.extend(&sums);
        self.reached[row] = sums.iter().sum();
        self.sums = sums;
        true
    }

    /// The vector of the row that an edge comes from, moved up by the edge's gain.
    #[inline(always)]
    fn carried(&self, incoming: &Incoming) -> Vector<'_> {
        let source = self.feeds.get(incoming.feed as usize).map_or(&self.own, |feed| &feed.arrivals);
        let vector = source.of(incoming.edge.row);
        Vector { lowest: vector.lowest + usize::from(incoming.edge.gain), ..vector }
    }

    /// Adds up what the edges carry, each weighted by its chance, and returns the lowest total of the sum.
    #[inline(always)]
    fn mix(&self, edges: &[Incoming], sums: &mut Vec<f64>) -> usize {
        let (mut lowest, mut end) = (usize::MAX, 0);
        for incoming in edges {
            let part = self.carried(incoming);
            lowest = lowest.min(part.lowest);
            end = end.max(part.lowest + part.chances.len());
        }
        sums.clear();
        sums.resize(end - lowest, 0.0);
        for incoming in edges {
            let (part, weight) = (self.carried(incoming), incoming.edge.chance);
            for (sum, chance) in sums[part.lowest - lowest..].iter_mut().zip(part.chances) {
                *sum += weight * chance;
            }
        }
        lowest
    }

    /// Notes a move out of one of the block's states, and its probability given that state.
    #[inline]
    fn leave(&mut self, state: State, written: &Move, chance: f64) {
        let (row, to) = (self.space.row(state), self.space.block_number(written.next));
        self.tally.count(written, self.reached[row] * chance);
        let edge = Edge { row: row as u16, gain: written.gain, chance };
        if to == self.number {
            self.incoming[self.space.row(written.next)].push(Incoming { feed: Incoming::OWN_BLOCK, edge });
        } else if let Some(outgoing) = self.outgoing.iter_mut().find(|outgoing| outgoing.to == to) {
            outgoing.edges.push(edge);
        } else {
            self.outgoing.push(Outgoing { to, edges: vec![edge] });
        }
    }

    fn finish(mut self, ends_games: bool) -> Outflow {
        self.own.chances.shrink_to_fit();
        let arrivals = Arc::new(self.own);
        let mut feeds = Vec::new();
        for Outgoing { to, mut edges } in self.outgoing {
            edges.shrink_to_fit();
            feeds.push(Feed { to, arrivals: arrivals.clone(), edges });
        }
        Outflow { feeds, tally: self.tally, ended: ends_games.then_some(arrivals) }
    }
}
