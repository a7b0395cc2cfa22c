//! What players agree on before they start: the game, the fill mode and the house rules.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Category, Game, Joker, Mode, Rules};
use crate::error::{Result, error_kind};

/// The most that the bonus or a Yatzy may be worth.
pub(crate) const MAX_POINTS: u32 = 1000;

/// A game's name for each setting, shared by flags, rule files and records.
pub(crate) mod key {
    pub const GAME: &str = "game";
    pub const MODE: &str = "mode";
    pub const BONUS_THRESHOLD: &str = "bonus-threshold";
    pub const BONUS_POINTS: &str = "bonus-points";
    pub const YATZY_POINTS: &str = "yatzy-points";
    pub const YATZY_ADDS_PIPS: &str = "yatzy-adds-pips";
    pub const FOUR_AS_TWO_PAIRS: &str = "four-as-two-pairs";
    pub const FIVE_AS_FULL_HOUSE: &str = "five-as-full-house";
    pub const JOKER: &str = "joker";

    #[rustfmt::skip]
    pub const ALL: [&str; 9] = [
        GAME, MODE, BONUS_THRESHOLD, BONUS_POINTS, YATZY_POINTS,
        YATZY_ADDS_PIPS, FOUR_AS_TWO_PAIRS, FIVE_AS_FULL_HOUSE, JOKER,
    ];
}

/// Every setting, validated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub game: Game,
    pub mode: Mode,
    pub bonus_threshold: u8,
    pub bonus_points: u16,
    pub yatzy_points: u16,
    pub yatzy_adds_pips: bool,
    pub four_as_two_pairs: bool,
    pub five_as_full_house: bool,
    /// `None` in a game that has no jokers.
    pub joker: Option<Joker>,
}

impl Settings {
    /// Each house rule that differs from the game's own, as its key and value.
    pub fn house_rules(&self) -> Vec<(&'static str, String)> {
        let standard = self.game.standard().house_values();
        self.house_values().into_iter().filter(|rule| !standard.contains(rule)).collect()
    }

    fn house_values(&self) -> [(&'static str, String); 7] {
        [
            (key::BONUS_THRESHOLD, self.bonus_threshold.to_string()),
            (key::BONUS_POINTS, self.bonus_points.to_string()),
            (key::YATZY_POINTS, self.yatzy_points.to_string()),
            (key::YATZY_ADDS_PIPS, self.yatzy_adds_pips.to_string()),
            (key::FOUR_AS_TWO_PAIRS, self.four_as_two_pairs.to_string()),
            (key::FIVE_AS_FULL_HOUSE, self.five_as_full_house.to_string()),
            (key::JOKER, self.joker.unwrap_or_default().to_string()),
        ]
    }

    /// The house rules in words, such as `bonus-threshold 42`; a switch is just its name.
    pub fn house_phrases(&self) -> Vec<String> {
        let phrase = |(key, value): (&str, String)| if value == "true" { key.into() } else { format!("{key} {value}") };
        self.house_rules().into_iter().map(phrase).collect()
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {} mode", self.game.title(), self.mode)?;
        self.house_phrases().iter().try_for_each(|phrase| write!(f, ", {phrase}"))
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum RulesError {
    #[error("{key} must be from {} to {} in {}, not {value}", .limits.start(), .limits.end(), .game.title())]
    Range { key: &'static str, value: u32, limits: RangeInclusive<u32>, game: Game },
    #[error("joker does not apply to {}; it is a rule of --game yahtzee", .0.title())]
    NoJokers(Game),
    #[error("four-as-two-pairs does not apply to {}, which has no two-pairs box", .0.title())]
    NoTwoPairs(Game),
}
error_kind!(RulesError => Input);

/// Chooses a game, a fill mode and house rules. Whatever is not set is the game's own rule.
///
/// ```
/// use yatzy_advisor::{Mode, Rules};
///
/// let rules = Rules::builder().mode(Mode::Forced).bonus_threshold(42).build()?;
/// assert_eq!(rules.to_string(), "Yatzy, forced mode, bonus-threshold 42");
/// assert!(Rules::builder().bonus_threshold(106).build().is_err());
/// # Ok::<(), yatzy_advisor::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct RulesBuilder {
    pub(crate) game: Option<Game>,
    pub(crate) mode: Option<Mode>,
    pub(crate) bonus_threshold: Option<u32>,
    pub(crate) bonus_points: Option<u32>,
    pub(crate) yatzy_points: Option<u32>,
    pub(crate) yatzy_adds_pips: Option<bool>,
    pub(crate) four_as_two_pairs: Option<bool>,
    pub(crate) five_as_full_house: Option<bool>,
    pub(crate) joker: Option<Joker>,
}

impl RulesBuilder {
    /// The game; Yatzy by default.
    pub fn game(self, game: Game) -> Self {
        Self { game: Some(game), ..self }
    }

    /// The fill mode; free by default.
    pub fn mode(self, mode: Mode) -> Self {
        Self { mode: Some(mode), ..self }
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

    /// The joker rule, for Yahtzee only.
    pub fn joker(self, joker: Joker) -> Self {
        Self { joker: Some(joker), ..self }
    }

    /// Checks the settings and makes the rules.
    ///
    /// # Errors
    /// If a number is beyond its limits, or a house rule does not apply to the game.
    pub fn build(&self) -> Result<Rules> {
        Ok(Rules::new(self.settings()?))
    }

    /// These settings, with `fallback`'s for whatever they leave open.
    pub(crate) fn or(&self, fallback: &Self) -> Self {
        Self {
            game: self.game.or(fallback.game),
            mode: self.mode.or(fallback.mode),
            bonus_threshold: self.bonus_threshold.or(fallback.bonus_threshold),
            bonus_points: self.bonus_points.or(fallback.bonus_points),
            yatzy_points: self.yatzy_points.or(fallback.yatzy_points),
            yatzy_adds_pips: self.yatzy_adds_pips.or(fallback.yatzy_adds_pips),
            four_as_two_pairs: self.four_as_two_pairs.or(fallback.four_as_two_pairs),
            five_as_full_house: self.five_as_full_house.or(fallback.five_as_full_house),
            joker: self.joker.or(fallback.joker),
        }
    }

    pub(crate) fn settings(&self) -> Result<Settings, RulesError> {
        let game = self.game.unwrap_or_default();
        let standard = game.standard();
        let number = |key, given: Option<u32>, own: u16, limits: RangeInclusive<u32>| match given {
            Some(value) if !limits.contains(&value) => Err(RulesError::Range { key, value, limits, game }),
            _ => Ok(given.map_or(own, |value| value as u16)),
        };
        if self.joker.is_some() && standard.joker.is_none() {
            return Err(RulesError::NoJokers(game));
        }
        if self.four_as_two_pairs == Some(true) && !game.categories().contains(&Category::TwoPairs) {
            return Err(RulesError::NoTwoPairs(game));
        }
        let sums = 1..=21 * game.dice() as u32;
        Ok(Settings {
            game,
            mode: self.mode.unwrap_or_default(),
            bonus_threshold: number(key::BONUS_THRESHOLD, self.bonus_threshold, standard.bonus_threshold.into(), sums)?
                as u8,
            bonus_points: number(key::BONUS_POINTS, self.bonus_points, standard.bonus_points, 0..=MAX_POINTS)?,
            yatzy_points: number(key::YATZY_POINTS, self.yatzy_points, standard.yatzy_points, 1..=MAX_POINTS)?,
            yatzy_adds_pips: self.yatzy_adds_pips.unwrap_or_default(),
            four_as_two_pairs: self.four_as_two_pairs.unwrap_or_default(),
            five_as_full_house: self.five_as_full_house.unwrap_or_default(),
            joker: self.joker.or(standard.joker),
        })
    }
}
