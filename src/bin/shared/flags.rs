//! Which flags each command heeds. A flag that would have no effect gets a note, since refusing it would break
//! scripts that pass the same flags to every command.

use std::sync::LazyLock;

use clap::ArgMatches;
use clap::parser::ValueSource;
use yatzy_advisor::messages::Text;
use yatzy_advisor::{Setting, text};

/// `--rules`, which here stands for every flag that chooses the rules, but for `--mode`.
const RULES: &[&str] = &["rules"];

/// Every shared flag: those that [`RULES`] stands for, and the others. Asking clap for them would slow each question.
pub static SHARED: LazyLock<[Vec<&str>; 2]> = LazyLock::new(|| {
    let flags = Setting::of_the_sheet().iter().filter(|setting| setting.flag().is_some()).map(|setting| setting.key());
    let rules = flags.filter(|&flag| flag != "mode").chain(["rules"]);
    [rules.collect(), vec!["mode", "json", "lang", "tables", "threads"]]
});

/// The shared flags that each command heeds. Any other gets a note, so a new flag does until it is listed here.
pub const HEEDED: &[(&str, &[&[&str]])] = &[
    ("advise", &[RULES, &["mode", "json", "lang", "tables", "threads"]]),
    // It heeds --json by refusing it.
    ("play", &[RULES, &["mode", "json", "lang", "tables", "threads"]]),
    ("review", &[RULES, &["mode", "json", "lang", "tables", "threads"]]),
    ("league", &[RULES, &["mode", "json", "lang", "tables", "threads"]]),
    // It heeds --json by refusing it.
    ("train", &[RULES, &["mode", "json", "lang", "tables", "threads"]]),
    ("guide", &[RULES, &["mode", "json", "lang", "tables", "threads"]]),
    ("compare", &[RULES, &["json", "lang", "tables", "threads"]]),
    ("stats", &[RULES, &["mode", "json", "lang", "tables", "threads"]]),
    ("rules", &[RULES, &["mode", "json", "lang"]]),
    ("simulate", &[RULES, &["mode", "json", "tables", "threads"]]),
    ("solve", &[RULES, &["mode", "json", "tables", "threads"]]),
    ("tables", &[RULES, &["mode", "json", "tables"]]),
    ("completions", &[]),
];

/// A flag that has no effect beside another, in every command that has both.
pub struct Overruled {
    pub flag: &'static str,
    pub by: &'static str,
    why: fn() -> Text,
}

pub const OVERRULED: &[Overruled] = &[
    Overruled { flag: "top", by: "all", why: || text!("upkeep-lists-options") },
    Overruled { flag: "top", by: "best", why: || text!("upkeep-lists-one") },
    Overruled { flag: "top", by: "json", why: || text!("upkeep-lists-everything") },
    Overruled { flag: "top", by: "batch", why: || text!("upkeep-lists-options") },
    Overruled { flag: "lang", by: "json", why: || text!("upkeep-names-ids") },
    Overruled { flag: "lang", by: "batch", why: || text!("upkeep-names-ids") },
    Overruled { flag: "lang", by: "toml", why: || text!("upkeep-names-ids") },
];

pub fn heeds(command: &str, flag: &str) -> bool {
    let [rules, _] = &*SHARED;
    let flag = if rules.contains(&flag) { "rules" } else { flag };
    HEEDED.iter().any(|(name, groups)| *name == command && groups.iter().any(|group| group.contains(&flag)))
}

/// The long names of the flags that were typed.
pub fn given(matches: &ArgMatches) -> impl Iterator<Item = String> {
    let typed = matches.ids().filter(|id| matches.value_source(id.as_str()) == Some(ValueSource::CommandLine));
    typed.map(|id| id.as_str().replace('_', "-"))
}

/// A note for each flag in `matches` that has no effect on the command.
pub fn idle(command: &str, matches: &ArgMatches) -> Vec<Text> {
    let (mut notes, mut noted, given) = (Vec::new(), Vec::new(), given(matches).collect::<Vec<_>>());
    let is_given = |flag: &str| given.iter().any(|each| each == flag);
    for &flag in SHARED.iter().flatten() {
        if is_given(flag) && !heeds(command, flag) {
            notes.push(text!("upkeep-flag-idle", flag, command));
            noted.push(flag);
        }
    }
    for &Overruled { flag, by, why } in OVERRULED {
        if is_given(flag) && is_given(by) && !noted.contains(&flag) {
            notes.push(text!("upkeep-flag-overruled", flag, by, why = why()));
            noted.push(flag);
        }
    }
    notes
}
