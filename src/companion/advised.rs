//! Which moves are advised: those whose advice was shown first, or that replace an undone one that the coach spoke of.

use super::{Companion, GameEvent, Verdict};
use crate::game::{Entry, Guidance, Match, Phase};
use crate::rules::{Dice, Slots};

/// What tells a decision from the others of its game, through any undo or repair.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct DecisionKey {
    seat: usize,
    filled: Slots,
    dice: Dice,
    rolls_left: u8,
}

impl DecisionKey {
    fn of(game: &Match) -> Option<Self> {
        let (seat, Phase::Decide { dice, rolls_left }) = (game.seat(), game.phase()) else { return None };
        Some(Self { seat, filled: game.cards()[seat].filled(), dice, rolls_left })
    }
}

impl Companion {
    /// Remembers the decisions whose best move these events give away.
    pub(super) fn note_revealed(&mut self, events: &[GameEvent]) {
        for event in events {
            let game = match event {
                GameEvent::Advised(_) | GameEvent::Why { earlier: None, .. } => Some(self.record.game()),
                GameEvent::Judged(_) | GameEvent::Why { .. } => self.decision.as_ref().map(|made| &made.before),
                _ => None,
            };
            self.revealed.extend(game.and_then(DecisionKey::of));
        }
    }

    /// Whether a person's move would be advised if it were made now.
    pub(super) fn is_advised(&self) -> bool {
        let game = self.game();
        let Some(key) = DecisionKey::of(game).filter(|key| game.players()[key.seat].computer().is_none()) else {
            return false;
        };
        let guidance = self.record.preferences().guidance;
        let is_shown_elsewhere = self.withholds_advice && guidance == Guidance::Advise;
        // A resumed game has only its record, where the undone move tells what was said of it.
        let replaces_judged = match (game.undone().first(), &self.counsel) {
            (Some(Entry::Played { advised: true, .. }), _) => true,
            (Some(&Entry::Played { action, .. }), Some(counsel)) => {
                Verdict::on(action, &counsel.advice, guidance).is_some()
            }
            _ => false,
        };
        is_shown_elsewhere || replaces_judged || self.revealed.contains(&key)
    }
}
