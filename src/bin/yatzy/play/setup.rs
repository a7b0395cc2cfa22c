//! Starting a game, or finding the one to resume.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use yatzy_advisor::error::{Place, RecordError};
use yatzy_advisor::files::remove_leftovers;
use yatzy_advisor::formats::{Date, Record, parse_names};
use yatzy_advisor::game::{Dealing, MAX_PLAYERS, Match, Name, Phase, Player, Strategy};
use yatzy_advisor::{Error, Rules, RulesBuilder, text};

use super::save::{SaveFile, in_file};
use crate::games::data_folder;
use crate::outputs::{FilesInUse, cannot_write};
use crate::shared::failure::{Failure, Result};
use crate::shared::io;
use crate::shared::position::read_players;

#[derive(clap::Args)]
#[group(id = "setup")]
pub struct Args {
    /// The game record to write or resume [default: in the user's data folder; the latest there, if unfinished]
    file: Option<PathBuf>,
    /// One to eight names in playing order, with commas between, or how many [default: Player]
    #[arg(long, value_name = "NAMES", conflicts_with = "sheet", num_args = 1..)]
    players: Vec<String>,
    /// Add a computer player that plays by expected, win or target=N, or less well: hard, medium, easy or greedy; may
    /// be repeated
    #[arg(long, value_name = "STRATEGY", num_args = 0..=1, default_missing_value = "expected")]
    computer: Vec<Strategy>,
    /// Start from a CSV scoresheet: a row a box, a column a player
    #[arg(long, value_name = "FILE")]
    sheet: Option<PathBuf>,
    /// Start a new game even if one is unfinished
    #[arg(long)]
    new: bool,
    /// Let the program throw everyone's dice
    #[arg(long)]
    roll: bool,
    /// The same seed throws the same dice
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
}

impl Args {
    /// Adds the starting sheet and the game's file, if they are named.
    pub fn files(&self, others: FilesInUse) -> Result<FilesInUse> {
        others.reading("--sheet", self.sheet.as_deref()).writing(text!("program-role-game"), self.file()?)
    }

    /// The game, its file, and whether it is being resumed.
    pub fn open(&self, flags: &RulesBuilder) -> Result<(Record, SaveFile, bool)> {
        let file = self.file()?;
        let resumed = match file {
            Some(path) if path.exists() => self.resume(SaveFile::open(path)?, flags)?,
            Some(_) => None,
            None if self.new => None,
            None => self.resume_latest(flags)?,
        };
        if let Some((mut record, save)) = resumed {
            let old = record.game().dealing();
            let new = self.dealing(old, record.game().players())?;
            if record.game().phase() == Phase::Over && new != old && (self.roll || self.seed.is_some()) {
                io::note(text!("program-finished-dice"));
            } else {
                note_changes(old, new);
                record.game_mut().set_dealing(new);
            }
            return Ok((record, save, true));
        }
        let rules = flags.build()?;
        let players = self.players(&rules)?;
        let dealing = self.dealing(Dealing::default(), &players)?;
        let mut game = Match::new(&rules, players)?;
        game.set_dealing(dealing);
        let mut record = Record::new(game);
        record.set_date(today()?);
        let mut save = SaveFile::open(&file.map_or_else(new_path, |file| Ok(file.into()))?)?;
        if !save.text()?.trim().is_empty() {
            return Err(in_file(save.path(), &Failure::input(text!("program-not-new"))));
        }
        save.write(&record.text())?;
        Ok((record, save, false))
    }

    /// The list of names, which the shell may have split after its commas, and any words that follow it.
    fn names(&self) -> (String, &[String]) {
        let listed =
            self.players.iter().position(|word| !word.ends_with(',')).map_or(self.players.len(), |last| last + 1);
        let (names, rest) = self.players.split_at(listed);
        let names = match names.concat().parse() {
            _ if names.is_empty() => "Player".into(),
            Ok(count @ 1..=MAX_PLAYERS) => {
                (1..=count).map(|seat| format!("Player {seat}")).collect::<Vec<_>>().join(",")
            }
            _ => names.concat(),
        };
        (names, rest)
    }

    /// A word after the names is the file only if it looks like one; else it is a name without its comma.
    fn file(&self) -> Result<Option<&Path>> {
        match (self.names().1, &self.file) {
            ([], file) => Ok(file.as_deref()),
            ([word], None) if word.contains(['.', '/']) || Path::new(word).is_file() => Ok(Some(Path::new(word))),
            ([word, ..], _) => Err(Failure::input(text!("program-stray-name", word))),
        }
    }

    /// `None` for an empty file.
    fn resume(&self, save: SaveFile, flags: &RulesBuilder) -> Result<Option<(Record, SaveFile)>> {
        let text = save.text()?;
        if text.trim().is_empty() || self.new {
            return Ok(None);
        }
        let record = Record::parse(&text, flags).map_err(|error| error.at(Place::File(save.path().into())))?;
        if record.is_totals_only() {
            return Err(Error::from(RecordError::TotalsOnly).at(Place::File(save.path().into())).into());
        }
        let names_players = !self.players.is_empty() || self.sheet.is_some() || !self.computer.is_empty();
        if names_players && self.players(record.game().rules())? != record.game().founders() {
            return Err(in_file(save.path(), &Failure::input(text!("program-other-players"))));
        }
        record.doubt().iter().for_each(io::note);
        Ok(Some((record, save)))
    }

    /// The latest unnamed game, if it is unfinished and the options do not ask for another.
    fn resume_latest(&self, flags: &RulesBuilder) -> Result<Option<(Record, SaveFile)>> {
        let folder = data_folder()?;
        let Some(path) = latest_number(&folder).map(|number| game_path(&folder, number)) else { return Ok(None) };
        let save = SaveFile::open(&path)
            .map_err(|error| Failure::Own(error.kind(), text!("program-add-new", cause = &error)))?;
        let as_saved = save.text().and_then(|text| Ok(Record::parse(&text, &RulesBuilder::default())?));
        if as_saved.is_ok_and(|record| record.results().is_some()) {
            return Ok(None);
        }
        let same_dice = |dealing: Dealing| {
            (dealing.for_all || !self.roll) && self.seed.is_none_or(|seed| Some(seed) == dealing.seed)
        };
        let resumed = self.resume(save, flags).ok().flatten().filter(|(record, _)| same_dice(record.game().dealing()));
        if resumed.is_none() {
            io::note(text!("program-new-game", path = path.as_path()));
        }
        Ok(resumed)
    }

    fn players(&self, rules: &Rules) -> Result<Vec<Player>> {
        let mut players = match &self.sheet {
            Some(path) => read_players(rules, path)?,
            None => parse_names(&self.names().0)?.into_iter().map(|name| Player::new(name, rules)).collect(),
        };
        for (&strategy, number) in self.computer.iter().zip(1..) {
            let name: Name = if number == 1 { "Computer".parse()? } else { format!("Computer {number}").parse()? };
            // A sheet exported from a game against the computer has its column already.
            match players.iter_mut().find(|player| player.name().matches(&name)) {
                Some(player) => *player = player.clone().played_by(strategy),
                None => players.push(Player::new(name, rules).played_by(strategy)),
            }
        }
        Ok(players)
    }

    /// A game with thrown dice always has a seed, so that leaving it or undoing a move never changes them.
    fn dealing(&self, old: Dealing, players: &[Player]) -> Result<Dealing> {
        let for_all = old.for_all || self.roll;
        let throws = for_all || players.iter().any(|player| player.computer().is_some());
        if self.seed.is_some() && !throws {
            return Err(Failure::input(text!("program-idle-seed")));
        }
        let random = || throws.then(|| RandomState::new().hash_one(()) % 1_000_000_000);
        Ok(Dealing::new(for_all, self.seed.or(old.seed).or_else(random)))
    }
}

/// The day that it is where the user is.
fn today() -> Result<Date> {
    let now = jiff::ZonedDateTime::now();
    Ok(Date::new(now.year(), now.month(), now.day())?)
}

/// Says how the flags change the dice of a resumed game, since its file keeps the change.
fn note_changes(old: Dealing, new: Dealing) {
    if new.for_all && !old.for_all {
        io::note(text!("program-roll-changes"));
    }
    if let (Some(old), Some(new)) = (old.seed, new.seed)
        && old != new
    {
        io::note(text!("program-seed-changes", old, new));
    }
}

fn game_path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("game-{number}.txt"))
}

fn game_number(name: &str) -> Option<u32> {
    name.strip_prefix("game-")?.strip_suffix(".txt")?.parse().ok()
}

fn latest_number(folder: &Path) -> Option<u64> {
    fs::read_dir(folder)
        .ok()?
        .flatten()
        .filter_map(|entry| game_number(entry.file_name().to_str()?))
        .max()
        .map(u64::from)
}

fn new_path() -> Result<PathBuf> {
    let folder = data_folder()?;
    fs::create_dir_all(&folder).map_err(|cause| cannot_write(&folder, &cause))?;
    remove_leftovers(&folder, |name| game_number(name).is_some());
    Ok(game_path(&folder, latest_number(&folder).unwrap_or(0) + 1))
}
