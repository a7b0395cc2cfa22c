//! The rows of a scoresheet that are no boxes: the sums, and the saved rolls.

use super::{Lang, by_sheet};
use crate::rules::{Category, Rules};
use crate::typed::fold;

/// Folded parts of a label that make it a sum.
#[rustfmt::skip]
const SUM_PARTS: &[&str] = &[
    "sum", "total", "samtals", "ialt", "yhteensa", "result", "section", "score", "poang", "poeng", "gesamt", "ergebnis",
    "punkte", "teil",
];
const SUM_WORDS: &[&str] = &["alls", "upper", "lower", "points", "stig", "oben", "unten"];
const BONUS_PARTS: &[&str] = &["bonus", "verdlaun"];
const EXTRA_PARTS: &[&str] = &["yahtzee", "yatzy", "kniffel", "yacht", "generala", "extra"];

/// A row of a scoresheet that is no box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SumRow {
    /// The sum of the upper boxes.
    Upper,
    /// The upper bonus.
    Bonus,
    /// The extra bonuses for further Yahtzees.
    Extra,
    /// The score so far.
    Total,
}

impl SumRow {
    /// Its label. The extra bonus is named for the game's Yatzy box. Where the user has given the label to a box,
    /// it is a word that no box may have.
    pub(crate) fn name(self, rules: &Rules, lang: Lang) -> String {
        let (names, reserved) = match self {
            Self::Upper => (["Upper sum", "Summa", "Summa", "Sum", "Sum", "Välisumma", "Summe oben"], "Upper"),
            Self::Bonus => (["Bonus", "Verðlaun", "Bonus", "Bonus", "Bonus", "Bonus", "Bonus"], "Bonus"),
            Self::Extra => ([" bonus", "-verðlaun", "-bonus", "-bonus", "-bonus", "-bonus", "-Bonus"], "Extra bonus"),
            Self::Total => (["Total", "Samtals", "Totalt", "Totalsum", "I alt", "Yhteensä", "Endsumme"], "Total"),
        };
        let yatzy = rules.label(Category::Yatzy);
        let start = if self == Self::Extra { yatzy.preset_name().unwrap_or("Yatzy") } else { "" };
        let name = format!("{start}{}", names[lang as usize]);
        if by_sheet(rules, &name).is_some() { reserved.into() } else { name }
    }

    /// Sheets word these rows in many ways, and use "sum" and "total" for any sum, which all count as `Total` here.
    pub(crate) fn parse(typed: &str) -> Option<Self> {
        let word = fold(typed);
        let has = |parts: &[&str]| parts.iter().any(|part| word.contains(part));
        let is_sum = has(SUM_PARTS) || SUM_WORDS.contains(&word.as_str());
        match has(BONUS_PARTS) {
            true if has(EXTRA_PARTS) => Some(Self::Extra),
            true if !is_sum || word.starts_with("bonus") => Some(Self::Bonus),
            _ => is_sum.then_some(Self::Total),
        }
    }
}

const SAVED_ROLLS: [&str; 7] =
    ["Saved rolls", "Geymd köst", "Sparade kast", "Sparte kast", "Gemte slag", "Säästetyt heitot", "Gesparte Würfe"];
/// No box may be called this.
const SAVED: &str = "Saved";

pub fn saved_rolls_name(rules: &Rules, lang: Lang) -> &'static str {
    let name = SAVED_ROLLS[lang as usize];
    if by_sheet(rules, name).is_some() { SAVED } else { name }
}

pub fn is_saved_rolls(typed: &str) -> bool {
    let word = fold(typed);
    SAVED_ROLLS.iter().chain([&SAVED]).any(|name| fold(name) == word)
}
