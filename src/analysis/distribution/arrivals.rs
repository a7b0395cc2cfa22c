//! The vectors of one block's rows: the probability of reaching each row with each number of points gained.

use fearless_simd::f64x4;
use fearless_simd::prelude::*;

use crate::engine::turn::Unit;

/// Vectors are added this many numbers at a time, and are stored with zeros up to a multiple of it.
const STEP: usize = 4;
/// The numbers in a page of vectors.
const PAGE: usize = 4096;
/// What a narrow vector adds up to. It is near the largest `f32`, which leaves 76 powers of ten for the long shots.
const NARROW_SUM: f64 = 1e38;

/// How vectors are stored. They are always added in `f64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Width {
    Full,
    /// As `f32`, with a scale that keeps the vector's sum as it was in `f64`.
    Narrow,
}

/// A move out of a row: its gain, and its probability given the row.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub(super) struct Edge {
    pub row: u16,
    pub gain: u16,
    pub chance: f64,
}

/// One row's vector, without the zeros at either end.
#[derive(Clone, Copy, Default)]
struct Span {
    page: u16,
    start: u16,
    len: u16,
    lowest: u16,
    scale: f64,
}

/// Equal pages can be reused when freed. One growing array a block would leave half the heap in holes.
enum Pages {
    Full(Vec<Vec<f64>>),
    Narrow(Vec<Vec<f32>>),
}

pub(super) struct Arrivals {
    spans: Vec<Span>,
    pages: Pages,
}

/// Room to add up one row's vector.
pub(super) struct VectorSum {
    /// By the points gained; zero outside `lowest..end`.
    chances: Vec<f64>,
    lowest: usize,
    end: usize,
}

impl VectorSum {
    /// For gains of at most so many points.
    pub fn new(most: usize) -> Self {
        Self { chances: vec![0.0; most + 1 + STEP], lowest: usize::MAX, end: 0 }
    }

    /// Certainly no points.
    pub fn opening() -> Self {
        let mut sum = Self { lowest: 0, end: 1, ..Self::new(0) };
        sum.chances[0] = 1.0;
        sum
    }

    pub fn is_empty(&self) -> bool {
        self.end == 0
    }

    /// The probability of each gain, from 0 up to the highest.
    pub fn by_gain(&self) -> &[f64] {
        &self.chances[..self.end]
    }

    /// The probability of any gain.
    pub fn total(&self) -> f64 {
        self.padded().iter().sum()
    }

    fn padded(&self) -> &[f64] {
        &self.chances[self.lowest..][..(self.end - self.lowest).next_multiple_of(STEP)]
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        if !self.is_empty() {
            self.chances[self.lowest..self.end].fill(0.0);
        }
        (self.lowest, self.end) = (usize::MAX, 0);
    }

    /// Adds the vector of the row that an edge comes from, moved up by the edge's gain.
    #[inline(always)]
    pub fn carry<S: Unit>(&mut self, simd: S, from: &Arrivals, edge: Edge) {
        let span = from.spans[usize::from(edge.row)];
        let (lowest, len) = (usize::from(span.lowest) + usize::from(edge.gain), usize::from(span.len));
        (self.lowest, self.end) = (self.lowest.min(lowest), self.end.max(lowest + len));
        let (sums, weight) = (&mut self.chances[lowest..][..len.next_multiple_of(STEP)], edge.chance * span.scale);
        match &from.pages {
            Pages::Full(pages) => add(simd, sums, &pages[usize::from(span.page)][span.start.into()..], weight),
            Pages::Narrow(pages) => add(simd, sums, &pages[usize::from(span.page)][span.start.into()..], weight),
        }
    }
}

#[inline(always)]
fn add<S: Unit, N: Copy + Into<f64>>(simd: S, sums: &mut [f64], chances: &[N], weight: f64) {
    for (sum, &[a, b, c, d]) in sums.as_chunks_mut::<STEP>().0.iter_mut().zip(chances.as_chunks().0) {
        let chances = f64x4::load_array(simd, [a.into(), b.into(), c.into(), d.into()]);
        *sum = (f64x4::load_array(simd, *sum) + chances * weight).to_array();
    }
}

impl Arrivals {
    pub fn new(rows: usize, width: Width) -> Self {
        let pages = match width {
            Width::Full => Pages::Full(Vec::new()),
            Width::Narrow => Pages::Narrow(Vec::new()),
        };
        Self { spans: vec![Span::default(); rows], pages }
    }

    /// `sum` is not empty.
    #[inline(always)]
    pub fn store(&mut self, row: usize, sum: &VectorSum) {
        let padded = sum.padded();
        let (page, start, scale) = match &mut self.pages {
            Pages::Full(pages) => {
                let (page, start) = make_room(pages, padded.len());
                pages[page].extend(padded);
                (page, start, 1.0)
            }
            Pages::Narrow(pages) => {
                let ((page, start), total) = (make_room(pages, padded.len()), quick_sum(padded));
                let factor = NARROW_SUM / total;
                pages[page].extend(padded.iter().map(|chance| (chance * factor) as f32));
                (page, start, total / quick_sum(&pages[page][start..]))
            }
        };
        let (len, lowest) = ((sum.end - sum.lowest) as u16, sum.lowest as u16);
        self.spans[row] = Span { page: page as u16, start: start as u16, len, lowest, scale };
    }
}

/// The page that has room for `len` more numbers, and where they start in it.
#[inline(always)]
fn make_room<N>(pages: &mut Vec<Vec<N>>, len: usize) -> (usize, usize) {
    if pages.last().is_none_or(|page| page.len() + len > PAGE) {
        pages.push(Vec::with_capacity(PAGE.max(len)));
    }
    (pages.len() - 1, pages[pages.len() - 1].len())
}

/// The sum of a padded vector, in an order that vector units can follow.
#[inline(always)]
fn quick_sum<N: Copy + Into<f64>>(padded: &[N]) -> f64 {
    let mut sums = [0.0; STEP];
    for step in padded.as_chunks::<STEP>().0 {
        for lane in 0..STEP {
            sums[lane] += step[lane].into();
        }
    }
    sums.iter().sum()
}
