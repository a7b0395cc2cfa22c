//! The data folder, and finding and reading the game records that a command is given.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use yatzy_advisor::error::{Place, TextError};
use yatzy_advisor::files::resolve;
use yatzy_advisor::formats::{Record, decode, read_limited};
use yatzy_advisor::game::Name;
use yatzy_advisor::{Advisor, Config, Error, Rules, RulesBuilder, text};

use crate::shared::failure::{Failure, Result};
use crate::shared::input::parse_file;

/// What the programs' other files end in. A folder of games may well hold those too.
const OTHER_FILES: [&str; 6] = ["csv", "html", "json", "svg", "toml", "yzt"];

/// Where unnamed games and the training are saved.
pub fn data_folder() -> Result<PathBuf> {
    let folders =
        etcetera::base_strategy::choose_native_strategy().map_err(|_| Failure::input(text!("program-no-home")))?;
    Ok(folders.data_dir().join("yatzy-advisor"))
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The records that these files and folders stand for, each once; with none, the saved games.
pub fn find(named: &[PathBuf]) -> Result<Vec<PathBuf>> {
    if named.is_empty() {
        let folder = data_folder()?;
        return if folder.is_dir() { list(&folder) } else { Ok(Vec::new()) };
    }
    let (mut paths, mut seen) = (Vec::new(), HashSet::new());
    for path in named {
        paths.extend(if path.is_dir() && !is_stdin(path) { list(path)? } else { vec![path.clone()] });
    }
    paths.retain(|path| seen.insert(resolve(path)));
    Ok(paths)
}

fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    let unreadable = |source| Error::from(TextError::Unreadable { source }).at(Place::File(folder.into()));
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).map_err(unreadable)? {
        let path = entry.map_err(unreadable)?.path();
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_other = path.extension().is_some_and(|end| OTHER_FILES.iter().any(|other| end == *other));
        if path.is_file() && !is_hidden && !is_other {
            paths.push(path);
        }
    }
    paths.sort_by(|a, b| by_name(a.as_os_str().as_encoded_bytes(), b.as_os_str().as_encoded_bytes()));
    Ok(paths)
}

/// Puts `game-9` before `game-10`.
fn by_name(a: &[u8], b: &[u8]) -> Ordering {
    fn parts(name: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
        let runs = name.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        runs.map(|run| (run.iter().filter(|byte| byte.is_ascii_digit()).count(), run))
    }
    parts(a).cmp(parts(b))
}

/// Parses a file, or the standard input.
pub fn parse<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T, Error>) -> Result<T, Error> {
    if !is_stdin(path) {
        return parse_file(path, parse);
    }
    let text = read_limited(std::io::stdin().lock()).and_then(|bytes| decode(&bytes));
    text.and_then(|text| parse(&text)).map_err(|error| error.at(Place::File(path.into())))
}

pub fn read(path: &Path, flags: &RulesBuilder) -> Result<Record, Error> {
    parse(path, |text| Record::parse(text, flags))
}

/// Whether a record has turns, and the player if one is named.
pub fn is_to_grade(record: &Record, player: Option<&Name>) -> bool {
    !record.is_totals_only() && player.is_none_or(|name| record.game().seat_of(name).is_ok())
}

/// An advisor for each set of rules that has come up.
pub struct Advisors {
    config: Config,
    known: Vec<Advisor>,
}

impl Advisors {
    pub fn new(config: Config) -> Self {
        Self { config, known: Vec::new() }
    }

    pub fn of(&mut self, rules: &Rules) -> &mut Advisor {
        let place = self.known.iter().position(|advisor| advisor.rules() == rules).unwrap_or_else(|| {
            self.known.push(Advisor::new(rules, &self.config));
            self.known.len() - 1
        });
        &mut self.known[place]
    }
}
