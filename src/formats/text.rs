//! Text as it arrives: files in whatever encoding, numbers, and words with typing mistakes.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::error::{Error, Place, Result, error_kind};
use crate::game::INVISIBLE;

/// The largest record, sheet or rules file. A game of eight players takes under 10 kB.
pub const MAX_FILE_BYTES: u64 = 1_000_000;

#[derive(Debug, thiserror::Error)]
pub enum TextError {
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("the file is larger than the limit of 1 MB")]
    TooLarge,
    #[error("this is a workbook or an archive, not text; save the sheet as CSV")]
    Workbook,
    #[error("this is not text in UTF-8, UTF-16 or Windows-1252")]
    Binary,
    #[error("'{}' is not a whole number from 0 up", excerpt(.0))]
    Number(String),
    #[error("{} is too large", excerpt(.0))]
    Overflow(String),
}
error_kind!(TextError => Input);

/// Reads and parses a user's file, naming it in any error.
pub fn parse_file<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let text = File::open(path).map_err(TextError::from).and_then(read_limited).and_then(|bytes| decode(&bytes));
    text.map_err(Error::from).and_then(|text| parse(&text)).map_err(|error| error.at(Place::File(path.to_path_buf())))
}

pub fn read_limited(source: impl Read) -> Result<Vec<u8>, TextError> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(TextError::TooLarge) } else { Ok(bytes) }
}

/// Decodes a file, and ends all its lines with `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, TextError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(TextError::Workbook);
    }
    // Without a byte-order mark, UTF-16 shows itself by the zero half of every Latin letter.
    let mostly_zero =
        |half: usize| 4 * bytes.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len();
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| match str::from_utf8(bytes) {
        _ if mostly_zero(1) => (UTF_16LE, 0),
        _ if mostly_zero(0) => (UTF_16BE, 0),
        Ok(_) => (UTF_8, 0),
        Err(_) => (WINDOWS_1252, 0),
    });
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    let text = text.filter(|text| !text.contains('\0')).ok_or(TextError::Binary)?;
    Ok(text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n").replace(INVISIBLE, ""))
}

/// The start of a user's text, for an error message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// A whole number. Spreadsheets may write it as `1.2E+01`, or add decimals, which must then be one or two zeros:
/// `1.000` could be a thousand.
pub fn number<T: std::str::FromStr>(text: &str) -> Result<T, TextError> {
    let text = text.trim();
    let scientific = text.contains("E+") || text.contains("e+");
    let spelt_out =
        scientific.then(|| text.replace(',', ".").parse::<f64>().ok()).flatten().map(|value| value.to_string());
    let whole = [".0", ",0", ".00", ",00"]
        .iter()
        .find_map(|zeros| text.strip_suffix(zeros))
        .or(spelt_out.as_deref())
        .unwrap_or(text);
    if whole.is_empty() || !whole.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(TextError::Number(text.into()));
    }
    whole.parse().map_err(|_| TextError::Overflow(text.into()))
}

/// The words for points, folded.
const UNITS: [&str; 14] = [
    "p", "pt", "pts", "pkt", "point", "points", "stig", "poang", "poeng", "piste", "pistetta", "pist", "punkt",
    "punkte",
];

/// Text without a word for points after its last number.
pub fn without_unit(text: &str) -> &str {
    let Some(last) = text.rfind(|letter: char| letter.is_ascii_digit()) else { return text };
    let (number, unit) = text.split_at(last + 1);
    if !unit.is_empty() && UNITS.contains(&fold(unit).as_str()) { number } else { text }
}

/// A number of points, which may have its unit or a note after it: `3p`, `22 (66622)`.
pub fn points(text: &str) -> Result<u32, TextError> {
    number(without_unit(without_notes(text).trim()))
}

/// Text without its notes in brackets. A note follows something: brackets that open an item of a list are kept,
/// and so is one that is never closed.
pub fn without_notes(text: &str) -> Cow<'_, str> {
    const OPENING: [char; 3] = ['(', '[', '{'];
    if !text.contains(OPENING) {
        return text.into();
    }
    let (mut kept, mut depth, mut note_start, mut item_begun) = (String::new(), 0, 0, false);
    for (at, letter) in text.char_indices() {
        if OPENING.contains(&letter) && item_begun {
            note_start = if depth == 0 { at } else { note_start };
            depth += 1;
        } else if depth > 0 {
            depth -= usize::from(matches!(letter, ')' | ']' | '}'));
        } else {
            item_begun = letter.is_alphanumeric() || (item_begun && !matches!(letter, ',' | ';' | '\n'));
            kept.push(letter);
        }
    }
    (kept + if depth > 0 { &text[note_start..] } else { "" }).into()
}

pub fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Whether a box is struck out with a dash, a slash or a cross, which stands for 0.
pub fn is_strike(text: &str) -> bool {
    !text.is_empty() && (text.chars().all(is_dash) || matches!(text, "x" | "X" | "×" | "/"))
}

/// A word without its case, accents, spaces and punctuation.
pub fn fold(word: &str) -> String {
    let mut folded = String::with_capacity(word.len());
    for letter in word.nfkd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase) {
        match letter {
            'þ' => folded.push_str("th"),
            'æ' => folded.push_str("ae"),
            'ð' => folded.push('d'),
            'ø' => folded.push('o'),
            'ß' => folded.push_str("ss"),
            '×' => folded.push('x'),
            _ if letter.is_alphanumeric() => folded.push(letter),
            _ => {}
        }
    }
    folded
}

/// The candidate that `typed` is most likely a misspelling or the start of, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(&excerpt(typed));
    let closeness = |candidate: &str| {
        let candidate = fold(candidate);
        let begun = if typed.len() >= 3 && candidate.starts_with(&typed) { 0.65 } else { 0.0 };
        let longer = typed.len().max(candidate.len()).max(1) as f64;
        // The difference in length alone rules most candidates out.
        let apart = typed.len().abs_diff(candidate.len()) as f64 > longer / 2.0;
        if apart { begun } else { (1.0 - strsim::osa_distance(&typed, &candidate) as f64 / longer).max(begun) }
    };
    let close = candidates.into_iter().map(|each| (closeness(each), each)).filter(|&(closeness, _)| closeness >= 0.6);
    close.reduce(|best, other| if other.0 > best.0 { other } else { best }).map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "Þristar;9\r\nKåk;22\r\n";
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
        let marked = format!("\u{feff}{text}");
        let files = [
            text.as_bytes().to_vec(),
            marked.as_bytes().to_vec(),
            text.replace("\r\n", "\r").into_bytes(),
            WINDOWS_1252.encode(text).0.into_owned(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
        ];
        for file in files {
            assert_eq!(decode(&file).unwrap(), "Þristar;9\nKåk;22\n");
        }
        assert!(matches!(decode(b"PK\x03\x04..."), Err(TextError::Workbook)));
        assert!(matches!(decode(b"some\0thing"), Err(TextError::Binary)));
    }

    #[test]
    fn a_number_is_never_cut_short() {
        assert_eq!(["12", " 12 ", "12.0", "12,00", "1,2E+01"].map(|text| number::<u32>(text).unwrap()), [12; 5]);
        for text in ["1.5", "1,5", "1.000", "-3", "", "1e2", "1.25E+01", "12x", "99999999999"] {
            assert!(number::<u32>(text).is_err(), "{text}");
        }
    }
}
