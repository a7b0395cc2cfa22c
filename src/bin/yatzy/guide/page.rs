//! The guide as a page for one A4 sheet, with its dice drawn.

use yatzy_advisor::analysis::{Guide, GuideEntry};
use yatzy_advisor::messages::{Text, Voice, visible};
use yatzy_advisor::{Action, Dice, Rules, text};

/// The room for the list, in millimetres: A4 less its margins, the heading and a long introduction.
const LIST_WIDTH: f64 = 186.0;
const LIST_HEIGHT: f64 = 232.0;
/// A row, in units of its font's size. It has room for six dice, or a box with a long name.
const ROW_WIDTH: f64 = 21.0;
const ROW_HEIGHT: f64 = 2.0;
const LARGEST_FONT: f64 = 4.2;

/// Stands for the dice in a sentence until it has been escaped.
const DICE_MARK: &str = "\u{fffc}";

/// For each face, its pips' places on a die that is 10 wide.
const PIPS: [&[(f32, f32)]; 6] = [
    &[(5.0, 5.0)],
    &[(2.8, 7.2), (7.2, 2.8)],
    &[(2.8, 7.2), (5.0, 5.0), (7.2, 2.8)],
    &[(2.8, 2.8), (2.8, 7.2), (7.2, 2.8), (7.2, 7.2)],
    &[(2.8, 2.8), (2.8, 7.2), (5.0, 5.0), (7.2, 2.8), (7.2, 7.2)],
    &[(2.8, 2.6), (2.8, 5.0), (2.8, 7.4), (7.2, 2.6), (7.2, 5.0), (7.2, 7.4)],
];

pub fn html(guide: &Guide, voice: Voice) -> String {
    let (title, rules) = (said(voice, guide.title()), guide.sheet().rules());
    let Columns { count, rows, font } = Columns::for_entries(guide.entries().len());
    let mut page = format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
         <style>\n{}ol {{ --columns: {count}; --rows: {rows}; --font: {font:.2}mm; --row: {ROW_HEIGHT}em; }}\n</style>\n\
         {}\n<h1>{title}</h1>\n",
        voice.lang(),
        include_str!("page.css"),
        faces()
    );
    for sentences in guide.introduction() {
        page += &format!("<p>{}</p>\n", said(voice, sentences));
    }
    page += "<ol>\n";
    for entry in guide.entries() {
        let (what, worth) = (entry_html(entry, rules, voice), said(voice, entry.worth()));
        page += &format!("<li>{what}<span class=\"worth\">{worth}</span></li>\n");
    }
    page + "</ol>\n</html>\n"
}

/// The way to share out the entries that gives the largest print.
struct Columns {
    count: usize,
    rows: usize,
    /// In millimetres.
    font: f64,
}

impl Columns {
    fn for_entries(entries: usize) -> Self {
        let with = |count: usize| {
            let rows = entries.div_ceil(count);
            let (across, down) = (LIST_WIDTH / count as f64 / ROW_WIDTH, LIST_HEIGHT / rows as f64 / ROW_HEIGHT);
            Self { count, rows, font: across.min(down).min(LARGEST_FONT) }
        };
        (2..=8).map(with).fold(with(1), |best, other| if other.font > best.font { other } else { best })
    }
}

fn entry_html(entry: &GuideEntry, rules: &Rules, voice: Voice) -> String {
    let words = said(voice, entry.words(rules));
    match entry.choice.action {
        Action::Keep(held) if !held.is_empty() => {
            let sentence = said(voice, text!("guide-hold", held = DICE_MARK));
            format!("<span class=\"hold\">{}</span>", sentence.replace(DICE_MARK, &drawn(held)))
        }
        Action::Keep(_) => format!("<span class=\"hold\">{words}</span>"),
        _ => format!("<span class=\"write\">{words}</span>"),
    }
}

/// Words as text of the page, whatever a user has called a box or the sheet.
fn said(voice: Voice, text: Text) -> String {
    visible(voice.say(text)).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The six faces, for [`drawn`] to refer to.
fn faces() -> String {
    let mut svg = String::from("<svg class=\"faces\" aria-hidden=\"true\">");
    for (pips, face) in PIPS.iter().zip(1..) {
        svg += &format!("<symbol id=\"d{face}\" viewBox=\"0 0 10 10\">");
        svg += "<rect x=\".3\" y=\".3\" width=\"9.4\" height=\"9.4\" rx=\"1.8\"/>";
        svg.extend(pips.iter().map(|(x, y)| format!("<circle cx=\"{x}\" cy=\"{y}\" r=\".95\"/>")));
        svg += "</symbol>";
    }
    svg + "</svg>"
}

fn drawn(dice: Dice) -> String {
    let each: String = dice.faces().map(|face| format!("<svg><use href=\"#d{face}\"/></svg>")).collect();
    format!("<span class=\"dice\" role=\"img\" aria-label=\"{dice}\">{each}</span>")
}
