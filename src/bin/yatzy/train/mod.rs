//! `yatzy train`: drills made from the player's own mistakes.

mod save;

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use yatzy_advisor::analysis::{Review, Swap};
use yatzy_advisor::formats::Record;
use yatzy_advisor::game::Name;
use yatzy_advisor::messages::Paragraph;
use yatzy_advisor::tables::CancelToken;
use yatzy_advisor::training::{Lesson, Trainer, TrainingEvent};
use yatzy_advisor::{Advisor, ErrorKind, RulesBuilder, Sheet, text};

use crate::games;
use crate::prompt::{LineReader, refuse};
use crate::shared::args::Shared;
use crate::shared::failure::{Failure, Result};
use crate::shared::io;
use save::DeckFile;

pub const EXAMPLES: &str = "\
Examples:
  yatzy train
  yatzy train --player Ann --count 5
  yatzy train --habit straight-draw:pair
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
    /// Ask only positions where this habit tempts, as 'yatzy review' names it
    #[arg(long, value_name = "PLAYED:BEST")]
    habit: Option<Swap>,
}

impl Args {
    /// The game in a file, if it is the player's. A bad one is an error if it was named alone, and is otherwise named
    /// and skipped.
    fn record(&self, path: &Path, flags: &RulesBuilder) -> Result<Option<Record>> {
        // A game under other rules than the flags' is no fault.
        match games::read(path, flags).or_else(|_| games::read(path, &RulesBuilder::default())) {
            Ok(record) => Ok(Some(record).filter(|record| games::is_to_grade(record, self.player.as_ref()))),
            Err(error) if self.files == [path] => Err(error.into()),
            Err(cause) => {
                io::note(text!("review-skipped", cause = &cause));
                Ok(None)
            }
        }
    }

    fn lesson(&self) -> Lesson {
        let lesson = Lesson::new(self.count.into(), self.seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        let lesson = self.habit.into_iter().fold(lesson, Lesson::on_habit);
        self.player.iter().cloned().fold(lesson, Lesson::for_player)
    }
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    if shared.json {
        return Err(Failure::input(text!("train-no-json")));
    }
    shared.choose_language(None);
    let (flags, file) = (shared.rules()?, DeckFile::in_data_folder()?);
    let (deck, paths) = (file.read()?, games::find(&args.files)?);
    if paths.iter().any(|path| games::is_stdin(path)) {
        return Err(Failure::input(text!("train-stdin-answers")));
    }
    // There may be thousands of games, so each is read only when it is graded.
    let mut records = paths.iter().filter_map(|path| args.record(path, &flags).transpose());
    let latest = records.next_back().transpose()?;
    if let (None, Some(name)) = (&latest, &args.player) {
        io::note(text!("train-no-such-player", name));
    }
    shared.choose_language(latest.as_ref().and_then(Record::lang));
    let rules = match &latest {
        Some(latest) if flags == RulesBuilder::default() => latest.game().rules().clone(),
        _ => flags.build()?,
    };
    io::show(&[
        Paragraph::Headline(text!("train-title", rules = &rules)),
        Paragraph::Sentence(text!("train-welcome")),
    ])?;
    io::show(args.habit.map(|habit| Paragraph::Sentence(text!("train-habit", habit))).as_slice())?;
    let mut trainer = Trainer::new(Advisor::new(&rules, &shared.config()), &deck, args.lesson());
    for record in records.chain(latest.map(Ok)) {
        let record = record?;
        if *record.game().rules() == rules {
            let review = Review::of_record(trainer.advisor(), &record)?;
            trainer.add_mistakes(&review);
        }
    }
    // Before the line reader takes over Ctrl-C, so that a long solve can be stopped.
    trainer.advisor().expected_remaining(&Sheet::new(&rules))?;
    converse(trainer, &file, args)
}

fn converse(mut trainer: Trainer, file: &DeckFile, args: &Args) -> Result<()> {
    let mut reader = LineReader::new(CancelToken::new())?;
    loop {
        let question = trainer.ask()?;
        io::show(&question.paragraphs())?;
        if let TrainingEvent::Finished(tally) = question {
            if tally.answered < args.count.into() {
                io::note(if args.habit.is_some() { text!("train-rare-habit") } else { text!("train-no-choices") });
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

/// Takes lines until the position is answered, is to be shown again after a reason, or the player leaves.
fn await_answer(trainer: &mut Trainer, reader: &mut LineReader) -> Result<TrainingEvent> {
    loop {
        let command = reader.command(text!("train-prompt"), trainer.game());
        match command.and_then(|command| Ok(trainer.obey(command)?)) {
            Ok(event @ (TrainingEvent::Answered(_) | TrainingEvent::Explained(..) | TrainingEvent::Finished(_))) => {
                return Ok(event);
            }
            Err(error) if error.kind() == ErrorKind::Input => refuse(&error)?,
            event => io::show(&event?.paragraphs())?,
        }
    }
}
