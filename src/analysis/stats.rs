//! The figures of a final score's distribution.

use std::sync::Arc;

use super::distribution::{self, Tally};
use crate::advice::{Advisor, Goal};
use crate::dice::Dice;
use crate::error::Result;
use crate::rules::{Category, Move, Rules, Slot, State};
use crate::runtime::require_memory;
use crate::sheet::Sheet;
use crate::solve::Space;
use crate::table::{Fault, Kind, TableId};

/// The exact distribution of the final score under best-expected-score play, and figures for each box.
///
/// ```
/// use yatzy_advisor::{Advisor, Config, Mode, Rules, Sheet};
///
/// let rules = Rules::builder().mode(Mode::Forced).build()?;
/// let stats = Advisor::new(&rules, &Config::default().in_memory()).stats(&Sheet::new(&rules))?;
/// assert_eq!(format!("{:.4}", stats.mean()), "122.5585");
/// assert_eq!(stats.percentile(50.0), 119);
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Stats {
    distribution: Vec<f64>,
    /// For each box in sheet order, its mean and its chance of 0, unless it is filled with unknown points.
    boxes: Vec<(Category, Option<(f64, f64)>)>,
    bonus: Option<f64>,
    extra: f64,
}

impl Stats {
    /// The probability of each final total, from 0 up.
    pub fn distribution(&self) -> &[f64] {
        &self.distribution
    }

    /// The expected final total.
    pub fn mean(&self) -> f64 {
        self.moment(|total| total)
    }

    /// The standard deviation of the final total.
    pub fn std_dev(&self) -> f64 {
        let mean = self.mean();
        self.moment(|total| (total - mean).powi(2)).sqrt()
    }

    fn moment(&self, of: impl Fn(f64) -> f64) -> f64 {
        self.distribution.iter().zip(0..).map(|(chance, total)| chance * of(f64::from(total))).sum()
    }

    /// The lowest total that at least `percent` per cent of games do not exceed.
    pub fn percentile(&self, percent: f64) -> u32 {
        let (mut below, mut highest) = (0.0, 0);
        for (&chance, total) in self.distribution.iter().zip(0..).filter(|&(&chance, _)| chance > 0.0) {
            (below, highest) = (below + chance, total);
            if below >= percent / 100.0 * (1.0 - 1e-12) {
                break;
            }
        }
        highest
    }

    /// The probability of a final total of just `total`.
    pub(crate) fn exactly(&self, total: u32) -> f64 {
        self.distribution.get(total as usize).copied().unwrap_or(0.0)
    }

    /// The probability of a final total of `total` or more.
    pub fn at_least(&self, total: u32) -> f64 {
        self.distribution.iter().skip(total as usize).rev().fold(0.0, |sum, chance| sum + chance).min(1.0)
    }

    /// The chance of the upper bonus; `None` if the sheet does not tell whether it was won.
    pub fn bonus_probability(&self) -> Option<f64> {
        self.bonus
    }

    /// The chance of points in the Yatzy box; `None` if it is filled with unknown points.
    pub fn yatzy_probability(&self) -> Option<f64> {
        self.zero_probability(Category::Yatzy).map(|zero| 1.0 - zero)
    }

    /// A box's mean points; `None` if the game lacks it, or it is filled with unknown points.
    pub fn box_mean(&self, category: Category) -> Option<f64> {
        self.figures(category).map(|(mean, _)| mean)
    }

    /// The chance that a box ends as 0; `None` as for [`Self::box_mean`].
    pub fn zero_probability(&self, category: Category) -> Option<f64> {
        self.figures(category).map(|(_, zero)| zero)
    }

    /// The expected points from extra Yahtzee bonuses still to come.
    pub(crate) fn extra_mean(&self) -> f64 {
        self.extra
    }

    fn figures(&self, category: Category) -> Option<(f64, f64)> {
        self.boxes.iter().find(|(each, _)| *each == category)?.1
    }
}

/// The values of a stats table, as `solver-tables/README.md` lists them.
fn flatten(rules: &Rules, (distribution, tally): (Vec<f64>, Tally)) -> Vec<f64> {
    let boxes = rules.slots().len();
    [&[tally.bonus, tally.extra], &tally.points[..boxes], &tally.zeros[..boxes], &distribution].concat()
}

impl Advisor {
    /// The final score's distribution, from before the first roll of the sheet's next turn. That of an empty sheet
    /// is saved beside the tables.
    ///
    /// # Errors
    /// If the sheet is impossible or full, its total is unknown, or memory is short.
    pub fn stats(&mut self, sheet: &Sheet) -> Result<Stats> {
        self.stats_from(sheet, None)
    }

    /// With `roll`, the turn is under way: these dice show, with so many rolls left.
    pub(crate) fn stats_from(&mut self, sheet: &Sheet, roll: Option<(Dice, u8)>) -> Result<Stats> {
        self.check_rules(sheet)?;
        let (rules, position) = (self.rules().clone(), sheet.open_position()?);
        let total = sheet.known_total(&position)?;
        let values = match roll {
            None if position.state == rules.start() => self.whole_game()?,
            None => self.work_out(position.state, None)?(),
            Some((dice, rolls_left)) => {
                let answer = self.consult(sheet, dice, rolls_left, &Goal::Expected)?;
                self.work_out(position.state, Some(answer.plan.endings(answer.ranked[0].play, rolls_left)))?()
            }
        };
        let count = rules.slots().len();
        let (bonus, extra, means, zeros) = (values[0], values[1], &values[2..], &values[2 + count..]);
        let figures = |slot: Slot| match sheet.filled().has(slot) {
            true => sheet.points(slot).map(|points| (points.into(), f64::from(points == 0))),
            false => Some((means[slot.index()], zeros[slot.index()].min(1.0))),
        };
        Ok(Stats {
            distribution: [&vec![0.0; total as usize], &zeros[count..]].concat(),
            boxes: rules.slots().iter().map(|slot| (rules.category(slot), figures(slot))).collect(),
            bonus: if position.state.need > 0 { Some(bonus.min(1.0)) } else { position.bonus_won.map(f64::from) },
            extra,
        })
    }

    fn whole_game(&mut self) -> Result<Vec<f64>> {
        let rules = self.rules().clone();
        let id = TableId { settings: *rules.settings(), kind: Kind::Stats };
        let len = 2 + 2 * rules.slots().len() + rules.most_remaining(rules.start()) as usize + 1;
        let table = self.config().open(&id, len).or_else(|fault: Fault| {
            let work = self.work_out(rules.start(), None)?;
            self.config().build(&id, len, Some(&fault), || Ok(work()))
        })?;
        Ok(table.all()?.to_vec())
    }

    /// Checks the memory and gets the table, and returns the job itself.
    fn work_out(
        &mut self,
        root: State,
        first_turn: Option<Vec<(Move, f64)>>,
    ) -> Result<impl FnOnce() -> Vec<f64> + use<>> {
        let space = Space::new(self.rules(), root);
        require_memory("the exact distribution", distribution::memory_needed(&space))?;
        let (expected, runtime): (Arc<_>, _) =
            (self.sound_table(Kind::Expected, root)?, self.config().runtime().clone());
        Ok(move || {
            let policy = expected.policy().expect("the table was checked whole");
            flatten(space.rules(), distribution::forward(&space, policy, first_turn.as_deref(), &runtime))
        })
    }
}
