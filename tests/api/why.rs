//! Reasons, against the numbers that they are worked out from.

use yatzy_advisor::advice::{BoxChance, Consultation, Loss, Merit, Reason, Shortfall};
use yatzy_advisor::companion::GameEvent;
use yatzy_advisor::game::{Match, Phase, Player, Scorecard};
use yatzy_advisor::messages::{Lang, Voice};
use yatzy_advisor::{
    Action, Advisor, Category, Choice, Config, Dice, Goal, Mode, Opponent, Rules, RulesBuilder, Sheet,
};

use crate::table::Table;

fn reason(table: &mut Table, lines: &str) -> Reason {
    match table.type_in(lines).pop() {
        Some(GameEvent::Why { reason, .. }) => reason,
        other => panic!("{other:?}"),
    }
}

fn said(reason: &Reason) -> Vec<String> {
    reason.sentences().iter().map(|sentence| Voice::default().say(sentence)).collect()
}

#[test]
fn a_reason_has_both_sides_and_their_balance() {
    let why = reason(&mut Table::new("players: Ann"), "66451; why");
    assert_eq!(
        said(&why),
        [
            "The alternative, hold 5 6 6, goes for 22 in Two pairs (52% if chased for 2 rolls, against 22%).",
            "The best move, hold 6 6, leads to Sixes (18% of the time, against 11%).",
            "In all, the best move is 0.71 points ahead: 1.0 in later turns and 0.3 from the bonus, less 0.6 this turn."
        ]
    );
    let rival = why.rival.unwrap();
    let (best, other) = (why.best, rival.prospect);
    assert!(
        matches!(rival.loss, Loss::Points(lost) if (best.now + best.later - other.now - other.later - lost).abs() < 1e-9)
    );
}

#[test]
fn a_hold_is_credited_with_what_it_was_after() {
    let gain = |record, lines| said(&reason(&mut Table::new(record), lines)).remove(0);
    // One die, and two tries at a 5: 11 in 36.
    assert!(gain("Ann: 12344", "why keep 1234").contains("goes for Small straight (31% if chased for 2 rolls"));
    assert!(gain("mode: forced\nAnn: 11245", "why keep 115").contains("keeps 5 for next to no gain"));
    assert!(gain("mode: forced\nAnn: 11245", "why keep 1").contains("throws away 1 for next to no gain"));
}

#[test]
fn a_box_has_its_points_now_and_its_price_later() {
    assert_eq!(
        said(&reason(&mut Table::new("Ann: ones=3\nAnn: ... 33445"), "why small straight")),
        [
            "The alternative, 0 in Small straight, gives 0 now and costs 11.8 later.",
            "The best move, 14 in Two pairs, gives 14 now and costs 25.3 later.",
            "So the best move is 0.44 points ahead."
        ]
    );
}

#[test]
fn why_takes_up_the_players_own_move_first_and_then_the_waiting_dice() {
    let mut table = Table::new("roll: true\nseed: 1\nplayers: Ann");
    let own = reason(&mut table, "yatzy; why").rival.unwrap();
    assert!(matches!(own.prospect.action, Action::Score { category: Category::Yatzy, points: 0, .. }));
    assert!(matches!(table.type_in("why")[..], [GameEvent::Why { earlier: None, .. }]));
    assert_eq!(reason(&mut table, "why keep -").rival.unwrap().prospect.action, Action::Keep(Default::default()));
    table.refuses("why yatzy");
}

#[test]
fn the_shortfall_is_where_most_of_the_loss_goes() {
    let shortfall = |record, lines| reason(&mut Table::new(record), lines).rival.unwrap().shortfall;
    assert_eq!(shortfall("Ann: ... 44413", "why chance"), Shortfall::Later);
    assert_eq!(shortfall("Ann: ... 66666", "why four of a kind"), Shortfall::Now);
    assert!(
        matches!(shortfall("Ann: ... 11256", "why sixes"), Shortfall::Bonus { chance, best, .. } if chance < best - 0.2)
    );
    assert_eq!(shortfall("mode: forced\nsave-rolls: true\nAnn: 11112", "why keep 1111"), Shortfall::Rolls);
}

#[test]
fn under_a_goal_it_says_what_score_is_needed() {
    let needed = |record| said(&reason(&mut Table::new(record), "why")).remove(2);
    let target = needed("mode: forced\ngoal: target=150\nAnn: ones=3\nAnn: 22451");
    assert!(target.starts_with("The target of 150 takes 147 more, and the best move adds "), "{target}");
    let about = needed("mode: forced\ngoal: win\nplayers: Ann, Bo\nAnn: 11245");
    assert!(about.starts_with("Winning is likely to take about 124, which is 124 more, and "), "{about}");
}

#[test]
fn no_chance_in_an_explanation_is_above_one() {
    let rules = Rules::builder().mode(Mode::Forced).build().unwrap();
    let mut advisor = Advisor::new(&rules, &Config::default().in_memory());
    for dice in ["66451", "11234", "33333", "12356"] {
        let asked = advisor.consult(&Sheet::new(&rules), dice.parse().unwrap(), 2, &Goal::Expected).unwrap();
        for choice in asked.advice().choices() {
            let [only] = advisor.explain(&asked, choice.action).unwrap().endings[..] else { panic!("one box is due") };
            assert!((1.0 - 1e-12..=1.0).contains(&only.chance) && only.zero_chance <= only.chance, "{only:?}");
        }
    }
}

/// The numbers of a reason against those of the advice, of the explanations and of the sheets themselves.
fn check(advisor: &mut Advisor, sheet: &Sheet, asked: &Consultation, other: &Choice) {
    let (reason, best) = (advisor.why(asked, Some(other.action)).unwrap(), asked.advice().best());
    let (rival, sides, words) = (reason.rival.unwrap(), reason.sides.as_ref().unwrap(), said(&reason));
    let near = |a: f64, b: f64| assert!((a - b).abs() < 1e-3, "{a} is not {b}: {sheet}: {reason:?}");
    near(sides.parts.total(), best.remaining - other.remaining);
    assert_eq!((rival.loss, words.len()), (asked.advice().loss(other), 3));

    let explained = [best, other].map(|choice| advisor.explain(asked, choice.action).unwrap());
    let par = advisor.expected_remaining(sheet).unwrap();
    for (at, (case, choice)) in [(sides.best, best), (sides.other, other)].into_iter().enumerate() {
        near(par + case.prospect.now - case.later_cost + case.given_up, choice.remaining);
        assert!(case.prospect.later > -1e-3 && case.given_up > -1e-3, "{sheet}: {reason:?}");
        explained[at].later_cost.inspect(|&cost| near(cost, case.later_cost));
        case.bonus_chance.inspect(|&chance| near(chance, explained[at].bonus_chance.unwrap()));
        let [own, others] = [&explained[at].endings, &explained[1 - at].endings];
        let made = |endings: &[BoxChance], category| {
            endings.iter().find(|each| each.category == category).map_or(0.0, BoxChance::made_chance)
        };
        match case.merit {
            Some(Merit::Aims { first, second, .. }) => {
                for aim in [first].into_iter().chain(second) {
                    assert!(aim.chance > aim.other.unwrap_or(0.0) && aim.chance < made(own, aim.category) + 1e-9);
                    if aim.at_least.is_none() {
                        near(aim.chance, made(own, aim.category));
                        aim.other.inspect(|&chance| near(chance, made(others, aim.category)));
                    }
                }
            }
            Some(Merit::Chases { aim, .. }) => {
                assert!(aim.chance > aim.other.unwrap_or(0.0));
                let is_comparable = aim.at_least.is_none() && !sheet.rules().saves_rolls();
                assert!(!is_comparable || aim.chance > made(own, aim.category) - 1e-9, "{sheet}: {reason:?}");
            }
            Some(Merit::FewerZeros { chance, other, .. }) => {
                near(chance, own.iter().map(|each| each.zero_chance).sum());
                near(other, others.iter().map(|each| each.zero_chance).sum());
                assert!(chance < other);
            }
            Some(Merit::Spares { category, chance, other, .. }) => {
                assert!(chance < other && other < made(others, category) + 1e-9);
            }
            _ => {}
        }
    }

    // The parts as they are said: gains, and after "less" losses.
    if let Some((total, parts)) = words[2].split_once("ahead: ").filter(|(_, parts)| !parts.starts_with("all")) {
        let sum = |words: &str| words.split(' ').filter_map(|word| word.parse::<f64>().ok()).sum::<f64>();
        let (gains, losses) = parts.split_once("less").unwrap_or((parts, ""));
        assert!((sum(gains) - sum(losses) - sum(total)).abs() < 0.056, "{words:?}");
    }
    for &lang in Lang::all() {
        assert!(reason.sentences().iter().all(|sentence| !Voice::new(lang).say(sentence).contains(['{', '$'])));
    }
}

/// Plays a game with seeded dice and slips, and checks a reason at each decision.
fn check_game(rules: &str, filled: &str, goal: &Goal, mut seed: u64) {
    let rules = RulesBuilder::from_toml(rules).unwrap().build().unwrap();
    let mut advisor = Advisor::new(&rules, &Config::default().in_memory());
    let mut below = |count: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % count
    };
    let start = Scorecard::try_from(&Sheet::parse(&rules, filled).unwrap()).unwrap();
    let mut game = Match::new(&rules, vec![Player::new("Ann".parse().unwrap(), &rules).starting_from(start)]).unwrap();
    while let Phase::Throw { held, rolled, .. } = game.phase() {
        let faces: Vec<u8> =
            held.faces().chain(std::iter::repeat_with(|| below(6) as u8 + 1)).take(rules.dice()).collect();
        let (dice, mut sheet) = (Dice::new(&faces).unwrap(), Sheet::from(game.cards()[0].clone()));
        game.roll(dice).unwrap();
        // Saved rolls are spent after the turn's own.
        let spent = u32::from((rolled + 1).saturating_sub(rules.rolls()));
        sheet.set_saved_rolls(sheet.saved_rolls() - spent).unwrap();
        let asked = advisor.consult(&sheet, dice, rules.rolls().saturating_sub(rolled + 1), goal).unwrap();
        let choices = asked.advice().choices();
        if choices.len() > 1 {
            for other in [1, 1 + below(choices.len() - 1)] {
                check(&mut advisor, &sheet, &asked, &choices[other]);
            }
        }
        match choices[below(choices.len().min(2))].action {
            Action::Score { category, .. } => drop(game.write(category, None).unwrap()),
            Action::Keep(held) => game.keep(held).unwrap(),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn the_parts_add_up_and_agree_with_every_other_number() {
    let (small, half) = ("lower = ['two-pairs', 'small-straight', 'chance', 'yatzy']", "ones=3, twos=6, threes=9");
    for seed in 0..2 {
        check_game(small, half, &Goal::Expected, seed);
        check_game("mode = 'forced'", "", &Goal::Expected, seed);
        check_game(&format!("save-rolls = true\n{small}"), half, &Goal::Expected, seed);
        check_game("game = 'yahtzee'\nlower = ['full-house', 'yatzy']", "ones=3, yatzy=50", &Goal::Expected, seed);
        check_game("game = 'maxi'\nmode = 'upper-first'\nlower = ['chance', 'one-pair']", half, &Goal::Expected, seed);
        check_game("game = 'generala'", half, &Goal::Expected, seed);
        check_game(&format!("mode = 'halves'\n{small}"), half, &Goal::Expected, seed);
        check_game(small, half, &Goal::Target(110 + 30 * seed as u32), seed);
        check_game(small, half, &Goal::Win(vec![Opponent::Finished(100 + 30 * seed as u32)]), seed);
    }
}
