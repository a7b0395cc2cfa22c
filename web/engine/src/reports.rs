//! The longer answers: a review, progress over many games, and the modes side by side.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::analysis::{Comparison, Decision, Progress, Review};
use yatzy_advisor::messages::{Chart, Listed, Paragraph, Text, Voice};

use crate::files::parse_record;
use crate::reply::{Refusal, Reply, reply, voice};
use crate::sheet::RulesChoice;
use crate::tables::Tables;
use crate::words::{self, Block, ChartView};
use crate::{Engine, Result};

#[derive(Serialize, Tsify)]
pub struct Report {
    text: Vec<Block>,
    chart: ChartView,
}

impl Report {
    fn new(paragraphs: Vec<Paragraph>, chart: Chart, voice: Voice) -> Self {
        Self { text: words::blocks(paragraphs, voice), chart: ChartView::new(chart, voice) }
    }
}

#[derive(Serialize, Tsify)]
pub struct ReviewView {
    report: Report,
    /// Worst first.
    mistakes: Vec<Mistake>,
}

#[derive(Serialize, Tsify)]
struct Mistake {
    name: String,
    round: usize,
    roll: u8,
    dice: Vec<u8>,
    played: String,
    best: String,
    cost: String,
}

impl Mistake {
    fn new(review: &Review, seat: usize, decision: &Decision, voice: Voice) -> Self {
        let game = review.game();
        Self {
            name: game.players()[seat].name().to_string(),
            round: decision.round,
            roll: decision.roll,
            dice: decision.dice.faces().collect(),
            played: voice.say(Text::brief(game.rules(), decision.played)),
            best: voice.say(Text::brief(game.rules(), decision.best)),
            cost: voice.say(Text::loss(decision.cost, review.goal().needs_chances())),
        }
    }
}

fn graded(record: &str, tables: &mut Tables) -> Result<Review> {
    let record = parse_record(record)?;
    Review::of_record(tables.advisor(record.game().rules()), &record)
}

#[wasm_bindgen]
impl Engine {
    pub fn review(&mut self, record: &str) -> Reply<ReviewView> {
        let review = graded(record, &mut self.tables)?;
        let mistake = |(seat, decision)| Mistake::new(&review, seat, decision, voice());
        let report = Report::new(review.paragraphs(Listed::Mistakes(0)), review.chart(), voice());
        reply(ReviewView { report, mistakes: review.mistakes().into_iter().map(mistake).collect() })
    }

    /// The winning chances through a game, which take longer than its review.
    pub fn odds(&mut self, record: &str) -> Result<Option<Ts<ChartView>>, Refusal> {
        let review = graded(record, &mut self.tables)?;
        let odds = review.odds(self.tables.advisor(review.game().rules()))?;
        review.odds_chart(&odds).map(|chart| reply(ChartView::new(chart, voice()))).transpose()
    }

    /// The records are of one sheet, oldest first.
    pub fn progress(&mut self, records: Vec<String>) -> Reply<Report> {
        let mut progress = Progress::default();
        for record in &records {
            progress.add(&graded(record, &mut self.tables)?);
        }
        reply(Report::new(progress.paragraphs(), progress.chart(), voice()))
    }

    pub fn compare(&self, choice: Ts<RulesChoice>) -> Reply<Report> {
        let comparison = Comparison::new(&choice.to_rust()?.build()?, None, self.tables.config())?;
        reply(Report::new(comparison.paragraphs(), comparison.chart(), voice()))
    }
}
