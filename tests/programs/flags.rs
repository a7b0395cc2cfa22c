//! No flag is ignored in silence.

use crate::sandbox::{Sandbox, assert_has};

/// A quick call of each command. A new command needs one.
fn call(command: &str) -> &'static str {
    match command {
        "advise" => "advise --dice 66451 --rolls-left 0 --all",
        "play" => "play new.txt",
        "review" => "review game.txt --all",
        "league" => "league scores.csv",
        "train" => "train --count 1 --seed 1",
        "compare" => "compare",
        "stats" => "stats --filled ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18",
        "rules" => "rules",
        "guide" => "guide --rolls-left 0",
        "simulate" => "simulate --games 10",
        "solve" => "solve",
        "tables" => "tables",
        "completions" => "completions fish",
        _ => panic!("no call for {command}"),
    }
}

/// A value other than the default for each shared flag. A new flag needs one.
fn value(flag: &str) -> &'static str {
    match flag {
        "game" => "=yahtzee",
        "mode" => "=forced",
        "bonus-threshold" | "bonus-points" | "yatzy-points" => "=42",
        "yatzy-adds-pips" | "four-as-two-pairs" | "five-as-full-house" | "save-rolls" | "json" => "",
        "rolls" => "=2",
        "extra-bonus" => "=42",
        "joker" => "=free",
        "rules" => "=rules.toml",
        "lang" => "=sv",
        "tables" => "=elsewhere",
        "threads" => "=1",
        _ => panic!("no value for --{flag}"),
    }
}

#[test]
fn each_shared_flag_changes_what_each_command_does_or_is_named_on_stderr() {
    let sandbox = Sandbox::new();
    sandbox.write("rules.toml", "bonus-points = 42");
    sandbox.write("short.toml", "lower = ['chance']\nbonus-points = 0");
    sandbox.write("game.txt", "A: ... 11166 ones");
    sandbox.write("scores.csv", "Ann,Bo\n100,110");
    for command in sandbox.commands() {
        let run = |flag: &str| {
            let mut run = sandbox.feed(&format!("yatzy {} {flag}", call(&command)), "sheet\n");
            let _ = std::fs::remove_file(sandbox.path("new.txt"));
            if command == "solve" {
                // Only the files count, since the times differ anyway.
                run.out = run.out.lines().filter_map(|line| line.split(' ').next_back()).collect();
            }
            run
        };
        let plain = run("").ok();
        for flag in sandbox.flags("") {
            // Saved rolls take long on a whole sheet.
            let beside = if flag == "save-rolls" { "--rules short.toml" } else { "" };
            let plain = if beside.is_empty() { plain.clone() } else { run(beside).ok() };
            let flagged = run(&format!("{beside} --{flag}{}", value(&flag)));
            let moved = std::fs::remove_dir_all(sandbox.path("elsewhere")).is_ok();
            let noted = flagged.err.contains(&format!("--{flag} has no effect"));
            // The number of threads never shows in a result.
            let solves = !["rules", "tables", "completions"].contains(&command.as_str());
            // A league of totals looks for tables, but makes none.
            let only_looks = flag == "tables" && command == "league";
            let heeded = flagged.out != plain || moved || (flag == "threads" && solves) || only_looks;
            assert_ne!(heeded, noted, "{command} --{flag}: {}", flagged.err);
        }
    }
}

#[test]
fn a_flag_that_another_overrules_gets_a_note() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "A: ones=3");
    sandbox.text("yatzy solve --mode forced");
    for (line, note) in [
        ("yatzy-advise --dice 66451 --top 2 --all", "--top has no effect with --all"),
        ("yatzy advise --dice 66451 --top 2 --json", "--top has no effect with --json"),
        ("yatzy-advise --batch --top 2", "--top has no effect with --batch"),
        ("yatzy --lang sv advise --batch", "--lang has no effect with --batch"),
        ("yatzy review game.txt --top 1 --json", "--top has no effect with --json"),
        ("yatzy simulate --games 1 --lang sv --json", "--lang has no effect on 'yatzy simulate'"),
        ("yatzy --mode free tables", "--mode is given twice"),
        ("yatzy play a.txt --win", "--win has no effect with one player"),
        ("yatzy play a.txt --chances", "--chances has no effect with one player"),
    ] {
        let run = sandbox.run(&format!("{line} --mode forced"));
        assert_has(&run.err, note);
        assert_eq!((run.status, run.err.matches("note: --").count()), (Some(0), 1), "{}", run.err);
    }
    assert_eq!(sandbox.run("yatzy --mode forced advise --mode forced --dice 66451 --top 2").err, "");
}

#[test]
fn other_dice_on_a_resumed_game_are_announced() {
    let sandbox = Sandbox::new();
    sandbox.feed("yatzy play game.txt --mode forced --computer --seed 1", "ones=3\n").ok();
    let resume = |flags: &str| sandbox.feed(&format!("yatzy play game.txt {flags}"), "\n").err;
    assert_eq!(resume("--seed 1"), "");
    assert_has(&resume("--roll"), "--roll changes this game");
    assert_has(&resume("--seed 2"), "seed from 1 to 2");
    assert_eq!(resume("--roll --seed 2"), "");
    sandbox.feed("yatzy play game.txt", "\n".repeat(50)).ok();
    assert_has(&resume("--seed 3"), "no effect on a finished game");
    assert_has(&sandbox.read("game.txt"), "seed: 2");
}

#[test]
fn the_rules_choose_which_tables_are_listed_verified_and_removed() {
    let sandbox = Sandbox::new();
    for rules in ["", "--bonus-points 42", "--game yahtzee", "--game yahtzee --joker free"] {
        sandbox.text(&format!("yatzy solve --mode forced {rules}"));
    }
    sandbox.write("tables/maxi-free.expected.yzt", "damaged");
    sandbox.write("tables/.yahtzee-free.targets.yzt.abcdef.tmp", "unfinished");
    sandbox.write("tables/.yahtzee-free.targets.yzt.lock", "");
    for (filter, count) in [
        ("", 6),
        ("--game yahtzee", 3),
        ("--mode free", 2),
        ("--game yatzy --mode free", 0),
        ("--bonus-points 42", 1),
        ("--game yatzy --bonus-points 50", 1),
        ("--joker free", 1),
    ] {
        assert_eq!(
            sandbox.json(&format!("yatzy tables {filter}"))["tables"].as_array().unwrap().len(),
            count,
            "{filter}"
        );
    }
    sandbox.text("yatzy tables verify --game yatzy");
    assert_eq!(sandbox.run("yatzy tables verify --game maxi").status, Some(1));
    sandbox.assert_refused("yatzy tables clean --game maxi --joker free", "joker does not apply");
    assert_has(&sandbox.text("yatzy tables clean --game yahtzee"), "Left out: 3 files for other rules");
    sandbox.text("yatzy tables clean --bonus-points 42");
    assert_eq!(sandbox.files("tables"), ["maxi-free.expected.yzt", "yatzy-forced.expected.yzt"]);
}

#[test]
fn every_short_help_fits_on_a_screen_with_an_example() {
    let sandbox = Sandbox::new();
    let commands = sandbox.commands().into_iter().map(|command| format!("yatzy {command}"));
    for command in commands.chain(["yatzy".into(), "yatzy-advise".into()]) {
        let help = sandbox.text(&format!("env COLUMNS=80 {command} -h"));
        assert!(help.lines().count() <= 30 && help.lines().all(|line| line.chars().count() <= 80), "{help}");
        assert_has(&help, &format!("Examples:\n  {command}"));
        assert_has(&help, "--help has every flag");
        assert_has(&sandbox.text(&format!("{command} --help")), "--bonus-threshold");
    }
    assert_has(&sandbox.text("yatzy-advise -h"), "--open <BOXES>");
    assert_eq!(sandbox.run("yatzy").err, sandbox.text("yatzy -h"));
}
