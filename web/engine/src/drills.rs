//! A session of drills, through the library's trainer.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::analysis::{Review, Swap};
use yatzy_advisor::error::TrainingError;
use yatzy_advisor::formats::Command;
use yatzy_advisor::game::Preferences;
use yatzy_advisor::messages::Voice;
use yatzy_advisor::training::{Deck, Due, Lesson, Trainer, TrainingEvent};

use crate::counsel::MoveView;
use crate::game::{GameView, Order};
use crate::reply::{Refusal, Reply, reply, voice};
use crate::reports::GamesChoice;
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
        games: GamesChoice,
        #[tsify(optional)]
        habit: Option<String>,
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

/// Positions that wait for a player's next session.
#[derive(Serialize, Tsify)]
pub struct DueView {
    /// Empty for nobody in particular.
    player: String,
    sheet: String,
    /// The sheet's rules file.
    file: String,
    positions: usize,
}

fn parse_deck(text: Option<&str>) -> Result<Deck> {
    text.map_or_else(|| Ok(Deck::default()), Deck::parse)
}

impl DrillStep {
    fn answer(self, kept: &mut Option<Trainer>, tables: &mut Tables, voice: Voice) -> Result<DrillView> {
        if let Self::Start { rules, games, habit, seed, deck } = &self {
            let (deck, advisor) = (parse_deck(deck.as_deref())?, tables.advisor(&rules.build()?));
            let mut lesson = Lesson::new(POSITIONS, u64::from(*seed));
            if let Some(name) = games.player() {
                lesson = lesson.for_player(name);
            }
            if let Some(habit) = habit {
                lesson = lesson.on_habit(habit.parse()?);
            }
            let mut trainer = Trainer::new(advisor.clone(), &deck, lesson);
            for (_, record) in games.games()? {
                trainer.add_mistakes(&Review::of_record(advisor, &record)?);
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
    pub fn due(&self, deck: &str) -> Result<Vec<Ts<DueView>>, Refusal> {
        let view = |Due { player, rules, positions, .. }: Due| DueView {
            player: player.map(|name| name.to_string()).unwrap_or_default(),
            sheet: voice().say(&rules),
            file: rules.to_toml(),
            positions,
        };
        Deck::parse(deck)?.due().into_iter().map(view).map(reply).collect()
    }

    /// A habit's name, and what to do instead.
    pub fn habit(&self, id: &str) -> Result<Vec<String>, Refusal> {
        let habit: Swap = id.parse()?;
        Ok(vec![voice().say(yatzy_advisor::text!("train-habit", habit)), voice().say(habit.remedy())])
    }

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
