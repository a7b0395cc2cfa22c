//! A sheet's rules as a table for people.

use super::{Listing, Paragraph, Side, Text};
use crate::rules::{BoxRule, Joker, Mode, Needs, Pays, Rules};
use crate::text;

impl Rules {
    /// How a turn goes, what each box needs and pays, and the bonuses.
    pub fn paragraphs(&self) -> Vec<Paragraph> {
        let mut boxes = Listing::new(&[Side::Left, Side::Left, Side::Left, Side::Right]);
        let heads = [text!("analysis-head-needs"), text!("analysis-head-pays"), text!("analysis-head-most")];
        boxes.row(text!("analysis-head-box"), heads);
        boxes.rule();
        for &category in self.categories() {
            let (Some(rule), Some(points)) = (self.box_rule(category), self.possible_points(category)) else {
                continue;
            };
            let most = points.into_iter().max().unwrap_or(0);
            boxes.row(Text::box_name(self, category), [needs(rule), pays(rule.pays()), most.into()]);
        }
        let mut paragraphs = vec![Paragraph::Headline(self.into())];
        paragraphs.extend(self.turn().into_iter().map(Paragraph::Sentence));
        paragraphs.extend([Paragraph::Gap, Paragraph::Listing(boxes), Paragraph::Gap]);
        paragraphs.extend(self.bonuses().into_iter().map(Paragraph::Sentence));
        paragraphs
    }

    fn turn(&self) -> Vec<Text> {
        let mut sentences = vec![text!("analysis-turn", dice = self.dice(), rolls = self.rolls())];
        sentences.extend(self.saves_rolls().then(|| text!("analysis-saves-rolls")));
        sentences.push(match self.mode() {
            Mode::Free => text!("analysis-order-free"),
            Mode::UpperFirst => text!("analysis-order-upper-first"),
            Mode::Forced => text!("analysis-order-forced"),
        });
        sentences
    }

    fn bonuses(&self) -> Vec<Text> {
        let mut sentences = vec![match self.bonus_points() {
            0 => text!("analysis-no-bonus"),
            points => text!("analysis-upper-bonus", points, sum = self.bonus_threshold()),
        }];
        let yatzy = || Text::box_name(self, crate::rules::Category::Yatzy);
        if self.extra_bonus() > 0 {
            sentences.push(text!("analysis-extra-bonus", points = self.extra_bonus(), box = yatzy()));
        }
        match self.joker() {
            Some(Joker::Forced) => sentences.push(text!("analysis-joker-forced", box = yatzy())),
            Some(Joker::Free) => sentences.push(text!("analysis-joker-free", box = yatzy())),
            Some(Joker::None) | None => {}
        }
        sentences
    }
}

fn needs(rule: &BoxRule) -> Text {
    match rule.needs() {
        Needs::Face(face) => text!("analysis-needs-face", face),
        Needs::Any => text!("analysis-needs-any"),
        Needs::Run(length) => text!("analysis-needs-run", length),
        Needs::Straight { from, to } => text!("analysis-needs-straight", from, to),
        Needs::Groups(sizes) if rule.one_face() => text!("analysis-needs-one-face", sizes = Text::joined(sizes, "+")),
        Needs::Groups(sizes) => text!("analysis-needs-groups", sizes = Text::joined(sizes, "+")),
    }
}

fn pays(pays: Pays) -> Text {
    match pays {
        Pays::Fixed(points) => points.into(),
        Pays::Matched => text!("analysis-pays-matched"),
        Pays::All => text!("analysis-pays-all"),
        Pays::AllPlus(points) => text!("analysis-pays-all-plus", points),
    }
}
