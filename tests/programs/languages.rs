//! Whole games in every language and fill mode, on a narrow screen.

use crate::review::assert_adds_up;
use crate::sandbox::{Sandbox, assert_has};

const MISHAPS: &str = "hjálp\nwhy\noptions\nxyzzy\n\nundo\nredo\njoin Cy\nhistory\nsheet\nleave Cy\n";

#[test]
fn a_game_with_mishaps_fits_45_columns_and_speaks_only_its_language() {
    let sandbox = Sandbox::new();
    let modes = ["free", "upper-first", "forced"].into_iter().cycle();
    for (lang, mode) in ["en", "is", "sv", "no", "da", "fi", "de"].into_iter().zip(modes) {
        let play = format!("env COLUMNS=45 yatzy play {lang}.txt --players Þórhildur,Bo --roll --seed 2");
        let first =
            sandbox.feed(&format!("{play} --mode {mode} --lang {lang}"), format!("{MISHAPS}{}", "\n".repeat(20)));
        let rest = sandbox.feed(&play, format!("fix Bo ones=0\n{}", "\n".repeat(120)));
        let review = sandbox.text(&format!("env COLUMNS=45 yatzy review {lang}.txt --all"));
        let text = first.ok() + &rest.ok() + &review;
        // Piped input is echoed after its prompt, and a refusal stays on one line for scripts.
        for line in text.lines().filter(|line| !line.contains("> ") && !line.starts_with('!')) {
            assert!(line.chars().count() <= 45 && !line.contains(['{', '}']), "{lang}: {line}");
        }
        let english = ["Round", "Expected", "writes", "left", "the ", "249.", "Mistakes"];
        assert_eq!(english.iter().any(|word| text.contains(word)), lang == "en", "{text}");
        let graded = sandbox.json(&format!("yatzy review {lang}.txt"));
        assert_eq!(graded["finished"], true);
        graded["players"].as_array().unwrap().iter().for_each(assert_adds_up);
    }
}

#[test]
fn the_language_is_the_flags_then_the_records_then_the_locales() {
    let sandbox = Sandbox::new();
    let ask = |line: &str| sandbox.text(&format!("env LANG=de_DE.UTF-8 {line} --mode forced"));
    assert_has(&ask("yatzy-advise --dice 11145 --rolls-left 0"), "Einser");
    assert_has(&ask("LC_ALL=is_IS.UTF-8 yatzy-advise --dice 11145 --rolls-left 0"), "Ásar");
    assert_has(&ask("yatzy play game.txt --lang fi --target 150 --coach"), "Ykköset");
    assert_has(&ask("yatzy play game.txt"), "Ykköset");
    assert_has(&sandbox.read("game.txt"), "lang: fi\ngoal: target=150\nadvice: coach\n");
    assert_has(&ask("yatzy play game.txt --lang en --expected --advice"), "Ones");
    assert_has(&sandbox.read("game.txt"), "lang: en\nplayers");
    assert_eq!(ask("yatzy-advise --dice 66451 --json"), sandbox.text("yatzy-advise --dice 66451 --json --mode forced"));
}
