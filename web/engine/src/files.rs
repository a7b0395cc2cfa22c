//! The files that go in and out, which are the command line's.

use serde::Deserialize;
use yatzy_advisor::error::Place;
use yatzy_advisor::formats::{self, Record};
use yatzy_advisor::messages::Voice;
use yatzy_advisor::{Error, RulesBuilder};

use crate::Result;
use crate::game::Started;

#[derive(Deserialize)]
pub struct File {
    name: String,
    bytes: Vec<u8>,
}

impl File {
    pub fn text(&self) -> Result<String> {
        formats::read_limited(&self.bytes[..])
            .and_then(|bytes| formats::decode(&bytes))
            .map_err(|error| self.blame(error))
    }

    pub fn blame(&self, error: Error) -> Error {
        error.at(Place::File(self.name.clone().into()))
    }
}

pub fn parse_record(text: &str) -> Result<Record> {
    Record::parse(text, &RulesBuilder::default())
}

/// A record's text, once it is known to be a legal game.
pub fn import(file: &File, voice: Voice) -> Result<Started> {
    let record = parse_record(&file.text()?).map_err(|error| file.blame(error))?;
    Ok(Started { record: record.text(), notes: record.doubt().iter().map(|doubt| voice.say(doubt)).collect() })
}

pub fn csv(record: &str, voice: Voice) -> Result<String> {
    Ok(formats::write_scoresheet(parse_record(record)?.game(), voice.lang()))
}
