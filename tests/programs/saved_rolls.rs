//! Saved rolls through the programs.

use crate::sandbox::{Sandbox, assert_has};

const LAST_TWO: &str = "--save-rolls --mode forced --round 14 --total 130";

#[test]
fn saved_rolls_are_stated_in_three_ways_and_count_as_rolls_left() {
    let sandbox = Sandbox::new();
    let ask = |flags: &str| sandbox.json(&format!("yatzy-advise {LAST_TWO} --dice 12456 {flags}"));
    let answer = ask("--rolls-left 0 --saved 2");
    assert_eq!(answer["saved"], 2);
    assert_eq!(answer["options"], ask("--rolls-left 2")["options"]);
    assert_eq!(answer, ask("--rolls-left 0 --filled saved=2"));
    let line = r#"{"dice": 12456, "round": 14, "total": 130, "rolls_left": 0, "saved": 2}"#;
    assert_eq!(sandbox.feed("yatzy-advise --batch --save-rolls --mode forced", line).lines(), [answer]);
    assert!(sandbox.json("yatzy-advise --mode forced --dice 12456").get("saved").is_none());
    sandbox.assert_refused("yatzy-advise --dice 12456 --saved 1", "--save-rolls");
}

#[test]
fn the_advice_says_when_to_stop_and_keep_the_rolls() {
    let text = Sandbox::new().text(&format!("yatzy-advise {LAST_TWO} --dice 66655 --saved 3"));
    assert_has(text.lines().next().unwrap(), "5 rolls");
}

#[test]
fn compare_gives_the_exact_scores_and_stats_says_what_does_not_fit() {
    let sandbox = Sandbox::new();
    let refused = sandbox.run("yatzy stats --save-rolls");
    assert_eq!((refused.status, refused.err.contains("building")), (Some(2), false), "{}", refused.err);
    ["from round", "simulate"].iter().for_each(|part| assert_has(&refused.err, part));

    let lower = "lower = ['one-pair', 'two-pairs', 'full-house', 'small-straight', 'large-straight', 'chance']";
    sandbox.write("short.toml", format!("{lower}\nrolls = 2\nsave-rolls = true"));
    let modes = &sandbox.json("yatzy compare --rules short.toml")["modes"];
    let free = &sandbox.feed("yatzy-advise --batch --rules short.toml", "{}").lines()[0];
    assert_eq!(modes[0]["expected"], free["expected"]);
    assert!(modes[0]["std_dev"].is_null() && modes[2]["std_dev"].is_f64());
    assert_has(&sandbox.text("yatzy compare --rules short.toml"), "'yatzy simulate'");
    let csv = sandbox.run("yatzy compare --rules short.toml --csv");
    assert_has(&csv.err, "is left out");
    assert!(csv.ok().starts_with("score,upper-first,forced\n"));
}
