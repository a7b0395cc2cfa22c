//! The boxes' names in English, the five Nordic languages and German.

mod matching;
mod sums;
#[cfg(test)]
mod tests;
mod words;

pub use matching::{Meaning, face, lookup, meaning};
use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};
pub use sums::SumRow;

use super::text::{excerpt, fold};
use crate::error::error_kind;
use crate::rules::{BoxLabel, Category, Game, Rules};

/// The language of box names in text output.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Lang {
    /// English
    #[default]
    En,
    /// Icelandic
    Is,
    /// Swedish
    Sv,
    /// Norwegian
    No,
    /// Danish
    Da,
    /// Finnish
    Fi,
    /// German
    De,
}

#[derive(Debug, thiserror::Error)]
pub enum NameError {
    #[error("'{}' is not a box; did you mean '{suggestion}'?", excerpt(.typed))]
    Misspelt { typed: String, suggestion: String },
    #[error("'{}' is not a box; sums and the bonus are worked out from the boxes", excerpt(.0))]
    Sum(String),
    #[error("'{}' is not a box; the boxes are {}", excerpt(.typed), ids(.boxes))]
    Unknown { typed: String, boxes: Vec<Category> },
    #[error("'{}' is ambiguous in {}: write full-house (kåk, hytte) for 3+2, or villa for 3+3", excerpt(.typed), .game.title())]
    Ambiguous { typed: String, game: Game },
}
error_kind!(NameError => Input);

pub fn ids(boxes: &[Category]) -> String {
    boxes.iter().map(|category| category.id()).collect::<Vec<_>>().join(", ")
}

/// The box's name in this language, without regard to the other boxes of its sheet.
pub fn label_name(label: &BoxLabel, lang: Lang) -> &str {
    label.fixed_name().unwrap_or_else(|| usual_name(label.category(), lang))
}

fn usual_name(category: Category, lang: Lang) -> &'static str {
    words::SHOWN.get(category as usize).map_or(category.id(), |names| names[lang as usize])
}

/// The box's name on this sheet in this language.
pub fn box_name(rules: &Rules, category: Category, lang: Lang) -> &str {
    let label = rules.labels().iter().find(|label| label.category() == category);
    if let Some(name) = label.and_then(BoxLabel::fixed_name) {
        return name;
    }
    let name = usual_name(category, lang);
    let is_ambiguous = category == Category::FullHouse
        && rules.categories().contains(&Category::Villa)
        && words::ANY_HOUSE.contains(&fold(name).as_str());
    match lang {
        _ if !is_ambiguous => name,
        Lang::Is => "Fullt hús",
        Lang::No => "Hytte",
        _ => "Fuldt hus",
    }
}

/// Every listed name of a box, its id first.
pub fn all_names(category: Category) -> impl Iterator<Item = &'static str> {
    let shown = words::SHOWN.get(category as usize).into_iter().flatten();
    let others = words::OTHERS.get(category as usize).copied().unwrap_or_default();
    [category.id()].into_iter().chain(shown.chain(others).copied())
}

/// The box that a name stands for by itself. It may belong to another game.
pub fn parse_box(rules: &Rules, typed: &str) -> Result<Category, NameError> {
    parse_box_beside(rules, typed, &[])
}

/// As [`parse_box`], on a sheet where the `clear` boxes have names that can mean nothing else.
pub fn parse_box_beside(rules: &Rules, typed: &str, clear: &[Category]) -> Result<Category, NameError> {
    let Some(meaning) = meaning(rules, typed) else { return Err(unknown(rules, typed)) };
    meaning.settle(clear).ok_or_else(|| NameError::Ambiguous { typed: typed.into(), game: rules.game() })
}

/// Why text that names no box is refused.
pub fn unknown(rules: &Rules, typed: &str) -> NameError {
    if SumRow::parse(typed).is_some() {
        return NameError::Sum(typed.into());
    }
    match matching::suggestion(rules, typed) {
        Some(name) => NameError::Misspelt { typed: typed.into(), suggestion: name.to_lowercase() },
        None => NameError::Unknown { typed: typed.into(), boxes: rules.categories().into() },
    }
}
