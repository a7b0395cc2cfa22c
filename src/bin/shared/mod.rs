//! What both programs need: `advise`, the flags that every command shares, and printing.

pub mod advise;
pub mod args;
pub mod failure;
pub mod flags;
pub mod help;
pub mod input;
pub mod io;
pub mod language;
pub mod layout;
pub mod position;
mod progress;

use std::process::ExitCode;

use clap::error::ErrorKind::{DisplayHelp, DisplayHelpOnMissingArgumentOrSubcommand};
use clap::{ArgMatches, Parser};
use yatzy_advisor::ErrorKind;
use yatzy_advisor::messages::visible;

use failure::{Failure, Result};

/// Reads the arguments, or exits with the help or an error.
pub fn parse<T: Parser>() -> (T, ArgMatches) {
    let parsed = T::command().try_get_matches().and_then(|matches| Ok((T::from_arg_matches(&matches)?, matches)));
    parsed.unwrap_or_else(|error| {
        let is_short_help = match error.kind() {
            DisplayHelp => std::env::args_os().any(|word| word == "-h"),
            kind => kind == DisplayHelpOnMissingArgumentOrSubcommand,
        };
        let command = if is_short_help { help::shortened(T::command()) } else { T::command() };
        // Clap quotes arguments as they are, amid its own colours, so it gets to refuse a harmless spelling of them.
        let harmless = std::env::args_os().map(|word| visible(word.display()));
        match command.try_get_matches_from(harmless) {
            Err(same) => same.exit(),
            Ok(_) => clap::Error::new(error.kind()).with_cmd(&T::command()).exit(),
        }
    })
}

/// Says why a command failed, if it did, and gives the exit status.
pub fn finish(result: Result<()>) -> ExitCode {
    match result {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(failure) => {
            io::complain(&failure);
            ExitCode::from(if failure.kind() == ErrorKind::Input { 2 } else { 1 })
        }
    }
}
