//! Other sheets than the released three, through the programs.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has, assert_near};

const OWN: &str = r#"
title = "<b>&Ours"
mode = "forced"
lower = ["chance", "steps"]
bonus-points = 0
[box.steps]
name = "<i>Trappa"
needs = "run 3"
points = 10
"#;

#[test]
fn every_preset_prints_as_a_file_that_gives_the_same_sheet() {
    let sandbox = Sandbox::new();
    for game in ["yatzy", "maxi", "yahtzee", "kniffel", "yacht", "yacht-dice", "danish"] {
        let flags = format!("--game {game} --rolls 4 --save-rolls --mode tvungen");
        sandbox.write("sheet.toml", sandbox.text(&format!("yatzy rules {flags} --toml")));
        let rules = sandbox.json(&format!("yatzy rules {flags}"));
        assert_eq!(sandbox.json("yatzy rules --rules sheet.toml"), rules);
        assert_eq!(
            json!([rules["game"], rules["mode"], rules["rolls"], rules["save_rolls"]]),
            json!([game, "forced", 4, true])
        );
    }
    let danish = sandbox.json("yatzy rules --game danish");
    assert_eq!(
        danish["boxes"][14],
        json!({"box": "full-straight", "name": "Full straight", "needs": "run 1-6", "one_face": false, "points": 30,
            "first_roll": 0, "after_yatzy": false})
    );
    assert_has(&sandbox.text("yatzy rules --game kniffel --extra-bonus 50"), "earns 50 more while the Kniffel box");
    sandbox.assert_refused("yatzy rules --joker free", "joker");
    sandbox.assert_refused("yatzy rules --mode strict", "free, upper-first, forced");
}

#[test]
fn the_rolls_left_start_from_the_sheets_rolls() {
    let sandbox = Sandbox::new();
    for rolls in [1, 5] {
        let ask = format!("yatzy-advise --mode forced --rolls {rolls}");
        let answer = sandbox.json(&format!("{ask} --dice 66451"));
        assert_eq!(answer["rolls_left"], rolls - 1);
        assert_eq!(sandbox.feed(&format!("{ask} --batch"), r#"{"dice": 66451}"#).lines(), [answer]);
        sandbox.assert_refused(&format!("{ask} --dice 66451 --rolls-left {rolls}"), "rolls left must be");
    }
    sandbox.write("game.txt", "A: 12345 keep 1 11345 ones");
    assert_has(&sandbox.text("yatzy review game.txt --all --mode forced --rolls 5"), " 1.2 ");
}

#[test]
fn a_sheet_with_no_bonus_and_no_yatzy_box_is_told_of_neither() {
    let sandbox = Sandbox::new();
    sandbox.write("own.toml", OWN);
    for command in ["stats", "compare", "advise --dice 12366 --round 8 --total 40 --explain"] {
        let text = sandbox.text(&format!("yatzy {command} --rules own.toml"));
        assert_has(&text, "<i>Trappa");
        assert!(!text.contains("Chance of") && !text.contains('?'), "{text}");
    }
    let stats = sandbox.json("yatzy stats --rules own.toml");
    assert!(stats["yatzy_probability"].is_null() && stats["box_means"]["steps"].is_f64());
    let answer = sandbox.json("yatzy-advise --rules own.toml --dice 12366 --round 8 --rolls-left 0");
    assert_eq!((&answer["options"][0]["box"], &answer["options"][0]["points"]), (&json!("steps"), &json!(10)));
    assert_near(&sandbox.json("yatzy solve --game yacht-dice")["modes"][0]["expected"], 191.7744, 1e-4);
}

#[test]
fn compare_keeps_own_names_as_text_and_notes_a_files_mode() {
    let sandbox = Sandbox::new();
    sandbox.write("own.toml", OWN);
    sandbox.write("other.toml", OWN.replace("steps", "ladder").replace("Trappa", "Stige").replace("mode", "#"));
    let run = sandbox.run("yatzy compare --rules own.toml --vs other.toml --svg own.svg");
    assert_eq!(run.err.matches("has no effect").count(), 1);
    assert_has(&run.err, "the mode in own.toml has no effect");
    let text = run.ok();
    let dashes =
        |name| text.lines().find(|line| line.contains(name)).unwrap().split_whitespace().map(|cell| cell == "-");
    assert!(dashes("Trappa").eq([false, false, false, false, true, true, true]), "{text}");
    assert!(dashes("Stige").eq([false, true, true, true, false, false, false]), "{text}");
    assert_has(&sandbox.read("own.svg"), "&lt;b&gt;&amp;Ours");
}
