//! A session of drills, through the library's trainer.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::analysis::Review;
use yatzy_advisor::error::TrainingError;
use yatzy_advisor::formats::Command;
use yatzy_advisor::game::Preferences;
use yatzy_advisor::messages::Voice;
use yatzy_advisor::training::{Deck, Lesson, Trainer, TrainingEvent};

use crate::counsel::MoveView;
use crate::files::parse_record;
use crate::game::{GameView, Order};
use crate::reply::{Refusal, Reply, reply, voice};
use crate::sheet::RulesChoice;
use crate::tables::Tables;
use crate::words::{self, Block};
use crate::{Engine, Result};

const POSITIONS: usize = 10;

/// `deck` is the stored text of the player's progress, as it is at that moment.
#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DrillStep {
    Start {
        rules: RulesChoice,
        records: Vec<String>,
        #[tsify(optional)]
        player: Option<String>,
        seed: u32,
        #[tsify(optional)]
        deck: Option<String>,
    },
    Answer {
        order: Order,
        #[tsify(optional)]
        deck: Option<String>,
    },
    Next,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DrillView {
    Asked { title: String, game: Box<GameView> },
    Answered { text: Vec<Block>, right: bool, best: MoveView, deck: String },
    Finished { text: Vec<Block> },
}

fn parse_deck(text: Option<&str>) -> Result<Deck> {
    text.map_or_else(|| Ok(Deck::default()), Deck::parse)
}

impl DrillStep {
    fn answer(self, kept: &mut Option<Trainer>, tables: &mut Tables, voice: Voice) -> Result<DrillView> {
        if let Self::Start { rules, records, player, seed, deck } = &self {
            let (deck, advisor) = (parse_deck(deck.as_deref())?, tables.advisor(&rules.build()?));
            let mut lesson = Lesson::new(POSITIONS, u64::from(*seed));
            if let Some(name) = player {
                lesson = lesson.for_player(name.parse()?);
            }
            let mut trainer = Trainer::new(advisor.clone(), &deck, lesson);
            for record in records {
                trainer.add_mistakes(&Review::of_record(advisor, &parse_record(record)?)?);
            }
            *kept = Some(trainer);
        }
        let trainer = kept.as_mut().ok_or(TrainingError::NothingAsked)?;
        let rules = trainer.game().rules().clone();
        let (event, mut deck) = match self {
            Self::Answer { order, deck } => {
                let deck = parse_deck(deck.as_deref())?;
                (trainer.obey(order.command(&rules)?.unwrap_or(Command::Hint))?, deck)
            }
            _ => (trainer.ask()?, Deck::default()),
        };
        let text = words::blocks(event.paragraphs(), voice);
        Ok(match event {
            TrainingEvent::Asked(asked) => {
                let game = GameView::new(trainer.game(), Preferences::default(), None, voice);
                DrillView::Asked { title: voice.say(asked.title()), game: Box::new(game) }
            }
            TrainingEvent::Answered(marked) => {
                deck.note(&marked.attempt);
                let best = MoveView::new(&rules, marked.best);
                DrillView::Answered { text, right: marked.attempt.is_right, best, deck: deck.text() }
            }
            _ => DrillView::Finished { text },
        })
    }
}

#[wasm_bindgen]
impl Engine {
    /// The text of one deck with all that is in these.
    pub fn merge_decks(&self, texts: Vec<String>) -> Result<String, Refusal> {
        let mut merged = Deck::default();
        for text in &texts {
            merged.merge(Deck::parse(text)?);
        }
        Ok(merged.text())
    }

    pub fn drill(&mut self, step: Ts<DrillStep>) -> Reply<DrillView> {
        reply(step.to_rust()?.answer(&mut self.trainer, &mut self.tables, voice())?)
    }
}
