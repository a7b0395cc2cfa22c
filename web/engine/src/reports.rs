//! The longer answers: a review, and progress over many games.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::Rules;
use yatzy_advisor::analysis::{Career, Decision, Progress, Review, Slip, Tendency};
use yatzy_advisor::formats::Record;
use yatzy_advisor::game::Name;
use yatzy_advisor::messages::{Chart, Listed, Paragraph, Text, Voice};

use crate::counsel::MoveView;
use crate::files::parse_record;
use crate::game::ColumnView;
use crate::reply::{Refusal, Reply, reply, voice};
use crate::sheet::SheetView;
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

/// A game, and whom to tell of. One who did not play in it stands for everyone.
#[derive(Deserialize, Tsify)]
pub struct GameChoice {
    record: String,
    player: String,
}

/// The latest games of a player, or with an empty name of anyone.
#[derive(Deserialize, Tsify)]
pub struct GamesChoice {
    /// Of one sheet, in the order that they were stored.
    records: Vec<String>,
    player: String,
    #[tsify(optional)]
    last: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct ReviewView {
    report: Report,
    /// Everyone's, by seat.
    names: Vec<String>,
    /// Worst first.
    mistakes: Vec<Mistake>,
    /// How those are ranked, where it is not plain.
    order: Option<String>,
    /// The key of the first step, if any move was noted.
    start: Option<String>,
}

#[derive(Serialize, Tsify)]
struct Mistake {
    /// The place of its game among the records.
    record: usize,
    /// The key of its step.
    step: String,
    when: String,
    dice: Vec<u8>,
    played: String,
    best: String,
    cost: String,
}

#[derive(Serialize, Tsify)]
pub struct WalkView {
    sheet: SheetView,
    /// Everyone's, by seat.
    names: Vec<String>,
    steps: Vec<StepView>,
}

#[derive(Serialize, Tsify)]
struct StepView {
    key: String,
    when: String,
    seat: usize,
    /// With their seats.
    columns: Vec<(usize, ColumnView)>,
    dice: Vec<u8>,
    played: MoveView,
    /// `None` unless the move was a mistake.
    better: Option<MoveView>,
    verdict: Vec<String>,
}

#[derive(Serialize, Tsify)]
pub struct ProgressView {
    report: Report,
    people: Vec<CareerView>,
    worst: Vec<Mistake>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct CareerView {
    name: String,
    /// Whether any move was the player's own.
    is_rated: bool,
    remarks: Vec<String>,
    habits: Vec<HabitView>,
}

#[derive(Serialize, Tsify)]
struct HabitView {
    id: String,
    title: String,
    remedy: String,
    example: Mistake,
}

fn step_key(seat: usize, decision: &Decision) -> String {
    format!("{seat}.{}.{}", decision.round, decision.roll)
}

fn said(sentences: Vec<Text>) -> Vec<String> {
    sentences.into_iter().map(|sentence| voice().say(sentence)).collect()
}

fn names(review: &Review) -> Vec<String> {
    review.game().players().iter().map(|player| player.name().to_string()).collect()
}

impl Mistake {
    fn new(rules: &Rules, seat: usize, decision: &Decision, when: Text, cost: Text) -> Self {
        Self {
            record: 0,
            step: step_key(seat, decision),
            when: voice().say(when),
            dice: decision.dice.faces().collect(),
            played: voice().say(Text::brief(rules, decision.played)),
            best: voice().say(Text::brief(rules, decision.best)),
            cost: voice().say(cost),
        }
    }

    /// `places` has each game's place among the records.
    fn of_slip(slip: &Slip, places: &[usize]) -> Self {
        let (rules, cost) = (slip.card.rules(), Text::points_lost(slip.decision.wasted()));
        Self { record: places[slip.game - 1], ..Self::new(rules, slip.seat, &slip.decision, slip.when(), cost) }
    }
}

impl CareerView {
    fn new(career: &Career, places: &[usize]) -> Self {
        let habit = |tendency: Tendency<'_>| HabitView {
            id: tendency.swap.id(),
            title: voice().say(tendency.title()),
            remedy: voice().say(tendency.swap.remedy()),
            example: Mistake::of_slip(tendency.example, places),
        };
        Self {
            name: career.name().to_string(),
            is_rated: career.decisions() > 0,
            remarks: said(career.remarks()),
            habits: career.named_tendencies().into_iter().map(habit).collect(),
        }
    }
}

impl GamesChoice {
    pub fn player(&self) -> Option<Name> {
        self.player.parse().ok()
    }

    /// The chosen games with their places among the records, oldest first. Those without a date come first.
    pub fn games(&self) -> Result<Vec<(usize, Record)>> {
        let (mut games, player) = (Vec::new(), self.player());
        for (place, text) in self.records.iter().enumerate() {
            let record = parse_record(text)?;
            if !record.is_totals_only() && player.as_ref().is_none_or(|name| record.game().seat_of(name).is_ok()) {
                games.push((place, record));
            }
        }
        games.sort_by_key(|(_, record)| record.date());
        Ok(games.split_off(self.last.map_or(0, |last| games.len().saturating_sub(last))))
    }
}

fn graded(record: &Record, player: &str, tables: &mut Tables) -> Result<Review> {
    let seat = player.parse().and_then(|name| record.game().seat_of(&name)).ok();
    Ok(seat.into_iter().fold(Review::of_record(tables.advisor(record.game().rules()), record)?, Review::of_seat))
}

#[wasm_bindgen]
impl Engine {
    pub fn review(&mut self, choice: Ts<GameChoice>) -> Reply<ReviewView> {
        let GameChoice { record, player } = choice.to_rust()?;
        let review = graded(&parse_record(&record)?, &player, &mut self.tables)?;
        let order = review.order_key().map(|key| voice().say(key));
        let mistake = |(seat, decision): (usize, &Decision)| {
            let (when, cost) = (review.when(seat, decision), Text::loss(decision.cost, order.is_some()));
            Mistake::new(review.game().rules(), seat, decision, when, cost)
        };
        reply(ReviewView {
            report: Report::new(review.paragraphs(Listed::Mistakes(0)), review.chart(), voice()),
            names: names(&review),
            mistakes: review.mistakes().into_iter().map(mistake).collect(),
            order,
            start: review.moments().first().map(|first| step_key(first.seat, &first.decision)),
        })
    }

    /// Every decision in playing order, with the reason for each mistake.
    pub fn walk(&mut self, choice: Ts<GameChoice>) -> Reply<WalkView> {
        let GameChoice { record, player } = choice.to_rust()?;
        let review = graded(&parse_record(&record)?, &player, &mut self.tables)?;
        let (rules, mut steps) = (review.game().rules(), Vec::new());
        for moment in review.moments() {
            let (seat, decision) = (moment.seat, &moment.decision);
            let reason = review.reason(self.tables.advisor(rules), seat, decision)?;
            steps.push(StepView {
                key: step_key(seat, decision),
                when: voice().say(review.when(seat, decision)),
                seat,
                columns: moment.columns.iter().map(|(seat, card)| (*seat, ColumnView::new(card))).collect(),
                dice: decision.dice.faces().collect(),
                played: MoveView::new(rules, decision.played),
                better: decision.mistake.map(|_| MoveView::new(rules, decision.best)),
                verdict: said(decision.verdict(rules, reason.as_ref())),
            });
        }
        reply(WalkView { sheet: SheetView::new(rules, voice()), names: names(&review), steps })
    }

    /// The winning chances through a game, which take longer than its review.
    pub fn odds(&mut self, record: &str) -> Result<Option<Ts<ChartView>>, Refusal> {
        let review = graded(&parse_record(record)?, "", &mut self.tables)?;
        let odds = review.odds(self.tables.advisor(review.game().rules()))?;
        review.odds_chart(&odds).map(|chart| reply(ChartView::new(chart, voice()))).transpose()
    }

    pub fn progress(&mut self, choice: Ts<GamesChoice>) -> Reply<ProgressView> {
        let (choice, mut progress, mut places) = (choice.to_rust()?, Progress::default(), Vec::new());
        for (place, record) in choice.games()? {
            progress.add(&graded(&record, &choice.player, &mut self.tables)?);
            places.push(place);
        }
        let people = progress.players().iter().filter(|career| !career.is_computer());
        reply(ProgressView {
            report: Report::new(progress.figures(), progress.chart(), voice()),
            people: people.map(|career| CareerView::new(career, &places)).collect(),
            worst: progress.worst().iter().map(|slip| Mistake::of_slip(slip, &places)).collect(),
        })
    }
}
