//! The files that go in and out, which are the command line's.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::error::Place;
use yatzy_advisor::formats::{self, Record};
use yatzy_advisor::{Error, RulesBuilder, text};

use crate::game::Started;
use crate::reply::{Refusal, Reply, reply, voice};
use crate::{Engine, Result};

#[derive(Deserialize, Tsify)]
pub struct Upload {
    name: String,
    bytes: Vec<u8>,
}

impl Upload {
    /// Parses the file's text. A refusal names the file.
    pub fn read<T>(&self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T, Refusal> {
        let refusal = |error: Error| Refusal::from(error.at(Place::File(self.name.clone().into())));
        let text = formats::read_limited(&self.bytes[..]).and_then(|bytes| formats::decode(&bytes)).map_err(refusal)?;
        parse(&text).map_err(|error| {
            // An older Mac's or DOS's letters come out as others, and the error then quotes those.
            let may_be_garbled = str::from_utf8(&self.bytes).is_err() && !error.to_string().is_ascii();
            if may_be_garbled { refusal(error).after(text!("input-note-encoding")) } else { refusal(error) }
        })
    }
}

pub fn parse_record(text: &str) -> Result<Record> {
    Record::parse(text, &RulesBuilder::default())
}

#[wasm_bindgen]
impl Engine {
    /// A rules file's text, once it is known to be sound.
    pub fn rules_file(&self, upload: Ts<Upload>) -> Result<String, Refusal> {
        upload.to_rust()?.read(|text| RulesBuilder::from_toml(text)?.build().map(|_| text.into()))
    }

    /// A record's text, once it is known to be a legal game.
    pub fn import(&self, upload: Ts<Upload>) -> Reply<Started> {
        let record = upload.to_rust()?.read(parse_record)?;
        reply(Started { record: record.text(), notes: record.doubt().iter().map(|doubt| voice().say(doubt)).collect() })
    }

    pub fn csv(&self, record: &str) -> Result<String, Refusal> {
        Ok(formats::write_scoresheet(parse_record(record)?.game(), voice().lang()))
    }
}
