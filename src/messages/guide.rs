//! The guide in words.

use super::moves::with_bonuses;
use super::{Listing, Paragraph, Side, Text};
use crate::analysis::{Guide, GuideEntry};
use crate::rules::{Action, Rules};
use crate::text;

impl Guide {
    /// Its heading, which names the rules.
    pub fn title(&self) -> Text {
        text!("guide-title", rules = self.sheet().rules())
    }

    /// The position that it is for, how to use it, and what its numbers are.
    pub fn introduction(&self) -> Vec<Text> {
        let (sheet, rules) = (self.sheet(), self.sheet().rules());
        let mut filled = Vec::new();
        for &category in rules.categories().iter().filter(|&&category| sheet.is_filled(category)) {
            let name = Text::box_name(rules, category);
            filled.push(match sheet.points(category) {
                Some(points) => text!("guide-filled-box", box = name, points),
                None => name,
            });
        }
        let mut position = vec![
            if filled.is_empty() {
                text!("guide-empty-sheet")
            } else {
                text!("guide-filled", boxes = Text::list(filled))
            },
            text!("guide-rolls-left", rolls = self.rolls_left()),
        ];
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

    fn tells_final_score(&self) -> bool {
        self.entries().iter().all(|entry| entry.choice.expected.is_some())
    }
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
