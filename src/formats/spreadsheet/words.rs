//! The folded words by which a sheet's headings are known, other than the names of boxes and sums.

/// In the header's corner, over the boxes or before the players.
#[rustfmt::skip]
pub const CORNERS: &[&str] = &[
    "box", "boxes", "category", "categories", "name", "names", "player", "players", "reitur", "nafn", "leikmadur",
    "leikmenn", "ruta", "namn", "spelare", "felt", "rute", "navn", "spiller", "spillere", "kategori", "ruutu", "nimi",
    "pelaaja", "pelaajat", "feld", "kategorie", "spieler",
];

/// Over a column of sums, of what each box is worth, or of running numbers.
#[rustfmt::skip]
pub const FIGURES: &[&str] = &[
    "total", "totalt", "totals", "sum", "summa", "summe", "samtals", "alls", "ialt", "yhteensa", "gesamt", "points",
    "point", "pts", "score", "value", "worth", "stig", "poang", "poeng", "pisteet", "punkte", "wert", "varde", "verdi",
    "vaerdi", "maximum", "maksimum", "maksimi", "maximal", "maxpoints", "maxscore", "maxpoang", "makspoeng", "hamark",
    "possible", "average", "avg", "mean", "snitt", "medaltal", "target", "round", "runda", "runde", "umferd", "kierros",
    "nr", "number", "index", "diff", "difference",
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
