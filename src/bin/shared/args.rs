//! The flags that every command shares.

use std::ffi::OsStr;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command, value_parser};
use yatzy_advisor::formats::parse_switch;
use yatzy_advisor::messages::Lang;
use yatzy_advisor::{Config, Game, Joker, Mode, Rules, RulesBuilder};

use super::failure::Result;
use super::input::parse_file;
use super::{language, progress};

const RULES: &str = "Game and house rules";
const GENERAL: &str = "General";

/// A choice that the help lists by its names, and that parses from whatever the library knows it by.
#[derive(Clone)]
struct OneOf<T: 'static>(&'static [T]);

impl<T: Copy + Into<&'static str>> OneOf<T> {
    fn names(&self) -> impl Iterator<Item = PossibleValue> {
        self.0.iter().map(|&choice| PossibleValue::new(choice.into()))
    }
}

impl<T> TypedValueParser for OneOf<T>
where
    T: Copy + Into<&'static str> + FromStr<Err: Display> + Send + Sync,
{
    type Value = T;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, typed: &OsStr) -> Result<T, clap::Error> {
        typed.to_string_lossy().parse().map_err(|cause| {
            // Clap's own refusal lists the names, and suggests the nearest.
            let refusal = PossibleValuesParser::new(self.names()).parse_ref(command, arg, typed).err();
            refusal.unwrap_or_else(|| clap::Error::raw(clap::error::ErrorKind::InvalidValue, cause))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names()))
    }
}

pub fn rules_file(path: &Path) -> Result<RulesBuilder> {
    Ok(parse_file(path, RulesBuilder::from_toml)?.in_file(path))
}

#[derive(clap::Args)]
pub struct Shared {
    /// The game [default: yatzy]
    #[arg(long, global = true, help_heading = RULES, value_parser = OneOf(Game::all()))]
    game: Option<Game>,
    /// The order in which boxes may be filled; local words such as tvungen and pakko work too [default: free]
    #[arg(long, global = true, help_heading = RULES, value_parser = OneOf(Mode::all()))]
    mode: Option<Mode>,
    /// The rolls in a turn: 1 to 5 [default: 3]
    #[arg(long, global = true, help_heading = RULES, value_name = "N", allow_negative_numbers = true)]
    rolls: Option<u32>,
    /// Rolls that a turn leaves unused are kept for any later turn
    #[arg(long, global = true, help_heading = RULES, value_name = "BOOL", value_parser = parse_switch)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    save_rolls: Option<bool>,
    /// The upper sum that wins the bonus: 1 to 105, or to 126 with six dice
    #[arg(long, global = true, help_heading = RULES, value_name = "N", allow_negative_numbers = true)]
    bonus_threshold: Option<u32>,
    /// What the bonus is worth: 0 to 1000
    #[arg(long, global = true, help_heading = RULES, value_name = "N", allow_negative_numbers = true)]
    bonus_points: Option<u32>,
    /// What a Yatzy is worth: 1 to 1000
    #[arg(long, global = true, help_heading = RULES, value_name = "N", allow_negative_numbers = true)]
    yatzy_points: Option<u32>,
    /// A Yatzy also earns the sum of its dice
    #[arg(long, global = true, help_heading = RULES, value_name = "BOOL", value_parser = parse_switch)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    yatzy_adds_pips: Option<bool>,
    /// Four alike counts as two pairs
    #[arg(long, global = true, help_heading = RULES, value_name = "BOOL", value_parser = parse_switch)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    four_as_two_pairs: Option<bool>,
    /// Five alike counts as a full house
    #[arg(long, global = true, help_heading = RULES, value_name = "BOOL", value_parser = parse_switch)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    five_as_full_house: Option<bool>,
    /// Where a further Yahtzee may go [default: forced]
    #[arg(long, global = true, help_heading = RULES, value_name = "RULE", value_parser = OneOf(Joker::all()))]
    joker: Option<Joker>,
    /// What each further Yahtzee or Kniffel earns while that box holds points: 0 to 1000
    #[arg(long, global = true, help_heading = RULES, value_name = "N", allow_negative_numbers = true)]
    extra_bonus: Option<u32>,
    /// Read these settings, or a whole sheet, from a TOML file such as 'yatzy rules --toml' prints; a flag overrides it
    #[arg(long, global = true, help_heading = RULES, value_name = "FILE")]
    pub rules: Option<PathBuf>,

    /// Print JSON
    #[arg(long, global = true, help_heading = GENERAL)]
    pub json: bool,
    /// The language of text; input takes every language [default: the game record's, else the locale's, else en]
    #[arg(long, global = true, help_heading = GENERAL, value_parser = OneOf(Lang::all()))]
    pub lang: Option<Lang>,
    /// The folder for the tables of best moves [default: $YATZY_TABLES, else the user's cache folder]
    #[arg(long, global = true, help_heading = GENERAL, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// Threads to work with: 1 to 1024 [default: all cores]
    #[arg(long, global = true, help_heading = GENERAL, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// Gives a setting the value of its flag, if that was typed.
fn set<T>(rules: RulesBuilder, flag: Option<T>, setter: fn(RulesBuilder, T) -> RulesBuilder) -> RulesBuilder {
    flag.into_iter().fold(rules, setter)
}

impl Shared {
    /// What the flags and the rules file say, and no more.
    pub fn rules(&self) -> Result<RulesBuilder> {
        let mut flags = set(Rules::builder(), self.game, RulesBuilder::game);
        flags = set(flags, self.mode, RulesBuilder::mode);
        flags = set(flags, self.rolls, RulesBuilder::rolls);
        flags = set(flags, self.save_rolls, RulesBuilder::save_rolls);
        flags = set(flags, self.bonus_threshold, RulesBuilder::bonus_threshold);
        flags = set(flags, self.bonus_points, RulesBuilder::bonus_points);
        flags = set(flags, self.yatzy_points, RulesBuilder::yatzy_points);
        flags = set(flags, self.yatzy_adds_pips, RulesBuilder::yatzy_adds_pips);
        flags = set(flags, self.four_as_two_pairs, RulesBuilder::four_as_two_pairs);
        flags = set(flags, self.five_as_full_house, RulesBuilder::five_as_full_house);
        flags = set(flags, self.joker, RulesBuilder::joker);
        flags = set(flags, self.extra_bonus, RulesBuilder::extra_bonus);
        let file = self.rules.as_deref().map(rules_file).transpose()?;
        Ok(flags.or(&file.unwrap_or_default()))
    }

    /// From now on, speaks the language of `--lang`, else the one that a game's record has, else the locale's.
    /// Beside JSON everything stays English.
    pub fn choose_language(&self, of_record: Option<Lang>) {
        if !self.json {
            language::speak(self.lang.or(of_record).or_else(language::of_locale).unwrap_or_default());
        }
    }

    pub fn config(&self) -> Config {
        let config = Config::default().threads(self.threads.map_or(0, usize::from)).on_event(progress::reporter());
        self.tables.iter().fold(config, Config::tables)
    }
}
