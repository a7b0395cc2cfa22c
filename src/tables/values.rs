//! An array of solved values, in memory or mapped from a checksummed file.

use std::ops::Range;

use bytemuck::Pod;

use super::Damage;
#[cfg(not(target_family = "wasm"))]
use super::mapped::Mapped;

pub(crate) enum Table<T> {
    Owned(Vec<T>),
    #[cfg(not(target_family = "wasm"))]
    Mapped(Mapped),
}

impl<T: Pod> Table<T> {
    #[inline]
    pub fn get(&self, range: Range<usize>) -> Result<&[T], Damage> {
        match self {
            Self::Owned(values) => Ok(&values[range]),
            #[cfg(not(target_family = "wasm"))]
            Self::Mapped(file) => {
                Ok(bytemuck::cast_slice(file.bytes(range.start * size_of::<T>()..range.end * size_of::<T>())?))
            }
        }
    }

    pub fn all(&self) -> Result<&[T], Damage> {
        match self {
            Self::Owned(values) => Ok(values),
            #[cfg(not(target_family = "wasm"))]
            Self::Mapped(file) => self.get(0..file.header.value_bytes / size_of::<T>()),
        }
    }
}
