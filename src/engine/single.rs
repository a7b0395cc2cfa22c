//! One state's turn, in one `f64` lane, for any objective.

use super::endings::Endings;
use crate::engine::turn;
use crate::rules::lattice::{self, CAPACITY, Node};
use crate::rules::{Move, Rules, State};

pub(crate) struct Turn {
    rules: Rules,
    endings: Endings<f64>,
    /// The holds with one roll left, followed by each whole roll's best box.
    last: Vec<f64>,
    /// The holds with two rolls left, then with three, and so on.
    earlier: Vec<f64>,
}

impl Turn {
    /// `worth` says what it is worth to end the turn with a move.
    pub fn new<E>(rules: &Rules, state: State, worth: impl FnMut(&Move) -> Result<f64, E>) -> Result<Self, E> {
        let (endings, rolls) = (Endings::new(rules, state, worth)?, lattice::level(rules.dice()));
        let mut values = [0.0; CAPACITY];
        endings.score(rules, &mut values, |worth| worth);
        turn::average(&mut values, rules.dice());
        let last = values[..rolls.end].to_vec();
        let mut earlier = Vec::new();
        for _ in 2..rules.rolls() {
            turn::choose(&mut values, rules.dice());
            turn::average(&mut values, rules.dice());
            earlier.extend_from_slice(&values[..rolls.start]);
        }
        Ok(Self { rules: rules.clone(), endings, last, earlier })
    }

    /// The worth of each hold, by [`Node::index`], with at least one roll left, and fewer than a turn has.
    pub fn holds(&self, rolls_left: u8) -> &[f64] {
        let holds = lattice::level(self.rules.dice()).start;
        match usize::from(rolls_left).checked_sub(2) {
            Some(more) => &self.earlier[more * holds..][..holds],
            None => &self.last,
        }
    }

    pub fn write(&self, roll: Node, written: &Move) -> f64 {
        self.endings.get(&self.rules, roll, written)
    }

    pub fn best_box(&self, roll: Node) -> f64 {
        self.last[roll.index()]
    }
}
