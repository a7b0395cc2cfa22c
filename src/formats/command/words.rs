//! The words for the commands, in every language. Any of them is understood whatever the language of the game.

use crate::formats::Lang;
use crate::typed::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verb {
    Keep,
    Roll,
    Write,
    Strike,
    Undo,
    Redo,
    History,
    Fix,
    Clear,
    Turn,
    Join,
    Leave,
    Why,
    Sheet,
    Hint,
    Options,
    Chances,
    Export,
    Help,
    Quit,
}

/// For each verb: its word in each [`Lang`], as the help shows it, and then other words that are understood.
#[rustfmt::skip]
const VERBS: [(Verb, &[&str]); 20] = [
    (Verb::Keep, &["keep", "halda", "behåll", "behold", "behold", "pidä", "halten",
        "hold", "k", "h", "geyma", "haltu", "geymdu", "håll", "spara", "spar", "gem", "lukitse", "behalten", "halte",
        "behalte", "halt", "säästä"]),
    (Verb::Roll, &["roll", "kasta", "slå", "kast", "slå", "heitä", "würfeln",
        "reroll", "r", "kastaðu", "trill", "rul", "wuerfeln", "würfle", "werfen", "wirf", "throw"]),
    (Verb::Write, &["write", "skrá", "skriv", "skriv", "skriv", "merkitse", "eintragen",
        "score", "put", "take", "skráðu", "skrifa", "skrifaðu", "skriva", "kirjoita", "trag", "trage", "schreib",
        "schreibe", "schreiben"]),
    (Verb::Strike, &["scratch", "strika", "stryk", "stryk", "streg", "yliviivaa", "streichen",
        "strike", "zero", "strikaðu", "núlla", "stryka", "stryg", "nollaa", "streich", "streiche"]),
    (Verb::Undo, &["undo", "afturkalla", "ångra", "angre", "fortryd", "kumoa", "zurück",
        "u", "bakka", "peru", "rückgängig", "zurueck"]),
    (Verb::Redo, &["redo", "endurgera", "återställ", "gjenta", "gentag", "palauta", "wiederholen",
        "endurtaka", "upprepa", "gendan", "toista", "wiederherstellen"]),
    (Verb::History, &["history", "saga", "historik", "historikk", "historik", "historia", "verlauf", "ferill", "log"]),
    (Verb::Fix, &["fix", "laga", "rätta", "rett", "ret", "korjaa", "ändern",
        "correct", "leiðrétta", "ändra", "endre", "korrigieren", "aendern"]),
    (Verb::Clear, &["clear", "hreinsa", "sudda", "visk", "ryd", "tyhjennä", "leeren",
        "erase", "rensa", "radera", "slett", "slet", "pyyhi", "löschen", "loeschen", "radieren"]),
    (Verb::Turn, &["turn", "næst", "tur", "tur", "tur", "vuoro", "dran", "next", "nästa", "neste", "næste", "seuraava"]),
    (Verb::Join, &["join", "inn", "anslut", "inn", "ind", "liity", "dazu", "add", "bæta", "tilføj", "lisää", "beitreten"]),
    (Verb::Leave, &["leave", "út", "lämna", "ut", "ud", "poistu", "raus", "fara", "forlat", "forlad", "verlassen"]),
    (Verb::Why, &["why", "af hverju", "varför", "hvorfor", "hvorfor", "miksi", "warum", "hví", "hversvegna", "wieso"]),
    (Verb::Sheet, &["sheet", "blað", "protokoll", "skjema", "blok", "taulukko", "block",
        "s", "staða", "stigablað", "ark", "blokk", "skema", "zettel", "scores", "scoresheet", "pisteet"]),
    (Verb::Hint, &["hint", "ráð", "tips", "tips", "tip", "vihje", "tipp", "advice", "råd", "neuvo", "rat"]),
    (Verb::Options, &["options", "kostir", "alternativ", "valg", "muligheder", "vaihtoehdot", "optionen",
        "o", "all", "möguleikar", "alternativer", "muligheter"]),
    (Verb::Chances, &["chances", "líkur", "odds", "odds", "odds", "ennuste", "aussichten",
        "chanser", "sjanser", "chancer", "chancen", "mahdollisuudet"]),
    (Verb::Export, &["export", "vista", "exportera", "eksporter", "eksportér", "vie", "export", "flytja", "exportieren"]),
    (Verb::Help, &["help", "hjálp", "hjälp", "hjelp", "hjælp", "ohje", "hilfe", "apua"]),
    (Verb::Quit, &["quit", "hætta", "avsluta", "avslutt", "afslut", "lopeta", "ende",
        "q", "exit", "sluta", "slutt", "slut", "beenden"]),
];

/// Verbs of two words, which are read as one.
#[rustfmt::skip]
pub(super) const PHRASES: [(&str, Verb); 5] = [
    ("afhverju", Verb::Why), ("hversvegna", Verb::Why), ("gorom", Verb::Redo), ("gjorom", Verb::Redo),
    ("tilbaka", Verb::Undo),
];

// The small words of a sentence, folded. `sentence` says where each kind may stand.

/// What can be held in place of dice.
#[rustfmt::skip]
pub(in crate::formats) const NOTHING: &[&str] = &[
    "none", "nothing", "engu", "engum", "engan", "ekkert", "inget", "inga", "ingen", "intet", "ei", "mitaan", "nichts",
    "keine", "keinen",
];
/// What can be rolled in place of dice.
pub(super) const ALL: &[&str] = &["all", "everything", "ollum", "ollu", "alla", "allt", "alle", "alles", "kaikki"];
/// What goes with a verb and adds nothing to it: `halda í`, `slå om`, `trag ... ein`.
#[rustfmt::skip]
pub(super) const PARTICLES: &[&str] = &[
    "the", "again", "out", "i", "eftir", "aftur", "ut", "om", "pa", "kvar", "igen", "igjen", "ud", "uudelleen", "ein",
    "neu", "nochmal",
];
/// Before a box.
pub(super) const IN: &[&str] =
    &["in", "into", "on", "for", "under", "i", "a", "pa", "yfir", "kohtaan", "ruutuun", "bei"];
/// Between that and the box's name.
pub(super) const BOX: &[&str] = &["the", "reitinn", "reit", "rutan", "feltet", "feld"];
/// Between two clauses.
pub(super) const AND: &[&str] = &["and", "og", "och", "ja", "alaka", "und"];
/// What makes a clause say to roll no more.
pub(super) const STOP: &[&str] = &["stop", "haettu", "sluta", "slutt", "ikke", "alaka", "nicht"];
/// After the number of rolls that are kept for later.
pub(super) const ROLLS: &[&str] = &["roll", "rolls", "kast", "kost", "slag", "heitto", "heittoa", "wurf", "wurfe"];

/// The verb that a word stands for, in any case and with or without its accents.
pub(super) fn verb(word: &str) -> Option<Verb> {
    let exact = |typed: &str| VERBS.iter().find(|(_, words)| words.contains(&typed));
    let folded = || {
        let typed = fold(word);
        VERBS.iter().find(|(_, words)| words.iter().any(|known| fold(known) == typed))
    };
    exact(word).or_else(folded).map(|&(verb, _)| verb)
}

/// Whether a word of a game record holds dice. Reading a record asks this of every word, so it must be quick.
pub(in crate::formats) fn is_keep(word: &str) -> bool {
    VERBS[0].1.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// The word for each command in a language.
pub fn command_words(lang: Lang) -> Vec<&'static str> {
    VERBS.iter().map(|(_, words)| words[lang as usize]).collect()
}

/// A command's word in a language, given any of its words.
pub(crate) fn command_in(word: &str, lang: Lang) -> Option<&'static str> {
    VERBS.iter().find(|(_, words)| words.contains(&word)).map(|(_, words)| words[lang as usize])
}

/// Every word that is long enough to be misspelt.
pub(super) fn long_words() -> impl Iterator<Item = &'static str> {
    VERBS.iter().flat_map(|(_, words)| words.iter().copied()).filter(|word| word.len() > 3)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::names::parse_box;
    use crate::rules::Rules;

    #[test]
    fn every_word_means_its_own_command_and_few_are_also_a_box() {
        for (meant, words) in VERBS {
            for word in words {
                assert_eq!([verb(word), verb(&fold(word).to_uppercase())], [Some(meant); 2], "{word}");
                let may_be_a_box = meant == Verb::Chances || *word == "turn";
                assert!(may_be_a_box || parse_box(&Rules::default(), word).is_err(), "{word}");
            }
        }
    }
}
