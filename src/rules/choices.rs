//! The settings that are a choice among names, as typed in flags and files.

use std::str::FromStr;

use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};

use crate::error::{Error, Result};
use crate::typed::fold;

/// An enum whose variants are known by their names.
pub(crate) trait ById: Copy + 'static {
    const ALL: &[Self];

    /// The name that is written.
    fn id(self) -> &'static str;

    /// Every name that is read.
    fn spellings(self) -> &'static [&'static str];

    /// The variant that was typed, in any case and with any separators.
    fn named(typed: &str) -> Result<Self, UnknownChoice> {
        let folded = fold(typed);
        let by_id = Self::ALL.iter().find(|each| each.id() == typed);
        let found =
            by_id.or_else(|| Self::ALL.iter().find(|each| each.spellings().iter().any(|name| fold(name) == folded)));
        found.copied().ok_or_else(|| UnknownChoice {
            typed: typed.into(),
            choices: Self::ALL.iter().map(|each| each.id()).collect(),
        })
    }
}

impl<T: Copy + VariantArray + EnumMessage + Into<&'static str>> ById for T {
    const ALL: &[Self] = T::VARIANTS;

    fn id(self) -> &'static str {
        self.into()
    }

    fn spellings(self) -> &'static [&'static str] {
        self.get_serializations()
    }
}

/// A word that names none of the choices.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnknownChoice {
    /// The word.
    pub typed: String,
    /// What it could have been.
    pub choices: Vec<&'static str>,
}

/// Which game is played: a preset sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Game {
    /// Scandinavian Yatzy: five dice and fifteen boxes.
    #[default]
    Yatzy,
    /// Maxi Yatzy: six dice and twenty boxes.
    Maxi,
    /// The American rules: five dice and thirteen boxes.
    Yahtzee,
    /// Yahtzee's boxes, with no extra bonus and no joker.
    Kniffel,
    /// Five dice, twelve boxes and no bonus.
    Yacht,
    /// Yacht with a bonus, and easier straights.
    YachtDice,
    /// A Danish block: six dice and eighteen boxes.
    Danish,
    /// Five dice and eleven boxes, some of which pay more on a turn's first roll.
    Generala,
}

/// The order in which boxes may be filled. It also parses from the local words, such as `tvungen` and `pakko`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumMessage, IntoStaticStr, VariantArray)]
#[non_exhaustive]
pub enum Mode {
    /// Any open box.
    #[default]
    #[strum(to_string = "free", serialize = "fri", serialize = "fritt", serialize = "frit", serialize = "frei")]
    #[strum(serialize = "frjáls", serialize = "frjálst", serialize = "vapaa")]
    Free,
    /// The upper six in sheet order, then any lower box.
    #[strum(to_string = "upper-first", serialize = "efri-fyrst", serialize = "övre-först", serialize = "øvre-først")]
    #[strum(serialize = "øverste-først", serialize = "yläosa-ensin", serialize = "oben-zuerst")]
    UpperFirst,
    /// Every box in sheet order.
    #[strum(to_string = "forced", serialize = "tvungen", serialize = "tvunget", serialize = "tvingad")]
    #[strum(serialize = "bunden", serialize = "þvingað", serialize = "pakko", serialize = "zwang", serialize = "fest")]
    #[strum(serialize = "föst-röð", serialize = "föst")]
    Forced,
    /// The upper six in any order, then the lower boxes in any order.
    #[strum(to_string = "halves", serialize = "halvtvång", serialize = "halvtvungen", serialize = "halvtvang")]
    #[strum(serialize = "hálfföst", serialize = "hálfföst-röð", serialize = "puolipakko", serialize = "halbzwang")]
    Halves,
    /// Every box in order, from the last to the first.
    #[strum(to_string = "upward", serialize = "neðan-frá", serialize = "nedifrån", serialize = "nedenfra")]
    #[strum(serialize = "nedefra", serialize = "alhaalta", serialize = "von-unten", serialize = "upwards")]
    Upward,
}

/// Where five alike may go, in Yahtzee and Kniffel, once the Yahtzee box is filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Joker {
    /// The face's upper box if open; else any open lower box, as a joker; else 0 in an upper box.
    #[default]
    Forced,
    /// Any open box; a joker only once the face's upper box is filled.
    Free,
    /// Any open box, never as a joker.
    None,
}

impl Game {
    /// Every game.
    pub fn all() -> &'static [Self] {
        Self::ALL
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        Ok(Self::named(typed)?)
    }
}

impl Mode {
    /// The three usual modes, which are compared and solved unless others are asked for.
    pub fn all() -> &'static [Self] {
        &[Self::Free, Self::UpperFirst, Self::Forced]
    }

    /// Every mode: the usual ones, and then the others.
    pub fn every() -> &'static [Self] {
        Self::ALL
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        Ok(Self::named(typed)?)
    }
}

impl Joker {
    /// Every joker rule.
    pub fn all() -> &'static [Self] {
        Self::ALL
    }
}

impl FromStr for Joker {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        Ok(Self::named(typed)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_parse_from_their_names_and_the_local_words() {
        assert!(Game::all().iter().all(|game| game.to_string().parse().ok() == Some(*game)));
        assert!(Joker::all().iter().all(|joker| joker.to_string().parse().ok() == Some(*joker)));
        assert_eq!(["Tvungen", "tvunget", "pakko", "forced"].map(|word| word.parse().ok()), [Some(Mode::Forced); 4]);
        assert_eq!(["fri", "frjalst", "vapaa"].map(|word| word.parse().ok()), [Some(Mode::Free); 3]);
        assert_eq!("Upper_First".parse().ok(), Some(Mode::UpperFirst));
        assert_eq!(
            "strict".parse::<Mode>().unwrap_err().to_string(),
            "'strict' is not one of free, upper-first, forced, halves, upward"
        );
    }
}
