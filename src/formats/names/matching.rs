//! From a name as it is written to the box that it stands for.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{all_names, spellings, words};
use crate::formats::text::without_notes;
use crate::rules::{BoxLabel, Category, Rules};
use crate::typed::{fold, nearest};

/// Longer text is no name, and is not worth folding.
const MAX_NAME_BYTES: usize = 60;
const MAX_OWN_NAME_BYTES: usize = 200;

static BY_NAME: LazyLock<FxHashMap<String, Category>> = LazyLock::new(|| {
    let mut table = FxHashMap::default();
    for (category, inflected) in Category::ALL.into_iter().zip(words::INFLECTED) {
        table.extend(all_names(category).chain(inflected.iter().copied()).map(|name| (fold(name), category)));
    }
    table
});

/// What a name stands for under some rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    Only(Category),
    /// The first, unless another row of the sheet is clearly that.
    Usually(Category, Category),
    /// Whichever the sheet's other rows leave.
    Either(Category, Category),
}

impl Meaning {
    /// The box, beside the rows that can mean only one; `None` if they leave it open.
    pub fn settle(self, clear: &[Category]) -> Option<Category> {
        match self {
            Self::Only(only) => Some(only),
            Self::Usually(first, second) | Self::Either(first, second) if clear.contains(&first) => Some(second),
            Self::Usually(first, _) => Some(first),
            Self::Either(first, second) => clear.contains(&second).then_some(first),
        }
    }
}

/// The box that a name usually stands for, in any game. A bare number is no name here, since it may be a die.
pub fn lookup(typed: &str) -> Option<Category> {
    Category::with_id(typed).or_else(|| find(typed).map(|(_, category)| category))
}

/// As [`lookup`], but the sheet's own ids and names come first.
pub fn lookup_on(rules: &Rules, typed: &str) -> Option<Category> {
    by_sheet(rules, typed).or_else(|| lookup(typed))
}

/// The box that the user or the preset has given this id or name, which may have a note after it.
pub fn by_sheet(rules: &Rules, typed: &str) -> Option<Category> {
    // Most sheets name no box, and a batch asks this of every entry.
    let first = rules.labels().iter().position(|label| label.fixed_name().is_some())?;
    let named = |name: &str| {
        let mut labels = rules.labels()[first..].iter().filter(|label| label.fixed_name().is_some());
        labels.find(|label| name.len() <= MAX_OWN_NAME_BYTES && label.answers_to(name)).map(BoxLabel::category)
    };
    named(typed).or_else(|| named(without_notes(typed).trim()))
}

/// The upper box of a bare `3` or `three`.
pub fn face(typed: &str) -> Option<Category> {
    let name = without_notes(typed);
    let name = name.trim().trim_end_matches([':', '.']);
    let is_word = name.len() <= MAX_NAME_BYTES && name.chars().all(char::is_alphanumeric);
    is_word.then(|| number_word(&fold(name)))?.and_then(upper_box)
}

/// The box may belong to another game.
pub fn meaning(rules: &Rules, typed: &str) -> Option<Meaning> {
    use Category::*;
    if let Some(category) = by_sheet(rules, typed).or_else(|| Category::with_id(typed)).or_else(|| face(typed)) {
        return Some(Meaning::Only(category));
    }
    let (word, category) = find(typed)?;
    let has = |category| rules.slot(category).is_some();
    Some(match category {
        FullHouse if has(Villa) && words::ANY_HOUSE.contains(&word.as_str()) => house(typed),
        LargeStraight if has(FullStraight) && is_straight(&word, words::BIG) => {
            Meaning::Usually(LargeStraight, FullStraight)
        }
        FiveOfAKind if !has(FiveOfAKind) && rules.dice() == 5 => Meaning::Only(Yatzy),
        Yatzy if rules.dice() < 6 && count_of(&word, words::ALIKE).is_some() => return None,
        _ => Meaning::Only(category),
    })
}

/// A note may say which house is meant.
fn house(typed: &str) -> Meaning {
    let tight = typed.replace(' ', "");
    if tight.contains("3+3") || tight.contains("2x3") {
        Meaning::Only(Category::Villa)
    } else if tight.contains("3+2") || tight.contains("2+3") {
        Meaning::Only(Category::FullHouse)
    } else {
        Meaning::Either(Category::FullHouse, Category::Villa)
    }
}

/// The folded name and its box. Brackets hold a note, unless the name needs them, as `Straight (small)` does.
fn find(typed: &str) -> Option<(String, Category)> {
    let read = |name: &str| {
        let word = (name.len() <= MAX_NAME_BYTES && name.contains(char::is_alphabetic)).then(|| fold(name))?;
        let category = BY_NAME.get(&word).copied().or_else(|| composed(&word))?;
        Some((word, category))
    };
    let name = without_notes(typed);
    read(name.trim()).or_else(|| (name.len() < typed.len()).then(|| read(typed))?)
}

/// The box of a name that is put together from a number or a size, and a noun.
fn composed(word: &str) -> Option<Category> {
    use Category::*;
    for (count, rest) in after_number(word) {
        let found = match count {
            // "Ens" is "alike", and not "en" with an ending.
            _ if words::FACE_ENDINGS.contains(&rest) && !words::ALIKE.contains(&word) => upper_box(count),
            1..=3 if words::PAIRS.contains(&rest) => Some([OnePair, TwoPairs, ThreePairs][count - 1]),
            2..=6 if words::ALIKE.contains(&rest) => {
                Some([OnePair, ThreeOfAKind, FourOfAKind, FiveOfAKind, Yatzy][count - 2])
            }
            2 => {
                let group = words::TIMES.iter().find_map(|times| rest.strip_prefix(times));
                group.filter(|group| count_of(group, words::ALIKE).or(number_word(group)) == Some(3)).map(|_| Villa)
            }
            _ => None,
        };
        if found.is_some() {
            return found;
        }
    }
    let sizes = [
        (words::SMALL, SmallStraight),
        (words::BIG, LargeStraight),
        (words::HIGH, LargeStraight),
        (words::FULL, FullStraight),
    ];
    sizes.into_iter().find(|(size, _)| is_straight(word, size)).map(|(_, category)| category)
}

fn upper_box(face: usize) -> Option<Category> {
    (face <= 6).then(|| Category::ALL[face - 1])
}

/// Each number that the word may start with, and what follows it.
fn after_number(word: &str) -> impl Iterator<Item = (usize, &str)> {
    let numbers = words::NUMBERS.into_iter().zip(1..);
    numbers.flat_map(move |(names, count)| names.iter().filter_map(move |name| Some((count, word.strip_prefix(name)?))))
}

fn number_word(word: &str) -> Option<usize> {
    count_of(word, &[""])
}

fn count_of(word: &str, nouns: &[&str]) -> Option<usize> {
    after_number(word).find(|(_, rest)| nouns.contains(rest)).map(|(count, _)| count)
}

fn is_straight(word: &str, sizes: &[&str]) -> bool {
    let mut rests = words::STRAIGHT.iter().filter_map(|noun| word.strip_suffix(noun).or(word.strip_prefix(noun)));
    rests.any(|size| sizes.contains(&size))
}

/// The numbers in a name, in digits or in words.
fn numbers_in(name: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    for (place, word) in name.split(|letter: char| !letter.is_alphanumeric()).enumerate() {
        // In "3 eins" the second word is "alike", and not the German for one.
        let word = fold(word);
        match number_word(&word).filter(|_| place == 0 || !words::ALIKE.contains(&word.as_str())) {
            Some(number) => numbers.push(number),
            None => numbers.extend(word.chars().filter_map(|letter| letter.to_digit(10)).map(|digit| digit as usize)),
        }
    }
    numbers
}

/// The box that was most likely meant, and by which name. A name with other numbers in it is another box, however
/// alike it looks.
pub fn nearest_name<'a>(rules: &'a Rules, typed: &str) -> Option<(&'a BoxLabel, &'a str)> {
    let name = without_notes(typed);
    if name.len() > MAX_NAME_BYTES {
        return None;
    }
    let numbers = numbers_in(&name);
    let fits = |other: &&str| match numbers.is_empty() {
        true => !other.contains(|letter: char| letter.is_ascii_digit()),
        false => numbers_in(other) == numbers,
    };
    let meant = nearest(&name, rules.labels().iter().flat_map(spellings).filter(fits))?;
    let category = lookup_on(rules, meant)?;
    Some((rules.labels().iter().find(|label| label.category() == category)?, meant))
}
