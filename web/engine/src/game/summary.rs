//! A stored game as one entry of a list.

use serde::Serialize;
use yatzy_advisor::game::{Match, Phase};
use yatzy_advisor::messages::Voice;

use crate::files::parse_record;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Summary {
    /// `round` is `None` once the game is over.
    Game {
        sheet: SheetName,
        players: Vec<Standing>,
        round: Option<usize>,
        rounds: usize,
    },
    Unreadable {
        cause: String,
    },
}

#[derive(Serialize)]
pub struct Standing {
    name: String,
    total: u32,
    leads: bool,
    computer: bool,
}

/// As in the sheet's whole view.
#[derive(Serialize)]
pub struct SheetName {
    name: String,
    key: String,
    file: String,
}

pub fn summaries(records: &[String], voice: Voice) -> Vec<Summary> {
    let summary = |text: &String| match parse_record(text) {
        Ok(record) => summary(record.game(), voice),
        Err(error) => Summary::Unreadable { cause: voice.say(&error) },
    };
    records.iter().map(summary).collect()
}

fn summary(game: &Match, voice: Voice) -> Summary {
    let (rules, leaders) = (game.rules(), game.leaders());
    let standing = |seat: usize| Standing {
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
