//! What the library tells while it works: notices, and on a terminal a bar with the time left.

use std::io::{IsTerminal, stderr};
use std::sync::{Mutex, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};
use yatzy_advisor::tables::Activity;
use yatzy_advisor::{Event, text};

use super::io;
use super::language::voice;

pub fn reporter() -> impl Fn(Event<'_>) + Send + Sync {
    let (shown, on_terminal) = (Mutex::new(None::<ProgressBar>), stderr().is_terminal());
    move |event| match event {
        Event::Notice(notice) => io::note(notice),
        Event::Progress { activity, done, total, .. } if on_terminal => {
            let mut shown = shown.lock().unwrap_or_else(PoisonError::into_inner);
            if done >= total {
                shown.take().inspect(ProgressBar::finish_and_clear);
            } else {
                let bar = shown.get_or_insert_with(|| new_bar(activity, total));
                bar.set_position(done.max(bar.position()));
            }
        }
        _ => {}
    }
}

fn new_bar(activity: Activity, total: u64) -> ProgressBar {
    let left = voice().say(text!("program-progress", percent = "{percent:>3}", time = "{eta}"));
    let style = ProgressStyle::with_template(&format!("{{msg}} {{wide_bar}} {left}"));
    ProgressBar::new(total)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(voice().say(&activity))
}
