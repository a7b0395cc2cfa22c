//! The one table of settings. Rules files, records, flags, the JSON report and forms all follow from these rows.

use super::Limits::{self, Between, UpToPerDie};
use super::Scope::{AnyBox, LowerBox, Sheet, ShortFor};
use super::SettingKind::{Choice, List, Need, Number, Pay, Switch, Text};
use super::{Section, Setting, SettingValue as Value};
use crate::rules::{Category, Game, Joker, MAX_DICE, Mode, ById, Pays};

/// The most that a box or a bonus may pay, besides the dice.
const MAX_POINTS: u32 = 1000;

/// In the order in which they are written, which tables store.
pub const OF_THE_SHEET: &[&Setting] = &[
    TITLE, GAME, MODE, DICE, ROLLS, SAVE_ROLLS, BONUS_THRESHOLD, BONUS_POINTS, YATZY_POINTS, YATZY_ADDS_PIPS,
    FOUR_AS_TWO_PAIRS, FIVE_AS_FULL_HOUSE, JOKER, EXTRA_BONUS, LOWER,
];
pub const OF_A_BOX: &[&Setting] = &[NAME, NEEDS, ONE_FACE, POINTS, FIRST_ROLL, AFTER_YATZY];

pub const TITLE: &Setting = &Setting {
    key: "title", kind: Text, limits: Between(1, 60), record_format: 2, flag: None,
    scope: Sheet(Section::Heading, |sheet| Some(Value::Text(sheet.title.clone()))),
};
pub const GAME: &Setting = &Setting {
    key: "game", kind: Choice, limits: Limits::one_of::<Game>(), record_format: 1,
    flag: Some(("GAME", "The game [default: yatzy]")),
    scope: Sheet(Section::Heading, |sheet| Some(Value::Choice(sheet.game.id()))),
};
pub const MODE: &Setting = &Setting {
    key: "mode", kind: Choice, limits: Limits::one_of::<Mode>(), record_format: 1,
    flag: Some(("MODE", "The order in which boxes may be filled; local words such as tvungen and pakko work too \
        [default: free]")),
    scope: Sheet(Section::Heading, |sheet| Some(Value::Choice(sheet.mode.id()))),
};
pub const DICE: &Setting = &Setting {
    key: "dice", kind: Number, limits: Between(5, MAX_DICE as u32), record_format: 2, flag: None,
    scope: Sheet(Section::Turn, |sheet| Some(Value::Number(sheet.dice as u32))),
};
pub const ROLLS: &Setting = &Setting {
    key: "rolls", kind: Number, limits: Between(1, 5), record_format: 2,
    flag: Some(("N", "The rolls in a turn: 1 to 5 [default: 3]")),
    scope: Sheet(Section::Turn, |sheet| Some(Value::Number(sheet.rolls.into()))),
};
pub const SAVE_ROLLS: &Setting = &Setting {
    key: "save-rolls", kind: Switch, limits: Limits::None, record_format: 2,
    flag: Some(("BOOL", "Rolls that a turn leaves unused are kept for any later turn")),
    scope: Sheet(Section::Turn, |sheet| Some(Value::Switch(sheet.save_rolls))),
};
pub const BONUS_THRESHOLD: &Setting = &Setting {
    key: "bonus-threshold", kind: Number, limits: UpToPerDie(21), record_format: 1,
    flag: Some(("N", "The upper sum that wins the bonus: 1 to 105, or to 126 with six dice")),
    scope: Sheet(Section::Scoring, |sheet| Some(Value::Number(sheet.bonus_threshold.into()))),
};
pub const BONUS_POINTS: &Setting = &Setting {
    key: "bonus-points", kind: Number, limits: Between(0, MAX_POINTS), record_format: 1,
    flag: Some(("N", "What the bonus is worth: 0 to 1000")),
    scope: Sheet(Section::Scoring, |sheet| Some(Value::Number(sheet.bonus_points.into()))),
};
pub const YATZY_POINTS: &Setting = &Setting {
    key: "yatzy-points", kind: Number, limits: Between(1, MAX_POINTS), record_format: 1,
    flag: Some(("N", "What a Yatzy is worth: 1 to 1000")),
    scope: ShortFor(Category::Yatzy, POINTS, |rule| rule.pays.prize().map(Value::Number)),
};
pub const YATZY_ADDS_PIPS: &Setting = &Setting {
    key: "yatzy-adds-pips", kind: Switch, limits: Limits::None, record_format: 1,
    flag: Some(("BOOL", "A Yatzy also earns the sum of its dice")),
    scope: ShortFor(Category::Yatzy, POINTS, |rule| Some(Value::Switch(matches!(rule.pays, Pays::AllPlus(_))))),
};
pub const FOUR_AS_TWO_PAIRS: &Setting = &Setting {
    key: "four-as-two-pairs", kind: Switch, limits: Limits::None, record_format: 1,
    flag: Some(("BOOL", "Four alike counts as two pairs")),
    scope: ShortFor(Category::TwoPairs, ONE_FACE, |rule| ONE_FACE.value_in_rule(rule)),
};
pub const FIVE_AS_FULL_HOUSE: &Setting = &Setting {
    key: "five-as-full-house", kind: Switch, limits: Limits::None, record_format: 1,
    flag: Some(("BOOL", "Five alike counts as a full house")),
    scope: ShortFor(Category::FullHouse, ONE_FACE, |rule| ONE_FACE.value_in_rule(rule)),
};
pub const JOKER: &Setting = &Setting {
    key: "joker", kind: Choice, limits: Limits::one_of::<Joker>(), record_format: 1,
    flag: Some(("RULE", "Where a further Yahtzee may go [default: forced]")),
    scope: Sheet(Section::Scoring, |sheet| sheet.joker.map(|joker| Value::Choice(joker.id()))),
};
pub const EXTRA_BONUS: &Setting = &Setting {
    key: "extra-bonus", kind: Number, limits: Between(0, MAX_POINTS), record_format: 2,
    flag: Some(("N", "What each further Yatzy earns while that box holds points: 0 to 1000")),
    scope: Sheet(Section::Scoring, |sheet| sheet.position(Category::Yatzy).map(|_| Value::Number(sheet.extra_bonus.into()))),
};
pub const LOWER: &Setting = &Setting {
    key: "lower", kind: List, limits: Between(1, Category::OWN.len() as u32), record_format: 2, flag: None,
    scope: Sheet(Section::Boxes, |sheet| Some(Value::List(sheet.lower_ids()))),
};

pub const NAME: &Setting = &Setting {
    key: "name", kind: Text, limits: Between(1, 30), record_format: 2, flag: None,
    scope: AnyBox(|label| label.own_name().map(|name| Value::Text(name.into()))),
};
pub const NEEDS: &Setting = &Setting {
    key: "needs", kind: Need, limits: Limits::None, record_format: 2, flag: None,
    scope: LowerBox(|rule| Some(Value::Need(rule.needs.clone()))),
};
pub const ONE_FACE: &Setting = &Setting {
    key: "one-face", kind: Switch, limits: Limits::None, record_format: 2, flag: None,
    scope: LowerBox(|rule| rule.needs.has_several_groups().then_some(Value::Switch(rule.one_face))),
};
pub const POINTS: &Setting = &Setting {
    key: "points", kind: Pay, limits: Between(1, MAX_POINTS), record_format: 2, flag: None,
    scope: LowerBox(|rule| Some(Value::Pay(rule.pays))),
};
pub const FIRST_ROLL: &Setting = &Setting {
    key: "first-roll", kind: Number, limits: Between(0, MAX_POINTS), record_format: 3, flag: None,
    scope: LowerBox(|rule| Some(Value::Number(rule.first_roll.into()))),
};
pub const AFTER_YATZY: &Setting = &Setting {
    key: "after-yatzy", kind: Switch, limits: Limits::None, record_format: 3, flag: None,
    scope: LowerBox(|rule| Some(Value::Switch(rule.after_yatzy))),
};
