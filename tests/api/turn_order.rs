//! Winning chances on uneven sheets follow the real order of turns, against a brute force.

use std::collections::HashMap;

use yatzy_advisor::advice::Chances;
use yatzy_advisor::analysis::Review;
use yatzy_advisor::formats::read_scoresheet;
use yatzy_advisor::game::{Match, Strategy};
use yatzy_advisor::{Advisor, Category, Config, Dice, Goal, Opponent, Rules, RulesBuilder, Sheet};

const BOXES: [Category; 4] = [Category::OnePair, Category::TwoPairs, Category::ThreeOfAKind, Category::Chance];

/// A game of one roll a turn. Bit `n` of a player's `open` is `BOXES[n]`.
struct BruteForce {
    /// How many of the 7,776 throws score so much in each box.
    throws: HashMap<[i32; 4], u32>,
    known: HashMap<([u8; 2], i32), f64>,
}

impl BruteForce {
    fn new(rules: &Rules) -> Self {
        let mut throws = HashMap::new();
        for code in 0..7776 {
            let dice: String = (0..5).map(|die| (code / 6u32.pow(die) % 6 + 1).to_string()).collect();
            let points = BOXES.map(|category| rules.score(dice.parse().unwrap(), category).unwrap() as i32);
            *throws.entry(points).or_default() += 1;
        }
        Self { throws, known: HashMap::new() }
    }

    /// The first seat's share of the wins.
    fn chance(&mut self, open: [u8; 2], lead: i32) -> f64 {
        if open == [0, 0] {
            return f64::from(lead.signum() + 1) / 2.0;
        }
        if let Some(&known) = self.known.get(&(open, lead)) {
            return known;
        }
        let mut sum = 0.0;
        for (points, count) in self.throws.clone() {
            sum += f64::from(count) / 7776.0 * self.after_throw(open, lead, points);
        }
        self.known.insert((open, lead), sum);
        sum
    }

    fn after_throw(&mut self, open: [u8; 2], lead: i32, points: [i32; 4]) -> f64 {
        let mover = usize::from(open[1].count_ones() > open[0].count_ones());
        let chances = (0..4).filter(|place| open[mover] >> place & 1 == 1).map(|place| {
            let mut next = open;
            next[mover] ^= 1 << place;
            self.chance(next, lead + [1, -1][mover] * points[place])
        });
        chances.reduce([f64::max, f64::min][mover]).unwrap()
    }
}

fn game_from(rules: &Rules, csv: &str) -> Match {
    Match::new(rules, read_scoresheet(rules, csv).unwrap().players).unwrap()
}

fn exact_chances(advisor: &mut Advisor, game: &Match) -> Vec<f64> {
    let Chances::Known(known) = advisor.match_chances(game).unwrap() else { panic!("too early") };
    assert!(known.exact);
    known.chances
}

#[test]
fn uneven_sheets_agree_with_a_brute_force() {
    let text = "rolls = 1\nlower = ['one-pair', 'two-pairs', 'three-of-a-kind', 'chance']";
    let rules = RulesBuilder::from_toml(text).unwrap().build().unwrap();
    let (mut advisor, mut brute) = (Advisor::new(&rules, &Config::default().in_memory()), BruteForce::new(&rules));
    let dice: Dice = "66441".parse().unwrap();
    for open in (0..16u8).flat_map(|first| (1..16).map(move |second| [first, second])) {
        let mut csv = "Box,Ann,Bo\nOnes,2,0\nTwos,0,0\nThrees,0,0\nFours,0,0\nFives,0,0\nSixes,0,0\n".to_string();
        for (place, category) in BOXES.into_iter().enumerate() {
            let filled = if category == Category::Chance { "10" } else { "0" };
            let [first, second] = open.map(|open| if open >> place & 1 == 1 { "" } else { filled });
            csv += &format!("{},{first},{second}\n", category.id());
        }
        let mut game = game_from(&rules, &csv);
        let lead = game.cards()[0].total() as i32 - game.cards()[1].total() as i32;
        assert!((exact_chances(&mut advisor, &game)[0] - brute.chance(open, lead)).abs() < 1e-5, "{open:?}");

        game.roll(dice).unwrap();
        let advice = advisor.advise_match(&game, Strategy::Win).unwrap();
        let firsts = brute.after_throw(open, lead, BOXES.map(|category| rules.score(dice, category).unwrap() as i32));
        let movers = if game.seat() == 0 { firsts } else { 1.0 - firsts };
        assert!(advice.is_exact() && (advice.best().probability.unwrap() - movers).abs() < 1e-5, "{open:?}");

        let worst = advice.choices().last().unwrap();
        game.play(worst.action).unwrap();
        let review = Review::by_goal(&mut advisor, &game, Strategy::Win).unwrap();
        let lost: f64 = review.grades().iter().map(|grade| grade.chance_lost()).sum();
        assert!((lost - worst.loss).abs() < 1e-6, "{open:?}");
    }
}

#[test]
fn a_player_who_is_catching_up_has_an_exact_chance_only_where_the_seats_are_known() {
    let rules = Rules::default();
    let mut advisor = Advisor::new(&rules, &Config::default().in_memory());
    let game = game_from(&rules, include_str!("../data/inputs/catching-up.csv"));
    assert_eq!(format!("{:.4}", exact_chances(&mut advisor, &game)[1]), "0.7516");

    let [ann, cy] = [0, 1].map(|seat| Sheet::from(game.cards()[seat].clone()));
    let goal = Goal::Win(vec![Opponent::Sheet(ann)]);
    assert!(!advisor.advise(&cy, "66451".parse().unwrap(), 2, &goal).unwrap().is_exact());
}
