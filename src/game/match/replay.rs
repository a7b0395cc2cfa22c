//! Going through a game again as it was entered, with each repair made when it was made.

use super::{Entry, Match, Phase};
use crate::game::Scorecard;

/// A game that is being entered again.
pub(crate) struct Replay<'a> {
    table: Match,
    entries: &'a [Entry],
    /// How many times it has advanced.
    shown: usize,
}

/// The table at a decision.
#[derive(Clone, Debug)]
pub(crate) struct View {
    /// The seat and the column of the player who decides.
    pub seat: usize,
    pub card: Scorecard,
    /// Those of the others who were in the game.
    pub rivals: Vec<(usize, Scorecard)>,
    /// Whether the move was made with the advice known.
    pub advised: bool,
}

impl View {
    /// Makes it a view from `seat` and its `card`, where a repair has moved the turn or changed the rolls that it had.
    fn fit(&mut self, seat: usize, card: &Scorecard) {
        if self.seat != seat {
            self.rivals.retain(|&(rival, _)| rival != seat);
            self.rivals.push((self.seat, self.card.clone()));
            self.rivals.sort_by_key(|&(rival, _)| rival);
        }
        if self.seat != seat || self.card.saved_rolls() != card.saved_rolls() {
            (self.seat, self.card) = (seat, card.clone());
        }
    }
}

impl<'a> Replay<'a> {
    /// The game before its next entry, with that entry; and at last the game as it stands, with none.
    pub fn advance(&mut self) -> Option<(&Match, Option<&'a Entry>)> {
        if let Some(last) = self.shown.checked_sub(1) {
            self.table.enter(self.entries.get(last)?).expect("what was legal once is legal again");
        }
        self.shown += 1;
        Some((&self.table, self.entries.get(self.shown - 1)))
    }
}

impl Match {
    pub(crate) fn replay(&self) -> Replay<'_> {
        let table = Self::seated(&self.rules, self.founders.clone(), self.dealing);
        Replay { table, entries: &self.history, shown: 0 }
    }

    /// For each of [`Self::turns`], the table at each decision that was entered in it.
    pub(crate) fn views(&self) -> Vec<Vec<View>> {
        let (mut replay, mut views) = (self.replay(), Vec::<Vec<View>>::new());
        while let Some((table, next)) = replay.advance() {
            // A player who leaves takes an unfinished turn away.
            views.resize(table.turns.len(), Vec::new());
            if let (Phase::Decide { .. }, Some(&Entry::Played { seat, advised, .. })) = (table.phase(), next) {
                let rivals =
                    table.seats().filter(|&other| other != seat).map(|other| (other, table.cards[other].clone()));
                views[table.turns.len() - 1].push(View {
                    seat,
                    card: table.cards[seat].clone(),
                    rivals: rivals.collect(),
                    advised,
                });
            } else if let Some(&Entry::Cleared { seat, category }) = next
                && let Some(at) = table.turn_of(seat, category)
            {
                views.remove(at);
            }
        }
        for (turn, views) in self.draft().turns.iter().zip(&mut views) {
            views.iter_mut().for_each(|view| view.fit(turn.log.seat, &turn.card));
        }
        views
    }
}
