//! A graded game in words.

mod steps;

use super::review_chart::worst_first;
use super::{Listing, Paragraph, Side, Text};
use crate::advice::Loss;
use crate::analysis::{Decision, Grade, Review};
use crate::game::{Phase, Strategy};
use crate::rules::Rules;
use crate::text;

/// Which decisions a review lists, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Listed {
    /// At most so many mistakes.
    Mistakes(usize),
    /// The correct decisions too.
    All,
}

impl Review {
    /// Each player's luck and mistakes, and then the decisions.
    pub fn paragraphs(&self, listed: Listed) -> Vec<Paragraph> {
        let rules = self.game().rules();
        let title =
            if self.is_finished() { text!("review-finished", rules) } else { text!("review-unfinished", rules) };
        let mut paragraphs =
            vec![Paragraph::Headline(title), Paragraph::Gap, Paragraph::Listing(self.summary()), Paragraph::Gap];
        paragraphs.extend(self.remarks(listed).into_iter().map(Paragraph::Sentence));

        let mut decisions = self.ranked(listed == Listed::All);
        let mistakes = decisions.iter().filter(|(_, decision)| decision.mistake.is_some()).count();
        let count = text!("review-count", mistakes, decisions = decisions.len());
        if let Listed::Mistakes(most) = listed {
            decisions.truncate(most.min(mistakes));
        }
        if decisions.is_empty() {
            paragraphs.push(Paragraph::Sentence(text!("review-unlisted", count)));
        } else {
            let keys = [Some(text!("review-listed", count)), self.order_key(), Some(text!("review-roll-key"))];
            paragraphs.extend(keys.into_iter().flatten().map(Paragraph::Sentence));
            paragraphs.extend([Paragraph::Gap, Paragraph::Listing(self.listing(&decisions))]);
        }
        paragraphs
    }

    /// How mistakes are ranked, where some may cost chance and others only points.
    pub fn order_key(&self) -> Option<Text> {
        self.has_goals().then(|| text!("review-order-key"))
    }

    /// The mistakes that [`Self::paragraphs`] would list, worst first, each with its player's seat.
    pub fn mistakes(&self) -> Vec<(usize, &Decision)> {
        self.ranked(false).into_iter().filter(|(_, decision)| decision.mistake.is_some()).collect()
    }

    /// The decisions with their seats, worst first.
    fn ranked(&self, of_everyone: bool) -> Vec<(usize, &Decision)> {
        let mut decisions: Vec<(usize, &Decision)> = Vec::new();
        for (seat, grade) in self.told() {
            if of_everyone || !self.errs_on_purpose(seat) {
                decisions.extend(grade.decisions.iter().map(|decision| (seat, decision)));
            }
        }
        decisions.sort_by(|a, b| worst_first(a.1, b.1));
        decisions
    }

    /// Whether a computer plays in this seat by a strategy that is not meant to be the best.
    pub(super) fn errs_on_purpose(&self, seat: usize) -> bool {
        self.game().players()[seat].computer().is_some_and(|strategy| strategy.goal() != strategy)
    }

    /// The seats and grades of the players who try their best.
    pub(super) fn judged(&self) -> impl Iterator<Item = (usize, &Grade)> {
        self.told().filter(|&(seat, _)| !self.errs_on_purpose(seat))
    }

    /// What the summary's heads mean, and what the moves are graded by where that is not plain.
    fn remarks(&self, listed: Listed) -> Vec<Text> {
        let mut remarks = vec![text!("review-par-key")];
        remarks.extend(match self.goal() {
            Strategy::Win => Some(text!("review-by-win")),
            Strategy::Target(target) => Some(text!("review-by-target", target)),
            _ => None,
        });
        remarks.extend(self.has_goals().then(|| text!("review-goal-key")));
        for (seat, grade) in self.told() {
            let (name, strategy) = (self.name(seat, 20), self.game().players()[seat].computer().unwrap_or_default());
            if self.errs_on_purpose(seat) && listed != Listed::All {
                remarks.push(text!("review-weak-computer", name));
            } else if grade.goal != self.goal() {
                remarks.push(text!("review-own-goal", name, strategy = strategy.to_string()));
            }
            let advised = grade.decisions.iter().filter(|each| each.is_advised && !each.is_forced).count();
            if advised > 0 {
                remarks.push(text!("review-advised", name = self.name(seat, 20), advised));
            }
        }
        remarks
    }

    fn has_goals(&self) -> bool {
        self.grades().iter().any(|grade| grade.goal.needs_chances())
    }

    fn is_finished(&self) -> bool {
        self.game().phase() == Phase::Over
    }

    pub(super) fn name(&self, seat: usize, width: usize) -> Text {
        Text::shortened(self.game().players()[seat].name().as_str(), width)
    }

    fn summary(&self) -> Listing {
        let mut heads = vec![text!("review-head-par"), text!("review-head-luck"), text!("review-head-mistakes")];
        heads.extend(self.has_goals().then(|| text!("review-head-for-goal")));
        heads.push(text!("review-head-unrecorded"));
        if self.is_finished() {
            heads.push(text!("review-head-total"));
        } else {
            heads.extend([text!("review-head-expected"), text!("review-head-so-far")]);
        }
        let mut listing = Listing::of_figures();
        listing.row(text!("review-head-player"), heads);
        for (seat, grade) in self.told() {
            let so_far = (!self.is_finished()).then(|| self.game().cards()[seat].total().into());
            let [par, luck, mistakes, for_goal, unrecorded, sum] = parts(grade);
            let for_goal = self.has_goals().then_some(for_goal);
            let cells = [Some(par), Some(luck), Some(mistakes), for_goal, Some(unrecorded), Some(sum), so_far];
            listing.row(self.name(seat, 20), cells.into_iter().flatten());
        }
        listing
    }

    fn listing(&self, decisions: &[(usize, &Decision)]) -> Listing {
        let rules = self.game().rules();
        let mut listing = Listing::new(&[Side::Right, Side::Left, Side::Right, Side::Left]);
        listing.row(text!("review-head-loss"), [text!("review-head-player")].into_iter().chain(decision_heads()));
        for &(seat, decision) in decisions {
            let loss = match decision.cost {
                Loss::Tie => Text::points_lost(0.0),
                cost => Text::loss(cost, self.has_goals()),
            };
            listing.row(loss, [self.name(seat, 8)].into_iter().chain(decision_cells(rules, decision)));
        }
        listing
    }
}

/// The heads over [`decision_cells`].
pub(super) fn decision_heads() -> [Text; 4] {
    [text!("review-head-roll"), text!("review-head-dice"), text!("review-head-played"), text!("review-head-better")]
}

pub(super) fn decision_cells(rules: &Rules, decision: &Decision) -> [Text; 4] {
    let roll = format!("{}.{}", decision.round, decision.roll);
    let better = if decision.mistake.is_some() { Text::brief(rules, decision.best) } else { Text::default() };
    [roll.into(), decision.dice.digits().into(), Text::brief(rules, decision.played), better]
}

/// Par, luck, mistakes, what the goal called for, unrecorded and their sum, in hundredths. Luck takes up the
/// rounding, so the line adds up.
fn parts(grade: &Grade) -> [Text; 6] {
    let [par, mistakes, for_goal, unrecorded, sum] =
        [grade.par, -grade.wasted(), -grade.for_goal(), grade.unrecorded, grade.expected]
            .map(|part| (100.0 * part).round() as i64);
    let rest = sum - par - mistakes - for_goal;
    let (luck, unrecorded) = if grade.luck == 0.0 { (0, rest) } else { (rest - unrecorded, unrecorded) };
    let plain = |part: i64| Text::decimal(part as f64 / 100.0, 2);
    let change = |part: i64| if part == 0 { plain(part) } else { Text::signed(part as f64 / 100.0, 2) };
    [plain(par), change(luck), change(mistakes), change(for_goal), change(unrecorded), plain(sum)]
}
