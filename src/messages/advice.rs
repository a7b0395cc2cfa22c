//! Advice in words: the best move, what it is worth, and the other options.

use super::{Listing, Paragraph, Text};
use crate::advice::{Advice, Choice, Loss, POINTS_TIE};
use crate::game::Strategy;
use crate::rules::{Action, Dice, Rules};
use crate::text;

/// Advice, with what it was given for.
#[derive(Clone, Copy)]
pub(crate) struct Ranking<'a> {
    pub rules: &'a Rules,
    pub advice: &'a Advice,
    pub dice: Dice,
    pub rolls_left: u8,
    pub goal: Strategy,
    pub total: Option<u32>,
}

pub(super) fn too_early(round: usize) -> Text {
    text!("advice-too-early", round)
}

/// A solved chance of 1 may be a rounded one, so it is not called certain.
pub(super) fn solved_chance(probability: f64) -> Text {
    Text::chance(probability.min(1f64.next_down()))
}

impl Ranking<'_> {
    /// Why the advice is by expected score although the goal is another: it is too early, or no move can change
    /// whether the goal is met.
    pub fn fallback(self) -> Option<Text> {
        if let Some(round) = self.advice.chances_from_round() {
            return Some(too_early(round));
        }
        let all = |probability| self.advice.choices().iter().all(|choice| choice.probability == Some(probability));
        Some(match self.goal {
            Strategy::Target(target) if self.total >= Some(target) => text!("advice-target-reached", target),
            Strategy::Target(target) if all(0.0) => text!("advice-target-lost", target),
            Strategy::Target(target) if all(1.0) => text!("advice-target-certain", target),
            Strategy::Win if all(0.0) => text!("advice-win-lost"),
            Strategy::Win if all(1.0) => text!("advice-win-certain"),
            _ => return None,
        })
    }

    /// The best move as the thing to do.
    pub fn headline(self) -> Paragraph {
        Paragraph::Headline(Text::instruction(self.rules, self.advice.best().action, self.dice, self.rolls_left))
    }

    /// What the best move is worth, and what playing for points would do instead.
    pub fn worth(self) -> Vec<Paragraph> {
        let best = self.advice.best();
        let points = match best.expected {
            Some(expected) => text!("advice-expected", points = Text::decimal(expected, 2)),
            None => text!("advice-to-come", points = Text::decimal(best.remaining, 2)),
        };
        [self.goal_line(), Some(points), self.for_points()].into_iter().flatten().map(Paragraph::Sentence).collect()
    }

    fn goal_line(self) -> Option<Text> {
        let best = self.advice.best();
        if let (Strategy::Target(target), Some(total)) = (self.goal, self.total)
            && total < target
            && matches!(best.action, Action::Score { points, bonus, extra_bonus, .. }
                if total + points + bonus + extra_bonus >= target)
        {
            return Some(text!("advice-target-secured", target));
        }
        self.fallback().or_else(|| {
            let chance = solved_chance(best.probability?);
            Some(match self.goal {
                Strategy::Target(target) => text!("advice-target-chance", target, chance),
                _ if self.advice.is_exact() => text!("advice-win-exact", chance),
                _ => text!("advice-win-estimate", chance),
            })
        })
    }

    fn for_points(self) -> Option<Text> {
        let best = self.advice.best();
        let richer = |most: &Choice, each: &Choice| each.remaining > most.remaining + POINTS_TIE;
        let richest =
            self.advice.choices().iter().fold(best, |most, each| if richer(most, each) { each } else { most });
        let Loss::Chance { lost, best: chance } = self.advice.loss(richest) else { return None };
        let (points, chance) = (Text::points_lost(richest.remaining - best.remaining), Text::chance_lost(lost, chance));
        let option = Text::brief(self.rules, richest.action);
        Some(match richest.action {
            Action::Keep(_) => text!("advice-for-points-hold", option, points, chance),
            Action::Score { .. } => text!("advice-for-points-write", option, points, chance),
        })
    }

    /// The options after the best, up to `top` in all, and how many of the rest tie with the best.
    pub fn options(self, top: usize) -> Vec<Paragraph> {
        let others = &self.advice.choices()[1..];
        let (listed, unlisted) = others.split_at(others.len().min(top.saturating_sub(1)));
        let listing = (!listed.is_empty()).then(|| Paragraph::Listing(self.listing(listed.iter(), false)));
        let ties = unlisted.iter().filter(|choice| self.advice.loss(choice) == Loss::Tie).count();
        listing.into_iter().chain((ties > 0).then(|| Paragraph::Sentence(text!("advice-more-ties", ties)))).collect()
    }

    /// Every option after the best, worst first, for a screen that the top of the list would scroll off.
    pub fn options_upwards(self) -> Paragraph {
        Paragraph::Listing(self.listing(self.advice.choices()[1..].iter().rev(), true))
    }

    fn listing<'a>(self, choices: impl Iterator<Item = &'a Choice>, heads_below: bool) -> Listing {
        let best = self.advice.best();
        let chances = self.advice.choices().iter().any(|choice| choice.probability.is_some() && choice.loss > 0.0);
        let heads = |listing: &mut Listing| {
            let points =
                if best.expected.is_some() { text!("advice-head-expected") } else { text!("advice-head-to-come") };
            let heads = [chances.then(|| text!("advice-head-chance")), Some(points), Some(text!("advice-head-costs"))];
            listing.row(text!("advice-head-options"), heads.into_iter().flatten());
        };
        let mut listing = Listing::of_figures();
        heads(&mut listing);
        for choice in choices {
            let cells = [
                choice.probability.filter(|_| chances).map(solved_chance),
                Some(Text::decimal(choice.expected.unwrap_or(choice.remaining), 2)),
                Some(Text::loss(self.advice.loss(choice), best.probability.is_some())),
            ];
            listing.row(Text::option(self.rules, choice.action, self.dice), cells.into_iter().flatten());
        }
        if heads_below {
            heads(&mut listing);
        }
        listing
    }
}
