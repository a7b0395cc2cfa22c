//! `-h`: the part of a command's help that fits on a screen.

use clap::builder::Resettable;
use clap::{Arg, Command};

/// The flags that each command's short help shows.
pub const COMMON: &[(&str, &[&str])] = &[
    ("advise", &["rolls-left", "filled", "open", "upper", "total", "target", "opponent", "move", "explain", "game"]),
    ("play", &["players", "computer", "roll", "coach", "no-advice", "win", "game", "lang"]),
    ("review", &["step", "explain", "player", "last", "win", "svg", "json"]),
    ("league", &["since", "until", "merge", "svg", "csv", "game", "json"]),
    ("train", &["habit", "count", "player", "game", "lang"]),
    ("guide", &["whole", "rolls-left", "filled", "open", "html", "game", "mode", "lang"]),
    ("compare", &["all-modes", "vs", "two-players", "svg", "csv", "game", "json"]),
    ("stats", &["score", "filled", "open", "upper", "total", "svg", "game", "mode"]),
    ("rules", &["toml", "game", "mode", "rules"]),
    ("simulate", &["games", "seed", "strategy", "players", "log", "game", "json"]),
    ("solve", &["targets", "game", "mode", "tables", "threads"]),
    ("tables", &["game", "mode", "tables", "json"]),
    ("completions", &["install"]),
];

const EXAMPLES: usize = 3;

/// A program whose every help has only the common flags and the first examples.
pub fn shortened(mut program: Command) -> Command {
    // This hands the shared flags down to the commands.
    program.build();
    shorten(program).mut_subcommands(shorten)
}

fn shorten(command: Command) -> Command {
    let name = command.get_name().trim_start_matches("yatzy-");
    let common = COMMON.iter().find(|(command, _)| *command == name).map_or(&[][..], |(_, flags)| flags);
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples: Vec<&str> = examples.lines().take(1 + EXAMPLES).collect();
    command.after_help(format!("{}\n\n--help has every flag, in full.", examples.join("\n"))).mut_args(|arg| {
        if arg.get_long().is_none_or(|flag| common.contains(&flag)) { brief(arg) } else { arg.hide(true) }
    })
}

/// Cuts an argument's help at its first semicolon or bracket, and takes it from under its heading.
fn brief(arg: Arg) -> Arg {
    let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    let clause = help.split([';', '[']).next().unwrap_or_default().trim_end().to_string();
    arg.help(clause).help_heading(Resettable::Reset)
}
