//! Through a pseudo-terminal.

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
    assert!(sandbox.read("game.txt").ends_with("Player: 22666 full-house\nPlayer: 12346\n"));
}

#[test]
fn colour_and_progress_follow_the_terminal() {
    let sandbox = Sandbox::new();
    let shown = |line: &str| open(&sandbox, line).exp_eof().unwrap();
    let first = shown("yatzy-advise --dice 66451");
    assert_has(&first, "Solving the expected-score table");
    assert_has(&first, "\u{1b}[1mHold 6 6");
    assert!(!shown("NO_COLOR=1 yatzy-advise --dice 66451").contains('\u{1b}'));
    assert!(!sandbox.text("yatzy-advise --dice 66451").contains('\u{1b}'));
}
