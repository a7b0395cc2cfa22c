//! What a job would take, worked out before it starts.

use super::distribution;
use super::outfit::Outfit;
use super::simulate::Batching;
use super::{saving, stats};
use crate::advice::{Advisor, Goal, Situation, Want, question};
use crate::engine::{FOLLOWING_PLAY, Space, TableLayout, work_of};
use crate::error::Result;
use crate::game::{Sheet, Strategy};
use crate::rules::{Rules, State};
use crate::tables::{Route, Supply, TableKind, TooEarly, format, memory_to_solve};

/// As [`FOLLOWING_PLAY`] where rolls are saved, for all the numbers of them together.
const FOLLOWING_SAVED_ROLLS: u64 = 3000;
/// A simulated turn that needs a plan of its own takes about this much work.
const PLANNED_TURN: u64 = 36;

/// What a job would take, with the tables that an advisor has or can open now.
///
/// ```
/// use yatzy_advisor::analysis::Cost;
/// use yatzy_advisor::{Advisor, Config, Goal, Rules, Sheet};
///
/// let rules = Rules::default();
/// let mut advisor = Advisor::new(&rules, &Config::default().in_memory());
/// let cost = Cost::of_advice(&mut advisor, &Sheet::new(&rules), &Goal::Target(300))?;
/// assert_eq!(cost.builds.len(), 2);
/// assert!(cost.memory > 300_000_000);
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Cost {
    /// The tables that it would solve.
    pub builds: Vec<Build>,
    /// About the most bytes of memory that it would add. A job over [`Config::max_memory`](crate::Config::max_memory)
    /// is costed all the same, unless a table is what is too large.
    pub memory: u64,
    /// The bytes that it would write.
    pub disk: u64,
    /// A rough measure of its time. One unit is one turn of five dice solved; a core does a few million a second.
    pub work: u64,
    /// A table that it would have to do without. Advice for a target is then by expected score, as are such a
    /// player's early rounds in a simulation. With saved rolls, an explanation lacks the chance of the bonus. Any other
    /// job would fail.
    pub too_early: Option<TooEarly>,
}

/// A table that a job would solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Build {
    /// Which table.
    pub table: TableKind,
    /// False if only the states ahead of a late position are solved. Those are never saved.
    pub whole: bool,
    /// The size of its values.
    pub bytes: u64,
}

impl Cost {
    /// Of [`Advisor::advise`], with any dice.
    ///
    /// # Errors
    /// If the question would be refused as bad input.
    pub fn of_advice(advisor: &mut Advisor, sheet: &Sheet, goal: &Goal) -> Result<Self> {
        advisor.check_rules(sheet.rules())?;
        let position = sheet.open_position()?;
        let (player, rivals) = question::players(sheet, &position, goal)?;
        let wants = advisor.wants(Situation { player, strategy: goal.strategy(), rivals: &rivals });
        let mut bill = Bill::new(advisor);
        for want in wants {
            bill.meet(want);
        }
        bill.need(TableKind::Expected, position.state);
        Ok(bill.cost)
    }

    /// Of [`Advisor::explain`] on this sheet, with the advice itself if that is by expected score.
    ///
    /// # Errors
    /// If the sheet is impossible or full.
    pub fn of_explanation(advisor: &mut Advisor, sheet: &Sheet) -> Result<Self> {
        advisor.check_rules(sheet.rules())?;
        let (state, mut bill) = (sheet.open_position()?.state, Bill::new(advisor));
        if bill.need(TableKind::Expected, state) && state.need > 0 {
            bill.need(TableKind::Bonus, state);
        }
        Ok(bill.cost)
    }

    /// Of [`Advisor::solve`].
    pub fn of_solve(advisor: &mut Advisor) -> Self {
        Bill::new(advisor).rewrite(TableKind::Expected)
    }

    /// Of [`Advisor::solve_targets`].
    pub fn of_solve_targets(advisor: &mut Advisor) -> Self {
        Bill::new(advisor).rewrite(TableKind::Targets)
    }

    /// Of [`Advisor::stats`].
    ///
    /// # Errors
    /// If the sheet is impossible or full.
    pub fn of_stats(advisor: &mut Advisor, sheet: &Sheet) -> Result<Self> {
        advisor.check_rules(sheet.rules())?;
        let (state, mut bill) = (sheet.open_position()?.state, Bill::new(advisor));
        let whole_game = state == bill.rules.start();
        if whole_game && bill.tables.stats().is_ok() {
            return Ok(bill.cost);
        }
        let space = Space::new(&bill.rules, state);
        bill.cost.too_early = saving::too_early(&space);
        if bill.cost.too_early.is_some() || !bill.need(TableKind::Expected, state) {
            return Ok(bill.cost);
        }
        let work = if bill.rules.saves_rolls() {
            FOLLOWING_SAVED_ROLLS * space.len() as u64
        } else {
            FOLLOWING_PLAY * distribution::states_visited(&space)
        };
        bill.spend(stats::memory_needed(&space), work);
        if whole_game {
            bill.record(Build { table: TableKind::Stats, whole: true, bytes: bill.tables.stats_bytes() });
        }
        Ok(bill.cost)
    }

    /// Of [`Simulation::run`](super::Simulation::run).
    ///
    /// # Errors
    /// If that would refuse the players or the number of games.
    pub fn of_simulation(advisor: &mut Advisor, strategies: &[Strategy], games: u64) -> Result<Self> {
        super::simulate::check(strategies, games)?;
        let mut bill = Bill::new(advisor);
        let (start, outfit) = (bill.rules.start(), Outfit::new(&bill.rules, bill.tables, strategies, games));
        bill.cost.too_early = outfit.too_early;
        for kind in outfit.tables.iter().chain(&[TableKind::Expected]) {
            bill.need(*kind, start);
        }
        let batching = Batching::new(&bill.rules, strategies, games, &outfit, bill.tables.runtime.threads());
        let turns = games * (strategies.len() * bill.rules.slots().len()) as u64;
        bill.spend(
            batching.memory,
            if batching.in_step && !bill.rules.saves_rolls() { turns } else { PLANNED_TURN * turns },
        );
        Ok(bill.cost)
    }
}

/// A cost being added up.
struct Bill<'a> {
    rules: Rules,
    tables: &'a mut Supply,
    cost: Cost,
    /// The tables charged for so far.
    charged: Vec<TableLayout>,
}

impl<'a> Bill<'a> {
    fn new(advisor: &'a mut Advisor) -> Self {
        Self { rules: advisor.rules().clone(), tables: advisor.tables(), cost: Cost::default(), charged: Vec::new() }
    }

    /// Charges for a table with `state`, unless there is one. False if there can be none.
    fn need(&mut self, kind: TableKind, state: State) -> bool {
        if self.charged.iter().any(|layout| layout.kind == kind && layout.space.covers(state)) {
            return true;
        }
        let route = self.tables.route(kind, state);
        self.follow(route)
    }

    fn meet(&mut self, want: Want) {
        match want {
            Want::Table(route) => {
                self.follow(route);
            }
            Want::Curve { state, exact, sketched } => {
                let too_early = self.cost.too_early;
                let lacks_curves = exact && !self.need(TableKind::Targets, state);
                self.cost.too_early = too_early;
                if sketched || lacks_curves {
                    self.need(TableKind::Expected, state);
                }
            }
        }
    }

    fn follow(&mut self, route: Route) -> bool {
        match route {
            Route::Ready(_) => {}
            Route::Whole(layout, _) => self.charge(layout, true),
            Route::Late(layout) => self.charge(layout, false),
            Route::TooEarly(early) => {
                self.cost.too_early = Some(early);
                return false;
            }
        }
        true
    }

    fn rewrite(mut self, kind: TableKind) -> Cost {
        match self.tables.buildable(kind) {
            Ok(layout) => self.charge(layout, true),
            Err(early) => self.cost.too_early = Some(early),
        }
        self.cost
    }

    fn charge(&mut self, layout: TableLayout, whole: bool) {
        self.cost.memory += memory_to_solve(&layout);
        self.cost.work = self.cost.work.saturating_add(layout.work());
        self.record(Build { table: layout.kind, whole, bytes: layout.bytes() });
        self.charged.push(layout);
    }

    fn record(&mut self, build: Build) {
        if build.whole && self.tables.storage.has_files() {
            self.cost.disk += format::file_size(build.bytes);
        }
        self.cost.builds.push(build);
    }

    fn spend(&mut self, memory: u64, turns: u64) {
        self.cost.memory += memory;
        self.cost.work = self.cost.work.saturating_add(work_of(&self.rules, turns));
    }
}
