//! The probability that passes through one block, emptiest rows first.

use std::sync::Arc;

use fearless_simd::f64x4;
use fearless_simd::prelude::*;

use super::{Pass, Play, Tally};
use crate::engine::turn::{Unit, with_simd};
use crate::engine::{Block, Space};
use crate::rules::{Move, State};

/// Vectors are added this many numbers at a time, and are stored with zeros up to a multiple of it.
const STEP: usize = 4;
/// The numbers in a page of vectors.
const PAGE: usize = 4096;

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
    page: u16,
    start: u16,
    len: u16,
    lowest: u16,
}

/// What one edge brings to a row: the probabilities of the totals from `lowest` to before `end`, times `weight`.
struct Part<'a> {
    lowest: usize,
    end: usize,
    chances: &'a [[f64; STEP]],
    weight: f64,
}

/// The vectors of a block's rows.
struct Arrivals {
    spans: Vec<Span>,
    /// Equal pages can be reused when freed. One growing array a block would leave half the heap in holes.
    pages: Vec<Vec<f64>>,
}

impl Arrivals {
    fn new(rows: usize) -> Self {
        Self { spans: vec![Span::default(); rows], pages: Vec::new() }
    }

    /// Stores a row's `len` chances, which `padded` starts with.
    fn store(&mut self, row: usize, lowest: usize, len: usize, padded: &[f64]) {
        let padded = &padded[..len.next_multiple_of(STEP)];
        if self.pages.last().is_none_or(|page| page.len() + padded.len() > PAGE) {
            self.pages.push(Vec::with_capacity(PAGE.max(padded.len())));
        }
        let page = self.pages.len() - 1;
        let start = self.pages[page].len();
        self.spans[row] = Span { page: page as u16, start: start as u16, len: len as u16, lowest: lowest as u16 };
        self.pages[page].extend(padded);
    }

    /// The vector of the row that an edge comes from, moved up by the edge's gain.
    #[inline(always)]
    fn carried(&self, edge: Edge) -> Part<'_> {
        let span = self.spans[usize::from(edge.row)];
        let (lowest, len) = (usize::from(span.lowest) + usize::from(edge.gain), usize::from(span.len));
        let padded = &self.pages[usize::from(span.page)][span.start.into()..][..len.next_multiple_of(STEP)];
        Part { lowest, end: lowest + len, chances: padded.as_chunks().0, weight: edge.chance }
    }
}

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
        let (row, mut arrivals) = (space.row(space.root()), Arrivals::new(space.root_block().rows()));
        arrivals.store(row, 0, 1, &[1.0, 0.0, 0.0, 0.0]);
        let edges = vec![Edge { row: row as u16, gain: 0, chance: 1.0 }];
        Self { to: space.block_number(space.root()), arrivals: Arc::new(arrivals), edges }
    }
}

/// What a finished block passes on.
pub(super) struct Outflow {
    pub feeds: Vec<Feed>,
    pub tally: Tally,
    /// The block's vectors, if games end in its first row.
    ended: Option<Arc<Arrivals>>,
}

impl Outflow {
    pub fn add_ended_games(&self, distribution: &mut [f64]) {
        let Some(ended) = &self.ended else { return };
        let part = ended.carried(Edge { row: 0, gain: 0, chance: 1.0 });
        for (sum, chance) in distribution[part.lowest..part.end].iter_mut().zip(part.chances.as_flattened()) {
            *sum += chance;
        }
    }
}

/// The edges into another block.
struct Outgoing {
    to: usize,
    edges: Vec<Edge>,
}

/// An edge within a block, with the one before it into the same row.
struct Inner {
    edge: Edge,
    previous: Option<u32>,
}

pub(super) struct Flow<'a> {
    space: &'a Space,
    pass: &'a Pass,
    number: usize,
    feeds: &'a [Feed],
    /// Each feed's edges into the rows still to come.
    unread: Vec<&'a [Edge]>,
    /// The edges within the block, and for each row the last of them that leads into it.
    inner: Vec<Inner>,
    last_inner: Vec<Option<u32>>,
    own: Arrivals,
    /// The probability of reaching each row at all.
    reached: Vec<f64>,
    outgoing: Vec<Outgoing>,
    /// `None` where another pass counts the block's moves.
    tally: Option<Tally>,
    /// Room to add up one row's vector.
    sums: Vec<f64>,
}

impl<'a> Flow<'a> {
    pub fn through(play: Play<'a>, pass: &'a Pass, block: &Block, feeds: &'a [Feed]) -> Outflow {
        let space = play.space;
        let mut flow = Self {
            space,
            pass,
            number: space.number_of(block),
            feeds,
            unread: feeds.iter().map(|feed| &feed.edges[..]).collect(),
            inner: Vec::new(),
            last_inner: vec![None; block.rows()],
            own: Arrivals::new(block.rows()),
            reached: vec![0.0; block.rows()],
            outgoing: Vec::new(),
            tally: pass.counts(block).then(Tally::default),
            sums: Vec::new(),
        };
        for layer in space.row_layers(block).iter().rev() {
            let mut states = Vec::new();
            for row in layer.clone() {
                let state = space.state(block, row);
                if flow.arrive(row) && !space.rules().open(state).is_empty() {
                    states.push(state);
                }
            }
            match play.first_turn.filter(|_| states == [space.root()]) {
                Some(endings) => flow.leave(space.root(), endings),
                None => play.policy.endings(&states, &mut |state, endings| flow.leave(state, endings)),
            }
        }
        flow.finish(space.rules().open(space.state(block, 0)).is_empty())
    }

    /// Works out a row's vector, and returns whether play reaches the row.
    fn arrive(&mut self, row: usize) -> bool {
        let mut parts = Vec::with_capacity(64);
        for (feed, unread) in self.feeds.iter().zip(&mut self.unread) {
            while let Some((&edge, rest)) = unread.split_first().filter(|(edge, _)| usize::from(edge.row) == row) {
                parts.push(feed.arrivals.carried(edge));
                *unread = rest;
            }
        }
        let (from_feeds, mut next) = (parts.len(), self.last_inner[row]);
        while let Some(inner) = next.map(|place| &self.inner[place as usize]) {
            parts.push(self.own.carried(inner.edge));
            next = inner.previous;
        }
        parts[from_feeds..].reverse();
        let Some(lowest) = parts.iter().map(|part| part.lowest).min() else { return false };
        let len = parts.iter().map(|part| part.end - lowest).max().unwrap_or(0);
        self.sums.clear();
        self.sums.resize(len + STEP, 0.0);
        with_simd!(simd => mix(simd, &parts, lowest, &mut self.sums));
        self.own.store(row, lowest, len, &self.sums);
        if self.tally.is_some() {
            self.reached[row] = self.sums.iter().sum();
        }
        true
    }

    /// Notes the moves out of one of the block's states, each with its probability given that state.
    fn leave(&mut self, state: State, endings: &[(Move, f64)]) {
        let row = self.space.row(state);
        if let Some(tally) = &mut self.tally {
            endings.iter().for_each(|(written, chance)| tally.count(written, self.reached[row] * chance));
        }
        for &(ref written, chance) in endings {
            let (to, edge) =
                (self.space.block_number(written.next), Edge { row: row as u16, gain: written.gain, chance });
            if to == self.number {
                let previous = self.last_inner[self.space.row(written.next)].replace(self.inner.len() as u32);
                self.inner.push(Inner { edge, previous });
            } else if let Some(outgoing) = self.outgoing.iter_mut().find(|outgoing| outgoing.to == to) {
                outgoing.edges.push(edge);
            } else if self.pass.visits(&self.space.blocks()[to]) {
                self.outgoing.push(Outgoing { to, edges: vec![edge] });
            }
        }
    }

    fn finish(self, ends_games: bool) -> Outflow {
        let arrivals = Arc::new(self.own);
        let mut feeds = Vec::new();
        for Outgoing { to, edges } in &self.outgoing {
            // A copy fits exactly, and leaves the original's room whole for the next block.
            feeds.push(Feed { to: *to, arrivals: arrivals.clone(), edges: edges.clone() });
        }
        Outflow { feeds, tally: self.tally.unwrap_or_default(), ended: ends_games.then_some(arrivals) }
    }
}

/// Adds the parts to `sums`, which start at the total `lowest`.
#[inline(always)]
fn mix<S: Unit>(simd: S, parts: &[Part<'_>], lowest: usize, sums: &mut [f64]) {
    for part in parts {
        let sums = sums[part.lowest - lowest..].as_chunks_mut::<STEP>().0;
        for (sum, &chances) in sums.iter_mut().zip(part.chances) {
            *sum = (f64x4::load_array(simd, *sum) + f64x4::load_array(simd, chances) * part.weight).to_array();
        }
    }
}
