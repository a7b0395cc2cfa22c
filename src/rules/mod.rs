//! Validated rules as data, and what they allow.

mod action;
mod boxes;
mod builder;
mod category;
mod choices;
mod content;
mod cores;
mod definition;
mod dice;
mod entries;
mod error;
mod file;
mod format_1;
mod label;
pub(crate) mod lattice;
mod layout;
mod order;
mod outcomes;
mod presets;
mod query;
mod score;
pub(crate) mod setting;
mod state;
#[cfg(test)]
mod tests;
mod unworded;

use std::cell::Cell;
use std::fmt;
use std::sync::{Arc, OnceLock};

pub use action::Action;
pub use boxes::{Needs, Pays};
pub use builder::RulesBuilder;
pub use category::Category;
pub(crate) use category::{MAX_BOXES, Slot, Slots};
pub(crate) use choices::ById;
pub use choices::{Game, Joker, Mode, UnknownChoice};
pub use content::Content;
pub(crate) use definition::OWN_BOXES;
pub use dice::{Dice, DiceError};
pub(crate) use dice::{Face, MAX_DICE};
pub use error::RulesError;
pub(crate) use format_1::Format1Rules;
pub use label::BoxLabel;
pub(crate) use outcomes::{Offer, Outcome};
pub use query::ScoreError;
pub use score::BoxRule;
pub use setting::{Setting, SettingKind, SettingValue, switch};
pub(crate) use state::{Move, State};

use definition::Definition;
use lattice::Node;
use outcomes::Outcomes;

/// A sheet, with its dice, rolls, boxes, bonuses and fill mode. Cloning is cheap. The default is standard Yatzy in
/// free mode. Equal rules also have the same wording; [`Rules::content`] leaves that out.
#[derive(Clone)]
pub struct Rules(Arc<Compiled>);

/// A sheet, with what the solver asks of it worked out beforehand.
struct Compiled {
    sheet: Definition,
    content: OnceLock<Content>,
    cores: OnceLock<Vec<Vec<Node>>>,
    /// See [`Mode::stages`].
    stages: Vec<Slots>,
    yatzy: Option<Slot>,
    /// The boxes that score only while the Yatzy box holds points.
    after_yatzy: Slots,
    /// The upper sum that states count towards: 0 on a sheet with no bonus.
    tracked_threshold: u8,
    /// The Yatzy box, if filling it gives all dice alike rules of its own.
    opens_special_rolls: Slots,
    outcomes: Outcomes,
    /// The rolls with all dice alike, by face.
    alike: [Node; 6],
    /// For each set of upper boxes, a bit for every sum that they can make.
    upper_sums: [u128; 64],
    /// For each such set, every number rounded up to one of those sums; 0 if none is that large.
    rounded_up: Vec<[u8; u128::BITS as usize]>,
}

impl Rules {
    /// A folder of games states one sheet over and over, so the latest is kept and not worked out again.
    fn of(sheet: Definition) -> Self {
        thread_local!(static LATEST: Cell<Option<Rules>> = const { Cell::new(None) });
        let rules = LATEST.take().filter(|latest| latest.0.sheet == sheet).unwrap_or_else(|| Self::new(sheet));
        LATEST.set(Some(rules.clone()));
        rules
    }

    fn new(sheet: Definition) -> Self {
        let yatzy = sheet.position(Category::Yatzy).map(Slot::new);
        let slots = Slots::first(sheet.boxes.len()).iter();
        let after_yatzy = slots.filter(|slot| sheet.boxes[slot.index()].after_yatzy).fold(Slots::NONE, Slots::with);
        let remembered = yatzy.filter(|_| sheet.extra_bonus > 0 || !after_yatzy.is_empty());
        let outcomes = Outcomes::new(&sheet.boxes, sheet.dice, remembered.into_iter().fold(after_yatzy, Slots::with));
        let mut upper_sums = [1; 64];
        for set in 1..64usize {
            let (rest, own) = (upper_sums[set & (set - 1)], outcomes.of(Slot::new(set.trailing_zeros() as usize)));
            upper_sums[set] = own.iter().fold(0, |sums, outcome| sums | rest << outcome.points);
        }
        let alike = Face::ALL.map(|face| Node::alike(face, sheet.dice));
        let special = yatzy.filter(|_| sheet.has_special_rolls());
        // Tables in format 1 count towards the threshold even for a bonus of 0.
        let is_tracked = sheet.bonus_points > 0 || Content::new(&sheet).format_1().is_some();
        Self(Arc::new(Compiled {
            tracked_threshold: if is_tracked { sheet.bonus_threshold } else { 0 },
            stages: sheet.mode.stages(Slots::first(sheet.boxes.len())),
            sheet,
            content: OnceLock::new(),
            cores: OnceLock::new(),
            yatzy,
            after_yatzy,
            opens_special_rolls: special.map_or(Slots::NONE, |slot| Slots::NONE.with(slot)),
            outcomes,
            alike,
            upper_sums,
            rounded_up: upper_sums.into_iter().map(rounded_up).collect(),
        }))
    }

    pub(crate) fn slots(&self) -> Slots {
        Slots::first(self.0.sheet.boxes.len())
    }

    pub(crate) fn slot(&self, category: Category) -> Option<Slot> {
        self.categories().iter().position(|&each| each == category).map(Slot::new)
    }

    pub(crate) fn category(&self, slot: Slot) -> Category {
        self.categories()[slot.index()]
    }

    pub(crate) fn yatzy_slot(&self) -> Option<Slot> {
        self.0.yatzy
    }

    /// A bit for every sum that the upper boxes among `slots` can make.
    pub(crate) fn upper_sums(&self, slots: Slots) -> u128 {
        self.0.upper_sums[slots.upper_bits()]
    }
}

fn rounded_up(sums: u128) -> [u8; u128::BITS as usize] {
    let (mut rounded, mut done) = ([0; _], 0);
    for sum in bits(sums) {
        rounded[done..=sum.into()].fill(sum);
        done = usize::from(sum) + 1;
    }
    rounded
}

/// The numbers in a set such as [`Rules::upper_sums`], lowest first.
pub(crate) fn bits(mut set: u128) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(bit)
    })
}

impl Default for Rules {
    fn default() -> Self {
        Self::preset(Game::default())
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.sheet == other.0.sheet
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.title()).field(&self.content().as_str()).finish()
    }
}
