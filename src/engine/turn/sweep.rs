//! Looping over the lattice's links with no inner loop of varying length.

use crate::rules::MAX_DICE;
use crate::rules::lattice::{self, LATTICE, Links, Place};

const NODES: usize = lattice::level(MAX_DICE).end;

pub static PARTS: Sweep<0> = Sweep::new(&LATTICE.parts);
pub static FEATURES: Sweep<1> = Sweep::new(&LATTICE.features);

/// The links of handfuls that have one for each face that they show, and `MORE`.
pub struct Sweep<const MORE: usize> {
    /// By size, and then by the number of faces.
    links: [Links; NODES],
    /// Where those of each size end that show up to so many faces.
    ends: [[u16; 7]; MAX_DICE + 1],
}

impl<const MORE: usize> Sweep<MORE> {
    const fn new(by_node: &[Links; NODES]) -> Self {
        let mut sweep = Self { links: *by_node, ends: [[0; 7]; MAX_DICE + 1] };
        let (mut size, mut sorted) = (1, 0);
        while size <= MAX_DICE {
            let mut faces = 0;
            while faces <= 6 {
                let mut node = lattice::level(size).start;
                while node < lattice::level(size).end {
                    if by_node[node].to().len() == faces + MORE {
                        sweep.links[sorted] = by_node[node];
                        sorted += 1;
                    }
                    node += 1;
                }
                sweep.ends[size][faces] = sorted as u16;
                faces += 1;
            }
            size += 1;
        }
        sweep
    }

    /// Calls `visit` with each handful of `size` dice, at least one, and the places that it links to.
    #[inline(always)]
    pub fn each(&self, size: usize, mut visit: impl FnMut(Place, &[Place])) {
        let showing = |faces: usize| &self.links[self.ends[size][faces - 1].into()..self.ends[size][faces].into()];
        seq_macro::seq!(FACES in 1..=6 {
            for links in showing(FACES) {
                visit(links.from, links.first(FACES + MORE));
            }
        });
    }
}
