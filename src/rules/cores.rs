//! The fewest dice that make sure of an outcome: 5 5 6 6 for 22 in two pairs, whatever the other dice show.

use super::lattice::{self, CAPACITY, Node};
use super::{Face, Rules, Slot};

impl Rules {
    /// By [`Outcome::id`](super::Outcome::id), handfuls such that every roll with one of them among its dice earns
    /// at least the outcome's points, and every roll that earns just those has one. A box's 0 has none.
    pub(crate) fn cores(&self) -> &[Vec<Node>] {
        self.0.cores.get_or_init(|| self.slots().iter().flat_map(|slot| self.cores_of(slot)).collect())
    }

    fn cores_of(&self, slot: Slot) -> Vec<Vec<Node>> {
        let outcomes = self.outcomes(slot);
        // For each handful, the lowest outcome that it can end as.
        let mut sure = [0; CAPACITY];
        for roll in lattice::rolls(self.dice()) {
            sure[roll.index()] = self.outcome(roll, slot).id - outcomes[0].id;
        }
        let mut has_a_spare_die = [false; CAPACITY];
        for hold in (0..self.dice()).rev().flat_map(lattice::rolls) {
            let larger = Face::ALL.map(|face| hold.with(face).index());
            sure[hold.index()] = larger.iter().map(|&more| sure[more]).min().unwrap_or(0);
            for more in larger {
                has_a_spare_die[more] |= sure[more] == sure[hold.index()];
            }
        }
        let mut cores = vec![Vec::new(); outcomes.len()];
        for handful in (0..=self.dice()).flat_map(lattice::rolls) {
            if sure[handful.index()] > 0 && !has_a_spare_die[handful.index()] {
                cores[sure[handful.index()]].push(handful);
            }
        }
        // Where every die counts, as in Chance, the rolls themselves are the shorter list.
        for (cores, outcome) in cores.iter_mut().zip(outcomes) {
            let rolls = lattice::rolls(self.dice()).filter(|&roll| self.outcome(roll, slot).id == outcome.id);
            if rolls.clone().count() < cores.len() {
                *cores = rolls.collect();
            }
        }
        cores
    }
}
