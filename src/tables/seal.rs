//! Telling a file that is as it was saved from one that has been written to since, without reading it.
//!
//! The seal is the last six digits of the file's time, which any write replaces. It only decides how soon values are
//! checked, so nothing is lost where a copy or a file system drops it.

use std::fs::{File, Metadata};
use std::time::{Duration, UNIX_EPOCH};

const MILLISECOND: u32 = 1_000_000;
/// In nanoseconds. Windows keeps only whole hundreds.
const SEAL: u32 = 314_100;

/// Call it after the last write.
pub(super) fn put_on(file: &File) {
    if let Some(time) = file.metadata().ok().as_ref().and_then(time_of) {
        let sealed = Duration::new(time.as_secs(), time.subsec_millis() * MILLISECOND + SEAL);
        let _ = file.set_modified(UNIX_EPOCH + sealed);
    }
}

pub(super) fn is_on(about: &Metadata) -> bool {
    time_of(about).is_some_and(|time| time.subsec_nanos() % MILLISECOND == SEAL)
}

fn time_of(about: &Metadata) -> Option<Duration> {
    about.modified().ok()?.duration_since(UNIX_EPOCH).ok()
}
