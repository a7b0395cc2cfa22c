//! A new game like one that has been played.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::formats::Record;
use yatzy_advisor::game::{Dealing, Match, Player};

use super::Started;
use crate::Engine;
use crate::files::parse_record;
use crate::reply::{Reply, reply, voice};

#[derive(Deserialize, Tsify)]
pub struct Rematch {
    record: String,
    seed: u64,
}

#[wasm_bindgen]
impl Engine {
    /// With that game's rules, dice and advice, and the players who stayed to its end.
    pub fn play_again(&self, rematch: Ts<Rematch>) -> Reply<Started> {
        let Rematch { record, seed } = rematch.to_rust()?;
        let old = parse_record(&record)?;
        let (rules, dealing) = (old.game().rules(), old.game().dealing());
        let mut players = Vec::new();
        for player in old.game().seats().map(|seat| &old.game().players()[seat]) {
            let fresh = Player::new(player.name().clone(), rules);
            players.push(match player.computer() {
                Some(strategy) => fresh.played_by(strategy),
                None => fresh,
            });
        }
        let throws = dealing.for_all || players.iter().any(|player| player.computer().is_some());
        let mut game = Match::new(rules, players)?;
        game.set_dealing(Dealing::new(dealing.for_all, throws.then_some(seed)));
        let mut record = Record::new(game);
        record.set_preferences(old.preferences());
        record.set_lang(voice().lang());
        reply(Started { record: record.text(), notes: Vec::new() })
    }
}
