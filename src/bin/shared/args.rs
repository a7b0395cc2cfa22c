//! The flags that every command shares.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::value_parser;

use super::io;
use super::outputs::FilesInUse;
use crate::advice::Config;
use crate::error::Result;
use crate::formats::names::Lang;
use crate::formats::text::parse_file;
use crate::rules::{Game, Joker, Mode, Named, RulesBuilder, switch};

const RULES: &str = "Game and house rules";
const GENERAL: &str = "General";

fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let values = T::ALL.iter().map(|each| PossibleValue::new(each.id()).aliases(each.spellings()));
    PossibleValuesParser::new(values).try_map(|typed| T::named(&typed).map_err(crate::Error::from))
}

fn rules_file(path: &Path) -> Result<RulesBuilder> {
    let stated = parse_file(path, RulesBuilder::from_toml)?;
    Ok(stated.in_file(path))
}

#[derive(clap::Args)]
pub struct Shared {
    /// The game [default: yatzy]
    #[arg(long, global = true, help_heading = RULES, ignore_case = true, value_parser = one_of::<Game>())]
    game: Option<Game>,
    /// The order in which boxes may be filled [default: free]
    #[arg(long, global = true, help_heading = RULES, ignore_case = true, value_parser = one_of::<Mode>())]
    mode: Option<Mode>,
    /// The upper sum that wins the bonus: 1 to 105, or to 126 in Maxi
    #[arg(long, global = true, help_heading = RULES, value_name = "N", allow_negative_numbers = true)]
    bonus_threshold: Option<u32>,
    /// What the bonus is worth: 0 to 1000
    #[arg(long, global = true, help_heading = RULES, value_name = "N", allow_negative_numbers = true)]
    bonus_points: Option<u32>,
    /// What a Yatzy is worth: 1 to 1000
    #[arg(long, global = true, help_heading = RULES, value_name = "N", allow_negative_numbers = true)]
    yatzy_points: Option<u32>,
    /// A Yatzy also earns the sum of its dice
    #[arg(long, global = true, help_heading = RULES, value_name = "BOOL", value_parser = switch)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    yatzy_adds_pips: Option<bool>,
    /// Four alike counts as two pairs
    #[arg(long, global = true, help_heading = RULES, value_name = "BOOL", value_parser = switch)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    four_as_two_pairs: Option<bool>,
    /// Five alike counts as a full house
    #[arg(long, global = true, help_heading = RULES, value_name = "BOOL", value_parser = switch)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    five_as_full_house: Option<bool>,
    /// Where a further Yahtzee may go [default: forced]
    #[arg(long, global = true, help_heading = RULES, value_name = "RULE", ignore_case = true, value_parser = one_of::<Joker>())]
    joker: Option<Joker>,
    /// Read these settings from a TOML file, with the flags' names as keys; a flag overrides the file
    #[arg(long, global = true, help_heading = RULES, value_name = "FILE")]
    rules: Option<PathBuf>,

    /// Print JSON
    #[arg(long, global = true, help_heading = GENERAL)]
    pub json: bool,
    /// The language of box names in text; input takes every language
    #[arg(long, global = true, help_heading = GENERAL, default_value = "en", ignore_case = true, value_parser = one_of::<Lang>())]
    pub lang: Lang,
    /// The folder of tables [default: $YATZY_TABLES, else the user's cache folder]
    #[arg(long, global = true, help_heading = GENERAL, value_name = "DIR")]
    tables: Option<PathBuf>,
    /// Threads to solve with: 1 to 1024 [default: all cores]
    #[arg(long, global = true, help_heading = GENERAL, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Shared {
    /// What the flags and the rules file say, and no more.
    pub fn rules(&self) -> Result<RulesBuilder> {
        let flags = RulesBuilder {
            game: self.game,
            mode: self.mode,
            bonus_threshold: self.bonus_threshold,
            bonus_points: self.bonus_points,
            yatzy_points: self.yatzy_points,
            yatzy_adds_pips: self.yatzy_adds_pips,
            four_as_two_pairs: self.four_as_two_pairs,
            five_as_full_house: self.five_as_full_house,
            joker: self.joker,
            ..RulesBuilder::default()
        };
        let file = self.rules.as_deref().map(rules_file).transpose()?;
        Ok(flags.or(&file.unwrap_or_default()))
    }

    /// The files that these flags read.
    pub fn files(&self) -> FilesInUse {
        FilesInUse::default().reading("--rules", self.rules.as_deref())
    }

    pub fn config(&self) -> Config {
        let config = Config::default().threads(self.threads.map_or(0, usize::from)).on_event(io::reporter());
        self.tables.iter().fold(config, Config::tables)
    }
}
