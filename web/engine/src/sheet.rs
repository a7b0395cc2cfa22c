//! The rules that a user chooses, and the blank sheet that they make.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::analysis::Cost;
use yatzy_advisor::formats::reports::RulesReport;
use yatzy_advisor::formats::{Row, SumRow};
use yatzy_advisor::messages::{Text, Voice};
use yatzy_advisor::{Advisor, Game, Goal, Rules, RulesBuilder, Sheet, text};

use crate::reply::{Reply, reply, voice};
use crate::words::{self, Block};
use crate::{Engine, Result};

/// A smaller table is solved before anyone has rolled, so the user is not warned of it.
const NOTICEABLE_BYTES: u64 = 10_000_000;

/// An optional rules file, and single settings that override it as the command line's flags do.
#[derive(Deserialize, Tsify)]
pub struct RulesChoice {
    #[tsify(optional)]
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

#[derive(Serialize, Tsify)]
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

#[derive(Serialize, Tsify)]
struct RowView {
    /// A box's id; a sum's is a plus sign and its kind.
    id: String,
    kind: RowKind,
    name: String,
    /// The face that an upper box counts.
    face: Option<usize>,
    /// Every number that a box can hold.
    points: Vec<u32>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum RowKind {
    Box,
    Sum,
    Bonus,
    Extra,
    Total,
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
        let (id, kind) = match row {
            Row::Box(category) => {
                let (id, points) = (rules.box_id(category).into(), rules.possible_points(category).unwrap_or_default());
                return Self { id, kind: RowKind::Box, name, face: (at < 6).then_some(at + 1), points };
            }
            Row::Sum(SumRow::Bonus) => ("+bonus", RowKind::Bonus),
            Row::Sum(SumRow::Total) => ("+total", RowKind::Total),
            Row::Sum(SumRow::Extra) => ("+extra", RowKind::Extra),
            _ => ("+sum", RowKind::Sum),
        };
        Self { id: id.into(), kind, name, face: None, points: Vec::new() }
    }
}

/// All that the form of rules shows.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    sheet: SheetView,
    presets: Vec<Preset>,
    /// The rules as the programs report them in JSON.
    #[tsify(type = "Record<string, string | number | boolean | null>")]
    values: serde_json::Value,
    /// How the sheet is played.
    text: Vec<Block>,
    /// What advice will cost, if the user would notice.
    cost: Option<String>,
    /// False where the first rounds cannot be solved, so that the computer cannot play.
    solvable: bool,
}

#[derive(Serialize, Tsify)]
struct Preset {
    id: String,
    title: &'static str,
}

#[wasm_bindgen]
impl Engine {
    pub fn rules(&self, choice: Ts<RulesChoice>) -> Reply<Description> {
        let (rules, voice) = (&choice.to_rust()?.build()?, voice());
        let mut advisor = Advisor::new(rules, self.tables.config());
        let cost = Cost::of_advice(&mut advisor, &Sheet::new(rules), &Goal::Expected)?;
        let bytes: u64 = cost.builds.iter().map(|build| build.bytes).sum();
        let note = match cost.too_early {
            Some(early) => Some(text!("page-advice-from-round", round = early.from_round)),
            None => (bytes > NOTICEABLE_BYTES).then(|| text!("page-large-table", size = Text::size(bytes))),
        };
        reply(Description {
            sheet: SheetView::new(rules, voice),
            presets: Game::all().iter().map(|game| Preset { id: game.to_string(), title: game.title() }).collect(),
            values: serde_json::to_value(RulesReport::new(rules)).unwrap_or_default(),
            text: words::blocks(rules.paragraphs(), voice),
            cost: note.map(|note| voice.say(note)),
            solvable: cost.too_early.is_none(),
        })
    }
}
