use crate::sandbox::{Sandbox, assert_has, assert_near, filled_but, number};

#[test]
fn stats_work_from_a_position_and_rate_a_score() {
    let sandbox = Sandbox::new();
    let line = format!("yatzy stats --filled {} --score 70", filled_but(&["yatzy"], "chance=20"));
    let (stats, yatzy) = (sandbox.json(&line), 2_783_176.0 / 6f64.powi(10));
    for figure in [&stats["distribution"][70], &stats["yatzy_probability"], &stats["score"]["at_least"]] {
        assert_near(figure, yatzy, 1e-14);
    }
    assert_near(&stats["box_zero_probabilities"]["yatzy"], 1.0 - yatzy, 1e-14);
    assert_eq!((number(&stats["box_means"]["chance"]), number(&stats["bonus_probability"])), (20.0, 0.0));
    let text = sandbox.text(&line);
    assert_has(&text, "A score of 70 beats 95.4% of games. The chance of 70 or more is 4.60%.");
    assert_has(&text, "95.4%  █████");
    sandbox.assert_refused("yatzy stats --filled chance", "give --total N");
}

#[test]
fn compare_sets_other_rules_beside_the_modes_in_text_chart_and_csv() {
    let sandbox = Sandbox::new();
    sandbox.write("easy.toml", "bonus-threshold = 42");
    let report = sandbox.json("yatzy compare --vs easy.toml");
    assert_near(&report["modes"][0]["gain_over_forced"], 248.4399894 - 122.5585274, 1e-6);
    assert_near(&report["vs"]["modes"][1]["expected"], 201.4493818, 1e-6);
    let text = sandbox.text("yatzy compare --vs easy.toml --svg chart.svg");
    assert_has(&text, "260.8319");
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
    assert_has(&sandbox.read("chart.svg"), "forced vs: mean 150.2");
    let csv = sandbox.text("yatzy compare --csv");
    assert_eq!(csv.lines().next(), Some("score,free,upper-first,forced"));
    let rows = csv.lines().skip(1).map(|row| row.split(',').map(|cell| cell.parse().unwrap()).collect::<Vec<f64>>());
    assert!((rows.map(|row| row[0] * row[3]).sum::<f64>() - 122.5585274).abs() < 1e-6);
}

#[test]
fn simulated_games_agree_with_the_tables() {
    let sandbox = Sandbox::new();
    for rules in
        ["", "--game yahtzee --joker free", "--game maxi --mode forced", "--mode upper-first --bonus-threshold 42"]
    {
        let (played, exact) = (
            sandbox.json(&format!("yatzy simulate --games 20000 --seed 3 {rules}")),
            sandbox.json(&format!("yatzy stats {rules}")),
        );
        assert_near(&played["mean"], number(&exact["mean"]), 4.0 * number(&played["std_error"]));
        assert_near(&played["std_dev"], number(&exact["std_dev"]), 1.5);
        assert_near(&played["std_error"], number(&played["std_dev"]) / 20000f64.sqrt(), 1e-12);
    }
    let aimed = sandbox.json("yatzy simulate --games 20000 --mode upper-first --strategy target=200");
    assert_near(&aimed["target_reached"], 20000.0 * 0.250448, 250.0);
    assert!((190.0..210.0).contains(&number(&sandbox.json("yatzy simulate --games 2000 --strategy greedy")["mean"])));
}

#[test]
fn a_seed_gives_the_same_games_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    for who in ["--strategy expected", "--players win,greedy,target=190"] {
        let play = |seed, threads| {
            sandbox
                .json(&format!("yatzy simulate --mode upper-first --games 301 {who} --seed {seed} --threads {threads}"))
        };
        assert_eq!(play(1, 1), play(1, 3));
        assert_ne!(play(1, 1)["mean"], play(2, 1)["mean"]);
    }
}

#[test]
fn playing_to_win_wins_more_and_knows_its_chances() {
    let report = Sandbox::new().json("yatzy simulate --game yacht --games 30000 --players win,expected");
    let [win, expected] =
        [0, 1].map(|seat| ["wins", "draws", "losses", "mean"].map(|key| number(&report["players"][seat][key])));
    assert_eq!((win[0], win[1], win[0] + win[1] + win[2]), (expected[2], expected[1], 30000.0));
    assert!(win[0] > expected[0] + 300.0 && win[3] < expected[3], "{win:?} {expected:?}");
    let bands: Vec<_> =
        report["calibration"].as_array().unwrap().iter().filter(|band| number(&band["positions"]) > 3000.0).collect();
    assert!(bands.len() > 20);
    bands.iter().for_each(|band| assert_near(&band["won"], number(&band["estimated"]), 0.05));
}
