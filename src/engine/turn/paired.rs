//! Lanes that carry a second number through every choice, beside the value that decides it.

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, u32x8};

use super::{Choose, Lanes, Unit};

/// Values that remember where they came from, so that choosing also tells what was chosen.
#[derive(Clone, Copy)]
pub struct Tagged<S: Unit> {
    pub value: f32x8<S>,
    /// An index in each lane.
    pub tag: u32x8<S>,
}

impl<S: Unit> Tagged<S> {
    #[inline(always)]
    pub fn new(value: f32x8<S>, tag: usize) -> Self {
        Self { value, tag: u32x8::splat(value.simd, tag as u32) }
    }
}

impl<S: Unit> Choose for Tagged<S> {
    const UNROLLED: bool = false;

    #[inline(always)]
    fn better(self, other: Self) -> Self {
        let tag = other.value.simd_gt(self.value).select(other.tag, self.tag);
        Self { value: self.value.better(other.value), tag }
    }

    #[inline(always)]
    fn compiled<R>(self, work: impl FnOnce() -> R) -> R {
        self.value.compiled(work)
    }
}

/// Expected points, with the chance of the bonus when play is for those points.
#[derive(Clone, Copy)]
pub struct WithBonus<S: Unit> {
    pub points: f32x8<S>,
    pub bonus: f32x8<S>,
}

impl<S: Unit> Choose for WithBonus<S> {
    const UNROLLED: bool = false;

    #[inline(always)]
    fn better(self, other: Self) -> Self {
        let bonus = other.points.simd_gt(self.points).select(other.bonus, self.bonus);
        Self { points: self.points.better(other.points), bonus }
    }

    #[inline(always)]
    fn compiled<R>(self, work: impl FnOnce() -> R) -> R {
        self.points.compiled(work)
    }
}

impl<S: Unit> Lanes for WithBonus<S> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self { points: self.points.plus(other.points), bonus: self.bonus.plus(other.bonus) }
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        Self { points: self.points.times(factor), bonus: self.bonus.times(factor) }
    }

    #[inline(always)]
    fn over(self, divisor: f64) -> Self {
        Self { points: self.points.over(divisor), bonus: self.bonus.over(divisor) }
    }
}

/// Expected points, alone or with the chance of the bonus.
pub trait ForPoints<S: Unit>: Lanes {
    const HAS_BONUS: bool;

    /// `bonus` is called only if it is wanted.
    fn new(points: f32x8<S>, bonus: impl FnOnce() -> f32x8<S>) -> Self;

    /// The same number in every lane, for the points and for the chance.
    #[inline(always)]
    fn all(simd: S, number: f32) -> Self {
        let lanes = f32x8::splat(simd, number);
        Self::new(
            lanes,
            #[inline(always)]
            || lanes,
        )
    }

    fn set_lane(&mut self, lane: usize, points: f32, bonus: impl FnOnce() -> f32);

    /// With 0 for a chance that is not carried.
    fn both(self) -> WithBonus<S>;
}

impl<S: Unit> ForPoints<S> for f32x8<S> {
    const HAS_BONUS: bool = false;

    #[inline(always)]
    fn new(points: f32x8<S>, _: impl FnOnce() -> f32x8<S>) -> Self {
        points
    }

    #[inline(always)]
    fn set_lane(&mut self, lane: usize, points: f32, _: impl FnOnce() -> f32) {
        self[lane] = points;
    }

    #[inline(always)]
    fn both(self) -> WithBonus<S> {
        WithBonus { points: self, bonus: f32x8::splat(self.simd, 0.0) }
    }
}

impl<S: Unit> ForPoints<S> for WithBonus<S> {
    const HAS_BONUS: bool = true;

    #[inline(always)]
    fn new(points: f32x8<S>, bonus: impl FnOnce() -> f32x8<S>) -> Self {
        Self { points, bonus: bonus() }
    }

    #[inline(always)]
    fn set_lane(&mut self, lane: usize, points: f32, bonus: impl FnOnce() -> f32) {
        (self.points[lane], self.bonus[lane]) = (points, bonus());
    }

    #[inline(always)]
    fn both(self) -> Self {
        self
    }
}
