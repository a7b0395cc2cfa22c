//! Fuzzes the parser that `PARSER` names; `scripts/fuzz` runs each in turn.
#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<String> = LazyLock::new(|| std::env::var("PARSER").expect("PARSER names a parser"));

libfuzzer_sys::fuzz_target!(|data: &[u8]| yatzy_advisor::fuzzing::parse(&PARSER, data));
