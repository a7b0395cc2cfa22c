//! The `yatzy-advise` program, which is `yatzy advise`.

mod shared;

use std::process::ExitCode;

use shared::advise::{self, Program};
use shared::{flags, io};

fn main() -> ExitCode {
    let (Program { args, shared }, matches) = shared::parse();
    flags::idle("advise", &matches).into_iter().for_each(io::note);
    shared::finish(advise::run(&args, &shared))
}
