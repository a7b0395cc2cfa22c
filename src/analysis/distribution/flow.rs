//! The probability that passes through one block, emptiest rows first.

use std::sync::Arc;

use super::arrivals::{Arrivals, Edge, VectorSum, Width};
use super::{MoveSums, Pass, Play};
use crate::engine::turn::{Unit, with_simd};
use crate::engine::{Block, Space};
use crate::rules::{Move, State};

/// One block's moves into another, with the vectors that they carry. The last to be dropped frees those.
pub(super) struct Feed {
    /// The number of the block that it goes to.
    pub to: usize,
    arrivals: Arc<Arrivals>,
    /// In the order in which rows are visited. A lower box leads to the same row.
    edges: Vec<Edge>,
}

impl Feed {
    /// Reaches the root for certain, with no points.
    pub fn opening(space: &Space) -> Self {
        let (row, mut arrivals) = (space.row(space.root()), Arrivals::new(space.whole_block().rows().end, Width::Full));
        arrivals.store(row, &VectorSum::opening());
        let edges = vec![Edge { row: row as u16, gain: 0, chance: 1.0 }];
        Self { to: space.block_number(space.root()), arrivals: Arc::new(arrivals), edges }
    }
}

/// What a finished block passes on.
pub(super) struct Outflow {
    pub feeds: Vec<Feed>,
    pub tally: MoveSums,
    /// The probability of each gain from 0 up, of the games that end in the block.
    pub ended: Vec<f64>,
}

/// The edges into another block.
struct Outgoing {
    to: usize,
    edges: Vec<Edge>,
}

/// An edge within a block, with the one after it into the same row.
struct Inner {
    edge: Edge,
    next: Option<u32>,
}

/// The first and the last of the edges within a block that lead into one row.
#[derive(Clone, Copy)]
struct Chain {
    first: u32,
    last: u32,
}

pub(super) struct Flow<'a> {
    space: &'a Space,
    pass: &'a Pass,
    number: usize,
    feeds: &'a [Feed],
    /// Each feed's edges into the rows still to come.
    unread: Vec<&'a [Edge]>,
    inner: Vec<Inner>,
    chains: Vec<Option<Chain>>,
    own: Arrivals,
    /// The probability of reaching each row at all.
    reached: Vec<f64>,
    outgoing: Vec<Outgoing>,
    /// `None` where another pass counts the block's moves.
    tally: Option<MoveSums>,
    /// The vector of the row last arrived at.
    sum: VectorSum,
}

impl<'a> Flow<'a> {
    pub fn through(play: Play<'a>, pass: &'a Pass, width: Width, block: &Block, feeds: &'a [Feed]) -> Outflow {
        let space = play.space;
        let mut flow = Self {
            space,
            pass,
            number: space.number_of(block),
            feeds,
            unread: feeds.iter().map(|feed| &feed.edges[..]).collect(),
            inner: Vec::new(),
            chains: vec![None; block.rows().end],
            own: Arrivals::new(block.rows().end, width),
            reached: vec![0.0; block.rows().end],
            outgoing: Vec::new(),
            tally: pass.counts(block).then(MoveSums::default),
            sum: VectorSum::new(space.rules().most_remaining(space.root()) as usize),
        };
        let mut ended = Vec::new();
        for layer in space.row_layers(block).iter().rev() {
            let mut states = Vec::new();
            for row in layer.clone() {
                let state = space.state(block, row);
                if !with_simd!(simd => flow.arrive(simd, row)) {
                    continue;
                }
                if space.rules().open(state).is_empty() {
                    ended = flow.sum.by_gain().to_vec();
                } else {
                    states.push(state);
                }
            }
            match play.first_turn.filter(|_| states == [space.root()]) {
                Some(endings) => flow.leave(space.root(), endings),
                None => play.policy.endings(&states, &mut |state, endings| flow.leave(state, endings)),
            }
        }
        flow.finish(ended)
    }

    /// Works out a row's vector, and returns whether play reaches the row.
    #[inline(always)]
    fn arrive<S: Unit>(&mut self, simd: S, row: usize) -> bool {
        self.sum.clear();
        for (feed, unread) in self.feeds.iter().zip(&mut self.unread) {
            while let Some((&edge, rest)) = unread.split_first().filter(|(edge, _)| usize::from(edge.row) == row) {
                self.sum.carry(simd, &feed.arrivals, edge);
                *unread = rest;
            }
        }
        let mut next = self.chains[row].map(|chain| chain.first);
        while let Some(inner) = next.map(|place| &self.inner[place as usize]) {
            self.sum.carry(simd, &self.own, inner.edge);
            next = inner.next;
        }
        if self.sum.is_empty() {
            return false;
        }
        self.own.store(row, &self.sum);
        if self.tally.is_some() {
            self.reached[row] = self.sum.total();
        }
        true
    }

    /// Notes the moves out of one of the block's states, each with its probability given that state.
    fn leave(&mut self, state: State, endings: &[(Move, f64)]) {
        let row = self.space.row(state);
        if let Some(tally) = &mut self.tally {
            endings.iter().for_each(|(written, chance)| tally.count(written, self.reached[row] * chance));
        }
        for alike in endings.chunk_by(|(one, _), (other, _)| one.next == other.next) {
            let next = alike[0].0.next;
            let edges = alike.iter().map(|&(written, chance)| Edge { row: row as u16, gain: written.gain, chance });
            let to = self.space.block_number(next);
            if to == self.number {
                edges.for_each(|edge| self.link(edge, self.space.row(next)));
            } else if let Some(outgoing) = self.outgoing.iter_mut().find(|outgoing| outgoing.to == to) {
                outgoing.edges.extend(edges);
            } else if self.pass.visits(&self.space.blocks()[to]) {
                self.outgoing.push(Outgoing { to, edges: edges.collect() });
            }
        }
    }

    /// Notes an edge into another row of the block.
    #[inline]
    fn link(&mut self, edge: Edge, row: usize) {
        let place = self.inner.len() as u32;
        self.inner.push(Inner { edge, next: None });
        match &mut self.chains[row] {
            Some(chain) => self.inner[std::mem::replace(&mut chain.last, place) as usize].next = Some(place),
            none => *none = Some(Chain { first: place, last: place }),
        }
    }

    fn finish(self, ended: Vec<f64>) -> Outflow {
        let arrivals = Arc::new(self.own);
        let mut feeds = Vec::new();
        for Outgoing { to, edges } in &self.outgoing {
            // A copy fits exactly, and leaves the original's room whole for the next block.
            feeds.push(Feed { to: *to, arrivals: arrivals.clone(), edges: edges.clone() });
        }
        Outflow { feeds, tally: self.tally.unwrap_or_default(), ended }
    }
}
