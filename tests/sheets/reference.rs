//! Answers from an independent `f64` solver: positions in `tests/data`, and the expected scores of empty sheets.

use std::collections::{BTreeMap, HashMap};
use std::fs;

use serde::Deserialize;
use yatzy_advisor::{Advisor, Config, Goal, Rules, RulesBuilder, Sheet};

use crate::{data, in_memory, label, read};

const TOLERANCE: f64 = 2e-4;

#[derive(Deserialize)]
struct Case {
    flags: String,
    filled: String,
    total: Option<u32>,
    dice: String,
    rolls_left: u8,
    #[serde(default)]
    saved: u32,
    options: BTreeMap<String, f64>,
}

fn rules_of(flags: &str) -> Rules {
    let mut stated = RulesBuilder::default();
    for flag in flags.split("--").skip(1) {
        match flag.trim().split_once(' ').unwrap_or((flag.trim(), "true")) {
            ("rules", file) => return read(&fs::read_to_string(data(file)).unwrap()),
            (key, value) => stated.set(key, value, None).unwrap(),
        }
    }
    stated.build().unwrap()
}

/// Checks the positions with at most `open` boxes left, and returns how many those are.
fn check_positions(file: &str, open: usize, advisor_for: impl Fn(&Rules) -> Advisor) -> usize {
    let (mut advisors, mut checked) = (HashMap::new(), 0);
    for line in fs::read_to_string(data(file)).unwrap().lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let advisor = advisors.entry(case.flags.clone()).or_insert_with(|| advisor_for(&rules_of(&case.flags)));
        let rules = advisor.rules().clone();
        if rules.categories().len() - case.filled.matches('=').count() > open {
            continue;
        }
        let mut sheet = Sheet::parse(&rules, &case.filled).unwrap();
        case.total.into_iter().for_each(|total| sheet.set_total(total));
        sheet.set_saved_rolls(case.saved).unwrap();
        let advice = advisor.advise(&sheet, case.dice.parse().unwrap(), case.rolls_left, &Goal::Expected).unwrap();
        assert_eq!(advice.choices().len(), case.options.len(), "{line}");
        for choice in advice.choices() {
            let name = label(&rules, choice.action);
            assert!(
                (choice.remaining - case.options[&name]).abs() < TOLERANCE,
                "{name}: {} in {line}",
                choice.remaining
            );
        }
        checked += 1;
    }
    checked
}

/// An advisor that has found the known value of an empty sheet.
fn with_known_value(rules: &Rules, config: &Config) -> Advisor {
    let known = [
        ("--game kniffel", 245.8707745),
        ("--game yacht", 166.9550677),
        ("--game yacht-dice", 191.7743692),
        ("--game danish", 327.0452703),
        ("--rolls 2", 180.2614666),
        ("--rolls 4", 292.5412199),
        ("--save-rolls", 280.4109276),
        ("--save-rolls --mode upper-first", 210.3099753),
        ("--save-rolls --mode forced", 174.0530942),
    ];
    let (flags, known) = known.into_iter().find(|(flags, _)| rules_of(flags).content() == rules.content()).unwrap();
    let mut advisor = Advisor::new(rules, config);
    let value = advisor.expected_remaining(&Sheet::new(rules)).unwrap();
    assert!((value - known).abs() < TOLERANCE, "{flags}: {value}");
    advisor
}

#[test]
fn other_sheets_and_numbers_of_rolls_agree() {
    let folder = tempfile::tempdir().unwrap();
    let config = Config::default().tables(folder.path());
    assert_eq!(check_positions("sheets.jsonl", 20, |rules| with_known_value(rules, &config)), 84);
}

#[test]
fn saved_rolls_agree_in_every_mode() {
    let config = Config::default().in_memory();
    assert_eq!(check_positions("saved-rolls.jsonl", 20, |rules| with_known_value(rules, &config)), 75);
}

#[test]
fn late_maxi_with_saved_rolls_agrees_without_its_table() {
    assert!(check_positions("maxi-saved-rolls.jsonl", 8, in_memory) >= 10);
}

#[test]
fn positions_agree_in_the_other_fill_orders_and_with_first_roll_points() {
    assert_eq!(check_positions("house-sheets.jsonl", 20, in_memory), 150);
    for (flags, known) in [
        ("--mode halves", 204.8723428),
        ("--mode halves --bonus-threshold 42", 235.5559907),
        ("--mode upward", 122.5585274),
        ("--mode upper-first --extra-bonus 100", 176.6024245),
        ("--game generala", 162.4694684),
        ("--game generala --lower large-straight,full-house,four-of-a-kind,yatzy", 151.8990),
        ("--rules served.toml", 188.0777027),
    ] {
        let rules = rules_of(flags);
        let found = in_memory(&rules).expected_remaining(&Sheet::new(&rules)).unwrap();
        assert!((found - known).abs() < TOLERANCE, "{flags}: {found}");
    }
}
