//! One position, outside any game.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::formats::{Question, Row};
use yatzy_advisor::game::Scorecard;
use yatzy_advisor::messages::Voice;
use yatzy_advisor::{Dice, Rules, Sheet};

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
    column: ColumnView,
    /// The ids of the filled boxes, also those whose points are not given.
    filled: Vec<String>,
    dice: Vec<u8>,
    rolls_left: u8,
}

impl PositionQuery {
    fn parse(self) -> Result<(Rules, Question)> {
        let (rules, mut line) = (self.rules.build()?, self.question);
        line.entry("dice").or_insert_with(|| Value::Array(Vec::new()));
        let question = Question::from_json(&rules, Value::Object(line).to_string().as_bytes())?;
        Ok((rules, question))
    }
}

impl PositionView {
    pub fn new(sheet: &Sheet, dice: Dice, rolls_left: u8, voice: Voice) -> Self {
        let rules = sheet.rules();
        let column = match Scorecard::try_from(sheet) {
            Ok(card) => ColumnView::new(&card),
            Err(_) => ColumnView::without_sums(Row::all(rules).into_iter().map(|row| match row {
                Row::Box(category) => sheet.points(category),
                _ => None,
            })),
        };
        let filled = rules.categories().iter().filter(|&&category| sheet.is_filled(category));
        Self {
            sheet: SheetView::new(rules, voice),
            column,
            filled: filled.map(|&category| rules.box_id(category).into()).collect(),
            dice: dice.faces().collect(),
            rolls_left,
        }
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn position(&self, query: Ts<PositionQuery>) -> Reply<PositionView> {
        let (rules, Question { sheet, dice, rolls_left, .. }) = query.to_rust()?.parse()?;
        if dice.len() > rules.dice() {
            rules.score(dice, rules.categories()[0])?;
        }
        reply(PositionView::new(&sheet, dice, rolls_left, voice()))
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
