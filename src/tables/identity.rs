//! What a header says its table is: plain strings and fixed-width numbers, so that no change to the crate's own types
//! can move a byte.

use bincode::error::EncodeError;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::TableKind;
use super::format::BLOCK;
use crate::rules::{ById, Format1Rules, Rules, RulesBuilder};

/// The newest format. Rules that format 1 can express are still written in that.
pub const VERSION: u32 = 2;

/// The rules that a table is for. It is written without a tag, since the header's version tells the format.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Identity {
    Format1(HouseRules),
    Format2(AnySheet),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    game: String,
    mode: String,
    dice: u8,
    boxes: Vec<String>,
    bonus_threshold: u16,
    bonus_points: u16,
    yatzy_points: u16,
    yatzy_adds_pips: bool,
    four_as_two_pairs: bool,
    five_as_full_house: bool,
    joker: Option<String>,
    extra_points: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AnySheet {
    /// This alone tells the rules from others.
    content: String,
    /// Keys and values of a sheet with that content, for listing.
    keys: Vec<(String, String)>,
}

fn encoding() -> impl bincode::config::Config {
    bincode::config::standard().with_little_endian().with_fixed_int_encoding().with_limit::<BLOCK>()
}

/// A value, with the number of bytes that it took.
fn read<T: DeserializeOwned>(bytes: &[u8]) -> Option<(T, usize)> {
    bincode::serde::decode_from_slice(bytes, encoding()).ok()
}

fn named<T: ById>(id: &str) -> Option<T> {
    T::ALL.iter().copied().find(|each| each.id() == id)
}

impl Identity {
    pub fn new(rules: &Rules) -> Self {
        let content = rules.content();
        match content.format_1() {
            Some(settings) => Self::Format1(HouseRules::new(&settings)),
            None => Self::Format2(AnySheet { content: content.as_str().into(), keys: rules.unworded().key_values() }),
        }
    }

    pub fn version(&self) -> u32 {
        if matches!(self, Self::Format1(_)) { 1 } else { 2 }
    }

    /// Writes the header's fields: this, the table's kind and the size of its values.
    pub fn encode(&self, kind: TableKind, value_bytes: u64, room: &mut [u8]) -> Result<usize, EncodeError> {
        match (bincode::serde::encode_into_slice((self, kind.id(), value_bytes), room, encoding()), self) {
            // A sheet with very many alternatives has no room for its keys, and so cannot be listed by its rules.
            (Err(_), Self::Format2(sheet)) if !sheet.keys.is_empty() => {
                let bare = Self::Format2(AnySheet { content: sheet.content.clone(), keys: Vec::new() });
                bare.encode(kind, value_bytes, room)
            }
            (written, _) => written,
        }
    }

    /// Reads the same. A kind that this release does not know is `None`.
    pub fn decode(version: u32, bytes: &[u8]) -> Option<(Self, Option<TableKind>, u64)> {
        let (identity, length) = match version {
            1 => read(bytes).map(|(rules, length)| (Self::Format1(rules), length))?,
            2 => read(bytes).map(|(rules, length)| (Self::Format2(rules), length))?,
            _ => return None,
        };
        let ((kind, value_bytes), _) = read::<(String, u64)>(&bytes[length..])?;
        Some((identity, named(&kind), value_bytes))
    }

    pub fn is_for(&self, rules: &Rules) -> bool {
        match (self, rules.content().format_1()) {
            (Self::Format1(stored), Some(settings)) => *stored == HouseRules::new(&settings),
            (Self::Format2(stored), None) => stored.content == rules.content().as_str(),
            _ => false,
        }
    }

    /// Rules that the table is for, if there are any.
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "no folder is listed"))]
    pub fn rules(&self) -> Option<Rules> {
        let stated = match self {
            Self::Format1(stored) => stored.read()?.to_builder(),
            Self::Format2(stored) => {
                let mut stated = RulesBuilder::default();
                stored.keys.iter().try_for_each(|(key, value)| stated.set(key, value, None)).ok()?;
                stated
            }
        };
        stated.build().ok().filter(|rules| self.is_for(rules))
    }
}

impl HouseRules {
    fn new(settings: &Format1Rules) -> Self {
        Self {
            game: settings.game.id().into(),
            mode: settings.mode.id().into(),
            dice: settings.game.dice() as u8,
            boxes: settings.game.categories().iter().map(|category| category.id().into()).collect(),
            bonus_threshold: settings.bonus_threshold.into(),
            bonus_points: settings.bonus_points,
            yatzy_points: settings.yatzy_points,
            yatzy_adds_pips: settings.yatzy_adds_pips,
            four_as_two_pairs: settings.four_as_two_pairs,
            five_as_full_house: settings.five_as_full_house,
            joker: settings.joker.map(|joker| joker.id().into()),
            extra_points: settings.game.extra_points(),
        }
    }

    fn read(&self) -> Option<Format1Rules> {
        Some(Format1Rules {
            game: named(&self.game)?,
            mode: named(&self.mode)?,
            bonus_threshold: self.bonus_threshold.try_into().ok()?,
            bonus_points: self.bonus_points,
            yatzy_points: self.yatzy_points,
            yatzy_adds_pips: self.yatzy_adds_pips,
            four_as_two_pairs: self.four_as_two_pairs,
            five_as_full_house: self.five_as_full_house,
            joker: self.joker.as_deref().and_then(named),
        })
    }
}
