//! Sheets as data and saved rolls, through the public API.

mod tables;

use std::path::{Path, PathBuf};

use yatzy_advisor::{Advisor, Config, Rules, RulesBuilder};

fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

fn read(text: &str) -> Rules {
    RulesBuilder::from_toml(text).unwrap().build().unwrap()
}

fn in_memory(rules: &Rules) -> Advisor {
    Advisor::new(rules, &Config::default().in_memory())
}
