//! A caller in charge of tables and cost, through the public API.

mod cost;
mod questions;
mod tables;

use std::sync::{Arc, Mutex};

use yatzy_advisor::tables::{Activity, Notice};
use yatzy_advisor::{Advisor, Config, Event, Mode, Rules, Sheet};

fn upper_first() -> Rules {
    Rules::builder().mode(Mode::UpperFirst).build().unwrap()
}

fn in_memory(rules: &Rules) -> Advisor {
    Advisor::new(rules, &Config::default().in_memory())
}

/// A sheet with these boxes open, `chance` in the chance box unless that is open, and 0 in the rest.
fn sheet_with_open(rules: &Rules, open: &[&str], chance: u32) -> Sheet {
    let filled = rules.categories().iter().map(|each| each.id()).filter(|id| !open.contains(id));
    let entries: Vec<String> = filled.map(|id| format!("{id}={}", if id == "chance" { chance } else { 0 })).collect();
    Sheet::parse(rules, &entries.join(",")).unwrap()
}

/// What an observer has been told.
#[derive(Default)]
struct Log {
    notices: Vec<Notice>,
    notes: Vec<String>,
    started: Vec<(Activity, String)>,
}

fn logged(config: Config) -> (Config, Arc<Mutex<Log>>) {
    let log = Arc::new(Mutex::new(Log::default()));
    let own = log.clone();
    let observer = move |event: Event<'_>| match event {
        Event::Notice(notice) => own.lock().unwrap().notices.push(notice.clone()),
        Event::Note(text) => own.lock().unwrap().notes.push(text.into()),
        Event::Progress { activity, task, done: 0, .. } => {
            let started = &mut own.lock().unwrap().started;
            started.push((activity, task.into()));
        }
        _ => {}
    };
    (config.on_event(observer), log)
}
