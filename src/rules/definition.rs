//! A whole sheet, checked: what was stated, laid over its preset.

use super::layout::StatedBoxes;
use super::setting::{self, Scope, Stated};
use super::{BoxLabel, BoxRule, Category, Game, Joker, Mode, RulesBuilder, RulesError, Setting, SettingValue};
use crate::error::Result;

/// The one house phrase that is not a key of a rules file.
pub(crate) const OWN_BOXES: &str = "own boxes";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Definition {
    pub title: String,
    pub game: Game,
    pub mode: Mode,
    pub dice: usize,
    pub rolls: u8,
    pub save_rolls: bool,
    pub bonus_threshold: u8,
    pub bonus_points: u16,
    /// `None` on a sheet that has no joker rule to choose.
    pub joker: Option<Joker>,
    pub extra_bonus: u16,
    /// These three are in sheet order.
    pub categories: Vec<Category>,
    pub labels: Vec<BoxLabel>,
    pub boxes: Vec<BoxRule>,
}

impl Definition {
    pub fn new(stated: &RulesBuilder) -> Result<Self> {
        let game = stated.stated_game().unwrap_or_default();
        let preset = &game.stated().sheet;
        let mut values = stated.sheet.or(preset);
        for setting in setting::OF_THE_SHEET {
            values.check(setting, setting.key).map_err(|fault| stated.error(setting.key, fault))?;
        }
        let (title, dice) = (values.text(setting::TITLE).unwrap_or_default(), values.number(setting::DICE) as usize);
        let (labels, boxes) = StatedBoxes { stated, values: &values, game, title: &title, dice }.boxes()?;
        let categories: Vec<Category> = labels.iter().map(BoxLabel::category).collect();

        let has_yatzy = categories.contains(&Category::Yatzy);
        if stated.sheet.get(setting::JOKER).is_some() && preset.get(setting::JOKER).is_none() {
            return Err(stated.error(setting::JOKER.key, RulesError::NoJokers { key: setting::JOKER.key, game }));
        }
        for (key, asked) in [
            (setting::JOKER.key, stated.sheet.get(setting::JOKER).is_some()),
            (setting::EXTRA_BONUS.key, stated.sheet.number(setting::EXTRA_BONUS) > 0),
        ] {
            if asked && !has_yatzy {
                return Err(stated.error(key, RulesError::NeedsBox { key, sheet: title, category: Category::Yatzy }));
            }
        }
        Ok(Self {
            title,
            game,
            mode: values.choice(setting::MODE).unwrap_or_default(),
            dice,
            rolls: values.number(setting::ROLLS) as u8,
            save_rolls: values.is_on(setting::SAVE_ROLLS),
            bonus_threshold: values.number(setting::BONUS_THRESHOLD) as u8,
            bonus_points: values.number(setting::BONUS_POINTS) as u16,
            joker: values.choice(setting::JOKER).filter(|_| has_yatzy),
            extra_bonus: if has_yatzy { values.number(setting::EXTRA_BONUS) as u16 } else { 0 },
            categories,
            labels,
            boxes,
        })
    }

    pub fn lower_ids(&self) -> Vec<String> {
        self.labels.iter().filter(|label| !label.category().is_upper()).map(|label| label.id().into()).collect()
    }

    pub fn position(&self, category: Category) -> Option<usize> {
        self.categories.iter().position(|&each| each == category)
    }

    /// Whether all dice alike is a roll with rules of its own, once the Yatzy box is filled.
    pub fn has_special_rolls(&self) -> bool {
        self.extra_bonus > 0 || self.has_jokers()
    }

    /// Whether the rest of a game can depend on which box is the Yatzy box.
    pub fn singles_out_yatzy(&self) -> bool {
        self.has_special_rolls() || self.boxes.iter().any(BoxRule::after_yatzy)
    }

    pub fn has_jokers(&self) -> bool {
        self.joker.is_some_and(|joker| joker != Joker::None)
    }

    /// Every setting that applies, but for the shorthands, which the boxes' own keys cover.
    pub fn to_builder(&self) -> RulesBuilder {
        let mut stated = RulesBuilder::default();
        for setting in setting::OF_THE_SHEET.iter().filter(|setting| setting.short_for().is_none()) {
            stated.sheet.put(setting, setting.value_on(self));
        }
        for (label, rule) in self.labels.iter().zip(&self.boxes) {
            if !label.category().is_upper() {
                *stated.stated_box(label.id()) = rule.stated(self.game.stated().boxes.get(label.id()));
            }
            if let Some(name) = label.own_name() {
                stated = stated.box_name(label.id(), name);
            }
        }
        stated
    }

    /// Each house rule that differs from the game's own, with its value.
    pub fn house_rules(&self) -> Vec<(&'static Setting, SettingValue)> {
        let mut changed = Vec::new();
        for setting in setting::house_rules() {
            let usual = setting.value_on(self.game.definition());
            changed.extend(setting.value_on(self).filter(|own| Some(own) != usual.as_ref()).map(|own| (setting, own)));
        }
        changed
    }

    /// How the sheet plays differently from its game, in words such as `rolls 2`. A switch that is on is just its key.
    pub fn house_phrases(&self) -> Vec<String> {
        let (house_rules, mut plain) = (self.house_rules(), RulesBuilder::default().game(self.game));
        for (setting, value) in &house_rules {
            plain.sheet.put(setting, Some(value.clone()));
        }
        let has_own_boxes =
            !Self::new(&plain).is_ok_and(|plain| plain.categories == self.categories && plain.boxes == self.boxes);
        let mut phrases = Vec::new();
        for (setting, value) in house_rules {
            match (&setting.scope, value) {
                (Scope::ShortFor(..), _) if has_own_boxes => {}
                (_, SettingValue::Switch(true)) => phrases.push(setting.key.into()),
                (_, value) => phrases.push(format!("{} {value}", setting.key)),
            }
        }
        phrases.extend(has_own_boxes.then(|| OWN_BOXES.into()));
        phrases
    }
}

impl BoxRule {
    /// Every key that applies. Those that record format 3 brought are left out where they are off and `preset` does
    /// not turn them on, so that the tables and records of older sheets stay as they are.
    pub(super) fn stated(&self, preset: Option<&Stated>) -> Stated {
        let mut stated = Stated::default();
        for setting in setting::OF_A_BOX {
            let value = setting.value_in_rule(self);
            let is_off = matches!(value, Some(SettingValue::Number(0) | SettingValue::Switch(false)));
            let goes_unsaid = setting.record_format >= 3 && is_off && preset.and_then(|it| it.get(setting)).is_none();
            stated.put(setting, value.filter(|_| !goes_unsaid));
        }
        stated
    }
}
