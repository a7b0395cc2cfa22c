//! Playing to win and for a target: which tables that takes, and that the answers do not depend on them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::{Arc, Mutex};

use yatzy_advisor::advice::Chances;
use yatzy_advisor::analysis::{Cost, Simulation};
use yatzy_advisor::game::Strategy;
use yatzy_advisor::tables::{Activity, CancelToken, Notice, TableKind};
use yatzy_advisor::{
    Action, Advice, Advisor, Config, Dice, ErrorKind, Event, Goal, Opponent, Rules, RulesBuilder, Sheet,
};

fn read(text: &str) -> Rules {
    RulesBuilder::from_toml(text).unwrap().build().unwrap()
}

fn in_memory() -> Config {
    Config::default().in_memory()
}

fn against(rival: &Sheet) -> Goal {
    Goal::Win(vec![Opponent::Sheet(rival.clone())])
}

fn ask(advisor: &mut Advisor, sheet: &Sheet, goal: &Goal) -> Advice {
    let dice = &"664512"[..advisor.rules().dice()];
    advisor.advise(sheet, dice.parse().unwrap(), 1, goal).unwrap()
}

fn first_chance(advisor: &mut Advisor, sheets: &[Sheet]) -> f64 {
    let Chances::Known(known) = advisor.winning_chances(sheets, 0).unwrap() else { panic!("too early") };
    assert!((known.chances.iter().sum::<f64>() - 1.0).abs() < 1e-5);
    known.chances[0]
}

/// A sheet before each of its turns, when it is played for points with seeded dice.
fn sheets_of_a_game(advisor: &mut Advisor, mut seed: u64) -> Vec<Sheet> {
    let mut sheets = vec![Sheet::new(advisor.rules())];
    for round in 0..advisor.rules().categories().len() - 1 {
        let (mut sheet, mut held) = (sheets[round].clone(), String::new());
        for rolls_left in (0..advisor.rules().rolls()).rev() {
            while held.len() < advisor.rules().dice() {
                seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
                held += &((seed >> 33) % 6 + 1).to_string();
            }
            match advisor.advise(&sheet, held.parse().unwrap(), rolls_left, &Goal::Expected).unwrap().best().action {
                Action::Keep(dice) => held = dice.to_string().chars().filter(char::is_ascii_digit).collect(),
                Action::Score { category, points, .. } => {
                    sheet.write(category, points).unwrap();
                    break;
                }
                _ => unreachable!(),
            }
        }
        sheets.push(sheet);
    }
    sheets
}

fn kinds(cost: &Cost) -> Vec<TableKind> {
    cost.builds.iter().map(|build| build.table).collect()
}

#[test]
fn answers_and_games_are_the_same_whatever_tables_are_on_disk() {
    let rules = read("rolls = 2\nlower = ['two-pairs', 'four-of-a-kind', 'full-house', 'chance', 'yatzy']");
    let folder = tempfile::tempdir().unwrap();
    let config = Config::default().tables(folder.path());
    let on_disk = || config.folder().unwrap().list().unwrap().iter().map(|file| file.bytes).sum::<u64>();
    let mut advisor = Advisor::new(&rules, &config);
    let [own, rival] = [1, 2].map(|seed| sheets_of_a_game(&mut advisor, seed));
    let to_win = || {
        let mut advisor = Advisor::new(&rules, &config);
        let games = Simulation::run(&mut advisor, &[Strategy::Win, Strategy::Expected], 3, 1).unwrap();
        (own.iter().zip(&rival).map(|(own, rival)| ask(&mut advisor, own, &against(rival))).collect::<Vec<_>>(), games)
    };
    let for_a_target = || {
        let mut advisor = Advisor::new(&rules, &config);
        own[..3].iter().map(|own| ask(&mut advisor, own, &Goal::Target(150))).collect::<Vec<_>>()
    };

    let expected_bytes = on_disk();
    assert_eq!(Cost::of_advice(&mut advisor, &own[0], &against(&rival[0])).unwrap(), Cost::default());
    let light = to_win();
    assert_eq!(on_disk(), expected_bytes);

    let cost = Cost::of_advice(&mut advisor, &own[0], &Goal::Target(150)).unwrap();
    let early = for_a_target();
    assert_eq!((kinds(&cost), on_disk()), (vec![TableKind::EarlyTargets], expected_bytes + cost.disk));
    assert!(cost.disk < Cost::of_solve_targets(&mut advisor).disk / 3);

    let file = config.folder().unwrap().list().unwrap().into_iter().max_by_key(|file| file.bytes).unwrap();
    fs::remove_file(file.path).unwrap();
    advisor.solve_targets().unwrap();
    let whole_bytes = on_disk();
    assert!(for_a_target() == early && to_win() == light);
    assert_eq!(on_disk(), whole_bytes);
}

/// The chance before a turn is the mean of the chances after its first roll, but for the step to the next method.
#[test]
fn the_chance_moves_little_from_one_round_to_the_next() {
    let mut rolls = BTreeMap::new();
    for code in 0..7776 {
        let mut faces: Vec<char> = (0..5).map(|die| char::from(b'1' + (code / 6u32.pow(die) % 6) as u8)).collect();
        faces.sort_unstable();
        *rolls.entry(String::from_iter(faces)).or_insert(0.0) += 1.0 / 7776.0;
    }
    let mut advisor = Advisor::new(&Rules::default(), &in_memory());
    for seed in 0..4 {
        let [own, rival] = [seed, seed + 100].map(|seed| sheets_of_a_game(&mut advisor, seed));
        for (round, (own, rival)) in own.iter().zip(&rival).enumerate().take(12).skip(5) {
            let before = first_chance(&mut advisor, &[own.clone(), rival.clone()]);
            let (mut after, goal) = (0.0, against(rival));
            for (dice, weight) in &rolls {
                let advice = advisor.advise(own, dice.parse::<Dice>().unwrap(), 2, &goal).unwrap();
                after += weight * advice.best().probability.unwrap();
            }
            assert!((before - after).abs() <= 0.02, "seed {seed}, round {round}: {before} to {after}");
        }
    }
}

#[test]
fn the_estimate_is_near_the_exact_game_of_two_that_takes_over_from_it() {
    let rules = Rules::default();
    let mut advisor = Advisor::new(&rules, &in_memory());
    for seed in 0..6 {
        let [own, rival] = [seed, seed + 100].map(|seed| sheets_of_a_game(&mut advisor, seed).swap_remove(11));
        // A third player who has finished without a point changes nothing but the method.
        let with_bystander = Goal::Win(vec![Opponent::Sheet(rival.clone()), Opponent::Finished(0)]);
        let [exact, estimate] = [against(&rival), with_bystander].map(|goal| ask(&mut advisor, &own, &goal));
        let gap = (exact.best().probability.unwrap() - estimate.best().probability.unwrap()).abs();
        assert!(exact.is_exact() && !estimate.is_exact() && gap < 0.04, "seed {seed}: {gap}");
    }
}

#[test]
fn the_sketch_is_near_the_target_curves_that_it_hands_over_to() {
    for text in ["", "game = 'yahtzee'", "game = 'yacht-dice'", "rolls = 2"] {
        let rules = read(text);
        let mut advisor = Advisor::new(&rules, &in_memory());
        let games: Vec<Vec<Sheet>> = (0..12).map(|seed| sheets_of_a_game(&mut advisor, seed)).collect();
        let mut sketches = Advisor::new(&rules, &in_memory().max_table_bytes(0));
        sketches.import_table(&advisor.export_table(TableKind::Expected).unwrap().unwrap()).unwrap();
        for pair in games.windows(2) {
            // With five boxes open, all three steps have been taken; with eight, none.
            let sheets = [(0, 5), (1, 8)].map(|(game, open)| pair[game][rules.categories().len() - open].clone());
            let gap = (first_chance(&mut advisor, &sheets) - first_chance(&mut sketches, &sheets)).abs();
            assert!(gap > 0.0 && gap <= 3.0 * 0.02, "{text}: {gap}");
        }
    }
}

#[test]
fn any_sheet_is_played_to_win_from_the_first_round_with_its_expected_points_alone() {
    for text in [
        "game = 'kniffel'",
        "game = 'maxi'\nlower = ['villa', 'tower', 'chance', 'yatzy']",
        "game = 'yahtzee'\nextra-bonus = 1000\nbonus-points = 1000",
        "save-rolls = true\nlower = ['full-house', 'chance', 'yatzy']",
    ] {
        let rules = read(text);
        let (mut advisor, empty) = (Advisor::new(&rules, &in_memory()), Sheet::new(&rules));
        assert_eq!(kinds(&Cost::of_advice(&mut advisor, &empty, &against(&empty)).unwrap()), [TableKind::Expected]);
        let advice = ask(&mut advisor, &empty, &against(&empty));
        let chance = advice.best().probability.unwrap();
        assert!(!advice.is_exact() && (0.3..0.6).contains(&chance), "{text}: {chance}");
        assert!((first_chance(&mut advisor, &[empty.clone(), empty.clone(), empty]) - 1.0 / 3.0).abs() < 1e-5);
    }
}

#[test]
fn two_players_get_the_estimate_where_a_limit_forbids_their_table() {
    let rules = read("mode = 'upper-first'\nlower = ['one-pair', 'two-pairs', 'full-house', 'chance', 'yatzy']");
    let (empty, goal) = (Sheet::new(&rules), against(&Sheet::new(&rules)));
    let mut free = Advisor::new(&rules, &in_memory());
    let bytes = Cost::of_advice(&mut free, &empty, &goal).unwrap().builds[0].bytes;
    let mut limited = Advisor::new(&rules, &in_memory().max_table_bytes(bytes - 1));
    let costs = [&mut free, &mut limited].map(|advisor| kinds(&Cost::of_advice(advisor, &empty, &goal).unwrap()));
    assert_eq!(costs, [[TableKind::Duel, TableKind::Expected], [TableKind::Targets, TableKind::Expected]]);
    let [exact, estimate] = [&mut free, &mut limited].map(|advisor| ask(advisor, &empty, &goal));
    assert!(exact.is_exact() && !estimate.is_exact());
    assert!((exact.best().probability.unwrap() - estimate.best().probability.unwrap()).abs() < 0.02);
}

#[test]
fn either_seat_keeps_its_long_shots() {
    let rules = read("mode = 'forced'");
    let mut advisor = Advisor::new(&rules, &in_memory());
    let poor = "ones=0,twos=0,threes=0,fours=0,fives=0,sixes=24,one-pair=0,two-pairs=0";
    let rich = "ones=5,twos=10,threes=15,fours=20,fives=25,sixes=30,one-pair=12,two-pairs=22";
    let mut chances = Vec::new();
    for (turns_ahead, more) in ["", ",three-of-a-kind=0", ",three-of-a-kind=0,four-of-a-kind=0"].iter().enumerate() {
        let [own, rival] = [poor.into(), format!("{rich}{more}")].map(|list| Sheet::parse(&rules, &list).unwrap());
        let advice = ask(&mut advisor, &own, &against(&rival));
        assert_eq!(advice.is_exact(), turns_ahead <= 1);
        chances.push(advice.best().probability.unwrap());
    }
    assert!(chances[0] > 0.0 && chances.is_sorted() && chances[2] < 5e-8, "{chances:?}");
}

#[test]
fn a_long_solve_on_the_spot_is_announced_and_shows_progress() {
    let rules = read("yatzy-points = 1000\nbonus-points = 1000");
    let (token, heard) = (CancelToken::new(), Arc::new(Mutex::new(Vec::new())));
    let (own_token, log) = (token.clone(), heard.clone());
    let config = in_memory().on_event(move |event| match event {
        Event::Notice(Notice::SolvingAhead { table, .. }) => log.lock().unwrap().push(*table),
        Event::Progress { activity: Activity::Solving(TableKind::Targets), done: 1.., .. } => own_token.cancel(),
        _ => {}
    });
    let mut advisor = Advisor::new(&rules, &config);
    advisor.cancel_on(&token);
    let sheet = Sheet::parse(&rules, "one-pair=0,two-pairs=0,full-house=0,chance=20,small-straight=0").unwrap();
    let stopped = advisor.advise(&sheet, "66451".parse().unwrap(), 2, &Goal::Target(1200)).unwrap_err();
    assert_eq!(stopped.kind(), ErrorKind::Cancelled);
    assert_eq!(*heard.lock().unwrap(), [TableKind::Targets]);
}

/// Every later release must open the tables in `tests/data/chances`, which are never regenerated.
#[test]
fn stored_tables_of_two_players_and_early_targets_answer_as_new_ones_do() {
    let (data, folder) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/chances"), tempfile::tempdir().unwrap());
    let rules = read(&fs::read_to_string(data.join("rules.toml")).unwrap());
    for entry in fs::read_dir(&data).unwrap().map(Result::unwrap) {
        fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
    }
    let config = Config::default().tables(folder.path()).max_table_bytes(0);
    let (mut stored, mut fresh) = (Advisor::new(&rules, &config), Advisor::new(&rules, &in_memory()));
    let [own, rival] = [1, 2].map(|seed| sheets_of_a_game(&mut fresh, seed));
    let duels = (0..5).flat_map(|round| [0, 1].map(|ahead| (round, against(&rival[round + ahead]))));
    for (round, goal) in duels.chain([(0, Goal::Target(70))]) {
        let advice = ask(&mut stored, &own[round], &goal);
        assert!(advice.is_exact() && advice.best().probability.is_some());
        assert_eq!(advice, ask(&mut fresh, &own[round], &goal));
    }
}
