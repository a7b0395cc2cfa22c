//! Something to say, before a language is chosen.

use std::borrow::Cow;
use std::path::Path;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::formats::spreadsheet::Row;
use crate::game::Name;
use crate::rules::{BoxLabel, Category, Dice, Mode, Rules};

/// A message of the catalogue with its arguments, or a number, a box or a name that one can take as an argument.
/// A [`Voice`](super::Voice) puts it into words.
#[derive(Clone, Debug, PartialEq)]
pub struct Text(pub(super) Part);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Part {
    Message { id: Cow<'static, str>, arguments: Vec<(Cow<'static, str>, Text)> },
    Verbatim(String),
    Whole(i128),
    Grouped(u64),
    Decimal { value: f64, digits: usize, signed: bool },
    Box(Rules, Category),
    Typed(BoxLabel),
    Row(Rules, Row),
    Joined { parts: Vec<Text>, between: &'static str },
}

/// Makes a [`Text`](crate::messages::Text) of a message's id and its arguments. An argument is `name = value`, or
/// just `name` for a variable of that name.
///
/// ```
/// use yatzy_advisor::messages::{Lang, Voice};
///
/// let text = yatzy_advisor::text!("error-line", number = 3);
/// assert_eq!(Voice::new(Lang::En).say(text), "line 3");
/// ```
#[macro_export]
macro_rules! text {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::Text::message($id)$(.with(stringify!($name), $crate::text!(@value $name $($value)?)))*
    };
}

impl Text {
    /// The catalogue's message with this id, as yet without arguments.
    #[inline(never)] // Like `with`, it has a thousand callers, and a copy in each slows the build.
    pub fn message(id: impl Into<Cow<'static, str>>) -> Self {
        Self(Part::Message { id: id.into(), arguments: Vec::new() })
    }

    /// Gives a message an argument.
    #[must_use]
    #[inline(never)]
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: impl Into<Self>) -> Self {
        if let Part::Message { arguments, .. } = &mut self.0 {
            arguments.push((name.into(), value.into()));
        }
        self
    }

    /// A number with so many decimals, after the language's decimal mark.
    pub fn decimal(value: f64, digits: usize) -> Self {
        Self(Part::Decimal { value, digits, signed: false })
    }

    /// As [`Self::decimal`], with a plus or a minus.
    pub fn signed(value: f64, digits: usize) -> Self {
        Self(Part::Decimal { value, digits, signed: true })
    }

    /// A large number, with its thousands set apart.
    pub fn grouped(number: u64) -> Self {
        Self(Part::Grouped(number))
    }

    /// A box as its sheet names it.
    pub fn box_name(rules: &Rules, category: Category) -> Self {
        Self(Part::Box(rules.clone(), category))
    }

    /// The label of a scoresheet's row.
    pub fn row(rules: &Rules, row: Row) -> Self {
        Self(Part::Row(rules.clone(), row))
    }

    /// A box as a player would type it: its id in English, and its name in the other languages.
    pub fn typed(label: &BoxLabel) -> Self {
        Self(Part::Typed(label.clone()))
    }

    /// A user's text, cut to at most `width` columns of a terminal.
    pub fn shortened(text: &str, width: usize) -> Self {
        if text.width() <= width {
            return text.into();
        }
        let mut used = 1;
        let start = text.chars().take_while(|letter| {
            used += letter.width().unwrap_or(0);
            used <= width
        });
        start.chain(['…']).collect::<String>().into()
    }

    /// Several texts in a row.
    pub fn joined<T: Into<Self>>(parts: impl IntoIterator<Item = T>, between: &'static str) -> Self {
        Self(Part::Joined { parts: parts.into_iter().map(Into::into).collect(), between })
    }

    /// `a, b, c`.
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::joined(items, ", ")
    }

    /// `a, b and c`.
    pub fn all_of<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::list_ending(items, |first, last| text!("advice-and", first, last))
    }

    /// `a, b or c`.
    pub fn one_of<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::list_ending(items, |first, last| text!("advice-or", first, last))
    }

    fn list_ending<T: Into<Self>>(items: impl IntoIterator<Item = T>, ending: fn(Self, Self) -> Self) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        match items.pop() {
            Some(last) if !items.is_empty() => ending(Self::list(items), last),
            only => only.unwrap_or_default(),
        }
    }
}

/// No words at all.
impl Default for Text {
    fn default() -> Self {
        String::new().into()
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self(Part::Verbatim(text))
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        text.to_string().into()
    }
}

impl From<&Path> for Text {
    fn from(path: &Path) -> Self {
        path.display().to_string().into()
    }
}

impl From<&Name> for Text {
    fn from(name: &Name) -> Self {
        name.as_str().into()
    }
}

impl From<Mode> for Text {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Free => text!("advice-mode-free"),
            Mode::UpperFirst => text!("advice-mode-upper-first"),
            Mode::Forced => text!("advice-mode-forced"),
            Mode::Halves => text!("rules-mode-halves"),
            Mode::Upward => text!("rules-mode-upward"),
        }
    }
}

impl From<Dice> for Text {
    fn from(dice: Dice) -> Self {
        dice.to_string().into()
    }
}

/// A message can choose its plural by a whole number.
macro_rules! whole_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Text {
            fn from(number: $number) -> Self {
                Self(Part::Whole(number as i128))
            }
        }
    )*};
}
whole_numbers!(u8, u16, u32, u64, usize, i32, i64);

/// Patterns bind the fields of an error or an event by reference.
macro_rules! by_reference {
    ($($owned:ty),*) => {$(
        impl From<&$owned> for Text {
            fn from(value: &$owned) -> Self {
                value.to_owned().into()
            }
        }
    )*};
}
by_reference!(u8, u16, u32, u64, usize, String, &str, Dice, Text);
