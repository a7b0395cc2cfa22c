//! Playing a turn with seeded dice.

use crate::advice::{Plan, PlanAction, Rated, Standing};
use crate::game::Cup;
use crate::rules::Rules;
use crate::rules::lattice::Node;

/// How a turn went.
pub(super) struct Played {
    pub after: Standing,
    /// The best option of its first roll.
    pub first: Rated,
}

#[inline]
pub(super) fn play_turn(cup: &mut Cup, plan: &Plan, rules: &Rules, player: Standing) -> Played {
    let (dice, mut in_hand) = (rules.dice(), player.saved + rules.rolls() - 1);
    let first = plan.best(cup.throw(Node::EMPTY, dice), in_hand);
    let mut action = first.action;
    loop {
        match action {
            PlanAction::Score(written) => return Played { after: player.after(&written, rules.kept(in_hand)), first },
            PlanAction::Keep(held) => {
                in_hand -= 1;
                action = plan.best(cup.throw(held, dice), in_hand).action;
            }
        }
    }
}
