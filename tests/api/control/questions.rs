use yatzy_advisor::advice::Chances;
use yatzy_advisor::analysis::{Cost, Simulation};
use yatzy_advisor::error::TooEarly;
use yatzy_advisor::game::Strategy;
use yatzy_advisor::{Action, Advisor, Category, Config, ErrorKind, Game, Goal, Rules, Sheet};

use super::{in_memory, sheet_with_open, upper_first};

/// The chance of five alike in three rolls.
const YATZY: f64 = 2_783_176.0 / 60_466_176.0;

#[test]
fn winning_chances_are_those_of_the_yatzy_that_decides_the_game() {
    let rules = Rules::default();
    let done = |total| sheet_with_open(&rules, &[], total);
    let last = |total| sheet_with_open(&rules, &["yatzy"], total);
    let mut level_with_a_yatzy = last(10);
    level_with_a_yatzy.write(Category::Yatzy, 50).unwrap();
    for (sheets, to_move, expected, exact) in [
        (vec![done(30), last(10)], 1, vec![1.0 - YATZY, YATZY], true),
        (vec![last(10), level_with_a_yatzy], 0, vec![YATZY / 2.0, 1.0 - YATZY / 2.0], true),
        (vec![last(10), last(20)], 0, vec![YATZY * (1.0 - YATZY), 1.0 - YATZY * (1.0 - YATZY)], true),
        (vec![done(30), done(30), last(10)], 2, vec![(1.0 - YATZY) / 2.0, (1.0 - YATZY) / 2.0, YATZY], false),
    ] {
        let Chances::Known(wins) = in_memory(&rules).winning_chances(&sheets, to_move).unwrap() else { panic!() };
        assert_eq!((wins.chances.len(), wins.exact), (expected.len(), exact));
        assert!(wins.chances.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-6), "{wins:?}");
    }
}

#[test]
fn without_room_for_the_table_of_maxi_winning_chances_name_their_round() {
    let rules = Rules::builder().game(Game::Maxi).build().unwrap();
    let config = Config::default().in_memory().max_table_bytes(10_000_000);
    let (mut advisor, sheets) = (Advisor::new(&rules, &config), vec![Sheet::new(&rules); 2]);
    assert!(matches!(advisor.winning_chances(&sheets, 0), Ok(Chances::TooEarly(TooEarly { from_round: 11, .. }))));
    for (sheets, seat) in [(&sheets[..], 2), (&sheets[..1], 0), (&[], 0)] {
        assert_eq!(advisor.winning_chances(sheets, seat).unwrap_err().kind(), ErrorKind::Input);
    }
}

#[test]
fn a_choice_is_explained_and_no_other_action() {
    let rules = upper_first();
    let (mut advisor, sheet) = (in_memory(&rules), sheet_with_open(&rules, &["yatzy"], 20));
    let asked = advisor.consult(&sheet, "66661".parse().unwrap(), 1, &Goal::Expected).unwrap();
    let why = advisor.explain(&asked, asked.advice().best().action).unwrap();
    assert_eq!((why.endings.len(), why.endings[0].category, why.bonus_chance), (1, Category::Yatzy, Some(0.0)));
    assert!((why.endings[0].points - 50.0 / 6.0).abs() < 1e-9);
    assert!(advisor.explain(&asked, Action::Keep("55".parse().unwrap())).is_err());
    assert!(in_memory(&Rules::default()).explain(&asked, asked.advice().best().action).is_err());
}

#[test]
fn a_simulation_agrees_with_the_solve_and_refuses_what_cannot_be_played() {
    let mut advisor = in_memory(&upper_first());
    let totals = Simulation::run(&mut advisor, &[Strategy::Expected], 20_000, 1).unwrap().totals();
    assert!((totals.mean() - advisor.solve().unwrap()).abs() < 4.0 * totals.std_error());
    for (strategies, games) in
        [(&[][..], 1), (&[Strategy::Win], 1), (&[Strategy::Greedy; 9], 1), (&[Strategy::Greedy], 0)]
    {
        assert_eq!(Simulation::run(&mut advisor, strategies, games, 0).unwrap_err().kind(), ErrorKind::Input);
        assert!(Cost::of_simulation(&mut advisor, strategies, games).is_err());
    }
}
