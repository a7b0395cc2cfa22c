//! A sheet's rules as a table for people.

use super::{Listing, Paragraph, Side, Text};
use crate::rules::{BoxRule, Game, Joker, Mode, Needs, OWN_BOXES, Pays, Rules, Setting};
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
            boxes.row(Text::box_name(self, category), [rule.needs_text(), rule.pays_text(), most.into()]);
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
            Mode::Halves => text!("analysis-order-halves"),
            Mode::Upward => text!("analysis-order-upward"),
        });
        sentences
    }

    fn bonuses(&self) -> Vec<Text> {
        let mut sentences = vec![match self.bonus_points() {
            0 => text!("analysis-no-bonus"),
            points => text!("analysis-upper-bonus", points, sum = self.bonus_threshold()),
        }];
        let yatzy = || Text::box_name(self, crate::rules::Category::Yatzy);
        for (&category, rule) in self.categories().iter().filter_map(|each| Some((each, self.box_rule(*each)?))) {
            let (name, points) = (|| Text::box_name(self, category), rule.first_roll());
            sentences.extend((points > 0).then(|| text!("analysis-first-roll", box = name(), points)));
            sentences.extend(rule.after_yatzy().then(|| text!("analysis-after-yatzy", box = name(), yatzy = yatzy())));
        }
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

impl BoxRule {
    /// What the dice must show, in a few words.
    pub fn needs_text(&self) -> Text {
        let each = self.needs().alternatives().iter().map(|needs| match *needs {
            Needs::Face(face) => text!("analysis-needs-face", face),
            Needs::Any | Needs::AnyOf(_) => text!("analysis-needs-any"),
            Needs::Run(length) => text!("analysis-needs-run", length),
            Needs::Straight { from, to } => text!("analysis-needs-straight", from, to),
            Needs::Groups(ref sizes) if self.one_face() && sizes.len() > 1 => {
                text!("analysis-needs-one-face", sizes = Text::joined(sizes, "+"))
            }
            Needs::Groups(ref sizes) => text!("analysis-needs-groups", sizes = Text::joined(sizes, "+")),
            Needs::Faces(dice) => Text::joined(dice.faces(), "-"),
        });
        each.reduce(|one, other| text!("analysis-needs-either", one, other)).unwrap_or_else(|| "".into())
    }

    /// What the box pays, in a few words.
    pub fn pays_text(&self) -> Text {
        match self.pays() {
            Pays::Fixed(points) => points.into(),
            Pays::Matched => text!("analysis-pays-matched"),
            Pays::MatchedPlus(points) => text!("analysis-pays-matched-plus", points),
            Pays::All => text!("analysis-pays-all"),
            Pays::AllPlus(points) => text!("analysis-pays-all-plus", points),
        }
    }
}

impl Setting {
    /// What a form calls it.
    pub fn label(&self) -> Text {
        setting_words(self.key(), "").0
    }

    /// What a form calls one of its [choices](Self::choices).
    pub fn choice_label(&self, id: &str) -> Text {
        match id.parse::<Game>() {
            Ok(game) if self.key() == "game" => Text::sheet_title(game.title()),
            _ => setting_words(self.key(), id).0,
        }
    }
}

impl Text {
    /// One of [`Rules::house_phrases`] in words.
    pub(crate) fn house_rule(phrase: &str) -> Self {
        match phrase.split_once(' ').unwrap_or((phrase, "")) {
            _ if phrase == OWN_BOXES => text!("rules-own-boxes"),
            (key, "false") => text!("rules-switched-off", rule = Self::house_rule(key)),
            (key, value) => setting_words(key, value).1.unwrap_or_else(|| phrase.into()),
        }
    }
}

/// The label of a setting or of one of its choices, and for a house rule its phrase in the rules' one line.
fn setting_words(key: &str, value: &str) -> (Text, Option<Text>) {
    match (key, value) {
        ("title", _) => (text!("rules-setting-title"), None),
        ("game", _) => (text!("rules-setting-game"), None),
        ("mode", "free") => (text!("rules-choice-mode-free"), None),
        ("mode", "upper-first") => (text!("rules-choice-mode-upper-first"), None),
        ("mode", "forced") => (text!("rules-choice-mode-forced"), None),
        ("mode", "halves") => (text!("rules-choice-mode-halves"), None),
        ("mode", "upward") => (text!("rules-choice-mode-upward"), None),
        ("mode", _) => (text!("rules-setting-mode"), None),
        ("dice", _) => (text!("rules-setting-dice"), Some(text!("rules-dice", value))),
        ("rolls", _) => (text!("rules-setting-rolls"), Some(text!("rules-rolls", value))),
        ("save-rolls", _) => (text!("rules-setting-save-rolls"), Some(text!("rules-save-rolls"))),
        ("bonus-threshold", _) => (text!("rules-setting-bonus-threshold"), Some(text!("rules-bonus-threshold", value))),
        ("bonus-points", _) => (text!("rules-setting-bonus-points"), Some(text!("rules-bonus-points", value))),
        ("yatzy-points", _) => (text!("rules-setting-yatzy-points"), Some(text!("rules-yatzy-points", value))),
        ("yatzy-adds-pips", _) => (text!("rules-setting-yatzy-adds-pips"), Some(text!("rules-yatzy-adds-pips"))),
        ("four-as-two-pairs", _) => (text!("rules-setting-four-as-two-pairs"), Some(text!("rules-four-as-two-pairs"))),
        ("five-as-full-house", _) => {
            (text!("rules-setting-five-as-full-house"), Some(text!("rules-five-as-full-house")))
        }
        ("joker", "forced") => (text!("rules-choice-joker-forced"), Some(text!("rules-joker-forced"))),
        ("joker", "free") => (text!("rules-choice-joker-free"), Some(text!("rules-joker-free"))),
        ("joker", "none") => (text!("rules-choice-joker-none"), Some(text!("rules-joker-none"))),
        ("joker", _) => (text!("rules-setting-joker"), None),
        ("extra-bonus", _) => (text!("rules-setting-extra-bonus"), Some(text!("rules-extra-bonus", value))),
        ("lower", _) => (text!("rules-setting-lower"), None),
        ("name", _) => (text!("rules-setting-name"), None),
        ("needs", _) => (text!("rules-setting-needs"), None),
        ("one-face", _) => (text!("rules-setting-one-face"), None),
        ("points", _) => (text!("rules-setting-points"), None),
        ("first-roll", _) => (text!("rules-setting-first-roll"), None),
        ("after-yatzy", _) => (text!("rules-setting-after-yatzy"), None),
        _ => (key.into(), None),
    }
}
