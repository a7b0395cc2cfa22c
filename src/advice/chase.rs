//! What a player who holds some dice is after.
//!
//! Where best play leads does not tell that, since best play often drops a poor plan after one roll. So this looks
//! for the score that the hold does most for, if every roll left is spent on it.

use std::convert::Infallible;

use super::merit::{Aim, Merit, is_visibly_more};
use crate::engine::Turn;
use crate::rules::lattice::Node;
use crate::rules::{Needs, Rules, Slot, State};

/// An upper box comes before a lower one that the same dice would fill, as it does in a player's mind.
const UPPER_WEIGHT: f64 = 1.5;
const CERTAIN: f64 = 1.0 - 1e-9;

/// How many points in an upper box keep up with the bonus: equally many dice of each face.
pub(super) fn pace(rules: &Rules, slot: Slot) -> u32 {
    rules.bonus_threshold().div_ceil(21) * (slot.index() as u32 + 1)
}

/// A hold, and the one that it is set against, if the other move is a hold.
pub(super) struct Chase<'a> {
    pub rules: &'a Rules,
    pub state: State,
    pub held: Node,
    pub other: Option<Node>,
    pub in_hand: u8,
}

impl Chase<'_> {
    /// What the hold gains, or how it differs from the other for no gain.
    pub fn merit(&self) -> Option<Merit> {
        let allowed = self.rules.allowed(self.state.filled);
        let takes_anything =
            |slot| self.rules.box_rule(self.rules.category(slot)).is_some_and(|rule| *rule.needs() == Needs::Any);
        // Any high die helps Chance, so that is an aim only for want of others.
        let best_among = |fallbacks: bool| {
            let slots = allowed.iter().filter(|&slot| takes_anything(slot) == fallbacks);
            slots.flat_map(|slot| self.aims(slot)).reduce(|best, next| if next.1 > best.1 { next } else { best })
        };
        let sought = (self.held != Node::EMPTY).then(|| best_among(false).or_else(|| best_among(true))).flatten();
        sought.map(|(aim, _)| Merit::Chases { aim, rolls: self.rolls() }).or_else(|| {
            let (held, other) = (self.held.dice(), self.other?.dice());
            let more = held.without(other).map(|dice| Merit::KeepsMore { dice });
            more.or(other.without(held).map(|dice| Merit::KeepsFewer { dice }))
        })
    }

    /// Saved rolls count only up to a turn's worth: with many, anything can be had.
    fn rolls(&self) -> u8 {
        self.in_hand.min(self.rules.rolls() - 1)
    }

    /// The scores in a box that the hold makes likelier, each with a weight.
    fn aims(&self, slot: Slot) -> Vec<(Aim, f64)> {
        let (rules, mut aims) = (self.rules, Vec::new());
        let scores = &rules.outcomes(slot)[1..];
        let least = if slot.is_upper() { pace(rules, slot).min(rules.most_in(slot).into()) } else { 0 };
        for (at, score) in scores.iter().enumerate().filter(|(_, score)| u32::from(score.points) >= least) {
            let Ok(turn) = Turn::new::<Infallible>(rules, self.state, 0, |written, _| {
                Ok(f64::from(written.slot == slot && written.points >= score.points))
            });
            let chance_after = |hold: Node| turn.holds(self.rolls())[hold.index()].min(1.0);
            let (chance, other) = (chance_after(self.held), chance_after(self.other.unwrap_or(Node::EMPTY)));
            // Set against a box, a score that is there for the taking is no reason to roll on.
            if !is_visibly_more(chance, other) || (self.other.is_none() && chance > CERTAIN) {
                continue;
            }
            let worth = match at {
                _ if slot.is_upper() => UPPER_WEIGHT * f64::from(score.points),
                0 => scores[scores.len() / 2].points.into(),
                _ => score.points.into(),
            };
            let aim = Aim {
                category: rules.category(slot),
                at_least: (at > 0).then_some(score.points.into()),
                chance,
                other: self.other.map(|_| other).filter(|&other| other > 0.0),
            };
            aims.push((aim, (chance - other) * worth));
        }
        aims
    }
}
