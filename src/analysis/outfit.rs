//! The tables that a simulation plays from, beside the expected points.

use crate::engine::Pairing;
use crate::game::Strategy;
use crate::limits;
use crate::rules::Rules;
use crate::tables::{Route, Supply, TableKind, TooEarly};

pub(super) struct Outfit {
    /// The whole tables to have at hand.
    pub tables: Vec<TableKind>,
    /// Beyond those, each game solves its own ending from this many open boxes.
    pub late_boxes: usize,
    /// Why those who play for a target must start by playing for points, if they must.
    pub too_early: Option<TooEarly>,
}

impl Outfit {
    /// The games are the same whatever tables are stored. This solves nothing.
    pub fn new(rules: &Rules, tables: &mut Supply, strategies: &[Strategy], games: u64) -> Self {
        let mut outfit = Self { tables: Vec::new(), late_boxes: limits::SIMULATED_BOXES, too_early: None };
        let has_target = strategies.iter().any(|strategy| matches!(strategy, Strategy::Target(_)));
        let mut estimates = strategies.contains(&Strategy::Win);
        if estimates && strategies.len() == 2 && tables.duel_route(Pairing::start(rules)).is_some() {
            outfit.tables.push(TableKind::Duel);
            estimates = false;
        }
        if !has_target && !estimates {
            return outfit;
        }
        let is_few = games * strategies.len() as u64 <= limits::FEW_SHEETS && !rules.saves_rolls();
        match tables.route(TableKind::Targets, rules.start()) {
            Route::TooEarly(early) => outfit.too_early = has_target.then_some(early),
            Route::Whole(layout, _) if is_few && !has_target && !tables.is_small(&layout) => {
                outfit.late_boxes = limits::CURVE_BOXES + limits::HAND_OVER_STEPS;
            }
            _ => outfit.tables.push(TableKind::Targets),
        }
        outfit
    }
}
