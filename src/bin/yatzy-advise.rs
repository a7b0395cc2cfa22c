//! The `yatzy-advise` program, which is `yatzy advise`.

fn main() -> std::process::ExitCode {
    yatzy_advisor::cli::yatzy_advise()
}
