//! A session of drills, through the library's trainer.

use serde::{Deserialize, Serialize};
use yatzy_advisor::analysis::Review;
use yatzy_advisor::error::TrainingError;
use yatzy_advisor::formats::Command;
use yatzy_advisor::game::Preferences;
use yatzy_advisor::messages::Voice;
use yatzy_advisor::training::{Deck, Lesson, Trainer, TrainingEvent};

use crate::Result;
use crate::counsel::Move;
use crate::files::parse_record;
use crate::game::{GameView, Order};
use crate::sheet::RulesChoice;
use crate::tables::Tables;
use crate::words::{self, Block};

const POSITIONS: usize = 10;

/// `deck` is the stored text of the player's progress, as it is at that moment.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Step {
    Start { rules: RulesChoice, records: Vec<String>, player: Option<String>, seed: u32, deck: Option<String> },
    Answer { order: Order, deck: Option<String> },
    Next {},
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DrillView {
    Asked { title: String, game: Box<GameView> },
    Answered { text: Vec<Block>, right: bool, best: Move, deck: String },
    Finished { text: Vec<Block> },
}

fn parse_deck(text: Option<&str>) -> Result<Deck> {
    text.map_or_else(|| Ok(Deck::default()), Deck::parse)
}

impl Step {
    pub fn answer(self, kept: &mut Option<Trainer>, tables: &mut Tables, voice: Voice) -> Result<DrillView> {
        if let Self::Start { rules, records, player, seed, deck } = &self {
            let (deck, advisor) = (parse_deck(deck.as_deref())?, tables.advisor(&rules.build()?));
            let mut lesson = Lesson::new(POSITIONS, u64::from(*seed));
            if let Some(name) = player {
                lesson = lesson.for_player(name.parse()?);
            }
            for record in records {
                lesson = lesson.with_mistakes(&Review::of_record(advisor, &parse_record(record)?)?);
            }
            *kept = Some(Trainer::new(advisor.clone(), &deck, lesson));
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
                let best = Move::new(&rules, marked.best);
                DrillView::Answered { text, right: marked.attempt.is_right, best, deck: deck.text() }
            }
            _ => DrillView::Finished { text },
        })
    }
}
