//! Looping over the lattice's links with no inner loop of varying length.

use std::sync::LazyLock;

use crate::rules::MAX_DICE;
use crate::rules::lattice::{self, LATTICE, Links, Offset};

pub static PARTS: LazyLock<Sweep<0>> = LazyLock::new(|| Sweep::new(&LATTICE.parts));
pub static FEATURES: LazyLock<Sweep<1>> = LazyLock::new(|| Sweep::new(&LATTICE.features));

/// The links of handfuls that have one for each face that they show, and `MORE`.
pub struct Sweep<const MORE: usize> {
    /// By size, and then by the number of faces.
    links: [[Vec<Links>; 7]; MAX_DICE + 1],
}

impl<const MORE: usize> Sweep<MORE> {
    fn new(by_node: &[Links]) -> Self {
        let mut sweep = Self { links: Default::default() };
        for size in 1..=MAX_DICE {
            for links in &by_node[lattice::level(size)] {
                sweep.links[size][links.to().len() - MORE].push(*links);
            }
        }
        sweep
    }

    /// Calls `visit` with each handful of `size` dice, at least one, and the places that it links to.
    #[inline(always)]
    pub fn each(&self, size: usize, mut visit: impl FnMut(Offset, &[Offset])) {
        seq_macro::seq!(FACES in 1..=6 {
            for links in &self.links[size][FACES] {
                visit(links.from, links.first(FACES + MORE));
            }
        });
    }
}
