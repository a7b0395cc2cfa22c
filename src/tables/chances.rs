//! Which table serves a turn that is played for a target, or a game of two.

use std::sync::Arc;

use super::{Fault, Route, Solved, Supply, TableKind};
use crate::engine::{EARLY_BOXES, TableLayout};
use crate::rules::State;

impl Supply {
    /// The whole table of this kind, if it is in memory or mapped.
    #[inline]
    pub fn at_hand(&mut self, kind: TableKind) -> Option<Arc<Solved>> {
        self.cache.find(kind, self.rules.start())
    }

    /// Whether this is small enough to be solved, under the caller's limits.
    pub fn may_solve(&self, layout: &TableLayout) -> bool {
        self.router.may_solve(layout, &self.runtime)
    }

    /// Whether a whole table is built as soon as any of it is needed.
    pub fn is_small(&self, layout: &TableLayout) -> bool {
        layout.bytes() <= self.router.small_table
    }

    /// Whether the rules' whole target table is built in a moment.
    #[inline]
    pub fn has_small_targets(&mut self) -> bool {
        self.router.has_small_targets()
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
            Route::TooEarly(early) if early.is_by_limit() => true,
            Route::Late(_) => false,
            _ => return route,
        };
        match self.route(TableKind::EarlyTargets, self.rules.start()) {
            early @ Route::Ready(_) => early,
            early @ Route::Whole(..) if may_build => early,
            _ => route,
        }
    }

    /// The route to the whole table of the game of two, if there can be one.
    pub fn duel_route(&mut self) -> Option<Route> {
        if !self.rules.has_stages() || self.rules.saves_rolls() {
            return None;
        }
        Some(self.route(TableKind::Duel, self.rules.start()))
            .filter(|it| matches!(it, Route::Ready(_) | Route::Whole(..)))
    }
}
