//! Every parser of the crate, for the fuzzer in `tests/fuzz/` and for the test that replays what it found.
//!
//! Each may refuse its input, but must not panic; and what it accepts must survive being written and read again.

use std::sync::LazyLock;

use yatzy_advisor::companion::Companion;
use yatzy_advisor::formats::{self, Command, Lang, Question, Record};
use yatzy_advisor::game::{Match, Player};
use yatzy_advisor::messages::Voice;
use yatzy_advisor::training::Deck;
use yatzy_advisor::{Advisor, Config, Dice, Error, Game, Mode, Rules, RulesBuilder, Sheet};

/// A short sheet that has what no preset has.
const OWN_SHEET: &str = r#"
game = "kniffel"
mode = "upper-first"
save-rolls = true
extra-bonus = 50
lower = ["steps", "chance", "yatzy"]
box.steps = { name = "Run 3 (=, low)", needs = "run 3", points = "matched" }
box.chance.name = "Summa"
"#;

static SHEETS: LazyLock<Vec<Rules>> =
    LazyLock::new(|| Game::all().iter().copied().map(Rules::preset).chain([own_sheet()]).collect());
/// Their tables take a moment to solve, and clones share them.
static ADVISORS: LazyLock<[Advisor; 2]> =
    LazyLock::new(|| [Rules::preset(Game::Yahtzee).with_mode(Mode::Forced), own_sheet()].each_ref().map(advisor));

fn read_rules(text: &str) -> Result<Rules, Error> {
    RulesBuilder::from_toml(text)?.build()
}

fn own_sheet() -> Rules {
    read_rules(OWN_SHEET).expect("the sheet is valid")
}

fn advisor(rules: &Rules) -> Advisor {
    Advisor::new(rules, &Config::default().in_memory().threads(1))
}

/// What was accepted. A refusal is put into words, which must not panic either.
fn accepted<T>(result: Result<T, Error>) -> Option<T> {
    result.inspect_err(|error| assert!(!Voice::default().for_command_line().say(error).is_empty())).ok()
}

/// Feeds `data` to the parser with this name.
pub fn parse(parser: &str, data: &[u8]) {
    match (parser, accepted(formats::decode(data))) {
        ("batch", _) => ADVISORS.iter().for_each(|advisor| batch(advisor.clone(), data)),
        ("header", _) => header(data),
        (_, None) => {}
        ("dice", Some(text)) => dice(&text),
        ("boxes", Some(text)) => SHEETS.iter().for_each(|rules| boxes(rules, &text)),
        ("sheet", Some(text)) => SHEETS.iter().for_each(|rules| sheet(rules, &text)),
        ("commands", Some(text)) => ADVISORS.iter().for_each(|advisor| commands(advisor.clone(), &text)),
        ("record", Some(text)) => record(&text),
        ("rules", Some(text)) => rules_file(&text),
        ("training", Some(text)) => training(&text),
        _ => panic!("no parser is called {parser}"),
    }
}

fn new_game(rules: &Rules) -> Match {
    let players = ["Ann", "Bo"].map(|name| Player::new(name.parse().expect("a name"), rules));
    Match::new(rules, players.into()).expect("a game")
}

/// Whatever the boxes are called, the sheet must also survive as a record, a CSV file and a list.
fn rules_file(text: &str) {
    let Some(rules) = accepted(read_rules(text)) else { return };
    assert_eq!(read_rules(&rules.to_toml()).expect("written rules read back"), rules);
    let game = new_game(&rules);
    assert_saved_whole(&Record::new(game.clone()));
    assert_exported_whole(&game, Lang::all()[text.len() % Lang::all().len()]);
    for &category in rules.categories() {
        let id = rules.box_id(category);
        let sheet = Sheet::parse(&rules, &format!("{id}=0")).expect("a box's id is read");
        assert_eq!(sheet.points(category), Some(0), "{id}");
    }
}

fn dice(text: &str) {
    if let Some(dice) = accepted(text.parse::<Dice>()) {
        assert_eq!(dice.to_string().parse::<Dice>().ok(), Some(dice));
    }
}

fn boxes(rules: &Rules, text: &str) {
    if let Some(sheet) = accepted(Sheet::parse(rules, text)) {
        let again = Sheet::parse(rules, &sheet.to_string()).expect("the list reads back");
        assert_eq!((again.to_string(), accepted(again.total())), (sheet.to_string(), accepted(sheet.total())));
    }
}

fn batch(mut advisor: Advisor, line: &[u8]) {
    let Some(question) = accepted(Question::from_json(advisor.rules(), line)) else { return };
    let Some(advice) = accepted(advisor.advise(&question.sheet, question.dice, question.rolls_left, &question.goal))
    else {
        return;
    };
    for choice in advice.choices() {
        assert!(choice.loss >= 0.0 && choice.probability.is_none_or(|chance| (0.0..=1.0).contains(&chance)));
    }
}

/// Types each line at the prompt of a game for two.
fn commands(advisor: Advisor, text: &str) {
    let mut companion =
        Companion::new(Record::new(new_game(advisor.rules())), advisor).expect("the rules are the same");
    for line in text.lines() {
        accepted(Command::parse(companion.game(), line).and_then(|command| companion.obey(command)));
    }
    assert_saved_whole(companion.record());
}

fn record(text: &str) {
    let Some(record) = accepted(Record::parse(text, &Rules::builder())) else { return };
    assert_saved_whole(&record);
    assert_saved_whole(&Record::new(record.game().clone()));
    assert!(record.game().cards().iter().all(|card| Sheet::from(card.clone()).total().is_ok()));
}

fn sheet(rules: &Rules, text: &str) {
    let Some(read) = accepted(formats::read_scoresheet(rules, text)) else { return };
    assert!(read.notes.iter().all(|note| !note.to_string().is_empty()));
    let game = Match::new(rules, read.players).expect("a sheet that was read can be played");
    assert_saved_whole(&Record::new(game.clone()));
    assert_exported_whole(&game, Lang::En);
}

fn training(text: &str) {
    let Some(saved) = accepted(Deck::parse(text)).map(|deck| deck.text()) else { return };
    assert_eq!(Deck::parse(&saved).unwrap_or_else(|error| panic!("{error}\n{saved}")).text(), saved);
}

fn assert_saved_whole(record: &Record) {
    let text = formats::decode(record.text().as_bytes()).expect("a record is text");
    let again = Record::parse(&text, &Rules::builder()).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(again.game(), record.game(), "{text}");
}

fn assert_exported_whole(game: &Match, lang: Lang) {
    let text = formats::decode(formats::write_scoresheet(game, lang).as_bytes()).expect("a sheet is text");
    let again = formats::read_scoresheet(game.rules(), &text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(again.players, game.players(), "{text}");
}

/// Offers the bytes as a table of each format. It signs the header, since a fuzzer would never get past the checksum
/// by itself.
fn header(data: &[u8]) {
    const CHECKSUM_AT: usize = 4092;
    static OWNERS: LazyLock<[Rules; 2]> = LazyLock::new(|| {
        let format_2 = read_rules(include_str!("../data/format-2/own-boxes.toml")).expect("the sheet is valid");
        [Rules::default().with_mode(Mode::Forced), format_2]
    });
    let mut signed = data.to_vec();
    signed.resize(signed.len().max(CHECKSUM_AT + 4), 0);
    let checksum = crc32fast::hash(&signed[..CHECKSUM_AT]);
    signed[CHECKSUM_AT..][..4].copy_from_slice(&checksum.to_le_bytes());
    for rules in OWNERS.iter() {
        for bytes in [data, &signed] {
            accepted(advisor(rules).import_table(bytes));
        }
    }
}

#[test]
fn seeds_and_past_findings_pass() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/fuzz");
    for parser in ["dice", "boxes", "batch", "commands", "record", "sheet", "rules", "training", "header"] {
        let files: Vec<_> =
            std::fs::read_dir(folder.join(parser)).unwrap().map(|entry| entry.unwrap().path()).collect();
        assert!(!files.is_empty());
        files.iter().for_each(|file| parse(parser, &std::fs::read(file).unwrap()));
    }
}
