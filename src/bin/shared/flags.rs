//! Which flags each command heeds. A flag that would have no effect gets a note, since refusing it would break
//! scripts that pass the same flags to every command.

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command};

use super::args::Shared;

/// The shared flags that choose the rules, but for `--mode`.
const RULES: &[&str] = &[
    "game",
    "bonus-threshold",
    "bonus-points",
    "yatzy-points",
    "yatzy-adds-pips",
    "four-as-two-pairs",
    "five-as-full-house",
    "joker",
    "rules",
];

/// The shared flags that each command heeds. Any other gets a note, so a new flag does until it is listed here.
const HEEDED: &[(&str, &[&[&str]])] = &[
    ("advise", &[RULES, &["mode", "json", "lang", "tables", "threads"]]),
    // It heeds --json by refusing it.
    ("play", &[RULES, &["mode", "json", "lang", "tables", "threads"]]),
    ("review", &[RULES, &["mode", "json", "lang", "tables", "threads"]]),
    ("compare", &[RULES, &["json", "lang", "tables", "threads"]]),
    ("stats", &[RULES, &["mode", "json", "lang", "tables", "threads"]]),
    ("simulate", &[RULES, &["mode", "json", "tables", "threads"]]),
    ("solve", &[RULES, &["mode", "json", "tables", "threads"]]),
    ("tables", &[RULES, &["mode", "json", "tables"]]),
    ("completions", &[]),
];

/// A flag that has no effect beside another, in every command that has both.
struct Overruled {
    flag: &'static str,
    by: &'static str,
    why: &'static str,
}

const OVERRULED: &[Overruled] = &[
    Overruled { flag: "top", by: "all", why: "which lists every option" },
    Overruled { flag: "top", by: "json", why: "which lists everything" },
    Overruled { flag: "top", by: "batch", why: "which lists every option" },
    Overruled { flag: "lang", by: "json", why: "which names boxes by their ids" },
    Overruled { flag: "lang", by: "batch", why: "which names boxes by their ids" },
];

fn shared_flags() -> Command {
    Shared::augment_args(Command::new("yatzy"))
}

fn heeds(command: &str, flag: &str) -> bool {
    HEEDED.iter().any(|(name, groups)| *name == command && groups.iter().any(|group| group.contains(&flag)))
}

/// Whether the flag with this long name was typed.
fn is_given(matches: &ArgMatches, flag: &str) -> bool {
    let id = flag.replace('-', "_");
    matches.ids().any(|known| *known == id) && matches.value_source(&id) == Some(ValueSource::CommandLine)
}

/// A note for each flag in `matches` that has no effect on the command.
pub fn idle(command: &str, matches: &ArgMatches) -> Vec<String> {
    let mut notes = Vec::new();
    for flag in shared_flags().get_arguments().filter_map(|arg| arg.get_long()) {
        if is_given(matches, flag) && !heeds(command, flag) {
            notes.push(format!("--{flag} has no effect on 'yatzy {command}'"));
        }
    }
    for Overruled { flag, by, why } in OVERRULED {
        let noted = notes.iter().any(|note| note.starts_with(&format!("--{flag} ")));
        if is_given(matches, flag) && is_given(matches, by) && !noted {
            notes.push(format!("--{flag} has no effect with --{by}, {why}"));
        }
    }
    notes
}

/// A note for each shared flag that has one value before the command's name and another after it. Clap refuses
/// other repeats, but of these it keeps the later.
pub fn replaced(matches: &ArgMatches) -> Vec<String> {
    let mut notes = Vec::new();
    let flags = shared_flags();
    let Ok(before) = flags.clone().allow_external_subcommands(true).try_get_matches() else { return notes };
    for arg in flags.get_arguments() {
        let (id, flag) = (arg.get_id().as_str(), arg.get_long().unwrap_or_default());
        let values = |matches: &ArgMatches| matches.get_raw(id).into_iter().flatten().map(Into::into).collect();
        let [first, last]: [Vec<std::ffi::OsString>; 2] = [values(&before), values(matches)];
        if is_given(&before, flag) && first != last {
            notes.push(format!("--{flag} is given twice; the later one holds"));
        }
    }
    notes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::program;

    fn longs(command: &Command) -> Vec<&str> {
        command.get_arguments().filter_map(|arg| arg.get_long()).collect()
    }

    #[test]
    fn the_tables_name_every_command_and_shared_flag_and_nothing_else() {
        let ([yatzy, _], shared) = (program::both(), shared_flags());
        let commands: Vec<&str> = yatzy.get_subcommands().map(Command::get_name).collect();
        assert_eq!(HEEDED.iter().map(|(name, _)| *name).collect::<Vec<_>>(), commands);
        for flag in longs(&shared) {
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
    fn each_flags_id_follows_from_its_name() {
        let [yatzy, _] = program::both();
        for arg in yatzy.get_subcommands().chain([&yatzy]).flat_map(Command::get_arguments) {
            assert!(arg.get_long().is_none_or(|long| *arg.get_id() == long.replace('-', "_")), "{}", arg.get_id());
        }
    }
}
