//! Sheets as data: reading, checking, writing and telling them apart.

use super::*;
use crate::error::{Cause, Place, Result};

const OWN_SHEET: &str = include_str!("../../../tests/data/fuzz/rules/own-sheet");
const ODD_SHEET: &str = r#"
title = 'Mum’s “best” \ "block" # 2'
game = "kniffel"
rolls = 2
save-rolls = true
lower = ["Steps", "two_pairs", "jackpot"]
box.ones.name = "Aces"
box.steps = { name = "Stairs", needs = "run 3", points = "matched" }
box.jackpot = { needs = "2+3", one-face = true, points = "all + 1000" }
"#;

fn read(text: &str) -> Result<Rules> {
    RulesBuilder::from_toml(text)?.build()
}

#[test]
fn the_new_presets_score_as_their_leaflets_say() {
    #[rustfmt::skip]
    check(&game(Game::Yacht), &[
        ("44446", FourOfAKind, 16), ("33333", FullHouse, 0), ("12345", SmallStraight, 30), ("12345", LargeStraight, 0),
    ]);
    check(
        &game(Game::YachtDice),
        &[("44446", FourOfAKind, 22), ("33333", FullHouse, 15), ("13456", SmallStraight, 15)],
    );
    check(&game(Game::Danish), &[("123456", FullStraight, 30), ("444444", Yatzy, 74), ("333555", Villa, 24)]);
    assert_eq!(game(Game::Yacht).label(Chance).fixed_name(), Some("Choice"));
    assert_eq!(game(Game::Kniffel).find_box("kniffel"), Some(Yatzy));
    assert_eq!(game(Game::Yatzy).label(Yatzy).fixed_name(), None);
}

#[test]
fn each_preset_is_a_rules_file_for_its_own_game() {
    for &each in Game::all() {
        assert_eq!(each.stated().build().unwrap(), Rules::preset(each));
        assert_eq!(Rules::preset(each).to_string(), format!("{}, free mode", each.title()));
    }
}

#[test]
fn own_boxes_have_their_ids_names_and_points() {
    let rules = read(ODD_SHEET).unwrap();
    assert_eq!(rules.categories()[6..], [Own1, TwoPairs, Own2]);
    assert_eq!([Own1, TwoPairs, Own2].map(|each| rules.box_id(each)), ["steps", "two-pairs", "jackpot"]);
    assert_eq!((rules.label(Own1).fixed_name(), rules.label(Own2).fixed_name()), (Some("Stairs"), Some("jackpot")));
    assert_eq!(["STAIRS", "aces", "yatzy"].map(|name| rules.find_box(name)), [Some(Own1), Some(Ones), None]);
    check(&rules, &[("12346", Own1, 9), ("12456", Own1, 15), ("66666", Own2, 1030), ("22556", TwoPairs, 14)]);
    assert_eq!((rules.joker(), rules.yatzy_slot()), (None, None));
    assert!(rules.to_string().ends_with("# 2, free mode, rolls 2, save-rolls, own boxes"), "{rules}");
    assert!(matches!(
        rules.score(roll("12345").dice(), Yatzy).unwrap_err().cause(),
        Cause::Score(ScoreError::NoSuchBox { .. })
    ));
    assert!(matches!(
        rules.score(roll("1234").dice(), Ones).unwrap_err().cause(),
        Cause::Score(ScoreError::DiceCount { got: 4, .. })
    ));
}

#[test]
fn a_yatzy_takes_all_the_dice_unless_told_otherwise() {
    check(&read("dice = 6").unwrap(), &[("555551", Yatzy, 0), ("555555", Yatzy, 50)]);
    check(&read("dice = 6\nbox.yatzy.needs = '5'").unwrap(), &[("555551", Yatzy, 50)]);
}

#[test]
fn rules_read_back_equal_from_a_file_and_from_flat_lines() {
    let house = "game = 'yahtzee'\nmode = 'forced'\njoker = 'free'\nextra-bonus = 7\nfive-as-full-house = true";
    let own = [OWN_SHEET, ODD_SHEET, house].map(|text| read(text).unwrap());
    for rules in Game::all().iter().map(|&each| game(each)).chain(own) {
        assert_eq!(read(&rules.to_toml()).unwrap(), rules);
        let mut flat = Rules::builder();
        for (key, value) in rules.to_builder().key_values() {
            flat.set(&key, &value, None).unwrap();
        }
        assert_eq!(flat.build().unwrap(), rules);
    }
    assert!(game(Game::Danish).to_builder().key_values().contains(&("box.yatzy.points".into(), "all+50".into())));
}

#[test]
fn a_rules_file_is_read_leniently() {
    let text =
        "# ours\nMode\u{a0}= “upper first”\nbonus_threshold = 42.0\nbonus-points = 0x10\nyatzy-adds-pips = 'yes'\n";
    let expected = Rules::builder().mode(Mode::UpperFirst).bonus_threshold(42).bonus_points(16).yatzy_adds_pips(true);
    assert_eq!(RulesBuilder::from_toml(text).unwrap(), expected);
}

#[test]
fn flags_override_a_file_and_are_not_blamed_on_its_lines() {
    let file = RulesBuilder::from_toml(OWN_SHEET).unwrap().in_file("ours.toml");
    check(&Rules::builder().yatzy_points(100).or(&file).build().unwrap(), &[("111111", Yatzy, 106)]);
    let over_house_rule = file.or(&Rules::builder().yatzy_points(100));
    check(&over_house_rule.build().unwrap(), &[("111111", Yatzy, 56)]);

    assert_eq!(Rules::builder().bonus_points(1001).or(&file).build().unwrap_err().places(), []);
    let error = Rules::builder().dice(5).or(&file).build().unwrap_err();
    assert_eq!(error.places(), [Place::File("ours.toml".into()), Place::Line(5), Place::Key("lower".into())]);
    assert_eq!(
        error.to_string(),
        "ours.toml: line 5: lower: three-pairs needs 2+2+2, which takes 6 dice, and the sheet has 5"
    );
}

#[test]
fn content_ignores_wording_and_nothing_else() {
    let content = |text: &str| read(text).unwrap().content().clone();
    assert_eq!(&content(OWN_SHEET), game(Game::Danish).content());
    assert_ne!(read(OWN_SHEET).unwrap(), game(Game::Danish));
    assert_eq!(content("lower = ['chance']"), content("lower = ['x']\nbox.x = { needs = 'any', points = 'all' }"));
    assert_eq!(
        content("game = 'yahtzee'\nlower = ['yatzy', 'full-house']\nfive-as-full-house = true").as_str(),
        "mode=free;dice=5;rolls=3;save=false;bonus=35@63;joker=forced;extra=100;yatzy=6;5:50;3+2 one-face:25"
    );
    #[rustfmt::skip]
    let changes = [
        "", "mode = 'forced'", "dice = 6", "rolls = 2", "save-rolls = true", "bonus-threshold = 62", "bonus-points = 0",
        "joker = 'free'", "extra-bonus = 1", "box.chance.points = 20", "box.chance.needs = '2'", "five-as-full-house = 1",
        "lower = ['chance', 'yatzy']", "lower = ['yatzy', 'chance']",
    ];
    let all: std::collections::HashSet<_> =
        changes.map(|change| content(&format!("game = 'kniffel'\n{change}"))).into();
    assert_eq!(all.len(), changes.len());
}

#[test]
fn format_1_knows_the_three_first_games_and_their_house_rules_however_they_are_stated() {
    let format_1 = |text: &str| read(text).unwrap().content().format_1();
    for text in
        ["", "game = 'maxi'\nfour-as-two-pairs = true\nyatzy-adds-pips = true", "game = 'yahtzee'\njoker = 'none'"]
    {
        assert_eq!(format_1(text).unwrap().to_builder().build().unwrap(), read(text).unwrap());
    }
    assert_eq!(format_1("game = 'kniffel'\njoker = 'forced'\nextra-bonus = 100"), Some(Game::Yahtzee.standard()));
    assert_eq!(format_1("title = 'Ours'\nbox.yatzy.points = 100"), format_1("yatzy-points = 100"));
    for text in ["rolls = 2", "dice = 6", "save-rolls = true", "game = 'kniffel'", "box.chance.points = 20", OWN_SHEET]
    {
        assert_eq!(format_1(text), None, "{text}");
    }
}

#[test]
fn a_mistake_gets_its_line_and_cause() {
    let many = format!("lower = [{}]", "'chance',".repeat(15));
    let long = format!("title = '{}'", "x".repeat(61));
    for (text, start) in [
        ("bonus-treshold = 42", "line 1: unknown key 'bonus-treshold'; did you mean 'bonus-threshold'?"),
        ("[rules]\nmode = 'free'", "line 1: unknown key 'rules'; the keys are game, mode"),
        ("bonus-points = 35.5", "line 1: bonus-points: '35.5' is not a whole number"),
        ("bonus-points = -1", "line 1: bonus-points: '-1' is not a whole number"),
        ("bonus-points = 99999999999", "line 1: bonus-points: 99999999999 is too large"),
        ("bonus-points = 1\nbonus_points = 2", "line 2: bonus-points: it is set twice"),
        ("save-rolls = true\nsave-rolls = false", "line 2: the key 'save-rolls' is set twice"),
        ("mode = 'strict'", "line 1: mode: 'strict' is not one of free, upper-first, forced, halves, upward"),
        ("mode = ['free']", "line 1: mode: the value cannot be a list"),
        ("\n\nmode = forced", "line 3: not valid TOML: a word goes in quotes"),
        ("\nrolls = 6", "line 2: rolls must be from 1 to 5, not 6"),
        ("dice = 4", "line 1: dice must be from 5 to 6, not 4"),
        ("lower = ['chance']\nextra-bonus = 50", "line 2: extra-bonus does not apply to Yatzy"),
        (
            "lower = ['chance']\nyatzy-points = 9",
            "line 2: yatzy-points does not apply to Yatzy, which has no yatzy box",
        ),
        (
            "game = 'yahtzee'\nlower = ['chance']\njoker = 'free'",
            "line 3: joker does not apply to Yahtzee, which has no",
        ),
        ("yatzy-points = 9\nbox.yatzy.points = 8", "line 2: box.yatzy.points: yatzy-points sets this too"),
        ("lower = []", "line 1: lower: a sheet has 1 to 14 lower boxes, not 0"),
        (&many, "line 1: lower: a sheet has 1 to 14 lower boxes, not 15"),
        ("lower = 'chance'", "line 1: lower: expected a list"),
        ("lower = [\n'chance',\n'Chance']", "line 3: lower: 'chance' is listed twice"),
        ("lower = ['chanse']", "line 1: lower: unknown box 'chanse'; did you mean 'chance'?"),
        ("lower = ['ones']", "line 1: lower: ones is an upper box"),
        ("lower = ['villa']", "line 1: lower: villa needs 3+3, which takes 6 dice, and the sheet has 5"),
        ("game = 'maxi'\ndice = 5", "line 2: dice: three-pairs needs 2+2+2"),
        ("lower = ['a.b']\n[box.'a.b']", "line 1: lower: 'a.b' cannot be an id"),
        ("lower = ['undo']\n[box.undo]", "line 1: lower: 'undo' already means something else"),
        (
            "lower = ['x']\n[box.x]\nneeds = '2'",
            "line 2: box.x: a new box must have both needs and points, and 'points'",
        ),
        (
            "\n[box.villa]\npoints = 9",
            "line 2: box.villa: the sheet has no box 'villa'; to add a box, list it in lower",
        ),
        ("game = 'yacht'\n[box.choice]", "line 2: box.choice: the sheet has no box 'choice'; did you mean 'chance'?"),
        ("box = 1", "line 1: box: expected a section"),
        ("[box.chance]\npoint = 1", "line 2: box.chance: unknown key 'point'; did you mean 'points'?"),
        ("[box.chance]\nneeds = 'run 6'", "line 2: box.chance.needs: chance needs run 1-6, which takes 6 dice"),
        ("[box.chance]\nneeds = 'run 3-7'", "line 2: box.chance.needs: 'run 3-7' is not a need"),
        ("[box.chance]\nneeds = '3+0'", "line 2: box.chance.needs: '3+0' is not a need"),
        ("[box.chance]\npoints = 'some'", "line 2: box.chance.points: 'some' is not a number"),
        ("[box.chance]\npoints = 'all+1001'", "line 2: box.chance.points must be from 1 to 1000, not 1001"),
        ("[box.chance]\none-face = true", "line 2: box.chance.one-face: it applies only to a box that needs groups"),
        ("[box.ones]\npoints = 5", "line 2: box.ones.points: ones is an upper box"),
        ("[box.chance]\nname = \"a\\u001b[0m\"", "line 2: box.chance.name: the text cannot hold control characters"),
        (
            "[box.chance]\nname = 'Full House'",
            "line 2: box.chance.name: 'Full House' already stands for the box full-house",
        ),
        (&long, "line 1: title: the text must be 1 to 60 characters long, not 61"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.starts_with(start), "{text}\n{error}");
    }
}

#[test]
fn the_toml_parsers_error_is_the_source() {
    let error = read("mode = 'free").unwrap_err();
    assert!(std::error::Error::source(&error).unwrap().is::<toml::de::Error>());
}
