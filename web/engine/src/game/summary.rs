//! A stored game as one entry of a list.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::game::{Match, Phase};
use yatzy_advisor::messages::Voice;

use crate::Engine;
use crate::files::parse_record;
use crate::reply::{Refusal, reply, voice};

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Summary {
    /// `round` is `None` once the game is over.
    Game {
        sheet: SheetName,
        players: Vec<StandingView>,
        round: Option<usize>,
        rounds: usize,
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

fn summary(game: &Match, voice: Voice) -> Summary {
    let (rules, leaders) = (game.rules(), game.leaders());
    let standing = |seat: usize| StandingView {
        name: game.players()[seat].name().to_string(),
        total: game.cards()[seat].total(),
        leads: leaders.contains(&seat),
        computer: game.players()[seat].computer().is_some(),
    };
    Summary::Game {
        sheet: SheetName { name: voice.say(rules), key: rules.content().as_str().into(), file: rules.to_toml() },
        players: game.seats().map(standing).collect(),
        round: (game.phase() != Phase::Over).then(|| game.cards()[game.seat()].rounds_played() + 1),
        rounds: game.rules().categories().len(),
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn summaries(&self, records: Vec<String>) -> Result<Vec<Ts<Summary>>, Refusal> {
        let summary = |text: &String| match parse_record(text) {
            Ok(record) => summary(record.game(), voice()),
            Err(error) => Summary::Unreadable { cause: voice().say(&error) },
        };
        records.iter().map(summary).map(reply).collect()
    }
}
