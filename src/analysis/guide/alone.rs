//! Simulating a player who has nothing but a printed guide.

use super::{BoxPrice, Guide};
use crate::advice::{PlanAction, Standing};
use crate::analysis::throw::play_turn;
use crate::game::{Cup, Position};
use crate::rules::lattice::Node;
use crate::rules::{Action, Move, Rules};

/// Enough for a standard error of about a third of a point, in a fraction of a second.
const GAMES: u64 = 20_000;
const SEED: u64 = 1;

/// How a player fares who follows a [`WholeGuide`](super::WholeGuide) to the end of the game.
///
/// With rolls left, that player makes the first move of the list that the dice and the sheet allow, passing over boxes
/// that are filled or not yet due, and rolls all the dice if there is none. The first list also serves for more rolls
/// than it names. After the last roll, the player takes the box whose points exceed its price most, by the prices as
/// printed with one decimal, and the first in sheet order on a tie.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Alone {
    /// How many games were simulated. Their dice are the same on every run.
    pub games: u64,
    /// The mean of the points that were still to come.
    pub remaining: f64,
    /// How much less that is than best play's expected points.
    pub loss: f64,
    /// The standard error of both.
    pub std_error: f64,
}

struct GuideReader<'a> {
    rules: &'a Rules,
    lists: &'a [Guide],
    /// By slot.
    prices: Vec<Option<&'a BoxPrice>>,
}

impl GuideReader<'_> {
    fn decide(&self, moves: &[Move], roll: Node, in_hand: u8) -> PlanAction {
        let list = self.lists.iter().find(|list| list.rolls_left() <= in_hand);
        let Some(list) = list else { return PlanAction::Score(self.cheapest(moves)) };
        let allowed = list.entries().iter().find_map(|entry| match entry.choice.action {
            Action::Keep(held) => roll.dice().without(held).map(|_| PlanAction::Keep(Node::of(held))),
            Action::Score { category, points, .. } => {
                let fits =
                    |each: &&Move| u32::from(each.points) == points && self.rules.category(each.slot) == category;
                moves.iter().find(fits).copied().map(PlanAction::Score)
            }
        });
        allowed.unwrap_or(PlanAction::Keep(Node::EMPTY))
    }

    fn cheapest(&self, moves: &[Move]) -> Move {
        let tenths_lost = |written: &&Move| {
            let price = self.prices[written.slot.index()].map_or(0.0, |price| price.of(written.points.into()));
            (10.0 * price).round() as i64 - 10 * i64::from(written.points)
        };
        *moves.iter().min_by_key(tenths_lost).expect("a turn has an open box")
    }

    /// The points that it gains from the position on.
    fn game(&self, cup: &mut Cup, from: Position) -> u64 {
        let (rules, mut player, mut moves) = (self.rules, Standing::new(from.state, 0, from.saved), Vec::new());
        while !rules.open(player.state).is_empty() {
            player = play_turn(cup, rules, player, |roll, in_hand| {
                moves.clear();
                moves.extend(rules.moves_on(player.state, roll, rules.is_first_roll(in_hand)));
                self.decide(&moves, roll, in_hand)
            });
        }
        player.total.into()
    }
}

/// `best` is what best play expects from the position.
pub(super) fn simulate(rules: &Rules, from: Position, lists: &[Guide], prices: &[BoxPrice], best: f64) -> Alone {
    let price = |&category| prices.iter().find(|price| price.category == category);
    let reader = GuideReader { rules, lists, prices: rules.categories().iter().map(price).collect() };
    let (mut sum, mut squares) = (0, 0);
    for game in 0..GAMES {
        let points = reader.game(&mut Cup::new(SEED, game), from);
        sum += points;
        squares += points * points;
    }
    let (games, remaining) = (GAMES as f64, sum as f64 / GAMES as f64);
    let variance = (squares as f64 / games - remaining * remaining).max(0.0);
    Alone { games: GAMES, remaining, loss: best - remaining, std_error: (variance / (games - 1.0)).sqrt() }
}
