//! Text as it arrives: files in whatever encoding, and points with their units and notes.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::Result;
use crate::typed::{INVISIBLE, NumberError, fold, is_dash, number};

/// The largest record, sheet or rules file. A game of eight players takes under 10 kB.
pub const MAX_FILE_BYTES: u64 = 1_000_000;

/// Why a file gives no text.
#[derive(Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum TextError {
    /// The system would not read it.
    Unreadable { source: io::Error },
    /// It has more than `most` bytes.
    TooLarge { most: u64 },
    /// It is a spreadsheet's own file, or an archive.
    Workbook,
    /// It is in no known encoding.
    Binary,
}

fn check_size(bytes: &[u8]) -> Result<()> {
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(TextError::TooLarge { most: MAX_FILE_BYTES }.into()) } else { Ok(()) }
}

/// All of a source's bytes, for [`decode`].
///
/// # Errors
/// If it fails, or has more than [`MAX_FILE_BYTES`]. An endless source is not read to its end.
pub fn read_limited(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(|source| TextError::Unreadable { source })?;
    check_size(&bytes)?;
    Ok(bytes)
}

/// The text of a file in UTF-8, UTF-16 or Windows-1252, with `\n` at the ends of its lines.
///
/// # Errors
/// If it is not text, or has more than [`MAX_FILE_BYTES`].
pub fn decode(bytes: &[u8]) -> Result<String> {
    decode_with(bytes, |name, bytes| {
        let text = Encoding::for_label(name.as_bytes())?.decode_without_bom_handling_and_without_replacement(bytes);
        text.map(Cow::into_owned)
    })
}

/// As [`decode`], for a program that has a decoder already, as a browser has. `decoder` is given the encoding's name
/// in the [Encoding Standard](https://encoding.spec.whatwg.org) and the bytes after any byte-order mark, and returns
/// `None` if they are malformed.
///
/// # Errors
/// As for that.
pub fn decode_with(bytes: &[u8], decoder: impl FnOnce(&str, &[u8]) -> Option<String>) -> Result<String> {
    check_size(bytes)?;
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(TextError::Workbook.into());
    }
    let unmarked =
        || unmarked_utf_16(bytes).unwrap_or(if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 });
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(), 0));
    let text = decoder(encoding.name(), &bytes[mark_length..]);
    let text = text.filter(|text| !text.contains('\0')).ok_or(TextError::Binary)?;
    Ok(text.trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n").replace(INVISIBLE, ""))
}

/// Without a byte-order mark, UTF-16 shows itself by the zero half of every Latin letter.
pub fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let mostly_zero =
        |half: usize| 4 * bytes.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count() > bytes.len();
    if mostly_zero(1) { Some(UTF_16LE) } else { mostly_zero(0).then_some(UTF_16BE) }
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
pub fn points(text: &str) -> Result<u32, NumberError> {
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

/// Whether a box is struck out with a dash, a slash or a cross, which stands for 0.
pub fn is_strike(text: &str) -> bool {
    !text.is_empty() && (text.chars().all(is_dash) || matches!(text, "x" | "X" | "×" | "/"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Cause;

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
        let utf32: Vec<u8> = marked.chars().flat_map(|letter| u32::from(letter).to_le_bytes()).collect();
        assert!(decode(&utf32).unwrap_err().to_string().contains("\"CSV UTF-8\""));
        assert!(matches!(decode(b"PK\x03\x04...").unwrap_err().cause(), Cause::Text(TextError::Workbook)));
        assert!(matches!(decode(b"some\0thing").unwrap_err().cause(), Cause::Text(TextError::Binary)));
        assert!(matches!(decode(&[b'a'; 1_000_001]).unwrap_err().cause(), Cause::Text(TextError::TooLarge { .. })));
    }
}
