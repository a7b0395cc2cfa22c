//! A sheet's rules.

use serde::Serialize;

use crate::formats::Lang;
use crate::messages::{Text, Voice};
use crate::rules::{Category, Named, Pays, Rules};

/// Every setting of a sheet, and its boxes.
#[derive(Clone, Debug, Serialize)]
pub struct RulesReport<'a> {
    game: &'static str,
    mode: &'static str,
    bonus_threshold: u32,
    bonus_points: u32,
    yatzy_points: u16,
    yatzy_adds_pips: bool,
    four_as_two_pairs: bool,
    five_as_full_house: bool,
    joker: Option<&'static str>,
    extra_bonus: u32,
    dice: usize,
    rolls: u8,
    save_rolls: bool,
    title: &'a str,
    boxes: Vec<BoxReport<'a>>,
}

#[derive(Clone, Debug, Serialize)]
struct BoxReport<'a> {
    r#box: &'a str,
    name: String,
    needs: String,
    one_face: bool,
    points: Points,
}

/// As a rules file has them.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
enum Points {
    Fixed(u32),
    ByDice(String),
}

impl<'a> RulesReport<'a> {
    /// The whole sheet.
    pub fn new(rules: &'a Rules) -> Self {
        let settings = rules.settings();
        Self {
            game: rules.game().id(),
            mode: rules.mode().id(),
            bonus_threshold: rules.bonus_threshold(),
            bonus_points: rules.bonus_points(),
            yatzy_points: settings.yatzy_points,
            yatzy_adds_pips: settings.yatzy_adds_pips,
            four_as_two_pairs: settings.four_as_two_pairs,
            five_as_full_house: settings.five_as_full_house,
            joker: rules.joker().map(Named::id),
            extra_bonus: rules.extra_bonus(),
            dice: rules.dice(),
            rolls: rules.rolls(),
            save_rolls: rules.saves_rolls(),
            title: rules.title(),
            boxes: rules.categories().iter().filter_map(|&category| BoxReport::new(rules, category)).collect(),
        }
    }
}

impl<'a> BoxReport<'a> {
    fn new(rules: &'a Rules, category: Category) -> Option<Self> {
        let rule = rules.box_rule(category)?;
        Some(Self {
            r#box: rules.box_id(category),
            name: Voice::new(Lang::En).say(Text::box_name(rules, category)),
            needs: rule.needs().to_string(),
            one_face: rule.one_face(),
            points: match rule.pays() {
                Pays::Fixed(points) => Points::Fixed(points),
                by_dice => Points::ByDice(by_dice.to_string()),
            },
        })
    }
}
