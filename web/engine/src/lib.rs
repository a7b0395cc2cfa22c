//! The library as the page's workers call it.
//!
//! A request is a method of [`Engine`] with one argument, in the file of its topic. The build writes those methods, and
//! each type that derives `Tsify`, to `web/src/generated/engine.d.ts`.

mod counsel;
mod drills;
mod editor;
mod files;
mod game;
mod guide;
mod league;
mod question;
mod reply;
mod reports;
mod sheet;
mod tables;
mod words;

use wasm_bindgen::prelude::*;
use yatzy_advisor::training::Trainer;

use game::Session;
use tables::{TableFile, Tables};

type Result<T, E = yatzy_advisor::Error> = std::result::Result<T, E>;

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

    /// Takes back a table that was kept, for the rules in this rules file. False if it is damaged or for other rules.
    pub fn import_table(&mut self, rules: &str, file: &TableFile) -> bool {
        self.tables.import(rules, file).is_ok()
    }

    /// The next whole table that has been solved and not yet handed out.
    pub fn export_table(&mut self) -> Option<TableFile> {
        self.tables.export()
    }
}
