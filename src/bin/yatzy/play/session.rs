//! A companion at a terminal: read a line, obey it, save, and show what happened.

use std::path::Path;

use yatzy_advisor::companion::{Companion, GameEvent};
use yatzy_advisor::game::{Guidance, Match, Phase};
use yatzy_advisor::messages::{Paragraph, Text};
use yatzy_advisor::tables::CancelToken;
use yatzy_advisor::{ErrorKind, text};

use super::export;
use super::save::SaveFile;
use crate::outputs::FilesInUse;
use crate::prompt::{LineReader, refuse};
use crate::shared::failure::Result;
use crate::shared::language::voice;
use crate::shared::{io, layout};
use crate::shell;

pub struct Session {
    companion: Companion,
    save: SaveFile,
    /// The game as its file has it.
    saved: Match,
    files: FilesInUse,
    /// Stops the companion's solving.
    interrupted: CancelToken,
}

impl Session {
    pub fn new(companion: Companion, save: SaveFile, files: FilesInUse, interrupted: CancelToken) -> Self {
        Self { saved: companion.game().clone(), companion, save, files, interrupted }
    }

    fn is_over(&self) -> bool {
        self.companion.game().phase() == Phase::Over
    }

    /// What to type in this way of playing.
    fn welcome(&self) -> Text {
        let dice_are_thrown = self.companion.game().dealing().for_all;
        let mut sentences = Vec::from_iter(dice_are_thrown.then(|| text!("play-welcome-thrown")));
        match self.companion.record().preferences().guidance {
            Guidance::Off if dice_are_thrown => sentences.push(text!("play-welcome-move")),
            Guidance::Off => sentences.push(text!("play-welcome-silent")),
            Guidance::Coach => sentences.extend([text!("play-welcome-move"), text!("play-welcome-coach")]),
            _ => sentences.push(text!("play-welcome-advice")),
        }
        sentences.push(text!("play-welcome-commands"));
        Text::joined(sentences, " ")
    }

    pub fn run(&mut self, resumed: bool) -> Result<()> {
        let (title, file) = (self.companion.game().rules(), self.save.path());
        let place = if resumed { text!("play-resuming", file) } else { text!("play-saving", file) };
        io::show(&[Paragraph::Headline(title.into())])?;
        shell::say(place)?;
        if !resumed {
            self.companion.prepare()?;
        }
        io::show(&[Paragraph::Sentence(self.welcome())])?;
        match self.converse() {
            Err(error) if error.kind() == ErrorKind::Cancelled => {}
            outcome => outcome?,
        }
        let (sentence, command) =
            if self.is_over() { (text!("play-saved-review"), "review") } else { (text!("play-saved-resume"), "play") };
        io::show(&[Paragraph::Sentence(sentence)])?;
        io::say(format!("  yatzy {command} {}", shell::word(self.save.path())))
    }

    /// Goes on until the game ends or the player leaves. A game that was over already stays open, for undo and export.
    fn converse(&mut self) -> Result<()> {
        let (mut reader, mut was_over) = (LineReader::new(self.interrupted.clone())?, self.is_over());
        loop {
            let events = self.companion.play_on().map_err(Into::into);
            self.report(events)?;
            was_over &= self.is_over();
            if self.is_over() && !was_over {
                return Ok(());
            }
            let command = reader.command(Text::from(&self.companion.prompt()), self.companion.game());
            match command.and_then(|command| Ok(self.companion.obey(command)?)) {
                Ok(events) if events.contains(&GameEvent::Quit) => return Ok(()),
                Err(error) if error.kind() == ErrorKind::Input => refuse(&error)?,
                events => self.report(events)?,
            }
        }
    }

    /// Saves the game before a word is said of any change.
    fn report(&mut self, events: Result<Vec<GameEvent>>) -> Result<()> {
        if *self.companion.game() != self.saved {
            self.save.write(&self.companion.record().text())?;
            self.saved = self.companion.game().clone();
        }
        for event in events? {
            io::show(&event.paragraphs(self.companion.game().rules(), layout::room()))?;
            // A file that cannot be written is no reason to end the game.
            if let GameEvent::Export(file) = event
                && let Err(error) = self.export(Path::new(&file))
            {
                refuse(&error)?;
            }
        }
        Ok(())
    }

    pub fn export(&self, path: &Path) -> Result<()> {
        let path = export::expand_home(path);
        export::write(self.companion.game(), voice().lang(), &path, &self.files)?;
        shell::say(text!("play-exported", file = path.as_path()))
    }
}
