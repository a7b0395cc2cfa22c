//! The rules that a user chooses, and the blank sheet that they make.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::analysis::{Comparison, Cost};
use yatzy_advisor::formats::{Row, SumRow};
use yatzy_advisor::messages::{Text, Voice};
use yatzy_advisor::{Advisor, Config, Goal, Rules, RulesBuilder, Setting, SettingKind, Sheet, text};

use crate::editor::form::{Field, Form};
use crate::reply::{Reply, reply, voice};
use crate::words::{self, Block, ChartView};
use crate::{Engine, Result};

/// A smaller table is solved before anyone has rolled, so the user is not warned of it.
const NOTICEABLE_BYTES: u64 = 10_000_000;

/// An optional rules file, and single settings that override it as the command line's flags do.
#[derive(Deserialize, Tsify)]
pub struct RulesChoice {
    #[tsify(optional)]
    file: Option<String>,
    pub keys: BTreeMap<String, String>,
}

impl RulesChoice {
    /// Passes over a key that is no setting, such as chat programs add to a link, and a field that is left empty.
    pub fn build(&self) -> Result<Rules> {
        let mut chosen = RulesBuilder::default();
        for (key, value) in &self.keys {
            // A box has no points to fall back on.
            let is_stated = |setting: &Setting| !value.trim().is_empty() || setting.kind() == SettingKind::Pay;
            if Setting::of_key(key).is_some_and(is_stated) {
                chosen.set(key, value, None)?;
            }
        }
        chosen.or(&RulesBuilder::from_toml(self.file.as_deref().unwrap_or_default())?).build()
    }
}

/// The title, the fill mode and the house rules. Those are named as the form names them, and not by their keys.
pub fn full_name(rules: &Rules) -> Text {
    let title = match Setting::of_key("game") {
        Some(games) if rules.title() == rules.game().title() => games.choice_label(&rules.game().to_string()),
        _ => rules.title().into(),
    };
    let head = text!("rules-title-and-mode", title, mode = rules.mode());
    Text::list([head].into_iter().chain(rules.house_phrases().iter().map(|phrase| house_rule(phrase))))
}

/// One of [`Rules::house_phrases`].
fn house_rule(phrase: &str) -> Text {
    let (key, value) = phrase.split_once(' ').unwrap_or((phrase, ""));
    let Some(setting) = Setting::of_key(key) else { return text!("rules-own-boxes") };
    let value = match setting.kind() {
        SettingKind::Switch if value.is_empty() => return setting.label(),
        SettingKind::Switch => text!("editor-switched-off"),
        SettingKind::Choice => setting.choice_label(value),
        _ => value.into(),
    };
    Text::joined([setting.label(), value], ": ")
}

pub fn order_in_words(rules: &Rules) -> String {
    voice().say(Text::message(format!("analysis-order-{}", rules.mode())))
}

/// Of the advice for a game's first roll.
pub fn cost(rules: &Rules, config: &Config) -> Result<Cost> {
    Cost::of_advice(&mut Advisor::new(rules, config), &Sheet::new(rules), &Goal::Expected)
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
            name: voice.say(full_name(rules)),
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
    /// The game, the fill mode and the house rules: the settings that are also flags of the programs.
    fields: Vec<Field>,
    is_sound: bool,
    /// The fill mode in a sentence.
    order: String,
    /// How the sheet is played.
    text: Vec<Block>,
    /// What advice will cost, if the user would notice.
    cost: Option<String>,
    /// False where the first rounds cannot be solved, so that the computer cannot play.
    solvable: bool,
}

#[derive(Deserialize, Tsify)]
pub struct ModesChoice {
    rules: RulesChoice,
    /// Whether to compare every fill mode, or only the usual three.
    every: bool,
}

#[derive(Serialize, Tsify)]
pub struct ModesView {
    text: Vec<Block>,
    chart: ChartView,
}

#[wasm_bindgen]
impl Engine {
    pub fn modes(&self, choice: Ts<ModesChoice>) -> Reply<ModesView> {
        let ModesChoice { rules, every } = choice.to_rust()?;
        let compare = if every { Comparison::of_every_mode } else { Comparison::new };
        let comparison = compare(&rules.build()?, None, self.tables.config())?;
        let text = words::blocks(comparison.paragraphs(), voice());
        reply(ModesView { text, chart: ChartView::new(comparison.chart(), voice()) })
    }

    pub fn rules(&self, choice: Ts<RulesChoice>) -> Reply<Description> {
        let form = Form::new(choice.to_rust()?)?;
        let (rules, voice) = (&form.rules, voice());
        let flags = Setting::of_the_sheet().iter().filter(|setting| setting.flag().is_some());
        let cost = cost(rules, self.tables.config())?;
        let bytes: u64 = cost.builds.iter().map(|build| build.bytes).sum();
        let note = match cost.too_early {
            Some(early) => Some(text!("page-advice-from-round", round = early.from_round)),
            None => (bytes > NOTICEABLE_BYTES).then(|| text!("page-large-table", size = Text::size(bytes))),
        };
        reply(Description {
            sheet: SheetView::new(rules, voice),
            fields: flags.filter_map(|setting| form.field(setting, None)).collect(),
            is_sound: form.faults.is_empty(),
            order: order_in_words(rules),
            text: words::blocks(rules.paragraphs(), voice),
            cost: note.map(|note| voice.say(note)),
            solvable: cost.too_early.is_none(),
        })
    }
}
