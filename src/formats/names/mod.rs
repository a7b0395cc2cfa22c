//! The boxes' names in English, the five Nordic languages and German.

mod lang;
mod matching;
mod sums;
#[cfg(test)]
mod tests;
mod words;

pub use lang::Lang;
pub use matching::{Meaning, by_sheet, face, lookup, lookup_on, meaning, nearest_name};
pub use sums::{SumRow, is_saved_rolls, saved_rolls_name};

use crate::rules::{BoxLabel, Category, Rules};

/// Why text names no box.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum NameError {
    /// It is close to a box's name. `suggestion` is the box's id, or the name that its sheet gives it.
    Misspelt { typed: String, suggestion: String },
    /// It names a row that is worked out.
    Sum { typed: String },
    /// It names the saved rolls, where a box or their number is due.
    SavedRolls { typed: String },
    /// It is like none of the sheet's boxes.
    Unknown { typed: String, boxes: Vec<BoxLabel> },
    /// It may be the full house or the villa, on the sheet with this title.
    Ambiguous { typed: String, sheet: String },
}

/// A name without a letter, such as `66` or `?`, may be taken for dice or a command.
fn is_word(name: &str) -> bool {
    name.contains(char::is_alphabetic)
}

/// What to type for a box in this language, without regard to the other boxes of its sheet.
pub fn typed_name(label: &BoxLabel, lang: Lang) -> &str {
    let name = label.fixed_name().unwrap_or_else(|| usual_name(label.category(), lang));
    if lang != Lang::En && is_word(name) { name } else { label.id() }
}

/// What to type in this language, on any sheet, for the box with this id.
pub fn id_in(id: &str, lang: Lang) -> Option<String> {
    let category = Category::with_id(id).filter(|_| lang != Lang::En)?;
    Some(clear_name(category, lang).to_lowercase())
}

/// The usual name, or for the full house one that no villa has.
fn clear_name(category: Category, lang: Lang) -> &'static str {
    match (category, lang) {
        (Category::FullHouse, Lang::Is) => "Fullt hús",
        (Category::FullHouse, Lang::No) => "Hytte",
        (Category::FullHouse, Lang::Da) => "Fuldt hus",
        _ => usual_name(category, lang),
    }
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
    let has_villa = rules.categories().contains(&Category::Villa);
    let name = if has_villa { clear_name(category, lang) } else { usual_name(category, lang) };
    // The user may have given that name to another box, but never its id.
    if by_sheet(rules, name).is_some() { category.id() } else { name }
}

/// Every listed name of a box, its id first.
pub fn all_names(category: Category) -> impl Iterator<Item = &'static str> {
    let shown = words::SHOWN.get(category as usize).into_iter().flatten();
    let others = words::OTHERS.get(category as usize).copied().unwrap_or_default();
    [category.id()].into_iter().chain(shown.chain(others).copied())
}

/// As [`all_names`], with those that its sheet gives it.
pub fn spellings(label: &BoxLabel) -> impl Iterator<Item = &str> {
    let own = [Some(label.id()), label.own_name(), label.preset_name()];
    own.into_iter().flatten().chain(all_names(label.category()).skip(1).map(|name| -> &str { name }))
}

/// The box that a name stands for by itself. It may belong to another game.
pub fn parse_box(rules: &Rules, typed: &str) -> Result<Category, NameError> {
    parse_box_beside(rules, typed, &[])
}

/// As [`parse_box`], on a sheet where the `clear` boxes have names that can mean nothing else.
pub fn parse_box_beside(rules: &Rules, typed: &str, clear: &[Category]) -> Result<Category, NameError> {
    let Some(meaning) = meaning(rules, typed) else { return Err(unknown(rules, typed)) };
    meaning.settle(clear).ok_or_else(|| NameError::Ambiguous { typed: typed.into(), sheet: rules.title().into() })
}

/// Why text that names no box is refused.
pub fn unknown(rules: &Rules, typed: &str) -> NameError {
    if is_saved_rolls(typed) {
        return NameError::SavedRolls { typed: typed.into() };
    }
    if SumRow::parse(typed).is_some() {
        return NameError::Sum { typed: typed.into() };
    }
    match nearest_name(rules, typed) {
        Some((label, _)) => {
            let suggestion = label.fixed_name().filter(|name| is_word(name)).unwrap_or(label.id()).to_lowercase();
            NameError::Misspelt { typed: typed.into(), suggestion }
        }
        None => NameError::Unknown { typed: typed.into(), boxes: rules.labels().into() },
    }
}
