//! The folded words by which a sheet's headings are known, other than the names of boxes and sums.

use crate::typed::fold;

pub fn is_among(words: &[&str], text: &str) -> bool {
    words.contains(&fold(text).as_str())
}

pub fn starts_among(starts: &[&str], text: &str) -> bool {
    let word = fold(text);
    starts.iter().any(|start| word.starts_with(start))
}

/// Whether a word is usual over a column that is no player's.
pub fn is_heading(text: &str) -> bool {
    text == "#" || is_among(POINTS, text) || is_among(FIGURES, text) || starts_among(REMARKS, text)
}

/// Stands for a date that is not known. An empty cell would mean the one above.
pub const UNKNOWN: &str = "?";

/// Over the boxes' names.
#[rustfmt::skip]
pub const BOXES: &[&str] = &[
    "box", "boxes", "category", "categories", "reitur", "ruta", "felt", "rute", "kategori", "ruutu", "kohta", "feld",
    "kategorie",
];

/// Over or before the players' names.
#[rustfmt::skip]
pub const PLAYERS: &[&str] = &[
    "name", "names", "player", "players", "playername", "who", "person", "nafn", "leikmadur", "leikmenn", "hver",
    "namn", "spelare", "vem", "navn", "spiller", "spillere", "hvem", "nimi", "pelaaja", "pelaajat", "spieler", "wer",
];

/// Over a column that tells one game from the next.
#[rustfmt::skip]
pub const GAMES: &[&str] = &[
    "game", "gameid", "gameno", "match", "matchid", "spil", "leikur", "spel", "spill", "parti", "peli", "spiel",
    "partie", "date", "day", "dags", "dagsetning", "dagur", "datum", "dato", "paiva", "paivamaara", "pvm",
];

/// Over the games' running numbers in a list of results, besides [`GAMES`].
#[rustfmt::skip]
pub const COUNTERS: &[&str] = &[
    "id", "no", "nr", "number", "index", "gamenumber", "gamenr", "round", "runda", "runde", "umferd", "kierros", "omgang",
];

/// Those of [`GAMES`] that stand over dates.
pub const DATES: &[&str] = &["date", "dags", "dagsetning", "datum", "dato", "paiva", "paivamaara", "pvm"];

/// Over other columns of a list that hold numbers, but no totals.
#[rustfmt::skip]
pub const PERIODS: &[&str] = &[
    "year", "ar", "vuosi", "jahr", "season", "month", "week", "vika", "vecka", "uke", "uge", "viikko", "woche", "tid",
    "timi", "zeit", "uhrzeit", "margin",
];

/// Over the final totals in a list of results, besides [`POINTS`].
#[rustfmt::skip]
pub const TOTALS: &[&str] = &[
    "total", "totalt", "sum", "summa", "summe", "samtals", "alls", "ialt", "yhteensa", "gesamt", "totalscore",
    "finalscore", "totalpoints", "totalsum", "endsumme", "lokastada",
];

/// Before a row that sums up a list of results, besides [`FIGURES`] and [`ASIDES`].
#[rustfmt::skip]
pub const SUMMARIES: &[&str] = &[
    "grandtotal", "subtotal", "best", "worst", "max", "min", "median", "count", "games", "sigrar", "medel", "medelvarde",
    "genomsnitt", "vinster", "gjennomsnitt", "seire", "gennemsnit", "sejre", "keskiarvo", "voitot", "durchschnitt",
    "schnitt", "mittelwert", "siege",
];

/// Over a column of points: those scored, or what each box is worth.
#[rustfmt::skip]
pub const POINTS: &[&str] = &[
    "points", "point", "pts", "score", "value", "result", "stig", "poang", "poeng", "resultat", "pisteet", "tulos",
    "punkte", "ergebnis",
];

/// The first word over what each upper box needs for the bonus. These are in lower case but not folded,
/// since Pär is a name.
#[rustfmt::skip]
pub const PARS: &[&str] = &[
    "par", "goal", "aim", "need", "needed", "norm", "bonus", "3", "3x", "viðmið", "markmið", "mål", "riktvärde", "krav",
    "tavoite", "soll", "ziel",
];

/// Over a column of sums, of what each box is worth, or of running numbers.
#[rustfmt::skip]
pub const FIGURES: &[&str] = &[
    "total", "totalt", "totals", "sum", "summa", "summe", "samtals", "alls", "ialt", "yhteensa", "gesamt", "worth",
    "wert", "varde", "verdi", "vaerdi", "maximum", "maksimum", "maksimi", "maximal", "maxpoints", "maxscore",
    "maxpoang", "makspoeng", "hamark", "possible", "average", "avg", "mean", "snitt", "medaltal", "target", "round",
    "runda", "runde", "umferd", "kierros", "nr", "number", "index", "diff", "difference",
];

/// How the heading of a column of maxima may start, but also a player's name.
pub const MAXIMA: &[&str] = &["max", "maks", "most", "mest", "hamark", "best", "hochst", "hogst"];

/// How the heading of a column of remarks starts.
#[rustfmt::skip]
pub const REMARKS: &[&str] = &[
    "note", "notat", "notiz", "remark", "comment", "komment", "howto", "descri", "explan", "athugasemd", "skyring",
    "anteckning", "anmark", "merknad", "bemaerk", "bemerk", "anmerk", "beskriv", "forklar", "huomautu", "huomio",
    "muistiinpano", "hinweis", "beschreib",
];

/// Rows that may hold numbers, but say nothing of the boxes.
#[rustfmt::skip]
pub const ASIDES: &[&str] = &[
    "position", "place", "placing", "rank", "ranking", "winner", "wins", "saeti", "plats", "placering", "plass",
    "plassering", "plads", "sija", "sijoitus", "platz", "platzierung", "rang", "vinnare", "vinner", "vinder",
    "sigurvegari", "voittaja", "sieger", "date", "dags", "dagsetning", "datum", "dato", "paiva", "paivamaara", "pvm",
    "time", "game", "round", "average", "diff", "difference", "behind",
];
