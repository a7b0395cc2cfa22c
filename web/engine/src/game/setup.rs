//! A new game's record, from the page's form.

use serde::{Deserialize, Serialize};
use yatzy_advisor::formats::{self, Record};
use yatzy_advisor::game::{Dealing, Guidance, Match, Player, Preferences};
use yatzy_advisor::messages::Voice;

use crate::Result;
use crate::files::File;
use crate::sheet::RulesChoice;

#[derive(Deserialize)]
pub struct Setup {
    rules: RulesChoice,
    players: Vec<Seat>,
    /// A CSV sheet to go on from, whose columns replace `players`.
    sheet: Option<File>,
    /// Whether the page throws the people's dice too.
    thrown: bool,
    seed: u64,
    advice: AdviceChoice,
}

#[derive(Deserialize)]
struct Seat {
    name: String,
    /// A strategy, as `--computer` takes it.
    computer: Option<String>,
}

/// The library's [`Preferences`], as the page names them.
#[derive(Clone, Deserialize, Serialize)]
pub struct AdviceChoice {
    guidance: GuidanceChoice,
    /// A strategy, as a record has it.
    goal: String,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
enum GuidanceChoice {
    On,
    Coach,
    Off,
}

#[derive(Serialize)]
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
    pub fn start(&self, voice: Voice) -> Result<Started> {
        let rules = self.rules.build()?;
        let (mut players, mut notes) = (Vec::new(), Vec::new());
        if let Some(file) = &self.sheet {
            let sheet = formats::read_scoresheet(&rules, &file.text()?).map_err(|error| file.blame(error))?;
            (players, notes) = (sheet.players, sheet.notes.iter().map(|note| voice.say(note)).collect());
        } else {
            for Seat { name, computer } in &self.players {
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
