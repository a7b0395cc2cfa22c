//! The Fluent files: a folder a language, and in it a file a topic.
//!
//! A message's id begins with its topic. A file is parsed when a message of it is first said, so that a question
//! pays only for the few sentences of advice.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use super::Lang;

pub(super) type Bundle = FluentBundle<FluentResource>;

pub(super) struct Topic {
    pub name: &'static str,
    pub source: &'static str,
    /// Boxed, since every run loads the pages that the topics are in.
    bundle: OnceLock<Box<Bundle>>,
}

/// A language's files: those of the topics that every language has, and any others that are named.
macro_rules! topics {
    ($lang:literal $(, $other:literal)*) => {
        topics!($lang:
            "advice", "analysis", "error", "explain", "guide", "input", "page", "play",
            "program", "review", "rules", "table", "train"
            $(, $other)*
        )
    };
    ($lang:literal: $($name:literal),*) => {{
        static TOPICS: [Topic; [$($name),*].len()] = [$(Topic {
            name: $name,
            source: include_str!(concat!($lang, "/", $name, ".ftl")),
            bundle: OnceLock::new(),
        }),*];
        &TOPICS
    }};
}

/// Only English has `upkeep`: what is said of tables, flags and batches.
pub(super) fn topics(lang: Lang) -> &'static [Topic] {
    match lang {
        Lang::En => topics!("en", "upkeep"),
        Lang::Is => topics!("is"),
        Lang::Sv => topics!("sv"),
        Lang::No => topics!("no"),
        Lang::Da => topics!("da"),
        Lang::Fi => topics!("fi"),
        Lang::De => topics!("de"),
    }
}

/// The bundle of the topic that `id` belongs to, if the language has that topic.
pub(super) fn bundle(lang: Lang, id: &str) -> Option<&'static Bundle> {
    let name = id.split('-').next()?;
    let topic = topics(lang).iter().find(|topic| topic.name == name)?;
    Some(topic.bundle.get_or_init(|| Box::new(parse(lang, topic.source))))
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
