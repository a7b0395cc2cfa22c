//! The two programs: a file for each command, and all printing.

#[path = "../bin/shared/advise/mod.rs"]
mod advise;
#[path = "../bin/shared/args.rs"]
mod args;
#[path = "../bin/yatzy/chart.rs"]
mod chart;
mod columns;
#[path = "../bin/yatzy/compare.rs"]
mod compare;
#[path = "../bin/yatzy/completions.rs"]
mod completions;
mod figures;
#[path = "../bin/shared/flags.rs"]
mod flags;
#[path = "../bin/shared/io.rs"]
mod io;
#[path = "../bin/shared/layout.rs"]
mod layout;
#[path = "../bin/yatzy/outputs.rs"]
mod outputs;
#[path = "../bin/yatzy/play/mod.rs"]
mod play;
#[path = "../bin/shared/position.rs"]
mod position;
#[path = "../bin/yatzy/program.rs"]
mod program;
#[path = "../bin/yatzy/review.rs"]
mod review;
#[path = "../bin/yatzy/shell.rs"]
mod shell;
#[path = "../bin/yatzy/simulate.rs"]
mod simulate;
#[path = "../bin/yatzy/solve.rs"]
mod solve;
#[path = "../bin/yatzy/stats.rs"]
mod stats;
#[path = "../bin/yatzy/tables.rs"]
mod tables;
mod words;

use std::process::ExitCode;

use clap::{ArgMatches, Parser};

use crate::error::{ErrorKind, Result};
use program::{Command, Yatzy, YatzyAdvise};

/// Runs `yatzy` with the process's arguments.
pub fn yatzy() -> ExitCode {
    let (Yatzy { command, shared }, matches) = parse();
    if let Some((name, matches)) = matches.subcommand() {
        flags::replaced(matches).iter().chain(&flags::idle(name, matches)).for_each(io::note);
    }
    finish(match command {
        Command::Advise(args) => advise::run(&args, &shared),
        Command::Solve(args) => solve::run(&args, &shared),
        Command::Tables(args) => tables::run(&args, &shared),
        Command::Compare(args) => compare::run(&args, &shared),
        Command::Stats(args) => stats::run(&args, &shared),
        Command::Simulate(args) => simulate::run(&args, &shared),
        Command::Play(args) => play::run(&args, &shared),
        Command::Review(args) => review::run(&args, &shared),
        Command::Completions(args) => completions::run(&args, program::both()),
    })
}

/// Runs `yatzy-advise` with the process's arguments.
pub fn yatzy_advise() -> ExitCode {
    let (YatzyAdvise { args, shared }, matches) = parse();
    flags::idle("advise", &matches).iter().for_each(io::note);
    finish(advise::run(&args, &shared))
}

/// Reads the arguments, or exits with the help or an error.
fn parse<T: Parser>() -> (T, ArgMatches) {
    let parsed = T::command().try_get_matches().and_then(|matches| Ok((T::from_arg_matches(&matches)?, matches)));
    parsed.unwrap_or_else(|error| {
        // Clap quotes arguments as they are, amid its own colours, so it gets to refuse a harmless spelling of them.
        let harmless = std::env::args_os().map(|word| io::visible(word.display()));
        match T::try_parse_from(harmless) {
            Err(same) => same.exit(),
            Ok(_) => clap::Error::new(error.kind()).with_cmd(&T::command()).exit(),
        }
    })
}

fn finish(result: Result<()>) -> ExitCode {
    match result {
        Err(error) if !io::is_closed_pipe(&error) => {
            io::complain(&error);
            ExitCode::from(if error.kind() == ErrorKind::Input { 2 } else { 1 })
        }
        _ => ExitCode::SUCCESS,
    }
}
