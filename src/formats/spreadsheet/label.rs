//! A row's label: a box's name, with whatever a printed sheet puts round it.

use crate::formats::names::{SumRow, by_sheet, face, lookup, lookup_on};
use crate::formats::text::without_unit;
use crate::rules::{Category, Rules};
use crate::typed::{is_dash, number};

/// Longer labels are prose, which a file can have a megabyte of.
const MAX_LABEL_BYTES: usize = 200;
const MAX_NAME_WORDS: usize = 4;

/// The part of a label that names a box, as in `7. Yatzy 50p` or `Chance: sum of the dice`.
pub fn named_box<'a>(rules: &Rules, label: &'a str) -> Option<&'a str> {
    if label.len() < 2 || !label.contains(char::is_alphabetic) {
        return None;
    }
    // The usual label needs none of the rest.
    if lookup_on(rules, label).is_some() {
        return Some(label);
    }
    let label = without_number(label);
    let hint = label.find(['(', ':', '=', '\n']).into_iter().chain(spaced_dash(label)).min();
    let before_hint = hint.map(|at| label.split_at(at)).filter(|(_, hint)| is_hint(hint)).map(|(name, _)| name.trim());
    [Some(label), before_hint, before_points(label)].into_iter().flatten().find(|name| lookup_on(rules, name).is_some())
}

/// As [`named_box`], in the column of labels, where a bare `3` is the threes and the user's names may be any text.
pub fn box_label<'a>(rules: &'a Rules, label: &'a str) -> Option<&'a str> {
    let own = by_sheet(rules, label).map(|category| rules.box_id(category));
    own.or_else(|| named_box(rules, label)).or_else(|| face(label).map(|_| label))
}

fn without_number(label: &str) -> &str {
    let rest = label.trim_start_matches(|letter: char| letter.is_ascii_digit());
    rest.strip_prefix(['.', ')']).filter(|_| rest.len() < label.len()).map_or(label, str::trim_start)
}

fn spaced_dash(label: &str) -> Option<usize> {
    label.match_indices(' ').map(|(at, _)| at).find(|&at| label[at + 1..].starts_with(is_dash))
}

/// Whether what follows a box's name leaves it that box: `Yahtzee: bonus` and `Ones - Sixes` are sums.
fn is_hint(hint: &str) -> bool {
    let first_word = hint.split(|letter: char| !letter.is_alphanumeric()).find(|word| !word.is_empty());
    first_word.is_none_or(|word| lookup(word).is_none() && SumRow::parse(word) != Some(SumRow::Bonus))
}

/// A small bare number is not taken for points, since `Pair 2` may be the two pairs.
fn before_points(label: &str) -> Option<&str> {
    let bare = without_unit(label);
    let (name, points) = bare.rsplit_once(' ')?;
    number::<u32>(points).is_ok_and(|points| points >= 10 || bare.len() < label.len()).then_some(name)
}

/// A box that some words of a label name.
pub fn mentioned_box(rules: &Rules, label: &str) -> Option<Category> {
    if label.len() > MAX_LABEL_BYTES {
        return None;
    }
    let words: Vec<&str> = label.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    (1..=MAX_NAME_WORDS).rev().flat_map(|count| words.windows(count)).find_map(|name| lookup_on(rules, &name.join(" ")))
}
