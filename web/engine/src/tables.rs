//! The advisor for the rules in use, what it may spend, and its tables on their way to and from storage.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use yatzy_advisor::tables::{Activity, TableKind};
use yatzy_advisor::{Advisor, Config, Event, Mode, Rules, RulesBuilder, text};

use crate::reply::voice;
use crate::{Engine, Result, Watcher};

const MAX_MEMORY: u64 = 300_000_000;
/// Just over Maxi's, which takes a phone about a minute. A table is in memory twice while it is being stored.
const MAX_TABLE_BYTES: u64 = 120_000_000;
/// An ordered mode needs a larger table only for exact winning chances, and their estimate is as good to play by.
const MAX_ORDERED_TABLE_BYTES: u64 = 40_000_000;

/// A sheet that is solved in a moment by the same vector code as any other, and its expected score on a computer.
const TRIAL_RULES: &str = r#"lower = ["full-house"]"#;
const TRIAL_SCORE: f64 = 94.649_59;

/// The state of [`observe`]. It cannot be a closure's, since the library's observer must be `Send` and a JavaScript
/// object is not.
#[derive(Default)]
struct Watch {
    watcher: Option<Watcher>,
    solved: Vec<TableKind>,
}

thread_local! {
    static WATCH: RefCell<Watch> = RefCell::default();
}

fn observe(event: Event<'_>) {
    let Event::Progress { activity, done, total, .. } = event else { return };
    WATCH.with_borrow_mut(|watch| {
        if let Activity::Solving(kind) = activity
            && !watch.solved.contains(&kind)
        {
            watch.solved.push(kind);
        }
        if let Some(watcher) = &watch.watcher {
            watcher.progress(&voice().say(&activity), done as f64 / total.max(1) as f64);
        }
    });
}

/// A whole table, as the bytes of its file. The worker reads or writes them in place, to spare a third copy.
#[wasm_bindgen]
pub struct TableFile {
    /// The `key` of the sheet that it is for.
    #[wasm_bindgen(getter_with_clone, readonly)]
    pub key: String,
    /// Tells it from the other tables of those rules.
    #[wasm_bindgen(getter_with_clone, readonly)]
    pub kind: String,
    bytes: Vec<u8>,
}

#[wasm_bindgen]
impl TableFile {
    /// An empty buffer, for the worker to fill with a stored table.
    #[wasm_bindgen(constructor)]
    pub fn new(size: usize) -> Self {
        Self { key: String::new(), kind: String::new(), bytes: vec![0; size] }
    }

    /// Where the bytes are in the module's memory.
    pub fn address(&mut self) -> *mut u8 {
        self.bytes.as_mut_ptr()
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }
}

pub struct Tables {
    config: Config,
    solves: bool,
    /// One at a time, since WebAssembly never gives memory back.
    advisor: Option<Advisor>,
}

impl Tables {
    pub fn new(watcher: Option<Watcher>) -> Self {
        let solves = watcher.is_some();
        WATCH.with_borrow_mut(|watch| watch.watcher = watcher);
        let config = Config::default().in_memory().max_memory(MAX_MEMORY).max_table_bytes(MAX_TABLE_BYTES);
        Self { config: config.on_event(observe), solves, advisor: None }
    }

    /// The page's limits, whether or not this engine solves.
    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn solves(&self) -> bool {
        self.solves
    }

    pub fn advisor(&mut self, rules: &Rules) -> &mut Advisor {
        self.advisor.take_if(|advisor| advisor.rules() != rules);
        let most = match rules.mode() {
            _ if !self.solves => 0,
            Mode::Free => MAX_TABLE_BYTES,
            _ => MAX_ORDERED_TABLE_BYTES,
        };
        self.advisor.get_or_insert_with(|| Advisor::new(rules, &self.config.clone().max_table_bytes(most)))
    }

    pub fn import(&mut self, rules: &str, file: &TableFile) -> Result<TableKind> {
        self.advisor(&RulesBuilder::from_toml(rules)?.build()?).import_table(&file.bytes)
    }

    /// Passes over the tables that were solved only from a late position on.
    pub fn export(&mut self) -> Option<TableFile> {
        let advisor = self.advisor.as_mut()?;
        while let Some(kind) = WATCH.with_borrow_mut(|watch| watch.solved.pop()) {
            if let Ok(Some(bytes)) = advisor.export_table(kind) {
                let key = advisor.rules().content().as_str().into();
                return Some(TableFile { key, kind: format!("{kind:?}"), bytes });
            }
        }
        None
    }
}

#[wasm_bindgen]
impl Engine {
    /// Why this browser cannot be trusted to solve, if it gets a known table wrong. Some have had faults in their SIMD.
    pub fn miscounting(&self) -> Option<String> {
        let rules = RulesBuilder::from_toml(TRIAL_RULES).and_then(|rules| rules.build());
        let score = rules.and_then(|rules| Advisor::new(&rules, &Config::default().in_memory()).solve());
        let is_right = score.is_ok_and(|score| (score - TRIAL_SCORE).abs() < 1e-3);
        (!is_right).then(|| voice().say(text!("turn-miscounts")))
    }
}
