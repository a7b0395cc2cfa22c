//! The whole answer to a question in words, with where the best options lead.

use super::advice::Ranking;
use super::{Listing, Paragraph, Text};
use crate::advice::{BoxChance, Choice, Explanation};
use crate::formats::Answer;
use crate::rules::Category;
use crate::text;

/// How many of an option's endings an explanation lists.
const ENDINGS: usize = 6;

impl Answer {
    /// The best move and what it is worth, the other options up to `top` in all, and any explanation.
    pub fn paragraphs(&self, top: usize) -> Vec<Paragraph> {
        let (ranking, opponents) = (self.ranking(), self.opponents());
        let mut paragraphs = vec![ranking.headline()];
        if !opponents.is_empty() {
            paragraphs.push(Paragraph::Sentence(text!("advice-opponents", names = Text::list(opponents))));
        }
        paragraphs.extend(ranking.worth());
        for part in [ranking.options(top), self.explained()] {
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

    pub(crate) fn opponents(&self) -> Vec<Text> {
        let names = self.opponent_names().into_iter().zip(1usize..);
        names.map(|(name, number)| name.map_or_else(|| text!("advice-opponent", number), Text::from)).collect()
    }

    fn ranking(&self) -> Ranking<'_> {
        let (question, advice) = (self.question(), self.advice());
        Ranking {
            rules: question.sheet.rules(),
            advice,
            dice: question.dice,
            rolls_left: question.rolls_left,
            goal: self.strategy(),
            total: advice.total(),
        }
    }

    /// The options side by side, with a row for each box that any of them is likely to end in.
    fn explained(&self) -> Vec<Paragraph> {
        if self.explanations().is_empty() {
            return Vec::new();
        }
        let rules = self.question().sheet.rules();
        let (choices, all): (Vec<&Choice>, Vec<&Explanation>) =
            self.explanations().iter().map(|(choice, each)| (choice, each)).unzip();
        let mut boxes: Vec<Category> = Vec::new();
        for ending in all.iter().flat_map(|each| each.endings.iter().take(ENDINGS)) {
            if !boxes.contains(&ending.category) {
                boxes.push(ending.category);
            }
        }
        let mut listing = Listing::of_figures();
        listing.row(text!("advice-explain-head"), choices.iter().map(|choice| Text::brief(rules, choice.action)));
        listing.rule();
        for &category in &boxes {
            listing.row(Text::box_name(rules, category), all.iter().map(|each| ending_cell(each, category)));
        }
        let elsewhere: Vec<f64> = all.iter().map(|each| chance_outside(each, &boxes)).collect();
        if elsewhere.iter().any(|&chance| chance > 0.0) {
            let cell = |chance| Text::joined([Text::percent(chance), " ".repeat(" for 00.0".len()).into()], "");
            listing.row(text!("advice-explain-other-box"), elsewhere.into_iter().map(cell));
        }
        listing.rule();
        listing.row(text!("advice-explain-points"), all.iter().map(|each| Text::decimal(mean_points(each), 1)));
        if rules.bonus_points() > 0 {
            let cell = |chance: Option<f64>| chance.map_or_else(|| text!("advice-explain-settled"), Text::percent);
            listing.row(text!("advice-explain-bonus"), all.iter().map(|each| cell(each.bonus_chance)));
        }
        listing.row(text!("advice-explain-to-come"), choices.iter().map(|choice| Text::decimal(choice.remaining, 2)));
        vec![Paragraph::Listing(listing), Paragraph::Sentence(text!("advice-explain-key"))]
    }
}

fn ending_cell(explanation: &Explanation, category: Category) -> Text {
    let Some(&BoxChance { chance, points, .. }) = explanation.endings.iter().find(|each| each.category == category)
    else {
        return "-".into();
    };
    // The chances line up if the points have one width.
    let padding = if points < 9.95 { " " } else { "" };
    let points = Text::joined([padding.into(), Text::decimal(points, 1)], "");
    text!("advice-explain-ending", chance = Text::percent(chance), points)
}

fn chance_outside(explanation: &Explanation, boxes: &[Category]) -> f64 {
    explanation.endings.iter().filter(|ending| !boxes.contains(&ending.category)).map(|ending| ending.chance).sum()
}

fn mean_points(explanation: &Explanation) -> f64 {
    explanation.endings.iter().map(|ending| ending.chance * ending.points).sum()
}
