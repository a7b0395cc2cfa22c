//! What displays as English, with no word of flags.

use std::fmt;

use super::Voice;
use crate::error::Error;
use crate::formats::ScoresheetNote;
use crate::rules::Rules;
use crate::runtime::{Activity, Notice};
use crate::tables::{Fault, TooEarly};

macro_rules! display_in_english {
    ($($shown:ty),*) => {$(
        impl fmt::Display for $shown {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&Voice::default().say(self))
            }
        }
    )*};
}
display_in_english!(Error, Rules, Notice, Activity, Fault, TooEarly, ScoresheetNote);
