//! One file of each stored format, in `tests/data/format-1`. Every later release must open these as they are, so
//! they are never regenerated. Also the files that people save themselves, in `tests/data/inputs`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use crate::sandbox::{Sandbox, assert_has, assert_near, number, project};

fn with_fixtures() -> Sandbox {
    let sandbox = Sandbox::new();
    for entry in fs::read_dir(project("tests/data/format-1")).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), sandbox.path("").join(entry.file_name())).unwrap();
    }
    sandbox
}

#[test]
fn stored_tables_open_without_a_rebuild_and_answer_as_new_ones_do() {
    let sandbox = with_fixtures();
    assert_eq!(sandbox.json("yatzy tables verify --tables .")["tables"].as_array().unwrap().len(), 5);
    for (question, figures) in [
        (
            "advise --rules rules.toml --dice 22451 --filled ones=2 --target 150 --explain",
            &["/options/0/remaining", "/options/0/probability", "/options/0/explain/bonus_probability"][..],
        ),
        (
            "stats --rules rules.toml",
            &["/mean", "/bonus_probability", "/box_means/chance", "/box_zero_probabilities/yatzy", "/distribution/100"],
        ),
        (
            "advise --game yahtzee --mode upper-first --dice 44444 --round 9 --filled yahtzee=50,chance=9",
            &["/options/0/remaining"],
        ),
    ] {
        let (stored, fresh) =
            (sandbox.run(&format!("yatzy {question} --json --tables .")), sandbox.json(&format!("yatzy {question}")));
        assert_eq!(stored.err, "");
        for figure in figures {
            assert_near(stored.lines()[0].pointer(figure).unwrap(), number(fresh.pointer(figure).unwrap()), 1e-4);
        }
    }
}

#[test]
fn a_stored_rules_file_opens() {
    let rules = &with_fixtures().json("yatzy stats --rules rules.toml")["rules"];
    let expected = serde_json::json!({
        "game": "yatzy", "mode": "forced", "bonus_threshold": 6, "bonus_points": 35, "yatzy_points": 60,
        "yatzy_adds_pips": true, "four_as_two_pairs": true, "five_as_full_house": false, "joker": null,
    });
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(rules.get(key), Some(value), "{key}"));
}

#[test]
fn a_stored_record_and_sheet_open_whole() {
    let sandbox = with_fixtures();
    let before = sandbox.read("record.txt");
    assert_has(&sandbox.text("yatzy play record.txt --export new.csv"), "Dice 1 2 3 4 6, 1 roll left");
    assert_eq!((sandbox.read("record.txt"), sandbox.read("new.csv")), (before, sandbox.read("sheet.csv")));
    sandbox.text("yatzy play new.txt --game yahtzee --sheet sheet.csv");
    for record in ["record.txt", "new.txt"] {
        let review = sandbox.json(&format!("yatzy review {record}"));
        let players: Vec<_> = review["players"]
            .as_array()
            .unwrap()
            .iter()
            .map(|each| format!("{} {}", each["name"], each["total"]))
            .collect();
        assert_eq!(players, ["\"Þóra, \\\"T\\\"\" 217", "\"Computer\" 74"]);
    }
}

#[test]
fn the_sheets_that_people_save_give_the_right_advice() {
    let sandbox = Sandbox::new();
    for (file, flags, expected) in [
        ("row-per-box-merged.csv", "--player Sol", 244.50),
        ("no-header.txt", "", 235.68),
        ("plus-minus.csv", "--player Siv", 249.59),
        ("row-per-box.csv", "--game yahtzee --player Mia", 237.12),
        ("bonus-in-box.csv", "--game yahtzee --player Mia", 432.79),
        ("labels.csv", "--game yahtzee --player Mia", 229.50),
    ] {
        sandbox.write(file, fs::read(project("tests/data/inputs").join(file)).unwrap());
        let answer = sandbox.json(&format!("yatzy-advise --dice 55521 --sheet {file} {flags}"));
        assert_near(&answer["options"][0]["expected"], expected, 0.005);
    }
}

#[test]
fn a_file_in_another_encoding_is_told_how_to_be_saved() {
    let sandbox = Sandbox::new();
    for (bytes, is_told) in [(&b"Ruta;Siv\nEttor;3\nK\x8ck;22"[..], true), (b"Ruta;Siv\nK\xe5k;22\nEttor;7", false)] {
        sandbox.write("mac.csv", bytes);
        let run = sandbox.run("yatzy-advise --dice 55521 --sheet mac.csv");
        assert_eq!((run.status, run.err.contains("\"CSV UTF-8\"")), (Some(2), is_told), "{}", run.err);
    }
}

#[test]
fn a_batchs_lines_may_end_in_any_way_and_are_answered_as_they_arrive() {
    let sandbox = Sandbox::new();
    let encodings: [fn(&str) -> Vec<u8>; 2] =
        [|text| text.into(), |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect()];
    for encode in encodings {
        let mut child = sandbox.spawn("yatzy-advise --batch --mode forced");
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap())));
        // The LF of a CRLF that comes late is no line of its own.
        for (sent, part) in
            [("{\"dice\": 66451}\r", "[1,4,5,6,6]"), ("{\"dice\": 11111}\r", "[1,1,1,1,1]"), ("\nx\r\n", "\"line\":3")]
        {
            stdin.write_all(&encode(sent)).unwrap();
            assert_has(&answers.recv_timeout(Duration::from_secs(60)).unwrap(), part);
        }
        drop(stdin);
        assert_eq!(child.wait().unwrap().code(), Some(2));
    }
}
