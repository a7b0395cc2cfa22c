//! A table's file, mapped into memory.

use std::fs::{self, File};
use std::io;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use memmap2::Mmap;

use super::format::{BLOCK, TableHeader};
use super::{Damage, Fault};

/// A file whose header is sound. Each block of values is checked when first read, so that a query touches only a
/// few pages of a large table.
pub(crate) struct Mapped {
    map: Mmap,
    pub header: TableHeader,
    checked: Vec<AtomicBool>,
}

impl Mapped {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        let fault = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Fault::Missing,
            _ => Fault::Unreadable(error.into()),
        };
        // Opening a named pipe would wait for ever.
        if !fs::metadata(path).map_err(fault)?.is_file() {
            return Err(Fault::NotATable);
        }
        let file = File::open(path).map_err(fault)?;
        // SAFETY: the file must not change while it is mapped. This crate never writes a table in place: it renames
        // a new file over the name, which leaves the mapped one intact. Another program that truncates the file
        // can still end this one with SIGBUS, a limit that the manual states. Mapping is what lets a query on a
        // 700 MB table read a few dozen pages and no more.
        let map = unsafe { Mmap::map(&file) }.map_err(fault)?;
        let header = TableHeader::read(&map)?;
        let checked = (0..header.blocks()).map(|_| AtomicBool::new(false)).collect();
        Ok(Self { map, header, checked })
    }

    /// Some of the values, checked.
    #[inline]
    pub fn bytes(&self, bytes: Range<usize>) -> Result<&[u8], Damage> {
        for index in bytes.start / BLOCK..bytes.end.div_ceil(BLOCK) {
            if !self.checked[index].load(Ordering::Relaxed) {
                if !self.header.block_is_sound(&self.map, index) {
                    return Err(Damage(self.header.kind));
                }
                self.checked[index].store(true, Ordering::Relaxed);
            }
        }
        Ok(&self.header.values(&self.map)[bytes])
    }

    pub fn check_all(&self) -> Result<(), Fault> {
        self.bytes(0..self.header.value_bytes).map(drop).map_err(|_| Fault::Damaged)
    }
}
