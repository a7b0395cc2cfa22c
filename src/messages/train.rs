//! A trainer's events and refusals in words.

use strum::VariantArray;

use super::board::sheet_row;
use super::moves::{judged, rolled};
use super::{Listing, Paragraph, Side, Text};
use crate::advice::Loss;
use crate::analysis::Shape;
use crate::formats::spreadsheet::Row;
use crate::game::{BonusRace, Scorecard};
use crate::text;
use crate::training::{Asked, Learning, Marked, Origin, Tally, TrainingError, TrainingEvent};

impl TrainingEvent {
    /// The event in words.
    pub fn paragraphs(&self) -> Vec<Paragraph> {
        match self {
            Self::Asked(asked) => question(asked),
            Self::Answered(marked) => marking(marked),
            Self::Explained(drill, reason) => {
                let sentences = reason.sentences().into_iter().map(Paragraph::Sentence);
                [Paragraph::Headline(text!("train-why", dice = drill.dice))].into_iter().chain(sentences).collect()
            }
            Self::Sheet(card) => vec![Paragraph::Listing(column(card))],
            Self::Help => vec![Paragraph::Listing(help())],
            Self::Finished(tally) => summary(tally),
        }
    }
}

impl Asked {
    /// Its number, and why it is asked.
    pub fn title(&self) -> Text {
        let Self { number, count, .. } = *self;
        match self.origin {
            Origin::Repeat => text!("train-asked-repeat", number, count),
            Origin::Mistake => text!("train-asked-mistake", number, count),
            Origin::New => text!("train-asked-new", number, count),
        }
    }
}

/// The boxes that are open, or those that are not if that is shorter.
pub(super) fn open_boxes(card: &Scorecard) -> Text {
    let rules = card.rules();
    let (open, filled): (Vec<_>, Vec<_>) = rules.categories().iter().partition(|&&each| card.points(each).is_none());
    let names = |boxes: Vec<_>| Text::list(boxes.into_iter().map(|category| Text::box_name(rules, category)));
    match filled.len() {
        0 => text!("train-all-open"),
        few if 2 * few < open.len() => text!("train-open-but", boxes = names(filled)),
        _ => text!("train-open", boxes = names(open)),
    }
}

fn question(asked: &Asked) -> Vec<Paragraph> {
    let (card, rules, drill) = (&asked.drill.card, asked.drill.card.rules(), &asked.drill);
    let bonus = (rules.bonus_points() > 0).then(|| match card.bonus_race() {
        BonusRace::Won => text!("train-bonus-won"),
        BonusRace::Lost => text!("train-bonus-lost"),
        BonusRace::Short(points) => text!("train-bonus-short", points),
    });
    let earns_extra = rules.extra_bonus() > 0 && card.state().extras;
    let extras = earns_extra.then(|| text!("train-extra-bonus", points = rules.extra_bonus()));
    let due = card.due().map(|due| text!("play-turn-box", box = Text::box_name(rules, due)));
    let mut paragraphs = vec![Paragraph::Gap, Paragraph::Sentence(asked.title())];
    paragraphs.extend([Some(open_boxes(card)), bonus, extras, due].into_iter().flatten().map(Paragraph::Sentence));
    paragraphs.push(Paragraph::Headline(rolled(drill.dice, drill.rolls_left, drill.saved())));
    paragraphs
}

fn marking(marked: &Marked) -> Vec<Paragraph> {
    let best = Text::brief(marked.attempt.drill.card.rules(), marked.best);
    let verdict = match marked.answer {
        None => text!("train-shown", best),
        Some((_, Loss::Points(points))) if marked.attempt.is_right => {
            text!("train-near", points = Text::points_lost(points), best)
        }
        Some((_, loss)) => judged(loss, &best).unwrap_or_else(|| text!("train-right")),
    };
    let return_of = marked.learning.map(|learning| match learning {
        Learning::Again(1) => text!("train-again-next"),
        Learning::Again(sessions) => text!("train-again-later", sessions),
        Learning::Learnt => text!("train-learnt"),
    });
    let sentences = marked.reason.sentences().into_iter().chain(return_of);
    [Paragraph::Headline(verdict)].into_iter().chain(sentences.map(Paragraph::Sentence)).collect()
}

fn summary(&Tally { answered, right, loss, due }: &Tally) -> Vec<Paragraph> {
    if answered == 0 {
        return vec![Paragraph::Sentence(text!("train-nothing-answered"))];
    }
    let mut paragraphs = vec![Paragraph::Gap, Paragraph::Headline(text!("train-tally", right, answered))];
    paragraphs
        .extend((loss > 0.0).then(|| Paragraph::Sentence(text!("train-tally-loss", points = Text::points_lost(loss)))));
    paragraphs.extend((due > 0).then(|| Paragraph::Sentence(text!("train-tally-due", due))));
    paragraphs
}

fn column(card: &Scorecard) -> Listing {
    let mut listing = Listing::of_figures();
    for row in Row::all(card.rules()) {
        sheet_row(&mut listing, card.rules(), row, [card]);
    }
    listing
}

fn help() -> Listing {
    let mut listing = Listing::new(&[Side::Left]);
    for (typed, meaning) in [
        (text!("play-type-keep"), text!("train-help-keep")),
        (text!("play-type-roll"), text!("play-help-roll")),
        (text!("play-type-box"), text!("train-help-box")),
        (text!("play-type-sheet"), text!("play-help-sheet")),
        (text!("play-type-hint"), text!("train-help-hint")),
        (text!("play-type-why"), text!("train-help-why")),
        (text!("play-type-quit"), text!("train-help-quit")),
    ] {
        listing.row::<Text>(typed, [meaning]);
    }
    listing
}

impl From<&TrainingError> for Text {
    fn from(error: &TrainingError) -> Self {
        match error {
            TrainingError::Damaged { line } => text!("train-damaged", line),
            TrainingError::Newer { format } => text!("train-newer", format),
            TrainingError::NothingAsked => text!("train-nothing-asked"),
            TrainingError::NotAMove => text!("train-not-a-move"),
            TrainingError::NoRolls => text!("train-no-rolls"),
            TrainingError::NothingAnswered => text!("train-nothing-to-explain"),
            TrainingError::NoSuchHabit { typed } => {
                text!("train-no-such-habit", typed, shapes = Text::list(Shape::VARIANTS.iter().map(|shape| shape.id())))
            }
        }
    }
}
