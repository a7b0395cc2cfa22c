//! Everything that the page can ask.

use serde::{Deserialize, Serialize};
use yatzy_advisor::messages::Voice;

use crate::drills::Step;
use crate::files::File;
use crate::game::{self, Play, Setup};
use crate::question::Position;
use crate::sheet::{self, RulesChoice};
use crate::words::{self, Label};
use crate::{Engine, Result, files, reports};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    Languages(Vec<String>),
    Labels(Vec<Label>),
    Rules(RulesChoice),
    Text(File),
    Start(Setup),
    Import(File),
    Play(Play),
    Summaries(Vec<String>),
    Csv(String),
    Position(Position),
    Ask(Position),
    Why(Position),
    Review(String),
    Odds(String),
    Progress(Vec<String>),
    Compare(RulesChoice),
    Drill(Step),
}

impl Request {
    pub fn answer(self, engine: &mut Engine, voice: Voice) -> Result<String> {
        let Engine { tables, session, trainer } = engine;
        Ok(match self {
            Self::Languages(preferred) => json(&words::languages(&preferred)),
            Self::Labels(labels) => json(&words::labels(labels, voice)),
            Self::Rules(choice) => json(&sheet::describe(&choice.build()?, tables.config(), voice)?),
            Self::Text(file) => json(&file.text()?),
            Self::Start(setup) => json(&setup.start(voice)?),
            Self::Import(file) => json(&files::import(&file, voice)?),
            Self::Play(play) => json(&play.answer(session, tables, voice)?),
            Self::Summaries(records) => json(&game::summaries(&records, voice)),
            Self::Csv(record) => json(&files::csv(&record, voice)?),
            Self::Position(position) => json(&position.view(voice)?),
            Self::Ask(position) => json(&position.ask(tables, voice)?),
            Self::Why(position) => json(&position.why(tables, voice)?),
            Self::Review(record) => json(&reports::review(&record, tables, voice)?),
            Self::Odds(record) => json(&reports::odds(&record, tables, voice)?),
            Self::Progress(records) => json(&reports::progress(&records, tables, voice)?),
            Self::Drill(step) => json(&step.answer(trainer, tables, voice)?),
            Self::Compare(choice) => json(&reports::compare(&choice.build()?, tables.config(), voice)?),
        })
    }
}

fn json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("a reply has only strings as keys")
}
