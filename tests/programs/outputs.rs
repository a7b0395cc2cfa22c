//! No output replaces an input or another output.

use std::fs;

use crate::sandbox::{Sandbox, assert_has};

#[test]
fn an_input_is_never_overwritten_by_any_path_to_it() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "A: ones=3");
    sandbox.write("in", "");
    fs::create_dir(sandbox.path("folder")).unwrap();
    sandbox.text("ln in hard");
    sandbox.text("ln -s in soft");
    for (contents, call) in [
        ("bonus-points = 35", "compare --vs in --csv"),
        ("bonus-points = 35", "compare --vs in --svg"),
        ("bonus-points = 35", "compare --rules in --csv"),
        ("bonus-points = 35", "review game.txt --rules in --svg"),
        ("A: ones=3", "review in --svg"),
        ("", "play --rules in"),
        ("", "play in --export"),
        ("", "play new.txt --rules in --export"),
        ("Friday\nBox,A\nOnes,3", "play new.txt --sheet in --export"),
    ] {
        sandbox.write("in", contents);
        for path in ["in", "folder/../in", "hard", "soft"] {
            sandbox.assert_refused(&format!("yatzy {call} {path}"), "would be overwritten");
            assert_eq!(sandbox.read("in"), contents);
        }
    }
    assert!(!sandbox.path("new.txt").exists());
    assert_has(&sandbox.feed("yatzy play new.txt --sheet in", "export soft\n").ok(), "would be overwritten");
    assert_has(&sandbox.read("in"), "Friday");
}

#[test]
fn two_outputs_never_share_a_file() {
    let sandbox = Sandbox::new();
    sandbox.text("ln -s out dangling");
    for call in [
        "yatzy compare --svg out --csv ./out",
        "yatzy compare --svg dangling --csv out",
        "yatzy play out --export dangling",
        "yatzy compare --svg tables/yatzy-free.stats.yzt",
        "sh -c 'yatzy compare --svg printed --csv > printed'",
    ] {
        sandbox.assert_refused(call, "would be overwritten");
    }
    assert_eq!(sandbox.files("."), ["dangling", "printed"]);
    sandbox.text("yatzy compare --svg /dev/null --csv /dev/null");
}

#[test]
fn the_next_writer_removes_what_a_killed_one_left() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "mode: forced\nA: ones=3");
    sandbox.write(".game.svg.aB3dE9.tmp", "<svg");
    sandbox.write(".other.svg.aB3dE9.tmp", "<svg");
    sandbox.text("yatzy review game.txt --svg game.svg");
    assert_eq!(sandbox.files("."), [".other.svg.aB3dE9.tmp", "game.svg", "game.txt", "tables"]);
}
