//! Fuzzes the parser that `PARSER` names; `scripts/fuzz` runs each in turn.
#![no_main]

#[path = "../../api/parsers.rs"]
mod parsers;

use std::sync::LazyLock;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("PARSER names a parser"));

libfuzzer_sys::fuzz_target!(|data: &[u8]| parsers::parse(&PARSER, data));
