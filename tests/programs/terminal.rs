//! Through a pseudo-terminal.

use std::io::Write;

use rexpect::session::{PtySession, spawn_command};

use crate::sandbox::{Sandbox, assert_has};

fn open(sandbox: &Sandbox, line: &str) -> PtySession {
    spawn_command(sandbox.command(&format!("env TERM=xterm {line}")), Some(60_000)).unwrap()
}

#[test]
fn a_whole_game_takes_at_most_300_keys() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, "yatzy play game.txt");
    let (mut keys, mut state) = (0, 12345u32);
    let mut die = || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        char::from(b'1' + (state >> 16) as u8 % 6)
    };
    loop {
        let (_, prompt) = terminal.exp_regex(r"\d new di(c?)e> |, dice> |move> |finishes with \d+ points").unwrap();
        let dice = match prompt.as_bytes()[0] {
            b'f' => break,
            b',' => 5,
            b'm' => 0,
            digit => digit - b'0',
        };
        // Only a prompt that follows an answered line is a new one; editing redraws the old.
        keys += terminal.send(&((0..dice).map(|_| die()).collect::<String>() + "\r")).unwrap();
        terminal.flush().unwrap();
        terminal.exp_string("\n").unwrap();
    }
    assert!((100..=300).contains(&keys), "{keys}");
    assert_eq!(sandbox.json("yatzy review game.txt")["finished"], true);
}

#[test]
fn lines_can_be_edited_and_completed_and_ctrl_c_saves() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, "yatzy play game.txt");
    for (prompt, keys) in
        [("dice> ", "6662x\x7f2\r"), ("move> ", "ful\t\r"), ("Round 2", ""), ("dice> ", "12346\r"), ("move> ", "\x03")]
    {
        terminal.exp_string(prompt).unwrap();
        terminal.send(keys).unwrap();
        terminal.flush().unwrap();
    }
    assert_has(&terminal.exp_eof().unwrap(), "yatzy play game.txt");
    assert!(sandbox.read("game.txt").ends_with("Player: 22666 full-house*\nPlayer: 12346\n"));
}

#[test]
fn colour_and_progress_follow_the_terminal() {
    let sandbox = Sandbox::new();
    let shown = |line: &str| open(&sandbox, line).exp_eof().unwrap();
    let first = shown("yatzy-advise --dice 66451");
    assert_has(&first, "Working out the list of best moves");
    assert_has(&first, "\u{1b}[1mHold 6 6");
    assert!(!shown("NO_COLOR=1 yatzy-advise --dice 66451").contains('\u{1b}'));
    assert!(!sandbox.text("yatzy-advise --dice 66451").contains('\u{1b}'));
}

fn type_at(terminal: &mut PtySession, prompt: &str, keys: &[u8]) {
    terminal.exp_string(prompt).unwrap();
    terminal.process().get_file_handle().unwrap().write_all(keys).unwrap();
}

#[test]
fn every_pasted_line_is_recorded() {
    for kind in ["xterm", "dumb"] {
        let sandbox = Sandbox::new();
        let mut terminal = open(&sandbox, &format!("TERM={kind} yatzy play game.txt"));
        // Longer than the editor reads at once.
        let paste = format!("66451\r\r631\r\r22\r\r{}ones=3\rquit\r", "chance=22\rundo\r".repeat(80));
        type_at(&mut terminal, "dice> ", paste.as_bytes());
        terminal.exp_eof().unwrap();
        let record = sandbox.read("game.txt");
        assert!(record.ends_with("22666 full-house*\nPlayer: ones=3\n"), "{kind}: {record}");
    }
}

#[test]
fn a_byte_that_is_not_utf8_costs_only_its_line() {
    for kind in ["xterm", "dumb"] {
        let sandbox = Sandbox::new();
        let mut terminal = open(&sandbox, &format!("TERM={kind} yatzy play game.txt"));
        type_at(&mut terminal, "dice> ", b"66451\r");
        type_at(&mut terminal, "move> ", b"66\xff\r");
        terminal.exp_string("not UTF-8").unwrap();
        if kind == "xterm" {
            type_at(&mut terminal, "move> ", b"\r");
            terminal.exp_string("press it again").unwrap();
        }
        type_at(&mut terminal, "move> ", b"chance\rquit\r");
        terminal.exp_eof().unwrap();
        assert!(sandbox.read("game.txt").ends_with("Player: 14566 chance*\n"), "{kind}");
    }
}

#[test]
fn ctrl_c_exports_the_sheet_on_any_terminal_and_leaves_no_lock() {
    for kind in ["xterm", "dumb"] {
        let sandbox = Sandbox::new();
        let mut terminal = open(&sandbox, &format!("TERM={kind} yatzy play game.txt --export out.csv"));
        type_at(&mut terminal, "dice> ", b"chance=22\r");
        terminal.exp_string("Round 2").unwrap();
        type_at(&mut terminal, "dice> ", b"\x03");
        assert_has(&terminal.exp_eof().unwrap(), "yatzy play game.txt");
        assert_has(&sandbox.read("out.csv"), "Chance,22");
        assert!(!sandbox.files(".").iter().any(|name| name.starts_with('.')), "{kind}");
    }
}

#[test]
fn ctrl_c_stops_a_solve_in_the_middle_of_a_game() {
    for kind in ["xterm", "dumb"] {
        let sandbox = Sandbox::new();
        sandbox.write("game.txt", "goal: target=300\nPlayer: chance=22\n");
        let mut terminal = open(&sandbox, &format!("TERM={kind} yatzy play game.txt --export out.csv"));
        type_at(&mut terminal, "dice> ", b"66451\r");
        type_at(&mut terminal, "building the list of early-round", b"\x03");
        assert_has(&terminal.exp_eof().unwrap(), "yatzy play game.txt");
        assert!(sandbox.read("game.txt").ends_with("Player: 14566\n"), "{kind}");
        assert_has(&sandbox.read("out.csv"), "Chance,22");
        assert!(!sandbox.text("yatzy tables").contains("target"), "{kind}");
    }
}

#[test]
fn escapes_in_a_bad_argument_are_spelt_out() {
    let sandbox = Sandbox::new();
    for bad in ["\u{1b}]0;title\u{7}", "\u{1b}[2J", "\u{9b}2J", "\u{202e}"] {
        for call in [
            "yatzy ",
            "yatzy --",
            "yatzy solve --game ",
            "yatzy simulate --strategy ",
            "yatzy review ",
            "yatzy-advise --top ",
            "yatzy-advise --dice ",
        ] {
            let shown = open(&sandbox, &format!("{call}x{bad}")).exp_eof().unwrap();
            assert!(shown.contains("\\u{") && !shown.contains(bad), "{call}: {shown:?}");
        }
    }
}
