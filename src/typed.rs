//! Words and numbers as people type them, whatever they stand for.

use unicode_normalization::char::is_combining_mark;

/// Unicode's normal forms NFC and NFKD.
#[cfg(not(all(feature = "js", target_family = "wasm")))]
mod normal {
    use unicode_normalization::UnicodeNormalization;

    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn decomposed(text: &str) -> String {
        text.nfkd().collect()
    }
}

/// The same by JavaScript, which has the tables already.
#[cfg(all(feature = "js", target_family = "wasm"))]
mod normal {
    use js_sys::JsString;

    pub fn composed(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn decomposed(text: &str) -> String {
        JsString::from(text).normalize("NFKD").into()
    }
}

/// Why text is not a count or a score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum NumberError {
    /// It is no whole number from 0 up.
    NotWhole { typed: String },
    /// It is too large to count with.
    TooLarge { typed: String },
}

/// A whole number. Spreadsheets may write it as `1.2E+01`, or add decimals, which must then be one or two zeros:
/// `1.000` could be a thousand.
pub fn number<T: std::str::FromStr>(text: &str) -> Result<T, NumberError> {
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
        return Err(NumberError::NotWhole { typed: text.into() });
    }
    whole.parse().map_err(|_| NumberError::TooLarge { typed: text.into() })
}

pub fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Whether a character is part of a word, as an accent that is typed apart from its letter is.
pub fn is_letter(letter: char) -> bool {
    letter.is_alphabetic() || is_combining_mark(letter)
}

/// The byte-order mark and the zero-width space, which come along with pasted text. Reading a file drops them, so no
/// name may depend on them.
pub const INVISIBLE: [char; 2] = ['\u{feff}', '\u{200b}'];

/// Whether a character is to be spelt out when a user's text is echoed. A name may have the marks of direction,
/// which right-to-left scripts need.
pub fn is_control(letter: char) -> bool {
    steers(letter) || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}' | '\u{2029}')
}

/// Whether a character would steer a terminal or reorder the text round it, or is not allowed in XML.
pub fn steers(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// Text on one line, with single spaces and with each accent joined to its letter.
pub fn single_spaced(text: &str) -> String {
    let spaced = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if spaced.is_ascii() { spaced } else { normal::composed(&spaced) }
}

/// A word without its case, accents, spaces and punctuation.
pub fn fold(word: &str) -> String {
    if word.is_ascii() {
        return word.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect();
    }
    let mut folded = String::with_capacity(word.len());
    for letter in
        normal::decomposed(word).chars().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase)
    {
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
    // No candidate is this long, and comparing takes time by the length.
    let typed = fold(&typed.chars().take(40).collect::<String>());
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
    fn a_number_is_never_cut_short() {
        assert_eq!(["12", " 12 ", "12.0", "12,00", "1,2E+01"].map(|text| number::<u32>(text).unwrap()), [12; 5]);
        for text in ["1.5", "1,5", "1.000", "-3", "", "1e2", "1.25E+01", "12x", "99999999999"] {
            assert!(number::<u32>(text).is_err(), "{text}");
        }
    }
}
