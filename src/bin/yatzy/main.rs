//! The `yatzy` program: a file or a folder for each command. Like any other client, it has only the public API.

mod chart;
mod compare;
mod completions;
mod exports;
mod games;
mod goal;
mod guide;
mod league;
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

use program::{Job, Yatzy};
use shared::{advise, flags, io};

fn main() -> ExitCode {
    let (Yatzy { command, shared }, matches) = shared::parse();
    if let Some((name, matches)) = matches.subcommand() {
        program::replaced(matches).into_iter().chain(flags::idle(name, matches)).for_each(io::note);
    }
    shared::finish(match command {
        Job::Advise(args) => advise::run(&args, &shared),
        Job::Play(args) => play::run(&args, &shared),
        Job::Review(args) => review::run(&args, &shared),
        Job::League(args) => league::run(&args, &shared),
        Job::Guide(args) => guide::run(&args, &shared),
        Job::Train(args) => train::run(&args, &shared),
        Job::Compare(args) => compare::run(&args, &shared),
        Job::Stats(args) => stats::run(&args, &shared),
        Job::Rules(args) => rules::run(&args, &shared),
        Job::Simulate(args) => simulate::run(&args, &shared),
        Job::Solve(args) => solve::run(&args, &shared),
        Job::Tables(args) => tables::run(&args, &shared),
        Job::Completions(args) => completions::run(&args, program::both()),
    })
}
