//! Playing a turn with seeded dice.

use crate::advice::{Plan, PlanAction, Rated, Standing};
use crate::game::Cup;
use crate::rules::Rules;
use crate::rules::lattice::{CAPACITY, Node};

/// How a turn went.
pub(super) struct ThrownTurn {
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

/// A plan's best moves.
pub(super) struct Picker<'a> {
    plan: &'a Plan,
    /// By the rolls in hand and then by roll. Empty where too few turns are played for it to pay.
    known: Vec<Option<Rated>>,
}

impl<'a> Picker<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self { plan, known: Vec::new() }
    }

    /// For so many turns, with at most so many rolls in hand.
    pub fn for_turns(plan: &'a Plan, turns: usize, in_hand: u8) -> Self {
        let moves = (usize::from(in_hand) + 1) * CAPACITY;
        Self { plan, known: if 16 * turns > moves { vec![None; moves] } else { Vec::new() } }
    }

    #[inline]
    fn best(&mut self, roll: Node, in_hand: u8) -> Rated {
        match self.known.get_mut(usize::from(in_hand) * CAPACITY + roll.index()) {
            Some(known) => *known.get_or_insert_with(|| self.plan.best(roll, in_hand)),
            None => self.plan.best(roll, in_hand),
        }
    }
}

#[inline]
pub(super) fn play_turn(cup: &mut Cup, picker: &mut Picker<'_>, rules: &Rules, player: Standing) -> ThrownTurn {
    watch_turn(cup, picker, rules, player, |_| ())
}

#[inline]
pub(super) fn watch_turn(
    cup: &mut Cup,
    picker: &mut Picker<'_>,
    rules: &Rules,
    player: Standing,
    mut watch: impl FnMut(Seen),
) -> ThrownTurn {
    let (dice, mut in_hand) = (rules.dice(), player.saved + rules.rolls() - 1);
    let mut roll = cup.throw(Node::EMPTY, dice);
    let first = picker.best(roll, in_hand);
    let mut action = first.action;
    loop {
        watch(Seen { roll, in_hand, action });
        match action {
            PlanAction::Score(written) => {
                return ThrownTurn { after: player.after(&written, rules.kept(in_hand)), first };
            }
            PlanAction::Keep(held) => {
                in_hand -= 1;
                roll = cup.throw(held, dice);
                action = picker.best(roll, in_hand).action;
            }
        }
    }
}
