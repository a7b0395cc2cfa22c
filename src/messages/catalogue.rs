//! The Fluent files: a folder a language, and in it a file a topic.
//!
//! A message's id begins with its topic. A file is parsed when a message of it is first said, so that a question
//! pays only for the few sentences of advice.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use strum::VariantArray;

use super::Lang;

pub(super) type Bundle = FluentBundle<FluentResource>;

/// A topic in every language, or in the first ones. The folders are in the order of [`Lang`].
macro_rules! topic {
    ($name:literal) => {
        topic!($name: "en", "is", "sv", "no", "da", "fi", "de")
    };
    ($name:literal: $($lang:literal),*) => {
        Topic { name: $name, sources: &[$(include_str!(concat!($lang, "/", $name, ".ftl"))),*] }
    };
}

pub(super) struct Topic {
    pub name: &'static str,
    /// By language. Side by side, a topic's files compress well, which shortens a web page's download.
    sources: &'static [&'static str],
}

impl Topic {
    pub fn source(&self, lang: Lang) -> Option<&'static str> {
        self.sources.get(lang as usize).copied()
    }
}

pub(super) static TOPICS: &[Topic] = &[
    topic!("advice"),
    topic!("analysis"),
    topic!("backup"),
    topic!("editor"),
    topic!("error"),
    topic!("explain"),
    topic!("guide"),
    topic!("habit"),
    topic!("input"),
    topic!("league"),
    topic!("page"),
    topic!("play"),
    topic!("program"),
    topic!("review"),
    topic!("rules"),
    topic!("table"),
    topic!("train"),
    topic!("turn"),
    // What is said of tables, flags and batches stays English.
    topic!("upkeep": "en"),
];

/// The bundle of the topic that `id` belongs to, if the language has that topic.
pub(super) fn bundle(lang: Lang, id: &str) -> Option<&'static Bundle> {
    type ByLanguage = [OnceLock<Box<Bundle>>; Lang::VARIANTS.len()];
    static BUNDLES: [ByLanguage; TOPICS.len()] = [const { [const { OnceLock::new() }; _] }; _];
    let name = id.split('-').next()?;
    let topic = TOPICS.iter().position(|topic| topic.name == name)?;
    let source = TOPICS[topic].source(lang)?;
    Some(BUNDLES[topic][lang as usize].get_or_init(|| Box::new(parse(lang, source))))
}

/// The tests see to it that every file parses. Should one not, its sound messages are still used.
fn parse(lang: Lang, source: &str) -> Bundle {
    let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(partial, _)| partial);
    let mut bundle = Bundle::new_concurrent(lang.to_string().parse().into_iter().collect());
    // Terminals show the marks that isolate an argument's direction, and every language here runs left to right.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource);
    bundle
}
