//! The games, each a rules file in `presets/`. Nothing that solves or advises knows a game by name.

use std::sync::OnceLock;

use super::definition::Definition;
use super::setting::{self, Stated};
use super::{ById, Category, Game, Rules, RulesBuilder};

const GAMES: usize = Game::ALL.len();

impl Game {
    fn file(self) -> &'static str {
        match self {
            Self::Yatzy => include_str!("presets/yatzy.toml"),
            Self::Maxi => include_str!("presets/maxi.toml"),
            Self::Yahtzee => include_str!("presets/yahtzee.toml"),
            Self::Kniffel => include_str!("presets/kniffel.toml"),
            Self::Yacht => include_str!("presets/yacht.toml"),
            Self::YachtDice => include_str!("presets/yacht-dice.toml"),
            Self::Danish => include_str!("presets/danish.toml"),
            Self::Generala => include_str!("presets/generala.toml"),
        }
    }

    /// What the game's file says. Each is read on first use, so that a question pays for its own game only.
    pub(super) fn stated(self) -> &'static RulesBuilder {
        static STATED: [OnceLock<RulesBuilder>; GAMES] = [const { OnceLock::new() }; GAMES];
        STATED[self as usize].get_or_init(|| RulesBuilder::from_toml(self.file()).expect("a preset is a rules file"))
    }

    pub(super) fn definition(self) -> &'static Definition {
        static DEFINED: [OnceLock<Definition>; GAMES] = [const { OnceLock::new() }; GAMES];
        DEFINED[self as usize].get_or_init(|| Definition::new(&Rules::builder().game(self)).expect("a preset is valid"))
    }

    /// The game's name in text, such as `Maxi Yatzy`.
    pub fn title(self) -> &'static str {
        &self.definition().title
    }

    pub(crate) fn dice(self) -> usize {
        self.definition().dice
    }

    /// What all dice alike earns on top in the game's own rules.
    pub(crate) fn extra_points(self) -> u16 {
        self.definition().extra_bonus
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn standard(self) -> super::Format1Rules {
        self.definition().in_format_1(self)
    }

    /// The content of the game's own rules.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn content(self, mode: super::Mode) -> super::Content {
        super::Content::new(&Definition { mode, ..self.definition().clone() })
    }

    /// The game's own boxes, in sheet order.
    pub(crate) fn categories(self) -> &'static [Category] {
        &self.definition().categories
    }

    /// How the game scores a lower box; for a box that it lacks, how the first game with that box does.
    pub(super) fn scoring_of(self, id: &str) -> Option<Stated> {
        let mut stated = [self].iter().chain(Self::ALL).find_map(|game| game.stated().boxes.get(id))?.clone();
        stated.put(setting::NAME, None);
        Some(stated)
    }
}
