//! Lists of boxes and CSV scoresheets, on presets and on users' own sheets.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use yatzy_advisor::formats::{self, Command, Lang};
use yatzy_advisor::game::{Match, Name, Player, Scorecard};
use yatzy_advisor::{Category, Game, Rules, RulesBuilder, Sheet};

fn rules(text: &str) -> Rules {
    RulesBuilder::from_toml(text).unwrap().build().unwrap()
}

/// A column with the most points in its first `boxes` boxes, and whatever else the rules can give it.
fn column(rules: &Rules, boxes: usize) -> Scorecard {
    let mut card = Scorecard::new(rules);
    for &category in rules.categories().iter().rev().take(boxes) {
        card.write(category, *rules.possible_points(category).unwrap().last().unwrap()).unwrap();
    }
    if card.is_full() && rules.extra_bonus() > 0 {
        card.set_extra_bonus(rules.extra_bonus()).unwrap();
    }
    card.set_saved_rolls(if rules.saves_rolls() { boxes as u32 } else { 0 }).unwrap();
    card
}

fn game(rules: &Rules, boxes: usize) -> Match {
    let player = |name: &str| Player::new(name.parse().unwrap(), rules).starting_from(column(rules, boxes));
    Match::new(rules, vec![player("Max"), player("Total")]).unwrap()
}

fn assert_reads_back(rules: &Rules) {
    for boxes in [0, 3, rules.categories().len()] {
        let game = game(rules, boxes);
        for &lang in Lang::all() {
            let text = formats::decode(formats::write_scoresheet(&game, lang).as_bytes()).unwrap();
            let read = formats::read_scoresheet(rules, &text).unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!((&read.players[..], &read.notes[..]), (game.players(), &[][..]), "{text}");
        }
        let card = &game.cards()[0];
        assert_eq!(&Scorecard::parse(rules, &card.to_string()).unwrap(), card);
    }
    for (&category, &lang) in
        rules.categories().iter().flat_map(|each| Lang::all().iter().map(move |lang| (each, lang)))
    {
        let (name, id) = (formats::box_name(rules, category, lang), rules.box_id(category));
        for (list, expected) in [(format!("{name}=0, saved=0"), format!("{id}=0")), (format!("{name},"), id.into())] {
            let sheet = Sheet::parse(rules, &list).unwrap_or_else(|error| panic!("{list}: {error}"));
            assert_eq!(sheet.to_string(), expected, "{list}");
        }
    }
}

#[test]
fn every_presets_export_reads_back_in_every_language() {
    for &game in Game::all() {
        assert_reads_back(&Rules::preset(game));
        // First-roll points do not go with saved rolls.
        assert_reads_back(&Rules::builder().game(game).save_rolls(game != Game::Generala).build().unwrap());
    }
    assert_reads_back(&rules("game = 'kniffel'\nextra-bonus = 50"));
    assert_reads_back(&rules("game = 'generala'\nextra-bonus = 50"));
}

/// Names that mean something else in a sheet, and any others.
fn names() -> impl Strategy<Value = String> {
    #[rustfmt::skip]
    let loaded = vec![
        "sep=;", "sep=,", "Score", "Total", "Summa", "Points", "Poeng", "Bonus", "Par", "Max", "Notes", "Player", "Navn",
        "Game", "Box", "Ruta", "Ones", "Einar", "Chance", "Yatzy", "Hus", "Saved rolls", "1", "2", "-1", "x", "#", "=1+1",
        "=\"3\"", "'3", "a;'=1", "a,'=1", "a;Ones;b", "Ones|Twos", "\"",
    ];
    prop_oneof![3 => select(loaded).prop_map(String::from), 2 => "[-=+@'\",;| a1]{1,6}", 1 => "\\PC{1,12}"]
}

/// For each box, whether it is filled and with which of its scores. One player may be far ahead of another.
fn choices() -> impl Strategy<Value = Vec<Option<Index>>> {
    let filled = |share| prop::collection::vec(prop::option::weighted(share, any::<Index>()), 20);
    prop_oneof![Just(Vec::new()), filled(0.1), filled(0.5), filled(0.999)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(19),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_export_reads_back_whole(
        preset in select(Game::all()),
        seats in prop::collection::vec((names(), choices()), 1..=8),
    ) {
        let (rules, mut players) = (Rules::preset(preset), Vec::<Player>::new());
        for (name, choices) in seats {
            let Ok(name) = name.parse::<Name>() else { continue };
            let mut card = Scorecard::new(&rules);
            for (&category, choice) in rules.categories().iter().zip(choices) {
                let Some(choice) = choice else { continue };
                card.write(category, *choice.get(&rules.possible_points(category).unwrap())).unwrap();
            }
            if !players.iter().any(|player| player.name().matches(&name)) {
                players.push(Player::new(name, &rules).starting_from(card));
            }
        }
        let game = Match::new(&rules, players);
        prop_assume!(game.is_ok());
        let game = game.unwrap();
        for &lang in Lang::all() {
            let text = formats::decode(formats::write_scoresheet(&game, lang).as_bytes()).unwrap();
            let read = formats::read_scoresheet(&rules, &text).map(|sheet| sheet.players).map_err(|it| it.to_string());
            prop_assert_eq!(read.as_deref(), Ok(game.players()), "{}", text);
        }
    }
}

#[test]
fn an_export_with_commas_and_an_english_corner_reads_in_any_language() {
    let rules = Rules::default();
    let game = game(&rules, 3);
    for &lang in Lang::all() {
        let text = formats::write_scoresheet(&game, lang).replace(';', ",");
        let text = format!("Box,{}", text.split_once(',').unwrap().1);
        assert_eq!(formats::read_scoresheet(&rules, &text).unwrap().players, game.players(), "{text}");
    }
}

#[test]
fn a_users_name_for_a_box_reads_back_whatever_it_is_like() {
    #[rustfmt::skip]
    let names = [
        "Stairs", "Summa", "Upper sum", "Samtals", "Verðlaun", "Yahtzee bonus", "Saved rolls", "Chans", "Hús", "Villa",
        "Chance (double)", "Run 3", "One, two; three", "=1+1", "'@x", "a;=b", "+++", "★", "3", "0", "\"Big\"", "Rank",
        "Name", "x", "a|b", "Ruta", "a,=b",
    ];
    for name in names {
        let sheet =
            Rules::builder().game(Game::Yahtzee).save_rolls(true).lower(["full-house", "own", "chance", "yatzy"]);
        let sheet = sheet.box_needs("own", "run 3".parse().unwrap()).box_points("own", "10".parse().unwrap());
        for id in ["own", "ones"] {
            assert_reads_back(&sheet.clone().box_name(id, name).build().unwrap());
        }
    }
}

#[test]
fn an_export_has_just_the_rows_of_its_sheet_and_keeps_names_as_text() {
    let export = |text: &str, lang| formats::write_scoresheet(&game(&rules(text), 1), lang);
    let yacht = export("game = 'yacht'", Lang::En);
    assert!(yacht.contains("\nChoice,") && yacht.contains("\nYacht,50,50") && !yacht.contains("Bonus"), "{yacht}");
    assert!(export("game = 'kniffel'\nextra-bonus = 50", Lang::De).contains("\nKniffel-Bonus;0;0"));
    assert!(export("save-rolls = true", Lang::Is).ends_with("\nSamtals;50;50\nGeymd köst;1;1\n"));
    assert!(export("box.chance.name = '=1+1'", Lang::En).contains("\n'=1+1,,\n"));
}

#[test]
fn a_list_takes_own_boxes_and_saved_rolls_as_people_type_them() {
    let own =
        "save-rolls = true\nlower = ['steps', 'chance']\nbox.steps = { name = 'Stairs', needs = 'run 3', points = 10 }";
    let own = rules(own);
    for list in ["stairs 10, Geymd köst: 2", "steps=10 saved=2", "saved 2; STAIRS (1-2-3)=10"] {
        assert_eq!(Sheet::parse(&own, list).unwrap().to_string(), "steps=10, saved=2", "{list}");
    }
    for (list, message) in [
        ("stars", "'stars' is not a box; did you mean 'stairs'?"),
        ("qqq", "'qqq' is not a box; the boxes are ones, twos, threes, fours, fives, sixes, steps, chance"),
        ("steps=9", "steps cannot hold 9; it can hold 0, 10"),
        ("saved", "'saved' is not a box; in a list of boxes, give the saved rolls as in saved=2"),
        ("saved=1, saved=2", "saved: it is set twice"),
        ("saved=many", "saved: 'many' is not a whole number from 0 up"),
    ] {
        assert_eq!(Sheet::parse(&own, list).unwrap_err().to_string(), message);
    }
    assert!(Sheet::parse(&Rules::default(), "chance, saved=1").is_err());
    assert_eq!(formats::box_spellings(&own, Category::Own1), ["steps", "Stairs"]);
}

#[test]
fn a_mistake_in_an_extra_row_or_a_saved_row_is_named() {
    let kniffel = rules("game = 'kniffel'\nextra-bonus = 50\nsave-rolls = true");
    for (rows, message) in [
        ("Kniffel-Bonus,X", "line 3: A: write the extra bonuses as points, 50 for each, not as 'X'"),
        ("Saved,1\nSaved,2", "line 4: the saved rolls have two rows; a file holds one game"),
        ("Saved,II", "line 3: A: 'II' is not a whole number from 0 up"),
    ] {
        let error = formats::read_scoresheet(&kniffel, &format!("Box,A\nOnes,3\n{rows}")).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn the_prompt_takes_own_names_and_saved_rolls_in_any_language() {
    let game = game(&rules("save-rolls = true\nbox.chance.name = 'Run 3'"), 0);
    let command = |line| Command::parse(&game, line).unwrap();
    assert_eq!(command("run 3"), command("chance"));
    assert_eq!(command("Run 3 22 geymd köst=2"), command("chance=22 saved=2"));
    assert_eq!(command("fix Max Sparade kast=1"), command("fix Max saved=1"));
}
