use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use crate::sandbox::{Sandbox, assert_has};

const BATCH: &str = "yatzy-advise --batch --mode forced";

#[test]
fn a_line_is_answered_as_the_same_flags_are() {
    let sandbox = Sandbox::new();
    let questions = "\u{feff}{\"dice\": [6,6,4,5,1], \"rolls_left\": 1, \"round\": 2, \"upper\": 3, \"target\": 150}\r\n\n\
                     {\"dice\": \"66451\", \"filled\": \"ones=3\", \"total\": null, \"opponents\": [\"ones=2\", 130]}\n\
                     {\"dice\": \"66451\", \"open\": [\"chance\", \"yatzy\"], \"total\": 130}";
    let flags = [
        "--rolls-left 1 --round 2 --upper 3 --target 150",
        "--filled ones=3 --opponent ones=2 --opponent 130",
        "--open chance,yatzy --total 130",
    ];
    let run = sandbox.feed(BATCH, questions);
    assert_eq!(
        run.lines(),
        flags.map(|flags| sandbox.json(&format!("yatzy-advise --mode forced --dice 66451 {flags}")))
    );
    assert_eq!(run.status, Some(0));
}

#[test]
fn a_bad_line_is_answered_with_its_number_and_the_rest_go_on() {
    let (long, deep) =
        (format!("{{\"filled\": \"{}\"}}", " ".repeat(70_000)), format!("{{\"dice\": {}", "[".repeat(60_000)));
    let bad: [(&[u8], &str); 16] = [
        (b"66451", "a JSON object"),
        (b"{\"dice\": \"66451\"", "not a valid question"),
        (b"{\"dice\": \"\xff\"}", "not a valid question"),
        (b"{\"dice\": \"66451\", \"rols_left\": 1}", "unknown field `rols_left`"),
        (b"{\"dice\": [1.5,2,3,4,5]}", "dice: '1.5' is not a whole number"),
        (b"{\"dice\": [257,2,3,4,5]}", "dice: 257 is too large"),
        (b"{\"dice\": \"66451\", \"rolls_left\": 3}", "0, 1 or 2"),
        (b"{\"dice\": \"66451\", \"target\": 9, \"opponents\": [\"9\"]}", "not both"),
        (b"{\"target\": 9}", "no dice, which target needs"),
        (b"{\"filled\": 3}", "filled: 3 is not a list of boxes"),
        (b"{\"filled\": [\"ones\", 2]}", "filled: 2 is not a list of boxes"),
        (b"{\"open\": 3}", "open: 3 is not a list of boxes"),
        (b"{\"open\": \"yatzy\", \"filled\": \"ones=3\"}", "either --open or --filled"),
        (b"{\"open\": \"chance,yatzy\", \"round\": 15}", "either open or round"),
        (long.as_bytes(), "longer than the limit of 65536 bytes"),
        (deep.as_bytes(), "recursion limit"),
    ];
    let input: Vec<u8> = bad.iter().flat_map(|(line, _)| [line, &b"\n{\"dice\": 66451}\n"[..]].concat()).collect();
    let run = Sandbox::new().feed(BATCH, input);
    assert_eq!((run.status, run.lines().len()), (Some(2), 2 * bad.len()));
    for (place, (answers, (_, cause))) in run.lines().chunks(2).zip(bad).enumerate() {
        assert_has(answers[0]["error"].as_str().unwrap(), cause);
        assert_eq!(answers[0]["line"], 2 * place + 1);
        assert_eq!(answers[1]["options"][0]["keep"][0], 1);
    }
}

#[test]
fn a_caller_that_waits_for_each_answer_gets_it() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.spawn(BATCH);
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let (sender, answers) = mpsc::channel();
    std::thread::spawn(move || BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap())));
    // The second question is begun before the first is answered.
    for (sent, dice) in [("{\"dice\": \"66451\"}\n{\"dice\":", "[1,4,5,6,6]"), ("\"11111\"}\n", "[1,1,1,1,1]")] {
        stdin.write_all(sent.as_bytes()).unwrap();
        assert_has(&answers.recv_timeout(Duration::from_secs(60)).unwrap(), dice);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn utf16_is_answered_as_utf8_is() {
    let (sandbox, questions) = (Sandbox::new(), "{\"dice\": \"66451\", \"filled\": \"Ásar=3\"}\r\n{\"dice\": 11111}");
    let answers = sandbox.feed(BATCH, questions).ok();
    for mark in ["", "\u{feff}"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let input: Vec<u8> = format!("{mark}{questions}").encode_utf16().flat_map(order).collect();
            assert_eq!(sandbox.feed(BATCH, input).ok(), answers);
        }
    }
}

#[test]
fn an_error_spells_out_the_controls_in_a_question() {
    let run = Sandbox::new().feed(BATCH, "{\"dice\": \"\u{9b}2J\u{202e}\u{200f}\"}\n{\"\u{85}\u{2066}\": 1}");
    assert!(run.out.is_ascii(), "{}", run.out);
    assert_has(run.lines()[0]["error"].as_str().unwrap(), "\\u{9b}2J\\u{202e}\\u{200f}");
}

#[test]
fn a_box_costs_later_what_the_sheet_loses_by_it() {
    let questions = r#"{"dice": "11145", "move": "ones", "explain": true, "top": 1}
        {}
        {"filled": "ones=3"}
        {"move": "ones"}"#;
    let lines = Sandbox::new().feed(BATCH, questions).lines();
    let [cost, before, after] =
        [&lines[0]["move"]["explain"]["later_cost"], &lines[1]["remaining"], &lines[2]["remaining"]]
            .map(|value| value.as_f64().unwrap());
    assert!((cost - (before - after)).abs() < 1e-6, "{cost}");
    assert!(lines[0]["options"][0]["explain"].get("later_cost").is_none());
    assert_has(lines[3]["error"].as_str().unwrap(), "move");
}
