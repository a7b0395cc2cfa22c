//! The guide as a page for one A4 sheet, with its dice drawn.

use yatzy_advisor::analysis::{Guide, GuideEntry, WholeGuide};
use yatzy_advisor::messages::{Listing, Paragraph, Text, Voice, visible};
use yatzy_advisor::{Action, Dice, Rules, text};

/// The room for the list, in millimetres: A4 less its margins, the heading and a long introduction.
const LIST_WIDTH: f64 = 186.0;
const LIST_HEIGHT: f64 = 232.0;
/// In a whole guide, the room for the lists, their headings, the introduction and the prices.
const WHOLE_HEIGHT: f64 = 222.0;
/// A line of those, and the fewest letters that it holds.
const LINE_HEIGHT: f64 = 4.4;
const LETTERS_A_LINE: usize = 95;
/// A row, in units of its font's size. It has room for six dice, or a box with a long name.
const ROW_WIDTH: f64 = 21.0;
/// The same without its worth.
const BARE_ROW_WIDTH: f64 = 17.0;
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
    let columns = Columns::for_lists(&[guide.entries().len()], LIST_HEIGHT, ROW_WIDTH);
    let mut page = head(guide.title(), columns, voice);
    for sentences in guide.introduction() {
        page += &format!("<p>{}</p>\n", said(voice, sentences));
    }
    page + &list(guide, columns, true, voice) + "</html>\n"
}

pub fn whole(guide: &WholeGuide, voice: Voice) -> String {
    let lengths: Vec<usize> = guide.lists.iter().map(|list| list.entries().len()).collect();
    let (introduction, conclusion) = (said(voice, guide.introduction()), guide.conclusion());
    let rows =
        |paragraph: &Paragraph| if let Paragraph::Listing(listing) = paragraph { listing.rows().len() } else { 0 };
    let prices = conclusion.iter().map(rows).max().unwrap_or(0);
    let lines = introduction.chars().count().div_ceil(LETTERS_A_LINE) + prices + 2 * lengths.len();
    let columns = Columns::for_lists(&lengths, WHOLE_HEIGHT - lines as f64 * LINE_HEIGHT, BARE_ROW_WIDTH);

    let mut page = head(guide.title(), columns, voice) + &format!("<p>{introduction}</p>\n");
    for each in &guide.lists {
        page += &format!("<h2>{}</h2>\n{}", said(voice, each.heading()), list(each, columns, false, voice));
    }
    for paragraph in conclusion {
        match paragraph {
            Paragraph::Headline(text) => page += &format!("<h2>{}</h2>\n", said(voice, text)),
            Paragraph::Sentence(text) => page += &format!("<p>{}</p>\n", said(voice, text)),
            Paragraph::Listing(listing) => page += &table(&listing, voice),
            _ => {}
        }
    }
    page + "</html>\n"
}

fn head(title: Text, Columns { count, font }: Columns, voice: Voice) -> String {
    let title = said(voice, title);
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
         <style>\n{}ol {{ --columns: {count}; --font: {font:.2}mm; --row: {ROW_HEIGHT}em; }}\n</style>\n\
         {}\n<h1>{title}</h1>\n",
        voice.lang(),
        include_str!("page.css"),
        faces()
    )
}

fn list(guide: &Guide, columns: Columns, with_worth: bool, voice: Voice) -> String {
    let mut list = format!("<ol style=\"--rows: {}\">\n", guide.entries().len().div_ceil(columns.count));
    for entry in guide.entries() {
        let worth = with_worth.then(|| format!("<span class=\"worth\">{}</span>", said(voice, entry.worth())));
        list += &format!("<li>{}{}</li>\n", entry_html(entry, guide.sheet().rules(), voice), worth.unwrap_or_default());
    }
    list + "</ol>\n"
}

/// The first row has the heads.
fn table(listing: &Listing, voice: Voice) -> String {
    let mut table = String::from("<table>\n");
    for (at, row) in listing.rows().iter().filter(|row| !row.is_empty()).enumerate() {
        let tag = if at == 0 { "th" } else { "td" };
        let cells: String = row.iter().map(|cell| format!("<{tag}>{}</{tag}>", said(voice, cell.clone()))).collect();
        table += &format!("<tr>{cells}</tr>\n");
    }
    table + "</table>\n"
}

/// The way to share out the entries that gives the largest print.
#[derive(Clone, Copy)]
struct Columns {
    count: usize,
    /// In millimetres.
    font: f64,
}

impl Columns {
    /// For lists of these lengths, one below the other.
    fn for_lists(lengths: &[usize], height: f64, row_width: f64) -> Self {
        let with = |count: usize| {
            let rows: usize = lengths.iter().map(|length| length.div_ceil(count)).sum();
            let (across, down) = (LIST_WIDTH / count as f64 / row_width, height / rows as f64 / ROW_HEIGHT);
            Self { count, font: across.min(down).min(LARGEST_FONT) }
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
