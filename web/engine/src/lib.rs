//! The library as the page's workers call it: a request in as JSON, and its reply out, in the reader's language.
//!
//! `web/src/engine/protocol.ts` has the same requests and replies as TypeScript types.

mod counsel;
mod drills;
mod files;
mod game;
mod question;
mod reports;
mod request;
mod sheet;
mod tables;
mod words;

use wasm_bindgen::prelude::*;
use yatzy_advisor::messages::{Lang, Voice};
use yatzy_advisor::training::Trainer;

use game::Session;
use request::Request;
use tables::{TableFile, Tables};

type Result<T> = std::result::Result<T, yatzy_advisor::Error>;

#[wasm_bindgen]
extern "C" {
    /// The worker's side of a long job.
    pub type Watcher;

    /// Tells what is being done, and the share of it that is finished.
    #[wasm_bindgen(method)]
    fn progress(this: &Watcher, task: &str, share: f64);
}

/// All that a worker remembers between requests.
#[wasm_bindgen]
pub struct Engine {
    tables: Tables,
    session: Option<Session>,
    trainer: Option<Trainer>,
}

#[wasm_bindgen]
impl Engine {
    /// Only an engine with a watcher solves anything. One without keeps the score, and always answers at once.
    #[wasm_bindgen(constructor)]
    pub fn new(watcher: Option<Watcher>) -> Self {
        Self { tables: Tables::new(watcher), session: None, trainer: None }
    }

    /// Answers a request, or throws the cause of its refusal as a string.
    pub fn answer(&mut self, request: &str, lang: &str) -> std::result::Result<String, String> {
        let voice = Voice::new(Lang::from_locale(lang).unwrap_or_default());
        let request: Request = serde_json::from_str(request).map_err(|error| error.to_string())?;
        self.tables.report_in(voice);
        request.answer(self, voice).map_err(|error| voice.say(&error))
    }

    /// Takes back a table that was kept, for the rules in this rules file. False if it is damaged or for other rules.
    pub fn import_table(&mut self, rules: &str, file: &TableFile) -> bool {
        self.tables.import(rules, file).is_ok()
    }

    /// The next whole table that has been solved and not yet handed out.
    pub fn export_table(&mut self) -> Option<TableFile> {
        self.tables.export()
    }
}
