//! Rules as they are stated: only what was said, and not yet checked.

use std::collections::BTreeMap;
use std::path::Path;

use super::definition::Definition;
use super::error::KeyOrigin;
use super::label::canonical_id;
use super::setting::{self, Scope, Stated};
use super::{ById, Game, Joker, Mode, Needs, Pays, Rules, Setting, SettingValue};
use crate::error::{Error, Result};

/// Chooses a game, a fill mode and changes to its sheet. Whatever is not set is the game's own rule.
///
/// ```
/// use yatzy_advisor::game::{Needs, Pays};
/// use yatzy_advisor::{Mode, Rules};
///
/// let rules = Rules::builder().mode(Mode::Forced).bonus_threshold(42).build()?;
/// assert_eq!(rules.to_string(), "Yatzy, forced mode, bonus-threshold 42");
/// assert!(Rules::builder().bonus_threshold(106).build().is_err());
///
/// let own = Rules::builder().lower(["chance", "steps"]).box_needs("steps", Needs::Run(3));
/// let own = own.box_points("steps", Pays::Fixed(10)).build()?;
/// assert_eq!(own.score("12366".parse()?, own.find_box("steps").unwrap())?, 10);
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct RulesBuilder {
    pub(super) sheet: Stated,
    /// By id.
    pub(super) boxes: BTreeMap<String, Stated>,
    pub(super) origins: KeyOrigins,
}

/// Where each key was read; an entry of `lower` has the key `lower.N`. Builders are equal wherever they were read.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct KeyOrigins(pub BTreeMap<String, KeyOrigin>);

impl PartialEq for KeyOrigins {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl RulesBuilder {
    /// The preset to start from; Yatzy by default.
    pub fn game(self, game: Game) -> Self {
        self.with(setting::GAME, SettingValue::Choice(game.id()))
    }

    /// The fill mode; free by default.
    pub fn mode(self, mode: Mode) -> Self {
        self.with(setting::MODE, SettingValue::Choice(mode.id()))
    }

    /// The number of dice: 5 or 6. A Yatzy box that is not told what it needs takes them all alike.
    pub fn dice(self, count: u32) -> Self {
        self.with(setting::DICE, SettingValue::Number(count))
    }

    /// The rolls in a turn: 1 to 5.
    pub fn rolls(self, count: u32) -> Self {
        self.with(setting::ROLLS, SettingValue::Number(count))
    }

    /// Whether the rolls that a turn leaves unused are kept for later turns.
    pub fn save_rolls(self, on: bool) -> Self {
        self.with(setting::SAVE_ROLLS, SettingValue::Switch(on))
    }

    /// The upper sum that wins the bonus: from 1 to the most the upper section can hold.
    pub fn bonus_threshold(self, sum: u32) -> Self {
        self.with(setting::BONUS_THRESHOLD, SettingValue::Number(sum))
    }

    /// What the bonus is worth: up to 1000.
    pub fn bonus_points(self, points: u32) -> Self {
        self.with(setting::BONUS_POINTS, SettingValue::Number(points))
    }

    /// What a Yatzy is worth: from 1 to 1000.
    pub fn yatzy_points(self, points: u32) -> Self {
        self.with(setting::YATZY_POINTS, SettingValue::Number(points))
    }

    /// Whether a Yatzy also earns the sum of its dice.
    pub fn yatzy_adds_pips(self, on: bool) -> Self {
        self.with(setting::YATZY_ADDS_PIPS, SettingValue::Switch(on))
    }

    /// Whether four alike counts as two pairs.
    pub fn four_as_two_pairs(self, on: bool) -> Self {
        self.with(setting::FOUR_AS_TWO_PAIRS, SettingValue::Switch(on))
    }

    /// Whether five alike counts as a full house.
    pub fn five_as_full_house(self, on: bool) -> Self {
        self.with(setting::FIVE_AS_FULL_HOUSE, SettingValue::Switch(on))
    }

    /// The joker rule, for Yahtzee and Kniffel only.
    pub fn joker(self, joker: Joker) -> Self {
        self.with(setting::JOKER, SettingValue::Choice(joker.id()))
    }

    /// What each further five alike earns while that box holds points: up to 1000. It brings no joker.
    pub fn extra_bonus(self, points: u32) -> Self {
        self.with(setting::EXTRA_BONUS, SettingValue::Number(points))
    }

    /// The sheet's name in text: up to 60 characters.
    pub fn title(self, title: impl Into<String>) -> Self {
        self.with(setting::TITLE, SettingValue::Text(title.into()))
    }

    /// The ids of the 1 to 14 lower boxes, in sheet order: those of any preset, or new ones.
    pub fn lower(self, ids: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with(setting::LOWER, SettingValue::List(ids.into_iter().map(|id| canonical_id(id.as_ref())).collect()))
    }

    /// A box's name in text: up to 30 characters.
    pub fn box_name(self, id: &str, name: impl Into<String>) -> Self {
        self.with_in_box(id, setting::NAME, SettingValue::Text(name.into()))
    }

    /// What the dice must show in a lower box.
    pub fn box_needs(self, id: &str, needs: Needs) -> Self {
        self.with_in_box(id, setting::NEEDS, SettingValue::Need(needs))
    }

    /// Whether a single face may fill all the groups that a lower box needs.
    pub fn box_one_face(self, id: &str, on: bool) -> Self {
        self.with_in_box(id, setting::ONE_FACE, SettingValue::Switch(on))
    }

    /// What a lower box pays.
    pub fn box_points(self, id: &str, pays: Pays) -> Self {
        self.with_in_box(id, setting::POINTS, SettingValue::Pay(pays))
    }

    /// What a lower box pays besides, if its need is met and it is written on the turn's first roll: up to 1000.
    pub fn box_first_roll(self, id: &str, points: u32) -> Self {
        self.with_in_box(id, setting::FIRST_ROLL, SettingValue::Number(points))
    }

    /// Whether a lower box scores only while the Yatzy box holds points.
    pub fn box_after_yatzy(self, id: &str, on: bool) -> Self {
        self.with_in_box(id, setting::AFTER_YATZY, SettingValue::Switch(on))
    }

    /// Names the file that the lines read so far came from, for the mistakes that show only when all is known.
    pub fn in_file(mut self, name: impl AsRef<Path>) -> Self {
        self.origins.0.values_mut().for_each(|origin| origin.file = Some(name.as_ref().into()));
        self
    }

    /// The fill mode, if one has been set.
    pub fn stated_mode(&self) -> Option<Mode> {
        self.sheet.choice(setting::MODE)
    }

    /// These settings, with `fallback`'s for whatever they leave open, as flags override a rules file.
    pub fn or(&self, fallback: &Self) -> Self {
        let mut both = fallback.clone();
        // A shorthand is applied after its box's keys, so the fallback's would undo a key that is given here.
        for short in setting::OF_THE_SHEET {
            let Scope::ShortFor(category, long, _) = short.scope else { continue };
            if self.boxes.get(category.id()).is_some_and(|own| own.get(long).is_some()) {
                both.sheet.put(short, None);
            }
        }
        both.sheet = self.sheet.or(&both.sheet);
        for (id, own) in &self.boxes {
            let stated = both.boxes.entry(id.clone()).or_default();
            *stated = own.or(stated);
        }
        for (own, _) in self.entries() {
            both.origins.0.retain(|key, _| *key != own && !key.starts_with(&format!("{own}.")));
        }
        both.origins.0.extend(self.origins.0.clone());
        both
    }

    /// Checks the settings and makes the rules.
    ///
    /// # Errors
    /// If a number is beyond its limits, a box is unknown or cannot be made, or a house rule does not apply.
    pub fn build(&self) -> Result<Rules> {
        Definition::new(self).map(Rules::of)
    }

    pub(crate) fn stated_game(&self) -> Option<Game> {
        self.sheet.choice(setting::GAME)
    }

    fn with(mut self, setting: &Setting, value: SettingValue) -> Self {
        self.sheet.put(setting, Some(value));
        self
    }

    fn with_in_box(mut self, id: &str, setting: &Setting, value: SettingValue) -> Self {
        self.stated_box(id).put(setting, Some(value));
        self
    }

    pub(super) fn stated_box(&mut self, id: &str) -> &mut Stated {
        self.boxes.entry(canonical_id(id)).or_default()
    }

    /// A fault of `key`, at the line that set it.
    pub(super) fn error(&self, key: &str, fault: impl Into<Error>) -> Error {
        self.origins.0.get(key).cloned().unwrap_or_default().blame(Some(key), fault)
    }

    /// A fault of one entry of `lower`.
    pub(super) fn lower_error(&self, index: usize, fault: impl Into<Error>) -> Error {
        let key = setting::LOWER.key;
        let origin = self.origins.0.get(&format!("{key}.{index}")).or(self.origins.0.get(key));
        origin.cloned().unwrap_or_default().blame(Some(key), fault)
    }
}
