//! The rows of a scoresheet that are worked out from the boxes.

use super::Lang;
use crate::formats::text::fold;

/// Folded parts of a label that make it a sum.
#[rustfmt::skip]
const SUM_PARTS: &[&str] = &[
    "sum", "total", "samtals", "ialt", "yhteensa", "result", "section", "score", "poang", "poeng", "gesamt", "ergebnis",
    "punkte", "teil",
];
const SUM_WORDS: &[&str] = &["alls", "upper", "lower", "points", "stig", "oben", "unten"];
const BONUS_PARTS: &[&str] = &["bonus", "verdlaun"];
const EXTRA_PARTS: &[&str] = &["yahtzee", "yatzy", "kniffel", "extra"];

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
    pub(crate) fn name(self, lang: Lang) -> &'static str {
        (match self {
            Self::Upper => ["Upper sum", "Summa", "Summa", "Sum", "Sum", "Välisumma", "Summe oben"],
            Self::Bonus => ["Bonus", "Verðlaun", "Bonus", "Bonus", "Bonus", "Bonus", "Bonus"],
            Self::Extra => ["Yahtzee bonus"; 7],
            Self::Total => ["Total", "Samtals", "Totalt", "Totalsum", "I alt", "Yhteensä", "Endsumme"],
        })[lang as usize]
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
