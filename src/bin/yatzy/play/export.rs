//! Writing a game's sheet as CSV, over an earlier sheet of the same players but over nothing else.

use std::path::{Path, PathBuf};

use yatzy_advisor::formats::{Lang, read_scoresheet, write_scoresheet};
use yatzy_advisor::game::{Match, Player};
use yatzy_advisor::text;

use crate::outputs::{FilesInUse, write_file};
use crate::shared::failure::{Failure, Result};
use crate::shared::input::parse_file;

/// No shell has seen a path that was typed at the prompt.
pub fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

pub fn write(game: &Match, lang: Lang, path: &Path, files: &FilesInUse) -> Result<()> {
    files.check(text!("program-role-export"), path)?;
    let names = |players: &[Player]| players.iter().map(|player| player.name().clone()).collect::<Vec<_>>();
    let is_own = || {
        parse_file(path, |text| read_scoresheet(game.rules(), text))
            .is_ok_and(|old| names(&old.players) == names(game.players()))
    };
    if path.metadata().is_ok_and(|about| about.is_file() && about.len() > 0) && !is_own() {
        return Err(Failure::input(text!("program-export-occupied", path)));
    }
    write_file(path, write_scoresheet(game, lang).as_bytes())
}
