//! The `yatzy` program.

fn main() -> std::process::ExitCode {
    yatzy_advisor::cli::yatzy()
}
