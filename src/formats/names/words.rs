//! The words that scoresheets use. This is data only; `matching` says how it is read.

use crate::rules::Category;

/// For each box, its name in each [`super::Lang`].
#[rustfmt::skip]
pub const SHOWN: [[&str; 7]; Category::ALL.len()] = [
    ["Ones", "Ásar", "Ettor", "Enere", "Enere", "Ykköset", "Einser"],
    ["Twos", "Tvistar", "Tvåor", "Toere", "Toere", "Kakkoset", "Zweier"],
    ["Threes", "Þristar", "Treor", "Treere", "Treere", "Kolmoset", "Dreier"],
    ["Fours", "Fjarkar", "Fyror", "Firere", "Firere", "Neloset", "Vierer"],
    ["Fives", "Fimmur", "Femmor", "Femmere", "Femmere", "Viitoset", "Fünfer"],
    ["Sixes", "Sexur", "Sexor", "Seksere", "Seksere", "Kuutoset", "Sechser"],
    ["One pair", "1 par", "Ett par", "1 par", "Et par", "Yksi pari", "Ein Paar"],
    ["Two pairs", "2 pör", "Två par", "2 par", "To par", "Kaksi paria", "Zwei Paare"],
    ["Three pairs", "3 pör", "Tre par", "3 par", "Tre par", "Kolme paria", "Drei Paare"],
    ["Three of a kind", "3 eins", "Tretal", "3 like", "3 ens", "Kolmoisluku", "Dreierpasch"],
    ["Four of a kind", "4 eins", "Fyrtal", "4 like", "4 ens", "Neloisluku", "Viererpasch"],
    ["Five of a kind", "5 eins", "Femtal", "5 like", "5 ens", "Viisi samaa", "Fünferpasch"],
    ["Small straight", "Litla röð", "Liten stege", "Liten straight", "Lille straight", "Pieni suora", "Kleine Straße"],
    ["Large straight", "Stóra röð", "Stor stege", "Stor straight", "Stor straight", "Suuri suora", "Große Straße"],
    ["Full straight", "Full röð", "Full stege", "Full straight", "Fuld straight", "Täyssuora", "Volle Straße"],
    ["Full house", "Hús", "Kåk", "Hus", "Hus", "Täyskäsi", "Full House"],
    ["Villa", "Villa", "Villa", "Villa", "Villa", "Villa", "Villa"],
    ["Tower", "Turn", "Torn", "Tårn", "Tårn", "Torni", "Turm"],
    ["Chance", "Áhætta", "Chans", "Sjanse", "Chance", "Sattuma", "Chance"],
    ["Yatzy", "Yatzy", "Yatzy", "Yatzy", "Yatzy", "Yatzy", "Yatzy"],
];

/// For each box, other names that are understood, completed and suggested.
#[rustfmt::skip]
pub const OTHERS: [&[&str]; Category::ALL.len()] = [
    &["1'ere", "1s", "1:or", "Aces", "Ace", "Ess", "Ás", "Einar", "Einer"],
    &["2'ere", "2s", "2:or", "Tvaaor", "Deuces", "Tvíar", "Tvistur"],
    &["3'ere", "3s", "3:or", "Tristar", "Trere", "Treys", "Þristur"],
    &["4'ere", "4s", "4:or", "Firarar", "Fjarki"],
    &["5'ere", "5s", "5:or", "Vitoset", "Femmarar", "Fimma"],
    &["6'ere", "6s", "6:or", "Kutoset", "Sexa"],
    &["Pair", "1 pair", "Par", "Pari", "Eitt par", "Paar"],
    &["Two pair", "2 pairs", "2 pair", "Tvö pör"],
    &["Three pair", "3 pairs", "3 pair"],
    &["3 of a kind", "Triss", "Tress", "Trilling", "Drilling", "Þrenna", "Tre like", "Tre ens", "Kolme samaa",
      "Kolmiluku", "Kolmosluku"],
    &["4 of a kind", "Firling", "Vierling", "Ferna", "Fire like", "Fire ens", "Neljä samaa", "Neliluku", "Nelosluku"],
    &["5 of a kind", "Femling", "Fünfling", "Fem like", "Fem ens", "Viisiluku", "Viitosluku"],
    &["Sm straight", "Lítil röð", "Low straight"],
    &["Lg straight", "Big straight", "Stór röð", "Iso suora", "High straight"],
    &["Royal straight"],
    &["Fuldt hus", "Fullt hus", "Mökki", "Hytte", "House", "Haus", "Volles Haus", "Kaak", "Cottage", "Hut"],
    &["Castle", "Superkäsi", "2x3", "2x3 ens", "Two by three"],
    &["Taarn", "Poeten"],
    &["Ahatta", "Ahetta", "Áhættu", "Séns", "Sjangse", "Sjans", "Choice"],
    &["Yahtzee", "Maxi Yatzy", "Yatzi", "Yatzee", "Jatsi", "Yacht", "Kniffel"],
];

/// For each box, inflected, definite and spoken forms, and Generala's upper boxes. They are understood, but too many
/// to complete or suggest.
#[rustfmt::skip]
pub const INFLECTED: [&[&str]; Category::ALL.len()] = [
    &["ása", "ásana", "ásarnir", "ásinn", "ásum", "ettorna", "ykkösiin", "einsen", "einsern", "unos", "ases"],
    &["tvista", "tvistana", "tvistarnir", "tvistinn", "tvistum", "tvåorna", "kakkosiin", "zweiern", "doses"],
    &["þrista", "þristana", "þristarnir", "þristinn", "þristum", "treorna", "kolmosiin", "dreiern", "treses"],
    &["fjarka", "fjarkana", "fjarkarnir", "fjarkann", "fjörkum", "fyrorna", "firerne", "nelosiin", "vierern", "cuatros"],
    &["fimmu", "fimmuna", "fimmurnar", "fimmum", "femmorna", "femmerne", "viitosiin", "vitosiin", "fünfern", "cincos"],
    &["sexu", "sexuna", "sexurnar", "sexum", "sexorna", "kuutosiin", "kutosiin", "sechsern", "seises"],
    &["parið", "paret", "parret", "pariin", "yhteen pariin"],
    &["kahteen pariin"],
    &["kolmeen pariin"],
    &["trips", "þrennu", "þrennan", "þrennuna", "tretalet", "trissen", "tressen", "kolmoislukuun"],
    &["quads", "fernu", "fernan", "fernuna", "fyrtalet", "neloislukuun"],
    &["femtalet", "viiteen samaan"],
    &["lav"],
    &["høj"],
    &[],
    &["húsið", "húsi", "fulla húsið", "fullu húsi", "kåken", "huset", "hytta", "hytten", "täyskäteen", "mökkiin"],
    &["villan", "villuna", "villu", "villaen", "villaan"],
    &["turninn", "tornet", "tårnet", "torniin"],
    &["áhættan", "áhættuna", "sénsinn", "chansen", "sjansen", "chancen", "sattumaan"],
    &["jatsý", "jatzý", "yatsí", "jatsíið", "yatzyn", "yatzyen", "yatzyyn", "jatsiin"],
];

// The words below are folded: in lower case, and without accents, spaces or punctuation.

/// The numbers from 1 up.
#[rustfmt::skip]
pub const NUMBERS: [&[&str]; 7] = [
    &["1", "one", "einn", "ein", "eitt", "en", "ett", "et", "yksi", "eins"],
    &["2", "two", "tveir", "tvaer", "tvo", "tva", "to", "kaksi", "zwei"],
    &["3", "three", "thrir", "thrjar", "thrju", "thrja", "tre", "kolme", "drei"],
    &["4", "four", "fjorir", "fjorar", "fjogur", "fjora", "fyra", "fire", "nelja", "vier"],
    &["5", "five", "fimm", "fem", "viisi", "funf", "fuenf"],
    &["6", "six", "sex", "seks", "kuusi", "sechs"],
    &["7", "seven", "sjo", "sju", "syv", "seitseman", "sieben"],
];

/// After a number, these make it a face's box: `1'ere`, `Ettere`, `Toarar`, `2en`.
pub const FACE_ENDINGS: &[&str] = &["s", "or", "er", "ere", "erne", "arar", "ar", "en"];
pub const PAIRS: &[&str] = &["pair", "pairs", "par", "por", "pari", "paria", "paar", "paare"];
#[rustfmt::skip]
pub const ALIKE: &[&str] = &[
    "ofakind", "ofkind", "kind", "oak", "alike", "eins", "lika", "like", "ens", "samaa", "gleiche", "pasch",
    "erpasch", "times", "ofthesame", "same",
];
/// Between the two numbers of `2x3`.
pub const TIMES: &[&str] = &["x", "by"];

#[rustfmt::skip]
pub const STRAIGHT: &[&str] = &[
    "straight", "str", "street", "run", "rod", "rodin", "rodina", "runa", "runu", "stege", "stegen", "straighten",
    "suora", "suoraan", "strasse",
];
#[rustfmt::skip]
pub const SMALL: &[&str] = &[
    "small", "sm", "sml", "little", "low", "short", "litla", "litil", "lag", "laga", "liten", "lilla", "lille", "lav",
    "litlu", "lagu", "lave", "pieni", "pieneen", "pikku", "kleine", "kleinen", "kleiner", "kl",
];
/// The large straight, unless another row is that; then the full one.
#[rustfmt::skip]
pub const BIG: &[&str] = &[
    "large", "lg", "lrg", "big", "long", "stor", "stora", "storu", "store", "suuri", "suureen", "iso", "isoon",
    "grosse", "grossen", "grosser", "gr",
];
pub const HIGH: &[&str] = &["high", "ha", "haa", "hau", "hog", "hoga", "hoy", "hoye", "hoj", "hoje"];
pub const FULL: &[&str] =
    &["full", "fulla", "fullu", "fulle", "fuld", "fulde", "royal", "tays", "taysi", "volle", "vollen"];

/// On a sheet with both kinds of house, these are used for either.
pub const ANY_HOUSE: &[&str] = &["hus", "husi", "husid", "huset", "house", "haus"];
