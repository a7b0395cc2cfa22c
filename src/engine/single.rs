//! One state's turn, in one `f64` lane, for any objective.

use super::endings::Endings;
use crate::engine::turn;
use crate::rules::lattice::{self, CAPACITY, Node};
use crate::rules::{Move, Rules, State};

/// Its methods take all the rolls in hand: those left of the turn's own, and any saved ones.
pub(crate) struct Turn {
    rules: Rules,
    /// By the rolls that stopping keeps: just one, unless rolls are saved.
    stops: Vec<Stop>,
    /// The holds with one roll in hand, then with two, and so on.
    holds: Vec<f64>,
}

/// What it is worth to end the turn.
struct Stop {
    endings: Endings<f64>,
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
        let (rolls, most) = (lattice::level(rules.dice()), saved + rules.rolls() - 1);
        let (mut stops, mut holds) = (Vec::new(), Vec::with_capacity(usize::from(most) * rolls.start));
        let mut values = [0.0; CAPACITY];
        for in_hand in 0..=most {
            if in_hand == 0 || rules.saves_rolls() {
                let endings = Endings::new(rules, state, |written| worth(written, in_hand))?;
                endings.score(rules, &mut values, |worth| worth);
                stops.push(Stop { endings, best_boxes: values[rolls.clone()].to_vec() });
            }
            if in_hand == most {
                break;
            }
            if in_hand > 0 {
                turn::choose(&mut values, rules.dice());
            }
            turn::average(&mut values, rules.dice());
            holds.extend_from_slice(&values[..rolls.start]);
        }
        Ok(Self { rules: rules.clone(), stops, holds })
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
        self.stop(in_hand).endings.get(&self.rules, roll, written)
    }

    #[inline]
    pub fn best_box(&self, roll: Node, in_hand: u8) -> f64 {
        self.stop(in_hand).best_boxes[roll.index() - lattice::level(self.rules.dice()).start]
    }
}
