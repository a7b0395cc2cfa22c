//! One decision of a graded game in words.

use crate::advice::Reason;
use crate::analysis::{Decision, Moment, Review};
use crate::formats::spreadsheet::Row;
use crate::messages::board::sheet_row;
use crate::messages::moves::judged;
use crate::messages::{Listing, Paragraph, Text};
use crate::rules::Rules;
use crate::text;

impl Review {
    /// Whose decision it was, and when.
    pub fn when(&self, seat: usize, decision: &Decision) -> Text {
        text!("review-when", name = self.name(seat, 20), round = decision.round, roll = decision.roll)
    }

    /// The columns as they stood at a decision.
    pub fn sheet_at(&self, moment: &Moment) -> Listing {
        let rules = self.game().rules();
        let mut listing = Listing::headed("", moment.columns.iter().map(|&(seat, _)| self.name(seat, 14)));
        for row in Row::all(rules) {
            sheet_row(&mut listing, rules, row, moment.columns.iter().map(|(_, card)| card));
        }
        listing
    }

    /// A decision with its dice, its verdict and any reason.
    pub fn retell(&self, seat: usize, decision: &Decision, reason: Option<&Reason>) -> Vec<Paragraph> {
        let rolled = text!("play-rolled", dice = decision.dice, rolls = decision.rolls_left);
        let sentences = [rolled].into_iter().chain(decision.verdict(self.game().rules(), reason));
        let title = [Paragraph::Gap, Paragraph::Headline(self.when(seat, decision))];
        title.into_iter().chain(sentences.map(Paragraph::Sentence)).collect()
    }
}

impl Decision {
    /// What was played, what that cost, and any reason: a sentence each.
    pub fn verdict(&self, rules: &Rules, reason: Option<&Reason>) -> Vec<Text> {
        let (played, best) = (Text::brief(rules, self.played), Text::brief(rules, self.best));
        let judged = judged(self.cost, &best).unwrap_or_else(|| text!("review-step-best"));
        let played =
            if self.is_advised { text!("review-step-advised", played) } else { text!("review-step-played", played) };
        [played, judged].into_iter().chain(reason.into_iter().flat_map(Reason::sentences)).collect()
    }
}
