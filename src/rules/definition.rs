//! A whole sheet, checked: what was stated, laid over its preset.

use std::ops::RangeInclusive;

use super::label::{MAX_TITLE, checked_text};
use super::layout::StatedBoxes;
use super::{BoxLabel, BoxRule, Category, Game, Joker, Mode, RulesBuilder, RulesError, key};
use crate::error::Result;

/// The most that a box or a bonus may pay, besides the dice.
pub(super) const MAX_POINTS: u32 = 1000;
/// The most rolls in a turn, besides saved ones.
const MAX_ROLLS: u32 = 5;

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
    /// `None` on a sheet that has neither jokers nor an extra bonus to choose.
    pub joker: Option<Joker>,
    pub extra_bonus: u16,
    /// These three are in sheet order.
    pub categories: Vec<Category>,
    pub labels: Vec<BoxLabel>,
    pub boxes: Vec<BoxRule>,
}

pub(super) fn within(
    key: &str,
    value: u32,
    limits: RangeInclusive<u32>,
    sheet: Option<&str>,
) -> Result<u32, RulesError> {
    let (least, most) = (*limits.start(), *limits.end());
    if limits.contains(&value) {
        Ok(value)
    } else {
        Err(RulesError::Range { key: key.into(), value, least, most, sheet: sheet.map(String::from) })
    }
}

impl Definition {
    pub fn new(stated: &RulesBuilder) -> Result<Self> {
        let game = stated.game.unwrap_or_default();
        let preset = game.stated();
        let title = stated.title.as_ref().or(preset.title.as_ref()).map_or("", String::as_str);
        let title = checked_text(title, MAX_TITLE).map_err(|fault| stated.error(key::TITLE, fault))?;
        let number = |key, value: Option<u32>, limits, sheet| {
            within(key, value.unwrap_or(0), limits, sheet).map_err(|fault| stated.error(key, fault))
        };
        let dice = number(key::DICE, stated.dice.or(preset.dice), 5..=6, None)?;
        let rolls = number(key::ROLLS, stated.rolls.or(preset.rolls), 1..=MAX_ROLLS, None)?;
        let threshold = stated.bonus_threshold.or(preset.bonus_threshold);
        let threshold = number(key::BONUS_THRESHOLD, threshold, 1..=21 * dice, Some(&title))?;
        let bonus = number(key::BONUS_POINTS, stated.bonus_points.or(preset.bonus_points), 0..=MAX_POINTS, None)?;
        let extra = number(key::EXTRA_BONUS, stated.extra_bonus.or(preset.extra_bonus), 0..=MAX_POINTS, None)?;

        let (labels, boxes) = StatedBoxes { stated, game, title: &title, dice: dice as usize }.boxes()?;
        let categories: Vec<Category> = labels.iter().map(BoxLabel::category).collect();

        let has_yatzy = categories.contains(&Category::Yatzy);
        for (key, asked) in [(key::JOKER, stated.joker.is_some()), (key::EXTRA_BONUS, stated.extra_bonus > Some(0))] {
            if asked && preset.joker.is_none() {
                return Err(stated.error(key, RulesError::NoJokers { key, game }));
            }
            if asked && !has_yatzy {
                return Err(stated.error(key, RulesError::NeedsBox { key, sheet: title, category: Category::Yatzy }));
            }
        }
        Ok(Self {
            title,
            game,
            mode: stated.mode.or(preset.mode).unwrap_or_default(),
            dice: dice as usize,
            rolls: rolls as u8,
            save_rolls: stated.save_rolls.or(preset.save_rolls).unwrap_or_default(),
            bonus_threshold: threshold as u8,
            bonus_points: bonus as u16,
            joker: stated.joker.or(preset.joker).filter(|_| has_yatzy),
            extra_bonus: if has_yatzy { extra as u16 } else { 0 },
            categories,
            labels,
            boxes,
        })
    }

    pub fn position(&self, category: Category) -> Option<usize> {
        self.categories.iter().position(|&each| each == category)
    }

    /// Whether all dice alike is a roll with rules of its own, once the Yatzy box is filled.
    pub fn has_special_rolls(&self) -> bool {
        self.extra_bonus > 0 || self.joker.is_some_and(|joker| joker != Joker::None)
    }

    /// Every setting, stated.
    pub fn to_builder(&self) -> RulesBuilder {
        let mut stated = RulesBuilder::default()
            .title(&self.title)
            .game(self.game)
            .mode(self.mode)
            .dice(self.dice as u32)
            .rolls(self.rolls.into())
            .save_rolls(self.save_rolls)
            .bonus_threshold(self.bonus_threshold.into())
            .bonus_points(self.bonus_points.into())
            .lower(self.labels.iter().filter(|label| !label.category().is_upper()).map(BoxLabel::id));
        if let Some(joker) = self.joker {
            stated = stated.joker(joker).extra_bonus(self.extra_bonus.into());
        }
        for (label, rule) in self.labels.iter().zip(&self.boxes) {
            if let Some(name) = label.own_name() {
                stated = stated.box_name(label.id(), name);
            }
            if !label.category().is_upper() {
                stated = stated.box_needs(label.id(), rule.needs.clone()).box_points(label.id(), rule.pays);
            }
            if rule.needs.has_several_groups() {
                stated = stated.box_one_face(label.id(), rule.one_face);
            }
        }
        stated
    }
}
