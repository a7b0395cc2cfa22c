//! The longer answers: a review, progress over many games, and the modes side by side.

use serde::Serialize;
use yatzy_advisor::analysis::{Comparison, Decision, Progress, Review};
use yatzy_advisor::messages::{Chart, Listed, Paragraph, Text, Voice};
use yatzy_advisor::{Config, Rules};

use crate::Result;
use crate::files::parse_record;
use crate::tables::Tables;
use crate::words::{self, Block, ChartView};

#[derive(Serialize)]
pub struct Report {
    text: Vec<Block>,
    chart: ChartView,
}

impl Report {
    fn new(paragraphs: Vec<Paragraph>, chart: Chart, voice: Voice) -> Self {
        Self { text: words::blocks(paragraphs, voice), chart: ChartView::new(chart, voice) }
    }
}

#[derive(Serialize)]
pub struct ReviewView {
    report: Report,
    /// Worst first.
    mistakes: Vec<Mistake>,
}

#[derive(Serialize)]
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

pub fn review(record: &str, tables: &mut Tables, voice: Voice) -> Result<ReviewView> {
    let review = graded(record, tables)?;
    let mistakes = review.mistakes().into_iter().map(|(seat, decision)| Mistake::new(&review, seat, decision, voice));
    let report = Report::new(review.paragraphs(Listed::Mistakes(0)), review.chart(), voice);
    Ok(ReviewView { report, mistakes: mistakes.collect() })
}

/// The winning chances through a game, which take longer than its review.
pub fn odds(record: &str, tables: &mut Tables, voice: Voice) -> Result<Option<ChartView>> {
    let review = graded(record, tables)?;
    let odds = review.odds(tables.advisor(review.game().rules()))?;
    Ok(review.odds_chart(&odds).map(|chart| ChartView::new(chart, voice)))
}

/// The records are of one sheet, oldest first.
pub fn progress(records: &[String], tables: &mut Tables, voice: Voice) -> Result<Report> {
    let mut progress = Progress::default();
    for record in records {
        progress.add(&graded(record, tables)?);
    }
    Ok(Report::new(progress.paragraphs(), progress.chart(), voice))
}

pub fn compare(rules: &Rules, config: &Config, voice: Voice) -> Result<Report> {
    let comparison = Comparison::new(rules, None, config)?;
    Ok(Report::new(comparison.paragraphs(), comparison.chart(), voice))
}
