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

/// A roll, and what was done with it.
pub(super) struct Seen {
    pub roll: Node,
    pub in_hand: u8,
    pub action: PlanAction,
}

#[inline]
pub(super) fn play_turn(cup: &mut Cup, plan: &Plan, rules: &Rules, player: Standing) -> Played {
    watch_turn(cup, plan, rules, player, |_| ())
}

#[inline]
pub(super) fn watch_turn(
    cup: &mut Cup,
    plan: &Plan,
    rules: &Rules,
    player: Standing,
    mut watch: impl FnMut(Seen),
) -> Played {
    let (dice, mut in_hand) = (rules.dice(), player.saved + rules.rolls() - 1);
    let mut roll = cup.throw(Node::EMPTY, dice);
    let first = plan.best(roll, in_hand);
    let mut action = first.action;
    loop {
        watch(Seen { roll, in_hand, action });
        match action {
            PlanAction::Score(written) => return Played { after: player.after(&written, rules.kept(in_hand)), first },
            PlanAction::Keep(held) => {
                in_hand -= 1;
                roll = cup.throw(held, dice);
                action = plan.best(roll, in_hand).action;
            }
        }
    }
}
