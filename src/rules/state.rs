//! The state between turns, and the moves that lead from one to the next.

use super::{Joker, Rules, Slot, Slots};
use crate::rules::lattice::Node;

/// All that the rest of a game depends on, but for saved rolls. Sheets with the same future have equal states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct State {
    pub filled: Slots,
    /// The smallest sum of the open upper boxes that wins the bonus; 0 once it is won or out of reach.
    pub need: u8,
    /// Whether the Yatzy box holds points, for as long as an extra bonus or an open box depends on that.
    pub extras: bool,
}

impl State {
    /// A number of its own, for sorting.
    pub fn key(self) -> u32 {
        (self.filled.lower_bits() << 14 | usize::from(self.extras) << 13 | self.filled.upper_bits() << 7) as u32
            | u32::from(self.need)
    }
}

/// Writing points in a box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub slot: Slot,
    pub points: u16,
    pub wins_bonus: bool,
    /// The extra bonus for another Yahtzee, or 0.
    pub extra: u16,
    /// All that the total grows by: the points and either bonus.
    pub gain: u16,
    pub next: State,
}

impl Rules {
    pub(crate) fn start(&self) -> State {
        self.state(Slots::NONE, 0, false)
    }

    /// The state of a sheet with this upper sum, whose Yatzy box does or does not hold points.
    pub(crate) fn state(&self, filled: Slots, upper_sum: u16, has_yatzy: bool) -> State {
        let short = u16::from(self.0.tracked_threshold).saturating_sub(upper_sum);
        State { filled, need: self.need(filled, short as u8), extras: has_yatzy && self.yatzy_matters(filled) }
    }

    /// Whether the rest of the game depends on what the Yatzy box holds.
    #[inline]
    pub(crate) fn yatzy_matters(&self, filled: Slots) -> bool {
        self.0.sheet.extra_bonus > 0 || !filled.includes(self.0.after_yatzy)
    }

    /// The boxes that can take only a 0 in this state.
    #[inline]
    pub(crate) fn locked(&self, state: State) -> Slots {
        if state.extras { Slots::NONE } else { self.0.after_yatzy }
    }

    #[inline]
    pub(crate) fn may_score(&self, state: State, slot: Slot) -> bool {
        !self.locked(state).has(slot)
    }

    /// Whether there is a chance of the bonus to speak of.
    pub(crate) fn tracks_bonus(&self) -> bool {
        self.0.tracked_threshold > 0
    }

    /// Rounds the distance to the bonus up to a sum that the open boxes can make. With only Sixes open, being
    /// 1 short and being 6 short are the same game.
    #[inline(always)]
    pub(crate) fn need(&self, filled: Slots, short: u8) -> u8 {
        self.0.rounded_up[(Slots::UPPER - filled).upper_bits()][usize::from(short)]
    }

    pub(crate) fn open(&self, state: State) -> Slots {
        self.slots() - state.filled
    }

    /// The most rolls that a turn can add to those saved.
    #[inline]
    pub(crate) fn spare_rolls(&self) -> usize {
        self.kept(self.rolls() - 1).into()
    }

    /// The rolls that are saved when a box is written with these in hand.
    #[inline]
    pub(crate) fn kept(&self, in_hand: u8) -> u8 {
        if self.saves_rolls() { in_hand } else { 0 }
    }

    /// How many numbers of saved rolls, from 0 up, a state can have.
    #[inline]
    pub(crate) fn rungs(&self, state: State) -> usize {
        state.filled.len() * self.spare_rolls() + 1
    }

    /// Writes `points` in a box, with no extra bonus.
    #[inline(always)]
    pub(crate) fn write(&self, state: State, slot: Slot, points: u16) -> Move {
        let mut next = State { filled: state.filled.with(slot), ..state };
        let mut wins_bonus = false;
        if slot.is_upper() && state.need > 0 {
            wins_bonus = points >= state.need.into();
            next.need = self.need(next.filled, state.need.saturating_sub(points as u8));
        } else if !slot.is_upper() {
            let has_yatzy = if Some(slot) == self.yatzy_slot() { points > 0 } else { state.extras };
            next.extras = has_yatzy && self.yatzy_matters(next.filled);
        }
        let gain = points + if wins_bonus { self.0.sheet.bonus_points } else { 0 };
        Move { slot, points, wins_bonus, extra: 0, gain, next }
    }

    /// The rolls to which the joker and extra-bonus rules apply when these boxes are filled.
    pub(crate) fn special_rolls(&self, filled: Slots) -> &[Node] {
        if (filled & self.0.opens_special_rolls).is_empty() { &[] } else { &self.0.alike }
    }

    /// The face of a roll that is among the [`Self::special_rolls`], from 0.
    #[inline]
    pub(crate) fn special_face(&self, state: State, roll: Node) -> Option<usize> {
        self.special_rolls(state.filled).iter().position(|&special| special == roll)
    }

    /// The boxes that may be written with this roll. The joker rule chooses among those that the fill mode allows.
    #[inline]
    pub(crate) fn writable(&self, state: State, roll: Node) -> Slots {
        let allowed = self.allowed(state.filled);
        let Some(face) = self.special_face(state, roll).filter(|_| self.0.sheet.joker == Some(Joker::Forced)) else {
            return allowed;
        };
        let preferred = [allowed & Slots::NONE.with(Slot::new(face)), allowed - Slots::UPPER];
        preferred.into_iter().find(|choice| !choice.is_empty()).unwrap_or(allowed)
    }

    /// As [`Self::moves_on`], for a roll that earns no first-roll points.
    #[inline]
    pub(crate) fn moves(&self, state: State, roll: Node) -> impl Iterator<Item = Move> {
        self.moves_on(state, roll, false)
    }

    /// Every move that can be made with this roll, in sheet order.
    #[inline]
    pub(crate) fn moves_on(&self, state: State, roll: Node, is_first: bool) -> impl Iterator<Item = Move> {
        let (slots, face) = (self.writable(state, roll), self.special_face(state, roll));
        let joker = face.is_some_and(|face| self.0.sheet.has_jokers() && state.filled.has(Slot::new(face)));
        let extra = if face.is_some() && state.extras { self.0.sheet.extra_bonus } else { 0 };
        let (earned, outcomes, locked) = (self.outcome_ids(roll, is_first), self.all_outcomes(), self.locked(state));
        slots.iter().map(
            #[inline(always)]
            move |slot| {
                let mut points = outcomes[usize::from(earned[slot.index()])].points;
                if joker {
                    points = points.max(self.0.sheet.boxes[slot.index()].score(roll.dice(), true));
                }
                let plain = self.write(state, slot, if locked.has(slot) { 0 } else { points });
                Move { extra, gain: plain.gain + extra, ..plain }
            },
        )
    }

    /// Whether a turn that earned an extra bonus can have left these points in this box.
    pub(crate) fn fits_extra(&self, slot: Slot, points: Option<u16>) -> bool {
        let follows_yatzy = self.yatzy_slot().is_some_and(|yatzy| self.may_follow(yatzy, slot));
        let rule = &self.0.sheet.boxes[slot.index()];
        let joker = self.0.sheet.has_jokers();
        let earns = |dice| [0, rule.served(dice)].map(|served| rule.score(dice, joker) + served);
        let fits = |points| points == 0 || self.0.alike.iter().any(|roll| earns(roll.dice()).contains(&points));
        follows_yatzy && points.is_none_or(fits)
    }

    /// What each further turn might add in extra bonuses.
    pub(crate) fn extra_at_stake(&self, state: State) -> u32 {
        if state.extras || (state.filled & self.0.opens_special_rolls).is_empty() {
            self.0.sheet.extra_bonus.into()
        } else {
            0
        }
    }

    /// A bound on the points still to come. It is exact unless something depends on the Yatzy box.
    pub(crate) fn most_remaining(&self, state: State) -> u32 {
        let open = self.open(state);
        let boxes: u32 = open.iter().map(|slot| u32::from(self.most_in(slot))).sum();
        let bonus = if state.need > 0 { self.0.sheet.bonus_points } else { 0 };
        let extra_turns = (open - self.0.opens_special_rolls).len();
        boxes + u32::from(bonus) + self.extra_at_stake(state) * extra_turns as u32
    }
}
