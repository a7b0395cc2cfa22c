//! Putting a [`Text`] into one language's words.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};

use super::text::Part;
use super::{Lang, Text, catalogue};
use crate::formats::command::command_in;
use crate::formats::names::{box_name, id_in, typed_name};
use crate::typed::is_control;

/// The attribute with a message's wording for the command line, where it can name a flag.
pub(super) const COMMAND_LINE: &str = "command-line";

/// A language, and whether the reader is at the command line. The default is English, with no word of flags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    lang: Lang,
    /// That of the boxes, which stays when a message falls back to English.
    box_lang: Lang,
    names_flags: bool,
}

impl Voice {
    /// Speaks this language.
    pub fn new(lang: Lang) -> Self {
        Self { lang, box_lang: lang, names_flags: false }
    }

    /// Also names the flags of `yatzy` that would help, as in "add --game maxi".
    #[must_use]
    pub fn for_command_line(self) -> Self {
        Self { names_flags: true, ..self }
    }

    /// The language.
    pub fn lang(self) -> Lang {
        self.lang
    }

    /// The text in words. A message that the language lacks is said in English, and an unknown one as its id.
    pub fn say(self, text: impl Into<Text>) -> String {
        self.words(&text.into())
    }

    fn words(self, text: &Text) -> String {
        match &text.0 {
            Part::Message { id, arguments } => {
                let english = || Self { lang: Lang::En, ..self }.message(id, arguments);
                self.message(id, arguments).or_else(english).unwrap_or_else(|| id.to_string())
            }
            Part::Verbatim(text) => text.clone(),
            Part::Whole(number) => number.to_string(),
            Part::Grouped(number) => self.grouped(*number),
            &Part::Decimal { value, digits, signed } => {
                let number = if signed { format!("{value:+.digits$}") } else { format!("{value:.digits$}") };
                number.replace('.', &self.say(crate::text!("advice-decimal-mark")))
            }
            Part::Typed(label) => typed_name(label, self.lang).into(),
            Part::Box(rules, category) => box_name(rules, *category, self.box_lang).into(),
            Part::Row(rules, row) => row.name(rules, self.lang),
            Part::Joined { parts, between } => {
                parts.iter().map(|part| self.words(part)).collect::<Vec<_>>().join(between)
            }
        }
    }

    fn message(self, id: &str, arguments: &[(Cow<'static, str>, Text)]) -> Option<String> {
        let bundle = catalogue::bundle(self.lang, id)?;
        let message = bundle.get_message(id)?;
        let with_flags = message.get_attribute(COMMAND_LINE).filter(|_| self.names_flags);
        let pattern = with_flags.map(|attribute| attribute.value()).or(message.value())?;
        let value = |name, text| self.suggestion(id, name, text).map_or_else(|| self.value(text), FluentValue::from);
        let values: FluentArgs<'_> = arguments.iter().map(|(name, text)| (name.as_ref(), value(name, text))).collect();
        Some(bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned())
    }

    /// A slip is matched against the words of all languages, by a parser that does not know the reader's.
    fn suggestion(self, id: &str, argument: &str, text: &Text) -> Option<String> {
        match (id, argument, &text.0) {
            ("input-misspelt-box", "suggestion", Part::Verbatim(id)) => id_in(id, self.lang),
            ("error-command-misspelt", "meant", Part::Verbatim(word)) => command_in(word, self.lang).map(String::from),
            _ => None,
        }
    }

    /// Fluent's numbers are `f64`, which would round a seed. No plural depends on a number that large.
    fn value(self, text: &Text) -> FluentValue<'static> {
        match text.0 {
            Part::Whole(number) if number.abs() < 1 << f64::MANTISSA_DIGITS => number.into(),
            _ => self.words(text).into(),
        }
    }

    fn grouped(self, number: u64) -> String {
        if number < 1000 {
            return number.to_string();
        }
        let mark = self.say(crate::text!("advice-thousands-mark"));
        format!("{}{mark}{:03}", self.grouped(number / 1000), number % 1000)
    }
}

/// Text with anything that could steer a terminal spelt out. A sentence may quote whatever a user typed.
pub fn visible(text: impl std::fmt::Display) -> String {
    let shown = |letter: char| if is_control(letter) { letter.escape_default().to_string() } else { letter.into() };
    text.to_string().chars().map(shown).collect()
}
