//! Sheets and records as people really save them, from `tests/data/inputs`.

use std::fs;

use serde_json::json;

use crate::sandbox::{Sandbox, assert_has, assert_near, filled_but, project};

fn with_inputs() -> Sandbox {
    let sandbox = Sandbox::new();
    for entry in fs::read_dir(project("tests/data/inputs")).unwrap() {
        let entry = entry.unwrap();
        fs::copy(entry.path(), sandbox.path("").join(entry.file_name())).unwrap();
    }
    sandbox
}

#[test]
fn an_answer_names_its_opponents_and_a_note_the_other_columns() {
    let sandbox = with_inputs();
    let ask = "yatzy-advise --mode forced --dice 66451";
    let plain = sandbox.json(&format!("{ask} --filled ones=3,twos=6 --opponent ones=2,twos=4"));
    assert_eq!(plain["opponents"], json!(["opponent 1"]));
    for (file, column) in [("max", "Max"), ("points", "Points"), ("remark", "Merknad")] {
        let line = format!("{ask} --sheet {file}-column.csv --player Ann --win");
        let answer = sandbox.json(&line);
        assert_eq!((&answer["opponents"], &answer["options"]), (&json!(["Bo"]), &plain["options"]));
        let run = sandbox.run(&line);
        assert_eq!(run.err, format!("note: these columns are not taken for players: {column}\n"));
        assert_has(&run.out, "\nPlaying against: Bo\n");
    }
    let mixed = sandbox.json(&format!("{ask} --sheet units.csv --player Ann --win --opponent 100"));
    assert_eq!(mixed["opponents"], json!(["opponent 1", "Bo", "Cy"]));
}

#[test]
fn a_note_that_says_total_leaves_the_box_a_box() {
    let answer =
        with_inputs().json("yatzy-advise --game yahtzee --sheet note-with-total.csv --dice 11356 --rolls-left 0");
    assert_near(&answer["options"][0]["expected"], 223.81, 0.005);
}

#[test]
fn numbered_rounds_are_not_more_players_and_a_slip_in_a_name_is_questioned() {
    let sandbox = with_inputs();
    let review = sandbox.json("yatzy review numbered-rounds.txt");
    let names: Vec<_> = review["players"].as_array().unwrap().iter().map(|player| &player["name"]).collect();
    assert_eq!(names, ["Ann", "Bo"]);
    sandbox.write("slip.txt", sandbox.read("numbered-rounds.txt").replace("2. Ann", "2. Anne"));
    sandbox.assert_refused("yatzy review slip.txt", "line 3: is Anne a slip for Ann?");
    sandbox.write("slip.txt", "Ann: chance=20\nBo: chance=9\nAnne: ones=3\n");
    for line in ["yatzy review slip.txt", "yatzy play slip.txt"] {
        assert_has(&sandbox.run(line).err, "line 3: is Anne a slip for Ann?");
    }
}

#[test]
fn stats_rate_a_finished_sheet() {
    let sandbox = Sandbox::new();
    let rows = filled_but(&[], "chance=22,yatzy=50").replace(',', "\n").replace('=', ",");
    sandbox.write("done.csv", format!("Box,Kim\n{rows}"));
    let stats = |args: &str| sandbox.json(&format!("yatzy stats --mode forced {args}"));
    assert_eq!(stats("--sheet done.csv"), stats("--score 72"));
}

#[test]
fn whatever_play_saves_opens_again() {
    let sandbox = Sandbox::new();
    for (place, names) in
        ["Total,9", "9", "Max,Points,Notes", "A\u{200b}nn,mo\u{200b}de", "a;=1+1,1. Bo"].iter().enumerate()
    {
        let play = format!("yatzy play --mode forced {place}.txt --players '{names}' --export {place}.csv");
        sandbox.feed(&play, "ones=3\n").ok();
        sandbox.text(&play);
        sandbox
            .text(&format!("yatzy play --mode forced again{place}.txt --sheet {place}.csv --export again{place}.csv"));
        assert_eq!(sandbox.read(&format!("again{place}.csv")), sandbox.read(&format!("{place}.csv")));
    }
    let record = "mode: forced\nplayers: Ann\n";
    let full = format!("#{}\n{record}", "x".repeat(999_995 - record.len()));
    sandbox.write("full.txt", &full);
    assert_has(&sandbox.feed("yatzy play full.txt", "ones=3\n").err, "would pass the limit of 1 MB");
    assert!(sandbox.read("full.txt") == full);
    sandbox.text("yatzy review full.txt");
}
