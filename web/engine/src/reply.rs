//! What a request ends in: a reply or a refusal, in the reader's language.

use std::cell::Cell;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use yatzy_advisor::error::Cause;
use yatzy_advisor::messages::{Lang, Text, Voice};
use yatzy_advisor::{Error, text};

thread_local! {
    static VOICE: Cell<Voice> = Cell::default();
}

/// Sets the language of replies, refusals and progress.
#[wasm_bindgen]
pub fn speak(lang: &str) {
    VOICE.set(Voice::new(Lang::from_locale(lang).unwrap_or_default()));
}

pub fn voice() -> Voice {
    VOICE.get()
}

pub type Reply<T> = Result<Ts<T>, Refusal>;

pub fn reply<T: Serialize + Tsify>(value: T) -> Reply<T> {
    Ok(value.into_ts()?)
}

/// Why a request was not answered. It is thrown as a string.
pub struct Refusal(String);

impl Refusal {
    /// With a line before it.
    pub fn after(self, note: Text) -> Self {
        Self(format!("{}\n{}", voice().say(note), self.0))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(match error.cause() {
            // The library's own words are of tables and their sizes.
            Cause::TooEarly(early) => voice().say(text!("turn-too-early", round = early.from_round)),
            _ => voice().say(&error),
        })
    }
}

impl From<tsify::Error> for Refusal {
    fn from(error: tsify::Error) -> Self {
        Self(error.to_string())
    }
}

impl From<Refusal> for JsValue {
    fn from(refusal: Refusal) -> Self {
        refusal.0.into()
    }
}
