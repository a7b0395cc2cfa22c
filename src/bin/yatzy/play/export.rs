//! Writing a game's sheet as CSV, over an earlier sheet of the same players but over nothing else.

use std::path::{Path, PathBuf};

use crate::cli::io;
use crate::cli::outputs::FilesInUse;
use crate::error::{Result, error_kind};
use crate::formats::names::Lang;
use crate::formats::spreadsheet;
use crate::formats::text::parse_file;
use crate::game::{Match, Player};

#[derive(Debug, thiserror::Error)]
#[error("{} exists and is no sheet of these players; choose another name", .0.display())]
struct Occupied(PathBuf);
error_kind!(Occupied => Input);

/// No shell has seen a path that was typed at the prompt.
pub fn expand_home(path: &Path) -> PathBuf {
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

pub fn write(game: &Match, lang: Lang, path: &Path, files: &FilesInUse) -> Result<()> {
    files.check("the export", path)?;
    let names = |players: &[Player]| players.iter().map(|player| player.name.clone()).collect::<Vec<_>>();
    let is_own = || {
        parse_file(path, |text| spreadsheet::parse(game.rules(), text))
            .is_ok_and(|old| names(&old.players) == names(game.players()))
    };
    if path.metadata().is_ok_and(|about| about.is_file() && about.len() > 0) && !is_own() {
        return Err(Occupied(path.into()).into());
    }
    io::write_file(path, spreadsheet::export(game, lang).as_bytes())
}
