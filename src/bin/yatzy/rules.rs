//! `yatzy rules`: the sheet in force.

use yatzy_advisor::formats::reports::RulesReport;

use crate::shared::args::Shared;
use crate::shared::failure::Result;
use crate::shared::io;

pub const EXAMPLES: &str = "\
Examples:
  yatzy rules --game kniffel
  yatzy rules --game danish --toml > ours.toml
  yatzy rules --rules ours.toml";

#[derive(clap::Args)]
pub struct Args {
    /// Print a complete rules file, to edit and pass to --rules
    #[arg(long, conflicts_with = "json")]
    toml: bool,
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    shared.choose_language(None);
    let rules = shared.rules()?.build()?;
    if args.toml {
        io::print_bytes(rules.to_toml().as_bytes())
    } else if shared.json {
        io::print_json(&RulesReport::new(&rules))
    } else {
        io::show(&rules.paragraphs())
    }
}
