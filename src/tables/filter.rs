//! Choosing among the folder's files by their rules.

use super::{FileStatus, TableFile, TableId, name};
use crate::error::Result;
use crate::files::draft_target;
use crate::rules::{ById, Game, Mode, Rules, RulesBuilder};

/// The tables whose rules have every setting that a [`RulesBuilder`] gives. The default takes them all.
#[derive(Clone, Debug, Default)]
pub struct TableFilter(RulesBuilder);

impl TableFilter {
    /// Whatever `settings` leaves open may have any value.
    ///
    /// # Errors
    /// If no game can have these settings.
    pub fn new(settings: &RulesBuilder) -> Result<Self> {
        let filter = Self(settings.clone());
        if Game::ALL.iter().all(|&game| filter.in_game(game, Mode::Free).is_err()) {
            settings.build()?;
        }
        Ok(filter)
    }

    /// Whether it takes this file.
    ///
    /// A faulty or unfinished file has only its name to go by. That gives its game and mode, but only a hash of its
    /// house rules, so a filter with house rules takes it only if those are all that it has.
    pub fn accepts(&self, file: &TableFile) -> bool {
        if let FileStatus::Sound(rules) = &file.status {
            return self.accepts_rules(rules);
        }
        let own_name = file.path.file_name().unwrap_or_default().to_string_lossy();
        self.accepts_name(draft_target(&own_name).unwrap_or(&own_name))
    }

    /// Whether the filter changes nothing in these rules, or states the same content by way of another game.
    fn accepts_rules(&self, rules: &Rules) -> bool {
        let plays_the_same = |other: Result<Rules>| other.is_ok_and(|other| other.content() == rules.content());
        let same_game = self.0.stated_game().is_none_or(|game| game == rules.game());
        (same_game && plays_the_same(self.0.or(&rules.to_builder()).build()))
            || plays_the_same(self.in_game(Game::default(), rules.mode()))
    }

    pub(super) fn accepts_name(&self, table_name: &str) -> bool {
        let Some((game, mode, kind)) = name::parse(table_name) else { return false };
        let Ok(rules) = self.in_game(game, mode) else { return false };
        let has_no_house_rules = self.0.clone().game(game).mode(mode) == Rules::builder().game(game).mode(mode);
        if has_no_house_rules {
            (rules.game(), rules.mode()) == (game, mode)
        } else {
            name::file_name(&TableId::new(&rules, kind)) == table_name
        }
    }

    /// The filter's rules, in this game and mode unless it names its own.
    fn in_game(&self, game: Game, mode: Mode) -> Result<Rules> {
        self.0.or(&Rules::builder().game(game).mode(mode)).build()
    }
}
