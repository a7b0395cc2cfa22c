//! Following a turn forward along a plan's best moves, to the ways in which it can end.

use super::plan::{Ending, Plan, PlanAction};
use crate::engine::turn;
use crate::rules::lattice::{self, CAPACITY, Node};
use crate::rules::{Move, Rules};

#[derive(Clone, Copy)]
enum Pick {
    Keep(Node),
    /// By its place in [`Picks::moves`].
    Score(usize),
}

/// What a plan does with every roll.
pub(super) struct Picks {
    moves: Vec<Move>,
    /// By the rolls in hand, and then by roll.
    picks: Vec<Vec<Pick>>,
}

impl Picks {
    pub fn new(plan: &Plan) -> Self {
        let mut all = Self { moves: Vec::new(), picks: Vec::new() };
        for in_hand in 0..=plan.points.most_in_hand() {
            let rolls = lattice::rolls(plan.rules.dice());
            let picks = rolls.map(|roll| all.pick(plan.best(roll, in_hand).action)).collect();
            all.picks.push(picks);
        }
        all
    }

    fn pick(&mut self, action: PlanAction) -> Pick {
        match action {
            PlanAction::Keep(hold) => Pick::Keep(hold),
            PlanAction::Score(written) => {
                let place = self.moves.iter().position(|&known| known == written).unwrap_or(self.moves.len());
                self.moves.extend((place == self.moves.len()).then_some(written));
                Pick::Score(place)
            }
        }
    }

    /// The order of the endings and of their sums decides the last bits of a stored distribution.
    pub fn follow(&self, rules: &Rules, hold: Node, in_hand: u8) -> Vec<Ending> {
        let (mut endings, mut held) = (Vec::new(), [0.0; CAPACITY]);
        held[hold.index()] = 1.0;
        for in_hand in (0..in_hand).rev() {
            let mut rolled = std::mem::replace(&mut held, [0.0; CAPACITY]);
            turn::spread(&mut rolled, rules.dice());
            let mut stops = vec![0.0; self.moves.len()];
            for (chance, pick) in rolled[lattice::level(rules.dice())].iter().zip(&self.picks[usize::from(in_hand)]) {
                match *pick {
                    Pick::Keep(hold) => held[hold.index()] += chance,
                    Pick::Score(place) => stops[place] += chance,
                }
            }
            let made = self.moves.iter().zip(stops).filter(|&(_, chance)| chance > 0.0);
            endings.extend(made.map(|(&written, chance)| Ending { written, kept: rules.kept(in_hand), chance }));
        }
        endings
    }
}
