//! The programs' commands and their help.

use clap::{CommandFactory, Parser, Subcommand};

use super::args::Shared;
use super::{advise, compare, completions, play, review, simulate, solve, stats, tables};

/// An exact Yatzy solver and advisor
#[derive(Parser)]
#[command(
    name = "yatzy",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  yatzy advise --dice 6-6-4-5-1 --rolls-left 2
  yatzy play --players Ann,Bo
  yatzy compare --bonus-threshold 42

Exit status: 0 done, 2 bad input, 1 anything else."
)]
pub struct Yatzy {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub shared: Shared,
}

/// Say which dice to hold and where to score
#[derive(Parser)]
#[command(name = "yatzy-advise", version, max_term_width = 100, after_help = advise::examples("yatzy-advise"))]
pub struct YatzyAdvise {
    #[command(flatten)]
    pub args: advise::Args,
    #[command(flatten)]
    pub shared: Shared,
}

#[derive(Subcommand)]
pub enum Command {
    /// Say which dice to hold and where to score
    #[command(after_help = advise::examples("yatzy advise"))]
    Advise(advise::Args),
    /// Keep the scoresheet and advise through a whole game
    #[command(after_help = play::EXAMPLES)]
    Play(play::Args),
    /// Grade a recorded game: luck, mistakes and better moves
    #[command(after_help = review::EXAMPLES)]
    Review(review::Args),
    /// Show the three fill modes side by side
    #[command(after_help = compare::EXAMPLES)]
    Compare(compare::Args),
    /// Show the exact distribution of the final score
    #[command(after_help = stats::EXAMPLES)]
    Stats(stats::Args),
    /// Play seeded games, alone or as matches between strategies
    #[command(after_help = simulate::EXAMPLES)]
    Simulate(simulate::Args),
    /// Solve the game anew and rewrite its tables
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Args),
    /// List, verify or remove the stored tables
    #[command(after_help = tables::EXAMPLES)]
    Tables(tables::Args),
    /// Write shell completions and man pages
    #[command(after_help = completions::EXAMPLES)]
    Completions(completions::Args),
}

pub fn both() -> [clap::Command; 2] {
    [Yatzy::command(), YatzyAdvise::command()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_help_has_examples_that_parse() {
        for program in both() {
            program.clone().debug_assert();
            for command in program.get_subcommands().chain([&program]) {
                let help = command.get_after_help().unwrap().to_string();
                let examples: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("  ")).collect();
                assert!(help.starts_with("Examples:") && !examples.is_empty(), "{}", command.get_name());
                for example in examples {
                    let call = &example[example.find("yatzy").unwrap()..];
                    let words = shlex::split(call.split(" > ").next().unwrap()).unwrap();
                    assert!(program.clone().try_get_matches_from(words).is_ok(), "{example}");
                }
            }
        }
    }
}
