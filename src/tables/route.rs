//! Which table serves a state: one at hand, the whole one built, the states ahead solved in memory, or none yet.

use std::sync::Arc;

use super::{Fault, Solved, TableKind};
use crate::engine::{Space, TableLayout};
use crate::error::Result;
use crate::limits;
use crate::rules::{Rules, State};
use crate::runtime::{Activity, Runtime};

/// An answer about chances, which a game with a very large target table has only in its later rounds.
#[derive(Clone, Debug, PartialEq)]
pub enum Chances<T> {
    /// The answer.
    Known(T),
    /// There is none yet.
    TooEarly(TooEarly),
}

impl<T> Chances<T> {
    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Chances<U> {
        match self {
            Self::Known(answer) => Chances::Known(change(answer)),
            Self::TooEarly(early) => Chances::TooEarly(early),
        }
    }

    /// The answer, for a caller that cannot do without it.
    pub(crate) fn required(self) -> Result<T> {
        match self {
            Self::Known(answer) => Ok(answer),
            Self::TooEarly(early) => Err(early.into()),
        }
    }
}

/// The whole table is too large to build, and so are the states still ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TooEarly {
    /// The round from which there is an answer. Under a tight limit in the [`Config`](crate::Config), it may come
    /// later still.
    pub from_round: usize,
    /// How many boxes are open in that round.
    pub open_boxes: usize,
    /// The table that is lacking.
    pub table: TableKind,
    /// What the whole of it would take.
    pub bytes: u64,
    /// Whether only a limit of the caller's is in the way.
    by_limit: bool,
}

impl TooEarly {
    /// For a table that is too large under any limit.
    pub(crate) fn of_size(rules: &Rules, table: TableKind, bytes: u64, open_boxes: usize) -> Self {
        let open_boxes = open_boxes.min(rules.slots().len() - 1);
        Self { from_round: rules.slots().len() - open_boxes + 1, open_boxes, table, bytes, by_limit: false }
    }

    /// Whether the table could be built, but for the caller's limits.
    pub(crate) fn is_by_limit(&self) -> bool {
        self.by_limit
    }
}

pub(crate) enum Route {
    /// In memory or mapped.
    Ready(Arc<Solved>),
    /// Build the whole table, whose file has this fault.
    Whole(TableLayout, Fault),
    /// Solve the states ahead, in memory.
    Late(TableLayout),
    TooEarly(TooEarly),
}

impl Route {
    pub fn layout(&self) -> Option<&TableLayout> {
        match self {
            Self::Ready(solved) => Some(&solved.layout),
            Self::Whole(layout, _) | Self::Late(layout) => Some(layout),
            Self::TooEarly(_) => None,
        }
    }
}

pub(crate) fn memory_to_solve(layout: &TableLayout) -> u64 {
    layout.bytes() + layout.bytes() / 20 + layout.scratch_bytes()
}

/// Chooses the route to a table that is not at hand.
#[derive(Clone)]
pub(super) struct Router {
    rules: Rules,
    pub max_table_bytes: u64,
    pub most_late_boxes: usize,
    pub small_table: u64,
    /// The bytes solved so far for late positions. Once they pass a whole table's, building that is cheaper.
    late_bytes: u64,
    /// One thread of a parallel job counts none, so that it never builds a large table of its own.
    pub counts_late_bytes: bool,
    has_small_targets: Option<bool>,
    whole_space: Option<Arc<Space>>,
    /// The sizes of the whole tables that are known to be out of reach, which spares laying them out again.
    out_of_reach: Vec<(TableKind, u64)>,
}

impl Router {
    pub fn new(rules: &Rules, max_table_bytes: Option<u64>) -> Self {
        Self {
            rules: rules.clone(),
            max_table_bytes: max_table_bytes.unwrap_or(u64::MAX),
            most_late_boxes: limits::SOLVE_AHEAD_BOXES,
            small_table: limits::SMALL_TABLE,
            late_bytes: 0,
            counts_late_bytes: true,
            has_small_targets: None,
            whole_space: None,
            out_of_reach: Vec::new(),
        }
    }

    pub fn whole_layout(&mut self, kind: TableKind) -> TableLayout {
        let space = self.whole_space.get_or_insert_with(|| Arc::new(Space::new(&self.rules, self.rules.start())));
        TableLayout::new(kind, space.clone())
    }

    #[inline]
    pub fn has_small_targets(&mut self) -> bool {
        if self.has_small_targets.is_none() {
            self.has_small_targets = Some(self.whole_layout(TableKind::Targets).bytes() <= limits::SMALL_TARGETS);
        }
        self.has_small_targets == Some(true)
    }

    fn is_saving_chance(&self, kind: TableKind) -> bool {
        self.rules.saves_rolls() && kind != TableKind::Expected
    }

    /// The largest table that is ever solved.
    fn largest(&self, kind: TableKind) -> u64 {
        match kind {
            TableKind::Duel => limits::LARGEST_DUEL,
            _ if self.is_saving_chance(kind) => limits::LARGEST_SAVING_TABLE,
            _ => limits::LARGEST_TABLE,
        }
    }

    /// The most open boxes that a position can have and be solved on its own.
    pub fn late_boxes(&self, kind: TableKind) -> usize {
        self.most_late_boxes.min(if self.is_saving_chance(kind) {
            limits::SAVING_SOLVE_AHEAD_BOXES
        } else {
            limits::SOLVE_AHEAD_BOXES
        })
    }

    pub fn may_solve(&self, layout: &TableLayout, runtime: &Runtime) -> bool {
        layout.bytes() <= self.max_table_bytes.min(self.largest(layout.kind))
            && runtime.allows_memory(memory_to_solve(layout))
    }

    /// The whole table's layout; or its size, if it can be neither built nor, with `has_files`, found.
    pub fn within_reach(&mut self, kind: TableKind, has_files: bool, runtime: &Runtime) -> Result<TableLayout, u64> {
        if let Some(&(_, bytes)) = self.out_of_reach.iter().find(|(each, _)| *each == kind) {
            return Err(bytes);
        }
        let layout = self.whole_layout(kind);
        if self.may_solve(&layout, runtime) || (has_files && layout.bytes() <= self.largest(kind)) {
            return Ok(layout);
        }
        self.out_of_reach.push((kind, layout.bytes()));
        Err(layout.bytes())
    }

    /// The route when the whole table's file has this fault.
    pub fn without_file(&self, whole: TableLayout, fault: Fault, state: State, runtime: &Runtime) -> Route {
        let open = self.rules.open(state).len();
        let late_is_cheaper = matches!(fault, Fault::Missing)
            && state != self.rules.start()
            && whole.bytes() > self.small_table
            && (open <= limits::CHEAP_BOXES || self.late_bytes < whole.bytes());
        let lacks_room = || {
            fault.is_lack_of_memory()
                || runtime.require_memory(Activity::Solving(whole.kind), memory_to_solve(&whole)).is_err()
        };
        if !self.may_solve(&whole, runtime)
            || (open <= self.late_boxes(whole.kind) && (late_is_cheaper || lacks_room()))
        {
            return self.without_whole(whole.kind, whole.bytes(), state, runtime);
        }
        Route::Whole(whole, fault)
    }

    /// The route that does without the whole table, which would take `bytes`.
    pub fn without_whole(&self, kind: TableKind, bytes: u64, state: State, runtime: &Runtime) -> Route {
        let open = self.rules.open(state).len();
        if open > self.late_boxes(kind) || matches!(kind, TableKind::EarlyTargets | TableKind::Duel) {
            return Route::TooEarly(self.too_early(kind, bytes, self.late_boxes(kind)));
        }
        let late = TableLayout::new(kind, Arc::new(Space::new(&self.rules, state)));
        if open > 0 && !self.may_solve(&late, runtime) {
            return Route::TooEarly(self.too_early(kind, bytes, open - 1));
        }
        Route::Late(late)
    }

    pub fn too_early(&self, table: TableKind, bytes: u64, open_boxes: usize) -> TooEarly {
        TooEarly { by_limit: bytes <= self.largest(table), ..TooEarly::of_size(&self.rules, table, bytes, open_boxes) }
    }

    pub fn count_late_solve(&mut self, late: &TableLayout) {
        if self.counts_late_bytes && self.rules.open(late.space.root()).len() > limits::CHEAP_BOXES {
            self.late_bytes += late.bytes();
        }
    }
}
