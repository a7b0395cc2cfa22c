//! The flags that every command shares.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command, value_parser};
use yatzy_advisor::messages::Lang;
use yatzy_advisor::{Config, RulesBuilder, Setting, SettingKind, SettingValue};

use super::failure::Result;
use super::input::parse_file;
use super::{language, progress};

const RULES: &str = "Game and house rules";
const GENERAL: &str = "General";

/// A choice that the help lists by its names, and that parses from whatever the library knows it by.
#[derive(Clone)]
struct OneOf<P> {
    names: Vec<&'static str>,
    parse: P,
}

impl<T, P> TypedValueParser for OneOf<P>
where
    T: Clone + Send + Sync + 'static,
    P: Fn(&str) -> Result<T, yatzy_advisor::Error> + Clone + Send + Sync + 'static,
{
    type Value = T;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, typed: &OsStr) -> Result<T, clap::Error> {
        (self.parse)(&typed.to_string_lossy()).map_err(|cause| {
            // Clap's own refusal lists the names, and suggests the nearest.
            let refusal = PossibleValuesParser::new(&self.names).parse_ref(command, arg, typed).err();
            refusal.unwrap_or_else(|| clap::Error::raw(clap::error::ErrorKind::InvalidValue, cause))
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names.iter().map(PossibleValue::new)))
    }
}

fn languages() -> impl TypedValueParser<Value = Lang> {
    OneOf { names: Lang::all().iter().map(|&lang| lang.into()).collect(), parse: str::parse::<Lang> }
}

/// A flag for each of the library's settings that has one.
struct RuleFlags(RulesBuilder);

impl clap::Args for RuleFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Setting::of_the_sheet().iter().copied().filter_map(rule_flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

fn rule_flag(setting: &'static Setting) -> Option<Arg> {
    let (value_name, help) = setting.flag()?;
    // Every flag's id has underscores, and clap keeps an id for the whole run.
    let id: &'static str = setting.key().replace('-', "_").leak();
    let arg = Arg::new(id).long(setting.key()).value_name(value_name).help(help).help_heading(RULES).global(true);
    let parse = move |typed: &str| setting.parse(typed);
    Some(match setting.kind() {
        SettingKind::Number => {
            arg.value_parser(value_parser!(u32).map(SettingValue::Number)).allow_negative_numbers(true)
        }
        SettingKind::Switch => {
            arg.value_parser(parse).num_args(0..=1).require_equals(true).default_missing_value("true")
        }
        SettingKind::Choice => arg.value_parser(OneOf { names: setting.choices(), parse }),
        _ => arg.value_parser(parse),
    })
}

impl clap::FromArgMatches for RuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut rules = RulesBuilder::default();
        for setting in Setting::of_the_sheet().iter().filter(|setting| setting.flag().is_some()) {
            if let Some(value) = matches.get_one::<SettingValue>(&setting.key().replace('-', "_")) {
                let set = rules.set(setting.key(), &value.to_string(), None);
                set.map_err(|cause| clap::Error::raw(clap::error::ErrorKind::InvalidValue, cause))?;
            }
        }
        Ok(Self(rules))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        self.0 = Self::from_arg_matches(matches)?.0.or(&self.0);
        Ok(())
    }
}

pub fn rules_file(path: &Path) -> Result<RulesBuilder> {
    Ok(parse_file(path, RulesBuilder::from_toml)?.in_file(path))
}

#[derive(clap::Args)]
pub struct Shared {
    #[command(flatten)]
    flags: RuleFlags,
    /// Read these settings, or a whole sheet, from a TOML file such as 'yatzy rules --toml' prints; a flag overrides it
    #[arg(long, global = true, help_heading = RULES, value_name = "FILE")]
    pub rules: Option<PathBuf>,

    /// Print JSON
    #[arg(long, global = true, help_heading = GENERAL)]
    pub json: bool,
    /// The language of text; input takes every language [default: the game record's, else the locale's, else en]
    #[arg(long, global = true, help_heading = GENERAL, value_parser = languages())]
    pub lang: Option<Lang>,
    /// The folder for the tables of best moves [default: $YATZY_TABLES, else the user's cache folder]
    #[arg(long, global = true, help_heading = GENERAL, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// Threads to work with: 1 to 1024 [default: all cores]
    #[arg(long, global = true, help_heading = GENERAL, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Shared {
    /// What the flags and the rules file say, and no more.
    pub fn rules(&self) -> Result<RulesBuilder> {
        let file = self.rules.as_deref().map(rules_file).transpose()?;
        Ok(self.flags.0.or(&file.unwrap_or_default()))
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
