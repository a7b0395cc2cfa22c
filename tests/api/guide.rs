//! The guide against the advice, on every roll, and against a replay of whole games.

use yatzy_advisor::analysis::{Guide, WholeGuide};
use yatzy_advisor::game::{Match, Phase, Player, Scorecard};
use yatzy_advisor::{Action, Advisor, Category, Config, Dice, Goal, RulesBuilder, Sheet};

fn every_roll(dice: usize) -> Vec<Dice> {
    let mut rolls: Vec<Vec<u8>> = vec![Vec::new()];
    for _ in 0..dice {
        let longer = |roll: &Vec<u8>| {
            (*roll.last().unwrap_or(&1)..=6).map(|face| [&roll[..], &[face]].concat()).collect::<Vec<_>>()
        };
        rolls = rolls.iter().flat_map(longer).collect();
    }
    rolls.iter().map(|roll| Dice::new(roll).unwrap()).collect()
}

fn check(rules: &str, filled: &str) {
    let rules = RulesBuilder::from_toml(rules).unwrap().build().unwrap();
    let (mut advisor, sheet) =
        (Advisor::new(&rules, &Config::default().in_memory()), Sheet::parse(&rules, filled).unwrap());
    for rolls_left in 0..rules.rolls() {
        let guide = Guide::new(&mut advisor, &sheet, rolls_left).unwrap();
        let mut is_first = vec![false; guide.entries().len()];
        for dice in every_roll(rules.dice()) {
            let advice = advisor.advise(&sheet, dice, rolls_left, &Goal::Expected).unwrap();
            let is_legal = |action| advice.choices().iter().any(|choice| choice.action == action);
            let first = guide.entries().iter().position(|entry| is_legal(entry.choice.action)).unwrap();
            let entry = &guide.entries()[first];
            assert_eq!(entry.choice.action, advice.best().action, "{rules}: {filled}: {dice}, {rolls_left} left");
            assert!((entry.choice.remaining - advice.best().remaining).abs() < 1e-5 && entry.rolls.contains(&dice));
            is_first[first] = true;
        }
        assert!(!is_first.contains(&false), "{rules}: {filled}: an entry is never first");
    }
}

#[test]
fn the_first_entry_that_a_roll_allows_is_its_best_move() {
    check("", "");
    check("mode = 'forced'", "ones=3, twos=6");
    check("game = 'maxi'\nmode = 'forced'", "");
    check("rolls = 5\nlower = ['x']\nbox.x = { needs = 'run 3', points = 10 }", "sixes=24");
}

#[test]
fn jokers_bonuses_and_saved_rolls_keep_the_order() {
    check("game = 'yahtzee'", "ones=3, twos=8, threes=9, fours=16, fives=15, yatzy=50, chance=20");
    check("save-rolls = true\nlower = ['chance', 'yatzy']", "ones=3, twos=6, saved=3");
}

#[test]
fn ties_are_broken_as_the_advice_breaks_them() {
    let upper = "ones=0, twos=0, threes=0, fours=0, fives=0, sixes=0";
    for lower in ["['yatzy']", "['small-straight', 'large-straight']", "['full-house', 'yatzy']"] {
        check(&format!("game = 'kniffel'\nlower = {lower}"), upper);
    }
}

fn whole(rules: &str, filled: &str) -> (Advisor, WholeGuide) {
    let rules = RulesBuilder::from_toml(rules).unwrap().build().unwrap();
    let mut advisor = Advisor::new(&rules, &Config::default().in_memory());
    let guide = WholeGuide::new(&mut advisor, &Sheet::parse(&rules, filled).unwrap()).unwrap();
    (advisor, guide)
}

fn price(guide: &WholeGuide, category: Category, points: u32) -> f64 {
    guide.prices.iter().find(|price| price.category == category).unwrap().of(points)
}

const SMALL: &str = "lower = ['small-straight', 'chance', 'yatzy']";
const JOKERS: &str = "game = 'yahtzee'\nlower = ['large-straight', 'yatzy']";

#[test]
fn points_less_price_find_the_best_box_and_the_cheapest_zero() {
    for (rules, filled) in [
        (SMALL, "ones=3, twos=6"),
        (SMALL, "fours=16, fives=20, sixes=24"),
        (JOKERS, "ones=3"),
        ("game = 'generala'", ""),
    ] {
        let (mut advisor, guide) = whole(rules, filled);
        let par = advisor.expected_remaining(&guide.sheet).unwrap();
        for dice in every_roll(5) {
            let advice = advisor.advise(&guide.sheet, dice, 0, &Goal::Expected).unwrap();
            let mut zeros = Vec::new();
            for choice in advice.choices() {
                let Action::Score { category, points, .. } = choice.action else { panic!("no rolls are left") };
                let surplus = f64::from(points) - price(&guide, category, points);
                assert!((par + surplus - choice.remaining).abs() < 1e-4, "{rules}: {filled}: {dice}: {choice:?}");
                zeros.extend((points == 0).then_some(category));
            }
            let listed: Vec<Category> = guide.zero_order.iter().copied().filter(|each| zeros.contains(each)).collect();
            assert_eq!(listed, zeros, "{rules}: {filled}: {dice}");
        }
    }
}

#[test]
fn boxes_that_must_wait_are_given_up_last() {
    let (_, guide) = whole(&format!("mode = 'upper-first'\n{SMALL}"), "ones=3, twos=6, threes=9, fours=12");
    let order = [Category::Fives, Category::Sixes, Category::Yatzy, Category::SmallStraight, Category::Chance];
    assert_eq!(guide.zero_order, order);
}

/// Makes one move as the guide's words say, with the game itself telling what is allowed and what it scores.
fn follow(guide: &WholeGuide, game: &mut Match, rolls_left: u8) {
    let scores = |category| match game.clone().write(category, None) {
        Ok(Action::Score { points, .. }) => Some(points),
        _ => None,
    };
    if rolls_left == 0 {
        let surplus = |category| {
            let points = scores(category)?;
            Some((f64::from(points) - (10.0 * price(guide, category, points)).round() / 10.0, category))
        };
        let boxes = game.cards()[0].allowed().filter_map(surplus);
        let (_, best) = boxes.reduce(|best, next| if next.0 > best.0 + 1e-9 { next } else { best }).unwrap();
        game.write(best, None).unwrap();
        return;
    }
    let list = guide.lists.iter().find(|list| list.rolls_left() == rolls_left).unwrap_or(&guide.lists[0]);
    let Phase::Decide { dice, .. } = game.phase() else { panic!("dice are showing") };
    let count = |dice: Dice, face| dice.faces().filter(|&each| each == face).count();
    let fits = |action: &Action| match *action {
        Action::Keep(held) => held.faces().all(|face| count(held, face) <= count(dice, face)),
        Action::Score { category, points, .. } => scores(category) == Some(points),
        _ => false,
    };
    match list.entries().iter().map(|entry| entry.choice.action).find(fits) {
        Some(Action::Score { category, .. }) => drop(game.write(category, None).unwrap()),
        Some(Action::Keep(held)) => game.keep(held).unwrap(),
        _ => game.keep(Dice::default()).unwrap(),
    }
}

/// The mean points of games with other dice, and its standard error.
fn replay(guide: &WholeGuide) -> (f64, f64) {
    const GAMES: usize = 3000;
    let (rules, start) = (guide.sheet.rules(), Scorecard::try_from(&guide.sheet).unwrap());
    let mut seed = 7u64;
    let mut die = || {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        ((seed >> 33) % 6) as u8 + 1
    };
    let play = |_| {
        let player = Player::new("Ann".parse().unwrap(), rules).starting_from(start.clone());
        let mut game = Match::new(rules, vec![player]).unwrap();
        loop {
            match game.phase() {
                Phase::Throw { held, .. } => {
                    let faces: Vec<u8> =
                        held.faces().chain(std::iter::repeat_with(&mut die)).take(rules.dice()).collect();
                    game.roll(Dice::new(&faces).unwrap()).unwrap();
                }
                Phase::Decide { rolls_left, .. } => follow(guide, &mut game, rolls_left),
                _ => return f64::from(game.cards()[0].total() - start.total()),
            }
        }
    };
    let totals: Vec<f64> = (0..GAMES).map(play).collect();
    let mean = totals.iter().sum::<f64>() / GAMES as f64;
    (mean, totals.iter().map(|total| (total - mean).powi(2)).sum::<f64>().sqrt() / GAMES as f64)
}

#[test]
fn what_following_it_alone_loses_is_what_a_replay_gives() {
    let (late, saving) = ("ones=3, twos=6, threes=9, fours=12", format!("save-rolls = true\n{SMALL}"));
    for (rules, filled) in
        [(SMALL, late), (JOKERS, late), ("game = 'generala'", late), (&saving, &format!("{late}, saved=2"))]
    {
        let (mut advisor, guide) = whole(rules, filled);
        let (alone, (mean, error)) = (guide.alone, replay(&guide));
        assert!((alone.remaining - mean).abs() < 3.5 * error.hypot(alone.std_error), "{rules}: {alone:?}, {mean}");
        assert!((alone.std_error / error / (3000.0 / alone.games as f64).sqrt() - 1.0).abs() < 0.2, "{rules}");
        assert_eq!(alone.loss, advisor.expected_remaining(&guide.sheet).unwrap() - alone.remaining);
        assert!(alone.loss > 3.0 * alone.std_error, "{rules}: {alone:?}");
    }
}

#[test]
fn for_the_last_turn_it_loses_nothing() {
    let (_, guide) = whole("lower = ['full-house']", "ones=3, twos=6, threes=9, fours=12, fives=15, sixes=18");
    assert!(guide.alone.loss.abs() < 3.5 * guide.alone.std_error, "{:?}", guide.alone);
}

#[test]
fn first_roll_points_are_in_the_first_list_only() {
    check("game = 'generala'", "");
    let (_, guide) = whole("game = 'generala'", "");
    let full_house = |list: &Guide| {
        list.entries().iter().find_map(|entry| match entry.choice.action {
            Action::Score { category: Category::FullHouse, points, .. } => Some(points),
            _ => None,
        })
    };
    assert_eq!(guide.lists.iter().map(full_house).collect::<Vec<_>>(), [Some(35), Some(30)]);

    // The first-roll points are nearly all that this box is worth, so a simulation without them would be far off.
    let rules = "lower = ['x']\nbox.x = { needs = '3', points = 1, first-roll = 50 }";
    let (_, guide) = whole(rules, "ones=3, twos=6, threes=9, fours=12, fives=15, sixes=18");
    assert!(guide.alone.loss.abs() < 3.5 * guide.alone.std_error && guide.alone.remaining > 10.0);
}
