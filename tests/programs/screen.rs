//! The language and the width come from the surroundings.

use crate::sandbox::{Sandbox, assert_has};

const ASK: &str = "yatzy-advise --mode forced --round 13 --dice 66655 --rolls-left 0";

#[test]
fn the_language_is_the_flags_else_the_locales() {
    let sandbox = Sandbox::new();
    for (locale, flag, name) in [
        ("LANG=sv_SE.UTF-8", "", "Kåk"),
        ("LANG=sv_SE.UTF-8 LC_MESSAGES=is_IS LC_ALL=", "", "Hús"),
        ("LANG=sv_SE.UTF-8 LC_ALL=C", "", "Full house"),
        ("LANG=fr_FR.UTF-8", "", "Full house"),
        ("LC_ALL=is_IS", "--lang sv", "Kåk"),
    ] {
        assert_has(&sandbox.text(&format!("env {locale} {ASK} {flag}")), name);
    }
}

#[test]
fn json_help_and_upkeep_are_the_same_in_every_locale() {
    let sandbox = Sandbox::new();
    sandbox.text(ASK);
    let upkeep = [
        "yatzy --help",
        "yatzy tables",
        "yatzy simulate --mode forced --games 9",
        "yatzy-advise --batch --mode forced",
    ];
    for line in upkeep.into_iter().chain([format!("{ASK} --json").as_str(), "yatzy-advise --dice 7 --json"]) {
        let [plain, local] = ["C", "de_DE"].map(|locale| sandbox.feed(&format!("env LANG={locale} {line}"), "{}"));
        assert_eq!((plain.out, plain.err), (local.out, local.err));
    }
}

#[test]
fn text_keeps_within_the_stated_columns() {
    let sandbox = Sandbox::new();
    sandbox.write("game.txt", "Ann: 66451 keep 45 12456 ones");
    for command in ["advise --dice 66451 --explain", "stats --score 150", "rules", "review game.txt"] {
        let text = sandbox.text(&format!("env COLUMNS=45 yatzy {command} --mode forced"));
        assert!(text.lines().all(|line| line.chars().count() <= 45), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn an_error_wraps_between_words_on_a_terminal_only() {
    let (sandbox, ask) = (Sandbox::new(), "yatzy-advise --dice 66451 --filled zzz");
    let command = sandbox.command(&format!("sh -c 'stty cols 45 rows 24; NO_COLOR=1 {ask}'"));
    let shown = rexpect::session::spawn_command(command, Some(60_000)).unwrap().exp_eof().unwrap();
    assert!(shown.lines().all(|line| line.chars().count() <= 45), "{shown}");
    assert_eq!(shown.lines().collect::<Vec<_>>().join(" ") + "\n", sandbox.run(ask).err);
}
