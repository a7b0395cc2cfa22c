//! What is said while a table is built.

use super::Text;
use crate::runtime::{Activity, Notice};
use crate::tables::{Fault, FaultyFile, TableKind};
use crate::text;

impl From<&TableKind> for Text {
    fn from(table: &TableKind) -> Self {
        match table {
            TableKind::Expected => text!("table-kind-expected"),
            TableKind::Targets => text!("table-kind-targets"),
            TableKind::Bonus => text!("table-kind-bonus"),
            TableKind::Stats => text!("table-kind-stats"),
            TableKind::EarlyTargets => text!("table-kind-early-targets"),
            TableKind::Duel => text!("table-kind-duel"),
        }
    }
}

impl From<&Fault> for Text {
    fn from(fault: &Fault) -> Self {
        match fault {
            Fault::Missing => text!("table-fault-missing"),
            Fault::Empty => text!("table-fault-empty"),
            Fault::Truncated => text!("table-fault-truncated"),
            Fault::Damaged => text!("table-fault-damaged"),
            Fault::NotATable => text!("table-fault-not-a-table"),
            Fault::Newer(version) => text!("table-fault-newer", version),
            Fault::OtherRules => text!("table-fault-other-rules"),
            Fault::Unreadable(source) => text!("table-fault-unreadable", cause = source.to_string()),
        }
    }
}

#[cfg(not(target_family = "wasm"))]
impl From<&crate::tables::FileStatus> for Text {
    fn from(status: &crate::tables::FileStatus) -> Self {
        match status {
            crate::tables::FileStatus::Sound(_) => text!("upkeep-tables-sound"),
            crate::tables::FileStatus::Faulty(fault) => fault.into(),
            _ => text!("upkeep-tables-unfinished"),
        }
    }
}

impl From<&FaultyFile> for Text {
    fn from(faulty: &FaultyFile) -> Self {
        text!("table-faulty-file", file = faulty.path.as_path(), fault = &faulty.fault)
    }
}

impl From<&Activity> for Text {
    fn from(activity: &Activity) -> Self {
        match activity {
            Activity::Solving(table) => text!("table-progress-solving", table),
            Activity::Distribution => text!("table-progress-distribution"),
            Activity::Simulation => text!("table-progress-simulation"),
        }
    }
}

/// What is wrong with the old file, if anything, and then what follows from that.
fn after(faulty: Option<&FaultyFile>, outcome: Text) -> Text {
    Text::joined(faulty.map(Text::from).into_iter().chain([outcome]), "; ")
}

impl From<&Notice> for Text {
    fn from(notice: &Notice) -> Self {
        match notice {
            Notice::Building { rules, table, bytes, folder } => {
                text!("table-building", table, rules, size = Self::size(*bytes), folder = folder.as_path())
            }
            Notice::Rebuilding { rules, table, bytes, faulty } => {
                after(Some(faulty), text!("table-rebuilding", table, rules, size = Self::size(*bytes)))
            }
            Notice::Waiting { rules, table } => text!("table-waiting", table, rules),
            Notice::SolvingInMemory { bytes, faulty, cause, .. } => {
                after(faulty.as_ref(), text!("table-solving-in-memory", cause, size = Self::size(*bytes)))
            }
            Notice::SolvingAhead { table, bytes } => text!("table-solving-ahead", table, size = Self::size(*bytes)),
            Notice::NotSaved { faulty, cause, .. } => after(faulty.as_ref(), text!("table-not-saved", cause)),
            Notice::LargeFolder { folder, bytes } => {
                text!("table-large-folder", folder = folder.as_path(), size = Self::size(*bytes))
            }
            Notice::VectorsIgnored { wanted, available, used } => {
                text!("upkeep-vectors-ignored", wanted, available = Self::list(available), used)
            }
        }
    }
}
