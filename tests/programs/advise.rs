use serde_json::json;

use crate::sandbox::{Sandbox, assert_has, assert_near, filled_but, number};

#[test]
fn the_first_line_says_what_to_do() {
    let sandbox = Sandbox::new();
    for (args, first) in [
        ("--dice 6-6-4-5-1".into(), "Hold 6 6, roll 1 4 5"),
        ("--dice 6 6 6 3 1 --rolls-left 1 --filled".into(), "Hold 6 6 6, roll 1 3"),
        ("--dice 66622 --rolls-left 0".into(), "Write 22 in Full house"),
        ("--dice 66661 --rolls-left 0".into(), "Write 24 in Sixes"),
        ("--dice 66622 --rolls-left 0 --lang is".into(), "Skráðu 22 í reitinn Hús"),
        ("--dice 23456".into(), "Write 20 in Large straight and stop rolling"),
        ("--dice 23456 --mode forced".into(), "Hold nothing, roll 2 3 4 5 6"),
        (format!("--dice 11223 --rolls-left 0 --filled {}", filled_but(&["chance", "yatzy"], "")), "Write 0 in Yatzy"),
        (
            "--dice 11145 --rolls-left 0 --filled fours=16,fives=20,sixes=24,twos=0,threes=0".into(),
            "Write 3 in Ones (+50 bonus)",
        ),
        (
            "--dice 44444 --rolls-left 0 --game yahtzee --filled yahtzee=50".into(),
            "Write 20 in Fours (+100 Yahtzee bonus)",
        ),
        (
            "--dice 44444 --rolls-left 0 --game kniffel --extra-bonus 100 --filled kniffel=50".into(),
            "Write 20 in Fours (+100 Kniffel bonus)",
        ),
    ] {
        assert_eq!(sandbox.text(&format!("yatzy-advise {args}")).lines().next(), Some(first), "{args}");
    }
}

#[test]
fn json_has_every_option_under_its_agreed_names() {
    let sandbox = Sandbox::new();
    let mut answer = sandbox.json("yatzy-advise --dice 66451 --top 1");
    assert_eq!(answer, sandbox.json("yatzy advise --dice 1,4,5,6,6 --lang fi"));
    let options = answer["options"].take();
    assert_eq!(
        answer,
        json!({"game": "yatzy", "mode": "free", "objective": "expected", "dice": [1, 4, 5, 6, 6], "rolls_left": 2, "options": null})
    );
    assert_eq!(options.as_array().unwrap().len(), 15 + 23);
    assert_eq!(
        (&options[0]["action"], &options[0]["keep"], &options[0]["loss"]),
        (&json!("keep"), &json!([6, 6]), &json!(0.0))
    );
    let pair = options.as_array().unwrap().iter().find(|option| option["box"] == "one-pair").unwrap();
    assert_eq!((&pair["action"], &pair["points"]), (&json!("score"), &json!(12)));
    assert_near(&pair["expected"], 240.444, 1e-4);
    assert_near(&pair["loss"], 8.8346, 1e-4);
}

#[test]
fn the_score_so_far_is_worked_out_where_it_can_be() {
    let sandbox = Sandbox::new();
    let so_far = |args: &str| {
        let best = &sandbox.json(&format!("yatzy-advise --dice 66451 {args}"))["options"][0];
        best["expected"].as_f64().map(|expected| (expected - number(&best["remaining"])).round())
    };
    assert_eq!(so_far("--filled fours=16,fives=25,sixes=24,yatzy=0"), Some(115.0));
    assert_eq!(so_far("--filled ones=3,chance"), None);
    assert_eq!(so_far("--filled ones=3,chance --total 25"), Some(25.0));
    assert_eq!(so_far("--mode forced --round 4 --upper 18"), Some(18.0));
    assert_eq!(so_far("--mode forced --round 9"), None);
    assert_eq!(so_far("--game yahtzee --filled yahtzee=50,fours=20 --total 170"), Some(170.0));
    assert_eq!(so_far("--game yahtzee --filled yahtzee=50,fours=20,yahtzee-bonus=100"), Some(170.0));
}

#[test]
fn ties_show_as_ties_and_top_limits_the_list() {
    let sandbox = Sandbox::new();
    let line = format!("yatzy-advise --dice 11223 --rolls-left 1 --filled {}", filled_but(&["yatzy"], ""));
    let text = sandbox.text(&format!("{line} --top 2"));
    assert!(text.ends_with("Hold 1 1, roll 2 2 3      0.23    tie\n"), "{text}");
    assert_has(&sandbox.text(&format!("{line} --top 1")), "1 more option ties with the best.");
    assert_eq!(sandbox.text(&format!("{line} --all")).matches("Hold").count(), 17);
}

#[test]
fn an_impossible_position_is_refused_with_its_cause_before_any_table_is_built() {
    let sandbox = Sandbox::new();
    for (args, cause) in [
        ("", "give the dice"),
        ("--dice 6645", "5 dice, not 4"),
        ("--dice 664512", "add --game maxi"),
        ("--dice 66451 --game maxi", "6 dice, not 5"),
        ("--dice 1.5,2,3,4,5", "not 1.5"),
        ("--dice 66451 --rolls-left 3", "rolls left must be 0, 1 or 2"),
        ("--dice 66451 --filled two-pairs=24", "two-pairs cannot hold 24"),
        ("--dice 66451 --filled ones --upper 60", "cannot make an upper sum of 60; they can make 0 to 5"),
        ("--dice 66451 --filled ones=3 --upper 2", "cannot make an upper sum of 2"),
        ("--dice 66451 --filled ones", "the upper sum is needed"),
        ("--dice 66451 --filled ones=3 --total 4", "adds up to 3"),
        ("--dice 66451 --filled yatzy,small-straight --total 20", "cannot make a total of 20"),
        ("--dice 66451 --filled chance,Áhætta", "chance is filled twice"),
        ("--dice 66451 --filled chanse", "did you mean"),
        ("--dice 66451 --filled twos=4 --mode forced", "forced mode fills ones before it"),
        ("--dice 66451 --filled ones=1,chance=9 --mode upper-first", "upper-first mode fills twos before it"),
        ("--dice 66451 --round 3", "free mode does not fix"),
        ("--dice 66451 --round 16 --mode forced", "from 1 to 15"),
        ("--dice 66451 --filled tower", "--game maxi"),
        ("--dice 66451 --game yahtzee --filled one-pair", "--game yatzy"),
        ("--dice 664512 --game maxi --filled hus", "ambiguous"),
        ("--dice 66451 --game yahtzee --filled yahtzee", "--filled yahtzee=50 or --filled yahtzee=0"),
        ("--dice 66451 --game yahtzee --filled yahtzee=0,fours=20 --total 120", "disagrees"),
        ("--dice 66451 --joker free", "--game yahtzee"),
        ("--dice 66451 --bonus-threshold 106", "1 to 105"),
        ("--dice 66451 --filled chance --target 200", "give --total N"),
        ("--dice 66451 --opponent ones", "opponent 1: every filled box needs its points"),
        ("--dice 66451 --opponent 200 --opponent 375", "opponent 2: a final score of 375 is impossible"),
        ("--dice 66451 --win", "--win needs opponents"),
        ("--dice 66451 --rules none.toml", "none.toml: cannot be read"),
        ("--dice 66451 --sheet /dev/zero", "larger than the limit"),
        ("--dice 66451 --filled \u{1b}[31m", "\\u{1b}[31m"),
    ] {
        sandbox.assert_refused(&format!("yatzy-advise {args}"), cause);
    }
    sandbox.assert_refused(&format!("yatzy-advise --dice 66451 --filled {}", filled_but(&[], "")), "the sheet is full");
    sandbox.assert_refused(&format!("yatzy-advise --dice 66451{}", " --opponent 200".repeat(8)), "1 to 7 opponents");
    assert!(!sandbox.path("tables").exists());
}

#[test]
fn a_flag_overrides_the_rules_file() {
    let sandbox = Sandbox::new();
    sandbox.write("ours.toml", "mode = \"forced\"\nbonus-threshold = 42\nyatzy-adds-pips = true\n");
    let ask = |args: &str| sandbox.json(&format!("yatzy-advise --dice 66451 {args}"));
    assert_eq!(ask("--rules ours.toml"), ask("--mode forced --bonus-threshold 42 --yatzy-adds-pips"));
    assert_eq!(ask("--rules ours.toml --bonus-threshold 63 --yatzy-adds-pips=false"), ask("--mode forced"));
    assert_ne!(ask("--rules ours.toml"), ask("--mode forced"));
    sandbox.write("odd.toml", "colour = 3");
    sandbox.assert_refused("yatzy compare --rules odd.toml", "odd.toml: line 1: unknown key 'colour'");
}

#[test]
fn a_sheet_gives_the_position_and_the_opponents() {
    let sandbox = Sandbox::new();
    sandbox.write("game.csv", b"Fredag\r\n;\xc5sa;Bo\r\nEttor;3;x\r\nTv\xe5or;;6\r\n");
    let ask = |args: &str| sandbox.json(&format!("yatzy-advise --dice 22451 --mode forced {args}"));
    assert_eq!(ask("--sheet game.csv --player åsa"), ask("--filled ones=3"));
    let listed = ask("--filled ones=3 --opponent ones=0,twos=6");
    assert_eq!(ask("--sheet game.csv --player Åsa --win")["options"], listed["options"]);
    sandbox.assert_refused("yatzy-advise --dice 22451 --sheet game.csv", "choose one with --player: Åsa, Bo");
}

#[test]
fn an_explanation_agrees_with_the_distribution_from_the_same_dice() {
    let sandbox = Sandbox::new();
    let position = format!(
        "--dice 44126 --filled {}",
        filled_but(&["twos", "fours", "full-house", "chance"], "fives=20,sixes=24")
    );
    let answer = sandbox.json(&format!("yatzy-advise {position} --explain"));
    let explained: Vec<_> =
        answer["options"].as_array().unwrap().iter().filter_map(|option| option.get("explain")).collect();
    assert_eq!(explained.len(), 3);
    for explanation in &explained {
        let sum: f64 =
            explanation["boxes"].as_array().unwrap().iter().map(|ending| number(&ending["probability"])).sum();
        assert!((sum - 1.0).abs() < 1e-12);
    }
    let stats = sandbox.json(&format!("yatzy stats {position}"));
    assert_near(&explained[0]["bonus_probability"], number(&stats["bonus_probability"]), 1e-6);
    assert_near(&answer["options"][0]["expected"], number(&stats["mean"]), 1e-4);
    let forced =
        &sandbox.json("yatzy-advise --dice 11112 --rolls-left 1 --mode forced --explain")["options"][0]["explain"];
    assert_near(&forced["boxes"][0]["mean_points"], 4.0 + 1.0 / 6.0, 1e-12);
}

#[test]
fn a_closed_pipe_ends_quietly_and_a_full_disk_does_not() {
    let sandbox = Sandbox::new();
    sandbox.text("yatzy solve --mode forced");
    for line in [
        "yatzy-advise --mode forced --dice 66451",
        "yatzy-advise --mode forced --dice 66451 --json",
        "yatzy completions bash",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.command(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{line}");
        if cfg!(target_os = "linux") {
            assert_eq!(sandbox.run(&format!("sh -c '{line} > /dev/full'")).status, Some(1));
        }
    }
}

#[test]
fn the_dice_need_no_flag() {
    let sandbox = Sandbox::new();
    let rest = "--mode forced --rolls-left 1 --filled ones 3";
    let flagged = sandbox.json(&format!("yatzy-advise --dice 66451 {rest}"));
    for line in ["yatzy-advise 66451 REST", "yatzy advise 6 6 4 5 1 REST", "yatzy-advise REST 6-6-4-5-1"] {
        assert_eq!(sandbox.json(&line.replace("REST", rest)), flagged, "{line}");
    }
    sandbox.assert_refused("yatzy-advise 66451 --dice 66451", "cannot be used with");
    sandbox.assert_refused("yatzy-advise 66457", "not 7");
    sandbox.assert_refused("yatzy guide 66451", "takes no dice");
    sandbox.assert_refused("yatzy stats --rolls-left 1", "needs the dice");
}

#[test]
fn the_open_boxes_stand_for_the_filled_ones() {
    let sandbox = Sandbox::new();
    let filled = filled_but(&["sixes", "chance", "yatzy"], "").replace("=0", "");
    for command in ["yatzy-advise 66451 --target 150", "yatzy guide", "yatzy stats"] {
        let listed = sandbox.json(&format!("{command} --filled {filled} --upper 45 --total 73"));
        for open in ["sixes,chance,yatzy", "Sexur, Chans yatzy"] {
            assert_eq!(sandbox.json(&format!("{command} --open {open} --upper 45 --total 73")), listed, "{command}");
        }
    }
    // A die is worth 4.25 with two rolls to come, so only the 6s and the 5 are held.
    assert_near(&sandbox.json("yatzy-advise --open chance 66451")["options"][0]["remaining"], 17.0 + 2.0 * 4.25, 1e-4);
    let joker = "yatzy-advise 44444 --rolls-left 0 --game yahtzee --open chance";
    assert_near(&sandbox.json(&format!("{joker} --filled yahtzee=50"))["options"][0]["remaining"], 120.0, 1e-4);
    sandbox.assert_refused(joker, "yahtzee=50");
}

#[test]
fn open_boxes_that_clash_or_tell_too_little_are_refused() {
    let sandbox = Sandbox::new();
    for (flags, cause) in [
        ("sixes,chance", "--upper N"),
        ("chance --target 200", "--total N"),
        ("chance --filled ones=3", "either --open or --filled"),
        ("yatzy --filled yatzy=50", "yatzy is listed as open"),
        ("chance=20", "chance is listed as open"),
        ("chance,chans", "chance is listed twice"),
        ("chanse-x", "chanse-x"),
        ("villa", "--game maxi"),
        ("chance --round 15", "cannot be used with"),
        ("chance --sheet game.csv", "cannot be used with"),
    ] {
        sandbox.assert_refused(&format!("yatzy-advise 66451 --open {flags}"), cause);
    }
}

#[test]
fn a_move_is_shown_with_its_rank_and_cost_however_it_is_typed() {
    let sandbox = Sandbox::new();
    let ask = |own: &str, flags: &str| {
        let line = format!("yatzy-advise 66451 --open sixes,chance --upper 45 {flags}");
        let output = sandbox.command(&line).args(["--move", own]).output().unwrap();
        String::from_utf8(if output.status.success() { output.stdout } else { output.stderr }).unwrap()
    };
    let json = |own, flags| serde_json::from_str::<serde_json::Value>(&ask(own, flags)).unwrap();
    let all = json("keep 566", "--json");
    let rank = all["options"].as_array().unwrap().iter().position(|option| *option == all["move"]).unwrap() + 1;
    assert_eq!(all["move"]["keep"], json!([5, 6, 6]));
    assert_has(
        &ask("keep 566", ""),
        &format!("ranks {rank} of 25 and costs {:.2} points", number(&all["move"]["loss"])),
    );
    for own in ["566", "behåll 5 6 6", "roll 14", "566 halten"] {
        assert_eq!(json(own, "--json --best")["move"], all["move"], "{own}");
    }
    assert_eq!(json("-", "--json")["move"]["keep"], json!([]));
    assert_has(&ask("66", ""), "is the best");
    assert_has(&ask("sattuma", "--explain"), "The alternative, 22 in Chance, gives 22 now");

    for (own, flags, cause) in [
        ("keep 33", "", "3 3"),
        ("roll 2", "", "2"),
        ("66451", "", "all"),
        ("66", "--rolls-left 0", "3 rolls"),
        ("yatzy", "", "filled"),
        ("chance=21", "", "22"),
        ("undo", "", "a hold or a box"),
    ] {
        let said = ask(own, flags);
        assert!(said.starts_with("error") && said.contains(cause), "{own}: {said}");
    }
}
