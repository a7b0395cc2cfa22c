//! The rules file: TOML, read with the line of every key, and written whole.

use std::ops::Range;
use std::sync::Arc;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::entries::KeyPath;
use super::error::KeyOrigin;
use super::label::canonical_id;
use super::setting::{self, BOX};
use super::{Needs, Pays, Rules, RulesBuilder, RulesError, SettingKind, SettingValue};
use crate::error::{Error, Result};
use crate::typed::NumberError;

type Item<'a, 'text> = (&'a Spanned<DeString<'text>>, &'a Spanned<DeValue<'text>>);

impl RulesBuilder {
    /// Reads a rules file. What depends on other keys, which flags may yet change, is checked by [`Self::build`].
    ///
    /// # Errors
    /// If the text is not TOML, a key is unknown or repeated, or a value is not of its key's kind.
    pub fn from_toml(text: &str) -> Result<Self> {
        if let Ok(table) = DeTable::parse(text) {
            return TomlReader::new(text).read(table.get_ref());
        }
        // Text pasted from a web page or a chat has these for spaces and quotation marks.
        let text = text.replace('\u{a0}', " ").replace(['“', '”'], "\"");
        let reader = TomlReader::new(&text);
        let table = DeTable::parse(&text).map_err(|error| reader.syntax_error(&text, &error))?;
        reader.read(table.get_ref())
    }
}

struct TomlReader {
    builder: RulesBuilder,
    /// Where each line ends.
    newlines: Vec<usize>,
}

impl TomlReader {
    fn new(text: &str) -> Self {
        Self { builder: RulesBuilder::default(), newlines: text.match_indices('\n').map(|(at, _)| at).collect() }
    }

    fn line(&self, span: Range<usize>) -> usize {
        1 + self.newlines.partition_point(|&end| end < span.start)
    }

    fn origin(&self, span: Range<usize>) -> KeyOrigin {
        KeyOrigin { file: None, line: Some(self.line(span)) }
    }

    fn error(&self, span: Range<usize>, key: Option<&str>, fault: impl Into<Error>) -> Error {
        self.origin(span).blame(key, fault)
    }

    fn syntax_error(&self, text: &str, error: &toml::de::Error) -> Error {
        let span = error.span().unwrap_or_default();
        if error.message().contains("duplicate key") {
            let typed = text.get(span.clone()).unwrap_or_default().into();
            return self.error(span, None, RulesError::DuplicateKey { typed });
        }
        let line = text.lines().nth(self.line(span.clone()) - 1).unwrap_or_default();
        let value = line.split_once('=').map_or("", |(_, value)| value.trim());
        let word = value.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default();
        let is_word = word.starts_with(char::is_alphabetic) && !matches!(word, "true" | "false");
        self.error(
            span,
            None,
            if is_word {
                RulesError::Unquoted
            } else {
                RulesError::Toml { message: error.message().into(), source: Arc::new(error.clone()) }
            },
        )
    }

    fn read(mut self, table: &DeTable<'_>) -> Result<RulesBuilder> {
        for (typed, value) in in_file_order(table) {
            if setting::is_spelling_of(BOX, typed.get_ref()) {
                self.read_boxes(value)?;
                continue;
            }
            let path = KeyPath::of_sheet(typed.get_ref()).map_err(|fault| match fault {
                // A heading such as [rules] is no misspelling of a plain key.
                RulesError::UnknownKey { typed, suggestion } if value.get_ref().is_table() => {
                    RulesError::UnknownKey { typed, suggestion: suggestion.filter(|&key| key == BOX) }
                }
                fault => fault,
            });
            let path = path.map_err(|fault| self.error(typed.span(), None, fault))?;
            self.read_value(&path, (typed, value))?;
        }
        Ok(self.builder)
    }

    fn read_value(&mut self, path: &KeyPath, (typed, value): Item<'_, '_>) -> Result<()> {
        let value = if path.setting.kind() == SettingKind::List {
            self.read_list(&path.key(), (typed, value))?
        } else {
            let text = match value.get_ref().as_array().filter(|_| path.setting.kind() == SettingKind::Need) {
                Some(needs) => needs
                    .iter()
                    .map(|each| as_text(each.get_ref()))
                    .collect::<Result<Vec<_>>>()
                    .map(|all| all.join(" or ")),
                None => as_text(value.get_ref()),
            };
            let value = text.and_then(|text| path.setting.parse(&text));
            value.map_err(|fault| self.error(typed.span(), Some(&path.key()), fault))?
        };
        self.builder.set_once(path, value, self.origin(typed.span()))
    }

    fn read_list(&mut self, key: &str, (typed, value): Item<'_, '_>) -> Result<SettingValue> {
        let not_a_list = |reader: &Self, span| reader.error(span, Some(key), RulesError::NotAList);
        let mut ids = Vec::new();
        for item in value.get_ref().as_array().ok_or_else(|| not_a_list(self, typed.span()))? {
            self.builder.origins.0.insert(format!("{key}.{}", ids.len()), self.origin(item.span()));
            ids.push(canonical_id(item.get_ref().as_str().ok_or_else(|| not_a_list(self, item.span()))?));
        }
        Ok(SettingValue::List(ids))
    }

    fn read_boxes(&mut self, boxes: &Spanned<DeValue<'_>>) -> Result<()> {
        for (id, fields) in self.items(boxes)? {
            let name = format!("{BOX}.{}", canonical_id(id.get_ref()));
            // Even a table with no keys names a box, which must then be on the sheet.
            self.builder.stated_box(id.get_ref());
            self.builder.origins.0.insert(name.clone(), self.origin(id.span()));
            for (field, value) in self.items(fields)? {
                let path = KeyPath::of_box(id.get_ref(), field.get_ref());
                let path = path.map_err(|fault| self.error(field.span(), Some(&name), fault))?;
                self.read_value(&path, (field, value))?;
            }
        }
        Ok(())
    }

    /// The items of `box`, or of one box.
    fn items<'a, 'text>(&self, value: &'a Spanned<DeValue<'text>>) -> Result<Vec<Item<'a, 'text>>> {
        let table = value.get_ref().as_table();
        table.map(in_file_order).ok_or_else(|| self.error(value.span(), Some(BOX), RulesError::NotATable))
    }
}

fn in_file_order<'a, 'text>(table: &'a DeTable<'text>) -> Vec<Item<'a, 'text>> {
    let mut items: Vec<_> = table.iter().collect();
    items.sort_by_key(|(key, _)| key.span().start);
    items
}

fn as_text(value: &DeValue<'_>) -> Result<String> {
    match value {
        DeValue::String(text) => Ok(text.to_string()),
        DeValue::Integer(number) => match i64::from_str_radix(number.as_str(), number.radix()) {
            Ok(number) => Ok(number.to_string()),
            Err(_) => Err(NumberError::TooLarge { typed: number.to_string() }.into()),
        },
        DeValue::Float(number) => {
            Ok(number.as_str().parse().map_or_else(|_| number.to_string(), |number: f64| number.to_string()))
        }
        DeValue::Boolean(on) => Ok(on.to_string()),
        DeValue::Datetime(_) => Err(RulesError::Date.into()),
        DeValue::Array(_) | DeValue::Table(_) => Err(RulesError::NotOneValue.into()),
    }
}

/// A sheet's text holds no control characters, so these two are all that need escaping.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

impl Rules {
    /// The whole sheet as a rules file, which [`RulesBuilder::from_toml`] reads back as equal rules.
    pub fn to_toml(&self) -> String {
        let (mut file, mut current) = (String::new(), String::new());
        for (key, value) in self.to_builder().entries() {
            let (table, key) = key.rsplit_once('.').unwrap_or(("", &key));
            if table != current {
                file += &format!("\n[{table}]\n");
                current = table.into();
            }
            let value = match value {
                SettingValue::Number(_) | SettingValue::Switch(_) | SettingValue::Pay(Pays::Fixed(_)) => {
                    value.to_string()
                }
                SettingValue::List(ids) => {
                    format!("[\n    {},\n]", ids.iter().map(|id| quoted(id)).collect::<Vec<_>>().join(",\n    "))
                }
                SettingValue::Need(Needs::AnyOf(listed)) => {
                    format!("[{}]", listed.iter().map(|each| quoted(&each.to_string())).collect::<Vec<_>>().join(", "))
                }
                text => quoted(&text.to_string()),
            };
            file += &format!("{key} = {value}\n");
        }
        file
    }
}
