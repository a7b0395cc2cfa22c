//! `yatzy league`.

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has, assert_near, project};

fn with_lists() -> Sandbox {
    let sandbox = Sandbox::new();
    for name in ["results-wide.csv", "results-long.csv", "many-games.csv"] {
        sandbox.write(name, std::fs::read(project("tests/data/inputs").join(name)).unwrap());
    }
    sandbox
}

#[test]
fn there_is_a_league_for_each_set_of_rules_and_no_wait_for_a_distribution() {
    let sandbox = with_lists();
    sandbox.write("alone.txt", "game: yatzy\nmode: forced\nAmma: total=131");
    let all = sandbox.json("yatzy league many-games.csv alone.txt --game yahtzee");
    let league = |at: usize, keys: [&str; 3]| json!(keys.map(|key| &all["leagues"][at][key]));
    assert_eq!(league(0, ["game", "mode", "games"]), json!(["yahtzee", "free", 2]));
    assert_eq!(league(1, ["game", "mode", "games"]), json!(["yatzy", "forced", 1]));
    let player = |at: usize| {
        let keys = ["name", "games", "wins", "mean", "best", "worst"];
        json!(keys.map(|key| &all["leagues"][at]["players"][0][key]))
    };
    assert_eq!(
        [player(0), player(1)],
        [json!(["Mia", 2, 1.0, 253.0, 311, 195]), json!(["Amma", 1, 0.0, 131.0, 131, 131])]
    );
    assert!(all["leagues"][0]["players"][0]["best_probability"].is_null());
    assert!(sandbox.files("tables").iter().all(|name| !name.starts_with("yahtzee")));
    let stats = sandbox.json("yatzy stats --mode forced --score 131");
    assert_near(
        &all["leagues"][1]["players"][0]["best_probability"],
        1.0 - stats["score"]["below"].as_f64().unwrap(),
        1e-9,
    );
}

#[test]
fn a_folder_counts_each_game_once_and_says_what_it_skips() {
    let sandbox = with_lists();
    std::fs::create_dir(sandbox.path("games")).unwrap();
    sandbox.write("games/1.txt", "date: 2025-12-24\nAmma: total=231\nAfi: total=198");
    sandbox.write("games/2.txt", "Amma: 66451");
    sandbox.write("games/notes.txt", "Buy dice");
    sandbox.text("yatzy league results-wide.csv --csv games/all.csv --svg games/chart.svg");
    assert_has(&sandbox.read("games/chart.svg"), "Þóra");
    let run = sandbox.run("yatzy league games");
    for note in ["skipped games/notes.txt", "another file has them: 1", "unfinished: 1"] {
        assert_has(&run.err, note);
    }
    assert_has(&run.ok(), "3 games, 2025-12-24 – 2026-01-02");
    assert_eq!(sandbox.json("yatzy league games --since 2025-12-26 --until 2025-12-26")["leagues"][0]["games"], 1);
    sandbox.assert_refused("yatzy league games --csv games/all.csv", "games/all.csv");
}

#[test]
fn what_is_in_doubt_names_the_flag_that_settles_it() {
    let sandbox = with_lists();
    sandbox.write("open.csv", "Date,Thora,Afi\n03/01/2025,200,210");
    sandbox.write("old.xlsx", b"PK\x03\x04");
    sandbox.assert_refused("yatzy league open.csv", "--date-order dmy|mdy");
    sandbox.assert_refused("yatzy league old.xlsx", "CSV UTF-8");
    sandbox.assert_refused("yatzy league", "no finished game");
    sandbox.assert_refused("yatzy league results-wide.csv --since 2030-01-01", "in that period");
    let both = "yatzy league results-wide.csv open.csv --date-order dmy";
    assert_has(&sandbox.run(both).err, "may be one player; if so, add --merge 'Thora=Þóra'");
    let merged = sandbox.run(&format!("{both} --merge Thora=Þóra --csv"));
    assert_has(&merged.err, "'Thora' is counted as 'Þóra'");
    let read_back = sandbox.feed("yatzy league - --json", merged.ok()).lines();
    assert_eq!(read_back[0]["leagues"][0]["players"][2]["games"], 3);
}
