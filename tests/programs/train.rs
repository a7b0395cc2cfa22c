use std::io::{BufRead, BufReader, Write};

use crate::play::DATA_FOLDER;
use crate::sandbox::{Sandbox, assert_has};

fn deck() -> String {
    format!("{DATA_FOLDER}/training.json")
}

#[test]
fn a_saved_games_mistake_is_asked_first_with_its_cost_and_comes_back() {
    let sandbox = Sandbox::new();
    sandbox.feed("yatzy play --players Ann", "66451\nkeep 566\n").ok();
    let first = sandbox.feed("env COLUMNS=45 yatzy train --count 2 --seed 1", "keep 3\nsheet\nhelp\nk566\nhint\n").ok();
    for part in ["Dice 1 4 5 6 6, 2 rolls left", "! cannot hold 3", "That costs 0.71 points", "Answered well: 0 of 2."]
    {
        assert_has(&first, part);
    }
    assert!(first.lines().all(|line| line.chars().count() <= 45 || line.starts_with('!')), "{first}");
    let second = sandbox.feed("yatzy train --count 1", "66\n").ok();
    assert_has(&second, "one to repeat");
    assert_has(&second, "Right!");
    assert_has(&second, "comes back in 2 sessions");
}

#[test]
fn two_sessions_at_once_and_a_kill_lose_no_answer() {
    let sandbox = Sandbox::new();
    sandbox.text("yatzy solve --mode forced");
    let mut sessions = [1, 2].map(|seed| sandbox.spawn(&format!("yatzy train --mode forced --seed {seed}")));
    let mut outputs =
        sessions.each_mut().map(|child| BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok));
    outputs.iter_mut().for_each(|lines| assert!(lines.any(|line| line.starts_with("Position 1 "))));
    sessions.iter_mut().for_each(|child| child.stdin.as_mut().unwrap().write_all(b"hint\nhint\nhint\n").unwrap());
    for (child, lines) in sessions.iter_mut().zip(&mut outputs) {
        assert!(lines.any(|line| line.starts_with("Position 4 ")));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert_eq!(sandbox.read(&deck()).matches("\"dice\"").count(), 6);
    assert_eq!(sandbox.files(DATA_FOLDER), ["training.json"]);
}

#[test]
fn a_damaged_or_newer_file_is_named_and_left_alone() {
    let sandbox = Sandbox::new();
    std::fs::create_dir_all(sandbox.path(DATA_FOLDER)).unwrap();
    for (text, cause) in [("{\"format\": 1, \"cour", "damaged at line 1"), ("{\"format\": 7}", "a later release")] {
        sandbox.write(&deck(), text);
        sandbox.assert_refused("yatzy train", "training.json");
        sandbox.assert_refused("yatzy train", cause);
        assert_eq!(sandbox.read(&deck()), text);
    }
}
