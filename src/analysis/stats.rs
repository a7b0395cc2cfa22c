//! The figures of a final score's distribution.

use super::distribution;
use super::saving;
use crate::advice::{Advisor, Ending, Goal};
use crate::engine::Space;
use crate::error::Result;
use crate::game::Sheet;
use crate::rules::{Category, Dice, Move, Slot};
use crate::runtime::{Activity, Runtime};
use crate::tables::{Chances, Solved};

/// Those that reports show.
pub(crate) const PERCENTILES: [u8; 7] = [1, 5, 25, 50, 75, 95, 99];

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
    pub fn exactly(&self, total: u32) -> f64 {
        self.distribution.get(total as usize).copied().unwrap_or(0.0)
    }

    /// The probability of a final total under `total`.
    pub fn below(&self, total: u32) -> f64 {
        self.distribution.iter().take(total as usize).fold(0.0, |sum, chance| sum + chance).min(1.0)
    }

    /// The probability of a final total of `total` or more.
    pub fn at_least(&self, total: u32) -> f64 {
        self.distribution.iter().skip(total as usize).rev().fold(0.0, |sum, chance| sum + chance).min(1.0)
    }

    /// The chance of the upper bonus; `None` if the sheet has none, or does not tell whether it was won.
    pub fn bonus_probability(&self) -> Option<f64> {
        self.bonus
    }

    /// The chance of points in the Yatzy box; `None` if the sheet lacks it, or it is filled with unknown points.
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
    pub fn extra_mean(&self) -> f64 {
        self.extra
    }

    fn figures(&self, category: Category) -> Option<(f64, f64)> {
        self.boxes.iter().find(|(each, _)| *each == category)?.1
    }
}

/// About the most memory that [`forward`] takes.
pub(super) fn memory_needed(space: &Space) -> u64 {
    if space.rules().saves_rolls() { saving::memory_needed(space) } else { distribution::memory_needed(space) }
}

/// The values of a stats table, as `solver-tables/README.md` lists them.
fn forward(space: &Space, saved: u8, expected: &Solved, first_turn: Option<&[Ending]>, runtime: &Runtime) -> Vec<f64> {
    let (distribution, tally) = if space.rules().saves_rolls() {
        saving::forward(space, saved, expected, first_turn, runtime)
    } else {
        let moves: Option<Vec<(Move, f64)>> =
            first_turn.map(|all| all.iter().map(|end| (end.written, end.chance)).collect());
        distribution::forward(space, expected.policy(), moves.as_deref(), runtime)
    };
    let boxes = space.rules().slots().len();
    [&[tally.bonus, tally.extra], &tally.points[..boxes], &tally.zeros[..boxes], &distribution].concat()
}

impl Advisor {
    /// The final score's distribution, from before the first roll of the sheet's next turn. That of an empty sheet
    /// is saved beside the tables.
    ///
    /// # Errors
    /// If the sheet is impossible or full, its total is unknown, memory is short, or [`Self::try_stats`] would find
    /// it too early.
    pub fn stats(&mut self, sheet: &Sheet) -> Result<Stats> {
        self.try_stats(sheet)?.required()
    }

    /// As [`Self::stats`]. With saved rolls in free mode, most sheets have a distribution only in the later rounds,
    /// and before those this says so at once.
    ///
    /// # Errors
    /// If the sheet is impossible or full, its total is unknown, or memory is short.
    pub fn try_stats(&mut self, sheet: &Sheet) -> Result<Chances<Stats>> {
        Stats::new(self, sheet, None)
    }
}

impl Stats {
    /// As [`Advisor::stats`], with the turn under way: these dice show, with so many rolls left.
    ///
    /// # Errors
    /// As for [`Advisor::stats`] and [`Advisor::advise`].
    pub fn after_roll(advisor: &mut Advisor, sheet: &Sheet, dice: Dice, rolls_left: u8) -> Result<Self> {
        Self::new(advisor, sheet, Some((dice, rolls_left)))?.required()
    }

    fn new(advisor: &mut Advisor, sheet: &Sheet, roll: Option<(Dice, u8)>) -> Result<Chances<Self>> {
        advisor.check_rules(sheet.rules())?;
        let (rules, position) = (advisor.rules().clone(), sheet.open_position()?);
        let total = sheet.known_total(&position)?;
        let space = Space::new(&rules, position.state);
        if let Some(early) = saving::too_early(&space) {
            return Ok(Chances::TooEarly(early));
        }
        let first_turn = match roll {
            Some((dice, rolls_left)) => Some(advisor.consult(sheet, dice, rolls_left, &Goal::Expected)?.endings()),
            None => None,
        };
        let follow = |expected: &Solved, runtime: &Runtime| {
            forward(&space, position.saved, expected, first_turn.as_deref(), runtime)
        };
        let tables = advisor.tables();
        let values = if first_turn.is_none() && position.state == rules.start() {
            tables.stats().or_else(|fault| tables.build_stats(fault, memory_needed(&space), follow))?
        } else {
            let expected = tables.admit_policy(Activity::Distribution, position.state, memory_needed(&space))?;
            tables.runtime.run(|| follow(&expected, &tables.runtime))?
        };
        let count = rules.slots().len();
        let (bonus, extra, means, zeros) = (values[0], values[1], &values[2..], &values[2 + count..]);
        let figures = |slot: Slot| match sheet.filled().has(slot) {
            true => sheet.known().held_in(slot).map(|points| (points.into(), f64::from(points == 0))),
            false => Some((means[slot.index()], zeros[slot.index()].min(1.0))),
        };
        let bonus_won = position.bonus_won.filter(|_| rules.tracks_bonus());
        Ok(Chances::Known(Self {
            distribution: [&vec![0.0; total as usize], &zeros[count..]].concat(),
            boxes: rules.slots().iter().map(|slot| (rules.category(slot), figures(slot))).collect(),
            bonus: if position.state.need > 0 { Some(bonus.min(1.0)) } else { bonus_won.map(f64::from) },
            extra,
        }))
    }
}
