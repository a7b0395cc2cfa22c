//! WebAssembly's vectors have four lanes. Running an unrolled pass on each half of the lanes in turn takes half the
//! code of one pass on both, and the CPU still has that code at hand the second time.

use std::any::Any;
use std::arch::wasm32::{f32x4_add, f32x4_div, f32x4_mul, f32x4_pmax, f32x4_splat, v128};

use fearless_simd::{WasmSimd128, f32x8};

use super::{Choose, Lanes, Places, Values};
use crate::rules::lattice::{CAPACITY, Place};

/// Passes for six dice as well would be three times as much to download.
pub const DICE: usize = 5;

/// Each value's low lanes, and then its high ones.
pub struct Halves<'a>(&'a mut [v128; 2 * CAPACITY]);

/// The low or the high lanes of each value, at the even indexes.
pub struct Half<'a>(&'a mut [v128; 2 * CAPACITY - 1]);

impl<'a> Halves<'a> {
    /// `None` for other lanes than eight `f32`, or another number of dice.
    #[inline(always)]
    pub fn of<V: Choose>(values: &'a mut Values<V>, dice: usize) -> Option<Self> {
        let values: &mut Values<f32x8<WasmSimd128>> = (values as &mut dyn Any).downcast_mut()?;
        // SAFETY: an `f32x8` is laid out as eight `f32` and aligned to 32 bytes, and any bits are valid in both types.
        (dice == DICE).then_some(Self(unsafe { &mut *std::ptr::from_mut(values).cast() }))
    }

    #[inline(always)]
    pub fn each(self, pass: impl Fn(&mut Half<'_>)) {
        // A count that the compiler could see might become two copies of the pass.
        for start in 0..std::hint::black_box(2) {
            pass(&mut Half(self.0[start..].first_chunk_mut().expect("a half starts at 0 or 1")));
        }
    }
}

impl Places<v128> for Half<'_> {
    #[inline(always)]
    fn at(&mut self, place: Place) -> &mut v128 {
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
