//! The programs' commands and their help.

use clap::{ArgMatches, CommandFactory, Parser, Subcommand};
use yatzy_advisor::messages::Text;
use yatzy_advisor::text;

use crate::shared::advise;
use crate::shared::args::Shared;
use crate::shared::flags::given;
use crate::{compare, completions, guide, league, play, review, rules, simulate, solve, stats, tables, train};

/// An exact Yatzy solver and advisor
#[derive(Parser)]
#[command(
    name = "yatzy",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  yatzy advise 66451
  yatzy play --players Ann,Bo
  yatzy compare --bonus-threshold 42

Exit status: 0 done, 2 bad input, 1 anything else."
)]
pub struct Yatzy {
    #[command(subcommand)]
    pub command: Job,
    #[command(flatten)]
    pub shared: Shared,
}

#[derive(Subcommand)]
pub enum Job {
    /// Say which dice to hold and where to score
    #[command(after_help = advise::examples("yatzy advise"))]
    Advise(advise::Args),
    /// Keep the scoresheet and advise through a whole game
    #[command(after_help = play::EXAMPLES)]
    Play(play::Args),
    /// Grade a recorded game, or show the progress over many
    #[command(after_help = review::EXAMPLES)]
    Review(review::Args),
    /// Show who leads, from saved games and old lists of results
    #[command(after_help = league::EXAMPLES)]
    League(league::Args),
    /// Practise on your own past mistakes, and on new positions
    #[command(after_help = train::EXAMPLES)]
    Train(train::Args),
    /// Print one list that gives the best move for every roll
    #[command(after_help = guide::EXAMPLES)]
    Guide(guide::Args),
    /// Show the three fill modes side by side
    #[command(after_help = compare::EXAMPLES)]
    Compare(compare::Args),
    /// Show the exact distribution of the final score
    #[command(after_help = stats::EXAMPLES)]
    Stats(stats::Args),
    /// Show the sheet in force, or print it as a rules file to edit
    #[command(after_help = rules::EXAMPLES)]
    Rules(rules::Args),
    /// Play seeded games, alone or as matches between strategies
    #[command(after_help = simulate::EXAMPLES)]
    Simulate(simulate::Args),
    /// Work out the best moves anew, and store them as tables
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Args),
    /// List, verify or remove the stored tables of best moves
    #[command(after_help = tables::EXAMPLES)]
    Tables(tables::Args),
    /// Write shell completions and man pages
    #[command(after_help = completions::EXAMPLES)]
    Completions(completions::Args),
}

pub fn both() -> [clap::Command; 2] {
    [Yatzy::command(), advise::Program::command()]
}

/// A note for each shared flag that has one value before the command's name and another after it. Clap refuses
/// other repeats, but of these it keeps the later.
pub fn replaced(matches: &ArgMatches) -> Vec<Text> {
    let mut notes = Vec::new();
    let flags = shared_flags();
    let Ok(before) = flags.clone().allow_external_subcommands(true).try_get_matches() else { return notes };
    for arg in flags.get_arguments() {
        let (id, flag) = (arg.get_id().as_str(), arg.get_long().unwrap_or_default());
        let values = |matches: &ArgMatches| matches.get_raw(id).into_iter().flatten().map(Into::into).collect();
        let [first, last]: [Vec<std::ffi::OsString>; 2] = [values(&before), values(matches)];
        if given(&before).any(|each| each == flag) && first != last {
            notes.push(text!("upkeep-flag-twice", flag));
        }
    }
    notes
}

fn shared_flags() -> clap::Command {
    <Shared as clap::Args>::augment_args(clap::Command::new("yatzy"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shared::flags::{HEEDED, OVERRULED, Overruled, SHARED, heeds};
    use crate::shared::help::COMMON;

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

    fn longs(command: &clap::Command) -> Vec<&str> {
        command.get_arguments().filter_map(|arg| arg.get_long()).collect()
    }

    #[test]
    fn the_tables_name_every_command_and_shared_flag_and_nothing_else() {
        let ([yatzy, _], shared) = (both(), shared_flags());
        let commands: Vec<&str> = yatzy.get_subcommands().map(clap::Command::get_name).collect();
        assert_eq!(HEEDED.iter().map(|(name, _)| *name).collect::<Vec<_>>(), commands);
        for flag in longs(&shared) {
            assert!(SHARED.concat().contains(&flag), "--{flag} is not listed");
            assert!(commands.iter().any(|command| heeds(command, flag)), "no command heeds --{flag}");
        }
        for flag in HEEDED.iter().flat_map(|(_, groups)| groups.concat()) {
            assert!(longs(&shared).contains(&flag), "--{flag} is no shared flag");
        }
        for Overruled { flag, by, .. } in OVERRULED {
            let has_both =
                |command| [flag, by].iter().all(|one| [longs(command), longs(&shared)].concat().contains(one));
            assert!(yatzy.get_subcommands().any(has_both), "no command has --{flag} and --{by}");
        }
    }

    #[test]
    fn each_commands_short_help_names_flags_that_it_has_and_heeds() {
        let [yatzy, _] = both();
        assert!(yatzy.get_subcommands().map(clap::Command::get_name).eq(COMMON.iter().map(|(name, _)| *name)));
        for (command, (name, flags)) in yatzy.get_subcommands().zip(COMMON) {
            flags
                .iter()
                .for_each(|flag| assert!(longs(command).contains(flag) || heeds(name, flag), "{name} --{flag}"));
        }
    }

    #[test]
    fn each_flags_id_follows_from_its_name() {
        let [yatzy, _] = both();
        for arg in yatzy.get_subcommands().chain([&yatzy]).flat_map(clap::Command::get_arguments) {
            assert!(arg.get_long().is_none_or(|long| *arg.get_id() == long.replace('-', "_")), "{}", arg.get_id());
        }
    }
}
