//! The catalogues against the code that uses them, and against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::Lang;
use super::catalogue::TOPICS;
use super::voice::COMMAND_LINE;

/// The placeholders of each message, by id.
type Placeholders = BTreeMap<String, BTreeSet<String>>;

fn gather_expression(expression: &Expression<&str>, names: &mut BTreeSet<String>) {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            variants.iter().for_each(|variant| gather_pattern(&variant.value, names));
            selector
        }
    };
    match inline {
        InlineExpression::VariableReference { id } => drop(names.insert(id.name.into())),
        InlineExpression::StringLiteral { .. } => {}
        other => panic!("a catalogue has only variables and strings in braces, not {other:?}"),
    }
}

fn gather_pattern(pattern: &Pattern<&str>, names: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            gather_expression(expression, names);
        }
    }
}

/// A message's wording for the command line is listed as `id.command-line`.
fn placeholders(topic: &str, source: &str) -> Placeholders {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{topic}: {errors:?}"));
    let mut found = Placeholders::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        assert!(id.starts_with(&format!("{topic}-")) && !found.contains_key(id), "{id} is misplaced or repeated");
        gather_pattern(&message.value.unwrap(), found.entry(id.into()).or_default());
        for attribute in message.attributes {
            assert_eq!(attribute.id.name, COMMAND_LINE, "{id}");
            gather_pattern(&attribute.value, found.entry(format!("{id}.{COMMAND_LINE}")).or_default());
        }
    }
    found
}

fn catalogue(lang: Lang, wanted: impl Fn(&str) -> bool) -> Placeholders {
    let topics = TOPICS.iter().filter(|topic| wanted(topic.name));
    topics.flat_map(|topic| placeholders(topic.name, topic.source(lang).unwrap_or_default())).collect()
}

/// Finds each `text!("id", name = value, name)`.
fn gather_uses(tokens: TokenStream, uses: &mut Vec<(String, BTreeSet<String>)>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        gather_uses(group.stream(), uses);
        let inside: Vec<String> = group.stream().into_iter().map(|token| token.to_string()).collect();
        let is_call = at >= 2 && tokens[at - 2].to_string() == "text" && tokens[at - 1].to_string() == "!";
        if is_call && inside[0].starts_with('"') {
            let is_name = |argument: &&[String]| argument.len() == 1 || argument.get(1).is_some_and(|next| next == "=");
            let names = inside.split(|token| token == ",").skip(1).filter(is_name).map(|argument| argument[0].clone());
            uses.push((inside[0].trim_matches('"').into(), names.collect()));
        }
    }
}

fn gather_folder(folder: &Path, uses: &mut Vec<(String, BTreeSet<String>)>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            gather_folder(&path, uses);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            gather_uses(std::fs::read_to_string(path).unwrap().parse().unwrap(), uses);
        }
    }
}

/// The page's TypeScript, whose compiler checks the ids and placeholders that it uses.
fn gather_scripts(folder: &Path, scripts: &mut String) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_file() {
            *scripts += &std::fs::read_to_string(path).unwrap();
        } else if !path.ends_with("generated") {
            gather_scripts(&path, scripts);
        }
    }
}

#[test]
fn the_code_uses_every_english_message_with_just_its_placeholders() {
    let mut uses = Vec::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    gather_folder(&root.join("src"), &mut uses);
    // The published package has no page, and so cannot tell which messages are unused.
    let has_page = root.join("web").is_dir();
    let mut english = Placeholders::new();
    for (id, names) in catalogue(Lang::En, |_| true) {
        english.entry(id.split('.').next().unwrap().into()).or_default().extend(names);
    }
    let mut scripts = String::new();
    if has_page {
        gather_folder(&root.join("web/engine/src"), &mut uses);
        ["web/src", "web/tools"].iter().for_each(|folder| gather_scripts(&root.join(folder), &mut scripts));
    }
    for (id, names) in &uses {
        assert_eq!(english.get(id), Some(names), "{id}");
    }
    let is_used = |id: &str| uses.iter().any(|(used, _)| used == id) || scripts.contains(&format!("\"{id}\""));
    let unused: Vec<&String> = english.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty() || !has_page, "{unused:?}");
}

#[test]
fn every_language_has_every_message_with_the_same_placeholders() {
    let english = catalogue(Lang::En, |topic| topic != "upkeep");
    for &lang in Lang::all().iter().filter(|&&lang| lang != Lang::En) {
        let translated = catalogue(lang, |_| true);
        let ids: BTreeSet<&String> = english.keys().chain(translated.keys()).collect();
        let wrong: Vec<_> = ids.into_iter().filter(|&id| english.get(id) != translated.get(id)).collect();
        assert!(wrong.is_empty(), "{lang}: {wrong:?}");
    }
}

#[test]
fn what_the_help_says_to_type_means_the_same_in_every_language() {
    let record = crate::formats::Record::parse("players: Ann, Bo", &crate::Rules::builder()).unwrap();
    let typed = |lang: Lang, id: &str| {
        let line = super::Voice::new(lang).say(super::Text::message(id.to_string()));
        match crate::formats::Command::parse(record.game(), &line) {
            Ok(crate::formats::Command::Export(_)) => None,
            command => Some(command.unwrap_or_else(|error| panic!("{lang}: {line}: {error}"))),
        }
    };
    let play = catalogue(Lang::En, |topic| topic == "play");
    let ids: Vec<&String> = play.keys().filter(|id| id.starts_with("play-type-")).collect();
    assert!(ids.len() > 15);
    for &lang in Lang::all() {
        ids.iter().for_each(|id| assert_eq!(typed(lang, id), typed(Lang::En, id), "{lang}: {id}"));
    }
}

/// The text of each message whose id starts in one of these ways, without its placeholders.
fn wordings(lang: Lang, starts: &[&str]) -> Vec<(&'static str, String)> {
    let words = |element: &PatternElement<&'static str>| match element {
        PatternElement::TextElement { value } => *value,
        PatternElement::Placeable { .. } => "",
    };
    let sources = TOPICS.iter().filter_map(|topic| topic.source(lang));
    let entries = sources.flat_map(|source| fluent_syntax::parser::parse(source).unwrap().body);
    let wanted = entries.filter_map(|entry| match entry {
        Entry::Message(message) if starts.iter().any(|start| message.id.name.starts_with(start)) => {
            Some((message.id.name, message.value?.elements.iter().map(words).collect()))
        }
        _ => None,
    });
    wanted.collect()
}

#[test]
fn a_quoted_example_is_a_command_in_every_language() {
    let record = crate::formats::Record::parse("players: Ann, Bo", &crate::Rules::builder()).unwrap();
    let starts = ["play-welcome", "play-help", "play-one-line", "train-welcome", "train-help", "error-command"];
    for &lang in Lang::all() {
        let mut count = 0;
        for (id, wording) in wordings(lang, &starts) {
            let quoted = wording.split(" '").skip(1).filter_map(|rest| Some(rest.split_once('\'')?.0));
            for example in quoted.filter(|example| !example.is_empty()) {
                let command = crate::formats::Command::parse(record.game(), example);
                assert!(command.is_ok(), "{lang}: {id}: {example}");
                count += 1;
            }
        }
        assert!(count > 20, "{lang}: {count}");
    }
}

#[test]
fn the_labels_of_the_sheet_fit_their_column_in_every_language() {
    for &lang in Lang::all() {
        let labels = wordings(lang, &["play-to-bonus", "play-expected-final", "play-wins"]);
        assert_eq!(labels.len(), 4);
        assert!(labels.iter().all(|(_, label)| label.chars().count() <= super::board::LABEL_COLUMNS), "{labels:?}");
    }
}
