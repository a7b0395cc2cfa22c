//! What is built on the values with saved rolls: explanations, distributions, simulation, and saying what does not fit.

use yatzy_advisor::advice::Chances;
use yatzy_advisor::analysis::{Cost, Simulation};
use yatzy_advisor::game::Strategy;
use yatzy_advisor::{Action, Advisor, Config, Goal, Opponent, Rules, Sheet, Stats};

use crate::{in_memory, read};

fn sheet(rules: &Rules, filled: &str, saved: u32) -> Sheet {
    let mut sheet = Sheet::parse(rules, filled).unwrap();
    sheet.set_saved_rolls(saved).unwrap();
    sheet
}

fn assert_near(found: f64, wanted: f64, within: f64) {
    assert!((found - wanted).abs() <= within, "{found}, not {wanted}");
}

#[test]
fn a_tie_between_stopping_and_rolling_goes_to_stopping() {
    let rules = read("save-rolls = true\nlower = ['flat']\nbox.flat = { needs = 'any', points = 10 }");
    let last = sheet(&rules, "ones=0,twos=0,threes=0,fours=0,fives=0,sixes=0", 9);
    let advice = in_memory(&rules).advise(&last, "12346".parse().unwrap(), 2, &Goal::Expected).unwrap();
    assert!(matches!(advice.best().action, Action::Score { points: 10, .. }));
    assert_eq!((advice.choices()[1].loss, advice.rolls_in_hand()), (0.0, 11));
}

#[test]
fn the_distribution_the_explanation_and_the_advice_agree() {
    for text in ["lower = ['chance', 'large-straight']", "game = 'yahtzee'\nlower = ['full-house', 'yatzy']"] {
        let rules = read(&format!("save-rolls = true\nbonus-threshold = 48\n{text}"));
        let (mut advisor, sheet) = (in_memory(&rules), sheet(&rules, "ones=2,twos=4,sixes=12", 3));
        let dice = "33556".parse().unwrap();
        let asked = advisor.consult(&sheet, dice, 1, &Goal::Expected).unwrap();
        let best = *asked.advice().best();
        let explained = advisor.explain(&asked, best.action).unwrap();
        let stats = Stats::after_roll(&mut advisor, &sheet, dice, 1).unwrap();
        assert_near(stats.at_least(0), 1.0, 1e-9);
        assert_near(stats.mean(), best.expected.unwrap(), 1e-4);
        assert_near(explained.endings.iter().map(|ending| ending.chance).sum(), 1.0, 1e-9);
        assert_near(explained.bonus_chance.unwrap(), stats.bonus_probability().unwrap(), 1e-4);
        assert!((0.2..0.99).contains(&explained.bonus_chance.unwrap()));
        assert_near(advisor.stats(&sheet).unwrap().mean(), 18.0 + advisor.expected_remaining(&sheet).unwrap(), 1e-4);
    }
}

#[test]
fn simulated_games_meet_the_exact_figures_on_any_threads() {
    const GAMES: u64 = 20_000;
    for text in ["save-rolls = true", "rolls = 5", "rolls = 1"] {
        let rules = read(&format!("mode = 'forced'\nlower = ['chance', 'yatzy']\n{text}"));
        let mut advisor = in_memory(&rules);
        let stats = advisor.stats(&Sheet::new(&rules)).unwrap();
        let target = stats.percentile(70.0);
        let players = [Strategy::Expected, Strategy::Target(target), Strategy::Greedy];
        let played = Simulation::run(&mut advisor, &players, GAMES, 1).unwrap();
        let [expected, keen, greedy] = [0, 1, 2].map(|player| played.players[player].totals);
        assert_near(expected.mean(), stats.mean(), 4.0 * expected.std_error());
        assert_near(expected.std_dev(), stats.std_dev(), 0.05 * stats.std_dev());
        assert!(keen.reached as f64 / GAMES as f64 > stats.at_least(target) - 0.015);
        assert!(greedy.mean() < stats.mean() + 4.0 * greedy.std_error());
        let mut alone = Advisor::new(&rules, &Config::default().in_memory().threads(1));
        assert_eq!(Simulation::run(&mut alone, &players, GAMES, 1).unwrap(), played);
    }
}

#[test]
fn a_rival_with_more_saved_rolls_is_harder_to_beat() {
    let rules = read("save-rolls = true\nmode = 'forced'");
    let (mut advisor, filled) = (in_memory(&rules), "ones=2,twos=4,threes=6,fours=8,fives=10,sixes=12");
    let [poor, rich] = [0, 12].map(|saved| {
        let goal = Goal::Win(vec![Opponent::Sheet(sheet(&rules, filled, saved))]);
        advisor
            .advise(&sheet(&rules, filled, 2), "12366".parse().unwrap(), 2, &goal)
            .unwrap()
            .best()
            .probability
            .unwrap()
    });
    assert!(poor > 0.5 && rich < 0.4, "{poor} {rich}");
}

#[test]
fn what_does_not_fit_is_said_without_solving_anything() {
    let rules = read("save-rolls = true");
    let config = Config::default().in_memory().on_event(|event| panic!("{event:?}"));
    let (mut advisor, empty) = (Advisor::new(&rules, &config), Sheet::new(&rules));
    let Chances::TooEarly(early) = advisor.try_stats(&empty).unwrap() else { panic!("a distribution") };
    assert_eq!((early.from_round, Cost::of_stats(&mut advisor, &empty).unwrap().too_early), (8, Some(early)));
    assert!(advisor.stats(&empty).unwrap_err().to_string().contains("from round 8"));
    assert!(Cost::of_advice(&mut advisor, &empty, &Goal::Target(300)).unwrap().too_early.is_some());

    let maxi = read("game = 'maxi'\nsave-rolls = true");
    let cost = Cost::of_explanation(&mut Advisor::new(&maxi, &config), &Sheet::new(&maxi)).unwrap();
    assert!(cost.too_early.is_some() && cost.builds.len() == 1);
}
