//! The guide in words.

use super::moves::with_bonuses;
use super::{Listing, Paragraph, Side, Text};
use crate::analysis::{BoxPrice, Guide, GuideEntry, WholeGuide};
use crate::game::Sheet;
use crate::rules::{Action, Rules};
use crate::text;

fn filled(sheet: &Sheet) -> Text {
    let (rules, mut filled) = (sheet.rules(), Vec::new());
    for &category in rules.categories().iter().filter(|&&category| sheet.is_filled(category)) {
        let name = Text::box_name(rules, category);
        filled.push(match sheet.points(category) {
            Some(points) => text!("guide-filled-box", box = name, points),
            None => name,
        });
    }
    if filled.is_empty() { text!("guide-empty-sheet") } else { text!("guide-filled", boxes = Text::list(filled)) }
}

/// Rounded as the simulated reader rounds it.
fn printed(price: f64) -> Text {
    Text::decimal((10.0 * price).round() as i64 as f64 / 10.0, 1)
}

impl Guide {
    /// Its heading, which names the rules.
    pub fn title(&self) -> Text {
        text!("guide-title", rules = self.sheet().rules())
    }

    /// The position that it is for, how to use it, and what its numbers are.
    pub fn introduction(&self) -> Vec<Text> {
        let (sheet, rules) = (self.sheet(), self.sheet().rules());
        let mut position = vec![filled(sheet), text!("guide-rolls-left", rolls = self.rolls_left())];
        position.extend(rules.saves_rolls().then(|| text!("guide-saved-rolls", rolls = sheet.saved_rolls())));

        let has_holds = self.entries().iter().any(|entry| matches!(entry.choice.action, Action::Keep(_)));
        let usage = [
            text!("guide-usage"),
            if has_holds { text!("guide-holds-and-boxes") } else { text!("guide-boxes") },
            if self.tells_final_score() { text!("guide-expected") } else { text!("guide-to-come") },
        ];
        vec![Text::joined(position, " "), Text::joined(usage, " ")]
    }

    /// The whole guide, for a terminal.
    pub fn paragraphs(&self) -> Vec<Paragraph> {
        let mut listing = Listing::new(&[Side::Right, Side::Left, Side::Right]);
        for (entry, place) in self.entries().iter().zip(1u32..) {
            listing.row(place, [entry.words(self.sheet().rules()), entry.worth()]);
        }
        let mut paragraphs = vec![Paragraph::Headline(self.title())];
        paragraphs.extend(self.introduction().into_iter().map(Paragraph::Sentence));
        paragraphs.extend([Paragraph::Gap, Paragraph::Listing(listing)]);
        paragraphs
    }

    /// Its heading as one list of a [`WholeGuide`].
    pub fn heading(&self) -> Text {
        text!("guide-whole-list", rolls = self.rolls_left())
    }

    fn tells_final_score(&self) -> bool {
        self.entries().iter().all(|entry| entry.choice.expected.is_some())
    }
}

impl WholeGuide {
    /// Its heading, which names the rules.
    pub fn title(&self) -> Text {
        text!("guide-title", rules = self.sheet.rules())
    }

    /// The position that it is for, and how to use its lists.
    pub fn introduction(&self) -> Text {
        let usage = (!self.lists.is_empty()).then(|| text!("guide-whole-usage"));
        let staged = self.sheet.rules().has_stages().then(|| text!("guide-whole-staged"));
        let saved = self.sheet.rules().saves_rolls().then(|| text!("guide-whole-saved"));
        Text::joined([Some(filled(&self.sheet)), staged, usage, saved].into_iter().flatten(), " ")
    }

    /// What follows the lists: where to write, what to give up, and what following the guide alone loses.
    pub fn conclusion(&self) -> Vec<Paragraph> {
        let (rules, alone) = (self.sheet.rules(), self.alone);
        let chosen: Vec<&BoxPrice> = self.prices.iter().filter(|price| price.is_chosen).collect();
        let mut paragraphs = vec![Paragraph::Headline(text!("guide-whole-where"))];
        if chosen.is_empty() {
            paragraphs.push(Paragraph::Sentence(text!("guide-whole-no-choice")));
        } else {
            let is_chosen = |category: &&_| chosen.iter().any(|price| price.category == **category);
            let boxes = self.zero_order.iter().filter(is_chosen).map(|&category| Text::box_name(rules, category));
            paragraphs.push(Paragraph::Sentence(text!("guide-whole-prices")));
            paragraphs.extend(price_listings(rules, &chosen).into_iter().map(Paragraph::Listing));
            paragraphs.push(Paragraph::Sentence(text!("guide-whole-give-up", boxes = Text::list(boxes))));
        }
        paragraphs.push(Paragraph::Sentence(text!(
            "guide-whole-alone",
            mean = Text::decimal(alone.remaining, 1),
            loss = Text::decimal(alone.loss.max(0.0), 1),
            error = Text::decimal(alone.std_error, 1),
            games = Text::grouped(alone.games)
        )));
        paragraphs
    }

    /// The whole guide, for a terminal.
    pub fn paragraphs(&self) -> Vec<Paragraph> {
        let mut paragraphs = vec![Paragraph::Headline(self.title()), Paragraph::Sentence(self.introduction())];
        for list in &self.lists {
            let mut listing = Listing::new(&[Side::Right, Side::Left]);
            for (entry, place) in list.entries().iter().zip(1u32..) {
                listing.row(place, [entry.words(self.sheet.rules())]);
            }
            paragraphs.extend([Paragraph::Gap, Paragraph::Headline(list.heading()), Paragraph::Listing(listing)]);
        }
        paragraphs.extend(self.conclusion().into_iter().flat_map(|paragraph| [Paragraph::Gap, paragraph]));
        paragraphs
    }
}

/// The upper boxes by the number of dice, if the bonus makes their prices depend on that, and then the other boxes.
fn price_listings(rules: &Rules, prices: &[&BoxPrice]) -> Vec<Listing> {
    let counts = 0..=rules.dice() as u32;
    let mut by_count = Listing::headed(text!("guide-whole-by-count"), counts.clone());
    let mut plain = Listing::headed(text!("guide-whole-box"), [text!("guide-whole-price")]);
    let has_counts = prices.iter().any(|price| price.category.is_upper() && price.steps.len() > 1);
    for price in prices {
        let name = Text::box_name(rules, price.category);
        match rules.slot(price.category).filter(|slot| has_counts && slot.is_upper()) {
            Some(slot) => {
                let pips = slot.index() as u32 + 1;
                by_count.row(name, counts.clone().map(|count| printed(price.of(count * pips))));
            }
            None => {
                plain.row(name.clone(), [printed(price.of(u32::MAX))]);
                // A Yatzy that holds points may earn more later.
                if price.steps.len() > 1 {
                    plain.row(text!("advice-brief-write", points = 0, box = name), [printed(price.of(0))]);
                }
            }
        }
    }
    [by_count, plain].into_iter().filter(|listing| listing.rows().len() > 2).collect()
}

impl GuideEntry {
    /// The move: `Hold 6 6` or `Write 22 in Full house`.
    pub fn words(&self, rules: &Rules) -> Text {
        match self.choice.action {
            Action::Keep(held) if held.is_empty() => text!("guide-hold-nothing"),
            Action::Keep(held) => text!("guide-hold", held),
            action @ Action::Score { category, points, .. } => {
                with_bonuses(rules, text!("advice-write", points, box = Text::box_name(rules, category)), action)
            }
        }
    }

    /// The expected final score after the move, or the points still to come if the score so far is not known.
    pub fn worth(&self) -> Text {
        Text::decimal(self.choice.expected.unwrap_or(self.choice.remaining), 2)
    }
}
