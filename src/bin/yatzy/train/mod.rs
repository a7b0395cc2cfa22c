//! `yatzy train`: drills made from the player's own mistakes.

mod save;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use yatzy_advisor::formats::{Command, Record};
use yatzy_advisor::game::Name;
use yatzy_advisor::messages::Paragraph;
use yatzy_advisor::tables::CancelToken;
use yatzy_advisor::training::{Lesson, Trainer, TrainingEvent};
use yatzy_advisor::{ErrorKind, Rules, RulesBuilder, text};

use crate::games::{self, Advisors};
use crate::prompt::{LineReader, refuse};
use crate::shared::args::Shared;
use crate::shared::failure::{Failure, Result};
use crate::shared::io;
use crate::shared::language::voice;
use save::DeckFile;

pub const EXAMPLES: &str = "\
Examples:
  yatzy train
  yatzy train --player Ann --count 5
  yatzy train friday.txt
  yatzy train --game yahtzee --seed 1";

#[derive(clap::Args)]
pub struct Args {
    /// Game records, or folders of them, to take mistakes from [default: the saved games]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How many positions to ask: 1 to 10,000
    #[arg(long, value_name = "N", default_value_t = 10, allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// The same seed gives the same new positions
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Ask only this player's mistakes, and keep this player's progress apart [default: everyone's]
    #[arg(long, value_name = "NAME")]
    player: Option<Name>,
}

impl Args {
    /// The player's games. A bad one is an error if it was named alone, and is otherwise named and skipped.
    fn records(&self, flags: &RulesBuilder) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        for path in games::find(&self.files)? {
            if games::is_stdin(&path) {
                return Err(Failure::input(text!("train-stdin-answers")));
            }
            // A game under other rules than the flags' is no fault.
            match games::read(&path, flags).or_else(|_| games::read(&path, &RulesBuilder::default())) {
                Ok(record) => records.push(record),
                Err(error) if self.files == [path] => return Err(error.into()),
                Err(cause) => io::note(text!("review-skipped", cause = &cause)),
            }
        }
        if let Some(name) = &self.player {
            records.retain(|record| record.game().seat_of(name).is_ok());
            if records.is_empty() {
                io::note(text!("train-no-such-player", name));
            }
        }
        Ok(records)
    }

    fn lesson(&self, rules: &Rules, records: &[Record], advisors: &mut Advisors) -> Result<Lesson> {
        let mut lesson = Lesson::new(self.count.into(), self.seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        if let Some(name) = &self.player {
            lesson = lesson.for_player(name.clone());
        }
        for record in records.iter().filter(|record| record.game().rules() == rules) {
            lesson = lesson.with_mistakes(&advisors.review(record, None)?);
        }
        Ok(lesson)
    }
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    if shared.json {
        return Err(Failure::input(text!("train-no-json")));
    }
    shared.choose_language(None);
    let (flags, file) = (shared.rules()?, DeckFile::in_data_folder()?);
    let (deck, records) = (file.read()?, args.records(&flags)?);
    shared.choose_language(records.last().and_then(Record::lang));
    let rules = match records.last() {
        Some(latest) if flags == RulesBuilder::default() => latest.game().rules().clone(),
        _ => flags.build()?,
    };
    io::show(&[
        Paragraph::Headline(text!("train-title", rules = &rules)),
        Paragraph::Sentence(text!("train-welcome")),
    ])?;
    let mut advisors = Advisors::new(shared.config());
    let lesson = args.lesson(&rules, &records, &mut advisors)?;
    // Before the line reader takes over Ctrl-C, so that a long solve can be stopped.
    advisors.of(&rules).expected_remaining(&yatzy_advisor::Sheet::new(&rules))?;
    converse(Trainer::new(advisors.of(&rules).clone(), &deck, lesson), &file, args.count.into())
}

fn converse(mut trainer: Trainer, file: &DeckFile, count: usize) -> Result<()> {
    let mut reader = LineReader::new(voice(), CancelToken::new())?;
    loop {
        let question = trainer.ask()?;
        io::show(&question.paragraphs())?;
        if let TrainingEvent::Finished(tally) = question {
            if tally.answered < count {
                io::note(text!("train-no-choices"));
            }
            return Ok(());
        }
        let outcome = await_answer(&mut trainer, &mut reader)?;
        if let TrainingEvent::Answered(marked) = &outcome {
            file.note(&marked.attempt)?;
        }
        io::show(&outcome.paragraphs())?;
        if let TrainingEvent::Finished(_) = outcome {
            return Ok(());
        }
    }
}

/// Takes lines until the position is answered or the player leaves.
fn await_answer(trainer: &mut Trainer, reader: &mut LineReader) -> Result<TrainingEvent> {
    loop {
        match take_line(trainer, reader) {
            Ok(event @ (TrainingEvent::Answered(_) | TrainingEvent::Finished(_))) => return Ok(event),
            Err(error) if error.kind() == ErrorKind::Input => refuse(&error)?,
            event => io::show(&event?.paragraphs())?,
        }
    }
}

fn take_line(trainer: &mut Trainer, reader: &mut LineReader) -> Result<TrainingEvent> {
    let command = match reader.read(&format!("{}>", voice().say(text!("train-prompt"))), trainer.game())? {
        Some(line) => Command::parse(trainer.game(), &line)?,
        None => Command::Quit,
    };
    Ok(trainer.obey(command)?)
}
