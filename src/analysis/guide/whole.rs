//! A guide to a whole turn: a list for each roll that can be followed by another, and the boxes' prices for the last.

use super::Guide;
use super::alone::{self, Alone};
use crate::advice::Advisor;
use crate::error::Result;
use crate::game::Sheet;
use crate::rules::{Category, Slot, State};

/// All that a player needs for one position's turn, and what it comes to if it is followed for the rest of the game.
///
/// ```
/// use yatzy_advisor::analysis::WholeGuide;
/// use yatzy_advisor::{Advisor, Category, Config, Rules, Sheet};
///
/// let rules = Rules::default();
/// let mut advisor = Advisor::new(&rules, &Config::default().in_memory());
/// let mut sheet = Sheet::new(&rules);
/// sheet.fill_all_but("chance, yatzy")?;
/// let guide = WholeGuide::new(&mut advisor, &sheet)?;
/// assert_eq!(guide.zero_order, [Category::Yatzy, Category::Chance]);
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WholeGuide {
    /// The sheet that it is for.
    pub sheet: Sheet,
    /// A list for each roll but the last, in the order of a turn.
    pub lists: Vec<Guide>,
    /// The price of each open box, in sheet order as far as the fill mode follows that.
    pub prices: Vec<BoxPrice>,
    /// The open boxes, the cheapest to write 0 in first. Those that the fill mode keeps for later come last.
    pub zero_order: Vec<Category>,
    /// How a player fares who has only this guide for the rest of the game.
    pub alone: Alone,
}

/// What filling a box costs the later turns. The best box for a roll is the one whose points exceed that most.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BoxPrice {
    /// The box.
    pub category: Category,
    /// The price from so many points up, starting at 0. An upper box has several while the bonus is undecided, and
    /// they are net of the bonus where the points win it.
    pub steps: Vec<(u32, f64)>,
    /// False where the fill mode leaves no other box to choose, so that the price decides nothing.
    pub is_chosen: bool,
}

impl BoxPrice {
    /// The price of writing these points.
    pub fn of(&self, points: u32) -> f64 {
        self.steps.iter().rfind(|(from, _)| *from <= points).map_or(0.0, |(_, price)| *price)
    }
}

impl WholeGuide {
    /// The guide for a sheet. It counts saved rolls among the rolls left, so it is the same for any number of them.
    ///
    /// # Errors
    /// As for [`Advisor::advise`].
    pub fn new(advisor: &mut Advisor, sheet: &Sheet) -> Result<Self> {
        advisor.check_rules(sheet.rules())?;
        let (rules, position, mut unsaved) = (sheet.rules(), sheet.open_position()?, sheet.clone());
        unsaved.set_saved_rolls(0)?;
        let lists = (1..rules.rolls()).rev().map(|rolls_left| Guide::new(advisor, &unsaved, rolls_left));
        let lists = lists.collect::<Result<Vec<Guide>>>()?;

        // Boxes that must wait are priced for the turn on which they are first allowed, after zeros in those before.
        let (mut prices, mut zero_order, mut state) = (Vec::new(), Vec::new(), position.state);
        while !rules.open(state).is_empty() {
            let (allowed, mut stage) = (rules.allowed(state.filled), Vec::new());
            for slot in allowed.iter() {
                let steps = price_steps(advisor, state, slot)?;
                stage.push(BoxPrice { category: rules.category(slot), steps, is_chosen: allowed.len() > 1 });
            }
            prices.extend_from_slice(&stage);
            stage.sort_by(|a, b| a.of(0).total_cmp(&b.of(0)));
            zero_order.extend(stage.iter().map(|price| price.category));
            state = allowed.iter().fold(state, |state, slot| rules.write(state, slot, 0).next);
        }
        let best = advisor.expected_remaining(sheet)?;
        let alone = alone::simulate(rules, position, &lists, &prices, best);
        Ok(Self { sheet: sheet.clone(), lists, prices, zero_order, alone })
    }
}

fn price_steps(advisor: &mut Advisor, state: State, slot: Slot) -> Result<Vec<(u32, f64)>> {
    let rules = advisor.rules().clone();
    let (before, mut steps) = (advisor.tables().expected(state, 0)?, Vec::new());
    for outcome in rules.outcomes(slot) {
        let written = rules.write(state, slot, outcome.points);
        let after = advisor.tables().expected(written.next, 0)? + f64::from(written.gain - written.points);
        steps.push((outcome.points.into(), before - after));
    }
    steps.dedup_by_key(|(_, price)| *price);
    Ok(steps)
}
