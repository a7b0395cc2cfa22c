//! One position, outside any game.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use yatzy_advisor::formats::{Question, Row};
use yatzy_advisor::game::Scorecard;
use yatzy_advisor::messages::Voice;
use yatzy_advisor::{Dice, Rules, Sheet};

use crate::Result;
use crate::counsel::CounselView;
use crate::game::ColumnView;
use crate::sheet::{RulesChoice, SheetView};
use crate::tables::Tables;

#[derive(Deserialize)]
pub struct Position {
    rules: RulesChoice,
    /// A question of a batch, as yet perhaps without all its dice.
    question: serde_json::Map<String, Value>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PositionView {
    sheet: SheetView,
    column: ColumnView,
    /// The ids of the filled boxes, also those whose points are not given.
    filled: Vec<String>,
    dice: Vec<u8>,
    rolls_left: u8,
}

impl Position {
    fn question(&self, rules: &Rules) -> Result<Question> {
        let mut line = self.question.clone();
        line.entry("dice").or_insert_with(|| Value::Array(Vec::new()));
        Question::from_json(rules, Value::Object(line).to_string().as_bytes())
    }

    pub fn view(&self, voice: Voice) -> Result<PositionView> {
        let rules = self.rules.build()?;
        let Question { sheet, dice, rolls_left, .. } = self.question(&rules)?;
        if dice.len() > rules.dice() {
            rules.score(dice, rules.categories()[0])?;
        }
        Ok(PositionView::new(&sheet, dice, rolls_left, voice))
    }

    pub fn ask(&self, tables: &mut Tables, voice: Voice) -> Result<CounselView> {
        let rules = self.rules.build()?;
        let answer = self.question(&rules)?.ask(tables.advisor(&rules))?;
        Ok(CounselView::new(&rules, answer.advice(), answer.question().dice, answer.paragraphs(1), voice))
    }

    pub fn why(&self, tables: &mut Tables, voice: Voice) -> Result<Vec<String>> {
        let rules = self.rules.build()?;
        let (question, advisor) = (self.question(&rules)?, tables.advisor(&rules));
        let consultation = advisor.consult(&question.sheet, question.dice, question.rolls_left, &question.goal)?;
        Ok(advisor.why(&consultation, None)?.sentences().into_iter().map(|sentence| voice.say(sentence)).collect())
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
