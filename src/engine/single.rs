//! One state's turn, in one `f64` lane, for any objective.

use super::exits::Exits;
use crate::engine::turn;
use crate::rules::lattice::{self, CAPACITY, Node};
use crate::rules::{Move, Rules, State};

/// Its methods take all the rolls in hand: those left of the turn's own, and any saved ones.
pub(crate) struct Turn {
    rules: Rules,
    state: State,
    /// What each exit is worth, by the rolls that stopping keeps: just one number of them, unless rolls are saved.
    worths: Vec<Vec<f64>>,
    /// What each whole roll is worth in its best box, for each time that the boxes are scored.
    best_boxes: Vec<Vec<f64>>,
    /// The holds with one roll in hand, then with two, and so on.
    holds: Vec<f64>,
}

impl Turn {
    /// A turn begun with `saved` rolls, or fewer. `worth` says what it is worth to end it with a move, keeping so
    /// many rolls.
    pub fn new<E>(
        rules: &Rules,
        state: State,
        saved: u8,
        mut worth: impl FnMut(&Move, u8) -> Result<f64, E>,
    ) -> Result<Self, E> {
        let most = saved + rules.rolls() - 1;
        let exits = Exits::of(rules, &[state]);
        let (moves, mut by_kept) = (exits.moves(state), Vec::new());
        for kept in 0..=rules.kept(most) {
            let mut worths = vec![0.0; Exits::count(rules)];
            for (exit, written) in &moves {
                worths[*exit] = worth(written, kept)?;
            }
            by_kept.push(worths);
        }
        let mut turn = Self { rules: rules.clone(), state, worths: by_kept, best_boxes: Vec::new(), holds: Vec::new() };
        turn.value_holds(&exits, most);
        Ok(turn)
    }

    fn value_holds(&mut self, exits: &Exits<'_>, most_in_hand: u8) {
        let (rules, rolls) = (&self.rules, lattice::level(self.rules.dice()));
        self.holds.reserve(usize::from(most_in_hand) * rolls.start);
        turn::climb(rules, most_in_hand, &mut [0.0; CAPACITY], |values, roll| {
            if roll.in_hand > 0 {
                self.holds.extend_from_slice(&values[..rolls.start]);
            }
            if roll.is_scored {
                exits.score(&self.worths[usize::from(rules.kept(roll.in_hand))], roll.is_first, values);
                self.best_boxes.push(values[rolls.clone()].to_vec());
            }
            // The plan chooses for the roll that is really there.
            if (1..most_in_hand).contains(&roll.in_hand) {
                turn::choose(values, rules.dice());
            }
        });
    }

    /// The rolls in hand after the first, if the turn begins with all the saved rolls that it was solved for.
    pub fn most_in_hand(&self) -> u8 {
        (self.holds.len() / lattice::level(self.rules.dice()).start) as u8
    }

    /// The worth of each hold, by [`Node::index`]. With no rolls in hand there are none.
    #[inline]
    pub fn holds(&self, in_hand: u8) -> &[f64] {
        let holds = lattice::level(self.rules.dice()).start;
        usize::from(in_hand).checked_sub(1).map_or(&[], |below| &self.holds[below * holds..][..holds])
    }

    #[inline(always)]
    pub fn write(&self, roll: Node, written: &Move, in_hand: u8) -> f64 {
        let exit = Exits::number(&self.rules, self.state, roll, written.slot, self.rules.is_first_roll(in_hand));
        self.worths[usize::from(self.rules.kept(in_hand))][exit]
    }

    #[inline]
    pub fn best_box(&self, roll: Node, in_hand: u8) -> f64 {
        let is_first = self.rules.is_first_roll(in_hand);
        let scoring = if is_first { self.best_boxes.len() - 1 } else { self.rules.kept(in_hand).into() };
        self.best_boxes[scoring][roll.index() - lattice::level(self.rules.dice()).start]
    }
}
