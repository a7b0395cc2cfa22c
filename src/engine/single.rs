//! One state's turn, in one `f64` lane, for any objective.

use super::exits::Exits;
use crate::engine::turn;
use crate::rules::lattice::{self, CAPACITY, Node};
use crate::rules::{Move, Rules, State};

/// Its methods take all the rolls in hand: those left of the turn's own, and any saved ones.
pub(crate) struct Turn {
    rules: Rules,
    state: State,
    /// By the rolls that stopping keeps: just one, unless rolls are saved.
    stops: Vec<Stop>,
    /// The holds with one roll in hand, then with two, and so on.
    holds: Vec<f64>,
}

/// What it is worth to end the turn.
struct Stop {
    /// For each exit.
    worths: Vec<f64>,
    /// For each whole roll.
    best_boxes: Vec<f64>,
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
        let (moves, mut stops) = (exits.moves(state), Vec::new());
        for kept in 0..=rules.kept(most) {
            let mut worths = vec![0.0; Exits::count(rules)];
            for (exit, written) in &moves {
                worths[*exit] = worth(written, kept)?;
            }
            stops.push(Stop { worths, best_boxes: Vec::new() });
        }
        let mut turn = Self { rules: rules.clone(), state, stops, holds: Vec::new() };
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
                let stop = &mut self.stops[usize::from(rules.kept(roll.in_hand))];
                exits.score(&stop.worths, values);
                stop.best_boxes = values[rolls.clone()].to_vec();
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

    #[inline]
    fn stop(&self, in_hand: u8) -> &Stop {
        &self.stops[usize::from(self.rules.kept(in_hand))]
    }

    #[inline(always)]
    pub fn write(&self, roll: Node, written: &Move, in_hand: u8) -> f64 {
        self.stop(in_hand).worths[Exits::number(&self.rules, self.state, roll, written.slot)]
    }

    #[inline]
    pub fn best_box(&self, roll: Node, in_hand: u8) -> f64 {
        self.stop(in_hand).best_boxes[roll.index() - lattice::level(self.rules.dice()).start]
    }
}
