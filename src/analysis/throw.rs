//! Playing a turn with seeded dice.

use crate::advice::{Plan, PlanAction, Standing};
use crate::game::Cup;
use crate::rules::Rules;
use crate::rules::lattice::{CAPACITY, Node};

/// A plan's best moves.
pub(super) struct Picker<'a> {
    plan: &'a Plan,
    /// By the rolls in hand and then by roll. Empty where too few turns are played for it to pay.
    known: Vec<Option<PlanAction>>,
}

impl<'a> Picker<'a> {
    /// For so many turns, with at most so many rolls in hand.
    pub fn for_turns(plan: &'a Plan, turns: usize, in_hand: u8) -> Self {
        let moves = (usize::from(in_hand) + 1) * CAPACITY;
        Self { plan, known: if 16 * turns > moves { vec![None; moves] } else { Vec::new() } }
    }

    #[inline]
    pub fn best(&mut self, roll: Node, in_hand: u8) -> PlanAction {
        match self.known.get_mut(usize::from(in_hand) * CAPACITY + roll.index()) {
            Some(known) => *known.get_or_insert_with(|| self.plan.best(roll, in_hand).action),
            None => self.plan.best(roll, in_hand).action,
        }
    }
}

/// The player after a turn, in which `decide` is given each roll with the rolls then in hand.
#[inline]
pub(super) fn play_turn(
    cup: &mut Cup,
    rules: &Rules,
    player: Standing,
    mut decide: impl FnMut(Node, u8) -> PlanAction,
) -> Standing {
    let (mut held, mut in_hand) = (Node::EMPTY, player.saved + rules.rolls());
    loop {
        in_hand -= 1;
        match decide(cup.throw(held, rules.dice()), in_hand) {
            PlanAction::Keep(hold) => held = hold,
            PlanAction::Score(written) => return player.after(&written, rules.kept(in_hand)),
        }
    }
}
