//! A new game's record, from the page's form.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::formats::{self, Record};
use yatzy_advisor::game::{Dealing, Guidance, Match, Player, Preferences};
use yatzy_advisor::messages::Voice;

use crate::files::Upload;
use crate::reply::{Refusal, Reply, reply, voice};
use crate::sheet::RulesChoice;
use crate::{Engine, Result};

#[derive(Deserialize, Tsify)]
pub struct Setup {
    rules: RulesChoice,
    players: Vec<Entrant>,
    /// A CSV sheet to go on from, whose columns replace `players`.
    #[tsify(optional)]
    sheet: Option<Upload>,
    /// Whether the page throws the people's dice too.
    thrown: bool,
    seed: u64,
    advice: AdviceChoice,
}

#[derive(Deserialize, Tsify)]
struct Entrant {
    name: String,
    /// A strategy, as `--computer` takes it.
    #[tsify(optional)]
    computer: Option<String>,
}

/// The library's [`Preferences`], as the page names them.
#[derive(Clone, Deserialize, Serialize, Tsify)]
pub struct AdviceChoice {
    guidance: GuidanceChoice,
    /// A strategy, as a record has it.
    goal: String,
}

#[derive(Clone, Copy, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum GuidanceChoice {
    On,
    Coach,
    Off,
}

#[derive(Serialize, Tsify)]
pub struct Started {
    pub record: String,
    /// What the user should know of how a file was read.
    pub notes: Vec<String>,
}

impl AdviceChoice {
    pub fn of(preferences: Preferences) -> Self {
        let guidance = match preferences.guidance {
            Guidance::Coach => GuidanceChoice::Coach,
            Guidance::Off => GuidanceChoice::Off,
            _ => GuidanceChoice::On,
        };
        Self { guidance, goal: preferences.goal.to_string() }
    }

    pub fn applied_to(&self, mut preferences: Preferences) -> Result<Preferences> {
        preferences.goal = self.goal.parse()?;
        preferences.guidance = match self.guidance {
            GuidanceChoice::On => Guidance::Advise,
            GuidanceChoice::Coach => Guidance::Coach,
            GuidanceChoice::Off => Guidance::Off,
        };
        Ok(preferences)
    }
}

impl Setup {
    fn start(&self, voice: Voice) -> Result<Started, Refusal> {
        let rules = self.rules.build()?;
        let (mut players, mut notes) = (Vec::new(), Vec::new());
        if let Some(file) = &self.sheet {
            let sheet = file.read(|text| formats::read_scoresheet(&rules, text))?;
            (players, notes) = (sheet.players, sheet.notes.iter().map(|note| voice.say(note)).collect());
        } else {
            for Entrant { name, computer } in &self.players {
                let player = Player::new(name.parse()?, &rules);
                players.push(match computer {
                    Some(strategy) => player.played_by(strategy.parse()?),
                    None => player,
                });
            }
        }
        let throws = self.thrown || players.iter().any(|player| player.computer().is_some());
        let mut game = Match::new(&rules, players)?;
        game.set_dealing(Dealing::new(self.thrown, throws.then_some(self.seed)));
        let mut record = Record::new(game);
        record.set_preferences(self.advice.applied_to(Preferences::default())?);
        record.set_lang(voice.lang());
        Ok(Started { record: record.text(), notes })
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn start(&self, setup: Ts<Setup>) -> Reply<Started> {
        reply(setup.to_rust()?.start(voice())?)
    }
}
