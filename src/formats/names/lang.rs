//! The languages.

use std::str::FromStr;

use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};

use crate::error::{Error, Result};
use crate::rules::ById;
use crate::typed::fold;

/// A language for box names and messages. It displays as its two-letter code, and parses from that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Lang {
    /// English
    #[default]
    En,
    /// Icelandic
    Is,
    /// Swedish
    Sv,
    /// Norwegian
    No,
    /// Danish
    Da,
    /// Finnish
    Fi,
    /// German
    De,
}

impl Lang {
    /// Every language.
    pub fn all() -> &'static [Self] {
        Self::ALL
    }

    /// What its speakers call it.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Is => "Íslenska",
            Self::Sv => "Svenska",
            Self::No => "Norsk",
            Self::Da => "Dansk",
            Self::Fi => "Suomi",
            Self::De => "Deutsch",
        }
    }

    /// The language of a locale such as `is_IS.UTF-8`, or of a browser's tag such as `nb-NO`, if it is one of these.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.trim().split(['_', '-', '.', '@']).next()?.to_ascii_lowercase();
        match code.as_str() {
            "nb" | "nn" => Some(Self::No),
            code => Self::ALL.iter().copied().find(|lang| lang.id() == code),
        }
    }
}

/// Also takes a locale, and the language's own name.
impl FromStr for Lang {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let by_name = || Self::ALL.iter().copied().find(|lang| fold(lang.own_name()) == fold(typed));
        Ok(Self::from_locale(typed).or_else(by_name).map_or_else(|| Self::named(typed), Ok)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_or_a_browser_chooses_the_language() {
        use Lang::*;
        let locales = ["is_IS.UTF-8", "nb", "nn-NO", "de_AT@euro", "SV-fi", "fil", "C.UTF-8", ""];
        assert_eq!(
            locales.map(Lang::from_locale),
            [Some(Is), Some(No), Some(No), Some(De), Some(Sv), None, None, None]
        );
        assert_eq!(["da", "islenska"].map(|typed| typed.parse().ok()), [Some(Da), Some(Is)]);
        assert_eq!("fr".parse::<Lang>().unwrap_err().to_string(), "'fr' is not one of en, is, sv, no, da, fi, de");
    }
}
