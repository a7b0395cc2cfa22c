//! A stored game as one entry of a list.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::formats::Record;
use yatzy_advisor::messages::Voice;

use crate::Engine;
use crate::files::parse_record;
use crate::reply::{Refusal, reply, voice};

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Summary {
    /// `round` is `None` once the game is over.
    #[serde(rename_all = "camelCase")]
    Game {
        sheet: SheetName,
        players: Vec<StandingView>,
        round: Option<usize>,
        rounds: usize,
        totals_only: bool,
    },
    Unreadable {
        cause: String,
    },
}

#[derive(Serialize, Tsify)]
pub struct StandingView {
    name: String,
    total: u32,
    leads: bool,
    computer: bool,
}

/// The fields of a `SheetView` that tell one sheet from another.
#[derive(Serialize, Tsify)]
pub struct SheetName {
    name: String,
    key: String,
    file: String,
}

fn summary(record: &Record, voice: Voice) -> Summary {
    let (game, results) = (record.game(), record.results());
    let (rules, is_over) = (game.rules(), results.is_some());
    let totals: Vec<u32> = match results {
        Some(results) => results.into_iter().map(|(_, total)| total).collect(),
        None => game.seats().map(|seat| game.cards()[seat].total()).collect(),
    };
    let standing = |(seat, &total): (usize, &u32)| StandingView {
        name: game.players()[seat].name().to_string(),
        total,
        leads: totals.iter().all(|&other| other <= total),
        computer: game.players()[seat].computer().is_some(),
    };
    Summary::Game {
        sheet: SheetName { name: voice.say(rules), key: rules.content().as_str().into(), file: rules.to_toml() },
        players: game.seats().zip(&totals).map(standing).collect(),
        round: (!is_over).then(|| game.cards()[game.seat()].rounds_played() + 1),
        rounds: game.rules().categories().len(),
        totals_only: record.is_totals_only(),
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn summaries(&self, records: Vec<String>) -> Result<Vec<Ts<Summary>>, Refusal> {
        let summary = |text: &String| match parse_record(text) {
            Ok(record) => summary(&record, voice()),
            Err(error) => Summary::Unreadable { cause: voice().say(&error) },
        };
        records.iter().map(summary).map(reply).collect()
    }
}
