//! WebAssembly's vectors have four lanes. An unrolled pass is therefore run twice, on the low four of the eight lanes
//! and on the high four. That halves its code, which the second run finds in the CPU's instruction cache.

use std::arch::wasm32::{f32x4_add, f32x4_div, f32x4_mul, f32x4_pmax, f32x4_splat, v128};

use fearless_simd::f32x8;

use super::{ByPlace, Choose, Lanes, Unit, Values};
use crate::rules::lattice::{CAPACITY, Offset};

/// The only number of dice with unrolled passes. Adding those for six dice would triple their download.
pub const DICE: usize = 5;

/// Each value's low lanes, and then its high ones.
pub struct Halves<'a>(&'a mut [v128; 2 * CAPACITY]);

/// The low or the high lanes of each value, at the even indexes.
pub struct Half<'a>(&'a mut [v128; 2 * CAPACITY - 1]);

impl<'a> Halves<'a> {
    #[inline(always)]
    pub fn of<S: Unit>(values: &'a mut Values<f32x8<S>>) -> Self {
        const { assert!(size_of::<f32x8<S>>() == size_of::<[v128; 2]>() && align_of::<f32x8<S>>() >= align_of::<v128>()) };
        // SAFETY: an `f32x8` is eight `f32`, its size and alignment are checked above, and any bits are valid in both.
        Self(unsafe { &mut *std::ptr::from_mut(values).cast() })
    }

    #[inline(always)]
    pub fn each(self, pass: impl Fn(&mut Half<'_>)) {
        // The count is hidden so that the compiler cannot unroll this loop into two copies of the pass.
        for start in 0..std::hint::black_box(2) {
            pass(&mut Half(self.0[start..].first_chunk_mut().expect("a half starts at 0 or 1")));
        }
    }
}

impl ByPlace<v128> for Half<'_> {
    #[inline(always)]
    fn at(&mut self, place: Offset) -> &mut v128 {
        &mut self.0[2 * place.index()]
    }
}

impl Choose for v128 {
    const UNROLLED: bool = true;

    #[inline(always)]
    fn better(self, other: Self) -> Self {
        f32x4_pmax(self, other)
    }

    #[inline(always)]
    fn compiled<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

impl Lanes for v128 {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        f32x4_add(self, other)
    }

    #[inline(always)]
    fn times(self, factor: f64) -> Self {
        f32x4_mul(self, f32x4_splat(factor as f32))
    }

    #[inline(always)]
    fn over(self, divisor: f64) -> Self {
        f32x4_div(self, f32x4_splat(divisor as f32))
    }
}
