//! The order in which a fill mode lets boxes be written.

use super::{Mode, Rules, Slot, Slots};

impl Mode {
    /// The sheet's boxes in stages. Each stage is finished before the next begins, and is filled in any order.
    pub(super) fn stages(self, sheet: Slots) -> Vec<Slots> {
        let one_by_one = |slots: Slots| slots.iter().map(|slot| Slots::NONE.with(slot));
        match self {
            Self::Free => vec![sheet],
            Self::UpperFirst => one_by_one(Slots::UPPER).chain([sheet - Slots::UPPER]).collect(),
            Self::Forced => one_by_one(sheet).collect(),
            Self::Halves => vec![Slots::UPPER, sheet - Slots::UPPER],
            Self::Upward => Self::Forced.stages(sheet).into_iter().rev().collect(),
        }
    }
}

impl Rules {
    /// Whether the fill mode ever keeps a player from an open box.
    pub(crate) fn has_stages(&self) -> bool {
        self.0.stages.len() > 1
    }

    /// The boxes that the fill mode lets a player write next.
    #[inline]
    pub(crate) fn allowed(&self, filled: Slots) -> Slots {
        self.0.stages.iter().map(|&stage| stage - filled).find(|open| !open.is_empty()).unwrap_or_default()
    }

    /// The box that must be written next, if it is a stage of its own.
    pub(crate) fn due(&self, filled: Slots) -> Option<Slot> {
        let allowed = self.allowed(filled);
        allowed.iter().next().filter(|_| allowed.len() == 1 && self.0.stages.contains(&allowed))
    }

    /// The filled boxes that lie beyond the first unfinished stage.
    #[inline]
    pub(crate) fn filled_too_soon(&self, filled: Slots) -> Slots {
        let mut beyond = filled;
        for &stage in &self.0.stages {
            beyond = beyond - stage;
            if !filled.includes(stage) {
                break;
            }
        }
        beyond
    }

    /// Whether the fill mode can lead to exactly these boxes being filled.
    #[inline]
    pub(crate) fn in_order(&self, filled: Slots) -> bool {
        self.filled_too_soon(filled).is_empty()
    }

    /// The boxes that are certainly filled after so many turns, short of the whole game.
    pub(crate) fn filled_after(&self, turns: usize) -> Slots {
        let finished = self.0.stages.iter().scan(Slots::NONE, |filled, &stage| {
            *filled = *filled | stage;
            Some(*filled)
        });
        finished.take_while(|filled| filled.len() <= turns).last().unwrap_or_default()
    }

    /// Whether the fill mode lets `later` be written after `earlier`.
    pub(super) fn may_follow(&self, earlier: Slot, later: Slot) -> bool {
        let stage = |slot| self.0.stages.iter().position(|stage| stage.has(slot));
        later != earlier && stage(later) >= stage(earlier)
    }
}
