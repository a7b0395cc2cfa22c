//! Arrays of solved values, in memory or mapped from a checksummed file. Nothing here knows how they are solved.

pub(crate) mod format;
mod store;

use std::fs::{self, File};
use std::io;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use bytemuck::Pod;
use memmap2::Mmap;
pub(crate) use store::{Entry, Store};
use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};

use crate::error::error_kind;
use crate::rules::Settings;
use format::{BLOCK, Header};

/// What a table's values mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// The expected points still to come from each state.
    #[default]
    Expected,
    /// The best chance of each number of further points from each state.
    Targets,
    /// The chance of the bonus from each state, under best-expected-score play.
    Bonus,
    /// The distribution of a whole game's score.
    Stats,
}

impl Kind {
    pub fn title(self) -> &'static str {
        match self {
            Self::Expected => "expected-score table",
            Self::Targets => "target table",
            Self::Bonus => "bonus-chance table",
            Self::Stats => "score distribution",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TableId {
    pub settings: Settings,
    pub kind: Kind,
}

/// Why a file cannot be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("missing")]
    Missing,
    #[error("empty")]
    Empty,
    #[error("truncated")]
    Truncated,
    #[error("damaged")]
    Damaged,
    #[error("not a table")]
    NotATable,
    #[error("in a newer format (version {0})")]
    Newer(u32),
    #[error("for other rules")]
    OtherRules,
    #[error("unreadable ({0})")]
    Unreadable(io::Error),
}

impl Fault {
    /// Whether the file may well be sound, but the process has no room to map it.
    pub fn is_lack_of_memory(&self) -> bool {
        matches!(self, Self::Unreadable(error) if error.kind() == io::ErrorKind::OutOfMemory)
    }
}

/// A block of a mapped table failed its checksum when first read.
#[derive(Debug, thiserror::Error)]
#[error("the {} is damaged", .0.title())]
pub(crate) struct Damage(pub Kind);
error_kind!(Damage => Storage);

/// A file whose header is sound. Each block of values is checked when first read, so that a query touches only a
/// few pages of a large table.
pub(crate) struct Mapped {
    map: Mmap,
    header: Header,
    checked: Vec<AtomicBool>,
}

impl Mapped {
    fn open(path: &Path) -> Result<Self, Fault> {
        let fault = |error: io::Error| match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Fault::Missing,
            _ => Fault::Unreadable(error),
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
        let map = unsafe { Mmap::map(&file) }.map_err(Fault::Unreadable)?;
        let header = Header::read(&map)?;
        Ok(Self { map, header, checked: (0..header.blocks()).map(|_| AtomicBool::new(false)).collect() })
    }

    #[inline]
    fn check(&self, bytes: Range<usize>) -> Result<(), Damage> {
        for index in bytes.start / BLOCK..bytes.end.div_ceil(BLOCK) {
            if !self.checked[index].load(Ordering::Relaxed) {
                if !self.header.block_is_sound(&self.map, index) {
                    return Err(Damage(self.header.id.kind));
                }
                self.checked[index].store(true, Ordering::Relaxed);
            }
        }
        Ok(())
    }

    fn check_all(&self) -> Result<(), Fault> {
        self.check(0..self.header.value_bytes).map_err(|_| Fault::Damaged)
    }
}

pub(crate) enum Table<T> {
    Owned(Vec<T>),
    Mapped(Mapped),
}

impl<T: Pod> Table<T> {
    #[inline]
    pub fn get(&self, range: Range<usize>) -> Result<&[T], Damage> {
        match self {
            Self::Owned(values) => Ok(&values[range]),
            Self::Mapped(file) => {
                let bytes = range.start * size_of::<T>()..range.end * size_of::<T>();
                file.check(bytes.clone())?;
                Ok(bytemuck::cast_slice(&file.header.values(&file.map)[bytes]))
            }
        }
    }

    pub fn all(&self) -> Result<&[T], Damage> {
        match self {
            Self::Owned(values) => Ok(values),
            Self::Mapped(file) => self.get(0..file.header.value_bytes / size_of::<T>()),
        }
    }
}
