//! The whole answer to a question in words, with where the best options lead.

use super::advice::{Ranking, solved_chance};
use super::{Listing, Paragraph, Text};
use crate::advice::{BoxChance, Choice, Explanation, Goal, Loss};
use crate::formats::Answer;
use crate::game::Strategy;
use crate::rules::Category;
use crate::text;

/// How many of an option's endings an explanation lists.
const ENDINGS: usize = 6;
/// A less likely ending has no row of its own.
const LIKELY: f64 = 0.005;

impl Answer {
    /// The best move and what it is worth, the other options up to `top` in all, and any explanation.
    pub fn paragraphs(&self, top: usize) -> Vec<Paragraph> {
        let (ranking, opponents) = (self.ranking(), self.opponents());
        let mut paragraphs = vec![ranking.headline()];
        if !opponents.is_empty() {
            paragraphs.push(Paragraph::Sentence(text!("advice-opponents", names = Text::list(opponents))));
        }
        paragraphs.extend(ranking.worth());
        for part in [ranking.options(top), self.own_move().into_iter().collect(), self.explained()] {
            if !part.is_empty() {
                paragraphs.push(Paragraph::Gap);
                paragraphs.extend(part);
            }
        }
        paragraphs
    }

    /// Why the advice is by expected score, if the goal is another.
    pub(crate) fn note(&self) -> Option<Text> {
        self.ranking().fallback()
    }

    /// Each opponent's name, or else its number.
    pub(crate) fn opponents(&self) -> Vec<Text> {
        let count = if let Goal::Win(opponents) = &self.question().goal { opponents.len() } else { 0 };
        let unnamed = (1..=count.saturating_sub(self.names.len())).map(|number| text!("advice-opponent", number));
        unnamed.chain(self.names.iter().map(Text::from)).take(count).collect()
    }

    fn ranking(&self) -> Ranking<'_> {
        let (question, advice) = (self.question(), self.advice());
        Ranking {
            rules: question.sheet.rules(),
            advice,
            dice: question.dice,
            rolls_left: advice.rolls_in_hand(),
            goal: self.question().goal.strategy(),
            total: advice.total(),
        }
    }

    /// The rank and cost of the question's own move. Tied options share a rank.
    fn own_move(&self) -> Option<Paragraph> {
        let (own, advice) = (self.own_choice()?, self.advice());
        let option = Text::brief(self.question().sheet.rules(), own.action);
        let is_ahead = |each: &&Choice| (each.probability, each.remaining) != (own.probability, own.remaining);
        let (rank, count) = (1 + advice.choices().iter().take_while(is_ahead).count(), advice.choices().len());
        Some(Paragraph::Sentence(match advice.loss(own) {
            Loss::Tie if own == advice.best() => text!("explain-move-best", option),
            Loss::Tie => text!("explain-move-tie", option),
            Loss::Points(lost) => text!("explain-move-points", option, rank, count, points = Text::points_lost(lost)),
            Loss::Chance { lost, best } => {
                text!("explain-move-chance", option, rank, count, chance = Text::chance_lost(lost, best))
            }
        }))
    }

    /// The options side by side, with a row for each box that any of them is likely to end in.
    fn explained(&self) -> Vec<Paragraph> {
        if self.explanations().is_empty() {
            return Vec::new();
        }
        let rules = self.question().sheet.rules();
        let (choices, all): (Vec<&Choice>, Vec<&Explanation>) =
            self.explanations().iter().map(|(choice, each)| (choice, each)).unzip();
        let heads = choices.iter().map(|choice| Text::brief(rules, choice.action));
        let mut listing = Listing::headed(text!("explain-head"), heads);
        let (made, zeros) = (likely(&all, BoxChance::made_chance), likely(&all, |ending| ending.zero_chance));
        for &category in &made {
            listing.row(Text::box_name(rules, category), all.iter().map(|each| made_cell(each, category)));
        }
        for &category in &zeros {
            let cell =
                |each: &&Explanation| bare_cell(ending_in(each, category).map_or(0.0, |ending| ending.zero_chance));
            listing.row(
                text!("advice-brief-write", points = 0, box = Text::box_name(rules, category)),
                all.iter().map(cell),
            );
        }
        let unlisted = |ending: &BoxChance| {
            let outside = |listed: &[Category], chance| if listed.contains(&ending.category) { 0.0 } else { chance };
            outside(&made, ending.made_chance()) + outside(&zeros, ending.zero_chance)
        };
        let elsewhere: Vec<f64> = all.iter().map(|each| each.endings.iter().map(unlisted).sum()).collect();
        if elsewhere.iter().any(|&chance| chance > 0.0) {
            listing.row(text!("explain-other-box"), elsewhere.into_iter().map(bare_cell));
        }
        listing.rule();
        listing.row(text!("explain-points"), all.iter().map(|each| Text::decimal(mean_points(each), 1)));
        if all.iter().any(|each| each.later_cost.is_some())
            && self.question().sheet.filled().len() + 1 < rules.slots().len()
        {
            let cell = |cost: Option<f64>| cost.map_or_else(|| "-".into(), |cost| Text::decimal(cost, 1));
            listing.row(text!("explain-later-cost"), all.iter().map(|each| cell(each.later_cost)));
        }
        if rules.bonus_points() > 0 {
            // With saved rolls, the chance can be too costly to work out.
            let absent = || if rules.saves_rolls() { Text::from("?") } else { text!("explain-settled") };
            let cell = |chance: Option<f64>| chance.map_or_else(absent, Text::percent);
            listing.row(text!("explain-bonus"), all.iter().map(|each| cell(each.bonus_chance)));
        }
        listing.row(text!("explain-to-come"), choices.iter().map(|choice| Text::decimal(choice.remaining, 2)));
        if choices[0].probability.is_some() {
            let label = match self.question().goal.strategy() {
                Strategy::Target(target) => text!("explain-target", target),
                _ => text!("explain-win"),
            };
            listing.row(label, choices.iter().filter_map(|choice| choice.probability).map(solved_chance));
        }
        let reason = self.reason().map(|reason| Paragraph::Sentence(Text::joined(reason.sentences(), " ")));
        let table = [Paragraph::Gap, Paragraph::Listing(listing), Paragraph::Sentence(text!("explain-key"))];
        reason.into_iter().chain(table).collect()
    }
}

/// The boxes that any of the options is likely to end in by this measure, those of the best option first.
fn likely(all: &[&Explanation], chance: fn(&BoxChance) -> f64) -> Vec<Category> {
    let mut boxes = Vec::new();
    for explanation in all {
        let mut endings: Vec<&BoxChance> =
            explanation.endings.iter().filter(|ending| chance(ending) >= LIKELY).collect();
        endings.sort_by(|a, b| chance(b).total_cmp(&chance(a)));
        for ending in endings.into_iter().take(ENDINGS) {
            if !boxes.contains(&ending.category) {
                boxes.push(ending.category);
            }
        }
    }
    boxes
}

fn ending_in(explanation: &Explanation, category: Category) -> Option<&BoxChance> {
    explanation.endings.iter().find(|ending| ending.category == category)
}

fn made_cell(explanation: &Explanation, category: Category) -> Text {
    let Some(ending) = ending_in(explanation, category).filter(|ending| ending.made_chance() > 0.0) else {
        return bare_cell(0.0);
    };
    let points = ending.chance * ending.points / ending.made_chance();
    // The chances line up if the points have one width.
    let padding = if points < 9.95 { " " } else { "" };
    let points = Text::joined([padding.into(), Text::decimal(points, 1)], "");
    text!("explain-ending", chance = Text::percent(ending.made_chance()), points)
}

/// A chance with no points after it, in line with those that have them.
fn bare_cell(chance: f64) -> Text {
    let chance = if chance > 0.0 { Text::percent(chance) } else { "-".into() };
    text!("explain-bare", chance)
}

fn mean_points(explanation: &Explanation) -> f64 {
    explanation.endings.iter().map(|ending| ending.chance * ending.points).sum()
}
