//! Which games of two are solved exactly, and from what: a memo, a solve on the spot, or a whole table.

use std::sync::Arc;

use crate::engine::{Duel, DuelSeat, Duels, Pairing, TableLayout};
use crate::error::Result;
use crate::limits;
use crate::rules::{Move, Rules};
use crate::tables::{Damage, Route, Solved, Supply, TableKind};

/// Where a game's chances come from.
pub(super) enum DuelRoute {
    Memo,
    /// A late one is solved on the spot.
    Table(Route),
}

/// A game's chances, for the player who is to move in it.
pub(super) enum DuelChances<'a> {
    Memo(&'a mut Duels, &'a Rules),
    Table(Arc<Solved>, DuelSeat),
}

pub(super) struct Duellist {
    rules: Rules,
    memo: Duels,
    /// The last game that was solved on the spot. It serves all of its later turns.
    recent: Option<Arc<Solved>>,
    /// A bulk job has no time for that.
    pub solves_on_the_spot: bool,
}

impl Duellist {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), memo: Duels::new(rules), recent: None, solves_on_the_spot: true }
    }

    /// `None` if the game is too large, or the caller's limits forbid it. This solves nothing.
    pub fn route(&self, tables: &mut Supply, pairing: Pairing) -> Option<DuelRoute> {
        let rules = &self.rules;
        let open = rules.open(pairing.mover).len().max(rules.open(pairing.waiter).len());
        if rules.saves_rolls() || (open > limits::EXACT_DUEL_BOXES && !rules.has_stages()) {
            return None;
        }
        if open <= limits::DUEL_MEMO_BOXES {
            return Some(DuelRoute::Memo);
        }
        let at_hand = self.recent.clone().into_iter().chain(tables.at_hand(TableKind::Duel));
        if let Some(solved) = at_hand.into_iter().find(|solved| solved.layout.seat_of(pairing).is_some()) {
            return Some(DuelRoute::Table(Route::Ready(solved)));
        }
        if !self.solves_on_the_spot {
            return None;
        }
        if open > limits::EXACT_DUEL_BOXES
            && let Some(whole) = tables.duel_route(pairing)
        {
            return Some(DuelRoute::Table(whole));
        }
        let layout = TableLayout::of_duel(rules, pairing);
        let fits = (open <= limits::EXACT_DUEL_BOXES || layout.bytes() <= limits::LARGEST_LATE_DUEL)
            && tables.may_solve(&layout);
        fits.then_some(DuelRoute::Table(Route::Late(layout)))
    }

    /// Follows the route that was found for `pairing`.
    pub fn solve(&mut self, tables: &mut Supply, route: DuelRoute, pairing: Pairing) -> Result<DuelChances<'_>> {
        let solved = match route {
            DuelRoute::Memo => return Ok(DuelChances::Memo(&mut self.memo, &self.rules)),
            DuelRoute::Table(Route::Late(layout)) => {
                self.recent = None;
                self.recent.insert(Arc::new(tables.solve_on_the_spot(layout)?)).clone()
            }
            DuelRoute::Table(route) => tables.follow(route)?.required()?,
        };
        let seat = solved.layout.seat_of(pairing).expect("the route was chosen for this position");
        Ok(DuelChances::Table(solved, seat))
    }
}

impl DuelChances<'_> {
    /// The mover's share of first place: before the turn, or after it has ended with `written`.
    #[inline]
    pub fn chance(&mut self, pairing: Pairing, written: Option<&Move>) -> Result<f64, Damage> {
        let Pairing { mover, waiter: rival, lead, mover_opens } = pairing;
        let (player, lead) = written.map_or((mover, lead), |written| (written.next, lead + i32::from(written.gain)));
        match self {
            Self::Memo(memo, rules) => {
                let duel = Duel { player, rival, rival_moves: false, rival_opens: !mover_opens };
                Ok(memo.chance(if written.is_some() { duel.after_a_turn(rules) } else { duel }, lead).into())
            }
            Self::Table(solved, seat) => solved.duel_chance(*seat, [player, rival], lead),
        }
    }
}
