//! Which table serves a state: one at hand, the whole one built, the states ahead solved in memory, or none yet.

use std::sync::Arc;

use super::{Fault, Solved, Supply, TableKind};
use crate::engine::{EARLY_BOXES, Pairing, Space, TableLayout};
use crate::error::Result;
use crate::limits;
use crate::rules::{Rules, State};
use crate::runtime::Activity;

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
    /// Whether the table could be built, but for the caller's limits.
    pub(crate) by_limit: bool,
}

impl TooEarly {
    /// For a table that is too large under any limit.
    pub(crate) fn of_size(rules: &Rules, table: TableKind, bytes: u64, open_boxes: usize) -> Self {
        let open_boxes = open_boxes.min(rules.slots().len() - 1);
        Self { from_round: rules.slots().len() - open_boxes + 1, open_boxes, table, bytes, by_limit: false }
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

pub(crate) fn memory_to_solve(layout: &TableLayout) -> u64 {
    layout.bytes() + layout.bytes() / 20 + layout.scratch_bytes()
}

impl Supply {
    /// How [`Self::get`] would come by its table. This may open a file, but solves nothing.
    #[inline]
    pub fn route(&mut self, kind: TableKind, state: State) -> Route {
        self.cache.find(kind, state).map_or_else(|| self.new_route(kind, state), Route::Ready)
    }

    fn new_route(&mut self, kind: TableKind, state: State) -> Route {
        if let Some(&(_, bytes)) = self.out_of_reach.iter().find(|(each, _)| *each == kind) {
            return self.without_whole(kind, bytes, state);
        }
        let layout = self.whole_layout(kind);
        let may_be_stored = self.storage.has_files() && layout.bytes() <= self.largest(kind);
        if !self.may_solve(&layout) && !may_be_stored {
            self.out_of_reach.push((kind, layout.bytes()));
            return self.without_whole(kind, layout.bytes(), state);
        }
        match self.open(kind, layout.bytes()) {
            Ok(table) => Route::Ready(self.cache.keep(Solved { layout, table })),
            Err(fault) => self.without_file(layout, fault, state),
        }
    }

    /// The route when the whole table's file has this fault.
    fn without_file(&self, whole: TableLayout, fault: Fault, state: State) -> Route {
        let open = self.rules.open(state).len();
        let late_is_cheaper = matches!(fault, Fault::Missing)
            && state != self.rules.start()
            && !self.is_small(&whole)
            && (open <= limits::CHEAP_BOXES || self.late_bytes < whole.bytes());
        let lacks_room = || {
            fault.is_lack_of_memory()
                || self.runtime.require_memory(Activity::Solving(whole.kind), memory_to_solve(&whole)).is_err()
        };
        if !self.may_solve(&whole) || (open <= self.late_boxes(whole.kind) && (late_is_cheaper || lacks_room())) {
            return self.without_whole(whole.kind, whole.bytes(), state);
        }
        Route::Whole(whole, fault)
    }

    /// The route that does without the whole table, which would take `bytes`.
    fn without_whole(&self, kind: TableKind, bytes: u64, state: State) -> Route {
        let open = self.rules.open(state).len();
        if open > self.late_boxes(kind) || matches!(kind, TableKind::EarlyTargets | TableKind::Duel) {
            return Route::TooEarly(self.too_early(kind, bytes, self.late_boxes(kind)));
        }
        let late = TableLayout::new(kind, Arc::new(Space::new(&self.rules, state)));
        if open > 0 && !self.may_solve(&late) {
            return Route::TooEarly(self.too_early(kind, bytes, open - 1));
        }
        Route::Late(late)
    }

    /// The route to the target curves of the states that a turn from `state` leads to. Where the whole table is
    /// large and not stored, the early rounds' own table stands in for it.
    pub fn target_route(&mut self, state: State) -> Route {
        let may_be_early = self.rules.open(state).len() > EARLY_BOXES && !self.rules.saves_rolls();
        if may_be_early && let Some(early) = self.at_hand(TableKind::EarlyTargets) {
            return Route::Ready(early);
        }
        let route = self.route(TableKind::Targets, state);
        let may_build = match &route {
            _ if !may_be_early => return route,
            Route::Whole(whole, Fault::Missing) if !self.is_small(whole) => true,
            Route::TooEarly(early) if early.by_limit => true,
            Route::Late(_) => false,
            _ => return route,
        };
        match self.route(TableKind::EarlyTargets, self.rules.start()) {
            early @ Route::Ready(_) => early,
            early @ Route::Whole(..) if may_build => early,
            _ => route,
        }
    }

    /// The route to the whole table of the game of two, if there can be one and it has this position.
    pub fn duel_route(&mut self, pairing: Pairing) -> Option<Route> {
        if !self.rules.has_stages() || self.rules.saves_rolls() {
            return None;
        }
        let route = self.route(TableKind::Duel, self.rules.start());
        let seat = match &route {
            Route::Ready(solved) => solved.layout.seat_of(pairing),
            Route::Whole(layout, _) => layout.seat_of(pairing),
            _ => None,
        };
        seat.map(|_| route)
    }

    /// The whole table's layout, if it may be built.
    pub fn buildable(&mut self, kind: TableKind) -> Result<TableLayout, TooEarly> {
        let layout = self.whole_layout(kind);
        if self.may_solve(&layout) {
            Ok(layout)
        } else {
            Err(self.too_early(kind, layout.bytes(), self.late_boxes(kind)))
        }
    }

    /// Whether a whole table is built as soon as any of it is needed.
    pub fn is_small(&self, layout: &TableLayout) -> bool {
        layout.bytes() <= self.small_table
    }

    pub(super) fn whole_layout(&mut self, kind: TableKind) -> TableLayout {
        let space = self.whole_space.get_or_insert_with(|| Arc::new(Space::new(&self.rules, self.rules.start())));
        TableLayout::new(kind, space.clone())
    }

    /// Whether the rules' whole target table is built in a moment.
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
    fn late_boxes(&self, kind: TableKind) -> usize {
        self.most_late_boxes.min(if self.is_saving_chance(kind) {
            limits::SAVING_SOLVE_AHEAD_BOXES
        } else {
            limits::SOLVE_AHEAD_BOXES
        })
    }

    /// Whether this is small enough to be solved, under the caller's limits.
    pub fn may_solve(&self, layout: &TableLayout) -> bool {
        layout.bytes() <= self.max_table_bytes.min(self.largest(layout.kind))
            && self.runtime.allows_memory(memory_to_solve(layout))
    }

    fn too_early(&self, table: TableKind, bytes: u64, open_boxes: usize) -> TooEarly {
        TooEarly { by_limit: bytes <= self.largest(table), ..TooEarly::of_size(&self.rules, table, bytes, open_boxes) }
    }
}
