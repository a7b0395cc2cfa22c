//! Paragraphs as lines of a terminal. However narrow it is, no line breaks inside a word or a number.

use terminal_size::{Height, Width, terminal_size_of};
use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};
use yatzy_advisor::messages::{Listing, Paragraph, Room, Side, Voice, visible};

use super::io::bold;

/// Sentences are hard to read in longer lines.
const WIDEST_SENTENCE: usize = 80;
/// The spaces between two columns.
const GUTTER: usize = 2;

/// The room on stdout.
pub fn room() -> Room {
    room_of(terminal_size_of(std::io::stdout()))
}

/// A terminal's size. Without one, the width is `COLUMNS` or 80, and there is no end of lines.
pub fn room_of(terminal: Option<(Width, Height)>) -> Room {
    let stated = || std::env::var("COLUMNS").ok()?.parse().ok().filter(|&columns| columns > 0);
    match terminal {
        Some((width, height)) => Room::new(width.0.into(), height.0.into()),
        None => Room::new(stated().unwrap_or(WIDEST_SENTENCE), usize::MAX),
    }
}

/// Breaks text between words, into at least one line.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// The lines of these paragraphs on a screen of this width.
pub fn lines(paragraphs: &[Paragraph], voice: Voice, width: usize) -> Vec<String> {
    let sentence = |text| wrap(&visible(voice.say(text)), width.min(WIDEST_SENTENCE));
    let mut lines = Vec::new();
    for paragraph in paragraphs {
        match paragraph {
            Paragraph::Headline(text) => lines.extend(sentence(text).into_iter().map(bold)),
            Paragraph::Sentence(text) => lines.extend(sentence(text)),
            Paragraph::Listing(listing) => lines.extend(TextGrid::new(listing, voice).lines(width)),
            _ => lines.push(String::new()),
        }
    }
    lines
}

/// A listing in words.
struct TextGrid {
    /// One with no cells is a rule.
    rows: Vec<Vec<String>>,
    columns: Vec<TextColumn>,
}

#[derive(Clone, Copy)]
struct TextColumn {
    index: usize,
    side: Side,
    width: usize,
    /// Its longest word.
    narrowest: usize,
}

fn span(columns: &[TextColumn]) -> usize {
    columns.iter().map(|column| column.width + GUTTER).sum::<usize>().saturating_sub(GUTTER)
}

/// Narrows the columns of words, those with the most to give first, until all fit or none can give more.
fn squeeze(columns: &mut [TextColumn], width: usize) {
    while span(columns) > width {
        let wordy = columns.iter_mut().filter(|column| column.side == Side::Left && column.width > column.narrowest);
        let Some(column) = wordy.max_by_key(|column| column.width - column.narrowest) else { return };
        column.width -= 1;
    }
}

impl TextGrid {
    fn new(listing: &Listing, voice: Voice) -> Self {
        let say = |row: &Vec<_>| row.iter().map(|cell| visible(voice.say(cell))).collect();
        let rows: Vec<Vec<String>> = listing.rows().iter().map(say).collect();
        let column = |index: usize| {
            let cells = || rows.iter().filter_map(|row| row.get(index));
            TextColumn {
                index,
                side: listing.side(index),
                width: cells().map(|cell| display_width(cell)).max().unwrap_or(0),
                narrowest: cells().flat_map(|cell| cell.split(' ')).map(display_width).max().unwrap_or(0),
            }
        };
        Self { columns: (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(column).collect(), rows }
    }

    /// Columns that do not fit even when squeezed go in further bands below, each with the first column again.
    fn lines(&self, width: usize) -> Vec<String> {
        let Some((&first, mut rest)) = self.columns.split_first() else { return Vec::new() };
        let mut lines = Vec::new();
        loop {
            let band_of = |count: usize| {
                let mut band = [&[first], &rest[..count]].concat();
                squeeze(&mut band, width);
                band
            };
            let count = (1..=rest.len()).rfind(|&count| span(&band_of(count)) <= width).unwrap_or(rest.len().min(1));
            let band = band_of(count);
            lines.extend(self.rows.iter().flat_map(|row| row_lines(row, &band)));
            rest = &rest[count..];
            if rest.is_empty() {
                return lines;
            }
            lines.push(String::new());
        }
    }
}

fn row_lines(row: &[String], columns: &[TextColumn]) -> Vec<String> {
    if row.is_empty() {
        return vec!["-".repeat(span(columns))];
    }
    let wrapped = |column: &TextColumn| match row.get(column.index) {
        Some(cell) if display_width(cell) > column.width => wrap(cell, column.width),
        cell => cell.cloned().into_iter().collect(),
    };
    let cells: Vec<Vec<String>> = columns.iter().map(wrapped).collect();
    let line = |number: usize| {
        let mut line = String::new();
        for (column, cell) in columns.iter().zip(&cells) {
            let part = cell.get(number).map_or("", String::as_str);
            let padding = " ".repeat(column.width.saturating_sub(display_width(part)));
            line.extend(if column.side == Side::Left { [part, &padding] } else { [&padding, part] });
            line.push_str(&" ".repeat(GUTTER));
        }
        line.trim_end().to_string()
    };
    (0..cells.iter().map(Vec::len).max().unwrap_or(0)).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(width: usize) -> Vec<String> {
        let mut listing = Listing::of_figures();
        listing.row("Three of a kind", [18, 1000]);
        listing.rule();
        listing.row("Sum", [7, 20]);
        lines(&[Paragraph::Listing(listing)], Voice::default(), width)
    }

    #[test]
    fn a_listing_that_is_too_wide_wraps_its_words_and_then_its_columns() {
        assert_eq!(shown(25), ["Three of a kind  18  1000", &"-".repeat(25), "Sum               7    20"]);
        assert_eq!(shown(18), ["Three of  18  1000", "a kind", &"-".repeat(18), "Sum        7    20"]);
        let banded = shown(12);
        assert_eq!(banded[..5], ["Three of  18", "a kind", &"-".repeat(12), "Sum        7", ""]);
        assert_eq!(banded.last().unwrap(), "Sum       20");
    }
}
