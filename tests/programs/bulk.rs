//! Many questions, short answers, and files for other programs.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has, assert_near, filled_but, number};

const BATCH: &str = "yatzy-advise --batch --mode forced";

#[test]
fn an_answer_or_an_error_repeats_its_id_as_it_was_written() {
    for id in ["7", "123456789012345678901234567890", "1.50", r#""a \"b\" \u00e5""#] {
        let lines = [r#""dice": 66451"#, r#""filled": "ones=3""#, r#""dice": 7"#, r#""dise": 66451"#];
        let input: String = lines.iter().map(|rest| format!("{{{rest}, \"id\": {id}}}\n")).collect();
        let run = Sandbox::new().feed(BATCH, input);
        assert_eq!(
            run.out.lines().filter(|line| line.starts_with(&format!("{{\"id\":{id},"))).count(),
            4,
            "{}",
            run.out
        );
        assert_has(&run.err, "2 of 4 questions were refused");
    }
}

#[test]
fn top_and_best_cut_the_options_and_change_nothing_else() {
    let sandbox = Sandbox::new();
    let ask = |flags: &str, rest: &str| {
        sandbox.feed(&format!("{BATCH} {flags}"), format!("{{\"dice\": 66451{rest}}}")).lines()
    };
    let cut = |count: usize| {
        let mut answers = ask("", "");
        answers[0]["options"].as_array_mut().unwrap().truncate(count);
        answers
    };
    assert_eq!(ask("", r#", "top": 3"#), cut(3));
    assert_eq!(ask("", r#", "top": 999"#), cut(999));
    assert_eq!(ask("--best", r#", "top": 3"#), cut(1));
    assert_eq!(vec![sandbox.json("yatzy-advise --mode forced --dice 66451 --best")], cut(1));
    for (rest, cause) in
        [(r#""top": 0"#, "top: at least one"), (r#""id": [1]"#, "id: expected"), (r#""game": "maxi""#, "game: ")]
    {
        assert_has(ask("", &format!(", {rest}"))[0]["error"].as_str().unwrap(), cause);
    }
}

#[test]
fn best_is_the_first_of_all_the_options_in_ties_too() {
    let (sandbox, mut input) = (Sandbox::new(), String::new());
    for round in 1..=15 {
        for dice in [11111, 12345, 12346, 22556, 66651] {
            input.extend(
                (0..3).map(|left| {
                    json!({"dice": dice, "round": round, "upper": 0, "rolls_left": left}).to_string() + "\n"
                }),
            );
        }
    }
    let [all, best] = ["", "--best"].map(|flag| sandbox.feed(&format!("{BATCH} {flag}"), input.as_str()).lines());
    assert!(best.len() == 225 && all.iter().any(|answer| answer["options"][1]["loss"] == 0.0));
    for (all, best) in all.iter().zip(best) {
        assert_eq!(best["options"], json!([all["options"][0]]));
    }
}

#[test]
fn a_question_without_dice_gets_the_sheets_own_worth() {
    let full = json!({"filled": filled_but(&[], "chance=22")});
    let answers = Sandbox::new().feed(BATCH, format!("{{}}\n{full}\n{{\"round\": 8}}")).lines();
    assert_near(&answers[0]["expected"], 122.5585274, 3e-5);
    assert_eq!(answers[1], json!({"game": "yatzy", "mode": "forced", "remaining": 0.0, "expected": 22.0}));
    assert!(answers[2]["remaining"].is_f64() && answers[2]["expected"].is_null());
}

#[test]
fn the_log_holds_the_simulated_games_and_a_batch_would_play_them_so() {
    let sandbox = Sandbox::new();
    for (rules, who, players) in
        [("--game yahtzee", "", 1.0), ("--save-rolls", "", 1.0), ("", "--players win,target=150,expected", 3.0)]
    {
        let simulate = format!("yatzy simulate --mode forced --games 6 --seed 3 {rules} {who}");
        let report = sandbox.json(&format!("{simulate} --log log.jsonl"));
        assert_eq!(report, sandbox.json(&simulate));
        let log = sandbox.read("log.jsonl");
        let answers = sandbox.feed(&format!("{BATCH} --best {rules}"), log.as_str()).lines();
        let moves: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(
            (moves.len(), &moves[0]["game"], &moves[moves.len() - 1]["game"]),
            (answers.len(), &json!(1), &json!(6))
        );
        let mut points = 0.0;
        for (made, answer) in moves.iter().zip(&answers) {
            let played = made["played"].as_object().unwrap();
            assert!(played.iter().all(|(key, value)| answer["options"][0][key] == *value), "{made} {answer}");
            points +=
                ["points", "bonus", "extra_bonus"].iter().filter_map(|key| played.get(*key)).map(number).sum::<f64>();
        }
        assert_near(&report["mean"], points / 6.0 / players, 1e-9);
    }
}

#[test]
fn stats_gives_its_distribution_as_csv_and_as_a_chart() {
    let (sandbox, stats) = (Sandbox::new(), "yatzy stats --mode forced --score 150");
    let csv = sandbox.text(&format!("{stats} --csv"));
    assert!(csv.starts_with("score,forced\n0,"));
    let chances: Vec<Value> = csv.lines().skip(1).map(|row| row.split_once(',').unwrap().1.parse().unwrap()).collect();
    assert_eq!(sandbox.json(stats)["distribution"], json!(chances));
    assert_eq!(sandbox.text(&format!("{stats} --csv a.csv --svg a.svg")), sandbox.text(stats));
    assert_eq!(sandbox.read("a.csv"), csv);
    ["forced: mean 122.6", "150 or more: "].iter().for_each(|label| assert_has(&sandbox.read("a.svg"), label));
}

#[test]
fn these_files_go_over_no_input_and_no_game() {
    let sandbox = Sandbox::new();
    let files = [("game.txt", "A: ones=3"), ("sheet.csv", "Box,A\nones,3"), ("rules.toml", "mode = 'forced'")];
    files.iter().for_each(|(name, text)| sandbox.write(name, text));
    for line in [
        "stats --sheet sheet.csv --csv sheet.csv",
        "stats --svg game.txt",
        "stats --svg a --csv a",
        "simulate --games 1 --log game.txt",
        "simulate --games 1 --log rules.toml",
    ] {
        sandbox.assert_refused(&format!("yatzy {line} --rules rules.toml"), "would be overwritten");
    }
    files.iter().for_each(|(name, text)| assert_eq!(sandbox.read(name), *text));
}
