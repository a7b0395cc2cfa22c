//! The numbers that the kernel works on: one `f64`, or eight values at a time on the CPU's vector unit.

use std::sync::OnceLock;

use fearless_simd::prelude::*;
use fearless_simd::{Fallback, f32x8, f64x8};

/// How many problems a vector solves at once. Sixteen would push the kernel's scratch out of the L1 cache.
pub const WIDTH: usize = 8;

/// One of the [`Vectors`] as a type. A value of it proves that the CPU has that instruction set.
pub trait Unit: Simd {
    /// See [`Choose::UNROLLED`].
    const UNROLLED: bool = true;

    /// The larger of the two in each lane, where neither is NaN.
    #[inline(always)]
    fn larger(a: f32x8<Self>, b: f32x8<Self>) -> f32x8<Self> {
        a.max(b)
    }
}

#[cfg(target_arch = "x86_64")]
impl Unit for fearless_simd::Avx2 {}
#[cfg(target_arch = "x86_64")]
impl Unit for fearless_simd::Sse2 {}
#[cfg(target_arch = "aarch64")]
impl Unit for fearless_simd::Neon {}
#[cfg(target_feature = "simd128")]
impl Unit for fearless_simd::WasmSimd128 {
    /// WebAssembly's own `max` is exact about NaN, which takes many instructions. Its `pmax` takes one.
    #[inline(always)]
    fn larger(a: f32x8<Self>, b: f32x8<Self>) -> f32x8<Self> {
        use std::arch::wasm32::f32x4_pmax;
        let (simd, (a_low, a_high), (b_low, b_high)) = (a.simd, a.split(), b.split());
        let low = f32x4_pmax(a_low.into(), b_low.into()).simd_into(simd);
        simd.combine_f32x4(low, f32x4_pmax(a_high.into(), b_high.into()).simd_into(simd))
    }
}
impl Unit for Fallback {
    const UNROLLED: bool = false;
}

/// The worth of an option, in each lane: anything of which the better of two can be chosen.
pub trait Choose: Copy + 'static {
    /// Whether to use the unrolled passes. They repay their compile time only if `better` is an instruction or two.
    const UNROLLED: bool;

    /// The better of the two in each lane; `self` on a tie.
    fn better(self, other: Self) -> Self;

    /// Runs `work` compiled for the instruction set that these lanes belong to.
    fn compiled<R>(self, work: impl FnOnce() -> R) -> R;

    /// The values as pairs of WebAssembly's vectors, if that is what they are.
    #[cfg(all(target_feature = "simd128", not(debug_assertions)))]
    #[inline(always)]
    fn halves(_values: &mut super::Values<Self>) -> Option<super::halves::Halves<'_>> {
        None
    }
}

/// A worth that can also be averaged. Each operation is one correctly rounded IEEE operation a lane, never a fused one, so
/// every instruction set gives the same bits.
pub trait Lanes: Choose {
    fn plus(self, other: Self) -> Self;
    fn times(self, factor: f64) -> Self;
    fn over(self, divisor: f64) -> Self;
}

impl Choose for f64 {
    const UNROLLED: bool = true;

    #[inline(always)]
    fn better(self, other: Self) -> Self {
        if other > self { other } else { self }
    }

    #[inline(always)]
    fn compiled<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

impl<S: Unit> Choose for f32x8<S> {
    const UNROLLED: bool = S::UNROLLED;

    #[inline(always)]
    fn better(self, other: Self) -> Self {
        S::larger(self, other)
    }

    #[inline(always)]
    fn compiled<R>(self, work: impl FnOnce() -> R) -> R {
        self.simd.vectorize(work)
    }

    #[cfg(all(target_feature = "simd128", not(debug_assertions)))]
    #[inline(always)]
    fn halves(values: &mut super::Values<Self>) -> Option<super::halves::Halves<'_>> {
        Some(super::halves::Halves::of(values))
    }
}

impl<S: Unit> Choose for f64x8<S> {
    const UNROLLED: bool = S::UNROLLED;

    #[inline(always)]
    fn better(self, other: Self) -> Self {
        self.max(other)
    }

    #[inline(always)]
    fn compiled<R>(self, work: impl FnOnce() -> R) -> R {
        self.simd.vectorize(work)
    }
}

macro_rules! arithmetic {
    ($($(<$simd:ident>)? for $lanes:ty as $scalar:ty),*) => {$(
        impl$(<$simd: Unit>)? Lanes for $lanes {
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self + other
            }

            #[inline(always)]
            fn times(self, factor: f64) -> Self {
                self * factor as $scalar
            }

            #[inline(always)]
            fn over(self, divisor: f64) -> Self {
                self / divisor as $scalar
            }
        }
    )*};
}
arithmetic!(for f64 as f64, <S> for f32x8<S> as f32, <S> for f64x8<S> as f64);

/// The instruction sets that the solver is compiled for.
#[derive(Clone, Copy)]
pub enum Vectors {
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    #[cfg(target_arch = "x86_64")]
    Sse2(fearless_simd::Sse2),
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::Neon),
    #[cfg(target_feature = "simd128")]
    Simd128(fearless_simd::WasmSimd128),
    /// Plain arithmetic. A WebAssembly module with vectors needs no fallback, since it loads only where they work.
    #[cfg(not(target_feature = "simd128"))]
    Portable(Fallback),
}

impl Vectors {
    /// The best that this CPU has, unless `YATZY_SIMD` names another that it has.
    pub fn current() -> Self {
        static CURRENT: OnceLock<Vectors> = OnceLock::new();
        *CURRENT.get_or_init(|| {
            let (wanted, available) = (std::env::var("YATZY_SIMD").unwrap_or_default(), Self::available());
            *available.iter().find(|vectors| vectors.name() == wanted).unwrap_or(&available[0])
        })
    }

    /// What `YATZY_SIMD` says, if that is not among the [`Self::available`].
    pub fn ignored_request() -> Option<String> {
        let wanted = std::env::var_os("YATZY_SIMD")?;
        (!wanted.is_empty() && wanted != Self::current().name()).then(|| wanted.to_string_lossy().into_owned())
    }

    /// Best first.
    pub fn available() -> Vec<Self> {
        let candidates = [
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::new().as_avx2().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            fearless_simd::Level::new().as_sse2().map(Self::Sse2),
            #[cfg(target_arch = "aarch64")]
            fearless_simd::Level::new().as_neon().map(Self::Neon),
            #[cfg(target_feature = "simd128")]
            fearless_simd::Level::new().as_wasm_simd128().map(Self::Simd128),
            #[cfg(not(target_feature = "simd128"))]
            Some(Self::Portable(Fallback::new())),
        ];
        candidates.into_iter().flatten().collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Self::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Self::Neon(_) => "neon",
            #[cfg(target_feature = "simd128")]
            Self::Simd128(_) => "simd128",
            #[cfg(not(target_feature = "simd128"))]
            Self::Portable(_) => "portable",
        }
    }
}

/// Evaluates an expression compiled for [`Vectors::current`], with its token bound to the given name.
///
/// Vector code is fast only when inlined into this expression, hence `#[inline(always)]` on all that it calls.
macro_rules! with_simd {
    ($simd:ident => $work:expr) => {
        match $crate::engine::turn::Vectors::current() {
            #[cfg(target_arch = "x86_64")]
            $crate::engine::turn::Vectors::Avx2($simd) => fearless_simd::Simd::vectorize(
                $simd,
                #[inline(always)]
                || $work,
            ),
            #[cfg(target_arch = "x86_64")]
            $crate::engine::turn::Vectors::Sse2($simd) => $work,
            #[cfg(target_arch = "aarch64")]
            $crate::engine::turn::Vectors::Neon($simd) => $work,
            #[cfg(target_feature = "simd128")]
            $crate::engine::turn::Vectors::Simd128($simd) => $work,
            #[cfg(not(target_feature = "simd128"))]
            $crate::engine::turn::Vectors::Portable($simd) => $work,
        }
    };
}
pub(crate) use with_simd;
