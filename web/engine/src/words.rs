//! The library's sentences, listings and charts, said in one language.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::messages::{Chart, Lang, Mark, Paragraph, Side, Text, Voice};

use crate::Engine;
use crate::reply::{Refusal, Reply, reply, voice};

#[derive(Serialize, Tsify)]
pub struct Languages {
    /// The first of the browser's that the page speaks.
    preferred: String,
    all: Vec<Language>,
}

#[derive(Serialize, Tsify)]
struct Language {
    code: String,
    name: &'static str,
}

/// A message of the catalogue, with its arguments.
#[derive(Deserialize, Tsify)]
pub struct Label {
    id: String,
    #[serde(default)]
    #[tsify(type = "Record<string, string | number>")]
    values: BTreeMap<String, Value>,
}

impl Label {
    fn text(self) -> Text {
        self.values.into_iter().fold(Text::message(self.id), |text, (name, value)| match value.as_i64() {
            Some(number) => text.with(name, number),
            None => text.with(name, value.as_str().unwrap_or_default()),
        })
    }
}

/// A [`Paragraph`] in words.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Block {
    Headline {
        text: String,
    },
    Sentence {
        text: String,
    },
    /// A row with no cells is drawn as a rule. `figures` is true for each column that is aligned right.
    Listing {
        rows: Vec<Vec<String>>,
        figures: Vec<bool>,
    },
}

pub fn blocks(paragraphs: Vec<Paragraph>, voice: Voice) -> Vec<Block> {
    let mut blocks = Vec::new();
    for paragraph in paragraphs {
        match paragraph {
            Paragraph::Headline(text) => blocks.push(Block::Headline { text: voice.say(text) }),
            Paragraph::Sentence(text) => blocks.push(Block::Sentence { text: voice.say(text) }),
            Paragraph::Listing(listing) => {
                let said = |row: &Vec<Text>| row.iter().map(|cell| voice.say(cell)).collect();
                let rows: Vec<Vec<String>> = listing.rows().iter().map(said).collect();
                let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
                let figures = (0..columns).map(|column| listing.side(column) == Side::Right).collect();
                blocks.push(Block::Listing { rows, figures });
            }
            _ => {}
        }
    }
    blocks
}

/// The headlines and sentences alone.
pub fn sentences(paragraphs: Vec<Paragraph>, voice: Voice) -> Vec<String> {
    let mut sentences = Vec::new();
    for paragraph in paragraphs {
        if let Paragraph::Headline(text) | Paragraph::Sentence(text) = paragraph {
            sentences.push(voice.say(text));
        }
    }
    sentences
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ChartView {
    title: String,
    across: String,
    up: String,
    mark_key: String,
    from_zero: bool,
    lines: Vec<LineView>,
}

#[derive(Serialize, Tsify)]
struct LineView {
    label: String,
    points: Vec<(f64, f64)>,
    colour: usize,
    filled: bool,
    /// Where mistakes were made. The page lists their costs below the chart.
    marks: Vec<(f64, f64)>,
}

impl ChartView {
    pub fn new(chart: Chart, voice: Voice) -> Self {
        let mut lines = Vec::new();
        for series in chart.series {
            let label = voice.say(series.label);
            let marks = series.marks.iter().map(|mark| mark.point).collect();
            lines.push(LineView { label, marks, points: series.points, colour: series.colour, filled: series.filled });
        }
        let [title, across, up] = [chart.title, chart.x_label, chart.y_label].map(|text| voice.say(text));
        Self { title, across, up, mark_key: voice.say(Mark::key()), from_zero: chart.from_zero, lines }
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn languages(&self, wanted: Vec<String>) -> Reply<Languages> {
        let preferred = wanted.iter().find_map(|tag| Lang::from_locale(tag)).unwrap_or_default();
        let all = Lang::all().iter().map(|lang| Language { code: lang.to_string(), name: lang.own_name() });
        reply(Languages { preferred: preferred.to_string(), all: all.collect() })
    }

    pub fn labels(&self, labels: Vec<Ts<Label>>) -> Result<Vec<String>, Refusal> {
        labels.iter().map(|label| Ok(voice().say(label.to_rust()?.text()))).collect()
    }
}
