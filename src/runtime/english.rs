//! Notices and activities in English.

use std::fmt;

use super::{Activity, Notice};
use crate::tables::FaultyFile;

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let because = |faulty: Option<&FaultyFile>| {
            faulty.map_or_else(String::new, |faulty| format!("{} is {}; ", faulty.path.display(), faulty.fault))
        };
        match self {
            Self::Building { rules, table, bytes, folder } => {
                write!(f, "building the {} for {rules} ({}) in {}", table.title(), size_text(*bytes), folder.display())
            }
            Self::Rebuilding { rules, table, bytes, faulty } => {
                write!(
                    f,
                    "{}rebuilding the {} for {rules} ({})",
                    because(Some(faulty)),
                    table.title(),
                    size_text(*bytes)
                )
            }
            Self::Waiting { rules, table } => {
                write!(f, "waiting for another run to build the {} for {rules}", table.title())
            }
            Self::SolvingInMemory { bytes, faulty, cause, .. } => {
                write!(f, "{}{cause}; solving it in memory ({})", because(faulty.as_ref()), size_text(*bytes))
            }
            Self::NotSaved { faulty, cause, .. } => {
                write!(f, "{}{cause}; answering from memory", because(faulty.as_ref()))
            }
            Self::LargeFolder { folder, bytes } => {
                let (folder, size) = (folder.display(), size_text(*bytes));
                write!(f, "the tables in {folder} now take {size}; `yatzy tables clean` removes them")
            }
            Self::VectorsIgnored { wanted, available, used } => {
                write!(f, "YATZY_SIMD={wanted} is ignored: this machine has {}; using {used}", available.join(", "))
            }
        }
    }
}

impl fmt::Display for Activity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solving(table) => write!(f, "Solving the {}", table.title()),
            Self::Distribution => f.write_str("Working out the distribution"),
            Self::Simulation => f.write_str("Playing"),
        }
    }
}

impl Activity {
    /// As the subject of a sentence.
    pub(super) fn subject(self) -> String {
        match self {
            Self::Solving(table) => format!("solving the {}", table.title()),
            Self::Distribution => "the exact distribution".into(),
            Self::Simulation => "the simulation".into(),
        }
    }
}

/// A size as people read it, in decimal units.
pub(crate) fn size_text(bytes: u64) -> String {
    let size = bytes as f64;
    match bytes {
        0..1_000 => format!("{bytes} B"),
        1_000..1_000_000 => format!("{:.0} kB", size / 1e3),
        1_000_000..10_000_000 => format!("{:.1} MB", size / 1e6),
        10_000_000..1_000_000_000 => format!("{:.0} MB", size / 1e6),
        _ => format!("{:.1} GB", size / 1e9),
    }
}
