use crate::sandbox::{Sandbox, assert_has, assert_near, filled_but, number};

#[test]
fn a_target_counts_the_points_already_won() {
    let sandbox = Sandbox::new();
    let position = format!("--filled {} --total 220", filled_but(&["chance"], "").replace("=0", ""));
    let ask = |rest: &str| sandbox.text(&format!("yatzy-advise {position} --dice 66666 --rolls-left 0 {rest}"));
    assert_has(&ask("--target 220"), "already reached");
    assert_has(&ask("--target 250"), "the target of 250 is reached");
    assert_has(&ask("--target 251"), "out of reach, so the advice plays for the most points");
    assert_has(&ask("--target 250 --json"), "\"probability\":1.0");
}

#[test]
fn a_long_shot_is_ranked_and_shown_with_what_playing_for_points_would_cost() {
    let sandbox = Sandbox::new();
    let line = format!("yatzy-advise --filled {} --dice 11556 --target 80", filled_but(&["chance", "yatzy"], ""));
    let text = sandbox.text(&line);
    assert_has(&text, "Chance of 80 or more: 1 in ");
    assert_has(&text, "For the most points you would");
    assert!(!text.contains("0.00%"));
    let answer = sandbox.json(&line);
    assert_eq!((answer["objective"].as_str(), answer["exact"].as_bool()), (Some("target"), Some(true)));
    let options = answer["options"].as_array().unwrap();
    assert!(options.is_sorted_by(|a, b| number(&a["probability"]) >= number(&b["probability"])));
    assert_near(&options[3]["loss"], number(&options[0]["probability"]) - number(&options[3]["probability"]), 0.0);
}

#[test]
fn a_winning_chance_says_whether_it_is_exact() {
    let sandbox = Sandbox::new();
    let boxes = ["ones", "one-pair", "two-pairs", "small-straight", "full-house", "chance", "yatzy"];
    let sheet = |open: usize| filled_but(&boxes[..open], "sixes=18");
    for (open, opponents, exact) in [
        (6, vec!["60".into(), sheet(0)], true),
        (7, vec!["60".into()], false),
        (2, vec![sheet(2)], true),
        (4, vec![sheet(3)], true),
        (5, vec![sheet(4)], false),
        (1, vec![sheet(1), sheet(1)], false),
    ] {
        let line =
            format!("yatzy-advise --dice 11256 --filled {} --opponent {}", sheet(open), opponents.join(" --opponent "));
        let answer = sandbox.json(&line);
        assert_eq!((answer["objective"].as_str(), answer["exact"].as_bool()), (Some("win"), Some(exact)));
        assert_has(&sandbox.text(&line), if exact { "(exact)" } else { "(an estimate)" });
    }
    assert_eq!(sandbox.files("tables"), ["yatzy-free.expected.yzt"]);
}

#[test]
fn a_late_maxi_sheet_is_played_for_a_target_and_to_win() {
    let sandbox = Sandbox::new();
    let boxes = "ones=4 twos=8 threes=12 fours=16 fives=20 sixes=24 one-pair=12 two-pairs=22 three-pairs=0 villa=0"
        .split(' ')
        .collect::<Vec<_>>();
    let ask = |goal: &str| {
        sandbox.json(&format!("yatzy-advise --game maxi --dice 664512 --filled {} {goal}", boxes.join(",")))
    };
    assert_eq!(ask("--target 300")["objective"], "target");
    assert_near(&ask(&format!("--opponent {}", boxes.join(",")))["options"][0]["probability"], 0.5, 0.1);
}

#[test]
fn a_target_that_comes_too_early_names_the_round_from_which_it_can_be_played_for() {
    let early = Sandbox::new().json("yatzy-advise --yatzy-points 1000 --bonus-points 1000 --dice 66451 --target 1200");
    assert_eq!((early["objective"].as_str(), early["chances_from_round"].as_u64()), (Some("expected"), Some(6)));
    assert_has(early["note"].as_str().unwrap(), "from round 6");
}
