//! The language that the program speaks. Notes come from any thread and any depth, so there is one for the process.

use std::sync::{PoisonError, RwLock};

use yatzy_advisor::messages::{Lang, Voice};

/// English until a command chooses, so upkeep and JSON never depend on the surroundings.
static SPOKEN: RwLock<Lang> = RwLock::new(Lang::En);

pub fn speak(lang: Lang) {
    *SPOKEN.write().unwrap_or_else(PoisonError::into_inner) = lang;
}

pub fn voice() -> Voice {
    Voice::new(*SPOKEN.read().unwrap_or_else(PoisonError::into_inner)).for_command_line()
}

/// The language of the first of the locale's variables that is set, as in `is_IS.UTF-8`, if it is one of ours.
/// Windows seldom has any, and then it is the system's.
pub fn of_locale() -> Option<Lang> {
    let value = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(value);
    #[cfg(windows)]
    let locale = locale.or_else(sys_locale::get_locale);
    Lang::from_locale(&locale?)
}
