//! The rules that tables in format 1 can state. These are stored, so a new setting never comes here.

use super::definition::Definition;
use super::{BoxRule, Category, Game, Joker, Mode, Pays, RulesBuilder};

/// A game, a fill mode and the first house rules. A sheet can differ from its game in more ways.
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
        self.joker.into_iter().fold(builder, RulesBuilder::joker)
    }
}

impl Definition {
    /// What format 1 would say of this sheet, if its boxes stood for those of `game`, one for one.
    pub fn in_format_1(&self, game: Game) -> Format1Rules {
        let rule = |category| self.boxes.get(game.categories().iter().position(|&each| each == category)?);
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
}
