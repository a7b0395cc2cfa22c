//! The solver against closed forms, and against the brute force on reduced games: those with few boxes left.

use yatzy_advisor::{Action, Advice, Category, Config, ErrorKind, Game, Goal, Joker, Mode, Opponent, Rules, Sheet};

use crate::advisor;
use crate::brute_force::{Brute, Card, UPPER, Variant};

/// A reduced game: its open boxes, and the points of the filled ones that do not hold 0.
struct Reduced {
    variant: Variant,
    mode: Mode,
    open: &'static [&'static str],
    points: &'static str,
}

const fn free(variant: Variant, open: &'static [&'static str], points: &'static str) -> Reduced {
    Reduced { variant, mode: Mode::Free, open, points }
}

#[rustfmt::skip]
const GAMES: [Reduced; 10] = [
    free(Variant::Yatzy, &["twos", "fives", "full-house"], "threes=9, fours=12, sixes=24"),
    free(Variant::Yatzy, &["two-pairs", "small-straight", "yatzy"], "chance=22"),
    free(Variant::Maxi, &["sixes", "three-pairs", "tower"], "threes=12, fours=20, fives=25, twos=8"),
    free(Variant::Maxi, &["full-straight", "full-house", "villa"], "ones=3"),
    free(Variant::Yahtzee("forced"), &["ones", "fours", "large-straight"], "sixes=24, fives=20, threes=9, yatzy=50"),
    free(Variant::Yahtzee("free"), &["fours", "full-house", "yatzy"], "sixes=24, fives=20, threes=9"),
    free(Variant::Yahtzee("none"), &["three-of-a-kind", "small-straight"], "yatzy=50"),
    Reduced { mode: Mode::Forced, ..free(Variant::Yahtzee("forced"), &["large-straight", "yatzy", "chance"], "ones=2") },
    Reduced { mode: Mode::Forced, ..free(Variant::Maxi, &["tower", "chance", "yatzy"], "ones=2") },
    Reduced { mode: Mode::UpperFirst, ..free(Variant::Yatzy, &["one-pair", "four-of-a-kind", "chance"], "ones=2") },
];

impl Reduced {
    fn rules(&self) -> Rules {
        let builder = Rules::builder().mode(self.mode);
        match self.variant {
            Variant::Yatzy => builder,
            Variant::Maxi => builder.game(Game::Maxi),
            Variant::Yahtzee("forced") => builder.game(Game::Yahtzee),
            Variant::Yahtzee("free") => builder.game(Game::Yahtzee).joker(Joker::Free),
            Variant::Yahtzee(_) => builder.game(Game::Yahtzee).joker(Joker::None),
        }
        .build()
        .unwrap()
    }

    fn brute(&self) -> Brute {
        let in_order: fn(&str) -> bool = match self.mode {
            Mode::Forced => |_| true,
            Mode::UpperFirst => |name| UPPER.contains(&name),
            _ => |_| false,
        };
        Brute::new(self.variant, in_order)
    }

    /// The sheet with only the last `open` of the open boxes left, as both solvers see it, and its total.
    fn position(&self, open: usize) -> (Sheet, Card, i32) {
        let (rules, open) = (self.rules(), &self.open[self.open.len().saturating_sub(open)..]);
        let mut sheet = Sheet::parse(&rules, self.points).unwrap();
        for &category in
            rules.categories().iter().filter(|each| !open.contains(&each.id()) && !self.points.contains(each.id()))
        {
            sheet.write(category, 0).unwrap();
        }
        let entries = || {
            self.points
                .split(", ")
                .map(|entry| entry.split_once('=').unwrap())
                .map(|(name, points)| (name, points.parse::<u32>().unwrap()))
        };
        let upper = entries().filter(|(name, _)| UPPER.contains(name)).map(|(_, points)| points).sum();
        let card = Card { open: open.to_vec(), upper, has_yahtzee: self.points.contains("yatzy") };
        (sheet, card, entries().map(|(_, points)| points as i32).sum())
    }

    /// Checks every option of a few rolls.
    fn check(&self, open: usize, goal: &Goal, brute: &mut Brute, rival: Option<Card>, to_beat: i32) {
        let (sheet, card, total) = self.position(open);
        let (mut advisor, dice) = (advisor(&self.rules()), if self.variant == Variant::Maxi { 6 } else { 5 });
        for (roll, rolls_left) in [("664512", 2), ("225561", 1), ("444444", 0), ("111111", 2)] {
            let advice = advisor.advise(&sheet, roll[..dice].parse().unwrap(), rolls_left, goal).unwrap();
            let expected = brute.options(&card, rival.clone(), total - to_beat, &roll[..dice], rolls_left);
            assert!(advice.is_exact());
            assert_eq!(advice.choices().len(), expected.len());
            for choice in advice.choices() {
                let (found, margin) = choice.probability.map_or((choice.remaining, 3e-5), |chance| (chance, 2e-6));
                let label = label(choice.action);
                assert!(
                    (found - expected[&label]).abs() < margin,
                    "{:?} {roll} {label}: {found} against {}",
                    self.open,
                    expected[&label]
                );
            }
        }
    }
}

fn label(action: Action) -> String {
    match action {
        Action::Keep(held) => format!("keep {}", held.to_string().replace(' ', "")),
        Action::Score { category, .. } => format!("score {category}"),
        _ => unreachable!(),
    }
}

fn share(sharing: f64) -> Option<Box<dyn Fn(i32) -> f64>> {
    Some(Box::new(move |lead| [0.0, 1.0 / sharing, 1.0][(lead.signum() + 1) as usize]))
}

#[test]
fn expected_scores_match_the_brute_force() {
    GAMES.iter().for_each(|game| game.check(3, &Goal::Expected, &mut game.brute(), None, 0));
}

#[test]
fn target_chances_match_the_brute_force() {
    for (game, more) in GAMES.iter().zip([75, 30, 130, 40, 160, 70, 131, 45, 50, 50]) {
        let (target, mut brute) = (game.position(3).2 + more, game.brute());
        brute.payoff = share(1.0);
        game.check(3, &Goal::Target(target as u32), &mut brute, None, target);
    }
}

#[test]
fn chances_against_finished_opponents_match_the_brute_force() {
    for game in &GAMES {
        let (best, mut brute) = (game.position(3).2 + 30, game.brute());
        brute.payoff = share(3.0);
        let opponents = [best, best - 1, best].map(|score| Opponent::Finished(score as u32));
        game.check(3, &Goal::Win(opponents.into()), &mut brute, None, best);
    }
}

#[test]
fn the_last_two_rounds_of_a_duel_match_the_brute_force() {
    for (own, rival, rival_open) in [(0, 1, 2), (1, 0, 1), (0, 0, 2), (2, 2, 1), (4, 4, 2), (7, 7, 2)] {
        let ((sheet, card, total), mut brute) = (GAMES[rival].position(rival_open), GAMES[own].brute());
        brute.payoff = share(2.0);
        GAMES[own].check(2, &Goal::Win(vec![Opponent::Sheet(sheet)]), &mut brute, Some(card), total);
    }
}

/// A sheet with 0 in every box but `open`.
fn only(rules: &Rules, open: &[Category]) -> Sheet {
    let mut sheet = Sheet::new(rules);
    rules.categories().iter().filter(|each| !open.contains(each)).for_each(|&each| sheet.write(each, 0).unwrap());
    sheet
}

#[test]
fn single_boxes_have_their_closed_forms() {
    let rules = Rules::default();
    let mut advisor = advisor(&rules);
    let one_face = 1.0 - (5.0f64 / 6.0).powi(3);
    for (category, value) in [
        (Category::Chance, 70.0 / 3.0),
        (Category::Sixes, 30.0 * one_face),
        (Category::Yatzy, 50.0 * 2_783_176.0 / 6f64.powi(10)),
    ] {
        assert!((advisor.expected_remaining(&only(&rules, &[category])).unwrap() - value).abs() < 1e-5, "{category}");
    }
    let sixes = advisor.stats(&only(&rules, &[Category::Sixes])).unwrap();
    for (count, ways) in [1.0, 5.0, 10.0, 10.0, 5.0, 1.0].into_iter().enumerate() {
        let binomial = ways * one_face.powi(count as i32) * (1.0 - one_face).powi(5 - count as i32);
        assert!((sixes.distribution()[6 * count] - binomial).abs() < 1e-14);
    }
}

fn ask(open: &[Category], dice: &str, rolls_left: u8, goal: &Goal) -> Advice {
    let rules = Rules::default();
    advisor(&rules).advise(&only(&rules, open), dice.parse().unwrap(), rolls_left, goal).unwrap()
}

#[test]
fn a_zero_is_advised_when_it_is_best() {
    let advice = ask(&[Category::Chance, Category::Yatzy], "11223", 0, &Goal::Expected);
    assert!(matches!(advice.best().action, Action::Score { category: Category::Yatzy, points: 0, .. }));
    assert_eq!(
        advice.choices().iter().map(|choice| format!("{:.4}", choice.remaining)).collect::<Vec<_>>(),
        ["23.3333", "11.3014"]
    );
}

#[test]
fn a_tie_is_exactly_a_tie() {
    let advice = ask(&[Category::Yatzy], "11223", 1, &Goal::Expected);
    let best: Vec<_> =
        advice.choices().iter().filter(|choice| choice.loss == 0.0).map(|choice| label(choice.action)).collect();
    assert_eq!(best, ["keep 22", "keep 11"]);
    assert!((advice.best().remaining - 25.0 / 108.0).abs() < 1e-12);
}

#[test]
fn a_decided_target_falls_back_on_expected_score() {
    let open = [Category::Fours, Category::Chance, Category::Yatzy];
    let actions = |advice: &Advice| advice.choices().iter().map(|choice| choice.action).collect::<Vec<_>>();
    for (target, probability) in [(0, 1.0), (101, 0.0), (u32::MAX, 0.0)] {
        let advice = ask(&open, "44126", 2, &Goal::Target(target));
        assert!(advice.choices().iter().all(|choice| choice.probability == Some(probability)));
        assert_eq!(actions(&advice), actions(&ask(&open, "44126", 2, &Goal::Expected)));
    }
}

#[test]
fn a_sheet_of_other_rules_is_refused() {
    let forced = Rules::builder().mode(Mode::Forced).build().unwrap();
    let mut advisor = yatzy_advisor::Advisor::new(&forced, &Config::default().in_memory());
    let error = advisor.expected_remaining(&Sheet::new(&Rules::default())).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Input);
    assert!(error.to_string().contains("the advisor is for Yatzy, forced mode"));
}
