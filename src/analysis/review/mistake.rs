//! Telling what sort of mistake a move was, from how it differs from the best.

use super::shape::{groups, is_early_chance, keeps_up, open_straights};
use crate::game::{BonusRace, Scorecard};
use crate::rules::{Action, Dice, Face};

/// What was wrong with a move. One that fits several kinds counts as the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum MistakeKind {
    /// Chance was written when another box or another roll was better.
    EarlyChance,
    /// The turn was ended when another roll was better.
    StoppedEarly,
    /// Dice were rolled again that were better written.
    RolledOn,
    /// A box was struck with 0 when another box was better.
    WrongZero,
    /// With the bonus still to win, dice that keep up with it were passed over, or an upper box was written short.
    NeglectedBonus,
    /// Dice of one face that were best held together were split, or given up for single dice.
    BrokenPair,
    /// The start of a straight was given up for dice of one face.
    MissedStraight,
    /// The best dice were held, and others with them.
    HeldTooMany,
    /// Any other wrong box.
    WrongBox,
    /// Any other wrong hold.
    WrongHold,
}

impl MistakeKind {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::EarlyChance => "early-chance",
            Self::StoppedEarly => "stopped-early",
            Self::RolledOn => "rolled-on",
            Self::WrongZero => "wrong-zero",
            Self::NeglectedBonus => "neglected-bonus",
            Self::BrokenPair => "broken-pair",
            Self::MissedStraight => "missed-straight",
            Self::HeldTooMany => "held-too-many",
            Self::WrongBox => "wrong-box",
            Self::WrongHold => "wrong-hold",
        }
    }

    pub(super) fn of(card: &Scorecard, dice: Dice, played: Action, best: Action) -> Self {
        match (played, best) {
            (Action::Score { category, .. }, _) if is_early_chance(card, category) => Self::EarlyChance,
            (Action::Score { .. }, Action::Keep(_)) => Self::StoppedEarly,
            (Action::Keep(_), Action::Score { .. }) => Self::RolledOn,
            (Action::Score { points: 0, .. }, _) => Self::WrongZero,
            (Action::Score { category, .. }, Action::Score { category: better, .. }) => {
                let keeps_up = |category| keeps_up(card, dice, category);
                let neglects = keeps_up(category) == Some(false) || keeps_up(better) == Some(true);
                if neglects && is_in_race(card) { Self::NeglectedBonus } else { Self::WrongBox }
            }
            (Action::Keep(held), Action::Keep(better)) => Self::of_hold(card, held, better),
        }
    }

    fn of_hold(card: &Scorecard, held: Dice, better: Dice) -> Self {
        let is_open = |face: Face| card.points(card.rules().categories()[face.index()]).is_none();
        let passes_over = |face: Face| is_open(face) && held.count(face) == 0 && groups(held).all(|own| !is_open(own));
        let has_group = groups(held).next().is_some();
        let splits = |face: Face| held.count(face) < better.count(face) && (held.count(face) > 0 || !has_group);
        if is_in_race(card) && has_group && groups(better).any(passes_over) {
            Self::NeglectedBonus
        } else if groups(better).any(splits) {
            Self::BrokenPair
        } else if has_group && starts_straight(card, better) {
            Self::MissedStraight
        } else if held.without(better).is_some() {
            Self::HeldTooMany
        } else {
            Self::WrongHold
        }
    }
}

fn is_in_race(card: &Scorecard) -> bool {
    card.rules().bonus_points() > 0 && matches!(card.bonus_race(), BonusRace::Short(_))
}

fn starts_straight(card: &Scorecard, held: Dice) -> bool {
    held.len() >= 3 && groups(held).next().is_none() && open_straights(card).next().is_some()
}
