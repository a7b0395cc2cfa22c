//! Stands in for the crate `unicode-normalization`, whose tables would be a tenth of the page. Every browser has them.

use js_sys::JsString;

fn normalized(text: &str, form: &str) -> std::vec::IntoIter<char> {
    let text = if text.is_ascii() { text.to_string() } else { JsString::from(text).normalize(form).into() };
    text.chars().collect::<Vec<_>>().into_iter()
}

pub trait UnicodeNormalization {
    fn nfc(&self) -> impl Iterator<Item = char>;
    fn nfkd(&self) -> impl Iterator<Item = char>;
}

impl UnicodeNormalization for str {
    fn nfc(&self) -> impl Iterator<Item = char> {
        normalized(self, "NFC")
    }

    fn nfkd(&self) -> impl Iterator<Item = char> {
        normalized(self, "NFKD")
    }
}

pub mod char {
    use js_sys::RegExp;

    thread_local! {
        static MARK: RegExp = RegExp::new(r"\p{Mark}", "u");
    }

    pub fn is_combining_mark(letter: char) -> bool {
        letter >= '\u{300}' && MARK.with(|mark| mark.test(letter.encode_utf8(&mut [0; 4])))
    }
}
