//! The `yatzy` program: a file or a folder for each command. Like any other client, it has only the public API.

mod chart;
mod compare;
mod completions;
mod exports;
mod games;
mod goal;
mod guide;
mod outputs;
mod play;
mod program;
mod prompt;
mod review;
mod rules;
#[path = "../shared/mod.rs"]
mod shared;
mod shell;
mod simulate;
mod solve;
mod stats;
mod tables;
mod train;

use std::process::ExitCode;

use program::{Command, Yatzy};
use shared::{advise, flags, io};

fn main() -> ExitCode {
    let (Yatzy { command, shared }, matches) = shared::parse();
    if let Some((name, matches)) = matches.subcommand() {
        program::replaced(matches).into_iter().chain(flags::idle(name, matches)).for_each(io::note);
    }
    shared::finish(match command {
        Command::Advise(args) => advise::run(&args, &shared),
        Command::Play(args) => play::run(&args, &shared),
        Command::Review(args) => review::run(&args, &shared),
        Command::Guide(args) => guide::run(&args, &shared),
        Command::Train(args) => train::run(&args, &shared),
        Command::Compare(args) => compare::run(&args, &shared),
        Command::Stats(args) => stats::run(&args, &shared),
        Command::Rules(args) => rules::run(&args, &shared),
        Command::Simulate(args) => simulate::run(&args, &shared),
        Command::Solve(args) => solve::run(&args, &shared),
        Command::Tables(args) => tables::run(&args, &shared),
        Command::Completions(args) => completions::run(&args, program::both()),
    })
}
