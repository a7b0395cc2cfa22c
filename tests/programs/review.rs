use serde_json::Value;

use crate::sandbox::{Sandbox, assert_has, assert_near, filled_but, number};

pub fn assert_adds_up(player: &Value) {
    let [par, luck, mistakes, unrecorded] = ["par", "luck", "mistakes", "unrecorded"].map(|key| number(&player[key]));
    assert_near(&player["expected"], par + luck - mistakes + unrecorded, 1e-9);
    assert_near(
        &player["mistakes"],
        player["decisions"].as_array().unwrap().iter().map(|each| number(&each["loss"])).sum(),
        1e-9,
    );
}

#[test]
fn mistakes_come_worst_first_beside_the_better_move() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "A: 66451 keep 566 66561 keep 666 66622 full-house\nB: 66451 one-pair\nA: ... 44413 fours\nB: chance=22\nA: 12346");
    let text = sandbox.text("yatzy review game.txt");
    assert_has(&text, "2 mistakes in 5 recorded decisions");
    let listed: Vec<Vec<&str>> = text
        .lines()
        .rev()
        .take(2)
        .map(|line| line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect())
        .collect();
    assert_eq!(
        listed,
        [
            ["0.71", "A", "1.1", "14566", "hold 5 6 6", "hold 6 6"],
            ["8.83", "B", "1.1", "14566", "12 in One pair", "hold 6 6"]
        ]
    );
    let review = sandbox.json("yatzy review game.txt");
    review["players"].as_array().unwrap().iter().for_each(assert_adds_up);
    let second = &review["players"][1];
    assert_eq!(
        (second["name"].as_str(), second["total"].as_u64(), review["finished"].as_bool()),
        (Some("B"), Some(34), Some(false))
    );
    assert_near(&second["luck"], 249.2786 - 248.43999, 1e-4);
    assert_near(&second["mistakes"], 8.8346, 1e-4);
}

#[test]
fn a_tied_move_is_no_mistake() {
    let sandbox = Sandbox::new();
    for held in ["11", "22"] {
        sandbox.write(
            "game.txt",
            format!(
                "start: A = {}\nA: 11223 keep {held} 11223 keep {held} 11224 yatzy",
                filled_but(&["yatzy"], "chance=9")
            ),
        );
        let player = &sandbox.json("yatzy review game.txt")["players"][0];
        assert_eq!([&player["mistakes"], &player["expected"], &player["total"]].map(number), [0.0, 9.0, 9.0]);
        assert_adds_up(player);
    }
}

#[test]
fn extra_yahtzee_bonuses_count() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "game.txt",
        "game: yahtzee\nA: 33333 yahtzee\nA: 44444 fours\nA: ... 44444 large straight\nA: sixes=30\nA: chance=20+100\n",
    );
    let player = &sandbox.json("yatzy review game.txt")["players"][0];
    assert_eq!(player["total"], 50 + 20 + 40 + 30 + 20 + 400);
    assert_adds_up(player);
    assert!(
        sandbox
            .text("yatzy play game.txt")
            .lines()
            .any(|line| line.starts_with("Yahtzee bonus") && line.ends_with(" 400"))
    );
}

#[test]
fn a_name_stays_text_in_the_chart_and_the_record_is_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "<b>&</b>: chance=22\n");
    sandbox.text("yatzy review game.txt --svg game.svg");
    assert_has(&sandbox.read("game.svg"), "&lt;b&gt;&amp;&lt;/b&gt;");
    sandbox.assert_refused("yatzy review game.txt --svg ./game.txt", "would be overwritten");
    sandbox.write("game.txt", "players: A\u{1b}[2J\n");
    sandbox.assert_refused(
        "yatzy review game.txt",
        "game.txt: line 1: players: the name \"A\\u{1b}[2J\" has a control character",
    );
    sandbox.write("game.txt", "#\n".repeat(500_001));
    sandbox.assert_refused("yatzy review game.txt", "larger than the limit of 1 MB");
}

#[test]
fn a_folder_gives_progress_and_a_bad_file_is_named_and_skipped() {
    let sandbox = Sandbox::new();
    sandbox.assert_refused("yatzy review", "no game has been saved yet");
    std::fs::create_dir(sandbox.path("games")).unwrap();
    sandbox.assert_refused("yatzy review games", "there is no game to review in games");
    sandbox.write("games/game-9.txt", "Ann: 66451 keep 566 66561 keep 666 66622 full-house\nBo: chance=22");
    sandbox.write("games/game-10.txt", "mode: forced\nann: 11166 keep 111 11123 keep 111 11112 ones");
    sandbox.write("games/bad.txt", "Ann: 7");
    let run = sandbox.feed("yatzy review games games/game-9.txt - --json --svg games/all.svg", "Cy: 12345 keep 5");
    assert_has(&run.err, "skipped games/bad.txt: line 1");
    let report = &run.lines()[0];
    let all = |list: &str, key: &str| -> Vec<Value> {
        report[list].as_array().unwrap().iter().map(|each| each[key].clone()).collect()
    };
    assert_eq!(all("games", "file"), ["games/game-9.txt", "games/game-10.txt", "-"]);
    assert_eq!(all("players", "games"), [2, 1, 1]);
    assert_near(&report["players"][0]["loss_per_decision"], 0.71 / 5.0, 0.002);
    assert_near(&report["players"][0]["loss_per_game"], 0.71 * 15.0 / 2.0, 0.05);
    assert!(report["players"][1]["loss_per_game"].is_null());
    assert_has(&sandbox.read("games/all.svg"), "Loss per game");

    let run = sandbox.run("yatzy review games");
    assert_eq!(run.err.lines().count(), 1, "{}", run.err);
    assert_has(&run.ok(), "Holding too many dice");
    sandbox.assert_refused("yatzy review games --svg games/game-9.txt", "would be overwritten");
}

#[test]
fn the_flags_choose_the_goal_and_a_weak_computers_moves_are_not_listed() {
    let sandbox = Sandbox::new();
    sandbox.feed("yatzy play --mode forced --roll --seed 2 --computer greedy", "\n".repeat(50)).ok();
    assert_has(&sandbox.text("yatzy review"), "Progress over 1 game");
    let review = format!("yatzy review '{}/game-1.txt'", crate::play::DATA_FOLDER);
    let text = sandbox.text(&format!("{review} --svg game.svg"));
    assert_has(&text, "Computer plays below its best on purpose");
    assert_has(&text, "\n0 mistakes in");
    assert_has(&sandbox.read("game.svg"), "Chance of winning");
    for (flag, goal) in [("--win", "win"), ("--target 150", "target=150")] {
        let players = &sandbox.json(&format!("{review} {flag}"))["players"];
        assert_eq!([&players[0]["goal"], &players[1]["goal"]], [goal, "expected"]);
        assert!(number(&players[0]["chance_lost"]) > 0.0 && players[0]["mistakes"] == 0.0, "{flag}");
    }
}

#[test]
fn each_computer_level_scores_more_than_the_one_below() {
    let sandbox = Sandbox::new();
    let mean = |level| number(&sandbox.json(&format!("yatzy simulate --games 2000 --strategy {level}"))["mean"]);
    let means = ["greedy", "easy", "medium", "hard", "expected"].map(mean);
    assert!(means.is_sorted_by(|below, above| below + 3.0 < *above), "{means:?}");
    sandbox.feed("yatzy play game.txt --roll --seed 1 --computer easy", "\n".repeat(50)).ok();
    assert_has(&sandbox.read("game.txt"), "format: 3");
    assert!(number(&sandbox.json("yatzy review game.txt")["players"][1]["mistakes"]) > 0.0);
}

#[test]
fn a_players_last_games_go_by_date_and_give_habits_and_the_worst_decisions() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("games")).unwrap();
    for (name, text) in [
        ("a", "date: 2026-03-01\nAnn: 66451 keep 456\n"),
        ("b", "date: 2026-02-01\nBo: 66666 ones\nAnn: 55341 keep 345\n"),
        ("c", "date: 2026-01-01\nAnn: 66666 ones\n"),
        ("d", "date: 2026-04-01\nAnn: total=231\n"),
        ("e", "date: 2026-05-01\nBo: 66666 ones\n"),
    ] {
        sandbox.write(&format!("games/{name}.txt"), format!("format: 3\n{text}"));
    }
    let command = "yatzy review games --player ann --last 2";
    let report = sandbox.json(command);
    let files: Vec<_> = report["games"].as_array().unwrap().iter().map(|game| &game["file"]).collect();
    assert_eq!(files, ["games/b.txt", "games/a.txt"]);
    assert_eq!([&report["players"], &report["worst"]].map(|list| list.as_array().unwrap().len()), [1, 2]);
    let habit = &report["players"][0]["habits"][0];
    assert_eq!([&habit["played"], &habit["best"]], ["straight-draw", "pair"]);
    assert_eq!((&habit["count"], &habit["example"]), (&2.into(), &report["worst"][0]));
    assert_eq!(report["by_rules"][0]["players"], report["players"]);
    let text = sandbox.text(&format!("{command} --explain"));
    for part in ["Chasing straights: ", "yatzy train --habit straight-draw:pair", "games/a.txt\nAnn, round 1, roll 1"] {
        assert_has(&text, part);
    }
    sandbox.assert_refused("yatzy review games --player Cy", "a player called Cy");
    sandbox.assert_refused("yatzy review games/d.txt", "only the totals");
}

#[test]
fn stepping_shows_each_sheet_as_it_was_and_json_has_the_reasons() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "A: 66451 keep 566 66561 keep 666 66622 full-house\nA: ... 44413 fours");
    let text = sandbox.text("yatzy review game.txt --step");
    let houses = text.lines().filter_map(|line| line.strip_prefix("Full house  ")).map(str::trim);
    assert_eq!(houses.collect::<Vec<_>>(), [".", "22"]);
    assert_has(&text, "Dice 1 4 5 6 6, 2 rolls left\nPlayed: hold 5 6 6.\nThat costs 0.71 points");
    let decisions = &sandbox.json("yatzy review game.txt --explain")["players"][0]["decisions"];
    assert!(decisions[0]["reason"][0].is_string() && decisions[1]["reason"].is_null());
    assert_eq!(decisions[0]["advised"], false);
    sandbox.assert_refused("yatzy review game.txt --step --json", "--step has no JSON");
}
