mod settings;
mod sheets;

use super::Category::*;
use super::*;
use crate::Dice;

fn game(game: Game) -> Rules {
    Rules::builder().game(game).build().unwrap()
}

fn roll(digits: &str) -> Node {
    Node::of(Dice::new(&digits.bytes().map(|digit| digit - b'0').collect::<Vec<_>>()).unwrap())
}

fn check(rules: &Rules, cases: &[(&str, Category, u16)]) {
    for &(dice, category, points) in cases {
        assert_eq!(rules.outcome(roll(dice), rules.slot(category).unwrap()).points, points, "{dice} in {category}");
    }
}

fn filled(rules: &Rules, categories: &[Category]) -> Slots {
    categories.iter().fold(Slots::NONE, |slots, &each| slots.with(rules.slot(each).unwrap()))
}

#[test]
fn the_rule_sheets_maxima_add_up_to_374() {
    let rules = Rules::default();
    let most: Vec<_> = rules.slots().iter().map(|slot| rules.most_in(slot)).collect();
    assert_eq!(most, [5, 10, 15, 20, 25, 30, 12, 22, 18, 24, 15, 20, 28, 30, 50]);
    assert_eq!(rules.most_remaining(rules.start()), 374);
}

#[test]
fn yatzy_scores_as_on_the_rule_sheet() {
    #[rustfmt::skip]
    check(&Rules::default(), &[
        ("66622", FullHouse, 22), ("66661", Sixes, 24), ("44413", Chance, 16), ("44413", Yatzy, 0),
        ("14444", FullHouse, 0), ("22444", FullHouse, 16), ("66666", FullHouse, 0), ("66661", TwoPairs, 0),
        ("23453", SmallStraight, 0), ("12345", SmallStraight, 15), ("23456", SmallStraight, 0),
        ("23456", LargeStraight, 20), ("33355", TwoPairs, 16), ("44444", FourOfAKind, 16), ("33355", OnePair, 10),
    ]);
}

#[test]
fn house_rules_change_their_own_boxes() {
    let builder = Rules::builder().four_as_two_pairs(true).five_as_full_house(true);
    let rules = builder.yatzy_points(100).yatzy_adds_pips(true).build().unwrap();
    check(&rules, &[("66661", TwoPairs, 24), ("66666", FullHouse, 30), ("66661", FullHouse, 0), ("33333", Yatzy, 115)]);
}

#[test]
fn maxi_counts_the_best_groups_only() {
    #[rustfmt::skip]
    check(&game(Game::Maxi), &[
        ("113366", TwoPairs, 18), ("113366", ThreePairs, 20), ("111166", ThreePairs, 0), ("333555", FullHouse, 21),
        ("333555", Villa, 24), ("666666", Villa, 0), ("222266", Tower, 20), ("222266", FullHouse, 18),
        ("123456", SmallStraight, 15), ("123456", LargeStraight, 20), ("123456", FullStraight, 21),
        ("555551", FiveOfAKind, 25), ("555551", Yatzy, 0), ("555555", Yatzy, 100),
    ]);
}

#[test]
fn yahtzee_scores_the_american_way() {
    #[rustfmt::skip]
    check(&game(Game::Yahtzee), &[
        ("23453", SmallStraight, 30), ("12345", LargeStraight, 40), ("12356", SmallStraight, 0),
        ("33316", ThreeOfAKind, 16), ("33316", FourOfAKind, 0), ("22333", FullHouse, 25), ("33333", FullHouse, 0),
    ]);
    let rules = game(Game::Yahtzee);
    assert_eq!(rules.most_remaining(rules.start()), 1575);
}

#[test]
fn the_bonus_is_won_once() {
    let rules = Rules::default();
    let state = rules.state(filled(&rules, &[Fours, Fives, Sixes]), 60, false);
    let first = rules.moves(state, roll("11145")).next().unwrap();
    assert_eq!((first.points, first.gain), (3, 53));
    assert_eq!(rules.moves(first.next, roll("22245")).next().unwrap().gain, 6);
}

#[test]
fn each_joker_rule_sends_five_alike_where_it_should() {
    let gains = |joker, boxes: &[Category], has_yatzy| {
        let rules = Rules::builder().game(Game::Yahtzee).joker(joker).build().unwrap();
        let state = State { need: 0, ..rules.state(rules.slots() - filled(&rules, boxes), 0, has_yatzy) };
        rules.moves(state, roll("44444")).map(|each| (rules.category(each.slot), each.gain)).collect::<Vec<_>>()
    };
    assert_eq!(gains(Joker::Forced, &[Ones, Fours, FullHouse], true), [(Fours, 120)]);
    assert_eq!(gains(Joker::Forced, &[Ones, FullHouse, Chance], false), [(FullHouse, 25), (Chance, 20)]);
    assert_eq!(gains(Joker::Forced, &[Ones, Twos], true), [(Ones, 100), (Twos, 100)]);
    assert_eq!(gains(Joker::Free, &[Fours, FullHouse], false), [(Fours, 20), (FullHouse, 0)]);
    assert_eq!(gains(Joker::Free, &[Ones, LargeStraight], false), [(Ones, 0), (LargeStraight, 40)]);
    assert_eq!(gains(Joker::None, &[Ones, LargeStraight], true), [(Ones, 100), (LargeStraight, 100)]);
    assert_eq!(gains(Joker::Forced, &[FullHouse, Yatzy], false), [(FullHouse, 0), (Yatzy, 50)]);
}

#[test]
fn settings_beyond_their_limits_or_their_game_are_refused() {
    let message = |builder: RulesBuilder| builder.build().unwrap_err().to_string();
    assert_eq!(
        message(Rules::builder().bonus_threshold(106)),
        "bonus-threshold must be from 1 to 105 in Yatzy, not 106"
    );
    assert!(Rules::builder().game(Game::Maxi).bonus_threshold(126).build().is_ok());
    assert!(message(Rules::builder().bonus_points(1001)).contains("0 to 1000"));
    assert!(message(Rules::builder().joker(Joker::Free)).contains("a rule of Yahtzee and Kniffel"));
    assert!(message(Rules::builder().game(Game::Yahtzee).four_as_two_pairs(true)).contains("no two-pairs box"));
}

#[test]
fn features_give_every_roll_the_points_of_the_scoring_function() {
    for rules in Game::ALL.iter().map(|&each| game(each)) {
        let sums = rules.slot(Chance).into_iter().fold(Slots::UPPER, Slots::with);
        assert!(rules.scored_by_features(false).includes(sums));
        for (slot, roll) in rules
            .scored_by_features(false)
            .iter()
            .flat_map(|slot| lattice::rolls(rules.dice()).map(move |roll| (slot, roll)))
        {
            let links = lattice::LATTICE.features[roll.index()];
            let earned = rules.offers(false)[slot.index()].iter().filter(|offer| links.to().contains(&offer.place));
            let most = earned.map(|offer| rules.all_outcomes()[offer.outcome.index()].points).max();
            assert_eq!(most.unwrap_or(0), rules.outcome(roll, slot).points);
        }
    }
}
