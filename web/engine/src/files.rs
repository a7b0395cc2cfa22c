//! The files that go in and out, which are the command line's.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::error::Place;
use yatzy_advisor::formats::{self, Record};
use yatzy_advisor::messages::Text;
use yatzy_advisor::{Error, RulesBuilder, text};

use crate::reply::{Refusal, Reply, reply, voice};
use crate::{Engine, Result};

#[wasm_bindgen]
extern "C" {
    /// The browser's, which spares the page a decoder's tables.
    type TextDecoder;

    #[wasm_bindgen(constructor)]
    fn new(encoding: &str, options: Ts<Decoding>) -> TextDecoder;

    #[wasm_bindgen(method, catch)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> Result<String, JsValue>;
}

#[derive(Serialize, Tsify)]
struct Decoding {
    /// Whether malformed bytes are an error.
    fatal: bool,
}

fn decode(encoding: &str, bytes: &[u8]) -> Option<String> {
    TextDecoder::new(encoding, Decoding { fatal: true }.into_ts().ok()?).decode(bytes).ok()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Opened {
    record: String,
    /// What may be a mistake in the file.
    notes: Vec<String>,
    totals_only: bool,
}

#[derive(Serialize, Tsify)]
pub struct SheetFile {
    text: String,
    /// What the game has that a CSV sheet cannot hold.
    note: Option<String>,
}

#[derive(Deserialize, Tsify)]
pub struct Upload {
    name: String,
    bytes: Vec<u8>,
}

impl Upload {
    /// Parses the file's text. A refusal names the file.
    pub fn read<T>(&self, parse: impl FnOnce(&str) -> Result<T>) -> Result<T, Refusal> {
        let refusal = |error: Error| Refusal::from(error.at(Place::File(self.name.clone().into())));
        let text = formats::decode_with(&self.bytes, decode).map_err(refusal)?;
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
    pub fn import(&self, upload: Ts<Upload>) -> Reply<Opened> {
        let record = upload.to_rust()?.read(parse_record)?;
        let notes = record.doubt().iter().map(|doubt| voice().say(doubt)).collect();
        reply(Opened { record: record.text(), notes, totals_only: record.is_totals_only() })
    }

    pub fn csv(&self, record: &str) -> Reply<SheetFile> {
        let record = parse_record(record)?;
        let game = record.game();
        let seats = game.players().iter().enumerate();
        let changed: Vec<_> = seats
            .filter(|&(seat, player)| player.computer().is_some() || game.has_left(seat))
            .map(|(_, player)| player.name())
            .collect();
        let note = (!changed.is_empty()).then(|| voice().say(text!("backup-csv-loses", names = Text::all_of(changed))));
        reply(SheetFile { text: formats::write_scoresheet(game, voice().lang()), note })
    }
}
