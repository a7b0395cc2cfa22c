//! The rules that a user chooses, and the blank sheet that they make.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use yatzy_advisor::analysis::Cost;
use yatzy_advisor::formats::reports::RulesReport;
use yatzy_advisor::formats::{Row, SumRow};
use yatzy_advisor::messages::{Text, Voice};
use yatzy_advisor::{Advisor, Config, Game, Goal, Rules, RulesBuilder, Sheet, text};

use crate::Result;
use crate::words::{self, Block};

/// A table under this size is solved before anyone has rolled, and is not worth a word.
const NOTICEABLE_BYTES: u64 = 10_000_000;

/// Keys of a rules file, over those of any whole file, as flags are on the command line.
#[derive(Deserialize)]
pub struct RulesChoice {
    file: Option<String>,
    keys: BTreeMap<String, String>,
}

impl RulesChoice {
    pub fn build(&self) -> Result<Rules> {
        let mut chosen = RulesBuilder::default();
        for (key, value) in &self.keys {
            chosen.set(key, value, None)?;
        }
        chosen.or(&RulesBuilder::from_toml(self.file.as_deref().unwrap_or_default())?).build()
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SheetView {
    /// The same for all rules that have the same tables.
    key: String,
    /// The rules as a rules file.
    file: String,
    title: String,
    /// The title with the fill mode and any house rules.
    name: String,
    dice: usize,
    rolls: u8,
    saves_rolls: bool,
    rows: Vec<RowView>,
}

#[derive(Serialize)]
struct RowView {
    /// A box's id; a sum's is its kind.
    id: String,
    kind: &'static str,
    name: String,
    /// The face that an upper box counts.
    face: Option<usize>,
    /// Every number that a box can hold.
    points: Vec<u32>,
}

impl SheetView {
    pub fn new(rules: &Rules, voice: Voice) -> Self {
        let rows = Row::all(rules).into_iter().enumerate().map(|(at, row)| RowView::new(rules, at, row, voice));
        Self {
            key: rules.content().as_str().into(),
            file: rules.to_toml(),
            title: rules.title().into(),
            name: voice.say(rules),
            dice: rules.dice(),
            rolls: rules.rolls(),
            saves_rolls: rules.saves_rolls(),
            rows: rows.collect(),
        }
    }
}

impl RowView {
    fn new(rules: &Rules, at: usize, row: Row, voice: Voice) -> Self {
        let name = voice.say(Text::row(rules, row));
        let kind = match row {
            Row::Box(category) => {
                let (id, points) = (rules.box_id(category).into(), rules.possible_points(category).unwrap_or_default());
                return Self { id, kind: "box", name, face: (at < 6).then_some(at + 1), points };
            }
            Row::Sum(SumRow::Bonus) => "bonus",
            Row::Sum(SumRow::Total) => "total",
            Row::Sum(SumRow::Extra) => "extra",
            _ => "sum",
        };
        Self { id: format!("+{kind}"), kind, name, face: None, points: Vec::new() }
    }
}

/// All that the form of rules shows.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    sheet: SheetView,
    presets: Vec<Preset>,
    /// The rules as the programs report them in JSON.
    values: serde_json::Value,
    /// How the sheet is played.
    text: Vec<Block>,
    /// What advice will cost, if that is worth a word.
    cost: Option<String>,
    /// False where the first rounds cannot be solved, so that the computer cannot play.
    solvable: bool,
}

#[derive(Serialize)]
struct Preset {
    id: String,
    title: &'static str,
}

pub fn describe(rules: &Rules, limits: &Config, voice: Voice) -> Result<Description> {
    let cost = Cost::of_advice(&mut Advisor::new(rules, limits), &Sheet::new(rules), &Goal::Expected)?;
    let bytes: u64 = cost.builds.iter().map(|build| build.bytes).sum();
    let note = match cost.too_early {
        Some(early) => Some(text!("page-advice-from-round", round = early.from_round)),
        None => (bytes > NOTICEABLE_BYTES).then(|| text!("page-large-table", size = Text::size(bytes))),
    };
    Ok(Description {
        sheet: SheetView::new(rules, voice),
        presets: Game::all().iter().map(|game| Preset { id: game.to_string(), title: game.title() }).collect(),
        values: serde_json::to_value(RulesReport::new(rules)).unwrap_or_default(),
        text: words::blocks(rules.paragraphs(), voice),
        cost: note.map(|note| voice.say(note)),
        solvable: cost.too_early.is_none(),
    })
}
