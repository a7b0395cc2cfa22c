//! The objectives agree with each other on sheets with every kind of rule, so none of them has missed one.

use yatzy_advisor::advice::Chances;
use yatzy_advisor::analysis::Simulation;
use yatzy_advisor::game::Strategy;
use yatzy_advisor::tables::{FileStatus, TableKind};
use yatzy_advisor::{Advisor, Config, Goal, Opponent, RulesBuilder, Sheet, Stats};

use crate::{in_memory, read};

const BOXES: &str = "lower = ['odd', 'again', 'yatzy']
box.odd = { needs = ['faces 135', '3+2'], points = 'matched+4', first-roll = 9 }
box.again = { needs = '3', points = 12, first-roll = 2, after-yatzy = true }
box.yatzy = { needs = '4', points = 8, first-roll = 3 }";

fn sheets() -> [String; 5] {
    [
        "mode = 'upward'",
        "mode = 'halves'\nextra-bonus = 6",
        "mode = 'upper-first'\nrolls = 1",
        "game = 'yahtzee'\nrolls = 2",
        "mode = 'upward'\ngame = 'yahtzee'",
    ]
    .map(|rules| format!("{rules}\nbonus-threshold = 40\nbonus-points = 10\n{BOXES}"))
}

#[test]
fn the_distribution_the_bonus_and_simulated_games_follow_the_expected_points() {
    for text in sheets() {
        let rules = read(&text);
        let (mut advisor, empty) = (in_memory(&rules), Sheet::new(&rules));
        let (expected, stats) = (advisor.expected_remaining(&empty).unwrap(), advisor.stats(&empty).unwrap());
        assert!((stats.mean() - expected).abs() < 1e-4, "{text}");

        let asked = advisor.consult(&empty, "13556".parse().unwrap(), rules.rolls() - 1, &Goal::Expected).unwrap();
        let best = *asked.advice().best();
        let after = Stats::after_roll(&mut advisor, &empty, "13556".parse().unwrap(), rules.rolls() - 1).unwrap();
        let bonus = advisor.explain(&asked, best.action).unwrap().bonus_chance.unwrap();
        assert!(
            (after.mean() - best.remaining).abs() < 1e-4 && (after.bonus_probability().unwrap() - bonus).abs() < 1e-5,
            "{text}"
        );

        let games = Simulation::run(&mut advisor, &[Strategy::Expected], 4000, 1).unwrap();
        let error = stats.std_dev() / 4000f64.sqrt();
        assert!((games.players[0].totals.mean() - expected).abs() < 4.0 * error, "{text}");
    }
}

#[test]
fn a_game_of_two_is_a_target_once_the_rival_has_finished() {
    let rules = read(&sheets()[0]);
    let (mut advisor, empty) = (in_memory(&rules), Sheet::new(&rules));
    let rival = Sheet::parse(&rules, "1s=5,2s=10,3s=15,4s=20,5s=0,6s=0,odd=0,again=0,yatzy=0").unwrap();
    let mut best = |goal| {
        let advice = advisor.advise(&empty, "13556".parse().unwrap(), 2, &goal).unwrap();
        assert!(advice.is_exact());
        advice.best().probability.unwrap()
    };
    let (win, draw, beat) =
        (best(Goal::Win(vec![Opponent::Sheet(rival)])), best(Goal::Target(60)), best(Goal::Target(61)));
    assert!(
        beat < win && win <= (draw + beat) / 2.0 + 1e-6 && win > (draw + beat) / 2.0 - 1e-3,
        "{win}: {beat} to {draw}"
    );
    let Chances::Known(level) = advisor.winning_chances(&[empty.clone(), empty], 0).unwrap() else { panic!() };
    assert!(level.exact && (0.48..=0.5).contains(&level.chances[0]), "{level:?}");
}

#[test]
fn such_sheets_read_back_and_have_tables_of_their_own() {
    let generala = ["", "box.full-house.first-roll = 0", "box.double-yatzy.after-yatzy = false"]
        .map(|change| format!("game = 'generala'\n{change}"));
    let all: Vec<_> = sheets().iter().chain(&generala).map(|text| read(text)).collect();
    for (place, rules) in all.iter().enumerate() {
        assert_eq!(read(&rules.to_toml()), *rules);
        assert!(all[..place].iter().all(|other| other.content() != rules.content()));
        let folder = tempfile::tempdir().unwrap();
        let config = Config::default().tables(folder.path());
        Advisor::new(rules, &config).solve().unwrap();
        let listed = config.folder().unwrap().list().unwrap().remove(0);
        assert!(matches!(listed.status, FileStatus::Sound(stored) if stored.content() == rules.content()));
        assert_eq!(listed.kind, TableKind::Expected);
    }
}

#[test]
fn the_last_dice_of_a_game_are_not_advised_by_a_guess_at_the_yatzy_box() {
    let rules = read("game = 'generala'");
    let ask = |yatzy| {
        let sheet =
            Sheet::parse(&rules, &format!("unos,doses,treses,cuatros,cincos,seises,escalera,full,poker,{yatzy}"));
        let advice = in_memory(&rules).advise(&sheet.unwrap(), "33333".parse().unwrap(), 0, &Goal::Expected);
        advice.map(|advice| advice.best().remaining).map_err(|error| error.to_string())
    };
    assert_eq!([ask("generala=50"), ask("generala=0")], [Ok(100.0), Ok(0.0)]);
    assert!(ask("generala").unwrap_err().contains("depends on what the generala box holds"));
}

#[test]
fn what_cannot_be_solved_is_refused_with_its_reason() {
    for (text, reason) in [
        (
            "game = 'generala'\nsave-rolls = true",
            "line 2: save-rolls: saved rolls cannot be combined with points for a first roll",
        ),
        (
            "lower = ['chance']\nbox.chance.after-yatzy = true",
            "line 2: box.chance.after-yatzy: a box can wait for a Yatzy only",
        ),
        ("box.yatzy.after-yatzy = true", "a box can wait for a Yatzy only"),
        ("box.chance.needs = ['any', 'faces 17']", "is not a need"),
        ("box.chance.needs = []", "is not a need"),
        ("box.chance.needs = ['2', 'faces 111111']", "takes 6 dice"),
        ("box.ones.first-roll = 5", "ones is an upper box"),
    ] {
        let error = RulesBuilder::from_toml(text).and_then(|stated| stated.build()).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}
