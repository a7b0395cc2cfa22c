//! The two programs: a file for each command, and all printing.

mod advise;
mod args;
mod chart;
mod columns;
mod compare;
mod completions;
mod figures;
mod io;
mod play;
mod position;
mod program;
mod review;
mod simulate;
mod solve;
mod stats;
mod tables;
mod words;

use std::process::ExitCode;

use clap::Parser;

use crate::error::{ErrorKind, Result};
use program::{Command, Yatzy, YatzyAdvise};

/// Runs `yatzy` with the process's arguments.
pub fn yatzy() -> ExitCode {
    let Yatzy { command, shared } = Yatzy::parse();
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
    let YatzyAdvise { args, shared } = YatzyAdvise::parse();
    finish(advise::run(&args, &shared))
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
