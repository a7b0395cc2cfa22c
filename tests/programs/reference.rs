//! Against the answers of an independent `f64` solver, in `tests/data`. The ignored tests need the full-size tables.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::sandbox::{Sandbox, assert_near, number, project};

fn label(option: &Value) -> String {
    match option["keep"].as_array() {
        Some(held) if held.is_empty() => "keep -".into(),
        Some(held) => format!("keep {}", held.iter().map(Value::to_string).collect::<String>()),
        None => format!("score {}", option["box"].as_str().unwrap()),
    }
}

/// Checks each position of a file that `wanted` accepts, given its flags and filled boxes, and counts them.
fn check_positions(sandbox: &Sandbox, file: &str, wanted: impl Fn(&str, usize) -> bool) -> usize {
    let mut by_flags = BTreeMap::<String, Vec<(Value, Value)>>::new();
    for line in std::fs::read_to_string(project("tests/data").join(file)).unwrap().lines() {
        let mut question: Value = serde_json::from_str(line).unwrap();
        let [flags, options] = ["flags", "options"].map(|key| question.as_object_mut().unwrap().remove(key).unwrap());
        if wanted(flags.as_str().unwrap(), question["filled"].as_str().unwrap().matches('=').count()) {
            by_flags.entry(flags.as_str().unwrap().into()).or_default().push((question, options));
        }
    }
    for (flags, cases) in &by_flags {
        let input: String = cases.iter().map(|(question, _)| format!("{question}\n")).collect();
        let answers = sandbox.feed(&format!("yatzy-advise --batch {flags}"), input).lines();
        assert_eq!(answers.len(), cases.len());
        for ((question, expected), answer) in cases.iter().zip(answers) {
            let field = if answer["objective"] == "expected" { "remaining" } else { "probability" };
            assert_eq!(field == "remaining", question["target"].is_null() && question["opponents"].is_null());
            assert_ne!(answer["exact"], false);
            let options = answer["options"].as_array().unwrap();
            assert_eq!(options.len(), expected.as_object().unwrap().len());
            let margin = match field {
                "remaining" if flags.contains("--save-rolls") => 2e-4,
                "remaining" => 1e-4,
                _ => 1e-5,
            };
            for option in options {
                assert_near(&option[field], number(&expected[label(option)]), margin);
            }
        }
    }
    by_flags.values().map(Vec::len).sum()
}

#[test]
fn positions_agree_in_every_mode_and_house_rule() {
    let sandbox = Sandbox::new();
    assert_eq!(check_positions(&sandbox, "modes.jsonl", |_, _| true), 150);
    assert_eq!(check_positions(&sandbox, "house-rules.jsonl", |_, _| true), 96);
}

#[test]
fn late_targets_and_late_maxi_positions_agree_without_a_big_table() {
    let sandbox = Sandbox::new();
    assert!(check_positions(&sandbox, "targets.jsonl", |flags, filled| !flags.contains("free") || filled >= 6) > 100);
    assert!(check_positions(&sandbox, "maxi.jsonl", |_, filled| filled >= 10) > 15);
    assert!(
        sandbox
            .files("tables")
            .iter()
            .all(|name| !(name.contains("maxi") || name.contains("free") && name.contains("targets")))
    );
}

#[test]
fn two_players_agree_and_the_first_seat_has_its_share() {
    let sandbox = Sandbox::new();
    assert_eq!(check_positions(&sandbox, "late-duels.jsonl", |_, _| true), 15);
    assert_eq!(check_positions(&sandbox, "duels.jsonl", |_, _| true), 80);
    let modes = &sandbox.json("yatzy compare --two-players")["modes"];
    assert_eq!(modes[0].get("first_seat"), Some(&Value::Null));
    assert_near(&modes[1]["first_seat"], 0.4928033, 1e-6);
    assert_near(&modes[2]["first_seat"], 0.4954427, 1e-6);
    assert_eq!(sandbox.json("yatzy compare")["modes"][1].get("first_seat"), None);
}

#[test]
fn empty_sheets_have_their_expected_scores() {
    let sandbox = Sandbox::new();
    for (flags, values) in [
        ("", &[248.4399894, 173.7911127, 122.5585274][..]),
        ("--bonus-threshold 42", &[260.8319265, 201.4493818, 150.2167965]),
        ("--bonus-points 35", &[235.1548669]),
        ("--yatzy-points 100", &[269.4250565]),
        ("--yatzy-adds-pips", &[256.4142149]),
        ("--four-as-two-pairs", &[248.6440589]),
        ("--five-as-full-house", &[248.4680909]),
        ("--four-as-two-pairs --five-as-full-house", &[248.6748827]),
        ("--game yahtzee", &[254.5877287]),
        ("--game yahtzee --joker free", &[254.5896095]),
        ("--game yahtzee --joker none", &[253.9702412]),
    ] {
        let report = sandbox.json(&format!("yatzy solve {flags}"));
        values
            .iter()
            .enumerate()
            .for_each(|(mode, &value)| assert_near(&report["modes"][mode]["expected"], value, 3e-5));
    }
}

#[test]
fn distributions_agree() {
    let sandbox = Sandbox::new();
    let expected: Value =
        serde_json::from_slice(&std::fs::read(project("tests/data/distributions.json")).unwrap()).unwrap();
    for (place, mode) in ["free", "upper-first", "forced"].into_iter().enumerate() {
        let (stats, expected) = (sandbox.json(&format!("yatzy stats --mode {mode}")), &expected[mode]);
        let compared = &sandbox.json("yatzy compare")["modes"][place];
        for key in ["mean", "std_dev", "bonus_probability", "yatzy_probability"] {
            assert_near(&stats[key], number(&expected[key]), 1e-5);
            assert_eq!(stats[key], compared[key]);
        }
        assert_eq!(stats["percentiles"], expected["percentiles"]);
        expected["box_means"]
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(id, mean)| assert_near(&stats["box_means"][id], number(mean), 1e-4));
        let chances: Vec<f64> = stats["distribution"].as_array().unwrap().iter().map(number).collect();
        assert!(chances.len() == 375 && (chances.iter().sum::<f64>() - 1.0).abs() < 1e-12);
    }
    assert_near(&sandbox.json("yatzy stats --game yahtzee --joker free")["std_dev"], 59.61, 0.005);
}

/// Checks the best chance of each total from an empty sheet, by weighing every first roll.
fn check_opening_chances(sandbox: &Sandbox, mode: &str, chances: [f64; 6]) {
    let mut rolls = BTreeMap::new();
    for code in 0..7776 {
        let mut dice: Vec<u32> = (0..5).map(|die| code / 6u32.pow(die) % 6 + 1).collect();
        dice.sort_unstable();
        *rolls.entry(dice).or_insert(0.0) += 1.0 / 7776.0;
    }
    for (target, expected) in [150, 200, 250, 300, 350, 374].into_iter().zip(chances) {
        let input: String =
            rolls.keys().map(|dice| format!("{{\"dice\": {dice:?}, \"target\": {target}}}\n")).collect();
        let answers = sandbox.feed(&format!("yatzy-advise --batch --mode {mode}"), input).lines();
        let found: f64 = answers
            .iter()
            .zip(rolls.values())
            .map(|(answer, weight)| weight * number(&answer["options"][0]["probability"]))
            .sum();
        // The figures have six decimals, or five digits for the long shots.
        let margin = if expected > 1e-4 { 3e-6 } else { 1e-4 * expected };
        assert!((found - expected).abs() < margin, "{mode} {target}: {found}");
    }
}

#[test]
fn opening_chances_agree_in_the_ordered_modes() {
    let sandbox = Sandbox::new();
    check_opening_chances(&sandbox, "upper-first", [0.828989, 0.250448, 0.027089, 0.002642, 6.4279e-8, 1.2728e-16]);
    check_opening_chances(&sandbox, "forced", [0.158766, 0.020433, 0.000914, 1.0778e-5, 6.6946e-11, 5.6819e-20]);
}

#[test]
#[ignore = "builds the early rounds' target table"]
fn full_size_targets_agree() {
    let sandbox = Sandbox::new();
    assert_eq!(check_positions(&sandbox, "targets.jsonl", |_, _| true), 120);
    check_opening_chances(&sandbox, "free", [0.995404, 0.945661, 0.560290, 0.137250, 9.3084e-5, 1.3147e-12]);
}

#[test]
#[ignore = "solves Maxi Yatzy and its distribution"]
fn full_size_maxi_agrees() {
    let sandbox = Sandbox::new();
    assert_near(&sandbox.json("yatzy solve --game maxi --mode free")["modes"][0]["expected"], 394.5575068, 3e-5);
    assert_eq!(check_positions(&sandbox, "maxi.jsonl", |_, _| true), 50);
    let stats = sandbox.json("yatzy stats --game maxi");
    assert_near(&stats["mean"], 394.5575068, 1e-6);
    assert!((stats["distribution"].as_array().unwrap().iter().map(number).sum::<f64>() - 1.0).abs() < 1e-9);
}

#[test]
#[ignore = "solves Maxi Yatzy with saved rolls, in 2 GB of memory and 1.3 GB of disk"]
fn full_size_maxi_with_saved_rolls_agrees() {
    let sandbox = Sandbox::new();
    let solved = sandbox.json("yatzy solve --game maxi --mode free --save-rolls");
    assert_near(&solved["modes"][0]["expected"], 496.6332604, 2e-4);
    assert_eq!(check_positions(&sandbox, "maxi-saved-rolls.jsonl", |_, _| true), 40);
}
