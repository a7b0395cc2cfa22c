//! Getting solved values for a state by the cheapest way: from memory, from a file, or by solving.

use std::sync::Arc;

use super::Config;
use crate::error::{Result, error_kind};
use crate::rules::{Rules, State};
use crate::runtime::size_text;
use crate::solve::{Layout, Solved, Space};
use crate::table::{Fault, Kind, Table, TableId};

/// A whole table up to this size is built as soon as any of it is needed.
const SMALL_TABLE: u64 = 32_000_000;
/// A whole table over this size is never built.
const LARGEST_TABLE: u64 = 2_000_000_000;
/// With this many boxes open, or fewer, solving the states still ahead takes a second or two at most.
pub(crate) const LATE_BOXES: usize = 10;
/// With this many, it takes so little that it never counts towards building the whole table.
const LAST_BOXES: usize = 6;
/// Enough for a table of each kind and a late one for each of eight players.
const MOST_KEPT: usize = 20;

#[derive(Debug, thiserror::Error)]
#[error(
    "the whole target table would take {}, which is too large; chances are worked out on demand from round \
     {from_round}, when at most {boxes} boxes are open",
    size_text(*.bytes)
)]
pub(crate) struct TooEarly {
    pub from_round: usize,
    boxes: usize,
    bytes: u64,
}
error_kind!(TooEarly => Input);

#[derive(Clone)]
pub(super) struct Shelf {
    rules: Rules,
    config: Config,
    late_boxes: usize,
    small_table: u64,
    whole_space: Option<Arc<Space>>,
    /// The size of the whole target table, once it is known to be too large.
    oversize: Option<u64>,
    /// Most recently solved last.
    kept: Vec<Arc<Solved>>,
    damaged: Vec<Kind>,
    /// The bytes solved so far for late positions. Once they pass a whole table's, building that is cheaper.
    late_bytes: u64,
}

impl Shelf {
    pub fn new(rules: &Rules, config: &Config) -> Self {
        Self {
            rules: rules.clone(),
            config: config.clone(),
            late_boxes: LATE_BOXES,
            small_table: SMALL_TABLE,
            whole_space: None,
            oversize: None,
            kept: Vec::new(),
            damaged: Vec::new(),
            late_bytes: 0,
        }
    }

    /// A shelf for one thread of a parallel job, sharing the tables that this one has.
    pub fn fork(&self, late_boxes: usize) -> Self {
        Self { config: Config::worker(), late_boxes, ..self.clone() }
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Forgets a table whose file turned out to be damaged, so that its next use rebuilds it.
    pub fn discard(&mut self, kind: Kind) {
        self.kept.retain(|solved| solved.layout.kind != kind);
        self.damaged.push(kind);
    }

    /// Values of this kind for `state` and every state that can follow it.
    pub fn get(&mut self, kind: Kind, state: State) -> Result<Arc<Solved>> {
        if let Some(kept) = self.kept.iter().find(|kept| kept.has(kind, state)) {
            return Ok(kept.clone());
        }
        let open = self.rules.open(state).len();
        let Some(layout) = self.whole_layout(kind) else {
            return if open <= self.late_boxes { self.solve_late(kind, state) } else { Err(self.too_early().into()) };
        };
        let opened = match self.damaged.contains(&kind) {
            true => Err(Fault::Damaged),
            false => self.config.open(&self.id(kind), layout.len()),
        };
        let late = open <= LAST_BOXES || (open <= self.late_boxes && self.late_bytes < layout.bytes());
        match opened {
            Ok(table) => Ok(self.keep(Solved { layout, table })),
            Err(Fault::Missing) if late && layout.bytes() > self.small_table => self.solve_late(kind, state),
            Err(fault) if open <= self.late_boxes && self.lacks_room(&layout, &fault) => self.solve_late(kind, state),
            Err(fault) => self.build(layout, Some(&fault)),
        }
    }

    /// Solves the whole table anew and writes it.
    pub fn rewrite(&mut self, kind: Kind) -> Result<Arc<Solved>> {
        let layout = self.whole_layout(kind).ok_or_else(|| self.too_early())?;
        self.build(layout, None)
    }

    /// Fails if a whole table of this kind is too large to build.
    pub fn check_size(&mut self, kind: Kind) -> Result<()> {
        self.whole_layout(kind).map(drop).ok_or_else(|| self.too_early().into())
    }

    /// Whether the whole table is too large for this process: to map, or else to build.
    fn lacks_room(&self, layout: &Layout, fault: &Fault) -> bool {
        fault.is_lack_of_memory() || self.require_memory(layout).is_err()
    }

    fn require_memory(&self, layout: &Layout) -> Result<()> {
        let job = format!("solving the {}", layout.kind.title());
        self.config.runtime().require_memory(&job, layout.bytes() + layout.bytes() / 20)
    }

    fn id(&self, kind: Kind) -> TableId {
        TableId { settings: *self.rules.settings(), kind }
    }

    /// `None` for a table that is too large. Only a target table can be.
    fn whole_layout(&mut self, kind: Kind) -> Option<Layout> {
        if kind == Kind::Targets && self.oversize.is_some() {
            return None;
        }
        let space = self.whole_space.get_or_insert_with(|| Arc::new(Space::new(&self.rules, self.rules.start())));
        let layout = Layout::new(kind, space.clone());
        if layout.bytes() > LARGEST_TABLE {
            self.oversize = Some(layout.bytes());
            return None;
        }
        Some(layout)
    }

    fn too_early(&self) -> TooEarly {
        let from_round = self.rules.slots().len() - self.late_boxes + 1;
        TooEarly { from_round, boxes: self.late_boxes, bytes: self.oversize.unwrap_or_default() }
    }

    fn build(&mut self, layout: Layout, fault: Option<&Fault>) -> Result<Arc<Solved>> {
        let (kind, id) = (layout.kind, self.id(layout.kind));
        let lock = self.config.wait_to_build(&id, layout.bytes());
        // Whoever held the lock may have written the table.
        let written = fault.filter(|_| lock.is_some()).and_then(|_| self.config.open(&id, layout.len()).ok());
        let table = match written.filter(|table| !self.damaged.contains(&kind) || table.all().is_ok()) {
            Some(table) => table,
            None => {
                let expected = self.prerequisite(&layout)?;
                self.config.build(&id, layout.len(), fault, || self.solve(&layout, expected.as_deref(), &[]))?
            }
        };
        self.kept.retain(|solved| solved.layout.kind != kind);
        self.damaged.retain(|&damaged| damaged != kind);
        Ok(self.keep(Solved { layout, table }))
    }

    fn solve_late(&mut self, kind: Kind, state: State) -> Result<Arc<Solved>> {
        let layout = Layout::new(kind, Arc::new(Space::new(&self.rules, state)));
        let expected = self.prerequisite(&layout)?;
        let table = Table::Owned(self.solve(&layout, expected.as_deref(), &self.kept)?);
        if self.rules.open(state).len() > LAST_BOXES {
            self.late_bytes += layout.bytes();
        }
        Ok(self.keep(Solved { layout, table }))
    }

    /// Checks that there is memory to solve `layout`, and gets the table whose play it follows, if any.
    fn prerequisite(&mut self, layout: &Layout) -> Result<Option<Arc<Solved>>> {
        let expected =
            (layout.kind == Kind::Bonus).then(|| self.get(Kind::Expected, layout.space.root())).transpose()?;
        self.require_memory(layout)?;
        Ok(expected)
    }

    fn solve(&self, layout: &Layout, expected: Option<&Solved>, others: &[Arc<Solved>]) -> Result<Vec<f32>> {
        let (runtime, policy) = (self.config.runtime(), expected.map(Solved::policy).transpose()?);
        let task = format!("Solving the {}", layout.kind.title());
        Ok(layout.solve(policy, others, runtime, &runtime.progress(&task, layout.len() as u64)))
    }

    fn keep(&mut self, solved: Solved) -> Arc<Solved> {
        let is_late = |kept: &Arc<Solved>| kept.layout.space.root() != self.rules.start();
        if let Some(oldest) = self.kept.iter().position(is_late).filter(|_| self.kept.len() >= MOST_KEPT) {
            self.kept.remove(oldest);
        }
        let solved = Arc::new(solved);
        self.kept.push(solved.clone());
        solved
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Mode, Slots};

    fn shelf(rules: &Rules) -> Shelf {
        Shelf::new(rules, &Config::default().in_memory().threads(1))
    }

    /// The upper section is full, and each set of `open` lower boxes is left in turn.
    fn late_states(rules: &Rules, open: usize) -> Vec<State> {
        let sets = (rules.slots() - Slots::UPPER).subsets().filter(|set| set.len() == open);
        sets.map(|set| rules.state(rules.slots() - set, 0, false)).collect()
    }

    #[test]
    fn late_solves_give_way_to_the_whole_table_once_they_have_cost_as_much() {
        let rules = Rules::builder().game(Game::Maxi).mode(Mode::UpperFirst).build().unwrap();
        let (mut shelf, states) = (shelf(&rules), late_states(&rules, LAST_BOXES + 1));
        shelf.small_table = 0;
        let whole = shelf.whole_layout(Kind::Expected).unwrap().bytes();
        let mut spent = 0;
        for &state in &states {
            let (known, solved) = (
                shelf.kept.iter().any(|kept| kept.has(Kind::Expected, state)),
                shelf.get(Kind::Expected, state).unwrap(),
            );
            assert_eq!(solved.layout.space.root() == rules.start(), spent >= whole);
            spent += if known { 0 } else { solved.layout.bytes() };
        }
        assert!(spent >= 2 * whole && shelf.kept.len() == 1);
    }

    #[test]
    fn the_oldest_late_table_is_evicted_and_a_whole_one_never() {
        let rules = Rules::builder().mode(Mode::UpperFirst).build().unwrap();
        let (mut shelf, states) = (shelf(&rules), late_states(&rules, 2));
        shelf.small_table = 0;
        shelf.get(Kind::Expected, rules.start()).unwrap();
        for &state in &states[..MOST_KEPT] {
            shelf.get(Kind::Targets, state).unwrap();
        }
        let roots: Vec<State> = shelf.kept.iter().map(|kept| kept.layout.space.root()).collect();
        assert_eq!(roots, [&[rules.start()], &states[1..MOST_KEPT]].concat());
    }
}
