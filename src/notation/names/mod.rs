//! The boxes' names in English and the five Nordic languages.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::text::{excerpt, fold, nearest};
use crate::error::error_kind;
use crate::rules::{Category, Game, MAX_BOXES, named_choice};

named_choice! {
    /// The language of box names in text output.
    Lang {
        /// English
        #[default]
        En = "en",
        /// Icelandic
        Is = "is",
        /// Swedish
        Sv = "sv",
        /// Norwegian
        No = "no",
        /// Danish
        Da = "da",
        /// Finnish
        Fi = "fi",
    }
}

/// For each box, its name in each [`Lang`] and then other names that are understood.
#[rustfmt::skip]
const NAMES: [&[&str]; MAX_BOXES] = [
    &["Ones", "Ásar", "Ettor", "Enere", "Enere", "Ykköset", "1'ere", "1s", "1:or", "Aces"],
    &["Twos", "Tvistar", "Tvåor", "Toere", "Toere", "Kakkoset", "2'ere", "2s", "2:or", "Tvaaor"],
    &["Threes", "Þristar", "Treor", "Treere", "Treere", "Kolmoset", "3'ere", "3s", "3:or", "Tristar"],
    &["Fours", "Fjarkar", "Fyror", "Firere", "Firere", "Neloset", "4'ere", "4s", "4:or"],
    &["Fives", "Fimmur", "Femmor", "Femmere", "Femmere", "Viitoset", "5'ere", "5s", "5:or", "Vitoset"],
    &["Sixes", "Sexur", "Sexor", "Seksere", "Seksere", "Kuutoset", "6'ere", "6s", "6:or", "Kutoset"],
    &["One pair", "1 par", "Ett par", "1 par", "Et par", "Yksi pari", "Pair", "1 pair", "Par", "Pari", "Eitt par"],
    &["Two pairs", "2 pör", "Två par", "2 par", "To par", "Kaksi paria", "Two pair", "2 pairs", "2 pair", "Tvö pör"],
    &["Three pairs", "3 pör", "Tre par", "3 par", "Tre par", "Kolme paria", "Three pair", "3 pairs", "3 pair"],
    &["Three of a kind", "3 eins", "Tretal", "3 like", "3 ens", "Kolmoisluku",
      "3 of a kind", "Triss", "Tre like", "Tre ens", "Kolme samaa"],
    &["Four of a kind", "4 eins", "Fyrtal", "4 like", "4 ens", "Neloisluku",
      "4 of a kind", "Fire like", "Fire ens", "Neljä samaa"],
    &["Five of a kind", "5 eins", "Femtal", "5 like", "5 ens", "Viisi samaa", "5 of a kind", "Fem like", "Fem ens"],
    &["Small straight", "Litla röð", "Liten stege", "Liten straight", "Lille straight", "Pieni suora",
      "Sm straight", "Lítil röð"],
    &["Large straight", "Stóra röð", "Stor stege", "Stor straight", "Stor straight", "Suuri suora",
      "Lg straight", "Big straight", "Stór röð", "Iso suora"],
    &["Full straight", "Full röð", "Full stege", "Full straight", "Fuld straight", "Täyssuora"],
    &["Full house", "Hús", "Kåk", "Hus", "Hus", "Täyskäsi", "Fuldt hus", "Fullt hus", "Mökki", "Hytte", "House", "Kaak"],
    &["Villa", "Villa", "Villa", "Villa", "Villa", "Villa"],
    &["Tower", "Turn", "Torn", "Tårn", "Tårn", "Torni", "Taarn"],
    &["Chance", "Áhætta", "Chans", "Sjanse", "Chance", "Sattuma", "Ahatta", "Ahetta"],
    &["Yatzy", "Yatzy", "Yatzy", "Yatzy", "Yatzy", "Yatzy", "Yahtzee", "Maxi Yatzy"],
];

static BY_NAME: LazyLock<FxHashMap<String, Category>> = LazyLock::new(|| {
    let all = Category::ALL.into_iter().zip(NAMES);
    all.flat_map(|(category, names)| names.iter().map(move |name| (fold(name), category))).collect()
});

#[derive(Debug, thiserror::Error)]
pub enum NameError {
    #[error("'{}' is not a box; did you mean '{suggestion}'?", excerpt(.typed))]
    Misspelt { typed: String, suggestion: String },
    #[error("'{}' is not a box; sums and the bonus are worked out from the boxes", excerpt(.0))]
    Sum(String),
    #[error("'{}' is not a box; the boxes are {}", excerpt(.typed), ids(*.game))]
    Unknown { typed: String, game: Game },
    #[error("'{}' is ambiguous in {}: write full-house (kåk, hytte) for 3+2, or villa for 3+3", excerpt(.typed), .game.title())]
    Ambiguous { typed: String, game: Game },
}
error_kind!(NameError => Input);

fn ids(game: Game) -> String {
    game.categories().iter().map(|category| category.id()).collect::<Vec<_>>().join(", ")
}

/// On the sheets of a game with both kinds of house, this word is used for either.
fn is_ambiguous(game: Game, name: &str) -> bool {
    game.categories().contains(&Category::Villa) && matches!(fold(name).as_str(), "hus" | "house")
}

/// The box's name on a sheet of this game in this language.
pub fn box_name(game: Game, lang: Lang, category: Category) -> &'static str {
    match (NAMES[category as usize][lang as usize], lang) {
        _ if category == Category::Yatzy && game == Game::Yahtzee => "Yahtzee",
        (name, Lang::Is) if is_ambiguous(game, name) => "Fullt hús",
        (name, Lang::No) if is_ambiguous(game, name) => "Hytte",
        (name, _) if is_ambiguous(game, name) => "Fuldt hus",
        (name, _) => name,
    }
}

/// Every name of a box, its id first.
pub fn all_names(category: Category) -> impl Iterator<Item = &'static str> {
    [category.id()].into_iter().chain(NAMES[category as usize].iter().copied())
}

/// The box that a name stands for in any language, ambiguous or not. It may belong to another game.
pub fn lookup(typed: &str) -> Option<Category> {
    Category::ALL.into_iter().find(|category| category.id() == typed).or_else(|| BY_NAME.get(&fold(typed)).copied())
}

/// As [`lookup`], with the cause when that gives no clear answer.
pub fn parse_box(game: Game, typed: &str) -> Result<Category, NameError> {
    match lookup(typed) {
        Some(Category::FullHouse) if is_ambiguous(game, typed) => {
            Err(NameError::Ambiguous { typed: typed.into(), game })
        }
        Some(category) => Ok(category),
        None if SumRow::parse(typed).is_some() => Err(NameError::Sum(typed.into())),
        None => Err(match nearest(typed, game.categories().iter().flat_map(|&category| all_names(category))) {
            Some(name) => NameError::Misspelt { typed: typed.into(), suggestion: name.to_lowercase() },
            None => NameError::Unknown { typed: typed.into(), game },
        }),
    }
}

/// A row of a scoresheet that is worked out from the boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SumRow {
    Upper,
    Bonus,
    Extra,
    Total,
}

impl SumRow {
    pub fn name(self, lang: Lang) -> &'static str {
        (match self {
            Self::Upper => ["Upper sum", "Summa", "Summa", "Sum", "Sum", "Välisumma"],
            Self::Bonus => ["Bonus", "Verðlaun", "Bonus", "Bonus", "Bonus", "Bonus"],
            Self::Extra => ["Yahtzee bonus"; 6],
            Self::Total => ["Total", "Samtals", "Totalt", "Totalsum", "I alt", "Yhteensä"],
        })[lang as usize]
    }

    /// Sheets word these rows in many ways, and use "sum" and "total" for any sum, which all count as `Total` here.
    pub fn parse(typed: &str) -> Option<Self> {
        let word = fold(typed);
        let has = |parts: &[&str]| parts.iter().any(|part| word.contains(part));
        let is_sum =
            has(&["sum", "total", "samtals", "ialt", "yhteensa", "result", "section", "score", "poang", "poeng"])
                || matches!(word.as_str(), "alls" | "upper" | "lower" | "points" | "stig");
        match has(&["bonus", "verdlaun"]) {
            true if has(&["yahtzee", "yatzy", "extra"]) => Some(Self::Extra),
            true if !is_sum || word.starts_with("bonus") => Some(Self::Bonus),
            _ => is_sum.then_some(Self::Total),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Named;

    #[test]
    fn every_name_means_its_own_box_and_every_shown_name_can_be_typed() {
        for category in Category::ALL {
            assert!(all_names(category).all(|name| lookup(&name.to_uppercase()) == Some(category)), "{category}");
        }
        for (&game, &lang) in Game::ALL.iter().flat_map(|game| Lang::ALL.iter().map(move |lang| (game, lang))) {
            for &category in game.categories() {
                assert_eq!(parse_box(game, box_name(game, lang, category)).unwrap(), category);
            }
            for row in [SumRow::Upper, SumRow::Bonus, SumRow::Extra, SumRow::Total] {
                assert_eq!(SumRow::parse(row.name(lang)), Some(if row == SumRow::Upper { SumRow::Total } else { row }));
            }
        }
    }

    #[test]
    fn accents_and_punctuation_do_not_matter() {
        use Category::*;
        #[rustfmt::skip]
        let cases = [
            ("thristar", Threes), ("LITLA_ROD", SmallStraight), ("ahaetta", Chance), ("tva-par", TwoPairs),
            ("6’ere", Sixes), ("tayskasi", FullHouse), ("Ka\u{30a}k", FullHouse), ("FullHouse", FullHouse),
        ];
        for (typed, category) in cases {
            assert_eq!(parse_box(Game::Yatzy, typed).unwrap(), category, "{typed}");
        }
    }

    #[test]
    fn a_wrong_name_gets_help() {
        let message = |game, typed| parse_box(game, typed).unwrap_err().to_string();
        assert_eq!(message(Game::Yatzy, "ful-huose"), "'ful-huose' is not a box; did you mean 'full-house'?");
        assert!(message(Game::Yatzy, "large").contains("'large-straight'"));
        assert!(message(Game::Yatzy, "bonus").contains("worked out from the boxes"));
        assert!(message(Game::Yatzy, "qqq").contains("the boxes are ones, twos"));
        assert!(message(Game::Maxi, "Hus").contains("ambiguous in Maxi Yatzy"));
    }
}
