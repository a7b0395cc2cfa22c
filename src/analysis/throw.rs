//! Playing a turn with seeded dice.

use crate::advice::{Plan, PlanAction, Rated};
use crate::game::Cup;
use crate::rules::lattice::Node;
use crate::rules::{Move, Rules};

/// Plays a turn by the plan. Returns its move, and the best option of its first roll.
#[inline]
pub(super) fn play_turn(cup: &mut Cup, plan: &Plan, rules: &Rules) -> (Move, Rated) {
    let (dice, mut rolls_left) = (rules.dice(), rules.rolls() - 1);
    let first = plan.best(cup.throw(Node::EMPTY, dice), rolls_left);
    let mut action = first.action;
    loop {
        match action {
            PlanAction::Score(written) => return (written, first),
            PlanAction::Keep(held) => {
                rolls_left -= 1;
                action = plan.best(cup.throw(held, dice), rolls_left).action;
            }
        }
    }
}
