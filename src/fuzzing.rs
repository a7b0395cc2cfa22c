//! Every parser of the crate, for the fuzzer in `tests/fuzz/` and for the test that replays what it found.
//!
//! Each may refuse its input, but must not panic; and what it accepts must survive being written and read again.

use crate::formats::command::Command;
use crate::formats::names::Lang;
use crate::formats::question::Question;
use crate::formats::record::Record;
use crate::formats::spreadsheet;
use crate::formats::text::decode;
use crate::game::Match;
use crate::rules::Named;
use crate::tables::format::{BLOCK, Header, sign};
use crate::{Advisor, Config, Dice, Game, Mode, Rules, RulesBuilder, Sheet};

thread_local! {
    static GAMES: Vec<Rules> = Game::ALL.iter().map(|game| Rules::preset(*game)).collect();
    static ADVISOR: std::cell::RefCell<Advisor> =
        Advisor::new(&Rules::preset(Game::Yahtzee).with_mode(Mode::Forced), &Config::default().in_memory().threads(1)).into();
}

/// Feeds `data` to the parser with this name.
pub fn parse(parser: &str, data: &[u8]) {
    let each_game =
        |check: fn(&Rules, &str), text: &str| GAMES.with(|games| games.iter().for_each(|rules| check(rules, text)));
    match (parser, decode(data)) {
        ("batch", _) => batch(data),
        ("header", _) => header(data),
        (_, Err(_)) => {}
        ("dice", Ok(text)) => each_game(dice, &text),
        ("boxes", Ok(text)) => each_game(boxes, &text),
        ("sheet", Ok(text)) => each_game(sheet, &text),
        ("record", Ok(text)) => record(&text),
        ("rules", Ok(text)) => rules_file(&text),
        _ => panic!("no parser is called {parser}"),
    }
}

fn rules_file(text: &str) {
    let read = |text: &str| RulesBuilder::from_toml(text)?.build();
    if let Ok(rules) = read(text) {
        assert_eq!(read(&rules.to_toml()).ok(), Some(rules));
    }
}

fn dice(rules: &Rules, text: &str) {
    let player = crate::game::Player::new("Ann".parse().expect("a name"), rules);
    drop(Command::parse(&Match::new(rules, vec![player]).expect("a game"), text));
    if let Ok(dice) = text.parse::<Dice>() {
        assert_eq!(dice.to_string().parse::<Dice>().ok(), Some(dice));
    }
}

fn boxes(rules: &Rules, text: &str) {
    if let Ok(sheet) = Sheet::parse(rules, text) {
        let again = Sheet::parse(rules, &sheet.to_string()).expect("the notation reads back");
        assert_eq!(again.position().ok(), sheet.position().ok());
    }
}

fn batch(line: &[u8]) {
    ADVISOR.with_borrow_mut(|advisor| {
        let Ok(Question { sheet, dice, rolls_left, goal, .. }) = Question::from_json(advisor.rules(), line) else {
            return;
        };
        for choice in advisor.advise(&sheet, dice, rolls_left, &goal).iter().flat_map(|advice| advice.choices()) {
            assert!(choice.loss >= 0.0 && choice.probability.is_none_or(|chance| (0.0..=1.0).contains(&chance)));
        }
    });
}

fn record(text: &str) {
    let Ok(record) = Record::parse(text, &Rules::builder()) else { return };
    for written in [record.text(), Record::new(record.game().clone()).text()] {
        let text = decode(written.as_bytes()).expect("a record is text");
        assert_eq!(Record::parse(&text, &Rules::builder()).expect("a saved record reads back").game(), record.game());
    }
    assert!(record.game().cards().iter().all(|card| Sheet::from(card.clone()).position().is_ok()));
}

fn sheet(rules: &Rules, text: &str) {
    let Ok(read) = spreadsheet::parse(rules, text) else { return };
    let game = Match::new(rules, read.players).expect("a sheet that was read can be played");
    record(&Record::new(game.clone()).text());
    let text = decode(spreadsheet::export(&game, Lang::En).as_bytes()).expect("a sheet is text");
    assert_eq!(spreadsheet::parse(rules, &text).expect("an exported sheet reads back").players, game.players());
}

/// Signs the header, since a fuzzer would never get past the checksum by itself.
fn header(data: &[u8]) {
    drop(Header::read(data));
    let mut file = data.to_vec();
    file.resize(file.len().max(BLOCK), 0);
    sign(&mut file);
    if let Ok(header) = Header::read(&file) {
        drop(header.identity.rules());
        (0..header.blocks()).for_each(|block| _ = header.block_is_sound(&file, block));
    }
}

#[test]
fn seeds_and_past_findings_pass() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/fuzz");
    for parser in ["dice", "boxes", "batch", "record", "sheet", "rules", "header"] {
        let files: Vec<_> =
            std::fs::read_dir(folder.join(parser)).unwrap().map(|entry| entry.unwrap().path()).collect();
        assert!(!files.is_empty());
        files.iter().for_each(|file| parse(parser, &std::fs::read(file).unwrap()));
    }
}
