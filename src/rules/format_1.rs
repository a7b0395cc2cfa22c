//! A sheet summed up as a game, a fill mode and the house rules of format 1.

use super::definition::Definition;
use super::{BoxRule, Category, Game, Joker, Mode, Pays, RulesBuilder, key};

/// The one house phrase that is not a key of a rules file.
pub(crate) const OWN_BOXES: &str = "own boxes";

/// All that a table or a record in format 1 says of its rules. A sheet can differ from its game in more ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Format1Rules {
    pub game: Game,
    pub mode: Mode,
    pub bonus_threshold: u8,
    pub bonus_points: u16,
    /// 0 where no Yatzy box pays a fixed number.
    pub yatzy_points: u16,
    pub yatzy_adds_pips: bool,
    pub four_as_two_pairs: bool,
    pub five_as_full_house: bool,
    /// `None` in a game that has no jokers.
    pub joker: Option<Joker>,
}

impl Format1Rules {
    pub fn to_builder(self) -> RulesBuilder {
        let builder = RulesBuilder::default()
            .game(self.game)
            .mode(self.mode)
            .bonus_threshold(self.bonus_threshold.into())
            .bonus_points(self.bonus_points.into())
            .yatzy_points(self.yatzy_points.into())
            .yatzy_adds_pips(self.yatzy_adds_pips)
            .four_as_two_pairs(self.four_as_two_pairs)
            .five_as_full_house(self.five_as_full_house);
        RulesBuilder { joker: self.joker, ..builder }
    }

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

impl Definition {
    pub fn settings(&self) -> Format1Rules {
        self.settings_as(self.game, &self.categories)
    }

    /// The settings if these boxes are taken for the `categories` of `game`.
    pub fn settings_as(&self, game: Game, categories: &[Category]) -> Format1Rules {
        let rule = |category| self.boxes.get(categories.iter().position(|&each| each == category)?);
        let yatzy = rule(Category::Yatzy).map(BoxRule::pays);
        Format1Rules {
            game,
            mode: self.mode,
            bonus_threshold: self.bonus_threshold,
            bonus_points: self.bonus_points,
            yatzy_points: yatzy.and_then(Pays::prize).unwrap_or(0) as u16,
            yatzy_adds_pips: matches!(yatzy, Some(Pays::AllPlus(_))),
            four_as_two_pairs: rule(Category::TwoPairs).is_some_and(BoxRule::one_face),
            five_as_full_house: rule(Category::FullHouse).is_some_and(BoxRule::one_face),
            joker: self.joker,
        }
    }

    /// How the sheet plays differently from its game, in words such as `rolls 2`.
    pub fn house_phrases(&self) -> Vec<String> {
        let (own, standard) = (self.settings(), self.game.definition());
        let plain = Self::new(&own.to_builder().dice(self.dice as u32));
        let has_own_boxes = !plain.is_ok_and(|plain| plain.categories == self.categories && plain.boxes == self.boxes);
        let of_no_box = Format1Rules {
            bonus_threshold: own.bonus_threshold,
            bonus_points: own.bonus_points,
            joker: own.joker.or(standard.joker),
            ..standard.settings()
        };
        let mut phrases = if has_own_boxes { of_no_box } else { own }.house_phrases();
        if self.joker.is_some() && self.extra_bonus != standard.extra_bonus {
            phrases.push(format!("{} {}", key::EXTRA_BONUS, self.extra_bonus));
        }
        phrases.extend((self.dice != standard.dice).then(|| format!("{} {}", key::DICE, self.dice)));
        phrases.extend((self.rolls != standard.rolls).then(|| format!("{} {}", key::ROLLS, self.rolls)));
        phrases.extend(self.save_rolls.then(|| key::SAVE_ROLLS.into()));
        phrases.extend(has_own_boxes.then(|| OWN_BOXES.into()));
        phrases
    }
}
