//! One ranked list of holds and boxes that gives the best move for every roll of a position.
//!
//! What a hold is worth does not depend on the dice that are thrown away, nor what a box's points are worth on the
//! dice that made them. So all rolls rank their moves in one order.

mod alone;
mod whole;

pub use alone::Alone;
pub use whole::{BoxPrice, WholeGuide};

use crate::advice::{Advisor, Choice, POINTS_TIE, TieKey};
use crate::error::Result;
use crate::game::Sheet;
use crate::rules::Dice;
use crate::rules::lattice::{self, Node};

/// The moves of one position, best first, such that the first one that a roll allows is its best move for the
/// expected score. A roll allows a hold if it includes those dice, and a box if it earns just those points there.
///
/// ```
/// use yatzy_advisor::analysis::Guide;
/// use yatzy_advisor::{Action, Advisor, Category, Config, Rules, Sheet};
///
/// let rules = Rules::default();
/// let mut advisor = Advisor::new(&rules, &Config::default().in_memory());
/// let guide = Guide::new(&mut advisor, &Sheet::new(&rules), 2)?;
/// assert!(matches!(guide.entries()[0].choice.action, Action::Score { category: Category::Yatzy, .. }));
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Guide {
    sheet: Sheet,
    rolls_left: u8,
    entries: Vec<GuideEntry>,
}

/// A move that is the best for at least one roll.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GuideEntry {
    /// The move and its worth. Its `loss` is how far it is behind the guide's first entry.
    pub choice: Choice,
    /// The rolls that it is the best move for.
    pub rolls: Vec<Dice>,
}

impl Guide {
    /// The guide for a sheet, with so many of the turn's own rolls left. Saved rolls are the sheet's to tell.
    ///
    /// # Errors
    /// As for [`Advisor::advise`].
    pub fn new(advisor: &mut Advisor, sheet: &Sheet, rolls_left: u8) -> Result<Self> {
        let mut entries: Vec<GuideEntry> = Vec::new();
        for dice in lattice::rolls(advisor.rules().dice()).map(Node::dice) {
            let choice = *advisor.advise_best(sheet, dice, rolls_left)?.best();
            match entries.iter_mut().find(|entry| entry.choice.action == choice.action) {
                Some(entry) => entry.rolls.push(dice),
                None => entries.push(GuideEntry { choice, rolls: vec![dice] }),
            }
        }
        entries.sort_by(|a, b| b.choice.remaining.total_cmp(&a.choice.remaining));
        let most = entries[0].choice.remaining;
        for tied in entries.chunk_by_mut(|a, b| a.choice.remaining - b.choice.remaining <= POINTS_TIE) {
            let Choice { remaining, expected, .. } = tied[0].choice;
            for entry in tied.iter_mut() {
                entry.choice = Choice { remaining, expected, loss: most - remaining, ..entry.choice };
            }
            tied.sort_by_key(|entry| TieKey::of(sheet.rules(), entry.choice.action));
        }
        Ok(Self { sheet: sheet.clone(), rolls_left, entries })
    }

    /// The sheet that it is for.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// The turn's own rolls that are left.
    pub fn rolls_left(&self) -> u8 {
        self.rolls_left
    }

    /// The moves, best first. Those that no roll would choose are left out.
    pub fn entries(&self) -> &[GuideEntry] {
        &self.entries
    }
}
