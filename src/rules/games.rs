//! The three games as data. Nothing that solves or advises knows a game by name.

use super::score::{Award, BoxRule, Shape};
use super::{Category, Game, Joker, Mode, Settings};
use crate::dice::Face;

impl Game {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Yatzy => "Yatzy",
            Self::Maxi => "Maxi Yatzy",
            Self::Yahtzee => "Yahtzee",
        }
    }

    pub(crate) fn dice(self) -> usize {
        if self == Self::Maxi { 6 } else { 5 }
    }

    /// What all dice alike earns on top, while the Yatzy box holds points.
    pub(crate) fn extra_points(self) -> u16 {
        if self == Self::Yahtzee { 100 } else { 0 }
    }

    pub(crate) fn standard(self) -> Settings {
        let (bonus_threshold, bonus_points, yatzy_points, joker) = match self {
            Self::Yatzy => (63, 50, 50, None),
            Self::Maxi => (84, 100, 100, None),
            Self::Yahtzee => (63, 35, 50, Some(Joker::Forced)),
        };
        Settings {
            game: self,
            mode: Mode::Free,
            bonus_threshold,
            bonus_points,
            yatzy_points,
            yatzy_adds_pips: false,
            four_as_two_pairs: false,
            five_as_full_house: false,
            joker,
        }
    }

    /// The boxes in sheet order.
    #[rustfmt::skip]
    pub(crate) fn categories(self) -> &'static [Category] {
        use Category::*;
        match self {
            Self::Yatzy => &[
                Ones, Twos, Threes, Fours, Fives, Sixes,
                OnePair, TwoPairs, ThreeOfAKind, FourOfAKind, SmallStraight, LargeStraight, FullHouse, Chance, Yatzy,
            ],
            Self::Maxi => &Category::ALL,
            Self::Yahtzee => &[
                Ones, Twos, Threes, Fours, Fives, Sixes,
                ThreeOfAKind, FourOfAKind, FullHouse, SmallStraight, LargeStraight, Yatzy, Chance,
            ],
        }
    }
}

impl Settings {
    pub(super) fn box_rule(&self, category: Category) -> BoxRule {
        use Category::*;
        let american = self.game == Game::Yahtzee;
        let groups = |sizes| Shape::Groups { sizes, one_face: false };
        let shape = match category {
            Ones | Twos | Threes | Fours | Fives | Sixes => Shape::Face(Face::ALL[category as usize]),
            OnePair => groups(&[2]),
            TwoPairs => Shape::Groups { sizes: &[2, 2], one_face: self.four_as_two_pairs },
            ThreePairs => groups(&[2, 2, 2]),
            ThreeOfAKind => groups(&[3]),
            FourOfAKind => groups(&[4]),
            FiveOfAKind => groups(&[5]),
            SmallStraight if american => Shape::Run { length: 4, from: (1, 3) },
            LargeStraight if american => Shape::Run { length: 5, from: (1, 2) },
            SmallStraight => Shape::Run { length: 5, from: (1, 1) },
            LargeStraight => Shape::Run { length: 5, from: (2, 2) },
            FullStraight => Shape::Run { length: 6, from: (1, 1) },
            FullHouse => Shape::Groups { sizes: &[3, 2], one_face: self.five_as_full_house },
            Villa => groups(&[3, 3]),
            Tower => groups(&[4, 2]),
            Chance => groups(&[]),
            Yatzy if self.game.dice() == 6 => groups(&[6]),
            Yatzy => groups(&[5]),
        };
        let award = match category {
            Chance => Award::AllDice,
            Yatzy if self.yatzy_adds_pips => Award::FixedPlusDice(self.yatzy_points),
            Yatzy => Award::Fixed(self.yatzy_points),
            ThreeOfAKind | FourOfAKind if american => Award::AllDice,
            FullHouse if american => Award::Fixed(25),
            SmallStraight if american => Award::Fixed(30),
            LargeStraight if american => Award::Fixed(40),
            _ => Award::Matched,
        };
        BoxRule { category, shape, award }
    }
}
