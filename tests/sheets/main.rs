//! Sheets as data and saved rolls, through the public API.

mod block;
mod brute_force;
mod objectives;
mod reference;
mod saved_rolls;
mod tables;

use std::path::{Path, PathBuf};

use yatzy_advisor::{Action, Advisor, Config, Rules, RulesBuilder};

fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

fn read(text: &str) -> Rules {
    RulesBuilder::from_toml(text).unwrap().build().unwrap()
}

fn in_memory(rules: &Rules) -> Advisor {
    Advisor::new(rules, &Config::default().in_memory())
}

/// An option as the reference files name it: `score chance`, `keep 66` or `keep -`.
fn label(rules: &Rules, action: Action) -> String {
    match action {
        Action::Score { category, .. } => format!("score {}", rules.box_id(category)),
        Action::Keep(held) if held.is_empty() => "keep -".into(),
        Action::Keep(held) => format!("keep {}", held.to_string().replace(|letter: char| !letter.is_ascii_digit(), "")),
        _ => panic!("an unknown action"),
    }
}
