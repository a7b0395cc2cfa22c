//! Rules as they are stated: only what was said, and not yet checked.

use std::collections::BTreeMap;
use std::path::Path;

use super::definition::Definition;
use super::error::KeyOrigin;
use super::label::canonical_id;
use super::{Game, Joker, Mode, Needs, Pays, Rules, key};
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
    pub(crate) title: Option<String>,
    pub(crate) game: Option<Game>,
    pub(crate) mode: Option<Mode>,
    pub(crate) dice: Option<u32>,
    pub(crate) rolls: Option<u32>,
    pub(crate) save_rolls: Option<bool>,
    pub(crate) bonus_threshold: Option<u32>,
    pub(crate) bonus_points: Option<u32>,
    pub(crate) yatzy_points: Option<u32>,
    pub(crate) yatzy_adds_pips: Option<bool>,
    pub(crate) four_as_two_pairs: Option<bool>,
    pub(crate) five_as_full_house: Option<bool>,
    pub(crate) joker: Option<Joker>,
    pub(crate) extra_bonus: Option<u32>,
    pub(crate) lower: Option<Vec<String>>,
    /// By id.
    pub(crate) boxes: BTreeMap<String, StatedBox>,
    pub(crate) origins: KeyOrigins,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct StatedBox {
    pub name: Option<String>,
    pub needs: Option<Needs>,
    pub one_face: Option<bool>,
    pub points: Option<Pays>,
}

impl StatedBox {
    pub fn or(&self, fallback: &Self) -> Self {
        Self {
            name: self.name.clone().or_else(|| fallback.name.clone()),
            needs: self.needs.clone().or_else(|| fallback.needs.clone()),
            one_face: self.one_face.or(fallback.one_face),
            points: self.points.or(fallback.points),
        }
    }
}

/// Where each key was read; an entry of `lower` has the key `lower.N`. KeyOrigins make no two builders differ.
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
        Self { game: Some(game), ..self }
    }

    /// The fill mode; free by default.
    pub fn mode(self, mode: Mode) -> Self {
        Self { mode: Some(mode), ..self }
    }

    /// The number of dice: 5 or 6. A Yatzy box that is not told what it needs takes them all alike.
    pub fn dice(self, count: u32) -> Self {
        Self { dice: Some(count), ..self }
    }

    /// The rolls in a turn: 1 to 5.
    pub fn rolls(self, count: u32) -> Self {
        Self { rolls: Some(count), ..self }
    }

    /// Whether the rolls that a turn leaves unused are kept for later turns.
    pub fn save_rolls(self, on: bool) -> Self {
        Self { save_rolls: Some(on), ..self }
    }

    /// The upper sum that wins the bonus: from 1 to the most the upper section can hold.
    pub fn bonus_threshold(self, sum: u32) -> Self {
        Self { bonus_threshold: Some(sum), ..self }
    }

    /// What the bonus is worth: up to 1000.
    pub fn bonus_points(self, points: u32) -> Self {
        Self { bonus_points: Some(points), ..self }
    }

    /// What a Yatzy is worth: from 1 to 1000.
    pub fn yatzy_points(self, points: u32) -> Self {
        Self { yatzy_points: Some(points), ..self }
    }

    /// Whether a Yatzy also earns the sum of its dice.
    pub fn yatzy_adds_pips(self, on: bool) -> Self {
        Self { yatzy_adds_pips: Some(on), ..self }
    }

    /// Whether four alike counts as two pairs.
    pub fn four_as_two_pairs(self, on: bool) -> Self {
        Self { four_as_two_pairs: Some(on), ..self }
    }

    /// Whether five alike counts as a full house.
    pub fn five_as_full_house(self, on: bool) -> Self {
        Self { five_as_full_house: Some(on), ..self }
    }

    /// The joker rule, for Yahtzee and Kniffel only.
    pub fn joker(self, joker: Joker) -> Self {
        Self { joker: Some(joker), ..self }
    }

    /// What each further five alike earns while that box holds points: up to 1000, in Yahtzee and Kniffel only.
    pub fn extra_bonus(self, points: u32) -> Self {
        Self { extra_bonus: Some(points), ..self }
    }

    /// The sheet's name in text: up to 60 characters.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// The ids of the 1 to 14 lower boxes, in sheet order: those of any preset, or new ones.
    pub fn lower(self, ids: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { lower: Some(ids.into_iter().map(|id| canonical_id(id.as_ref())).collect()), ..self }
    }

    /// A box's name in text: up to 30 characters.
    pub fn box_name(mut self, id: &str, name: impl Into<String>) -> Self {
        self.stated_box(id).name = Some(name.into());
        self
    }

    /// What the dice must show in a lower box.
    pub fn box_needs(mut self, id: &str, needs: Needs) -> Self {
        self.stated_box(id).needs = Some(needs);
        self
    }

    /// Whether a single face may fill all the groups that a lower box needs.
    pub fn box_one_face(mut self, id: &str, on: bool) -> Self {
        self.stated_box(id).one_face = Some(on);
        self
    }

    /// What a lower box pays.
    pub fn box_points(mut self, id: &str, pays: Pays) -> Self {
        self.stated_box(id).points = Some(pays);
        self
    }

    /// Names the file that the lines read so far came from, for the mistakes that show only when all is known.
    pub fn in_file(mut self, name: impl AsRef<Path>) -> Self {
        self.origins.0.values_mut().for_each(|place| place.file = Some(name.as_ref().into()));
        self
    }

    /// The fill mode, if one has been set.
    pub fn stated_mode(&self) -> Option<Mode> {
        self.mode
    }

    /// These settings, with `fallback`'s for whatever they leave open, as flags override a rules file.
    pub fn or(&self, fallback: &Self) -> Self {
        let mut boxes = fallback.boxes.clone();
        for (id, own) in &self.boxes {
            let both = own.or(boxes.get(id).unwrap_or(own));
            boxes.insert(id.clone(), both);
        }
        // A house rule is applied after its box's own keys, so the fallback's must not outlive those.
        let (mut fallback, own_box) = (fallback.clone(), |id| self.boxes.get(id).cloned().unwrap_or_default());
        if own_box("yatzy").points.is_some() {
            (fallback.yatzy_points, fallback.yatzy_adds_pips) = (None, None);
        }
        fallback.four_as_two_pairs.take_if(|_| own_box("two-pairs").one_face.is_some());
        fallback.five_as_full_house.take_if(|_| own_box("full-house").one_face.is_some());

        let mut places = fallback.origins;
        for own in self.entries() {
            places.0.retain(|key, _| *key != own.key && !key.starts_with(&format!("{}.", own.key)));
        }
        places.0.extend(self.origins.0.clone());
        Self {
            title: self.title.clone().or(fallback.title),
            game: self.game.or(fallback.game),
            mode: self.mode.or(fallback.mode),
            dice: self.dice.or(fallback.dice),
            rolls: self.rolls.or(fallback.rolls),
            save_rolls: self.save_rolls.or(fallback.save_rolls),
            bonus_threshold: self.bonus_threshold.or(fallback.bonus_threshold),
            bonus_points: self.bonus_points.or(fallback.bonus_points),
            yatzy_points: self.yatzy_points.or(fallback.yatzy_points),
            yatzy_adds_pips: self.yatzy_adds_pips.or(fallback.yatzy_adds_pips),
            four_as_two_pairs: self.four_as_two_pairs.or(fallback.four_as_two_pairs),
            five_as_full_house: self.five_as_full_house.or(fallback.five_as_full_house),
            joker: self.joker.or(fallback.joker),
            extra_bonus: self.extra_bonus.or(fallback.extra_bonus),
            lower: self.lower.clone().or(fallback.lower),
            boxes,
            origins: places,
        }
    }

    /// Checks the settings and makes the rules.
    ///
    /// # Errors
    /// If a number is beyond its limits, a box is unknown or cannot be made, or a house rule does not apply.
    pub fn build(&self) -> Result<Rules> {
        Definition::new(self).map(Rules::new)
    }

    pub(super) fn stated_box(&mut self, id: &str) -> &mut StatedBox {
        self.boxes.entry(canonical_id(id)).or_default()
    }

    /// A fault of `key`, at the line that set it.
    pub(super) fn error(&self, key: &str, fault: impl Into<Error>) -> Error {
        self.origins.0.get(key).cloned().unwrap_or_default().blame(Some(key), fault)
    }

    /// A fault of one entry of `lower`.
    pub(super) fn lower_error(&self, index: usize, fault: impl Into<Error>) -> Error {
        let place = self.origins.0.get(&format!("{}.{index}", key::LOWER)).or(self.origins.0.get(key::LOWER));
        place.cloned().unwrap_or_default().blame(Some(key::LOWER), fault)
    }
}
