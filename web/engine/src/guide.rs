//! The guide to a whole turn on an empty sheet.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::analysis::{Guide, GuideEntry, WholeGuide};
use yatzy_advisor::{Action, Sheet, text};

use crate::Engine;
use crate::reply::{Reply, reply, voice};
use crate::sheet::RulesChoice;
use crate::words::{Block, blocks};

#[derive(Serialize, Tsify)]
pub struct GuideView {
    title: String,
    introduction: String,
    lists: Vec<GuideList>,
    conclusion: Vec<Block>,
}

#[derive(Serialize, Tsify)]
struct GuideList {
    heading: String,
    lines: Vec<GuideLine>,
}

/// A move in words, followed by any dice to hold.
#[derive(Serialize, Tsify)]
struct GuideLine {
    words: String,
    held: Vec<u8>,
    writes: bool,
}

impl GuideList {
    fn new(list: &Guide) -> Self {
        let line = |entry: &GuideEntry| {
            let (words, held) = match entry.choice.action {
                // In every language the dice come last.
                Action::Keep(held) if !held.is_empty() => (text!("guide-hold", held = ""), held.faces().collect()),
                _ => (entry.words(list.sheet().rules()), Vec::new()),
            };
            GuideLine { words: voice().say(words), held, writes: !matches!(entry.choice.action, Action::Keep(_)) }
        };
        Self { heading: voice().say(list.heading()), lines: list.entries().iter().map(line).collect() }
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn guide(&mut self, rules: Ts<RulesChoice>) -> Reply<GuideView> {
        let rules = rules.to_rust()?.build()?;
        let guide = WholeGuide::new(self.tables.advisor(&rules), &Sheet::new(&rules))?;
        reply(GuideView {
            title: voice().say(guide.title()),
            introduction: voice().say(guide.introduction()),
            lists: guide.lists.iter().map(GuideList::new).collect(),
            conclusion: blocks(guide.conclusion(), voice()),
        })
    }
}
