//! Every handful of up to six dice, numbered smallest first, with the edges that add or remove one die.
//!
//! The handfuls of a five-dice game are a prefix of the numbering, so one lattice serves every game. It is
//! built by the compiler, which lets the turn kernel use its edges as constants.

use std::ops::Range;
use std::sync::OnceLock;

use super::{Dice, Face, MAX_DICE};

/// Where the handfuls of each size begin.
const STARTS: [usize; MAX_DICE + 2] = [0, 1, 7, 28, 84, 210, 462, 924];
const NODES: usize = STARTS[MAX_DICE + 1];
const EXTENDABLE: usize = STARTS[MAX_DICE];

/// The length of an array indexed by [`Node`]s and, after them, [`FEATURES`]. A power of two rules out bounds checks.
pub const CAPACITY: usize = FEATURES.end.next_power_of_two();
/// What many rolls have in common: the sums from 0 to 36, and then each count of each face.
pub const FEATURES: Range<usize> = NODES..NODES + 6 * MAX_DICE + 1 + 6 * MAX_DICE;

/// An index into such an array. It is stored times eight, which lets the CPU reach a vector without a shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offset(u16);

impl Offset {
    pub const fn new(index: usize) -> Self {
        assert!(index < CAPACITY);
        Self(8 * index as u16)
    }

    /// The feature of having this sum.
    pub const fn pips(sum: usize) -> Self {
        Self::new(FEATURES.start + sum)
    }

    /// The feature of having exactly `count` dice, at least one, of the face with this [`Face::index`].
    pub const fn alike(face: usize, count: usize) -> Self {
        Self::pips(6 * MAX_DICE + face * MAX_DICE + count)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize / 8
    }

    /// `values[self.index()]`, in one instruction. Masking the index instead costs the loops a third of their speed.
    #[inline(always)]
    pub fn of<V>(self, values: &mut [V; CAPACITY]) -> &mut V {
        const { assert!(size_of::<V>().is_multiple_of(8)) };
        // SAFETY: `new` has checked the index, and this offset is the index times the size of `V`.
        unsafe { &mut *values.as_mut_ptr().byte_add(usize::from(self.0) * (size_of::<V>() / 8)) }
    }

    /// The same in a slice.
    ///
    /// # Safety
    /// The index must be within `values`.
    #[inline(always)]
    pub unsafe fn within<V>(self, values: &[V]) -> &V {
        const { assert!(size_of::<V>().is_multiple_of(8)) };
        // SAFETY: this offset is the index times the size of `V`.
        unsafe { &*values.as_ptr().byte_add(usize::from(self.0) * (size_of::<V>() / 8)) }
    }
}

/// A handful, and a few other places: the first `len` of `to`.
#[derive(Clone, Copy)]
pub struct Links {
    pub from: Offset,
    to: [Offset; 7],
    len: u16,
}

impl Links {
    const fn new(from: usize) -> Self {
        Self { from: Offset::new(from), to: [Offset::new(0); 7], len: 0 }
    }

    const fn push(&mut self, index: usize) {
        self.to[self.len as usize] = Offset::new(index);
        self.len += 1;
    }

    #[inline(always)]
    pub const fn to(&self) -> &[Offset] {
        self.first(self.len as usize)
    }

    /// The same and then the empty handful, up to a fixed length. A loop over these has no end to mispredict.
    #[inline(always)]
    pub const fn padded(&self) -> &[Offset; 7] {
        &self.to
    }

    /// For a caller who knows how many there are.
    #[inline(always)]
    pub const fn first(&self, count: usize) -> &[Offset] {
        self.to.split_at(count).0
    }
}

pub struct Lattice {
    counts: [[u8; 6]; NODES],
    /// The six handfuls with one more die.
    pub larger: [[Offset; 6]; EXTENDABLE],
    /// The handfuls with one die less, one for each face that it shows, from the highest down.
    pub parts: [Links; NODES],
    /// Its count of each face that it shows, and its sum.
    pub features: [Links; NODES],
    /// In how many orders the dice can fall.
    pub orders: [u16; NODES],
}

/// For use in constants.
pub static BUILT: Lattice = build();
#[cfg(not(target_family = "wasm"))]
pub use BUILT as LATTICE;
/// The code that builds it is far less to download.
#[cfg(target_family = "wasm")]
pub static LATTICE: std::sync::LazyLock<Lattice> = std::sync::LazyLock::new(build);

const fn build() -> Lattice {
    let mut lattice = Lattice {
        counts: [[0; 6]; NODES],
        larger: [[Offset::new(0); 6]; EXTENDABLE],
        parts: [Links::new(0); NODES],
        features: [Links::new(0); NODES],
        orders: [0; NODES],
    };
    lattice.orders[0] = 1;
    // Each handful is first met as its parent plus its highest face.
    let (mut parent, mut highest) = ([0; NODES], [0; NODES]);
    let (mut node, mut unused) = (0, 1);
    while node < EXTENDABLE {
        let mut face = 0;
        while face < 6 {
            let child = if face >= highest[node] {
                lattice.counts[unused] = lattice.counts[node];
                lattice.counts[unused][face] += 1;
                (parent[unused], highest[unused]) = (node, face);
                lattice.parts[unused] = Links::new(unused);
                lattice.features[unused] = features(unused, lattice.counts[unused]);
                unused += 1;
                unused - 1
            } else {
                lattice.larger[lattice.larger[parent[node]][face].index()][highest[node]].index()
            };
            lattice.larger[node][face] = Offset::new(child);
            lattice.parts[child].push(node);
            lattice.orders[child] += lattice.orders[node];
            face += 1;
        }
        node += 1;
    }
    lattice
}

/// Lowest face first: neighbouring rolls differ in their highest faces, and so share the start of the list.
const fn features(node: usize, counts: [u8; 6]) -> Links {
    let (mut links, mut sum, mut face) = (Links::new(node), 0, 0);
    while face < 6 {
        if counts[face] > 0 {
            links.push(Offset::alike(face, counts[face] as usize).index());
            sum += counts[face] as usize * (face + 1);
        }
        face += 1;
    }
    links.push(Offset::pips(sum).index());
    links
}

/// The numbers of the handfuls of exactly `size` dice.
pub const fn level(size: usize) -> Range<usize> {
    STARTS[size]..STARTS[size + 1]
}

/// Every distinct roll of `size` dice.
pub fn rolls(size: usize) -> impl Iterator<Item = Node> + Clone {
    level(size).map(|number| Node(number as u16))
}

/// A handful's place in the lattice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node(u16);

impl Node {
    pub const EMPTY: Self = Self(0);

    pub fn of(dice: Dice) -> Self {
        Face::ALL
            .into_iter()
            .fold(Self::EMPTY, |node, face| (0..dice.count(face)).fold(node, |node, _| node.with(face)))
    }

    /// `count` dice of one face.
    pub fn alike(face: Face, count: usize) -> Self {
        (0..count).fold(Self::EMPTY, |node, _| node.with(face))
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % CAPACITY
    }

    pub fn dice(self) -> Dice {
        Dice(LATTICE.counts[self.index()])
    }

    /// The probability of throwing exactly these dice.
    #[inline(always)]
    pub fn chance(self) -> f64 {
        f64::from(LATTICE.orders[self.index()]) / f64::from(6u32.pow(self.dice().len() as u32))
    }

    pub fn with(self, face: Face) -> Self {
        Self(LATTICE.larger[self.index()][face.index()].index() as u16)
    }

    /// Every distinct way to hold fewer than all of these dice: most dice first, then highest faces first.
    pub fn holds(self) -> &'static [Self] {
        static HOLDS: [OnceLock<Vec<Node>>; NODES] = [const { OnceLock::new() }; NODES];
        HOLDS[self.index()].get_or_init(|| {
            let dice = self.dice();
            let smaller = (0..STARTS[dice.len()] as u16).rev().map(Self);
            smaller.filter(|hold| dice.without(hold.dice()).is_some()).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_holds_every_roll_once() {
        for size in 0..=MAX_DICE {
            let orders: usize = rolls(size).map(|roll| usize::from(LATTICE.orders[roll.index()])).sum();
            assert_eq!(orders, 6usize.pow(size as u32));
            for roll in rolls(size) {
                assert_eq!((roll.dice().len(), Node::of(roll.dice())), (size, roll));
            }
        }
    }

    #[test]
    fn an_edge_adds_its_face() {
        for node in (0..MAX_DICE).flat_map(rolls) {
            for face in Face::ALL {
                assert_eq!(node.with(face).dice().without(node.dice()), Some(Dice::new(&[face.pips()]).unwrap()));
            }
        }
    }

    #[test]
    fn holds_are_distinct_and_leave_a_die_to_roll() {
        let holds = Node::of(Dice::new(&[6, 6, 6, 6, 1]).unwrap()).holds();
        let holds: Vec<_> = holds.iter().map(|hold| hold.dice().digits()).collect();
        assert_eq!(holds, ["6666", "1666", "666", "166", "66", "16", "6", "1", ""]);
    }
}
