//! One position, outside any game.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::formats::{Question, Row, SumRow};
use yatzy_advisor::game::Scorecard;
use yatzy_advisor::{Category, Goal, Opponent, Rules, Sheet};

use crate::counsel::CounselView;
use crate::game::ColumnView;
use crate::reply::{Refusal, Reply, reply, voice};
use crate::sheet::{RulesChoice, SheetView};
use crate::{Engine, Result};

#[derive(Deserialize, Tsify)]
pub struct PositionQuery {
    rules: RulesChoice,
    /// The keys of a question in a batch. Some or all of the dice may be missing.
    #[tsify(type = "Record<string, unknown>")]
    question: serde_json::Map<String, Value>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PositionView {
    sheet: SheetView,
    own: Side,
    /// Each is `None` if only its final score is given.
    opponents: Vec<Option<Side>>,
    dice: Vec<u8>,
    rolls_left: u8,
}

/// What is known of one player's sheet.
#[derive(Serialize, Tsify)]
struct Side {
    column: ColumnView,
    /// The ids of the filled boxes, also those whose points are not given.
    filled: Vec<String>,
    /// The same with their points, as a link lists them.
    list: String,
}

/// A change to one box of a position.
#[derive(Deserialize, Tsify)]
pub struct Refill {
    position: PositionQuery,
    /// Whose box it is, from 0, unless it is the player's own.
    #[tsify(optional)]
    opponent: Option<usize>,
    id: String,
    /// Absent to open the box.
    #[tsify(optional)]
    points: Option<u32>,
}

/// The keys of a link after a [`Refill`]. A sum is there only if the link stated it.
#[derive(Serialize, Tsify)]
pub struct Refilled {
    filled: String,
    upper: Option<u32>,
    total: Option<u32>,
}

impl PositionQuery {
    fn parse(self) -> Result<(Rules, Question)> {
        let (rules, mut line) = (self.rules.build()?, self.question);
        line.entry("dice").or_insert_with(|| Value::Array(Vec::new()));
        let question = Question::from_json(&rules, Value::Object(line).to_string().as_bytes())?;
        Ok((rules, question))
    }

    fn stated(&self, sum: &str) -> Option<u32> {
        self.question.get(sum)?.as_str()?.trim().parse().ok()
    }
}

fn opponents(goal: &Goal) -> Vec<Option<&Sheet>> {
    let Goal::Win(opponents) = goal else { return Vec::new() };
    opponents.iter().map(|each| if let Opponent::Sheet(sheet) = each { Some(sheet) } else { None }).collect()
}

/// The entries of the sheet's list, as `ones=3`.
fn entries(sheet: &Sheet) -> Vec<String> {
    sheet.to_string().split_terminator(", ").map(String::from).collect()
}

/// The entry with the extra bonuses, and their points.
fn extra_bonus(sheet: &Sheet) -> Option<(String, u32)> {
    entries(sheet).into_iter().find_map(|entry| {
        let (name, points) = entry.split_once('=')?;
        let points = points.parse().ok().filter(|_| name != "saved" && sheet.rules().find_box(name).is_none())?;
        Some((entry, points))
    })
}

/// As stated, or else as the boxes tell it.
fn upper_sum(sheet: &Sheet, stated: Option<u32>) -> Option<u32> {
    let filled = sheet.rules().categories().iter().filter(|&&each| each.is_upper() && sheet.is_filled(each));
    stated.or_else(|| filled.map(|&category| sheet.points(category)).sum())
}

impl Side {
    fn new(sheet: &Sheet, upper: Option<u32>, total: Option<u32>) -> Self {
        let rules = sheet.rules();
        let column = match Scorecard::try_from(sheet) {
            Ok(card) => ColumnView::new(&card),
            Err(_) => ColumnView::without_sums(Row::all(rules).into_iter().map(|row| match row {
                Row::Box(category) => sheet.points(category),
                Row::Sum(SumRow::Upper) => upper_sum(sheet, upper),
                Row::Sum(SumRow::Extra) => extra_bonus(sheet).map(|(_, points)| points),
                Row::Sum(SumRow::Total) => sheet.total().ok().flatten().or(total),
                _ => None,
            })),
        };
        let filled = rules.categories().iter().filter(|&&category| sheet.is_filled(category));
        let filled = filled.map(|&category| rules.box_id(category).into()).collect();
        Self { column, filled, list: entries(sheet).join(",") }
    }
}

impl Refilled {
    /// The stated sums move by what the box gains or loses. They are taken to hold a box of unknown points already.
    fn new(sheet: &Sheet, category: Category, points: Option<u32>, upper: Option<u32>, total: Option<u32>) -> Self {
        let (rules, id) = (sheet.rules(), sheet.rules().box_id(category));
        let before = if sheet.is_filled(category) { sheet.points(category) } else { Some(0) };
        let gain = before.map_or(0, |before| points.unwrap_or(0) as i32 - before as i32);
        let upper_gain = if category.is_upper() { gain } else { 0 };
        let bonus = |sum: u32| if sum >= rules.bonus_threshold() { rules.bonus_points() as i32 } else { 0 };
        let bonus_gain =
            upper_sum(sheet, upper).map_or(0, |sum| bonus(sum.saturating_add_signed(upper_gain)) - bonus(sum));
        // Extra bonuses are earned only while the Yatzy box holds points.
        let lost = extra_bonus(sheet).filter(|_| category == Category::Yatzy && points.unwrap_or(0) == 0);
        let (lost_entry, lost_points) = lost.unwrap_or_default();

        let mut entries = entries(sheet);
        entries.retain(|entry| entry.split('=').next() != Some(id) && *entry != lost_entry);
        entries.extend(points.map(|points| format!("{id}={points}")));
        Self {
            filled: entries.join(","),
            upper: upper.map(|sum| sum.saturating_add_signed(upper_gain)),
            total: total.map(|sum| sum.saturating_add_signed(gain + bonus_gain).saturating_sub(lost_points)),
        }
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn position(&self, query: Ts<PositionQuery>) -> Reply<PositionView> {
        let query = query.to_rust()?;
        let (upper, total) = (query.stated("upper"), query.stated("total"));
        let (rules, Question { sheet, dice, rolls_left, goal, .. }) = query.parse()?;
        if dice.len() > rules.dice() {
            rules.score(dice, rules.categories()[0])?;
        }
        reply(PositionView {
            sheet: SheetView::new(&rules, voice()),
            own: Side::new(&sheet, upper, total),
            opponents: opponents(&goal).into_iter().map(|sheet| Some(Side::new(sheet?, None, None))).collect(),
            dice: dice.faces().collect(),
            rolls_left,
        })
    }

    /// Nothing, if the position has no such box.
    pub fn refill(&self, refill: Ts<Refill>) -> Result<Option<Ts<Refilled>>, Refusal> {
        let Refill { position, opponent, id, points } = refill.to_rust()?;
        let [upper, total] = ["upper", "total"].map(|sum| position.stated(sum).filter(|_| opponent.is_none()));
        let (rules, question) = position.parse()?;
        let sheet = opponent.map_or(Some(&question.sheet), |at| *opponents(&question.goal).get(at)?);
        let found = sheet.zip(rules.find_box(&id));
        found.map(|(sheet, category)| reply(Refilled::new(sheet, category, points, upper, total))).transpose()
    }

    pub fn ask(&mut self, query: Ts<PositionQuery>) -> Reply<CounselView> {
        let (rules, question) = query.to_rust()?.parse()?;
        let answer = question.ask(self.tables.advisor(&rules))?;
        reply(CounselView::new(&rules, answer.advice(), answer.question().dice, answer.paragraphs(1), voice()))
    }

    pub fn why(&mut self, query: Ts<PositionQuery>) -> Result<Vec<String>, Refusal> {
        let (rules, question) = query.to_rust()?.parse()?;
        let advisor = self.tables.advisor(&rules);
        let consultation = advisor.consult(&question.sheet, question.dice, question.rolls_left, &question.goal)?;
        Ok(advisor.why(&consultation, None)?.sentences().into_iter().map(|sentence| voice().say(sentence)).collect())
    }
}
